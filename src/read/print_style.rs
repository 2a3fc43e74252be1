//! What the givens of a page share: a typeface, an ink, a size and a position.

use crate::measure::{Appearance, CellEvidence};
use crate::model::Kinds;
use crate::statistics::{largest, median_of};

/// One way in which a mark can differ from the print.
struct Trait {
    of: fn(&Appearance) -> f32,
    /// The least spread that measuring leaves even in print.
    noise: f32,
    /// How far handwriting commonly lies from the print.
    range: f32,
}

const TRAITS: [Trait; 6] = [
    Trait { of: |appearance| appearance.strength.max(0.01).ln(), noise: 0.09, range: 0.5 },
    Trait { of: |appearance| appearance.tint()[0], noise: 0.04, range: 0.12 },
    Trait { of: |appearance| appearance.tint()[1], noise: 0.06, range: 0.25 },
    Trait { of: |appearance| appearance.height, noise: 0.025, range: 0.12 },
    Trait { of: |appearance| appearance.middle, noise: 0.018, range: 0.09 },
    Trait { of: |appearance| appearance.centre, noise: 0.02, range: 0.09 },
];

/// The scale, in log odds of print, on which the page may overrule the classifier.
const SWAY: f32 = 5.0;
/// Neat handwriting matches the print in most traits, so only log odds above this speak for print.
const LIKENESS: f32 = 3.5;
/// Two glyphs that differ less than this came from one typeface, but for the odd pair of plain strokes.
pub const TYPESET: f32 = 0.06;

fn nearest_twin(cell: &CellEvidence, among: impl Fn(usize) -> bool) -> Option<f32> {
    let symbol = largest(&cell.prediction.symbols).0;
    let twins = || cell.twins.iter().filter(|twin| among(twin.cell));
    // Unlikeness to other symbols says nothing, where this one is printed nowhere else.
    twins().map(|twin| twin.difference).reduce(f32::min).filter(|_| twins().any(|twin| twin.symbol == symbol))
}

fn is_typeset(cell: &CellEvidence) -> bool {
    nearest_twin(cell, |_| true).is_some_and(|difference| difference < TYPESET)
}

fn is_written_on(cells: &[CellEvidence]) -> bool {
    cells.iter().filter(|cell| cell.prediction.kinds.hand > 0.5 && cell.appearance.strength > 0.3).count() >= 3
}

/// Whether all glyphs have one ink, size and place, which a hand does not manage. A small grid may have no twins.
fn is_uniform(cells: &[CellEvidence]) -> bool {
    let appearances = || cells.iter().filter(|cell| cell.prediction.kinds.has_glyph()).map(|cell| &cell.appearance);
    TRAITS.iter().all(|property| {
        let usual = median_of(appearances().map(property.of));
        appearances().all(|appearance| ((property.of)(appearance) - usual).abs() < 2.5 * property.noise)
    })
}

/// An app's candidate in the middle of a cell can be a whole digit, only smaller and paler than the givens.
fn is_note(appearance: &Appearance, usual_height: f32) -> bool {
    // Where the givens are tiny themselves, notes cannot be much smaller.
    let is_small = appearance.height < 0.8 * usual_height || appearance.height < f32::min(0.9 * usual_height, 0.2);
    is_small && appearance.strength < 0.55
}

/// What the givens of a page look like.
pub struct PrintStyle {
    is_reference: Vec<bool>,
    /// It looks like handwriting to the classifier.
    imitates: bool,
    height: f32,
    /// The usual value and the spread of each trait.
    norms: [(f32, f32); TRAITS.len()],
    twin_difference: f32,
    pub is_written_on: bool,
}

