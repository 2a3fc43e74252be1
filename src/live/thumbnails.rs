//! A tiny picture of each cell, which shows within one frame that the page is another.

use crate::geometry::{Lattice, Quad};
use crate::plane::Plane;
use crate::statistics::{median_of, quantile};

const SIDE: usize = 10;

struct Tolerances {
    /// A thumbnail leaves out this share of its cell on each side, where the lines are.
    rim: f32,
    /// A cell with this share of the contrast of the page's print holds a mark.
    marked: f32,
    /// The print is the cell at this rank of contrast, since any puzzle has marks in a tenth of its cells.
    print_rank: f32,
    /// Two frames of one mark correlate more than this, and most pairs of different digits less.
    same_mark: f32,
    /// Paper that is this many times as bright as the usual is under glare, and may hide a mark.
    glare: f32,
}

const TOLERANCES: Tolerances = Tolerances { rim: 0.18, marked: 0.4, print_rank: 0.9, same_mark: 0.7, glare: 1.06 };

#[derive(Clone)]
struct CellThumbnail {
    /// With a mean of 0 and a length of 1.
    shape: [f32; SIDE * SIDE],
    contrast: f32,
    paper: f32,
}

impl CellThumbnail {
    fn of(plane: &Plane, cell: Quad) -> Self {
        let share =
            |at: usize, part: f32| TOLERANCES.rim + (at as f32 + part) / SIDE as f32 * (1.0 - 2.0 * TOLERANCES.rim);
        let levels: [f32; SIDE * SIDE] = std::array::from_fn(|at| {
            let corners = [(0.0, 0.0), (1.0, 0.0), (0.5, 0.5), (0.0, 1.0), (1.0, 1.0)];
            let samples = corners.map(|(u, v)| plane.sample(cell.at(share(at % SIDE, u), share(at / SIDE, v))));
            samples.iter().sum::<f32>() / samples.len() as f32
        });
        let mean = levels.iter().sum::<f32>() / levels.len() as f32;
        let contrast = levels.iter().map(|level| (level - mean).powi(2)).sum::<f32>().sqrt().max(1e-3);
        Self { shape: levels.map(|level| (level - mean) / contrast), contrast, paper: median_of(levels) }
    }
}

/// For each cell; `None` under glare.
pub struct Thumbnails {
    cells: Vec<Option<CellThumbnail>>,
    print: f32,
}

impl Thumbnails {
    pub fn of(plane: &Plane, lattice: &Lattice) -> Self {
        let cells: Vec<CellThumbnail> = lattice.cells().map(|cell| CellThumbnail::of(plane, cell)).collect();
        let print = quantile(&mut cells.iter().map(|cell| cell.contrast).collect::<Vec<_>>(), TOLERANCES.print_rank);
        // The brighter cells stand for the paper, since part of the page may lie in shadow.
        let paper = quantile(&mut cells.iter().map(|cell| cell.paper).collect::<Vec<_>>(), 0.7);
        Self {
            cells: cells
                .into_iter()
                .map(|cell| (cell.paper < TOLERANCES.glare * paper + 8.0).then_some(cell))
                .collect(),
            print,
        }
    }

    /// How many marks the later frame has that this one lacks. A mark that is lost may only be under glare.
    pub fn new_marks_in(&self, later: &Self) -> usize {
        let is_new = |(old, new): (&Option<CellThumbnail>, &Option<CellThumbnail>)| {
            let (Some(old), Some(new)) = (old, new) else { return false };
            let correlation: f32 = old.shape.iter().zip(new.shape).map(|(a, b)| a * b).sum();
            new.contrast > TOLERANCES.marked * later.print && correlation < TOLERANCES.same_mark
        };
        self.cells.iter().zip(&later.cells).filter(|&pair| is_new(pair)).count()
    }

    /// Takes over the cells that glare hid here.
    pub fn fill_from(&mut self, later: Self) {
        self.cells.iter_mut().zip(later.cells).filter(|(old, _)| old.is_none()).for_each(|(old, new)| *old = new);
    }
}
