//! Compares written answers with the solution, which had no part in reading them.

use crate::puzzle::{Givens, Ruleset, Written};
use crate::solver::{Budget, Outcome, solve};

pub struct Marking {
    pub mistakes: Vec<usize>,
    /// Where there are several, the one that keeps most of the answers.
    pub solution: Vec<u8>,
}

pub fn mark(ruleset: &Ruleset, givens: &Givens, written: &Written, mut solution: Vec<u8>, unique: bool) -> Marking {
    let answered = (0..solution.len()).filter(|&cell| written.0[cell] != 0);
    if unique {
        return Marking { mistakes: answered.filter(|&cell| written.0[cell] != solution[cell]).collect(), solution };
    }
    let budget = &mut Budget::standard(&ruleset.board);
    let mut solve_with = |base: &Givens, cell: usize| {
        let mut trial = base.clone();
        trial.0[cell] = written.0[cell];
        solve(ruleset, &trial, budget)
    };
    let (mut kept, mut mistakes) = (givens.clone(), Vec::new());
    for cell in answered {
        match solve_with(&kept, cell) {
            Outcome::One(found) | Outcome::Many(found) => (kept.0[cell], solution) = (written.0[cell], found),
            _ if solve_with(givens, cell) == Outcome::None => mistakes.push(cell),
            _ => {}
        }
    }
    Marking { mistakes, solution }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Board;

    #[test]
    fn an_answer_that_fits_any_solution_is_right() {
        let (mut givens, mut written) = (vec![0; 16], vec![0; 16]);
        givens[0] = 1;
        (written[1], written[2]) = (4, 1);
        let first_found = vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
        let marking =
            mark(&Ruleset::plain(Board::boxed((2, 2), false)), &Givens(givens), &Written(written), first_found, false);
        assert_eq!(marking.mistakes, [2]);
        assert_eq!(marking.solution[..2], [1, 4]);
    }
}
