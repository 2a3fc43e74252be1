//! Photographs a flat page: angle, curl, light, focus, sensor noise and JPEG.

use crate::canvas::{Colour, Point};
use crate::dice::Dice;
use crate::projection::Projection;
use image::{RgbImage, codecs::jpeg::JpegEncoder};

/// Lengths are in the photo's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// Photo pixels for each page pixel.
    pub zoom: f32,
    pub turn: f32,
    /// How far the page's corners stray from a rectangle, as a share of its size.
    pub tilt: f32,
    /// How far the page bends, as a share of its size.
    pub curl: f32,
    /// Table seen around the page, as a share of its size.
    pub margin: f32,
    /// The share of light that a shadow takes.
    pub shadow: f32,
    pub shadow_edge: f32,
    pub exposure: f32,
    /// Light scattered over everything, which lowers contrast.
    pub haze: f32,
    pub blur: f32,
    pub shake: f32,
    pub sharpen: f32,
    pub noise: f32,
}

impl Camera {
    pub const SCANNER: Self = Self {
        zoom: 1.0,
        turn: 0.0,
        tilt: 0.0,
        curl: 0.0,
        margin: 0.0,
        shadow: 0.0,
        shadow_edge: 1.0,
        exposure: 1.0,
        haze: 0.0,
        blur: 0.0,
        shake: 0.0,
        sharpen: 0.0,
        noise: 0.0,
    };

    pub fn handheld(dice: &mut Dice) -> Self {
        Self {
            zoom: 0.9,
            turn: dice.spread(0.06),
            tilt: dice.range(0.01, 0.06),
            curl: dice.range(0.0, 0.012),
            margin: dice.range(0.02, 0.07),
            shadow: dice.range(0.0, 0.5),
            shadow_edge: dice.scale(8.0, 120.0),
            exposure: dice.range(0.8, 1.0),
            haze: dice.range(0.0, 0.12),
            blur: dice.range(0.4, 1.0),
            noise: dice.range(1.0, 3.5),
            ..Self::SCANNER
        }
    }

    pub fn shoot(&self, page: &RgbImage, dice: &mut Dice) -> (RgbImage, View) {
        let view = View::new(self, page, dice);
        let (width, height) = view.photo_size;
        let table = dice.colour(50.0, 150.0, 30.0);
        let cast = [dice.range(0.96, 1.0), dice.range(0.94, 1.0), dice.range(0.86, 1.0)];
        let cast = if self.noise > 0.0 { cast } else { [1.0; 3] };
        let (sin, cos) = dice.range(0.0, 6.3).sin_cos();
        let edge = (width as f32 * dice.range(0.2, 0.8), height as f32 * dice.range(0.2, 0.8));
        let bow = dice.spread(0.6) / width as f32;
        let mut light = Vec::with_capacity(width * height * 3);
        for y in 0..height {
            for x in 0..width {
                let (dx, dy) = (x as f32 - edge.0, y as f32 - edge.1);
                let depth = (dx * cos + dy * sin + bow * (dy * cos - dx * sin).powi(2)) / self.shadow_edge;
                let gain = self.exposure * (1.0 - self.shadow * (0.5 + 0.5 * depth / (1.0 + depth * depth).sqrt()));
                let seen = sample(page, view.to_page((x as f32 + 0.5, y as f32 + 0.5))).unwrap_or(table);
                light.extend([0, 1, 2].map(|c| (seen[c] + (235.0 - seen[c]) * self.haze) * gain * cast[c]));
            }
        }
        let (blur_x, blur_y) = (self.blur.hypot(self.shake * cos), self.blur.hypot(self.shake * sin));
        light = blur(&blur(&light, 3, blur_x), 3 * width, blur_y);
        if self.noise > 0.0 {
            for pixel in light.chunks_exact_mut(3) {
                let grain = dice.spread(self.noise);
                pixel.iter_mut().for_each(|channel| *channel += grain);
            }
        }
        if self.sharpen > 0.0 {
            let soft = blur(&blur(&light, 3, 1.3), 3 * width, 1.3);
            light.iter_mut().zip(soft).for_each(|(sharp, soft)| *sharp += (*sharp - soft) * self.sharpen);
        }
        let bytes = light.into_iter().map(|level| (level + 0.5) as u8).collect();
        (RgbImage::from_raw(width as u32, height as u32, bytes).expect("one byte for each channel"), view)
    }
}

