//! Tells a player's entries from the givens, where the classifier takes both for print.

use super::inks;
use crate::measure::Evidence;
use crate::model::Kinds;
use crate::statistics::{divide, largest, median_of};
use std::collections::BTreeSet;

/// Cells, each with the probability that its glyph is an entry.
type Entries = Vec<(usize, f32)>;

/// A highlight hides the ground or the ink. The glyph counts as a given, unless the rules speak against it.
const HIGHLIGHTED: f32 = 0.3;

/// The kinds under each sign that sets some glyphs apart: another ink, a bare ground, a lighter weight.
/// `by_strength` lets darkness tell inks apart, as well as hue.
pub fn readings(evidence: &Evidence, kinds: &[Kinds], by_strength: bool) -> impl Iterator<Item = Vec<Kinds>> {
    let printed: Vec<usize> = (0..kinds.len()).filter(|&cell| kinds[cell].print > 0.5).collect();
    let rated = |cells: Vec<usize>, entry: f32| cells.into_iter().map(move |cell| (cell, entry));
    let inked = inks::second_ink(evidence, &printed, by_strength);
    let mut signs =
        vec![inked.map(|(inked, reversed)| rated(inked, 1.0).chain(rated(reversed, HIGHLIGHTED)).collect())];
    if !by_strength {
        signs.extend([
            off_the_shading(evidence, kinds, &printed),
            lighter(evidence, &printed).map(|light| rated(light, 1.0).collect()),
        ]);
    }
    let mut signs: Vec<Entries> = signs.into_iter().flatten().collect();
    // A highlight can pass for another ink in a cell or two.
    signs.sort_by_key(|entries| entries.len() < 3);
    signs.into_iter().map(move |entries| {
        let mut kinds = kinds.to_vec();
        for (cell, entry) in entries {
            let Kinds { print, hand, .. } = kinds[cell];
            kinds[cell] = Kinds { print: print * (1.0 - entry), hand: hand + print * entry, ..kinds[cell] };
        }
        kinds
    })
}

/// The logarithm of each cell's background, with the slope of the light taken out.
fn grounds(evidence: &Evidence) -> Vec<[f32; 3]> {
    let n = evidence.size;
    let level = |cell: usize, channel: usize| (evidence.cells[cell].appearance.paper[channel] + 20.0).ln();
    let slope = |step: usize, channel: usize| {
        let pairs = evidence.ruling.borders.iter().map(|border| border.cells).filter(|(a, b)| b - a == step);
        median_of(pairs.map(|(a, b)| level(b, channel) - level(a, channel)))
    };
    let slopes = [0, 1, 2].map(|channel| (slope(1, channel), slope(n, channel)));
    let ground =
        |cell: usize, c: usize| level(cell, c) - slopes[c].0 * (cell % n) as f32 - slopes[c].1 * (cell / n) as f32;
    (0..n * n).map(|cell| [0, 1, 2].map(|channel| ground(cell, channel))).collect()
}

/// Where the givens are shaded or sit on discs, the glyphs on the ground of the empty cells.
fn off_the_shading(evidence: &Evidence, kinds: &[Kinds], printed: &[usize]) -> Option<Entries> {
    const LEAST_SHADE: f32 = 0.035;
    let grounds = grounds(evidence);
    let apart = |a: [f32; 3], b: [f32; 3]| (0..3).map(|c| (a[c] - b[c]).abs()).fold(0.0, f32::max);
    let usual = |cells: &[usize]| [0, 1, 2].map(|c| median_of(cells.iter().map(|&cell| grounds[cell][c])));
    let mut empty: Vec<usize> = (0..kinds.len()).filter(|&cell| kinds[cell].blank + kinds[cell].notes > 0.5).collect();
    let bare = usual(&empty);
    let unevenness = median_of(empty.iter().map(|&cell| apart(grounds[cell], bare)));
    let is_shaded = |cell: &usize| apart(grounds[*cell], bare) > LEAST_SHADE.max(4.0 * unevenness);
    let shaded: Vec<usize> = printed.iter().copied().filter(is_shaded).collect();
    let shade = usual(&shaded);
    let near = |cell: usize, ground: [f32; 3]| apart(grounds[cell], ground) < 0.4 * apart(shade, bare);
    let count = empty.len();
    empty.retain(|&cell| !near(cell, shade));
    if count < 3 || count - empty.len() > 1 || shaded.len() * 5 < kinds.len() {
        return None;
    }
    let is_bare = |cell: usize| empty.iter().any(|&other| near(cell, grounds[other]));
    let others = printed.iter().filter(|&&cell| !near(cell, shade));
    let entries: Entries = others.map(|&cell| (cell, if is_bare(cell) { 1.0 } else { HIGHLIGHTED })).collect();
    entries.iter().any(|entry| entry.1 > HIGHLIGHTED).then_some(entries)
}

/// Where the givens are bold, the glyphs that are not. Symbols differ in weight, so each is held against its own.
fn lighter(evidence: &Evidence, printed: &[usize]) -> Option<Vec<usize>> {
    const LEAST_STEP: f32 = 0.2;
    let weight = |cell: usize| evidence.cells[cell].appearance.weight.max(0.01).ln();
    let symbol = |cell: usize| largest(&evidence.cells[cell].prediction.symbols).0;
    let boldest = |cell: usize| {
        printed
            .iter()
            .filter(|&&other| symbol(other) == symbol(cell))
            .map(|&other| weight(other))
            .fold(f32::MIN, f32::max)
    };
    let shortfalls: Vec<f32> = printed.iter().map(|&cell| boldest(cell) - weight(cell)).collect();
    let division = divide(shortfalls.clone(), 6.0).filter(|division| division.distance > LEAST_STEP)?;
    let bold = median_of(printed.iter().map(|&cell| boldest(cell)));
    // The second test is for a symbol that is never given.
    let is_light =
        |&(&cell, shortfall): &(&usize, f32)| shortfall > division.at || boldest(cell) < bold - 0.7 * division.distance;
    let light: Vec<usize> = printed.iter().zip(shortfalls).filter(is_light).map(|light| *light.0).collect();
    // The edge of a shadow makes the odd glyph look bold.
    let symbols: BTreeSet<usize> = light.iter().map(|&cell| symbol(cell)).collect();
    (symbols.len() >= 4).then_some(light)
}
