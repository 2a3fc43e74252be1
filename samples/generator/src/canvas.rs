//! Anti-aliased drawing on a flat page.

use image::{Rgb, RgbImage};

pub type Colour = [f32; 3];
pub type Point = (f32, f32);

pub fn mix(from: Colour, to: Colour, amount: f32) -> Colour {
    [0, 1, 2].map(|c| from[c] + (to[c] - from[c]) * amount)
}

/// How much of each pixel a mark covers.
#[derive(Clone)]
pub struct Mask {
    pub width: usize,
    pub height: usize,
    pub cover: Vec<f32>,
}

impl Mask {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, cover: vec![0.0; width * height] }
    }

    pub fn sample(&self, x: f32, y: f32) -> f32 {
        let (left, top) = ((x - 0.5).floor(), (y - 0.5).floor());
        let (fx, fy) = (x - 0.5 - left, y - 0.5 - top);
        let at = |dx: i32, dy: i32| {
            let (x, y) = ((left as i32 + dx) as usize, (top as i32 + dy) as usize);
            if x < self.width && y < self.height { self.cover[y * self.width + x] } else { 0.0 }
        };
        (at(0, 0) * (1.0 - fx) + at(1, 0) * fx) * (1.0 - fy) + (at(0, 1) * (1.0 - fx) + at(1, 1) * fx) * fy
    }

    /// Adds a round-ended segment.
    pub fn segment(&mut self, from: Point, to: Point, width: f32, pressure: f32) {
        let reach = width / 2.0 + 1.0;
        for y in span(from.1.min(to.1) - reach, from.1.max(to.1) + reach, self.height) {
            for x in span(from.0.min(to.0) - reach, from.0.max(to.0) + reach, self.width) {
                let cover = segment_cover((x as f32 + 0.5, y as f32 + 0.5), from, to, width) * pressure;
                let held = &mut self.cover[y * self.width + x];
                *held = held.max(cover);
            }
        }
    }
}

fn span(low: f32, high: f32, limit: usize) -> std::ops::Range<usize> {
    low.max(0.0) as usize..(high.ceil().max(0.0) as usize).min(limit)
}

fn segment_cover(point: Point, from: Point, to: Point, width: f32) -> f32 {
    let (dx, dy, px, py) = (to.0 - from.0, to.1 - from.1, point.0 - from.0, point.1 - from.1);
    let along = ((px * dx + py * dy) / (dx * dx + dy * dy + 1e-6)).clamp(0.0, 1.0);
    let distance = ((px - along * dx).powi(2) + (py - along * dy).powi(2)).sqrt();
    (width / 2.0 + 0.5 - distance).clamp(0.0, width.min(1.0))
}

/// Where a mask goes: its centre, and how it is stretched, slanted and turned about it.
#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: Point,
    pub stretch: Point,
    pub slant: f32,
    pub turn: f32,
}

impl Pose {
    pub fn at(centre: Point) -> Self {
        Self { centre, stretch: (1.0, 1.0), slant: 0.0, turn: 0.0 }
    }
}

pub struct Canvas(pub RgbImage);

impl Canvas {
    pub fn new(width: f32, height: f32, paper: Colour) -> Self {
        Self(RgbImage::from_pixel(width as u32, height as u32, Rgb(paper.map(|c| c as u8))))
    }

    /// Blends `colour` into the box between two corners, by `cover` at each pixel's centre.
    pub fn paint(&mut self, from: Point, to: Point, colour: Colour, mut cover: impl FnMut(f32, f32) -> f32) {
        for y in span(from.1, to.1, self.0.height() as usize) {
            for x in span(from.0, to.0, self.0.width() as usize) {
                let amount = cover(x as f32 + 0.5, y as f32 + 0.5).min(1.0);
                if amount > 0.0 {
                    let pixel = self.0.get_pixel_mut(x as u32, y as u32);
                    pixel.0 = mix(pixel.0.map(f32::from), colour, amount).map(|c| (c + 0.5) as u8);
                }
            }
        }
    }

    pub fn rect(&mut self, from: Point, to: Point, colour: Colour) {
        let overlap = |at: f32, low: f32, high: f32| ((at + 0.5).min(high) - (at - 0.5).max(low)).max(0.0);
        self.paint(from, to, colour, |x, y| overlap(x, from.0, to.0) * overlap(y, from.1, to.1));
    }

    /// A rounded rectangle: filled, or outlined with the given width.
    pub fn rounded(&mut self, from: Point, to: Point, radius: f32, outline: Option<f32>, colour: Colour) {
        let centre = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
        let pad = outline.unwrap_or(0.0) + 1.0;
        self.paint((from.0 - pad, from.1 - pad), (to.0 + pad, to.1 + pad), colour, |x, y| {
            let dx = (x - centre.0).abs() - (to.0 - centre.0 - radius);
            let dy = (y - centre.1).abs() - (to.1 - centre.1 - radius);
            let outside = (dx.max(0.0).powi(2) + dy.max(0.0).powi(2)).sqrt() + dx.max(dy).min(0.0) - radius;
            outline.map_or(0.5 - outside, |width| width / 2.0 + 0.5 - outside.abs())
        });
    }

    pub fn disc(&mut self, (x, y): Point, radius: f32, outline: Option<f32>, colour: Colour) {
        self.rounded((x - radius, y - radius), (x + radius, y + radius), radius, outline, colour);
    }

    /// A line, solid or with dashes of the given length.
    pub fn line(&mut self, from: Point, to: Point, width: f32, dash: Option<f32>, colour: Colour) {
        let low = (from.0.min(to.0) - width - 1.0, from.1.min(to.1) - width - 1.0);
        let high = (from.0.max(to.0) + width + 1.0, from.1.max(to.1) + width + 1.0);
        self.paint(low, high, colour, |x, y| {
            let in_gap = dash.is_some_and(|dash| ((x - from.0).abs().max((y - from.1).abs()) / dash) % 1.7 > 1.0);
            if in_gap { 0.0 } else { segment_cover((x, y), from, to, width) }
        });
    }

    /// Draws a mask; `tone` turns its cover into the amount of colour.
    pub fn stamp(&mut self, mask: &Mask, pose: Pose, colour: Colour, mut tone: impl FnMut(f32) -> f32) {
        let (half_x, half_y) = (mask.width as f32 / 2.0, mask.height as f32 / 2.0);
        let (sin, cos) = pose.turn.sin_cos();
        let (wide, tall) = (half_x * pose.stretch.0.abs() + half_y * pose.slant.abs(), half_y * pose.stretch.1);
        let (reach_x, reach_y) = (wide + tall * sin.abs() + 2.0, tall + wide * sin.abs() + 2.0);
        let (cx, cy) = pose.centre;
        self.paint((cx - reach_x, cy - reach_y), (cx + reach_x, cy + reach_y), colour, |x, y| {
            let (u, v) = ((x - cx) * cos + (y - cy) * sin, (y - cy) * cos - (x - cx) * sin);
            let cover = mask.sample((u + v * pose.slant) / pose.stretch.0 + half_x, v / pose.stretch.1 + half_y);
            if cover > 0.0 { tone(cover) } else { 0.0 }
        });
    }
}
