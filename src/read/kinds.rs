//! Tells print from handwriting by the page as a whole.

use super::doubt::Suspicion;
use super::print_style::PrintStyle;
use crate::measure::{CellEvidence, Evidence};
use crate::model::Kinds;

/// The classifier's kinds, weighed against the rest of the page.
pub fn weighed(evidence: &Evidence, style: Option<&PrintStyle>) -> Vec<Kinds> {
    let kinds: Vec<Kinds> =
        evidence.cells.iter().map(|cell| style.map_or(cell.prediction.kinds, |style| style.weigh(cell))).collect();
    // On a page that nobody has written on, one mark that looks written is more likely a crease or show-through.
    let is_written = |kinds: &Kinds| kinds.hand > 0.95;
    let written = kinds.iter().filter(|kinds| is_written(kinds)).count();
    let in_company = |kinds: Kinds| {
        let others = (written - usize::from(is_written(&kinds))) as f32;
        let hand = kinds.hand * (others + 0.08) / (others + 1.0);
        let plain = kinds.blank + kinds.print + kinds.notes;
        let scale = (plain + kinds.hand) / (plain + hand).max(1e-30);
        let [blank, print, hand, notes] = [kinds.blank, kinds.print, hand, kinds.notes].map(|p| p * scale);
        Kinds { blank, print, hand, notes, ..kinds }
    };
    kinds.into_iter().map(in_company).collect()
}

/// The cells whose marks are unlike the print, or like the wrong print.
pub fn suspects(evidence: &Evidence, style: Option<&PrintStyle>, kinds: &[Kinds]) -> Vec<(usize, Suspicion)> {
    let Some(style) = style else { return Vec::new() };
    let suspect = |(index, cell): (usize, &CellEvidence)| {
        let raw = cell.prediction.kinds;
        let print =
            if style.is_written_on { kinds[index].print } else { kinds[index].print.max(raw.print + 0.2 * raw.hand) };
        let is_damaged = style.is_odd(cell) && print > 0.02 && cell.appearance.strength > 0.3;
        let suspicion =
            if is_damaged { Suspicion::Damaged { print } } else { Suspicion::Like { cell: style.lookalike(cell)? } };
        Some((index, suspicion))
    };
    evidence.cells.iter().enumerate().filter_map(suspect).collect()
}

/// A puzzle copied out by hand has next to no print; then the handwriting is the puzzle.
pub fn with_handwriting_as_print(kinds: &[Kinds]) -> Option<Vec<Kinds>> {
    let printed = kinds.iter().filter(|kinds| kinds.print > 0.5).count();
    let written = kinds.iter().filter(|kinds| kinds.hand > 0.5).count();
    let copied = printed * 7 < kinds.len() && written > 2 * printed;
    copied.then(|| kinds.iter().map(|kinds| Kinds { print: kinds.print + kinds.hand, hand: 0.0, ..*kinds }).collect())
}
