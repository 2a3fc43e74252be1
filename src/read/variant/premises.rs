//! From accounts of the clues to premises, assuming no more than the puzzle needs.

use super::clue::Account;
use super::survey::Survey;
use crate::options::Options;
use crate::puzzle::{Alphabet, Board, Cell, RuleList};
use crate::read::beliefs::{self, Belief};
use crate::read::choices::{Choice, Premise, Subject};
use crate::solver::{Budget, Outcome, solve};
use std::sync::Arc;

/// What stays the same while the accounts and the beliefs vary.
pub struct Question<'a> {
    pub survey: &'a Survey,
    pub alphabet: Alphabet,
    /// The user's own.
    pub rules: RuleList,
    pub options: &'a Options,
}

fn first_outcome(premise: &Premise) -> Outcome {
    let first = premise.options(&[]);
    solve(&premise.ruleset(&first), &premise.givens(&first), &mut Budget::standard(&premise.board))
}

impl Question<'_> {
    /// Boxes that are not drawn, and the rule that all relations are marked, only narrow a puzzle down. So each is
    /// assumed only where the puzzle has no single solution without it.
    pub fn premises(&self, accounts: &[Account], beliefs: &[Belief]) -> Vec<Premise> {
        let under = |boards: &[Arc<Board>], all_marked: bool| -> Vec<Premise> {
            let premise = |(account, board): (&Account, &Arc<Board>)| Premise {
                cost: account.cost,
                board: board.clone(),
                alphabet: self.alphabet.clone(),
                rules: RuleList { all_marked: all_marked || self.rules.all_marked, ..self.rules.clone() },
                choices: beliefs::as_choices(beliefs).into_iter().chain(self.corrected(&account.choices)).collect(),
            };
            accounts.iter().flat_map(|account| boards.iter().map(move |board| (account, board))).map(premise).collect()
        };
        let (drawn, undrawn) = self.survey.boards.split_at(1);
        if self.rules.no_boxes {
            return under(&[Board::latin(drawn[0].size, drawn[0].diagonal)], false);
        }
        let mut premises = under(drawn, false);
        let could_assume = !undrawn.is_empty() || (self.survey.may_all_be_marked && !self.rules.all_marked);
        if could_assume && !matches!(first_outcome(&premises[0]), Outcome::One(_)) {
            premises.extend(under(undrawn, false));
            if self.survey.may_all_be_marked && !self.rules.all_marked {
                premises.extend(under(&self.survey.boards, true));
            }
        }
        premises
    }

    /// Without the rules that the user's lines replace.
    fn corrected<'c>(&'c self, choices: &'c [Choice]) -> impl Iterator<Item = Choice> + 'c {
        choices.iter().cloned().map(|mut choice| {
            if let Subject::Clue(options) = &mut choice.subject {
                for rules in options.iter_mut() {
                    let left = |rule| self.options.rules.iter().try_fold(rule, |rule, line| line.leaves(&rule));
                    *rules = std::mem::take(rules).into_iter().filter_map(left).collect();
                }
            }
            choice
        })
    }

    /// The clues that cannot be read, and that the user has not spoken of.
    pub fn illegible(&self, account: &Account) -> Vec<Vec<usize>> {
        let size = self.survey.boards[0].size;
        let is_told =
            |cell: &usize| self.options.rules.iter().any(|line| line.cells().contains(&Cell::at(*cell, size)));
        account.illegible.iter().filter(|cells| !cells.iter().any(is_told)).cloned().collect()
    }
}
