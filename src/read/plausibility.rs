//! Tells a sudoku from a calendar, a table, a crossword or part of a larger grid.

use super::beliefs::Outputs;
use super::layout::has_regions;
use super::photo::is_caged;
use super::{Status, Verdict};
use crate::measure::Evidence;

pub fn is_sudoku(evidence: &Evidence, verdict: &Verdict) -> bool {
    let size = evidence.size;
    let seen: Vec<_> = evidence.cells.iter().filter(|cell| cell.in_frame).map(|cell| &cell.prediction).collect();
    if seen.len() * 2 < size * size {
        return false;
    }
    let outputs = Outputs::of(&verdict.alphabet);
    let glyphs = || seen.iter().filter(|cell| cell.kinds.has_glyph());
    let alien = glyphs().filter(|cell| outputs.known(cell) < 0.05).count();
    let foreign = seen.iter().filter(|cell| cell.kinds.foreign > 0.5 && !evidence.lineless).count();
    let (glyphs, givens) = (glyphs().count(), verdict.givens.count());
    let clashing = verdict.givens.conflicts(verdict.board()).len();
    let has_regions = has_regions(evidence);
    match verdict.status {
        Status::Solved => true,
        _ if verdict.clue_notes.as_ref().is_some_and(|notes| notes.are_beyond_chance) => true,
        Status::Unsupported => {
            (is_caged(evidence) && (has_regions || (size == 9 && !evidence.continues))) || glyphs >= size
        }
        // Boxes on a large grid are sign enough, however badly its digits read.
        _ if has_regions && size >= 9 && !evidence.continues => {
            glyphs + foreign >= size && foreign * 2 < seen.len() + glyphs / 2
        }
        _ if has_regions => {
            glyphs >= size - 1 && (alien + foreign) * 3 <= glyphs + 3 && (clashing * 2 <= givens || givens <= 6)
        }
        _ => {
            !evidence.continues
                && givens * 5 >= size * size
                && (alien + foreign) * 8 <= glyphs
                && clashing * 4 <= givens
        }
    }
}
