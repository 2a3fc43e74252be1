//! Measures the ring of cells around a grid, where some puzzles have numbers.

use super::Reader;
use super::warp::{colour_at, resample, samples_per_pixel};
use crate::error::Error;
use crate::geometry::{Lattice, Quad};
use crate::model::{CROP_SIDE, CROP_UNIT, Crop, Prediction};
use crate::statistics::{largest, quantile};
use image::{GrayImage, Luma, RgbImage};
use imageproc::region_labelling::{Connectivity, connected_components};

/// A cell of the ring is looked at in this many pixels each way.
const SIDE: usize = 56;
/// A number begins within this many of them from the grid. Farther out may be the table, which is darker than any ink.
const NEAR: usize = SIDE * 3 / 5;
/// The cell begins this share of its side from the border, clear of the line.
const CLEARANCE: f32 = 0.07;
/// Ink differs from the paper by at least this share of the lighter of the two.
const LEAST_CONTRAST: f32 = 0.22;
/// A smaller blot, as a share of the cell, is a speck.
const LEAST_GLYPH: f32 = 0.16;

/// What stands beside one end of a row or a column.
#[derive(Clone, Debug)]
pub struct MarginMark {
    /// Top, right, bottom or left.
    pub side: usize,
    /// The row or column, from 0.
    pub line: usize,
    /// Its one or two glyphs, from the left. None where it is anything else, such as a word or a neighbouring grid.
    pub glyphs: Vec<Prediction>,
    /// The summed log odds that those are upright, after each number of clockwise quarter turns.
    pub upright: [f32; 4],
}

/// The pixels that a blot of ink spans, across and down.
type Bounds = [(usize, usize); 2];

