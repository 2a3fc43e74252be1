//! One fit of a grid with its verdict, and how good a fit it is.

use crate::classifier::Kinds;
use crate::evidence::Evidence;
use crate::geometry::Lattice;
use crate::reading::{Cause, Status, Verdict, has_regions};

pub struct Grid {
    pub lattice: Lattice,
    pub evidence: Evidence,
    /// With no corrections and no options.
    pub verdict: Verdict,
}

impl Grid {
    /// Whether another fit of the same grid could not be better.
    pub fn is_settled(&self) -> bool {
        self.verdict.repaired.is_empty() && matches!(self.verdict.status, Status::Solved | Status::AnswerKey)
    }

    fn doubts(&self) -> usize {
        let is_murky = |kinds: &Kinds| kinds.print.max(kinds.hand).max(kinds.blank + kinds.notes) < 0.9;
        let murky = self.evidence.cells.iter().filter(|cell| is_murky(&cell.prediction.kinds)).count();
        murky + self.verdict.doubtful.len() + self.verdict.repaired.len()
    }

    /// Many things come in rows and columns, so lines that were not seen need a witness: a solution, cages, or boxes
    /// around givens that seldom clash. A small grid solves by luck too often, and must also be plain in every cell.
    pub fn vouches_for_its_lattice(&self) -> bool {
        let (Verdict { status, cause, givens, shape, .. }, size) = (&self.verdict, self.lattice.size);
        if size < 9 {
            return *status == Status::Solved && self.doubts() == 0;
        }
        let is_orderly = givens.count() >= 2 * size && givens.conflicts(shape).len() * 4 <= givens.count();
        *status == Status::Solved || *cause == Some(Cause::Cages) || (is_orderly && has_regions(&self.evidence))
    }

    /// Between two fits of one grid, the greater is kept.
    pub fn merit(&self) -> (bool, bool, bool, bool, usize, isize) {
        let status = self.verdict.status;
        let is_whole = !self.evidence.continues;
        (
            status == Status::Solved,
            has_regions(&self.evidence),
            is_whole,
            status != Status::Unreadable,
            self.lattice.size,
            -(self.doubts() as isize),
        )
    }

    pub fn area(&self) -> f32 {
        self.lattice.outline().area()
    }
}