/// The mapping between a page and its photo.
pub struct View {
    to_photo: Projection,
    from_photo: Projection,
    photo_size: (usize, usize),
    /// How far the curl moves each column of the page.
    bend: Vec<Point>,
}

impl View {
    fn new(camera: &Camera, page: &RgbImage, dice: &mut Dice) -> Self {
        let (width, height) = (page.width() as f32, page.height() as f32);
        let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
        let (sin, cos) = camera.turn.sin_cos();
        let seen = corners.map(|(x, y)| {
            let (x, y) =
                (x + dice.range(-1.0, 1.0) * camera.tilt * width, y + dice.range(-1.0, 1.0) * camera.tilt * height);
            ((x * cos - y * sin) * camera.zoom, (x * sin + y * cos) * camera.zoom)
        });
        let margin = camera.margin * width * camera.zoom;
        let low = seen.iter().fold((f32::MAX, f32::MAX), |low, p| (low.0.min(p.0), low.1.min(p.1)));
        let seen = seen.map(|(x, y)| (x - low.0 + margin, y - low.1 + margin));
        let high = seen.iter().fold((0f32, 0f32), |high, p| (high.0.max(p.0), high.1.max(p.1)));
        let to_photo = Projection::of_page((width, height), seen);
        let (waves, phase) = (dice.range(3.0, 8.0) / width, dice.range(0.0, 6.3));
        let bend = (0..page.width()).map(|x| (x as f32 * waves + phase).sin_cos());
        Self {
            to_photo,
            from_photo: to_photo.inverse(),
            photo_size: ((high.0 + margin) as usize, (high.1 + margin) as usize),
            bend: bend.map(|(sin, cos)| (cos * camera.curl * width * 0.5, sin * camera.curl * height)).collect(),
        }
    }

    fn bend_at(&self, x: f32) -> Point {
        self.bend[(x as usize).min(self.bend.len() - 1)]
    }

    fn to_page(&self, point: Point) -> Point {
        let (x, y) = self.from_photo.of(point);
        let (dx, dy) = self.bend_at(x);
        (x + dx, y + dy)
    }

    pub fn to_photo(&self, point: Point) -> Point {
        let unbent = (0..6).fold(point, |guess, _| {
            let (dx, dy) = self.bend_at(guess.0);
            (point.0 - dx, point.1 - dy)
        });
        self.to_photo.of(unbent)
    }
}

fn sample(page: &RgbImage, (x, y): Point) -> Option<Colour> {
    let (width, height) = (page.width() as usize, page.height() as usize);
    if x < 0.0 || y < 0.0 || x > width as f32 || y > height as f32 {
        return None;
    }
    let (x, y) = ((x - 0.5).clamp(0.0, width as f32 - 1.01), (y - 0.5).clamp(0.0, height as f32 - 1.01));
    let (fx, fy, start) = (x - (x as i32) as f32, y - (y as i32) as f32, (y as usize * width + x as usize) * 3);
    let across = |at: usize| f32::from(page.as_raw()[at]) * (1.0 - fx) + f32::from(page.as_raw()[at + 3]) * fx;
    Some([0, 1, 2].map(|c| across(start + c) * (1.0 - fy) + across(start + c + width * 3) * fy))
}

/// A Gaussian blur among values that lie `stride` apart.
fn blur(values: &[f32], stride: usize, sigma: f32) -> Vec<f32> {
    let reach = (sigma * 2.5).round() as usize;
    let mut blurred = values.to_vec();
    if reach == 0 || values.len() <= 2 * reach * stride {
        return blurred;
    }
    let weights: Vec<f32> =
        (0..=2 * reach).map(|k| (-0.5 * ((k as f32 - reach as f32) / sigma).powi(2)).exp()).collect();
    let total: f32 = weights.iter().sum();
    let inner = &mut blurred[reach * stride..values.len() - reach * stride];
    inner.fill(0.0);
    for (k, weight) in weights.iter().enumerate() {
        let share = weight / total;
        inner.iter_mut().zip(&values[k * stride..]).for_each(|(sum, value)| *sum += value * share);
    }
    blurred
}

pub fn jpeg(photo: &RgbImage, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(photo).expect("a photo fits a JPEG");
    bytes
}

/// The photo after a trip through JPEG.
pub fn compressed(photo: &RgbImage, quality: u8) -> RgbImage {
    image::load_from_memory(&jpeg(photo, quality)).expect("our own JPEG decodes").into_rgb8()
}
