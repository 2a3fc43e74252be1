//! Frames print that is set against a side or a corner of its cells, as in a spreadsheet or a word processor's table.

use super::extent::Extent;
use super::slice::{Framing, MARGIN, Slices, normalised};
use super::warp::Patch;
use crate::geometry::{Lattice, Point, Quad, point};
use crate::model::CROP_SIDE;
use crate::statistics::{median_of, quantile};

/// Print nearer than this to the middle of its cell, as a share of the side, is read where it is.
const CENTRAL: f32 = 0.14;
/// Smaller marks are notes, or the sums of cages.
const LEAST_HEIGHT: f32 = 0.21;
/// The height of a glyph in its frame.
const FRAMED_HEIGHT: f32 = 0.5;

/// The grid sliced again with a frame around each printed glyph; `None` if the print is central.
/// Empty cells and handwriting keep their whole cell.
pub fn recrop_off_centre(patch: &Patch, lattice: &Lattice, whole: &Slices) -> Option<Slices> {
    let extents: Vec<Option<Extent>> =
        whole.crops.iter().filter(|_| !whole.framing.is_magnified()).map(Extent::of).collect();
    let marks = || extents.iter().flatten();
    let is_aside = |mark: &&Extent| (mark.centre - point(0.5, 0.5)).length() > CENTRAL;
    let typical = marks().filter(is_aside).max_by_key(|mark| marks().filter(|other| other.is_like(mark)).count())?;
    let print = || marks().filter(|mark| mark.is_like(typical));
    let usual = |of: fn(&Extent) -> Point| {
        point(median_of(print().map(|mark| of(mark).x)), median_of(print().map(|mark| of(mark).y)))
    };
    let usual = Extent { centre: usual(|mark| mark.centre), size: usual(|mark| mark.size) };
    if print().count() * 6 < extents.len() || !is_aside(&&usual) || usual.size.x.max(usual.size.y) < LEAST_HEIGHT {
        return None;
    }
    let framed = |(cell, extent): (Quad, &Option<Extent>)| {
        if !extent.is_some_and(|extent| extent.is_like(&usual)) {
            return (cell, patch.straighten(cell, CROP_SIDE, MARGIN));
        }
        // Square in the photo, since the glyphs of a wide cell are not wide.
        let (width, height) = (cell.axes().0.length(), cell.axes().1.length());
        let side = (usual.size.x * width).max(usual.size.y * height) / FRAMED_HEIGHT;
        let size = point(side / width, side / height);
        let corner = usual.centre - size * 0.5;
        let frame = [(0.0, 0.0), (size.x, 0.0), (size.x, size.y), (0.0, size.y)];
        let frame = Quad(frame.map(|(u, v)| cell.at(corner.x + u, corner.y + v)));
        let pixel = |share: f32| (share + MARGIN) / (1.0 + 2.0 * MARGIN) * CROP_SIDE as f32;
        let edges = |start: f32, size: f32| [-start, 1.0 - start].map(|edge| pixel(edge / size));
        let levels = patch.straighten(frame, CROP_SIDE, MARGIN);
        (frame, within_lines(levels, edges(corner.x, size.x), edges(corner.y, size.y)))
    };
    let (frames, cells): (Vec<Quad>, Vec<Vec<u8>>) = lattice.cells().zip(&extents).map(framed).unzip();
    Some(normalised(frames, &cells, Framing::AroundPrint))
}

/// Paints out the cell's lines, which lie at these columns and rows, and the neighbours beyond them.
fn within_lines(mut levels: Vec<u8>, columns: [f32; 2], rows: [f32; 2]) -> Vec<u8> {
    const MIDDLE: usize = CROP_SIDE / 2;
    let paper = median_of(levels.iter().map(|&level| f32::from(level)));
    let inside = |edges: [f32; 2], index: &dyn Fn(usize, usize) -> usize| {
        let is_line = |at: &usize| {
            let mut contrasts = [0.0; CROP_SIDE];
            (0..CROP_SIDE).for_each(|along| contrasts[along] = (f32::from(levels[index(*at, along)]) - paper).abs());
            quantile(&mut contrasts, 0.38) > 0.08 * paper.max(100.0)
        };
        let [first, last] = edges.map(|edge| (edge.max(0.0) as usize).min(CROP_SIDE));
        let start = (first..MIDDLE).take(6).filter(is_line).last().unwrap_or(first) + 1;
        start..(MIDDLE..last).rev().take(6).filter(is_line).last().unwrap_or(last)
    };
    let (columns, rows) = (inside(columns, &|x, y| y * CROP_SIDE + x), inside(rows, &|y, x| y * CROP_SIDE + x));
    for (index, level) in levels.iter_mut().enumerate() {
        if !columns.contains(&(index % CROP_SIDE)) || !rows.contains(&(index / CROP_SIDE)) {
            *level = paper as u8;
        }
    }
    levels
}
