//! A page that has been read. Its evidence is kept, so that it can be solved and drawn again at once.

use super::find_grids::ReadPhoto;
use super::worksheet::Copies;
use crate::error::Error;
use crate::input::typed::Typed;
use crate::limits;
use crate::options::Language;
use crate::options::Options;
use crate::read::{Grid, judge_typed};
use crate::render::{self, Backdrop, Picture, Placed, Print, Stamps, Trimmings};
use crate::report::messages::verdicts::{NO_SUDOKU, NO_TYPED_SUDOKU, OTHER_SHEET};
use crate::report::{Puzzle, report};
use crate::workers::Workers;
use std::ops::Range;

/// The puzzles of one page, as read.
pub struct Sheet {
    pub(super) page: usize,
    /// How many puzzles the pages before this one hold.
    pub(super) earlier: usize,
    pub(super) content: SheetContent,
    /// Where it was read as a copy of a worksheet.
    pub(super) copies: Option<Copies>,
    pub(super) workers: Workers,
}

pub enum SheetContent {
    Photo(Box<ReadPhoto>),
    Typed(Vec<Typed>),
}

impl Sheet {
    /// The page of the input, from 1.
    pub fn page(&self) -> usize {
        self.page
    }

    /// The numbers of its puzzles, in reading order; empty if the page holds no sudoku.
    pub fn numbers(&self) -> Range<usize> {
        let count = match &self.content {
            SheetContent::Photo(read) => read.grids.len(),
            SheetContent::Typed(puzzles) => puzzles.len(),
        };
        self.copies.as_ref().map_or(self.earlier + 1..self.earlier + 1 + count, Copies::numbers)
    }

    /// How many of the page's puzzles are left out, because the [worksheet](crate::Engine::read_copies) lacks them.
    pub fn unmatched(&self) -> usize {
        self.copies.as_ref().map_or(0, |copies| copies.strangers)
    }

    /// What to tell the user if the page holds no sudoku.
    pub fn advice(&self, language: Language) -> Option<String> {
        let message = match self.content {
            _ if self.unmatched() > 0 => OTHER_SHEET,
            SheetContent::Typed(_) => NO_TYPED_SUDOKU,
            SheetContent::Photo(_) => NO_SUDOKU,
        };
        self.numbers().is_empty().then(|| language.say(message, &[]))
    }

    /// Among the page's grids or typed puzzles; `None` for a worksheet's puzzle that the page lacks.
    fn index(&self, number: usize) -> Result<Option<usize>, Error> {
        if !self.numbers().contains(&number) {
            return Err(Error::Options(format!("page {} has no puzzle {number}", self.page)));
        }
        Ok(self.copies.as_ref().map_or_else(|| Some(number - self.earlier - 1), |copies| copies.grid(number)))
    }

    /// The verdict, marks and hints for one puzzle. The photo is not read again.
    pub fn solve(&self, number: usize, options: &Options) -> Result<Puzzle, Error> {
        let index = self.index(number)?;
        let mut place = 0;
        let (verdict, corners) = match &self.content {
            SheetContent::Typed(puzzles) => (judge_typed(&puzzles[number - self.earlier - 1], options)?, None),
            SheetContent::Photo(read) => {
                let grid = index.map(|index| &read.grids[index]);
                let verdict = match (&self.copies, grid.and_then(Grid::joint)) {
                    (Some(copies), _) => copies.judge(number, grid, options)?,
                    (None, Some((board, on_board))) => {
                        place = on_board;
                        board.judge(place, options)?
                    }
                    (None, None) => read.grids[number - self.earlier - 1].judge(options)?,
                };
                let corners = grid.map(|grid| grid.lattice.outline().0.map(|p| read.photo.as_shown(p)));
                (
                    verdict,
                    corners.map(|corners| corners.map(|p| ((p.x * 10.0).round() / 10.0, (p.y * 10.0).round() / 10.0))),
                )
            }
        };
        Ok(report(verdict, place, (self.page, number), corners, options))
    }

    /// The photo, turned upright, with these puzzles of this sheet drawn in. Typed puzzles get clean grids.
    pub fn draw(&self, puzzles: &[Puzzle], options: &Options) -> Result<Picture, Error> {
        limits::GRIDS.check(puzzles.len() as u64)?;
        let (numbered, captioned) = (self.numbers().len() > 1, !options.skip_caption);
        let read = match &self.content {
            SheetContent::Typed(_) => return Ok(render::clean_grids(puzzles, Trimmings { numbered, captioned })),
            SheetContent::Photo(read) => read,
        };
        let photo = &read.photo;
        let source = if options.full_size { photo.full() } else { &photo.view };
        let backdrop = Backdrop::new(source.clone(), read.righting);
        let mut placed = Vec::new();
        for puzzle in puzzles {
            let Some(index) = self.index(puzzle.number)? else { continue };
            let grid @ Grid { lattice, evidence, verdict, .. } = &read.grids[index];
            if puzzle.size != lattice.size {
                return Err(Error::Options(format!("puzzle {} is not from this sheet", puzzle.number)));
            }
            let in_source = lattice.map(|p| photo.rescale(p, source.dimensions()));
            let print = Print::measured(evidence, &verdict.givens);
            let mut in_place = Placed::new(puzzle, in_source.map(|p| backdrop.shown(p)), print);
            in_place.stamps = Stamps::cut(source, &in_source, grid);
            placed.push(in_place);
        }
        let numbered = self.numbers().start > 1 || read.grids.iter().filter(|grid| !grid.is_key()).count() > 1;
        let picture = render::overlay(backdrop, placed, puzzles, Trimmings { numbered, captioned });
        Ok(picture.with_encoding(photo.profile.clone(), self.workers.clone()))
    }

    /// A named picture of each stage, if the engine [keeps them](crate::Engine::keep_stages).
    /// They are for looking at: names and contents may change.
    pub fn stages(&self) -> impl Iterator<Item = (&str, &Picture)> {
        let stages = match &self.content {
            SheetContent::Photo(read) => &read.stages[..],
            SheetContent::Typed(_) => &[],
        };
        stages.iter().map(|(name, picture)| (name.as_str(), picture))
    }
}
