//! Finds a mark in the crop of a whole cell, apart from the cell's lines.

use super::slice::{MARGIN, inside_rim};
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
    /// Of a mark about as strong as print.
    pub fn of(crop: &Crop) -> Option<Self> {
        Self::with_gain(crop, 1.0, 4.0)
    }

    /// Of a mark however faint or small.
    pub fn of_any(crop: &Crop) -> Option<Self> {
        let peak = inside_rim(&crop.0).map(|pixel| pixel.2).max().unwrap_or(0);
        Self::with_gain(crop, CROP_UNIT / f32::from(peak).clamp(0.3 * CROP_UNIT, CROP_UNIT), 1.5)
    }

    fn with_gain(crop: &Crop, gain: f32, least_ink: f32) -> Option<Self> {
        let at = |x: usize, y: usize| f32::from(crop.0[y * CROP_SIDE + x]) * gain / CROP_UNIT;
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
        (total > least_ink).then_some(Self { centre: point(x, y), size: point(width, height) })
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let longer = |extent: &Self| extent.size.x.max(extent.size.y);
        (self.centre - other.centre).length() < 0.11 && (longer(self) - longer(other)).abs() < 0.1
    }
}
