//! Styles that no model is trained on and no trust is fitted on, to measure how a new publisher would fare.

use crate::camera::{Camera, jpeg};
use crate::canvas::{Canvas, Colour, Pose, mix};
use crate::dice::Dice;
use crate::grid::{Grid, Mark};
use crate::page::Exercise;
use crate::scenes::exercise;
use crate::style::{Shading, Style};
use crate::writer::{Kit, Writer};
use serde_json::json;
use std::{fs, io, path::Path};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Look {
    /// Grainy white on dark green.
    Chalkboard,
    /// Boxes are parted by two hairlines.
    DoubleRules,
    /// White lines on a ground that runs from one colour to another.
    Gradient,
    DropShadows,
    /// A pale word lies across the grid.
    Watermark,
    /// Cells are light and dark, as on a chessboard.
    Chequered,
    /// Every other box is hatched.
    Hatched,
    /// Each digit leans its own way.
    Jaunty,
    /// A gap runs down each digit.
    Stencilled,
    Underlined,
}

use Look::*;
const LOOKS: [Look; 10] =
    [Chalkboard, DoubleRules, Gradient, DropShadows, Watermark, Chequered, Hatched, Jaunty, Stencilled, Underlined];

/// Writes `count` pages and their `labels.jsonl`. Each look comes in three sizes, scanned and then photographed.
pub fn write_labelled(kit: &Kit, folder: &Path, count: usize) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut labels = String::new();
    for seed in 0..count {
        let (dice, look, round) = (&mut Dice::new(seed as u64), LOOKS[seed % LOOKS.len()], seed / LOOKS.len());
        let exercise = exercise([4, 6, 9][round % 3], dice);
        let camera = if round % 2 == 0 { Camera::SCANNER } else { Camera::handheld(dice) };
        let photo = camera.shoot(&look.page(kit, &exercise, dice).0, dice).0;
        let class = format!("{look:?}").to_lowercase();
        let file = format!("{class}-{seed}.jpg");
        fs::write(folder.join(&file), jpeg(&photo, 88))?;
        labels += &format!("{}\n", json!({"file": file, "class": class, "puzzles": [exercise.label()]}));
    }
    fs::write(folder.join("labels.jsonl"), labels)
}

impl Look {
    fn page(self, kit: &Kit, exercise: &Exercise, dice: &mut Dice) -> Canvas {
        const SIDE: f32 = 600.0;
        let mut style = Style { shading: Shading::None, dash: None, show_through: 0.0, ..Style::workbook(kit, dice) };
        let light: Colour = [240.0; 3];
        match self {
            Chalkboard => (style.paper, style.ink) = ([35.0, 75.0, 55.0], light),
            DoubleRules => (style.heavy, style.border) = (0.12, 0.12),
            _ => {}
        }
        if matches!(self, Chalkboard | Gradient) {
            (style.thin_colour, style.heavy_colour) = (light, light);
        }
        let mut canvas = Canvas::new(1.2 * SIDE, 1.2 * SIDE, style.paper);
        let grid = exercise.grid((0.1 * SIDE, 0.1 * SIDE), SIDE, Mark::Hand, dice);
        let (blank, writer) = (vec![Mark::Empty; grid.marks.len()], Writer::random(kit, dice));
        let lines = Grid { marks: blank, regions: grid.regions.clone(), cages: None, ..grid };
        self.ground(&mut canvas, &lines, &style, dice);
        lines.draw(&mut canvas, &style, &writer, dice);
        if self == DoubleRules {
            let gap = Style { thin: 0.0, heavy: 0.07, border: 0.07, heavy_colour: style.paper, ..style.clone() };
            lines.draw(&mut canvas, &gap, &writer, dice);
        }
        for (cell, mark) in grid.marks.iter().enumerate() {
            if let Mark::Print(text) = mark {
                self.digit(&mut canvas, &lines, (cell, text), &style, dice);
            }
        }
        canvas
    }

    fn ground(self, canvas: &mut Canvas, grid: &Grid, style: &Style, dice: &mut Dice) {
        let (size, (from, to)) = (grid.size, (grid.origin, grid.at(grid.size as f32, grid.size as f32)));
        let (pale, across) = (mix(style.paper, style.ink, 0.18), grid.regions[size - 1] + 1);
        let cells = (0..size * size).map(|cell| (cell, grid.within(cell, 0.0, 0.0), grid.within(cell, 1.0, 1.0)));
        match self {
            Gradient => {
                canvas.rect(from, to, dice.colour(160.0, 200.0, 70.0));
                canvas.paint(from, to, dice.colour(160.0, 200.0, 70.0), |x, y| (x + y) / (to.0 + to.1));
            }
            Watermark => {
                let pose = Pose { turn: -0.6, ..Pose::at(((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0)) };
                canvas.stamp(&style.face.mask("SAMPLE", (to.0 - from.0) / 6.0), pose, pale, |cover| cover);
            }
            Chequered => {
                let dark = cells.filter(|(cell, ..)| (cell / size + cell % size).is_multiple_of(2));
                dark.for_each(|(_, from, to)| canvas.rect(from, to, style.shade));
            }
            Hatched => {
                let is_hatched = |region: usize| (region / across + region % across).is_multiple_of(2);
                for (_, from, to) in cells.filter(|(cell, ..)| is_hatched(grid.regions[*cell])) {
                    canvas.paint(from, to, pale, |x, y| f32::from((x + y) % 9.0 < 3.0));
                }
            }
            _ => {}
        }
    }

    fn digit(self, canvas: &mut Canvas, grid: &Grid, (cell, text): (usize, &str), style: &Style, dice: &mut Dice) {
        let (mask, at) = (style.face.mask(text, grid.cell * style.digit_height), |x, y| grid.within(cell, x, y));
        let mut stamp = |pose: Pose, colour: Colour| canvas.stamp(&mask, pose, colour, |cover| cover);
        let middle = Pose::at(at(0.5, 0.5));
        match self {
            Chalkboard => canvas.stamp(&mask, middle, style.ink, |cover| cover * dice.range(0.4, 1.0)),
            DropShadows => {
                stamp(Pose::at(at(0.54, 0.54)), mix(style.paper, style.ink, 0.35));
                stamp(middle, style.ink);
            }
            Jaunty => stamp(Pose { turn: dice.range(-0.25, 0.25), ..middle }, style.ink),
            Stencilled => {
                stamp(middle, style.ink);
                canvas.line(at(0.46, 0.15), at(0.46, 0.85), grid.cell * 0.025, None, style.paper);
            }
            _ => stamp(middle, style.ink),
        }
        if self == Underlined {
            canvas.line(at(0.3, 0.87), at(0.7, 0.87), grid.cell * 0.025, None, style.ink);
        }
    }
}
