//! A page that has been read. Its evidence is kept, so that it can be solved and drawn again at once.

use super::find_grids::ReadPhoto;
use crate::error::Error;
use crate::input::typed::Typed;
use crate::limits;
use crate::options::Language;
use crate::options::Options;
use crate::read::{Grid, judge_typed};
use crate::render::{self, Picture, Placed, Print};
use crate::report::messages::verdicts::{NO_SUDOKU, NO_TYPED_SUDOKU};
use crate::report::{Puzzle, report};
use crate::workers::Workers;
use std::ops::Range;

/// The puzzles of one page, as read.
pub struct Sheet {
    pub(super) page: usize,
    /// How many puzzles the pages before this one hold.
    pub(super) earlier: usize,
    pub(super) content: SheetContent,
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
        self.earlier + 1..self.earlier + 1 + count
    }

    /// What to tell the user if the page holds no sudoku.
    pub fn advice(&self, language: Language) -> Option<String> {
        let message = if matches!(self.content, SheetContent::Typed(_)) { NO_TYPED_SUDOKU } else { NO_SUDOKU };
        self.numbers().is_empty().then(|| language.say(message, &[]))
    }

    fn index(&self, number: usize) -> Result<usize, Error> {
        let known = self.numbers().contains(&number).then(|| number - self.earlier - 1);
        known.ok_or_else(|| Error::Options(format!("page {} has no puzzle {number}", self.page)))
    }

    /// The verdict, marks and hints for one puzzle. The photo is not read again.
    pub fn solve(&self, number: usize, options: &Options) -> Result<Puzzle, Error> {
        let index = self.index(number)?;
        let (verdict, corners) = match &self.content {
            SheetContent::Typed(puzzles) => (judge_typed(&puzzles[index], options)?, None),
            SheetContent::Photo(read) => {
                let (photo, grid) = (&read.photo, &read.grids[index]);
                let corners = grid.lattice.outline().0.map(|p| photo.as_shown(p));
                (
                    grid.judge(options)?,
                    Some(corners.map(|p| ((p.x * 10.0).round() / 10.0, (p.y * 10.0).round() / 10.0))),
                )
            }
        };
        Ok(report(verdict, (self.page, number), corners, options))
    }

    /// The photo, turned upright, with these puzzles of this sheet drawn in. Typed puzzles get clean grids.
    pub fn draw(&self, puzzles: &[Puzzle], options: &Options) -> Result<Picture, Error> {
        limits::GRIDS.check(puzzles.len() as u64)?;
        let numbered = self.numbers().len() > 1;
        let read = match &self.content {
            SheetContent::Typed(_) => return Ok(render::clean_grids(puzzles, numbered)),
            SheetContent::Photo(read) => read,
        };
        let (photo, turns) = (&read.photo, read.turns);
        let source = if options.full_size { photo.full() } else { &photo.view };
        let place = |puzzle| {
            let puzzle: &Puzzle = puzzle;
            let Grid { lattice, evidence, verdict, .. } = &read.grids[self.index(puzzle.number)?];
            if puzzle.size != lattice.size {
                return Err(Error::Options(format!("puzzle {} is not from this sheet", puzzle.number)));
            }
            let lattice = lattice.map(|p| photo.rescale(p, source.dimensions()).turned(turns, source.dimensions()));
            Ok(Placed { puzzle, lattice, print: Print::measured(evidence, &verdict.givens) })
        };
        let placed: Vec<Placed> = puzzles.iter().map(place).collect::<Result<_, _>>()?;
        let numbered = self.earlier > 0 || read.grids.iter().filter(|grid| !grid.is_key()).count() > 1;
        let picture = render::overlay(render::turned(source, turns, &self.workers), placed, numbered);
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
