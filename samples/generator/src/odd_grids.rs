//! Puzzles whose lines are not those of a printed table, and sheets of which a part is missing.

use crate::canvas::{Canvas, Colour, Point};
use crate::dice::Dice;
use crate::puzzle::{Puzzle, usual_box};
use crate::typeface::Typeface;

pub const PAPER: Colour = [246.0, 245.0, 240.0];
pub const INK: Colour = [30.0, 32.0, 45.0];
const PALE_BLUE: Colour = [200.0, 212.0, 230.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Oddity {
    Plain,
    /// Ruled in pen, over squares of another size.
    SquaredPaper,
    /// The paper's own squares are the cells, and only the boxes are inked.
    InkedBoxes,
    MarkerBorder,
    /// Rounded boxes with gaps between.
    SeparateBoxes,
    LostThinLines,
    /// Every line has the same weight.
    NoBoxes,
    Squares,
    Circles,
    /// Dashed circles for the empty cells.
    DashedBlanks,
    /// A row of keys joins the grid, which reaches from edge to edge.
    Keypad,
}

/// Where a grid lies on its page.
#[derive(Clone, Copy)]
pub struct Placement {
    pub origin: Point,
    pub cell: f32,
    pub size: usize,
    /// Between boxes, in cells.
    pub gap: f32,
}

impl Placement {
    pub fn at(&self, column: f32, row: f32) -> Point {
        (self.origin.0 + column * self.cell, self.origin.1 + row * self.cell)
    }

    pub fn centre(&self, index: usize) -> Point {
        let ((rows, columns), row, column) = (usual_box(self.size), index / self.size, index % self.size);
        let shifted = |at: usize, per_box: usize| at as f32 + 0.5 + (at / per_box) as f32 * self.gap;
        self.at(shifted(column, columns), shifted(row, rows))
    }

    /// The lines at every so many (rows, columns).
    pub fn rule(&self, canvas: &mut Canvas, (rows, columns): (usize, usize), width: f32, colour: Colour) {
        let side = self.size as f32;
        for row in (0..=self.size).step_by(rows).map(|row| row as f32) {
            canvas.line(self.at(0.0, row), self.at(side, row), width, None, colour);
        }
        for column in (0..=self.size).step_by(columns).map(|column| column as f32) {
            canvas.line(self.at(column, 0.0), self.at(column, side), width, None, colour);
        }
    }

    pub fn rule_plainly(&self, canvas: &mut Canvas) {
        self.rule(canvas, (1, 1), 1.4, INK);
        self.rule(canvas, usual_box(self.size), 3.6, INK);
    }

    pub fn print(&self, canvas: &mut Canvas, values: &[u8], height: f32) {
        let face = &Typeface::built_in()[0];
        for (index, value) in values.iter().enumerate().filter(|cell| *cell.1 != 0) {
            face.write(canvas, &value.to_string(), self.centre(index), self.cell * height, INK);
        }
    }
}

impl Oddity {
    /// A page with the empty grid of a puzzle that has the usual boxes.
    pub fn blank(self, puzzle: &Puzzle) -> (Canvas, Placement) {
        let (size, boxes) = (puzzle.size, usual_box(puzzle.size));
        let (margin, gap) =
            (if self == Self::Keypad { 0.0 } else { 100.0 }, if self == Self::SeparateBoxes { 0.4 } else { 0.0 });
        let place = Placement { origin: (margin, 110.0), cell: 540.0 / size as f32, size, gap };
        let mut page = Canvas::new(540.0 + 2.0 * margin + 2.0 * gap * place.cell, 860.0, PAPER);
        let canvas = &mut page;
        match self {
            Self::SquaredPaper => {
                Placement { origin: (7.0, 3.0), cell: 31.0, size: 30, gap }.rule(canvas, (1, 1), 1.0, PALE_BLUE)
            }
            Self::InkedBoxes => {
                Placement { origin: place.at(-2.0, -2.0), size: 16, ..place }.rule(canvas, (1, 1), 1.0, PALE_BLUE)
            }
            Self::MarkerBorder => {
                canvas.rounded(
                    place.at(-0.12, -0.12),
                    place.at(size as f32 + 0.12, size as f32 + 0.12),
                    4.0,
                    Some(0.36 * place.cell),
                    INK,
                );
            }
            Self::Keypad => {
                let keys = Placement { origin: place.at(0.0, 1.0), ..place };
                keys.rule(canvas, (1, 1), 1.4, INK);
                let last_row = (0..size * size).map(|cell| (cell + 1).saturating_sub(size * (size - 1)) as u8);
                keys.print(canvas, &last_row.collect::<Vec<_>>(), 0.45);
            }
            _ => {}
        }
        match self {
            Self::Plain | Self::SquaredPaper | Self::MarkerBorder | Self::Keypad => place.rule_plainly(canvas),
            Self::InkedBoxes | Self::LostThinLines => place.rule(canvas, boxes, 3.0, INK),
            Self::NoBoxes => place.rule(canvas, (1, 1), 2.0, INK),
            Self::SeparateBoxes => separate_boxes(canvas, &place),
            Self::Squares | Self::Circles | Self::DashedBlanks => self.tiles(canvas, &place, &puzzle.givens),
        }
        (page, place)
    }

    pub fn page(self, puzzle: &Puzzle) -> Canvas {
        let (mut canvas, place) = self.blank(puzzle);
        place.print(&mut canvas, &puzzle.givens, if self == Self::Squares { 0.38 } else { 0.48 });
        canvas
    }

    fn tiles(self, canvas: &mut Canvas, place: &Placement, givens: &[u8]) {
        let radius = place.cell * if self == Self::Squares { 0.35 } else { 0.44 };
        for (index, &given) in givens.iter().enumerate() {
            let (x, y) = place.centre(index);
            if self == Self::DashedBlanks && given == 0 {
                let on_rim = |turn: f32| (x + radius * turn.cos(), y + radius * turn.sin());
                let step = std::f32::consts::TAU / (radius * 0.5).round();
                for start in (0..(radius * 0.5).round() as usize).map(|dash| dash as f32 * step) {
                    canvas.line(on_rim(start), on_rim(start + 0.55 * step), 2.0, None, INK);
                }
            } else {
                let rounding = if self == Self::Squares { 0.0 } else { radius };
                canvas.rounded((x - radius, y - radius), (x + radius, y + radius), rounding, Some(2.0), INK);
            }
        }
    }
}

fn separate_boxes(canvas: &mut Canvas, place: &Placement) {
    let ((rows, columns), size, half) = (usual_box(place.size), place.size, place.cell / 2.0);
    for index in 0..size * size {
        let ((x, y), row, column) = (place.centre(index), index / size % rows, index % size % columns);
        let corner = (x - half, y - half);
        if row > 0 {
            canvas.line(corner, (x + half, y - half), 1.4, None, INK);
        }
        if column > 0 {
            canvas.line(corner, (x - half, y + half), 1.4, None, INK);
        }
        if (row, column) == (0, 0) {
            let far = (corner.0 + columns as f32 * place.cell, corner.1 + rows as f32 * place.cell);
            canvas.rounded(corner, far, 0.3 * place.cell, Some(3.0), INK);
        }
    }
}

/// A Latin square of any size, with the givens that singles need.
pub fn latin_square(size: usize, dice: &mut Dice) -> Puzzle {
    Puzzle::random(size, (1, size), 0.45, dice)
}

/// Puzzles in rows of two.
pub fn sheet(puzzles: &[Puzzle]) -> (Canvas, Vec<Placement>) {
    const SIDE: f32 = 360.0;
    const SLOT: f32 = 450.0;
    let mut canvas = Canvas::new(2.0 * SLOT + 60.0, puzzles.len().div_ceil(2) as f32 * SLOT + 60.0, PAPER);
    let draw = |(index, puzzle): (usize, &Puzzle)| {
        let origin = (75.0 + (index % 2) as f32 * SLOT, 75.0 + (index / 2) as f32 * SLOT);
        let place = Placement { origin, cell: SIDE / puzzle.size as f32, size: puzzle.size, gap: 0.0 };
        place.rule_plainly(&mut canvas);
        place.print(&mut canvas, &puzzle.givens, 0.5);
        place
    };
    let places = puzzles.iter().enumerate().map(draw).collect();
    (canvas, places)
}
