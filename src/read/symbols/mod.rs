//! The verdict on a grid of pictures, colours or letters. Which symbol a mark is becomes a choice, as a digit does.

mod groups;
mod labels;

pub use groups::Groups;

use super::answers::with_handwriting;
use super::beliefs::{Belief, Outputs, as_choices};
use super::choices::Premise;
use super::corrections::{corrected_rules, resolve};
use super::diagnosis::diagnose;
use super::{Cause, Status, Verdict, doubt, layout};
use crate::error::Error;
use crate::measure::{Evidence, Likeness, Peephole};
use crate::model::symbol_index;
use crate::options::Options;
use crate::puzzle::{Alphabet, Notation, RuleList};
use crate::statistics::largest;
use labels::Labels;
use std::collections::BTreeSet;

struct SymbolRules {
    /// Noughts and crosses would pass for a 3x3, and larger grids than this come in digits and letters.
    sizes: std::ops::RangeInclusive<usize>,
    /// A grid in which this share of the marks read as digits, and of its digits appear, is a puzzle of digits, however badly it reads...
    digit_share: f32,
    /// ...where a mark is a digit with this probability...
    plain_digit: f32,
    /// ...and one digit in particular with this. An outlined shape is a little like them all.
    one_digit: f32,
    /// The probability that a mark which is like no other is a damaged given. It keeps a puzzle from being called broken.
    stray_given: f32,
    /// A puzzle that does not solve has at most one clash in this many givens. Chessmen and tiled floors have more.
    givens_per_clash: usize,
}

const RULES: SymbolRules = SymbolRules {
    sizes: 4..=9,
    digit_share: 0.55,
    plain_digit: 0.6,
    one_digit: 0.4,
    stray_given: 0.12,
    givens_per_clash: 4,
};

/// What a grid's cells hold, in symbols of the page's own.
pub struct Symbols {
    alphabet: Alphabet,
    beliefs: Vec<Belief>,
    pub are_letters: bool,
    /// They fill their cells with colour.
    pub are_fills: bool,
    pub peephole: Peephole,
}

impl Symbols {
    pub fn come_in(size: usize) -> bool {
        RULES.sizes.contains(&size)
    }

    pub fn are_digits(evidence: &Evidence) -> bool {
        let outputs = Outputs::of(&Notation::Numbers.alphabet(evidence.size));
        let marks = || {
            evidence.cells.iter().map(|cell| &cell.prediction).filter(|cell| cell.kinds.blank + cell.kinds.notes < 0.5)
        };
        let digits = marks().filter(|mark| mark.kinds.has_glyph() && outputs.known(mark) > RULES.plain_digit);
        let digits = digits.map(|mark| largest(&mark.symbols)).filter(|digit| digit.1 > RULES.one_digit);
        let digits: Vec<usize> = digits.map(|digit| digit.0).collect();
        // Any number of shapes may pass for the same digit.
        let kinds = digits.iter().collect::<BTreeSet<_>>().len();
        digits.len() as f32 > RULES.digit_share * marks().count() as f32
            && kinds as f32 > RULES.digit_share * evidence.size as f32
    }

    pub fn of(groups: &Groups, likeness: &Likeness, evidence: &Evidence) -> Self {
        let Labels { alphabet, values, are_letters } = Labels::of(groups, likeness, evidence);
        let believe = |cell: usize| {
            let (marked, is_stray) = (groups::is_marked(likeness, cell), groups.strays.contains(&cell));
            let given = if is_stray { RULES.stray_given } else { marked };
            let mut belief = Belief { given: vec![0.0; evidence.size + 1], ..Belief::default() };
            belief.given[0] = 1.0 - given;
            values
                .iter()
                .zip(groups.memberships(likeness, cell))
                .for_each(|(value, share)| belief.given[value + 1] = given * share);
            // Only a letter can be read from a child's hand. Anything else that was drawn is doubtful.
            let seen = &evidence.cells[cell];
            let as_written =
                |label: &String| if are_letters { seen.prediction.symbols[symbol_index(label)] } else { 0.0 };
            belief.values = alphabet.iter().map(as_written).collect();
            belief.handwritten = marked;
            (belief.hidden, belief.lost) = (!seen.in_frame, !seen.in_frame);
            belief
        };
        let beliefs = (0..evidence.cells.len()).map(believe).collect();
        Self { alphabet, beliefs, are_letters, are_fills: likeness.is_of_fills, peephole: likeness.peephole }
    }

    pub fn judge(&self, evidence: &Evidence, options: &Options) -> Result<Verdict, Error> {
        let mut beliefs = self.beliefs.clone();
        resolve(&options.corrections, &self.alphabet)?.iter().for_each(|fix| beliefs[fix.cell].correct(fix));
        let rules = corrected_rules(&RuleList::default(), options, evidence.size)?;
        let premise = |board| Premise {
            cost: 0.0,
            board,
            alphabet: self.alphabet.clone(),
            rules: rules.clone(),
            choices: as_choices(&beliefs),
        };
        let boards = layout::boards(evidence, &layout::regions(evidence), &rules, options);
        let verdict = doubt::decide(&boards.into_iter().map(premise).collect::<Vec<_>>(), &beliefs);
        // With a symbol to spare, clashes more likely mean that two were taken for one.
        let may_be_merged = verdict.status == Status::NoSolution
            && (1..=evidence.size as u8).any(|value| !verdict.givens.0.contains(&value));
        let clashes = verdict.conflicts();
        let verdict = with_handwriting(if may_be_merged { verdict.doubting(clashes) } else { verdict }, &beliefs);
        Ok(if verdict.cause == Some(Cause::Unclear) && beliefs.iter().any(|belief| belief.lost) {
            let cause = diagnose(evidence, &verdict.doubtful);
            verdict.refused(Status::Unreadable, cause)
        } else {
            verdict
        })
    }

    /// A table of pictures is a puzzle if it solves or has boxes. A few that all differ may solve by luck.
    pub fn make_a_puzzle(evidence: &Evidence, verdict: &Verdict) -> bool {
        let (givens, has_regions) = (&verdict.givens, layout::has_regions(evidence));
        let repeats = (1..givens.0.len()).any(|cell| givens.0[cell] != 0 && givens.0[..cell].contains(&givens.0[cell]));
        match verdict.status {
            Status::Solved | Status::AnswerKey => has_regions || repeats,
            _ => {
                has_regions
                    && repeats
                    && givens.conflicts(verdict.board()).len() * RULES.givens_per_clash <= givens.count()
            }
        }
    }
}
