//! The page's own glyphs are a second opinion on its print. They tell a blurred 3 from the page's 8s, and name a glyph
//! of an odd typeface by what it is not.

use super::print_style::{PrintStyle, TYPESET};
use crate::measure::CellEvidence;
use crate::statistics::largest;

/// For each cell, the probability of each value.
pub type ValueOdds = Vec<Vec<f32>>;

/// A value that one round settles counts against the other glyphs in the next.
const ROUNDS: usize = 2;
/// The most that unlikeness can count against a value.
const UNLIKE: f32 = 0.002;
/// What is left of a value whose glyphs the classifier reads surely, and does not even think of for this one.
const TAKEN: f32 = 0.005;

pub fn compared(cells: &[CellEvidence], style: Option<&PrintStyle>, classified: ValueOdds) -> ValueOdds {
    let Some(style) = style else { return classified };
    (0..ROUNDS).fold(classified.clone(), |values, _| {
        let specimens: Vec<Specimens> =
            (0..values[0].len()).map(|value| Specimens::of(value, style, &values)).collect();
        let compare = |(index, (cell, values)): (usize, (&CellEvidence, &Vec<f32>))| {
            let Some(best) = style.sound_difference(cell) else { return values.clone() };
            let weights = values.iter().zip(&specimens).map(|(p, specimens)| p * specimens.likeness(index, cell, best));
            let total: f32 = weights.clone().sum();
            weights.map(|weight| weight / total).collect()
        };
        cells.iter().zip(&classified).enumerate().map(compare).collect()
    })
}

/// The glyphs that show what a value looks like on this page: those that read as it about as surely as any does.
/// A less sure one may be another symbol.
struct Specimens {
    cells: Vec<usize>,
    are_sure: bool,
}

impl Specimens {
    fn of(value: usize, style: &PrintStyle, values: &ValueOdds) -> Self {
        let doubt = |cell: usize| (1.0 - values[cell][value]).max(3e-4);
        let mut cells: Vec<usize> =
            (0..values.len()).filter(|&cell| style.is_reference(cell) && largest(&values[cell]).0 == value).collect();
        let least = cells.iter().map(|&cell| doubt(cell)).fold(1.0, f32::min);
        cells.retain(|&cell| doubt(cell) < 8.0 * least);
        Self { cells, are_sure: least < 0.1 }
    }

    /// From 0 to 1, for a glyph that differs by `best` from its nearest twin.
    fn likeness(&self, index: usize, cell: &CellEvidence, best: f32) -> f32 {
        const GRAIN: f32 = 0.01;
        let twins = cell.twins.iter().filter(|twin| self.cells.contains(&twin.cell));
        match twins.map(|twin| twin.difference).reduce(f32::min) {
            Some(nearest) => ((best + GRAIN) / (nearest + GRAIN)).powi(4).max(UNLIKE),
            None if self.are_sure && best < TYPESET && !self.cells.contains(&index) => TAKEN,
            None => 1.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::measure::Twin;

    /// A 4x4 of three glyphs: four of shape 0, then four of shape 1, then four of shape 2, each read as given here.
    fn reading_of_the_last(readings: [[f32; 4]; 3], apart: f32) -> Vec<f32> {
        let cell = |index: usize| {
            let twin =
                |cell: usize| Twin { cell, symbol: 0, difference: if cell / 4 == index / 4 { 0.01 } else { apart } };
            CellEvidence {
                twins: (0..12).filter(|&other| other != index).map(twin).collect(),
                ..CellEvidence::glyph(1.0)
            }
        };
        let cells: Vec<CellEvidence> = (0..12).map(cell).chain(vec![CellEvidence::blank(); 4]).collect();
        compared(
            &cells,
            PrintStyle::of(&cells, &cells.iter().map(|cell| cell.prediction.kinds.into()).collect::<Vec<_>>()).as_ref(),
            (0..16).map(|index| readings[index / 4 % 3].to_vec()).collect(),
        )
        .remove(11)
    }

    const READINGS: [[f32; 4]; 3] = [[0.9997, 1e-4, 1e-4, 1e-4], [1e-4, 0.9997, 1e-4, 1e-4], [0.7, 0.1, 0.199, 0.001]];

    #[test]
    fn a_glyph_unlike_the_pages_own_is_another_value() {
        assert!(reading_of_the_last(READINGS, 0.2)[2] > 0.98);
    }

    #[test]
    fn doubt_stays_where_all_glyphs_look_alike() {
        assert!((reading_of_the_last(READINGS, 0.01)[0] - 0.7).abs() < 1e-3);
    }
}
