//! What all the solutions of a puzzle have in common.

use crate::puzzle::{Givens, Ruleset};
use crate::solver::{Budget, Outcome, solve};

/// The values of `solution` that no other solution changes, and 0 elsewhere or where the budget runs out.
pub fn certain_values(ruleset: &Ruleset, givens: &Givens, solution: &[u8]) -> Vec<u8> {
    let (mut certain, mut proved) = (solution.to_vec(), givens.clone());
    let budget = &mut Budget::standard(&ruleset.board);
    for cell in (0..solution.len()).filter(|&cell| givens.0[cell] == 0) {
        for value in (1..=ruleset.board.size as u8).filter(|&value| value != solution[cell]) {
            proved.0[cell] = value;
            if certain[cell] == 0 || proved.clashes(cell, &ruleset.board) {
                continue;
            }
            match solve(ruleset, &proved, budget) {
                Outcome::One(other) | Outcome::Many(other) => {
                    certain.iter_mut().zip(other).for_each(|(certain, other)| *certain *= u8::from(*certain == other));
                }
                Outcome::GaveUp => certain[cell] = 0,
                Outcome::None => {}
            }
        }
        proved.0[cell] = certain[cell];
    }
    certain
}
