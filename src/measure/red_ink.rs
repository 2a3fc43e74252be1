//! Looks under a teacher's red ticks and crosses, as through a red filter.

use super::slice::{MARGIN, inside_rim};
use super::twins::difference;
use super::warp::colour_at;
use crate::geometry::Quad;
use crate::model::{CROP_SIDE, Crop};
use image::RgbImage;

struct RedInk {
    /// Red ink takes less than this much red light for each part of green. Black, blue and pencil take 1 or more.
    absorption: f32,
    /// Pixels with this share of the strongest ink in the cell are strokes.
    stroke: f32,
    /// A second ink makes up at least this share of the strokes. Less may be the fringe of the first.
    least_share: f32,
    /// Even red ink takes some red light, which this much of the difference from green makes up for.
    boost: f32,
    /// Red print leaves a ghost of itself, which differs from it less than this.
    ghost: f32,
}

const RED_INK: RedInk = RedInk { absorption: 0.55, stroke: 0.35, least_share: 0.12, boost: 0.3, ghost: 0.15 };

/// Whether the cell has strokes in red, and others that are not.
pub fn has_red_over_other_ink(photo: &RgbImage, cell: Quad, crop: &Crop) -> bool {
    let share = |pixel: usize| (pixel as f32 + 0.5) / CROP_SIDE as f32 * (1.0 + 2.0 * MARGIN) - MARGIN;
    let colour = |(x, y, _): (usize, usize, i8)| colour_at(photo, cell.at(share(x), share(y)));
    let Some(peak) = inside_rim(&crop.0).map(|pixel| pixel.2).max() else { return false };
    let Some(paper) = inside_rim(&crop.0).min_by_key(|pixel| pixel.2.unsigned_abs()).map(colour) else { return false };
    let is_red = |ink: [f32; 3]| {
        let [red, green] = [0, 1].map(|c| (paper[c] - ink[c]) / (paper[c] + 10.0));
        red < RED_INK.absorption * green
    };
    let strokes = inside_rim(&crop.0).filter(|pixel| f32::from(pixel.2) > RED_INK.stroke * f32::from(peak)).step_by(3);
    let (red, all) = strokes.fold((0.0, 0.0), |(red, all), pixel| (red + f32::from(is_red(colour(pixel))), all + 1.0));
    f32::min(red, all - red) > RED_INK.least_share * all
}

/// Whether the filter shows something else than the mark as a whole.
pub fn is_another_mark(whole: &Crop, filtered: &Crop) -> bool {
    difference(whole, filtered) > RED_INK.ghost
}

/// A colour's level through the filter.
pub fn filtered([red, green, _]: [f32; 3]) -> f32 {
    red + RED_INK.boost * (red - green).max(0.0)
}