impl PrintStyle {
    /// From the marks that are surely print, if there are enough.
    pub fn of(cells: &[CellEvidence]) -> Option<Self> {
        let count = |wanted: &dyn Fn(&CellEvidence) -> bool| cells.iter().filter(|cell| wanted(cell)).count();
        let is_print = |cell: &&CellEvidence| cell.prediction.kinds.print > 0.8;
        let height = median_of(
            cells
                .iter()
                .filter(is_print)
                .filter(|cell| cell.appearance.strength > 0.8)
                .map(|cell| cell.appearance.height),
        );
        let is_sure = |cell: &CellEvidence| is_print(&cell) && !is_note(&cell.appearance, height);
        // A face that imitates handwriting fools the classifier, but gives itself away by its twins.
        let is_uniform = is_uniform(cells);
        let imitates = is_uniform || (count(&is_sure) * 7 < cells.len() && count(&is_typeset) * 7 >= cells.len());
        let is_imitation = |cell: &CellEvidence| is_typeset(cell) || (is_uniform && cell.prediction.kinds.has_glyph());
        let is_reference: Vec<bool> =
            cells.iter().map(|cell| is_sure(cell) || (imitates && is_imitation(cell))).collect();
        let references = || cells.iter().zip(&is_reference).filter(|cell| *cell.1).map(|cell| cell.0);
        if references().count() < 3 || references().count() * 8 < count(&|cell| cell.prediction.kinds.has_glyph()) {
            return None;
        }
        let norms = TRAITS.each_ref().map(|property| {
            let usual = median_of(references().map(|cell| (property.of)(&cell.appearance)));
            (
                usual,
                (1.6 * median_of(references().map(|cell| ((property.of)(&cell.appearance) - usual).abs())))
                    .max(property.noise),
            )
        });
        let twin_difference =
            median_of(references().filter_map(|cell| nearest_twin(cell, |other| is_reference[other])));
        Some(Self {
            is_reference,
            imitates,
            height,
            norms,
            twin_difference: twin_difference.clamp(0.022, 0.05),
            is_written_on: is_written_on(cells),
        })
    }

    fn nearest_reference(&self, cell: &CellEvidence) -> Option<f32> {
        nearest_twin(cell, |other| self.is_reference[other])
    }

    pub fn is_odd(&self, cell: &CellEvidence) -> bool {
        self.nearest_reference(cell).map_or_else(
            || self.appearance_odds(&cell.appearance) < -1.0,
            |difference| difference > 5.0 * self.twin_difference,
        )
    }

    /// A printed glyph of another symbol, which this one is more like than any of the symbol that it reads as.
    pub fn lookalike(&self, cell: &CellEvidence) -> Option<usize> {
        let nearest = cell.twins.iter().min_by(|a, b| a.difference.total_cmp(&b.difference))?;
        let is_other = nearest.symbol != largest(&cell.prediction.symbols).0 && self.is_reference[nearest.cell];
        (is_other && self.nearest_reference(cell).is_some()).then_some(nearest.cell)
    }

    pub fn is_reference(&self, cell: usize) -> bool {
        self.is_reference[cell]
    }

    /// How little a glyph differs from its nearest twin, if that is little enough for it to be sound print.
    pub fn sound_difference(&self, cell: &CellEvidence) -> Option<f32> {
        let references = cell.twins.iter().filter(|twin| self.is_reference[twin.cell]);
        references.map(|twin| twin.difference).reduce(f32::min).filter(|&best| best < 3.0 * self.twin_difference)
    }

    /// Log odds of print over handwriting, from the ink, size and place.
    fn appearance_odds(&self, appearance: &Appearance) -> f32 {
        // Heavy tails, since a crease or a pen stroke can spoil any one measurement.
        let density = |offset: f32, spread: f32| -2.0 * (1.0 + (offset / spread).powi(2) / 3.0).ln() - spread.ln();
        let odds = TRAITS.iter().zip(self.norms).map(|(property, (usual, spread))| {
            let offset = (property.of)(appearance) - usual;
            density(offset, spread) - density(offset, property.range.hypot(spread))
        });
        (odds.sum::<f32>() - LIKENESS).clamp(-SWAY, SWAY / 3.0)
    }

