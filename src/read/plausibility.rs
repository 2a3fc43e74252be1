//! Tells a sudoku from a calendar, a table, a crossword or part of a larger grid.

use super::layout::has_regions;
use super::{Status, Verdict};
use crate::measure::Evidence;

/// A grid that solves is a sudoku unless it is a decoy with this probability, as a small table may solve by luck.
const SURELY_A_DECOY: f32 = 0.99;

pub fn is_sudoku(evidence: &Evidence, verdict: &Verdict) -> bool {
    let (decoy, seen) = (evidence.attribution.decoy, evidence.cells.iter().filter(|cell| cell.in_frame).count());
    match verdict.status {
        _ if seen * 2 < evidence.cells.len() => false,
        // The model knows no clues, and a blank KenKen has no digit.
        Status::Solved if verdict.clue_notes.is_some() && !verdict.ruleset.rules.is_empty() => true,
        Status::Solved => evidence.size >= 9 || decoy < SURELY_A_DECOY,
        _ if verdict.clue_notes.as_ref().is_some_and(|notes| notes.are_beyond_chance) => true,
        // The model sees only the grid, and not that its ruling goes on.
        _ => decoy < 0.5 && (has_regions(evidence) || !evidence.continues),
    }
}
