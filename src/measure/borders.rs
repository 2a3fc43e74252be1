//! Measures the ruling and shading of a grid, from which its boxes, regions and diagonals follow.

use super::slice::BLACK_LEVEL;
use super::warp::{Patch, colour_at};
use crate::geometry::{Lattice, Point, Quad};
use crate::measure::{Border, Ruling};
use crate::statistics::{median_of, ranked};
use image::RgbImage;

/// Where a line is looked at. Lengths are shares of a cell.
struct LineSampling {
    /// Places along a border. Their median ignores a digit or a pen stroke that touches it.
    along: [f32; 5],
    /// This many samples at each end of a profile are paper, even beside a heavy line.
    paper_samples: usize,
    /// This share of a line's depth is taken off every sample, to leave out the grain of the paper.
    grain: f32,
    /// Places along a diagonal that are clear of both the cell's lines and its digit.
    along_diagonal: [f32; 8],
    /// A diagonal may lie this far from where the lattice puts it...
    diagonal_slack: f32,
    /// ...and this far from it is paper.
    diagonal_flank: f32,
}

const LINES: LineSampling = LineSampling {
    along: [0.2, 0.33, 0.5, 0.67, 0.8],
    paper_samples: 4,
    grain: 0.1,
    along_diagonal: [0.17, 0.21, 0.25, 0.29, 0.71, 0.75, 0.79, 0.83],
    diagonal_slack: 0.015,
    diagonal_flank: 0.06,
};

type Neighbours = (usize, usize);

/// The cells on both sides of each border with the weight of its line, and whether the lines are lighter than the cells.
pub(super) fn weighed_lines(patch: &Patch, lattice: &Lattice) -> (Vec<(Neighbours, f32)>, bool) {
    let n = lattice.size;
    let level = |p: Point| patch.plane.sample(patch.locate(p));
    let (mut borders, mut profiles) = (Vec::new(), Vec::new());
    for (index, cell) in lattice.cells().enumerate() {
        if index % n + 1 < n {
            profiles.push(profile(|along, out| level(cell.at(1.0 + out, along))));
            borders.push((index, index + 1));
        }
        if index / n + 1 < n {
            profiles.push(profile(|along, out| level(cell.at(along, 1.0 + out))));
            borders.push((index, index + n));
        }
    }
    let [dark, light] =
        [false, true].map(|light| profiles.iter().map(|profile| weight(profile, light)).collect::<Vec<f32>>());
    let light_lines = light.iter().sum::<f32>() > dark.iter().sum::<f32>();
    (borders.into_iter().zip(if light_lines { light } else { dark }).collect(), light_lines)
}

pub fn ruling(photo: &RgbImage, patch: &Patch, lattice: &Lattice) -> Ruling {
    let level = |p: Point| patch.plane.sample(patch.locate(p));
    let backgrounds: Vec<[f32; 3]> = lattice.cells().map(|cell| background(photo, cell)).collect();
    let (lines, light_lines) = weighed_lines(patch, lattice);
    let borders = lines.into_iter().map(|(cells, weight)| Border {
        cells,
        weight,
        shade: [0, 1, 2]
            .map(|c| ((backgrounds[cells.0][c] + BLACK_LEVEL) / (backgrounds[cells.1][c] + BLACK_LEVEL)).ln()),
    });
    let polarity = if light_lines { -1.0 } else { 1.0 };
    let stroke = |cell: Quad, rising: bool| {
        diagonal_stroke(|u, v| polarity * (level(cell.at(if rising { 1.0 - u } else { u }, v)) + BLACK_LEVEL).ln())
    };
    Ruling {
        has_drawn_diagonals: false,
        is_light: light_lines,
        borders: borders.collect(),
        strokes: lattice.cells().map(|cell| [stroke(cell, false), stroke(cell, true)]).collect(),
    }
}

/// The colour around a cell's mark.
fn background(photo: &RgbImage, cell: Quad) -> [f32; 3] {
    // A ring between the lines and the digit.
    let spots = [
        (0.18, 0.28),
        (0.28, 0.18),
        (0.72, 0.18),
        (0.82, 0.28),
        (0.82, 0.72),
        (0.72, 0.82),
        (0.28, 0.82),
        (0.18, 0.72),
        (0.16, 0.5),
        (0.84, 0.5),
        (0.2, 0.4),
    ];
    let colours = spots.map(|(u, v)| colour_at(photo, cell.at(u, v)));
    [0, 1, 2].map(|c| ranked(colours.map(|colour| colour[c]), spots.len() / 2))
}

/// A profile reaches a fifth of a cell to each side, which is past the heaviest line.
const PROFILE: usize = 23;
const PROFILE_STEP: f32 = 0.02;

/// Levels across a border.
pub(super) fn profile(level: impl Fn(f32, f32) -> f32) -> [f32; PROFILE] {
    std::array::from_fn(|k| {
        let out = (k as f32 - (PROFILE / 2) as f32) * PROFILE_STEP;
        ranked(LINES.along.map(|along| level(along, out)), 2)
    })
}

/// The ink in a line, as the share of a cell that it would fill if black. Blur spreads it but keeps the sum.
pub(super) fn weight(profile: &[f32; PROFILE], light: bool) -> f32 {
    let levels = profile.map(|level| if light { 255.0 - level } else { level });
    let paper = |side: &[f32]| side.iter().copied().fold(0.0, f32::max);
    let paper = paper(&levels[..LINES.paper_samples]).min(paper(&levels[PROFILE - LINES.paper_samples..]));
    let darkest = levels.iter().copied().fold(paper, f32::min);
    let floor = LINES.grain * (paper - darkest);
    levels.iter().map(|level| (paper - level - floor).max(0.0)).sum::<f32>() * PROFILE_STEP / (paper + BLACK_LEVEL)
}

/// The contrast of a line from corner to corner, measured where a digit does not cover it.
fn diagonal_stroke(level: impl Fn(f32, f32) -> f32) -> f32 {
    let contrasts = LINES.along_diagonal.map(|along| {
        let across = |out: f32| level(along + out, along - out);
        let LineSampling { diagonal_flank: flank, diagonal_slack: slack, .. } = LINES;
        across(-flank).min(across(flank)) - across(-slack).min(across(0.0)).min(across(slack))
    });
    ranked(contrasts, 4)
}

/// How sharp the grid's lines are: their steepest step over their depth. Near 1 is crisp.
pub fn sharpness(patch: &Patch, lattice: &Lattice) -> f32 {
    let last_row = lattice.size * (lattice.size - 1);
    let ratios = lattice.cells().take(last_row).step_by(3).map(|cell| {
        let levels = profile(|along, out| patch.plane.sample(patch.locate(cell.at(along, 1.0 + out))));
        let depth = levels.iter().copied().fold(0.0, f32::max) - levels.iter().copied().fold(255.0, f32::min);
        levels.windows(3).map(|near| (near[2] - near[0]).abs()).fold(0.0, f32::max) / depth.max(1.0)
    });
    median_of(ratios)
}
