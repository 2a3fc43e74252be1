//! Reads a grid's cells: each notation and each split of its marks is a premise of the one search.

use super::answers::with_handwriting;
use super::beliefs::{self, Belief, GlyphValues};
use super::choices::Premise;
use super::corrections::{Fixed, resolve};
use super::print_style::PrintStyle;
use super::splits::{blended, splits};
use super::{Verdict, doubt, keys};
use crate::error::Error;
use crate::measure::Evidence;
use crate::model::Roles;
use crate::options::Correction;
use crate::puzzle::{Alphabet, Board, RuleList, Ruleset};
use std::sync::Arc;

/// One glyph that the classifier mistakes, such as a slashed 0, can hide the notation, so the runner-up is tried too.
/// In nats: cheap enough to be taken if it alone solves, and too dear to be a rival where both do.
const OTHER_NOTATION: f32 = 5.0;

/// What the cells hold, under one notation and one split.
struct Interpretation {
    cost: f32,
    alphabet: Alphabet,
    roles: Vec<Roles>,
    beliefs: Vec<Belief>,
}

/// What is settled about a grid before its cells are read.
pub struct Setting<'a> {
    pub evidence: &'a Evidence,
    /// Those that the ruling leaves open, the usual one first.
    pub boards: &'a [Arc<Board>],
    pub rules: &'a RuleList,
}

/// What each cell holds under these roles, with no help from the rules.
pub fn believed(evidence: &Evidence, alphabet: &Alphabet, roles: &[Roles], fixed: &[Fixed]) -> Vec<Belief> {
    let style = PrintStyle::of(&evidence.cells, &blended(evidence));
    let mut beliefs = GlyphValues::read(evidence, style.as_ref(), alphabet).beliefs(roles);
    fixed.iter().for_each(|fix| beliefs[fix.cell].correct(fix));
    beliefs
}

/// What each cell holds where the givens are known already, so that any other glyph is an answer, however neat.
pub fn answers_only(evidence: &Evidence, alphabet: &Alphabet) -> Vec<Belief> {
    believed(evidence, alphabet, &blended(evidence).into_iter().map(Roles::all_answered).collect::<Vec<_>>(), &[])
}

impl Setting<'_> {
    pub fn verdict(&self, corrections: &[Correction]) -> Result<Verdict, Error> {
        let notations = beliefs::notations(self.evidence).into_iter().take(2);
        let mut alphabets: Vec<Alphabet> = notations.map(|notation| notation.alphabet(self.evidence.size)).collect();
        if alphabets.len() > 1 && !corrections.is_empty() {
            // Corrections are in the symbols that the user was shown.
            alphabets = vec![self.verdict_in(&alphabets, &[]).alphabet];
        }
        Ok(self.verdict_in(&alphabets, &resolve(corrections, &alphabets[0])?))
    }

    fn verdict_in(&self, alphabets: &[Alphabet], fixed: &[Fixed]) -> Verdict {
        let (evidence, blend) = (self.evidence, blended(self.evidence));
        let all = self.interpretations(alphabets, fixed);
        let alphabet = &all[0].alphabet;
        if keys::is_key(evidence, &all[0].beliefs, fixed) {
            let roles: Vec<Roles> = blend.into_iter().map(Roles::all_given).collect();
            let ruleset = Ruleset::new(&self.boards[0], self.rules.clone());
            return keys::answer_key(ruleset, alphabet.clone(), &believed(evidence, alphabet, &roles, fixed));
        }
        let premises: Vec<Premise> = all.iter().flat_map(|one| self.premises(one, &one.beliefs)).collect();
        let verdict = doubt::decide(&premises, &believed(evidence, alphabet, &blend, fixed));

        let misfit = |one: &&Interpretation| {
            let givens = one.beliefs.iter().zip(&verdict.givens.0);
            (one.alphabet != verdict.alphabet, givens.filter(|(belief, given)| belief.likeliest().0 != **given).count())
        };
        let taken = all.iter().min_by_key(misfit).unwrap_or(&all[0]);
        let style = PrintStyle::of(&evidence.cells, &taken.roles);
        let mut suspects = style.map_or_else(Vec::new, |style| style.suspects(evidence, &taken.roles));
        suspects.retain(|&(cell, _)| fixed.iter().all(|fix| fix.cell != cell || fix.given.is_none()));
        let premises = |beliefs: &[Belief]| self.premises(taken, beliefs);
        with_handwriting(doubt::recheck_suspects(verdict, &taken.beliefs, &suspects, premises), &taken.beliefs)
    }

    /// The cheapest first, which costs nothing.
    fn interpretations(&self, alphabets: &[Alphabet], fixed: &[Fixed]) -> Vec<Interpretation> {
        let (splits, mut all) = (splits(self.evidence), Vec::new());
        for (rank, alphabet) in alphabets.iter().enumerate() {
            all.extend(splits.iter().map(|split| Interpretation {
                cost: OTHER_NOTATION * rank as f32 + split.cost(),
                beliefs: believed(self.evidence, alphabet, &split.cells, fixed),
                alphabet: alphabet.clone(),
                roles: split.cells.clone(),
            }));
        }
        // A notation that has no place for some given is no candidate, unless none has.
        let losses = |one: &Interpretation| one.beliefs.iter().filter(|belief| belief.lost).count();
        let fewest = all.iter().step_by(splits.len()).map(losses).min().unwrap_or(0);
        let possible: Vec<Alphabet> = all
            .iter()
            .step_by(splits.len())
            .filter(|one| losses(one) == fewest)
            .map(|one| one.alphabet.clone())
            .collect();
        all.retain(|one| possible.contains(&one.alphabet));
        let least = all[0].cost;
        all.iter_mut().for_each(|one| one.cost -= least);
        all
    }

    fn premises(&self, one: &Interpretation, beliefs: &[Belief]) -> Vec<Premise> {
        let premise = |board: &Arc<Board>| Premise {
            cost: one.cost,
            board: board.clone(),
            alphabet: one.alphabet.clone(),
            rules: self.rules.clone(),
            choices: beliefs::as_choices(beliefs),
        };
        self.boards.iter().map(premise).collect()
    }
}
