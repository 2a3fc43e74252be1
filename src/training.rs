//! What the training tools need of the imaging code, so that their crops are the ones made at run time.

use crate::detect::{Finder, LADDER};
use crate::geometry::{Lattice, point};
use crate::measure::slice::slice;
use crate::measure::warp::Patch;
use image::RgbImage;

/// The crossings, row by row, of the largest 9x9 grid in the photo.
pub fn find_9x9(photo: &RgbImage) -> Option<Vec<(f32, f32)>> {
    let finder = Finder::new(photo, &Default::default());
    let largest = LADDER.into_iter().find_map(|attempt| {
        let best = finder.search(attempt, &[]).grids.into_iter().map(|mut grid| grid.swap_remove(0));
        let lattices = best.filter(|grid| !grid.inferred).map(|grid| grid.lattice);
        lattices.filter(|lattice| lattice.size == 9).max_by(|a, b| a.pitch().total_cmp(&b.pitch()))
    })?;
    Some(largest.points.iter().map(|p| (p.x, p.y)).collect())
}

/// The classifier's input for each cell of a lattice, before division by the contract's unit.
pub fn crops(photo: &RgbImage, crossings: &[(f32, f32)]) -> Vec<Vec<i8>> {
    let lattice =
        Lattice { size: crossings.len().isqrt() - 1, points: crossings.iter().map(|&(x, y)| point(x, y)).collect() };
    slice(&Patch::around(photo, &lattice, &Default::default()), &lattice).crops.into_iter().map(|crop| crop.0).collect()
}
