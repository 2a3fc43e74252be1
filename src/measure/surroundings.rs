//! Measures what lies just outside a lattice. A grid's lines end at its border, and those of a part of one run on.

use super::borders::{profile, weighed_lines, weight};
use super::warp::{Patch, colour_at};
use crate::geometry::{Lattice, Point};
use crate::statistics::median_of;
use crate::workers::Workers;
use image::RgbImage;

/// Lines are followed over this stretch beyond the border, in cells...
const STRETCH: (f32, f32) = (0.1, 0.65);
/// ...or as far as the picture goes, if that is at least this far.
const LEAST_REACH: f32 = 0.2;
/// The weight of the paper's grain.
const GRAIN: f32 = 0.002;

/// One side of a lattice.
#[derive(Clone, Copy, Debug, Default)]
pub struct Edge {
    /// From 0 to 1, how much of the ink of the lines goes on past it; `None` where the picture ends there.
    pub overhang: Option<f32>,
    /// The picture has no room for another row of cells beyond it.
    pub is_at_frame: bool,
    /// The logarithm of its line's weight over that of the usual line inside.
    pub border: f32,
}

/// Top, right, bottom and left.
pub fn edges(photo: &RgbImage, lattice: &Lattice, light_lines: bool) -> [Edge; 4] {
    [0, 3, 2, 1].map(|turns| top_edge(photo, &lattice.rotated(turns), light_lines))
}

/// The same for a lattice whose cells may never be read.
pub fn edges_at_a_glance(photo: &RgbImage, lattice: &Lattice, workers: &Workers) -> [Edge; 4] {
    edges(photo, lattice, weighed_lines(&Patch::around(photo, lattice, workers), lattice).1)
}

fn top_edge(photo: &RgbImage, lattice: &Lattice, light_lines: bool) -> Edge {
    let n = lattice.size;
    // The line that runs along `way` from `start`, where `aside` is a cell's step across it.
    let ink = |start: Point, way: Point, aside: Point| {
        let level =
            |along: f32, out: f32| colour_at(photo, start + way * along + aside * out).iter().sum::<f32>() / 3.0;
        weight(&profile(level), light_lines)
    };
    let is_in_picture = |p: Point| p.x.min(p.y).min(photo.width() as f32 - p.x).min(photo.height() as f32 - p.y) >= 0.0;
    let (mut inside, mut outside, mut between, mut border) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for column in 0..=n {
        let end = lattice.crossing(column, 0);
        let (inward, cell) = (lattice.crossing(column, 1) - end, column.min(n - 1));
        let aside = lattice.crossing(cell + 1, 0) - lattice.crossing(cell, 0);
        inside.push(ink(end, inward, aside));
        border.extend((column < n).then(|| ink(end, aside, inward)));
        let reach =
            [STRETCH.1, 2.0 * LEAST_REACH, LEAST_REACH].into_iter().find(|&far| is_in_picture(end - inward * far));
        if let Some(reach) = reach {
            let beyond = |from: Point| ink(from - inward * STRETCH.0, inward * (STRETCH.0 - reach), aside);
            outside.push((beyond(end), inside[column]));
            between.extend((column < n).then(|| beyond(end + aside * 0.3).min(beyond(end + aside * 0.7))));
        }
    }
    // Noise, moiré and cloth show as much between the lines as on them.
    let texture = median_of(between);
    let overhangs = outside.iter().map(|(outside, inside)| (outside - texture) / ((inside - texture).max(0.0) + GRAIN));
    let overhangs: Vec<f32> = overhangs.map(|overhang| overhang.clamp(0.0, 1.0)).collect();
    let beyond = |column: usize| lattice.crossing(column, 0).toward(lattice.crossing(column, 1), -1.0);
    Edge {
        is_at_frame: !is_in_picture(beyond(0)) || !is_in_picture(beyond(n)),
        overhang: (2 * overhangs.len() > n).then(|| overhangs.iter().sum::<f32>() / overhangs.len() as f32),
        border: ((median_of(border) + GRAIN) / (median_of(inside[1..n].iter().copied()) + GRAIN)).ln(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::point;
    use image::Rgb;

    #[test]
    fn lines_run_on_past_a_part_of_a_grid_and_not_past_the_whole() {
        // A 4x4 with cells of 50 pixels, which touches the left of the picture.
        let is_line = |a: u32, b: u32| (a + 1) % 50 < 3 && a < 202 && b < 202;
        let is_ink =
            |x: u32, y: u32| y >= 49 && (is_line(x, y.max(50) - 50) || (x < 202 && y < 252 && (y + 1) % 50 < 3));
        let photo = RgbImage::from_fn(300, 300, |x, y| Rgb([if is_ink(x, y) { 20 } else { 240 }; 3]));
        let overhangs = |size: usize| {
            let lattice = Lattice::from_fn(size, |column, row| point(column as f32 * 50.0, (row + 1) as f32 * 50.0));
            edges(&photo, &lattice, false).map(|edge| edge.overhang.map(|share| share > 0.5))
        };
        assert_eq!(overhangs(4), [Some(false), Some(false), Some(false), None]);
        assert_eq!(overhangs(3), [Some(false), Some(true), Some(true), None]);
    }
}
