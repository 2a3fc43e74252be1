//! Tells a sudoku from a calendar, a table, a crossword or part of a larger grid.

use super::layout::has_regions;
use super::{Cause, Status, Verdict};
use crate::measure::Evidence;

/// A grid that solves is a sudoku unless it is a decoy with this probability, as a small table may solve by luck.
const SURELY_A_DECOY: f32 = 0.99;
/// A grid without boxes has a given in at least one of this many cells.
const CELLS_PER_GIVEN: usize = 5;

pub fn is_sudoku(evidence: &Evidence, verdict: &Verdict) -> bool {
    let (decoy, seen) = (evidence.attribution.decoy, evidence.cells.iter().filter(|cell| cell.in_frame).count());
    match verdict.status {
        _ if seen * 2 < evidence.cells.len() => false,
        // The model knows no clues, and a blank KenKen has no digit.
        Status::Solved if verdict.clue_notes.is_some() && !verdict.ruleset.rules.is_empty() => true,
        Status::Solved => evidence.size >= 9 || decoy < SURELY_A_DECOY,
        _ if verdict.clue_notes.as_ref().is_some_and(|notes| notes.are_beyond_chance) => true,
        // The model has seen no grid this small.
        _ if evidence.size < 4 => false,
        _ if has_regions(evidence) => decoy < 0.5,
        _ if is_jumbled(evidence, verdict) => false,
        // The model does not see that the ruling goes on, or that it is the squared paper around a smaller puzzle.
        _ => decoy < 0.5 && !evidence.continues && verdict.givens.count() * CELLS_PER_GIVEN >= evidence.cells.len(),
    }
}

/// No given is legible, as with a crossword's small numbers, or the marks are upright in no direction, as a bingo
/// card's pictures are. And no fault in the photo accounts for it.
fn is_jumbled(evidence: &Evidence, verdict: &Verdict) -> bool {
    let mut givens = (0..verdict.givens.0.len()).filter(|&cell| verdict.givens.0[cell] != 0);
    matches!(verdict.cause, Some(Cause::Unclear | Cause::OddMarks))
        && (givens.all(|cell| verdict.doubtful.contains(&cell)) || evidence.uprightness <= 0.0)
}