    /// Log odds of print over handwriting, from the printed glyphs of the same symbol.
    fn twin_odds(&self, cell: &CellEvidence) -> f32 {
        // As likely print as not, in multiples of the print's usual difference. Where nobody has written, an odd
        // glyph is more likely damaged print.
        let even = if self.is_written_on { 4.5 } else { 10.0 } * self.twin_difference;
        let symbol = largest(&cell.prediction.symbols).0;
        let references = cell.twins.iter().filter(|twin| twin.symbol == symbol && self.is_reference[twin.cell]).count();
        // A lone twin may itself be the odd one out.
        let least = -SWAY * references.min(3) as f32 / 2.0;
        match self.nearest_reference(cell) {
            Some(difference) => (6.0 * (even / difference.max(1e-3)).ln()).clamp(least, 1.5 * SWAY),
            None if nearest_twin(cell, |_| true).is_some_and(|near| near < TYPESET.max(2.0 * self.twin_difference)) => {
                if self.appearance_odds(&cell.appearance) > -1.0 {
                    1.3 * SWAY
                } else {
                    SWAY / 2.0
                }
            }
            None => 0.0,
        }
    }

    /// The odds of print that the page starts from, however sure the classifier is of handwriting.
    fn least_odds(&self, cell: &CellEvidence) -> f32 {
        match (self.nearest_reference(cell), nearest_twin(cell, |_| true)) {
            // A symbol that is printed nowhere else has nothing but its look to speak for it.
            (None, _) if self.appearance_odds(&cell.appearance) > 0.0 => 3.0,
            (None, _) if self.imitates => 1.0,
            (_, Some(difference)) if difference < TYPESET / 2.0 => 0.3,
            _ => 2e-3,
        }
    }

    pub fn weigh(&self, cell: &CellEvidence) -> Kinds {
        let kinds = cell.prediction.kinds;
        if is_note(&cell.appearance, self.height) && (kinds.print > kinds.hand || is_typeset(cell)) {
            return Kinds {
                notes: kinds.notes + 0.98 * kinds.print + kinds.hand,
                print: 0.02 * kinds.print,
                hand: 0.0,
                ..kinds
            };
        }
        let sway = (self.appearance_odds(&cell.appearance) + self.twin_odds(cell)).exp();
        let glyph = kinds.print + kinds.hand;
        let odds = kinds.print.max(self.least_odds(cell) * kinds.hand) * sway;
        // A hard shadow can make print look like nothing else on the page, so the rules may still ask for it.
        let print = (glyph * odds / (odds + kinds.hand).max(1e-30)).max(0.05 * kinds.print.powi(4));
        // A mark that is barely there and unlike the print is show-through or dirt.
        let faint = if glyph < 0.5 { sway.min(1.0) } else { 1.0 };
        Kinds {
            print: print * faint,
            hand: (glyph - print).max(0.0),
            blank: kinds.blank + print * (1.0 - faint),
            ..kinds
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::measure::Twin;

    /// The kinds of the last of these glyphs, on an otherwise empty 4x4.
    fn last_of(glyphs: &[CellEvidence]) -> Kinds {
        let cells = [vec![CellEvidence::blank(); 16 - glyphs.len()], glyphs.to_vec()].concat();
        PrintStyle::of(&cells).unwrap().weigh(&cells[15])
    }

    #[test]
    fn a_lone_glyph_is_print_only_if_it_matches_the_print_in_every_way() {
        let (print, hand) = (CellEvidence::glyph(1.0), CellEvidence::glyph(0.002));
        let pencil = CellEvidence {
            appearance: Appearance { strength: 0.7, height: 0.62, centre: 0.44, ..hand.appearance },
            ..hand.clone()
        };
        let page = |last: &CellEvidence| last_of(&[&print, &print, &print, &pencil, last].map(Clone::clone));
        assert!(page(&hand).print > 0.9);
        assert!(page(&pencil).hand > 0.99);
    }

    #[test]
    fn a_glyph_that_is_nearest_to_another_symbol_has_a_lookalike() {
        let lookalike = |difference: f32| {
            let mut cells = vec![CellEvidence::glyph(1.0); 16];
            cells[0].prediction.symbols[5] = 0.98;
            cells[0].twins =
                vec![Twin { cell: 1, symbol: 5, difference: 0.1 }, Twin { cell: 3, symbol: 6, difference }];
            PrintStyle::of(&cells).unwrap().lookalike(&cells[0])
        };
        assert_eq!([lookalike(0.08), lookalike(0.2)], [Some(3), None]);
    }

    #[test]
    fn glyphs_of_one_ink_size_and_place_are_a_typeface() {
        assert!(last_of(&[1.0, 0.5, 0.01, 0.002].map(CellEvidence::glyph)).print > 0.9);
    }
}
