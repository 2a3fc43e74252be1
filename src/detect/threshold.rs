//! Separates lines from paper.

use crate::plane::Plane;
use crate::statistics::quantile;
use crate::workers::Workers;
use image::GrayImage;
use imageproc::contrast::adaptive_threshold;

/// A pixel is held against those this near: more than a heavy line is wide, and less than a shadow's edge.
const BLOCK_RADIUS: u32 = 6;
/// The least contrast of a line. Low, since one closed cell is all that the search needs, and the faintest rules matter.
pub const LINES: u16 = 3;
/// The least contrast of a glyph, which leaves out faint lines and shading.
pub const GLYPHS: u16 = 16;

/// White where the picture is darker than its surroundings, or lighter if `light_lines`.
pub fn ink_mask(plane: &Plane, light_lines: bool, contrast: u16, workers: &Workers) -> GrayImage {
    /// The sums of so many rows stay in the cache.
    const BAND: usize = 128;
    let (flip, width, reach) = (if light_lines { 255 } else { 0 }, plane.width, BLOCK_RADIUS as usize);
    let mut mask = GrayImage::new(width as u32, plane.height as u32);
    workers.fill(&mut mask, BAND * width, |band, mask| {
        let rows = (band * BAND).saturating_sub(reach)..((band + 1) * BAND + reach).min(plane.height);
        let mut dark_on_light = GrayImage::new(width as u32, rows.len() as u32);
        dark_on_light.iter_mut().zip(&plane.levels[rows.start * width..]).for_each(|(to, level)| *to = level ^ flip);
        let paper = adaptive_threshold(&dark_on_light, BLOCK_RADIUS, contrast.into());
        mask.iter_mut().zip(&paper.as_raw()[(band * BAND - rows.start) * width..]).for_each(|(to, level)| *to = !level);
    });
    mask
}

/// The contrast of the boldest dark strokes in the picture.
pub fn boldest(plane: &Plane) -> f32 {
    /// A stroke is held against the paper this far to each side, in one row of this many.
    const REACH: usize = 5;
    /// On squared paper, the pen's strokes are a tenth of all.
    const RANK: f32 = 0.96;
    let spans = plane.levels.chunks_exact(plane.width).step_by(REACH).flat_map(|row| row.windows(2 * REACH + 1));
    let depths = spans.map(|span| span[0].min(span[2 * REACH]).saturating_sub(span[REACH]));
    quantile(&mut depths.filter(|&depth| u16::from(depth) > GLYPHS).map(f32::from).collect::<Vec<_>>(), RANK)
}

/// In pixels.
struct Bridging {
    /// Shorter runs are specks, or the width of a line that runs the other way.
    least_stroke: usize,
    /// A stroke grows at each end by this many fifths of its length, which closes the usual gaps at crossings...
    fifths: usize,
    /// ...but by no more than this, or long rules would run into their neighbours.
    most_growth: usize,
}

const BRIDGING: Bridging = Bridging { least_stroke: 5, fifths: 2, most_growth: 48 };

/// Lengthens level and upright strokes, to close the cells of apps whose lines are dashed or stop short.
pub fn bridged(mask: &GrayImage) -> GrayImage {
    let (width, height) = (mask.width() as usize, mask.height() as usize);
    let mut result = mask.clone();
    let (source, target) = (mask.as_raw(), &mut *result);
    let lengthened = |end: usize, run: usize, limit: usize| {
        let extra = (run * BRIDGING.fifths / 5 + 1).min(BRIDGING.most_growth);
        (end - run).saturating_sub(extra)..(end + extra).min(limit)
    };
    let mut upright_runs = vec![0; width];
    for (y, row) in source.chunks_exact(width).enumerate() {
        let mut level_run = 0;
        for (x, (&level, upright_run)) in row.iter().zip(&mut upright_runs).enumerate() {
            // Masks, since in noise a branch on the ink would be mispredicted at every other pixel.
            let ink = 0usize.wrapping_sub(usize::from(level != 0));
            if level_run & !ink >= BRIDGING.least_stroke {
                target[y * width..][lengthened(x, level_run, width)].fill(255);
            }
            if *upright_run & !ink >= BRIDGING.least_stroke {
                lengthened(y, *upright_run, height).for_each(|k| target[k * width + x] = 255);
            }
            (level_run, *upright_run) = ((level_run + 1) & ink, (*upright_run + 1) & ink);
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::Luma;

    #[test]
    fn ink_is_what_is_darker_than_the_mean_around_it() {
        let mut dice = pagegen::dice::Dice::new(1);
        for (width, height) in [(2, 2), (5, 300), (70, 33)] {
            let levels: Vec<u8> = (0..width * height).map(|_| 255 - dice.below(20) as u8).collect();
            let expected = GrayImage::from_fn(width as u32, height as u32, |x, y| {
                let (x, y) = (x as usize, y as usize);
                let near = (0..levels.len()).filter(|at| (at % width).abs_diff(x).max((at / width).abs_diff(y)) <= 6);
                let mean = near.clone().map(|at| usize::from(levels[at])).sum::<usize>() / near.count();
                Luma([255 * u8::from(usize::from(levels[y * width + x]) + usize::from(LINES) < mean)])
            });
            assert_eq!(ink_mask(&Plane { width, height, levels }, false, LINES, &Workers::default()), expected);
        }
    }

    #[test]
    fn bridging_closes_a_gap_in_a_line_and_leaves_specks() {
        let inked = |x: u32, y: u32| (y == 2 && !(18..24).contains(&x) && x < 40) || (x, y) == (10, 8);
        let closed = bridged(&GrayImage::from_fn(44, 12, |x, y| Luma([255 * u8::from(inked(x, y))])));
        assert!((0..40).all(|x| closed[(x, 2)][0] == 255));
        assert_eq!(closed[(11, 8)][0], 0);
        let upright = bridged(&GrayImage::from_fn(12, 44, |x, y| Luma([255 * u8::from(inked(y, x))])));
        assert_eq!(upright, GrayImage::from_fn(12, 44, |x, y| closed[(y, x)]));
    }
}
