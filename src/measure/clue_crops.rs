//! Straightens what the clue models read. Their training crops come from here too.

use crate::geometry::{Lattice, Point, Quad};
use crate::model::{CELL_PIXELS, CLUE_UNIT, LABEL_HEIGHT, LABEL_WIDTH};
use crate::plane::Plane;
use crate::statistics::quantile;
use crate::workers::Workers;
use image::RgbImage;
use multiversion::multiversion;

type RgbLevels = [f32; 3];

/// A label's crop starts this far outside its cell, as a share of the cell's side: some sums sit on the lines.
const LABEL_MARGIN: f32 = 0.06;
/// More samples than this, each way, for one pixel of a crop would find nothing new.
const MOST_SAMPLES: usize = 4;

fn luma([red, green, blue]: RgbLevels) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

/// In 256ths of a pixel.
fn fixed(p: Point) -> [i32; 2] {
    [(p.x * 256.0) as i32, (p.y * 256.0) as i32]
}

/// Each way, so that no hairline falls between them, where the cell is read at this many pixels.
fn samples_per_pixel(cell: Quad, pixels: usize) -> usize {
    let (across, down) = cell.axes();
    ((across.length().max(down.length()) / pixels as f32 + 0.6) as usize).clamp(1, MOST_SAMPLES)
}

/// Reads a cell in square pixels, each the mean of some samples.
struct Sampler<'a> {
    photo: &'a RgbImage,
    cell: Quad,
    offsets: Vec<[i32; 2]>,
}

impl<'a> Sampler<'a> {
    fn new(photo: &'a RgbImage, cell: Quad, pixels: usize) -> Self {
        let (across, down) = cell.axes();
        let count = samples_per_pixel(cell, pixels);
        let part = |k: usize| ((k as f32 + 0.5) / count as f32 - 0.5) / pixels as f32;
        let offsets = (0..count * count).map(|k| fixed(across * part(k % count) + down * part(k / count))).collect();
        Self { photo, cell, offsets }
    }

    fn at(&self, u: f32, v: f32) -> RgbLevels {
        let sums = sum_of_samples(self.photo, fixed(self.cell.at(u, v)), &self.offsets);
        let unit = 1.0 / (65536 * self.offsets.len()) as f32;
        [sums[0] as f32 * unit, sums[1] as f32 * unit, sums[2] as f32 * unit]
    }
}

/// Bilinear, in 65,536ths of a level; outside the photo, its nearest edge. A photo with a grid is over 3 pixels wide.
#[multiversion(targets("x86_64+avx2"))]
fn sum_of_samples(photo: &RgbImage, [x, y]: [i32; 2], offsets: &[[i32; 2]]) -> [u32; 3] {
    let split = |at: i32, limit: u32| {
        let at = at.saturating_sub(128).clamp(0, (limit as i32 - 1) * 256 - 1);
        ((at >> 8) as usize, (at & 255) as u32)
    };
    // Two pixels side by side and two spare bytes fill a vector. The spare ones keep it off the last column.
    let (mut sums, stride) = ([0; 8], photo.width() as usize * 3);
    for &[dx, dy] in offsets {
        let (left, across) = split(x.saturating_add(dx), photo.width() - 1);
        let (top, down) = split(y.saturating_add(dy), photo.height());
        let near = &photo.as_raw()[top * stride + left * 3..][..stride + 8];
        let (upper, lower) = (&near[..8], &near[stride..][..8]);
        for lane in 0..8 {
            let level = u32::from(upper[lane]) * (256 - down) + u32::from(lower[lane]) * down;
            sums[lane] += level * if lane < 3 { 256 - across } else { across };
        }
    }
    [sums[0] + sums[3], sums[1] + sums[4], sums[2] + sums[5]]
}

/// A whole grid, as the clue model takes it.
pub struct Straightened {
    /// Three planes, for ink, redness and blueness, each `CELL_PIXELS * size + 1` square.
    pub planes: Vec<i8>,
    pub light_on_dark: bool,
}

