//! What is concluded about one puzzle.

use crate::sudoku::solver::Outcome;
use crate::sudoku::{Givens, Shape, Written};
use serde::Serialize;
use std::sync::Arc;

/// The verdict on a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "&'static str")]
#[non_exhaustive]
pub enum Status {
    /// Read with confidence, and exactly one solution exists.
    Solved,
    /// Read with confidence, and impossible as printed.
    NoSolution,
    /// Read with confidence, and not unique.
    ManySolutions,
    /// A sudoku, but too doubtful to answer.
    Unreadable,
    /// A sudoku with rules that are not handled, such as killer cages.
    Unsupported,
    /// The search budget ran out.
    GaveUp,
    /// Every cell is printed: there is nothing to solve.
    AnswerKey,
}

impl From<Status> for &'static str {
    /// The name that JSON and `--line` use.
    fn from(status: Status) -> Self {
        match status {
            Status::Solved => "solved",
            Status::NoSolution => "no_solution",
            Status::ManySolutions => "many_solutions",
            Status::Unreadable => "unreadable",
            Status::Unsupported => "unsupported",
            Status::GaveUp => "gave_up",
            Status::AnswerKey => "answer_key",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

/// Why a puzzle is unreadable or unsupported, or what its solution takes for granted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    CutOff(Side),
    Covered,
    Glare,
    TooSmall,
    Blurred,
    Unclear,
    LinesLost,
    WhichWayUp,
    BoxesUnmarked,
    UsualBoxes,
    RegionsUnclear,
    Cages,
    ExtraRegions,
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub status: Status,
    pub cause: Option<Cause>,
    pub shape: Arc<Shape>,
    pub symbols: Vec<String>,
    pub givens: Givens,
    pub written: Written,
    pub solution: Option<Vec<u8>>,
    pub doubtful: Vec<usize>,
    /// Cells whose likeliest reading was not used, and that reading.
    pub repaired: Vec<(usize, u8)>,
}

impl Verdict {
    /// Takes the givens as certain.
    pub fn of(shape: Arc<Shape>, symbols: Vec<String>, givens: Givens, outcome: Outcome) -> Self {
        let (status, solution) = match outcome {
            Outcome::One(_) if !givens.0.contains(&0) => (Status::AnswerKey, None),
            Outcome::One(solution) => (Status::Solved, Some(solution)),
            Outcome::Many(solution) => (Status::ManySolutions, Some(solution)),
            Outcome::None => (Status::NoSolution, None),
            Outcome::GaveUp => (Status::GaveUp, None),
        };
        let written = Written(vec![0; givens.0.len()]);
        Self {
            status,
            cause: None,
            shape,
            symbols,
            givens,
            written,
            solution,
            doubtful: Vec::new(),
            repaired: Vec::new(),
        }
    }

    pub fn answer_key(shape: Arc<Shape>, symbols: Vec<String>, values: Vec<u8>) -> Self {
        Self::of(shape, symbols, Givens(values.clone()), Outcome::One(values))
    }

    pub fn refused(self, status: Status, cause: Cause) -> Self {
        Self { status, cause: Some(cause), solution: None, ..self }
    }

    pub fn doubting(self, mut doubtful: Vec<usize>) -> Self {
        doubtful.sort_unstable();
        doubtful.dedup();
        Self { doubtful, ..self }.refused(Status::Unreadable, Cause::Unclear)
    }

    /// Where the boxes are not marked: the shape under which the puzzle has one solution, the usual one first.
    /// True if another shape has another solution.
    pub fn among_shapes(mut verdicts: Vec<Self>) -> (Self, bool) {
        let rank = |verdict: &Self| match verdict.status {
            Status::Solved => (0, verdict.repaired.len()),
            Status::AnswerKey => (1, 0),
            Status::NoSolution => (3, 0),
            _ => (2, 0),
        };
        verdicts.sort_by_key(rank);
        let best = verdicts.remove(0);
        let rival = |other: &Self| other.status == Status::Solved && other.solution != best.solution;
        let is_disputed = verdicts.iter().any(rival);
        (best, is_disputed)
    }
}
