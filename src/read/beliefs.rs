//! What each cell may hold, in the values of the page's notation.

use super::choices::{Choice, Subject};
use super::corrections::Fixed;
use super::print_style::PrintStyle;
use super::specimens::{ValueOdds, compared};
use crate::measure::Evidence;
use crate::model::{Prediction, Roles, symbol_index};
use crate::puzzle::Notation;
use crate::statistics::{largest, sort_falling};

/// A cell is hidden if it is covered with this probability...
const COVERED: f32 = 0.5;
/// ...and with this one, the puzzle is not called broken.
const SMUDGED: f32 = 0.04;
/// A given that is a symbol of the notation with less probability than this is something else.
const ALIEN: f32 = 0.01;
/// A written digit is back to front if its mirror image is upright by these log odds, and by these more than itself.
const MIRRORED: (f32, f32) = (1.5, 3.0);
/// Type that is lower than this share of its cell, and than this share of the givens, may be an app's single note...
const SMALL_TYPE: (f32, f32) = (0.3, 0.9);
/// ...so it is an answer with at most this probability, which makes it doubtful.
const MAYBE_A_NOTE: f32 = 0.4;
/// Spread over all values, so that a glyph from outside the notation cannot pass for one inside it.
const STRAY: f32 = 2e-3;

#[derive(Clone, Debug, Default)]
pub struct Belief {
    /// The probability of each given; index 0 is for none.
    pub given: Vec<f32>,
    /// The probability of each value, supposing that the cell holds one.
    pub values: Vec<f32>,
    /// The probability of an answer, supposing that the cell holds no given.
    pub handwritten: f32,
    /// Covered, outside the picture, or holding something that no sudoku does.
    pub hidden: bool,
    /// Perhaps so.
    pub smudged: bool,
    /// Hidden in a way that casts doubt on the whole grid: outside the picture, or no symbol of the notation.
    pub lost: bool,
    /// The probability that it is covered.
    pub covered: f32,
    /// Its glyph looks back to front.
    pub mirrored: bool,
}

impl Belief {
    /// The likeliest given, or 0, and its probability.
    pub fn likeliest(&self) -> (u8, f32) {
        let (value, probability) = largest(&self.given);
        (value as u8, probability)
    }

    /// The same reading, far less sure: what is left of a glyph can look just like another.
    pub fn distrust(&mut self, print: f32) {
        let print = if self.likeliest().0 == 0 { print.min(0.5) } else { 1.0 - self.given[0] };
        let weights: Vec<f32> = self.values.iter().map(|p| p.powf(0.4)).collect();
        let total: f32 = weights.iter().sum();
        self.given = std::iter::once(1.0 - print).chain(weights.iter().map(|weight| print * weight / total)).collect();
    }

    pub fn correct(&mut self, fix: &Fixed) {
        if let Some(given) = fix.given {
            self.given.iter_mut().enumerate().for_each(|(value, p)| *p = f32::from(value == given as usize));
            (self.hidden, self.smudged, self.lost, self.covered) = (false, false, false, 0.0);
        }
        if let Some(written) = fix.written {
            (self.handwritten, self.mirrored) = (f32::from(written != 0), false);
            self.values.iter_mut().enumerate().for_each(|(index, p)| *p = f32::from(index + 1 == written as usize));
        }
    }
}

/// Which given, if any, each cell holds.
pub fn as_choices(beliefs: &[Belief]) -> Vec<Choice> {
    let choice =
        |(cell, belief): (usize, &Belief)| Choice { subject: Subject::Cell(cell), probabilities: belief.given.clone() };
    beliefs.iter().enumerate().map(choice).collect()
}

/// Glyphs that differ in little but size, or not at all in some faces.
const LOOKALIKES: [&[&str]; 8] =
    [&["0", "O", "o"], &["1", "I", "l"], &["9", "g"], &["C", "c"], &["J", "j"], &["K", "k"], &["M", "m"], &["P", "p"]];

/// For each symbol of a notation, the model's outputs that count as it: its own, and lookalikes that the notation lacks.
pub struct Outputs(Vec<Vec<usize>>);