/// Lifts faint marks, so that a hairline survives beside bold print.
fn compressed(ink: f32) -> i8 {
    // Rounded by hand, since `round` is a library call that keeps the loops from vectorising.
    (CLUE_UNIT * 1.4 * ink / (ink.abs() + 0.4) + 0.5f32.copysign(ink)) as i8
}

pub fn straighten(photo: &RgbImage, lattice: &Lattice, workers: &Workers) -> Straightened {
    let (n, side) = (lattice.size, lattice.size * CELL_PIXELS + 1);
    let reach = |at: usize| CELL_PIXELS + usize::from(at + 1 == n);
    let cut = |(): &mut (), index: usize| {
        let sampler = Sampler::new(photo, lattice.cell(index), CELL_PIXELS);
        let places = (0..reach(index / n)).flat_map(|y| (0..reach(index % n)).map(move |x| (x as f32, y as f32)));
        let pixels: Vec<RgbLevels> =
            places.map(|(x, y)| sampler.at(x / CELL_PIXELS as f32, y / CELL_PIXELS as f32)).collect();
        let mut levels: Vec<f32> = pixels.iter().copied().map(luma).collect();
        let ground = quantile(&mut levels, 0.5);
        (pixels, ground, levels.iter().map(|level| (level - ground).powi(3)).sum::<f32>())
    };
    let (mut colours, mut grounds, mut skew) = (vec![[0.0; 3]; side * side], Vec::new(), 0.0);
    for (index, (pixels, ground, own_skew)) in workers.map(n * n, || (), cut).into_iter().enumerate() {
        for (y, row) in pixels.chunks(reach(index % n)).enumerate() {
            colours[(index / n * CELL_PIXELS + y) * side + index % n * CELL_PIXELS..][..row.len()].copy_from_slice(row);
        }
        skew += own_skew;
        grounds.push(ground);
    }
    let light_on_dark = skew > 0.0;
    let (inks, hues) = workers.join(
        || ink_plane(&colours, &smoothed(&grounds, n), n, light_on_dark),
        || [0, 2].map(|channel| hue_plane(&colours, channel)).concat(),
    );
    Straightened { planes: [inks, hues].concat(), light_on_dark }
}

fn ink_plane(colours: &[RgbLevels], grounds: &[f32], n: usize, light_on_dark: bool) -> Vec<i8> {
    let mut inks = Vec::with_capacity(colours.len());
    for (y, row) in colours.chunks(n * CELL_PIXELS + 1).enumerate() {
        let ink_at = |(x, &colour)| ink(luma(colour), ground_at(grounds, n, x, y), light_on_dark);
        inks.extend(row.iter().enumerate().map(ink_at));
    }
    let contrast = quantile(&mut inks.iter().step_by(3).copied().collect::<Vec<_>>(), 0.985).max(0.1);
    inks.iter().map(|ink| compressed(ink / contrast)).collect()
}

/// How far the channel exceeds green, less the cast of the whole page.
fn hue_plane(colours: &[RgbLevels], channel: usize) -> Vec<i8> {
    let hues: Vec<f32> = colours.iter().map(|&colour| (colour[channel] - colour[1]) / (luma(colour) + 60.0)).collect();
    let cast = quantile(&mut hues.iter().step_by(7).copied().collect::<Vec<_>>(), 0.5);
    hues.iter().map(|hue| compressed(1.5 * (hue - cast))).collect()
}

/// Dividing by the background cancels shadows.
fn ink(level: f32, ground: f32, light_on_dark: bool) -> f32 {
    if light_on_dark { (level - ground) / (275.0 - ground) } else { (ground - level) / (ground + 20.0) }
}

