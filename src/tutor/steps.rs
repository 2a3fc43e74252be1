//! Chains deductions into placements.

use super::deduce::{Deduction, elimination, single};
use super::notes::Notes;
use super::technique::{Difficulty, Technique};
use crate::puzzle::{Board, Givens, ones};

/// One placement, with just the eliminations that lead to it.
#[derive(Clone, Debug)]
pub struct Step {
    pub cell: usize,
    pub value: u8,
    pub eliminations: Vec<Deduction>,
    pub placement: Deduction,
    /// The cells that give the reason.
    pub witnesses: Vec<usize>,
}

impl Step {
    /// The hardest technique that it uses.
    pub fn technique(&self) -> Technique {
        self.eliminations.iter().map(|deduction| deduction.technique).fold(self.placement.technique, Technique::max)
    }
}

/// The placements that finish the board from `known`, easiest first.
pub fn steps<'a>(board: &'a Board, known: &[u8], solution: &'a [u8]) -> impl Iterator<Item = Step> + use<'a> {
    let mut notes = Notes::new(board, known);
    std::iter::from_fn(move || {
        let step = next_step(&notes, solution)?;
        notes.place(step.cell, step.value);
        Some(step)
    })
}

pub fn grade(board: &Board, givens: &Givens, solution: &[u8]) -> Difficulty {
    let mut hardest = Difficulty::Easy;
    for step in steps(board, &givens.0, solution) {
        hardest = hardest.max(step.technique().difficulty());
        if hardest == Difficulty::Extreme {
            break;
        }
    }
    hardest
}

/// Each step starts from the filled cells alone, so that its explanation stands by itself.
fn next_step(start: &Notes, solution: &[u8]) -> Option<Step> {
    let tightest = (0..solution.len())
        .filter(|&cell| start.filled[cell] == 0)
        .min_by_key(|&cell| start.candidates[cell].count_ones())?;
    let (mut notes, mut tried) = (start.clone(), Vec::new());
    let placement = loop {
        if let Some(placement) = single(&notes) {
            break placement;
        }
        let Some(found) = elimination(&notes) else { break Deduction::reveal(tightest, solution[tightest]) };
        found.removes.iter().for_each(|&(cell, values)| notes.candidates[cell] &= !values);
        tried.push(found);
    };
    let eliminations = needed(tried, &placement);
    let (cell, value) = (placement.cells[0], placement.values.trailing_zeros() as u8 + 1);
    let mut witnesses: Vec<usize> = eliminations.iter().flat_map(|deduction| deduction.cells.clone()).collect();
    for &(blocked, values) in &placement.relies_on {
        for bit in ones(values) {
            let blockers = start.board.peers(blocked).filter(|&peer| start.filled[peer] as usize == bit + 1);
            let best = blockers.max_by_key(|peer| witnesses.contains(peer));
            witnesses.extend(best);
        }
    }
    witnesses.sort_unstable();
    witnesses.dedup();
    witnesses.retain(|&witness| witness != cell);
    Some(Step { cell, value, eliminations, placement, witnesses })
}

/// The eliminations that the placement rests on, directly or through one another.
fn needed(tried: Vec<Deduction>, placement: &Deduction) -> Vec<Deduction> {
    let mut wanted = placement.relies_on.clone();
    let mut kept = Vec::new();
    for mut deduction in tried.into_iter().rev() {
        deduction.removes.retain(|&(cell, values)| wanted.iter().any(|want| want.0 == cell && want.1 & values != 0));
        if !deduction.removes.is_empty() {
            wanted.extend(&deduction.relies_on);
            kept.push(deduction);
        }
    }
    kept.reverse();
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hidden_single_names_the_digits_that_block_the_other_cells() {
        let known = [0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0];
        let board = Board::boxed((2, 2), false);
        let step = steps(&board, &known, &[1; 16]).next().unwrap();
        assert_eq!((step.cell, step.value, step.technique()), (0, 1, Technique::HiddenSingleInBox));
        assert_eq!(step.witnesses, [6, 9]);
    }

    #[test]
    fn with_no_reason_to_give_a_cell_is_revealed() {
        let (board, solution) = (Board::boxed((2, 2), false), [2, 1, 4, 3, 3, 4, 2, 1, 4, 3, 1, 2, 1, 2, 3, 4]);
        let step = steps(&board, &[0; 16], &solution).next().unwrap();
        assert_eq!((step.value, step.technique()), (solution[step.cell], Technique::Reveal));
        assert!(step.eliminations.is_empty());
    }
}
