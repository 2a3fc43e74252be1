//! The ways in which one mark of a page can differ from another, each in units of a difference that can be seen.

use super::{CellEvidence, Evidence};
use crate::statistics::median_of;
use std::ops::Range;

pub const COUNT: usize = 14;
/// Strength and hue against the paper, which a shadow does not change.
pub const INK_ON_PAPER: Range<usize> = 0..3;
/// Lightness and hue alone, which a highlight does not change.
pub const INK_ON_SCREEN: Range<usize> = 3..6;
/// Height and place.
pub const SETTING: Range<usize> = 6..9;
/// The ink in a stroke, and its width.
pub const STROKE: Range<usize> = 9..11;
/// Lightness and hue of the cell's background, less the slope of the light.
pub const GROUND: Range<usize> = 11..14;

pub type Traits = [f32; COUNT];

/// About what measuring leaves between two marks of one kind.
const GRAIN: Traits = [0.1, 0.08, 0.1, 12.0, 8.0, 8.0, 0.03, 0.025, 0.025, 0.1, 0.1, 0.02, 0.015, 0.015];

/// Lightness, and the excess of red and of blue over green.
pub fn opponents([red, green, blue]: [f32; 3]) -> [f32; 3] {
    [(red + green + blue) / 3.0, red - green, blue - green]
}

pub fn traits(evidence: &Evidence) -> Vec<Traits> {
    let n = evidence.size;
    let ground = |cell: usize| opponents(evidence.cells[cell].appearance.paper.map(|level| (level + 60.0).ln()));
    let grounds: Vec<[f32; 3]> = (0..n * n).map(ground).collect();
    let slope = |step: usize, axis: usize| {
        let pairs = evidence.ruling.borders.iter().map(|border| border.cells).filter(|(a, b)| b - a == step);
        median_of(pairs.map(|(a, b)| grounds[b][axis] - grounds[a][axis]))
    };
    let slopes = [0, 1, 2].map(|axis| (slope(1, axis), slope(n, axis)));
    let of = |(index, cell): (usize, &CellEvidence)| {
        let (mark, place) = (&cell.appearance, ((index % n) as f32, (index / n) as f32));
        let (strength, weight) = (mark.strength.max(0.02).ln(), mark.weight.max(0.02).ln());
        let ground = [0, 1, 2].map(|axis| grounds[index][axis] - slopes[axis].0 * place.0 - slopes[axis].1 * place.1);
        let parts: [&[f32]; 6] = [
            &[strength],
            &mark.tint(),
            &opponents(mark.ink),
            &[mark.height, mark.middle, mark.centre],
            &[weight, weight - strength],
            &ground,
        ];
        let values = parts.concat();
        std::array::from_fn(|which| values[which] / GRAIN[which])
    };
    evidence.cells.iter().enumerate().map(of).collect()
}

/// From 1 for two marks that are the same in these traits, down towards 0.
pub fn likeness(a: &Traits, b: &Traits, which: Range<usize>) -> f32 {
    let distance: f32 = which.map(|index| (a[index] - b[index]).powi(2)).sum();
    (1.0 + distance / 3.0).powi(-2)
}
