//! One fit of a grid with its verdict, and how good a fit it is.

use super::layout::has_regions;
use super::{Cause, Status, Verdict, variant};
use crate::error::Error;
use crate::geometry::Lattice;
use crate::measure::Evidence;
use crate::model::Kinds;
use crate::options::Options;
use std::cmp::Reverse;

/// What a lattice whose lines were not seen must show.
struct Witness {
    /// Smaller grids solve by luck too often, and must also be plain in every cell.
    least_unlucky_size: usize,
    /// A cell is plain if the classifier is this sure of its kind.
    plain_kind: f32,
    /// An unsolved grid needs this many givens to a row...
    givens_per_row: usize,
    /// ...and at most one in this many may clash. Of random digits, most do.
    givens_per_clash: usize,
}

const WITNESS: Witness = Witness { least_unlucky_size: 9, plain_kind: 0.9, givens_per_row: 2, givens_per_clash: 4 };

/// What the rest of the page says about a grid.
#[derive(Clone, Copy, Default)]
pub struct Neighbours {
    /// The best log odds of its way up among the grids that lie the same way.
    pub uprightness: f32,
}

pub struct Grid {
    pub lattice: Lattice,
    pub evidence: Evidence,
    neighbours: Neighbours,
    /// With no corrections and no options.
    pub verdict: Verdict,
}

/// Between two fits of one grid, the greater is kept. Earlier fields count first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    is_solved: bool,
    has_regions: bool,
    is_whole: bool,
    is_readable: bool,
    size: usize,
    doubts: Reverse<usize>,
}

impl Grid {
    pub fn new(lattice: Lattice, evidence: Evidence) -> Result<Self, Error> {
        let neighbours = Neighbours::default();
        Ok(Self { verdict: variant::judge(&evidence, neighbours, &Options::default())?, lattice, evidence, neighbours })
    }

    pub(super) fn hear_from(&mut self, neighbours: Neighbours) -> Result<(), Error> {
        (self.neighbours, self.verdict) =
            (neighbours, variant::judge(&self.evidence, neighbours, &Options::default())?);
        Ok(())
    }

    /// The verdict under the user's corrections and options.
    pub fn judge(&self, options: &Options) -> Result<Verdict, Error> {
        if options.changes_the_reading() {
            variant::judge(&self.evidence, self.neighbours, options)
        } else {
            Ok(self.verdict.clone())
        }
    }

    /// Whether another fit of the same grid could not be better.
    pub fn is_settled(&self) -> bool {
        self.verdict.repaired.is_empty() && matches!(self.verdict.status, Status::Solved | Status::AnswerKey)
    }

    /// Whether its clues solve it, or are too many to be chance.
    pub fn has_clues(&self) -> bool {
        let is_solved = self.verdict.status == Status::Solved;
        self.verdict.clue_notes.as_ref().is_some_and(|notes| is_solved || notes.are_beyond_chance)
    }

    pub fn is_key(&self) -> bool {
        self.verdict.status == Status::AnswerKey
    }

    fn doubts(&self) -> usize {
        let is_murky = |kinds: &Kinds| kinds.print.max(kinds.hand).max(kinds.blank + kinds.notes) < WITNESS.plain_kind;
        let murky = self.evidence.cells.iter().filter(|cell| is_murky(&cell.prediction.kinds)).count();
        murky + self.verdict.doubtful.len() + self.verdict.repaired.len()
    }

    /// Whether a solution could well be luck.
    pub fn is_small(&self) -> bool {
        self.lattice.size < WITNESS.least_unlucky_size
    }

    /// Many things come in rows and columns, so lines that were not seen need a witness: a solution, cages, or boxes
    /// around givens that seldom clash.
    pub fn vouches_for_its_lattice(&self) -> bool {
        let Verdict { status, cause, givens, .. } = &self.verdict;
        if self.has_clues() && *status == Status::Solved {
            return true;
        }
        if self.is_small() {
            return *status == Status::Solved && self.doubts() == 0;
        }
        let is_orderly = givens.count() >= WITNESS.givens_per_row * self.lattice.size
            && givens.conflicts(self.verdict.board()).len() * WITNESS.givens_per_clash <= givens.count();
        *status == Status::Solved || *cause == Some(Cause::Cages) || (is_orderly && has_regions(&self.evidence))
    }

    pub fn merit(&self) -> Merit {
        Merit {
            is_solved: self.verdict.status == Status::Solved,
            has_regions: has_regions(&self.evidence) || self.has_clues(),
            is_whole: !self.evidence.continues,
            is_readable: self.verdict.status != Status::Unreadable,
            size: self.lattice.size,
            doubts: Reverse(self.doubts()),
        }
    }

    pub fn area(&self) -> f32 {
        self.lattice.outline().area()
    }
}