/// Each cell's background, averaged with its neighbours': light varies slowly, and a shaded cell stays darker.
fn smoothed(grounds: &[f32], n: usize) -> Vec<f32> {
    let near = |at: usize| [at.saturating_sub(1), at, (at + 1).min(n - 1)];
    let mean = |cell: usize| {
        near(cell / n).into_iter().flat_map(|row| near(cell % n).map(|column| grounds[row * n + column])).sum::<f32>()
            / 9.0
    };
    (0..n * n).map(mean).collect()
}

#[inline]
fn ground_at(grounds: &[f32], n: usize, x: usize, y: usize) -> f32 {
    let split = |at: usize| {
        let place = (at as f32 / CELL_PIXELS as f32 - 0.5).clamp(0.0, n as f32 - 1.001);
        (place as usize, place - (place as usize) as f32)
    };
    let ((column, across), (row, down)) = (split(x), split(y));
    let along = |row: usize| grounds[row * n + column] * (1.0 - across) + grounds[row * n + column + 1] * across;
    along(row) * (1.0 - down) + along(row + 1) * down
}

/// The upper half of a square that starts at the cell's corner and is `span` cells wide, as the label reader takes it.
pub fn label_crop(photo: &RgbImage, cell: Quad, span: f32, light_on_dark: bool) -> Vec<i8> {
    let cell = Quad([(0.0, 0.0), (span, 0.0), (span, span), (0.0, span)].map(|(u, v)| cell.at(u, v)));
    let (count, half) = (samples_per_pixel(cell, LABEL_WIDTH), LABEL_HEIGHT as f32 / LABEL_WIDTH as f32);
    let at = |u: f32, v: f32| cell.at(u - LABEL_MARGIN, v - LABEL_MARGIN);
    let (grey, origin) =
        Plane::around(photo, [at(0.0, 0.0), at(1.0, 0.0), at(1.0, half), at(0.0, half)], 2.0, &Workers::default());
    let (mut levels, step) = (vec![0.0; LABEL_WIDTH * LABEL_HEIGHT], 1.0 / (LABEL_WIDTH * count) as f32);
    let mut samples = vec![0.0; LABEL_WIDTH * count];
    for (y, row) in levels.chunks_mut(LABEL_WIDTH).enumerate() {
        samples.fill(0.0);
        for v in (y * count..(y + 1) * count).map(|line| (line as f32 + 0.5) * step) {
            let (start, stride) = (at(step / 2.0, v) - origin, at(step, v) - at(0.0, v));
            grey.sample_along(start, stride, samples.len(), |x, level| samples[x] += level);
        }
        let means = samples.chunks(count).map(|sums| sums.iter().sum::<f32>() / (count * count) as f32);
        row.iter_mut().zip(means).for_each(|(level, mean)| *level = mean);
    }
    // Contrast is judged away from the lines, which may be far bolder than a label.
    let is_inner = |at: &usize| at / LABEL_WIDTH >= 10 && (10..40).contains(&(at % LABEL_WIDTH));
    let mut inner: Vec<f32> = (0..levels.len()).filter(is_inner).map(|at| levels[at]).collect();
    let [ground, print] =
        if light_on_dark { [0.3, 0.985] } else { [0.7, 0.015] }.map(|share| quantile(&mut inner, share));
    let contrast = ink(print, ground, light_on_dark).max(0.12);
    levels
        .iter()
        .map(|&level| (CLUE_UNIT * (ink(level, ground, light_on_dark) / contrast).clamp(-1.0, 1.6)) as i8)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::Rgb;

    #[test]
    fn samples_blend_four_pixels_and_stay_within_the_photo() {
        let photo = RgbImage::from_fn(4, 2, |x, y| Rgb([40 * x as u8, 100 * y as u8, 7]));
        let level = |at| sum_of_samples(&photo, at, &[[0, 0]]).map(|sum| (sum + 32768) / 65536);
        assert_eq!(level([256, 256]), [20, 50, 7]);
        assert_eq!(level([i32::MIN, i32::MIN]), [0, 0, 7]);
        assert_eq!(level([i32::MAX, i32::MAX]), [80, 100, 7]);
    }
}
