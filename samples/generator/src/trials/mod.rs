//! Whole pages of every kind under everyday damage, with the truth about each grid: what the trust model is fitted on.

pub mod damage;
mod layout;
mod pictured;
mod setting;
mod subjects;

use crate::canvas::{Canvas, Point};
use crate::dice::Dice;
use crate::grid::Grid;
use crate::page::Exercise;
use crate::puzzle::line;
use serde_json::{Value, json};

pub use subjects::page;

/// A page before it is photographed.
pub struct Page {
    pub canvas: Canvas,
    /// What kind of page it is, for the figures.
    pub class: &'static str,
    /// Its puzzles and answer keys. A decoy is neither.
    pub grids: Vec<TrueGrid>,
    /// The grid or decoy that damage is aimed at.
    pub target: Outline,
}

/// Where a square of cells lies.
#[derive(Clone, Copy)]
pub struct Outline {
    /// Clockwise from the top left of the upright grid.
    pub corners: [Point; 4],
    pub size: usize,
}

pub struct TrueGrid {
    pub outline: Outline,
    /// Its entry for `labels.jsonl`, less the corners.
    pub label: Value,
}

impl Outline {
    fn square((x, y): Point, side: f32, size: usize) -> Self {
        Self { corners: [(x, y), (x + side, y), (x + side, y + side), (x, y + side)], size }
    }

    fn of(grid: &Grid) -> Self {
        Self::square(grid.origin, grid.cell * grid.size as f32, grid.size)
    }

    /// (0, 0) is the first corner and (1, 1) the third.
    fn at(&self, u: f32, v: f32) -> Point {
        let weights = [(1.0 - u) * (1.0 - v), u * (1.0 - v), u * v, (1.0 - u) * v];
        self.corners.iter().zip(weights).fold((0.0, 0.0), |sum, (p, w)| (sum.0 + p.0 * w, sum.1 + p.1 * w))
    }

    fn cell(&self) -> f32 {
        let [a, _, c, _] = self.corners;
        (c.0 - a.0).hypot(c.1 - a.1) / (self.size as f32 * std::f32::consts::SQRT_2)
    }
}

impl TrueGrid {
    /// `kind` is `digits`, `clues`, `symbols` or `key`.
    fn new(outline: Outline, kind: &str, exercise: &Exercise) -> Self {
        let mut label = exercise.label();
        (label["kind"], label["written"]) = (kind.into(), line(&exercise.written).into());
        Self { outline, label }
    }
}

impl Page {
    /// The page's line for `labels.jsonl`.
    pub fn label(&self, file: &str) -> Value {
        let labelled = |grid: &TrueGrid| {
            let mut label = grid.label.clone();
            label["corners"] = json!(grid.outline.corners);
            label
        };
        let (keys, puzzles): (Vec<Value>, Vec<Value>) =
            self.grids.iter().map(labelled).partition(|label| label["kind"] == "key");
        json!({"file": file, "class": self.class, "labels": "generated", "puzzles": puzzles, "keys": keys})
    }

    /// After its picture has been changed, `to` says where each point has gone.
    fn follow(&mut self, to: impl Fn(Point) -> Point) {
        for outline in self.grids.iter_mut().map(|grid| &mut grid.outline).chain([&mut self.target]) {
            outline.corners = outline.corners.map(&to);
        }
    }
}

/// One of `choices`, each as often as its weight says.
fn weighted<T: Copy>(choices: &[(T, usize)], dice: &mut Dice) -> T {
    let all: Vec<T> = choices.iter().flat_map(|&(choice, weight)| std::iter::repeat_n(choice, weight)).collect();
    *dice.pick(&all)
}