impl Outputs {
    pub fn of(symbols: &[String]) -> Self {
        let outputs = |symbol: &String| {
            let group =
                LOOKALIKES.iter().filter(|group| group.contains(&symbol.as_str())).flat_map(|group| group.iter());
            let spare = group.filter(|&other| !symbols.iter().any(|known| known == other));
            spare.copied().chain([symbol.as_str()]).map(symbol_index).collect()
        };
        Self(symbols.iter().map(outputs).collect())
    }

    fn probabilities(&self, prediction: &Prediction) -> impl Iterator<Item = f32> {
        self.0.iter().map(|outputs| outputs.iter().map(|&output| prediction.symbols[output]).sum())
    }

    /// The probability of each value, supposing that the glyph is one.
    fn values(&self, prediction: &Prediction) -> Vec<f32> {
        let known = self.known(prediction);
        let stray = STRAY * (1.0 - known).max(1e-4);
        self.probabilities(prediction).map(|p| (p + stray) / (known + stray * self.0.len() as f32)).collect()
    }

    /// The probability that the glyph is any symbol of the notation.
    pub fn known(&self, prediction: &Prediction) -> f32 {
        self.probabilities(prediction).sum()
    }
}

/// The notations of the grid's size, from the one that accounts best for all its glyphs.
pub fn notations(evidence: &Evidence) -> Vec<Notation> {
    let fit = |notation: &Notation| -> f32 {
        let outputs = Outputs::of(&notation.alphabet(evidence.size));
        let cells = evidence.cells.iter().map(|cell| &cell.prediction);
        cells.map(|cell| (cell.kinds.print + 0.3 * cell.kinds.hand) * (outputs.known(cell) + 1e-3).ln()).sum()
    };
    let known = if evidence.size <= 9 { &Notation::ALL[..1] } else { &Notation::ALL[..] };
    // A tie, as when neither 0 nor G is printed, goes to the earlier one.
    let mut ranked: Vec<_> =
        known.iter().enumerate().map(|(rank, &notation)| (fit(&notation) - 0.3 * rank as f32, notation)).collect();
    sort_falling(&mut ranked, |entry| entry.0);
    ranked.into_iter().map(|entry| entry.1).collect()
}

/// What the glyphs say in one notation, whichever of them turn out to be givens.
pub struct GlyphValues<'a> {
    evidence: &'a Evidence,
    outputs: Outputs,
    values: ValueOdds,
}

impl<'a> GlyphValues<'a> {
    pub fn read(evidence: &'a Evidence, style: Option<&PrintStyle>, symbols: &[String]) -> Self {
        let outputs = Outputs::of(symbols);
        let classified = evidence.cells.iter().map(|cell| outputs.values(&cell.prediction)).collect();
        Self { evidence, values: compared(&evidence.cells, style, classified), outputs }
    }

    pub fn beliefs(&self, roles: &[Roles]) -> Vec<Belief> {
        let givens = self.evidence.cells.iter().zip(roles).filter(|(_, roles)| roles.given > 0.5);
        let heights: Vec<f32> = givens.map(|(cell, _)| cell.appearance.height).collect();
        let small = SMALL_TYPE.0.min(SMALL_TYPE.1 * heights.iter().sum::<f32>() / heights.len().max(1) as f32);
        let beliefs = self.evidence.cells.iter().zip(roles).zip(&self.values).map(|((cell, roles), values)| {
            let is_alien = roles.given > 0.5 && self.outputs.known(&cell.prediction) < ALIEN;
            let not_given = (roles.empty + roles.note + roles.answer + roles.hidden).max(1e-12);
            let is_small = cell.appearance.height < small && cell.appearance.extent[3] < 2.0 * small;
            let may_be_note = is_small && cell.prediction.kinds.hand < 0.5;
            Belief {
                given: std::iter::once(not_given).chain(values.iter().map(|p| p * roles.given)).collect(),
                values: values.clone(),
                handwritten: (roles.answer / not_given).min(if may_be_note { MAYBE_A_NOTE } else { 1.0 }),
                hidden: !cell.in_frame || is_alien || roles.hidden > COVERED,
                smudged: roles.hidden > SMUDGED,
                lost: !cell.in_frame || is_alien,
                covered: roles.hidden,
                mirrored: cell.in_mirror.as_ref().is_some_and(|image| {
                    image.upright > MIRRORED.0.max(cell.prediction.upright + MIRRORED.1)
                        && largest(&image.symbols).0 == largest(&cell.prediction.symbols).0
                }),
            }
        });
        beliefs.collect()
    }
}
