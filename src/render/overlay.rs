//! Draws answers, marks and hints through the lattice. Marks differ in shape as well as in colour.

use super::Picture;
use super::brush::Brush;
use super::palette::{DOUBT, HOUSE, LABEL, Print, REASON, REPAIR, TARGET, WRONG};
use crate::geometry::{Lattice, Point, point};
use crate::options::Mode;
use crate::reading::Status;
use crate::report::{Puzzle, Shown};
use crate::sudoku::Cell;
use image::RgbImage;

const CENTRE: Point = point(0.0, 0.0);
const TOP_RIGHT: Point = point(0.35, -0.33);
const TOP_LEFT: Point = point(-0.35, -0.35);

pub struct Placed<'a> {
    pub puzzle: &'a Puzzle,
    pub lattice: Lattice,
    pub print: Print,
}

pub fn overlay(pixels: RgbImage, placed: Vec<Placed>, numbered: bool) -> Picture {
    let mut brush = Brush::new(pixels);
    for grid in placed.iter().filter(|grid| grid.puzzle.status != Status::AnswerKey) {
        grid.draw_hint(&mut brush);
        grid.draw_answers(&mut brush);
        grid.draw_marks(&mut brush);
        grid.draw_labels(&mut brush, numbered);
    }
    let lattices = placed.into_iter().map(|grid| (grid.puzzle.number, grid.lattice)).collect();
    Picture { lattices, ..Picture::plain(brush.pixels) }
}

impl Placed<'_> {
    fn on<'b>(&self, brush: &'b mut Brush, cell: Cell) -> &'b mut Brush {
        brush.on(self.lattice.cell(cell.index(self.lattice.size).unwrap_or(0)))
    }

    /// Only the latest step is highlighted, and none when all are shown.
    fn draw_hint(&self, brush: &mut Brush) {
        let latest = self.puzzle.hints.iter().flatten().last();
        let Some(hint) = latest.filter(|_| self.puzzle.presentation.mode != Mode::Hint(usize::MAX)) else { return };
        hint.house.iter().for_each(|&cell| self.on(brush, cell).rectangle(CENTRE, point(0.5, 0.5), HOUSE, 0.15));
        hint.reasons
            .iter()
            .for_each(|&cell| self.on(brush, cell).rectangle(point(0.0, 0.39), point(0.32, 0.04), REASON, 1.0));
        self.on(brush, hint.cell).frame(TARGET, false);
    }

    fn draw_answers(&self, brush: &mut Brush) {
        let (puzzle, print) = (self.puzzle, &self.print);
        let colour = if puzzle.status == Status::ManySolutions { DOUBT } else { print.answer };
        for (index, cell) in self.lattice.cells().enumerate() {
            let Shown::Answer(value) = puzzle.shown(index) else { continue };
            if let Some(&(_, paper)) = print.cluttered.iter().find(|cluttered| cluttered.0 == index) {
                brush.on(cell).rectangle(CENTRE, point(0.42, 0.42), paper, 0.7);
            }
            brush.on(cell).text(puzzle.symbol(value), point(0.0, print.middle - 0.5), (print.height, 0.8), colour);
        }
    }

    fn draw_marks(&self, brush: &mut Brush) {
        let puzzle = self.puzzle;
        let mut badges = Vec::new();
        for (index, cell) in self.lattice.cells().enumerate() {
            match puzzle.shown(index) {
                Shown::Wrong { right, .. } => {
                    brush.on(cell).ring(WRONG);
                    badges.extend(right.map(|value| (cell, puzzle.symbol(value), TOP_RIGHT, 0.25, WRONG)));
                }
                Shown::Doubtful { right, .. } => {
                    brush.on(cell).frame(DOUBT, true);
                    badges.push((cell, right.map_or("?", |value| puzzle.symbol(value)), TOP_RIGHT, 0.22, DOUBT));
                }
                // Without an answer, the picture shows what was read, so that it can be corrected.
                Shown::Given(value) if puzzle.status != Status::Solved && puzzle.corners.is_some() => {
                    badges.push((cell, puzzle.symbol(value), TOP_LEFT, 0.16, LABEL));
                }
                _ => {}
            }
        }
        puzzle.conflicts.iter().for_each(|&cell| self.on(brush, cell).frame(WRONG, false));
        badges.into_iter().for_each(|(cell, text, at, radius, colour)| brush.on(cell).badge(text, at, radius, colour));
        for repair in &puzzle.repaired {
            let brush = self.on(brush, repair.cell);
            brush.rectangle(TOP_LEFT, point(0.17, 0.17), REPAIR, 1.0);
            brush.text(
                if repair.used == 0 { "-" } else { puzzle.symbol(repair.used) },
                TOP_LEFT,
                (0.22, 0.3),
                [255; 3],
            );
        }
    }

    fn draw_labels(&self, brush: &mut Brush, numbered: bool) {
        let (size, (width, height)) = (self.puzzle.size as f32, brush.pixels.dimensions());
        let inside = |p: Point| p.x > 0.0 && p.y > 0.0 && p.x < width as f32 && p.y < height as f32;
        let outline = self.lattice.outline();
        if numbered {
            let radius = 0.16 + 0.02 * size;
            let away = if inside(outline.at(-2.0 * radius / size, -2.0 * radius / size)) { 0.7 * radius } else { 0.0 };
            brush.on(self.lattice.cell(0)).badge(
                &self.puzzle.number.to_string(),
                point(-0.5 - away, -0.5 - away),
                radius,
                LABEL,
            );
        }
        if self.puzzle.status == Status::ManySolutions && self.puzzle.presentation.mode == Mode::Solve {
            // Above the grid, or astride its first heavy line where the photo leaves no room.
            let row = if inside(outline.at(0.5, -0.06)) { -0.5 - 0.033 * size } else { 0.5 };
            let at = point(if self.puzzle.size.is_multiple_of(2) { -0.5 } else { 0.0 }, row);
            let brush = brush.on(self.lattice.cell(self.puzzle.size / 2));
            brush.rectangle(at, point(0.27, 0.022) * size, DOUBT, 1.0);
            brush.text("one of several solutions", at, (0.027 * size, 0.5 * size), [255; 3]);
        }
    }
}
