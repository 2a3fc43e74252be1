//! Compares written answers with the solution, which had no part in reading them.

use crate::puzzle::{Givens, Ruleset, Written};
use crate::solver::{Budget, Outcome, solve};

/// Each further try starts from an answer that the best so far leaves out.
const MOST_TRIES: usize = 6;

pub struct Marking {
    pub mistakes: Vec<usize>,
    /// Where there are several, the one that keeps most of the answers.
    pub solution: Vec<u8>,
}

/// Where there are several solutions, the answers must fit one of them together.
pub fn mark(ruleset: &Ruleset, givens: &Givens, written: &Written, solution: Vec<u8>, unique: bool) -> Marking {
    let answered: Vec<usize> = (0..solution.len()).filter(|&cell| written.0[cell] != 0).collect();
    let against = |solution: Vec<u8>| Marking {
        mistakes: answered.iter().copied().filter(|&cell| written.0[cell] != solution[cell]).collect(),
        solution,
    };
    let mut best = against(solution);
    if unique {
        return best;
    }
    let budget = &mut Budget::standard(&ruleset.board);
    // Keeps each answer that fits those kept so far. One wrong answer that comes early can shut out many right ones.
    let mut keeping = |first: Option<usize>, mut solution: Vec<u8>| {
        let mut kept = givens.clone();
        for cell in first.into_iter().chain(answered.iter().copied()) {
            kept.0[cell] = written.0[cell];
            if solution[cell] != written.0[cell] {
                match solve(ruleset, &kept, budget) {
                    Outcome::One(found) | Outcome::Many(found) => solution = found,
                    Outcome::None | Outcome::GaveUp => kept.0[cell] = 0,
                }
            }
        }
        against(solution)
    };
    best = keeping(None, best.solution);
    for first in best.mistakes.clone().into_iter().take(MOST_TRIES) {
        let other = keeping(Some(first), best.solution.clone());
        best = std::cmp::min_by_key(best, other, |marking| marking.mistakes.len());
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Board;

    /// On a 4x4 whose only given is a 1 in its first cell.
    fn marked(answers: &[(usize, u8)]) -> Marking {
        let (mut givens, mut written) = (vec![0; 16], vec![0; 16]);
        givens[0] = 1;
        answers.iter().for_each(|&(cell, value)| written[cell] = value);
        let first_found = vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
        mark(&Ruleset::plain(Board::boxed((2, 2), false)), &Givens(givens), &Written(written), first_found, false)
    }

    #[test]
    fn an_answer_that_fits_some_solution_is_right() {
        let marking = marked(&[(1, 4), (2, 1)]);
        assert_eq!(marking.mistakes, [2]);
        assert_eq!(marking.solution[..2], [1, 4]);
    }

    #[test]
    fn answers_must_fit_one_solution_together_and_the_fewest_are_blamed() {
        assert_eq!(marked(&[(1, 4), (2, 4), (4, 4), (13, 4)]).mistakes, [1]);
    }
}
