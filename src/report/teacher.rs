//! Asks the tutor about a verdict, and reports what it says in words.

use super::explain::Explainer;
use super::hint::{Hint, MistakeReason, Nudge};
use super::names::{Names, Viewpoint};
use crate::options::Language;
use crate::read::{Status, Verdict};
use crate::tutor::{Difficulty, Fault, Placement, Tutor, certain_values};
use std::cell::OnceCell;

pub struct Teacher<'a> {
    verdict: &'a Verdict,
    names: Names<'a>,
    /// Made when first needed, since a long list of puzzles may never need it.
    tutor: OnceCell<Tutor<'a>>,
}

impl<'a> Teacher<'a> {
    pub fn new(verdict: &'a Verdict, viewpoint: Viewpoint, language: Language) -> Self {
        let names = Names { board: verdict.board(), symbols: &verdict.alphabet, language, viewpoint };
        Self { verdict, names, tutor: OnceCell::new() }
    }

    fn tutor(&self) -> &Tutor<'a> {
        self.tutor.get_or_init(|| Tutor::new(&self.verdict.ruleset, self.verdict.status == Status::Solved))
    }

    fn explainer(&self) -> Explainer<'_> {
        Explainer { names: self.names, tutor: self.tutor() }
    }

    /// Of the whole board.
    pub fn grade(&self) -> Option<Difficulty> {
        (self.verdict.status == Status::Solved).then(|| self.tutor().grade(&self.verdict.givens))
    }

    /// From the givens and those written answers that every solution has.
    fn placements(&self) -> impl Iterator<Item = Placement> {
        let Verdict { ruleset, givens, written, solution, status, .. } = self.verdict;
        solution.iter().flat_map(move |solution| {
            let certain =
                if *status == Status::Solved { solution.clone() } else { certain_values(ruleset, givens, solution) };
            let known = |cell: usize| if written.0[cell] == certain[cell] { certain[cell] } else { givens.0[cell] };
            self.tutor().placements(&(0..certain.len()).map(known).collect::<Vec<_>>(), certain)
        })
    }

    /// Those of the board's next placements that lie in this grid.
    pub fn hints(&self, count: usize) -> Vec<Hint> {
        self.placements().take(count).zip(1..).filter_map(|(placement, number)| self.hint(&placement, number)).collect()
    }

    fn hint(&self, placement: &Placement, number: usize) -> Option<Hint> {
        let names = &self.names;
        let (cell, steps) = (names.local(placement.placed.cell)?, self.explainer().steps(placement));
        let houses = placement.deductions().flat_map(|deduction| &deduction.houses);
        let pencilled = placement.eliminations.iter().flat_map(|deduction| {
            deduction.cells.iter().copied().chain(deduction.removes.iter().map(|removal| removal.0))
        });
        let with_candidates =
            |cell: usize| Some((names.local(cell)?, placement.candidates[cell])).filter(|cell| cell.1 != 0);
        Some(Hint {
            number,
            cell,
            value: placement.placed.value(),
            technique: placement.technique().name().to_owned(),
            text: names.language.sentences(steps.iter().map(|step| step.text.clone())),
            house: names.locals(houses.flat_map(|&house| names.board.houses[house].cells.iter().copied())),
            reasons: names.locals(placement.witnesses()),
            steps,
            candidates: pencilled.filter_map(with_candidates).collect(),
        })
    }

    /// Toward the first step of the next hint.
    pub fn nudge(&self) -> Option<Nudge> {
        let placement =
            self.placements().next().filter(|placement| self.names.local(placement.placed.cell).is_some())?;
        Some(self.explainer().nudge(&placement))
    }

    /// `mistakes` are cells of the board.
    pub fn reasons(&self, mistakes: &[usize]) -> Vec<MistakeReason> {
        let reason = |&cell: &usize| {
            let (givens, written) = (&self.verdict.givens.0, self.verdict.markable().0);
            let all: Vec<u8> = givens.iter().zip(&written).map(|(&given, &written)| given.max(written)).collect();
            let right: Vec<u8> = (0..all.len()).map(|at| if mistakes.contains(&at) { 0 } else { all[at] }).collect();
            let fault = self.tutor().fault(cell, written[cell], &[givens, &right, &all])?;
            let others = match fault {
                Fault::Repeats(other) => vec![other],
                Fault::Breaks(constraint) => self.tutor().constraints[constraint].cells.clone(),
            };
            Some(MistakeReason {
                cell: self.names.local(cell)?,
                text: self.explainer().fault(cell, written[cell], fault),
                cells: self.names.locals(others.into_iter().filter(|&other| other != cell)),
            })
        };
        mistakes.iter().filter_map(reason).collect()
    }
}
