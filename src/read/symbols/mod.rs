//! The hypothesis that a grid holds pictures, colours or letters. Which symbol a mark is becomes a choice, as a digit does.

mod groups;
mod labels;

use super::beliefs::Belief;
use super::choices::Hypothesis;
use super::corrections::{corrected_rules, resolve};
use super::diagnosis::LEAST_PITCH;
use super::{facts, layout};
use crate::detect::Basis;
use crate::error::Error;
use crate::measure::{CellWindow, Evidence, Likeness, Measured, Observation, Orientation};
use crate::model::{Facts, symbol_index};
use crate::options::Options;
use crate::puzzle::{Alphabet, RuleList};
use crate::statistics::median_of;
use groups::Groups;
use labels::Labels;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// Larger grids than this come in digits and letters.
const SIZES: RangeInclusive<usize> = 3..=9;
/// The probability that a mark which is like no other is a damaged given.
const STRAY_GIVEN: f32 = 0.12;

/// Each way in which the marks fall into symbols, with the cells that it speaks of.
pub fn propose(observation: &Observation) -> Result<Vec<(Measured, Symbols)>, Error> {
    let (size, up) = (observation.candidate().lattice.size, observation.orientation()?);
    // In tiny cells, different symbols look alike and equal ones differ.
    if !SIZES.contains(&size) || observation.candidate().basis == Basis::Glyphs || observation.pitch() < LEAST_PITCH {
        return Ok(Vec::new());
    }
    let turned = |turns: u8| -> Result<Vec<(Measured, Symbols)>, Error> {
        let mut found = Vec::new();
        for likeness in observation.likenesses(turns) {
            // Two kinds of mark are noughts and crosses.
            let Some(groups) = Groups::of(&likeness, size).filter(|groups| groups.symbols.len() > 2) else { continue };
            let cells = observation.cells(&Orientation { turns, ..up })?;
            let mut symbols = Symbols::of(&groups, &likeness, &cells.evidence);
            // Digits are digits whichever way the photo was held.
            symbols.facts.extend(facts::of_digits(&observation.cells(&up)?.evidence));
            found.push((cells, symbols));
        }
        Ok(found)
    };
    // Pictures do not show which way is up, so the photo is taken as it comes, unless they are letters.
    let mut found = turned(observation.turns_as_held())?;
    if !found.is_empty() && up.turns != observation.turns_as_held() && observation.may_hold_glyphs(&up) {
        let mut letters = turned(up.turns)?;
        letters.retain(|found| found.1.are_letters);
        found = if letters.is_empty() { found } else { letters };
    }
    Ok(found)
}

/// How far the symbols differ in colour, as a page's digits seldom do.
fn spread_of_hues(groups: &Groups, evidence: &Evidence) -> f32 {
    let tints = Vec::from_iter(groups.symbols.iter().map(|cells| evidence.cells[cells[0]].appearance.tint()));
    median_of(tints.iter().flat_map(|a| tints.iter().map(move |b| (a[0] - b[0]).hypot(a[1] - b[1]))))
}

/// What a grid's cells hold, in symbols of the page's own.
pub struct Symbols {
    alphabet: Alphabet,
    beliefs: Vec<Belief>,
    pub are_letters: bool,
    /// They fill their cells with colour.
    pub are_fills: bool,
    pub window: CellWindow,
    pub(super) facts: Facts,
}

impl Symbols {
    fn of(groups: &Groups, likeness: &Likeness, evidence: &Evidence) -> Self {
        let Labels { alphabet, values, are_letters } = Labels::of(groups, likeness, evidence);
        let covered = |cell: usize| groups.symbols.contains(&vec![cell]) && layout::hides_a_line(evidence, cell);
        let believe = |cell: usize| {
            let (marked, is_stray) = (groups::is_marked(likeness, cell), groups.strays.contains(&cell));
            let given = if is_stray { STRAY_GIVEN } else { marked };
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
            // A finger is like no other mark, and so would pass for the symbol that it covers or that is given nowhere.
            let is_lost = !seen.in_frame || covered(cell);
            (belief.hidden, belief.lost, belief.may_hide_a_given) = (is_lost, is_lost, is_stray);
            belief.look.glyph = marked;
            belief
        };
        let beliefs = (0..evidence.cells.len()).map(believe).collect();
        let facts = vec![
            ("of_symbols", 1.0),
            ("letters", are_letters.into()),
            ("symbol_gap", groups.gap.ln()),
            ("hues", spread_of_hues(groups, evidence)),
            ("strays", groups.strays.len() as f32),
            ("lone_symbols", groups.symbols.iter().filter(|cells| cells.len() == 1).count() as f32),
        ];
        Self { alphabet, beliefs, are_letters, are_fills: likeness.is_of_fills, window: likeness.window, facts }
    }

    pub(super) fn hypothesis(&self, evidence: &Evidence, options: &Options) -> Result<Hypothesis, Error> {
        let mut beliefs = self.beliefs.clone();
        resolve(&options.corrections, &self.alphabet)?.iter().for_each(|fix| beliefs[fix.cell].correct(fix));
        let (beliefs, rules): (Arc<[Belief]>, _) =
            (beliefs.into(), corrected_rules(&RuleList::default(), options, evidence.size)?);
        let boards = layout::boards(evidence, &rules, options);
        Ok(Vec::from_iter(boards.iter().map(|board| board.premise(0.0, &self.alphabet, &rules, &beliefs))).into())
    }
}
