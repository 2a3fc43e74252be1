//! A small colour picture of a cell's figure, free of the light that fell on it.

use super::warp::colour_at;
use crate::geometry::{Point, Quad, point};
use crate::statistics::{median_of, quantile};
use image::RgbImage;

pub const SIDE: usize = 24;
const PIXELS: usize = SIDE * SIDE;
/// Added to a level before it divides another, so that noise in the dark does not count.
pub const BLACK: f32 = 20.0;

pub type Colour = [f32; 3];

/// The part of a cell that is looked at. Its rim shows the ground.
#[derive(Clone, Copy)]
pub struct Peephole {
    /// As a share of the cell's side.
    pub radius: f32,
    pub is_round: bool,
}

/// From -1 to 1 across the peephole.
fn place(pixel: usize) -> Point {
    point((pixel % SIDE) as f32 + 0.5, (pixel / SIDE) as f32 + 0.5) * (2.0 / SIDE as f32) - point(1.0, 1.0)
}

impl Peephole {
    /// The rim begins this far out.
    const RIM: f32 = 0.9;

    fn reach(self, pixel: usize) -> f32 {
        let p = place(pixel);
        if self.is_round { p.length() } else { p.x.abs().max(p.y.abs()) }
    }

    pub fn colours(self, photo: &RgbImage, cell: Quad) -> Vec<Colour> {
        // Enough samples that none steps over a thin stroke.
        let samples = (cell.area().abs().sqrt() * self.radius * 2.0 / SIDE as f32).clamp(2.0, 5.0).ceil() as usize;
        let offset = |k: usize| ((k as f32 + 0.5) / samples as f32 - 0.5) * 2.0 / SIDE as f32;
        let colour = |pixel: usize| {
            let places = (0..samples * samples)
                .map(|k| (place(pixel) + point(offset(k % samples), offset(k / samples))) * self.radius);
            let sum = places
                .map(|p| colour_at(photo, cell.at(0.5 + p.x, 0.5 + p.y)))
                .fold([0.0; 3], |sum, seen| [0, 1, 2].map(|c| sum[c] + seen[c]));
            sum.map(|level| level / (samples * samples) as f32)
        };
        (0..PIXELS).map(colour).collect()
    }
}

/// For each channel, the share of the ground's light that each pixel takes away.
#[derive(Clone)]
pub struct Thumbnail([[f32; PIXELS]; 3]);

impl Thumbnail {
    pub fn of(colours: &[Colour], peephole: Peephole) -> Self {
        let quadrant = |pixel: usize| usize::from(place(pixel).x > 0.0) + 2 * usize::from(place(pixel).y > 0.0);
        let rim: Vec<usize> =
            (0..PIXELS).filter(|&pixel| (Peephole::RIM..1.0).contains(&peephole.reach(pixel))).collect();
        Self([0, 1, 2].map(|c| {
            let [a, b, d, e] = [0, 1, 2, 3].map(|part| {
                median_of(rim.iter().filter(|&&pixel| quadrant(pixel) == part).map(|&pixel| colours[pixel][c]))
            });
            blurred(&std::array::from_fn(|pixel| {
                // The middle of each quadrant's rim lies about two thirds of the way out.
                let Point { x, y } = place(pixel) * 0.75 + point(0.5, 0.5);
                let ground = ((a + (b - a) * x) * (1.0 - y) + (d + (e - d) * x) * y).max(0.0);
                let ink = (ground - colours[pixel][c]) / (ground.max(colours[pixel][c]) + BLACK);
                if peephole.reach(pixel) < Peephole::RIM { ink } else { 0.0 }
            }))
        }))
    }

    fn ink(&self, pixel: usize) -> f32 {
        self.0.iter().map(|channel| channel[pixel].abs()).fold(0.0, f32::max)
    }

    /// The contrast of its figure. A speck covers too few pixels to count.
    pub fn contrast(&self) -> f32 {
        quantile(&mut (0..PIXELS).map(|pixel| self.ink(pixel)).collect::<Vec<_>>(), 0.965)
    }

    /// With the figure in the middle, and half way to a contrast of 1: haze then counts little, and grey is not black.
    pub fn standardised(&self) -> Self {
        let contrast = self.contrast().max(1e-3);
        let weight = |pixel: usize| (self.ink(pixel) - contrast / 4.0).max(0.0);
        let total: f32 = (0..PIXELS).map(weight).sum::<f32>().max(1e-6);
        let shift = (0..PIXELS).fold(Point::default(), |sum, pixel| sum + place(pixel) * weight(pixel))
            * (SIDE as f32 / 2.0 / total);
        Self(self.0.map(|channel| shifted(&channel, shift).map(|ink| ink / contrast.sqrt())))
    }

    /// Near 0.15 between two prints of a figure, and 1 between unlike ones. Fourth powers let one stroke tell E from F.
    pub fn difference(&self, other: &Self) -> f32 {
        let power = |levels: &mut dyn Iterator<Item = f32>| levels.map(|level| (level * level).powi(2)).sum::<f32>();
        let (own, others) = (self.0.as_flattened(), other.0.as_flattened());
        let apart = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| ((a - b) * (a - b)).powi(2)).sum::<f32>();
        let least = [0, 1, SIDE].map(|step| apart(&own[step..], others).min(apart(own, &others[step..])));
        let scale = power(&mut own.iter().chain(others).copied()) / 2.0;
        (least.into_iter().fold(f32::MAX, f32::min) / scale.max(1e-9)).sqrt().sqrt()
    }

    /// How many level strokes the figure is made of, as 一, 二 and 三 are; 0 if it has any other.
    pub fn level_strokes(&self) -> usize {
        /// A stroke has this many pixels along it, and fewer rows than that.
        const STROKE: usize = 6;
        let least = 0.4 * self.contrast();
        let width = |row: usize| (0..SIDE).filter(|column| self.ink(row * SIDE + column) > least).count();
        let widths: Vec<usize> = (0..SIDE).map(width).collect();
        let bands: Vec<&[usize]> = widths.split(|&width| width == 0).filter(|band| !band.is_empty()).collect();
        let is_stroke = |band: &&[usize]| band.len() < STROKE && band.iter().any(|&width| width >= STROKE);
        if bands.iter().all(is_stroke) { bands.len() } else { 0 }
    }
}

fn level_at(levels: &[f32; PIXELS], pixel: usize, (dx, dy): (isize, isize)) -> f32 {
    let [x, y] = [(pixel % SIDE, dx), (pixel / SIDE, dy)].map(|(at, step)| at.wrapping_add_signed(step));
    if x < SIDE && y < SIDE { levels[y * SIDE + x] } else { 0.0 }
}

fn blurred(levels: &[f32; PIXELS]) -> [f32; PIXELS] {
    [(1, 0), (0, 1)].into_iter().fold(*levels, |levels, (dx, dy)| {
        std::array::from_fn(|pixel| {
            (level_at(&levels, pixel, (dx, dy)) + level_at(&levels, pixel, (-dx, -dy)) + 2.0 * levels[pixel]) / 4.0
        })
    })
}

/// What lies `by` pixels from each place.
fn shifted(levels: &[f32; PIXELS], by: Point) -> [f32; PIXELS] {
    let (left, top, x, y) = (by.x.floor() as isize, by.y.floor() as isize, by.x - by.x.floor(), by.y - by.y.floor());
    std::array::from_fn(|pixel| {
        let row =
            |dy: isize| level_at(levels, pixel, (left, dy)) * (1.0 - x) + level_at(levels, pixel, (left + 1, dy)) * x;
        row(top) * (1.0 - y) + row(top + 1) * y
    })
}
