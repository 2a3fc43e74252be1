//! Straightens what the clue models read. Their training crops come from here too.

use crate::geometry::{Lattice, Point, Quad};
use crate::model::{CELL_PIXELS, CLUE_UNIT, LABEL_HEIGHT, LABEL_WIDTH};
use crate::plane::Plane;
use crate::statistics::quantile;
use crate::workers::Workers;
use image::RgbImage;

type RgbLevels = [f32; 3];

/// A label's crop starts this far outside its cell, as a share of the cell's side: some sums sit on the lines.
const LABEL_MARGIN: f32 = 0.06;
/// More samples than this, each way, for one pixel of a crop would find nothing new.
const MOST_SAMPLES: usize = 4;

fn luma([red, green, blue]: RgbLevels) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

/// Bilinear, in 65,536ths of a level; outside the photo, its nearest edge.
#[inline]
fn sample(photo: &RgbImage, p: Point) -> [u32; 3] {
    let (width, height) = (photo.width() as usize, photo.height() as usize);
    let split = |at: f32, limit: usize| {
        let fixed = ((at * 256.0 - 128.0) as i32).clamp(0, (limit as i32 - 1) * 256);
        ((fixed >> 8) as usize, ((fixed >> 8) as usize + 1).min(limit - 1), (fixed & 255) as u64)
    };
    let ((left, right, across), (top, bottom, down)) = (split(p.x, width), split(p.y, height));
    // The channels lie side by side in one word, so that one multiplication weighs all three.
    let pixels = photo.as_chunks::<3>().0;
    let wide = |[red, green, blue]: [u8; 3]| u64::from(red) | u64::from(green) << 16 | u64::from(blue) << 32;
    let row = |y: usize| wide(pixels[y * width + left]) * (256 - across) + wide(pixels[y * width + right]) * across;
    let (upper, lower) = (row(top), row(bottom));
    let channel = |shift: u32| ((upper >> shift & 0xFFFF) * (256 - down) + (lower >> shift & 0xFFFF) * down) as u32;
    [channel(0), channel(16), channel(32)]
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
    offsets: Vec<Point>,
}

impl<'a> Sampler<'a> {
    fn new(photo: &'a RgbImage, cell: Quad, pixels: usize) -> Self {
        let (across, down) = cell.axes();
        let count = samples_per_pixel(cell, pixels);
        let part = |k: usize| ((k as f32 + 0.5) / count as f32 - 0.5) / pixels as f32;
        let offsets = (0..count * count).map(|k| across * part(k % count) + down * part(k / count)).collect();
        Self { photo, cell, offsets }
    }

    fn at(&self, u: f32, v: f32) -> RgbLevels {
        let centre = self.cell.at(u, v);
        let (mut red, mut green, mut blue) = (0, 0, 0);
        for &offset in &self.offsets {
            let colour = sample(self.photo, centre + offset);
            (red, green, blue) = (red + colour[0], green + colour[1], blue + colour[2]);
        }
        let unit = 1.0 / (65536 * self.offsets.len()) as f32;
        [red as f32 * unit, green as f32 * unit, blue as f32 * unit]
    }
}

/// A whole grid, as the clue model takes it.
pub struct Straightened {
    /// Three planes, for ink, redness and blueness, each `CELL_PIXELS * size + 1` square.
    pub planes: Vec<i8>,
    pub light_on_dark: bool,
}

/// Lifts faint marks, so that a hairline survives beside bold print.
fn compressed(ink: f32) -> i8 {
    (CLUE_UNIT * 1.4 * ink / (ink.abs() + 0.4)).round() as i8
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
    let grounds = smoothed(&grounds, n);
    let inks: Vec<f32> = (0..side * side)
        .map(|at| ink(luma(colours[at]), ground_at(&grounds, n, at % side, at / side), light_on_dark))
        .collect();
    let contrast = quantile(&mut inks.iter().step_by(3).copied().collect::<Vec<_>>(), 0.985).max(0.1);
    let mut planes: Vec<i8> = inks.iter().map(|ink| compressed(ink / contrast)).collect();
    for channel in [0, 2] {
        let hues: Vec<f32> =
            colours.iter().map(|&colour| (colour[channel] - colour[1]) / (luma(colour) + 60.0)).collect();
        let cast = quantile(&mut hues.iter().step_by(7).copied().collect::<Vec<_>>(), 0.5);
        planes.extend(hues.iter().map(|hue| compressed(1.5 * (hue - cast))));
    }
    Straightened { planes, light_on_dark }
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
