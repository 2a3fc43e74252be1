//! Finds a mark in the crop of a whole cell, apart from the cell's lines.

use super::slice::MARGIN;
use crate::geometry::{Point, point};
use crate::model::{CROP_SIDE, CROP_UNIT, Crop};
use crate::statistics::ranked;

/// Where a mark lies, in shares of its cell.
#[derive(Clone, Copy)]
pub struct Extent {
    pub centre: Point,
    pub size: Point,
}

impl Extent {
    pub fn of(crop: &Crop) -> Option<Self> {
        let at = |x: usize, y: usize| f32::from(crop.0[y * CROP_SIDE + x]) / CROP_UNIT;
        // A line runs all the way through the crop, and a glyph does not.
        let line = |level: &dyn Fn(usize) -> f32| ranked([5, 12, 20, 28, 35].map(level), 1).max(0.0);
        let rows: [f32; CROP_SIDE] = std::array::from_fn(|y| line(&|x| at(x, y)));
        let columns: [f32; CROP_SIDE] = std::array::from_fn(|x| line(&|y| at(x, y)));
        let (mut across, mut down) = ([0.0; CROP_SIDE], [0.0; CROP_SIDE]);
        for (x, y) in (3..CROP_SIDE - 3).flat_map(|y| (3..CROP_SIDE - 3).map(move |x| (x, y))) {
            let ink = (at(x, y) - 2.0 * rows[y].max(columns[x]) - 0.3).max(0.0);
            (across[x], down[y]) = (across[x] + ink, down[y] + ink);
        }
        let total: f32 = across.iter().sum();
        let span = |profile: [f32; CROP_SIDE]| {
            let [first, last] = [0.08, 0.92].map(|share| {
                let sums = profile.iter().scan(0.0, |sum, ink| Some(std::mem::replace(sum, *sum + ink)));
                let pixel = sums.take_while(|&sum| sum < share * total).count() as f32 - 0.5;
                pixel / CROP_SIDE as f32 * (1.0 + 2.0 * MARGIN) - MARGIN
            });
            ((first + last) / 2.0, (last - first) / 0.85)
        };
        let ((x, width), (y, height)) = (span(across), span(down));
        (total > 4.0).then_some(Self { centre: point(x, y), size: point(width, height) })
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let longer = |extent: &Self| extent.size.x.max(extent.size.y);
        (self.centre - other.centre).length() < 0.11 && (longer(self) - longer(other)).abs() < 0.1
    }
}