/// The cells of the ring that are not empty.
pub fn marks(photo: &RgbImage, lattice: &Lattice, reader: &Reader) -> Result<Vec<MarginMark>, Error> {
    let (n, step, mut marks) = (lattice.size, 1.0 + CLEARANCE, Vec::new());
    for (side, line) in (0..4).flat_map(|side| (0..n).map(move |line| (side, line))) {
        let cell = lattice.cell([line, line * n + n - 1, n * (n - 1) + line, line * n][side]);
        let (u, v) = [(0.0, -step), (step, 0.0), (0.0, step), (-step, 0.0)][side];
        let frame = Quad([(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| cell.at(u + x, v + y)));
        let Some(ink) = ink_in(photo, frame, side) else { continue };
        let (blots, is_number) = blots_in(&ink, side);
        let crops: Vec<Crop> = blots.iter().filter(|_| is_number).map(|&blot| crop_around(&ink, blot)).collect();
        let (glyphs, mut upright) = (reader.classify(crops.iter())?, [0.0; 4]);
        upright[0] = glyphs.iter().map(|glyph| glyph.upright).sum();
        for turns in (1..4).filter(|_| glyphs.iter().any(|glyph| glyph.upright < 0.0)) {
            let turned: Vec<Crop> = crops.iter().map(|crop| crop.turned(turns)).collect();
            upright[usize::from(turns)] = reader.classify(turned.iter())?.iter().map(|glyph| glyph.upright).sum();
        }
        marks.extend((!blots.is_empty()).then_some(MarginMark { side, line, glyphs, upright }));
    }
    Ok(marks)
}

/// The clockwise quarter turns that make the marks upright, and the log odds of that.
pub fn way_up(marks: &[MarginMark]) -> (u8, f32) {
    let (turns, odds) = largest(&[0, 1, 2, 3].map(|turns| marks.iter().map(|mark| mark.upright[turns]).sum::<f32>()));
    (turns as u8, odds)
}

/// The frame's ink, where paper is 0 and the strongest about 1; `None` if it has none.
fn ink_in(photo: &RgbImage, frame: Quad, side: usize) -> Option<Vec<f32>> {
    let grey = |p| [colour_at(photo, p).iter().sum::<f32>() / 3.0];
    let levels = resample(frame, (SIDE, SIDE), samples_per_pixel(frame, SIDE), grey).into_flattened();
    let depth = |at: usize| [SIDE - 1 - at / SIDE, at % SIDE, at / SIDE, SIDE - 1 - at % SIDE][side];
    let mut near = Vec::from_iter((0..levels.len()).filter(|&at| depth(at) < NEAR).map(|at| levels[at]));
    let [darkest, paper, lightest] = [0.008, 0.5, 0.992].map(|share| quantile(&mut near, share));
    let ink = if paper - darkest > lightest - paper { darkest } else { lightest };
    ((ink - paper).abs() > LEAST_CONTRAST * ink.max(paper))
        .then(|| levels.iter().map(|level| (level - paper) / (ink - paper)).collect())
}

/// The blots from left to right, and whether they could be a number that belongs to the row or column.
fn blots_in(ink: &[f32], side: usize) -> (Vec<Bounds>, bool) {
    let mask =
        GrayImage::from_fn(SIDE as u32, SIDE as u32, |x, y| Luma([(ink[y as usize * SIDE + x as usize] > 0.5).into()]));
    let mut blots: Vec<Bounds> = Vec::new();
    for (x, y, &Luma([label])) in connected_components(&mask, Connectivity::Eight, Luma([0])).enumerate_pixels() {
        let Some(index) = (label as usize).checked_sub(1) else { continue };
        blots.resize(blots.len().max(index + 1), [(SIDE, 0); 2]);
        for (span, at) in blots[index].iter_mut().zip([x as usize, y as usize]) {
            *span = (span.0.min(at), span.1.max(at + 1));
        }
    }
    // How far from the grid it begins and ends, and where it lies along the side.
    let depth = |blot: &Bounds| {
        let (near, far) = blot[1 - side % 2];
        if side.is_multiple_of(3) { (SIDE - far, SIDE - near) } else { (near, far) }
    };
    let (along, least) = (|blot: &Bounds| blot[side % 2], (LEAST_GLYPH * SIDE as f32) as usize);
    let is_beyond = |blot: &Bounds| depth(blot).0 > NEAR;
    blots.retain(|blot| blot.iter().any(|span| span.1 >= span.0 + least) && depth(blot).1 > least && !is_beyond(blot));
    // Above and below the grid, a further line of text is a heading or a caption.
    let nearest = blots.iter().map(depth).min().filter(|_| side.is_multiple_of(2));
    blots.retain(|blot| nearest.is_none_or(|nearest| depth(blot).0 < nearest.1));
    blots.sort_unstable();
    let span = blots.iter().map(along).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
    let is_number = blots.len() <= 2 && span.0 > 0 && span.1 < SIDE && (span.0 + span.1).abs_diff(SIDE) < SIDE / 2;
    // Two digits that touch are wider than they are tall, and part where their ink is thinnest.
    if let [[(left, right), (top, foot)]] = blots[..]
        && 10 * (right - left) > 11 * (foot - top)
        && foot - top >= least
    {
        let column = |x: usize| (top..foot).map(|y| ink[y * SIDE + x]).sum::<f32>();
        let middle = left + (right - left) / 3..right - (right - left) / 3;
        let part = middle.min_by(|&a, &b| column(a).total_cmp(&column(b))).unwrap_or(left);
        blots = vec![[(left, part), (top, foot)], [(part, right), (top, foot)]];
    }
    (blots, is_number)
}

/// The blot alone, at the size that the classifier knows best.
fn crop_around(ink: &[f32], [(left, right), (top, foot)]: Bounds) -> Crop {
    let reach = (right - left).max(foot - top) as f32 / SIDE as f32;
    let (x, y) = ((left + right) as f32 / (2 * SIDE) as f32, (top + foot) as f32 / (2 * SIDE) as f32);
    let corner = |(dx, dy): (f32, f32)| crate::geometry::point(x + dx * reach, y + dy * reach) * SIDE as f32;
    let frame = Quad([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner));
    let levels = resample(frame, (CROP_SIDE, CROP_SIDE), 3, |p| {
        let is_within =
            |at: f32, (from, to): (usize, usize)| at >= from.saturating_sub(1) as f32 && at < (to + 1).min(SIDE) as f32;
        [if is_within(p.x, (left, right)) && is_within(p.y, (top, foot)) {
            ink[p.y as usize * SIDE + p.x as usize]
        } else {
            0.0
        }]
    });
    Crop::grey(levels.into_iter().map(|[level]| (level * CROP_UNIT) as i8).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blots(boxes: &[Bounds]) -> (usize, bool) {
        let is_in = |at: usize, [across, down]: &Bounds| {
            (across.0..across.1).contains(&(at % SIDE)) && (down.0..down.1).contains(&(at / SIDE))
        };
        let ink: Vec<f32> = (0..SIDE * SIDE).map(|at| boxes.iter().any(|bounds| is_in(at, bounds)).into()).collect();
        let (blots, is_number) = blots_in(&ink, 0);
        (blots.len(), is_number)
    }

    #[test]
    fn a_number_is_one_or_two_blots_in_line_with_its_column() {
        assert_eq!(blots(&[[(22, 34), (25, 45)]]), (1, true));
        assert_eq!(blots(&[[(14, 26), (25, 45)], [(29, 41), (25, 45)]]), (2, true));
        assert_eq!(blots(&[[(14, 42), (25, 45)]]), (2, true), "digits that touch");
        assert_eq!(blots(&[[(0, 10), (25, 45)], [(22, 34), (25, 45)]]), (2, false), "part of a word");
        assert_eq!(blots(&[[(0, SIDE), (53, SIDE)], [(20, 30), (0, 12)]]).0, 0, "the border, and a title beyond");
    }
}
