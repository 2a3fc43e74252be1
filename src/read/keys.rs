//! Answer keys, which are read but not solved.

use super::beliefs::Belief;
use super::corrections::Fixed;
use super::{Status, Verdict};
use crate::measure::Evidence;
use crate::puzzle::{Alphabet, Givens, Ruleset};
use crate::solver::Outcome;
use crate::statistics::largest;

/// Keys are often tiny. A digit that is less sure than this is left out and named as doubtful...
const LEGIBLE: f32 = 0.9;
/// ...and so is one that clashes, unless it is this sure.
const MISPRINTED: f32 = 0.995;

/// `beliefs` are those of the likeliest split. A user who empties a cell, or writes in it, has a puzzle.
pub fn is_key(evidence: &Evidence, beliefs: &[Belief], fixed: &[Fixed]) -> bool {
    let is_full = beliefs.iter().zip(&evidence.cells).all(|(belief, cell)| !cell.in_frame || belief.given[0] < 0.5);
    (evidence.attribution.key > 0.5 || is_full) && fixed.iter().all(|fix| fix.given != Some(0))
}

/// `beliefs` take every glyph for a given.
pub fn answer_key(ruleset: Ruleset, alphabet: Alphabet, beliefs: &[Belief]) -> Verdict {
    let sureness = |cell: usize| largest(&beliefs[cell].given[1..]).1 * f32::from(!beliefs[cell].hidden);
    let value = |cell: usize| if sureness(cell) < LEGIBLE { 0 } else { beliefs[cell].likeliest().0 };
    let mut givens = Givens((0..beliefs.len()).map(value).collect());
    for cell in givens.conflicts(&ruleset.board).into_iter().filter(|&cell| sureness(cell) < MISPRINTED) {
        givens.0[cell] = 0;
    }
    let doubtful = (0..beliefs.len()).filter(|&cell| givens.0[cell] == 0).collect();
    Verdict { status: Status::AnswerKey, doubtful, ..Verdict::of(ruleset, alphabet, givens, Outcome::None) }
}
