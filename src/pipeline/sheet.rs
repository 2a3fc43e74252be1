//! A page that has been read. Its evidence is kept, so that it can be solved and drawn again at once.

use super::grid::Grid;
use super::reporting::report;
use super::survey::Surveyed;
use crate::error::Error;
use crate::limits;
use crate::messages::Language;
use crate::messages::verdicts::{NO_SUDOKU, NO_TYPED_SUDOKU};
use crate::options::Options;
use crate::reading::{Status, judge, judge_typed};
use crate::render::{self, Picture, Placed, Print};
use crate::report::Puzzle;
use crate::sudoku::text::Typed;
use std::ops::Range;

/// The puzzles of one page, as read.
pub struct Sheet {
    pub(super) page: usize,
    /// How many puzzles the pages before this one hold.
    pub(super) earlier: usize,
    pub(super) source: Source,
    pub(super) threads: usize,
}

pub enum Source {
    Photo(Box<Surveyed>),
    Typed(Vec<Typed>),
}

impl Sheet {
    /// The page of the input, from 1.
    pub fn page(&self) -> usize {
        self.page
    }

    /// The numbers of its puzzles, in reading order; empty if the page holds no sudoku.
    pub fn numbers(&self) -> Range<usize> {
        let count = match &self.source {
            Source::Photo(surveyed) => surveyed.grids.len(),
            Source::Typed(puzzles) => puzzles.len(),
        };
        self.earlier + 1..self.earlier + 1 + count
    }

    /// What to tell the user if the page holds no sudoku.
    pub fn advice(&self, language: Language) -> Option<String> {
        let message = if matches!(self.source, Source::Typed(_)) { NO_TYPED_SUDOKU } else { NO_SUDOKU };
        self.numbers().is_empty().then(|| language.say(message, &[]))
    }

    fn index(&self, number: usize) -> Result<usize, Error> {
        let known = self.numbers().contains(&number).then(|| number - self.earlier - 1);
        known.ok_or_else(|| Error::Options(format!("page {} has no puzzle {number}", self.page)))
    }

    /// The verdict, marks and hints for one puzzle. The photo is not read again.
    pub fn solve(&self, number: usize, options: &Options) -> Result<Puzzle, Error> {
        let index = self.index(number)?;
        let (verdict, corners) = match &self.source {
            Source::Typed(puzzles) => (judge_typed(&puzzles[index], options)?, None),
            Source::Photo(surveyed) => {
                let (photo, grid) = (&surveyed.photo, &surveyed.grids[index]);
                let verdict =
                    if options.changes_the_reading() { judge(&grid.evidence, options)? } else { grid.verdict.clone() };
                let corners = grid
                    .lattice
                    .outline()
                    .0
                    .map(|p| photo.rescale(p, photo.full_size).turned(photo.exif_turns, photo.full_size));
                (verdict, Some(corners.map(|p| ((p.x * 10.0).round() / 10.0, (p.y * 10.0).round() / 10.0))))
            }
        };
        Ok(report(verdict, (self.page, number), corners, options))
    }

    /// The photo, turned upright, with these puzzles of this sheet drawn in. Typed puzzles get clean grids.
    pub fn draw(&self, puzzles: &[Puzzle], options: &Options) -> Result<Picture, Error> {
        limits::GRIDS.check(puzzles.len() as u64)?;
        let numbered = self.numbers().len() > 1;
        let surveyed = match &self.source {
            Source::Typed(_) => return Ok(render::clean_grids(puzzles, numbered)),
            Source::Photo(surveyed) => surveyed,
        };
        let (photo, turns) = (&surveyed.photo, surveyed.turns);
        let source = if options.full_size { photo.full() } else { &photo.view };
        let place = |puzzle| {
            let puzzle: &Puzzle = puzzle;
            let Grid { lattice, evidence, verdict } = &surveyed.grids[self.index(puzzle.number)?];
            if puzzle.size != lattice.size {
                return Err(Error::Options(format!("puzzle {} is not from this sheet", puzzle.number)));
            }
            let lattice = lattice.map(|p| photo.rescale(p, source.dimensions()).turned(turns, source.dimensions()));
            Ok(Placed { puzzle, lattice, print: Print::measured(evidence, &verdict.givens) })
        };
        let placed: Vec<Placed> = puzzles.iter().map(place).collect::<Result<_, _>>()?;
        let numbered = self.earlier > 0
            || surveyed.grids.iter().filter(|grid| grid.verdict.status != Status::AnswerKey).count() > 1;
        let picture = render::overlay(render::turned(source, turns, self.threads), placed, numbered);
        Ok(picture.with_encoding(photo.profile.clone(), self.threads))
    }

    /// A named picture of each stage, if the engine [keeps them](crate::Engine::keep_stages).
    /// They are for looking at: names and contents may change.
    pub fn stages(&self) -> impl Iterator<Item = (&str, &Picture)> {
        let stages = match &self.source {
            Source::Photo(surveyed) => &surveyed.stages[..],
            Source::Typed(_) => &[],
        };
        stages.iter().map(|(name, picture)| (name.as_str(), picture))
    }
}
