//! The order in which deductions are looked for, and the grade that it gives.

use super::chains::alternating_chain;
use super::deduction::Deduction;
use super::notes::{Notes, Tutor};
use super::patterns::{fish, hidden_subset, locked_candidates, naked_subset, wing};
use super::rectangles::unique_rectangle;
use super::rules::by_rule;
use super::singles::{hidden_single, last_empty_cell, naked_single};
use super::technique::{Difficulty, Technique};
use crate::puzzle::Givens;

pub type Rung = fn(&Notes) -> Option<Deduction>;

/// Up to `Difficulty::Expert`. These are quick, so they grade a puzzle.
pub const GRADED: [Rung; 10] = [
    last_empty_cell,
    hidden_single,
    |notes| by_rule(notes, |technique| matches!(technique, Technique::PlainRule(_))),
    naked_single,
    |notes| by_rule(notes, |technique| matches!(technique, Technique::HouseRemainder | Technique::CombinedRule(_))),
    locked_candidates,
    |notes| (2..=4).find_map(|size| naked_subset(notes, size).or_else(|| hidden_subset(notes, size))),
    |notes| by_rule(notes, |technique| technique == Technique::HouseSum),
    |notes| (2..=4).find_map(|size| fish(notes, size, false)),
    |notes| wing(notes, 2),
];

/// Only hints look for these, and after them for forcing chains.
pub const BEYOND: [Rung; 7] = [
    |notes| alternating_chain(notes, 2),
    |notes| fish(notes, 2, true),
    |notes| wing(notes, 3),
    unique_rectangle,
    |notes| alternating_chain(notes, 3),
    |notes| (3..=4).find_map(|size| fish(notes, size, true)),
    |notes| alternating_chain(notes, usize::MAX),
];

impl Tutor<'_> {
    /// By the hardest rung that is needed.
    pub fn grade(&self, givens: &Givens) -> Difficulty {
        let (mut notes, mut hardest) = (Notes::new(self, &givens.0), Difficulty::Easy);
        while notes.filled.contains(&0) {
            let Some(found) = GRADED.iter().find_map(|rung| rung(&notes)) else { return Difficulty::Extreme };
            hardest = hardest.max(found.technique.difficulty());
            match found.places {
                Some(placed) => notes.place(placed),
                None => notes.remove(&found.removes),
            }
        }
        hardest
    }
}
