//! Lists the marks for answers, mistakes and hints. Marks differ in shape as well as in colour.

use super::Picture;
use super::brush::painted;
use super::marks::{Figure, Marks};
use super::palette::{DOUBT, HOUSE, LABEL, Print, REASON, REPAIR, TARGET, WRONG};
use crate::geometry::{Lattice, Point, Quad, point};
use crate::options::Mode;
use crate::puzzle::Cell;
use crate::read::Status;
use crate::report::{Puzzle, Shown};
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
    let mut marks = Marks::default();
    for grid in placed.iter().filter(|grid| grid.puzzle.status != Status::AnswerKey) {
        grid.draw_hint(&mut marks);
        grid.draw_answers(&mut marks);
        grid.draw_marks(&mut marks);
        grid.draw_labels(&mut marks, numbered, pixels.dimensions());
    }
    let lattices = placed.into_iter().map(|grid| (grid.puzzle.number, grid.lattice)).collect();
    Picture { lattices, ..Picture::plain(painted(pixels, &marks)) }
}

impl Placed<'_> {
    fn quad(&self, cell: Cell) -> Quad {
        self.lattice.cell(cell.index(self.lattice.size).unwrap_or(0))
    }

    /// Only the latest step is highlighted, and none when all are shown.
    fn draw_hint(&self, marks: &mut Marks) {
        let latest = self.puzzle.hints.iter().flatten().last();
        let Some(hint) = latest.filter(|_| self.puzzle.presentation.mode != Mode::Hint(usize::MAX)) else { return };
        hint.house.iter().for_each(|&cell| marks.rectangle(self.quad(cell), CENTRE, point(0.5, 0.5), HOUSE, 0.15));
        hint.reasons
            .iter()
            .for_each(|&cell| marks.rectangle(self.quad(cell), point(0.0, 0.39), point(0.32, 0.04), REASON, 1.0));
        marks.centred(self.quad(hint.cell), Figure::Frame { dashed: false }, TARGET);
    }

    fn draw_answers(&self, marks: &mut Marks) {
        let (puzzle, print) = (self.puzzle, &self.print);
        let colour = if puzzle.status == Status::ManySolutions { DOUBT } else { print.answer };
        for (index, cell) in self.lattice.cells().enumerate() {
            let Shown::Answer(value) = puzzle.shown(index) else { continue };
            if let Some(&(_, paper)) = print.cluttered.iter().find(|cluttered| cluttered.0 == index) {
                marks.rectangle(cell, CENTRE, point(0.42, 0.42), paper, 0.7);
            }
            marks.text(cell, puzzle.symbol(value), point(0.0, print.middle - 0.5), (print.height, 0.8), colour);
        }
    }

    fn draw_marks(&self, marks: &mut Marks) {
        let puzzle = self.puzzle;
        let mut badges = Vec::new();
        for (index, cell) in self.lattice.cells().enumerate() {
            match puzzle.shown(index) {
                Shown::Wrong { right, .. } => {
                    marks.centred(cell, Figure::Ring, WRONG);
                    badges.extend(right.map(|value| (cell, puzzle.symbol(value), TOP_RIGHT, 0.25, WRONG)));
                }
                Shown::Doubtful { right, .. } => {
                    marks.centred(cell, Figure::Frame { dashed: true }, DOUBT);
                    badges.push((cell, right.map_or("?", |value| puzzle.symbol(value)), TOP_RIGHT, 0.22, DOUBT));
                }
                // Without an answer, the picture shows what was read, so that it can be corrected.
                Shown::Given(value) if puzzle.status != Status::Solved && puzzle.corners.is_some() => {
                    badges.push((cell, puzzle.symbol(value), TOP_LEFT, 0.16, LABEL));
                }
                _ => {}
            }
        }
        puzzle
            .conflicts
            .iter()
            .for_each(|&cell| marks.centred(self.quad(cell), Figure::Frame { dashed: false }, WRONG));
        badges.into_iter().for_each(|(cell, text, at, radius, colour)| marks.badge(cell, text, at, radius, colour));
        for repair in &puzzle.repaired {
            marks.rectangle(self.quad(repair.cell), TOP_LEFT, point(0.17, 0.17), REPAIR, 1.0);
            marks.text(
                self.quad(repair.cell),
                if repair.used == 0 { "-" } else { puzzle.symbol(repair.used) },
                TOP_LEFT,
                (0.22, 0.3),
                [255; 3],
            );
        }
    }

    fn draw_labels(&self, marks: &mut Marks, numbered: bool, (width, height): (u32, u32)) {
        let size = self.puzzle.size as f32;
        let inside = |p: Point| p.x > 0.0 && p.y > 0.0 && p.x < width as f32 && p.y < height as f32;
        let outline = self.lattice.outline();
        if numbered {
            let radius = 0.16 + 0.02 * size;
            let away = if inside(outline.at(-2.0 * radius / size, -2.0 * radius / size)) { 0.7 * radius } else { 0.0 };
            marks.badge(
                self.lattice.cell(0),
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
            let cell = self.lattice.cell(self.puzzle.size / 2);
            marks.rectangle(cell, at, point(0.27, 0.022) * size, DOUBT, 1.0);
            marks.text(cell, "one of several solutions", at, (0.027 * size, 0.5 * size), [255; 3]);
        }
    }
}
