//! Anti-aliased drawing in a cell's own coordinates, so that every mark lies in the page's perspective.

use super::glyphs::Glyphs;
use crate::geometry::{Point, Quad, bounds, point};
use image::RgbImage;

pub type Colour = [u8; 3];

/// Positions are in cells, from the centre of the current one: its corners are at ±0.5.
pub struct Brush {
    pub pixels: RgbImage,
    glyphs: Glyphs,
    centre: Point,
    axes: (Point, Point),
}

impl Brush {
    pub fn new(pixels: RgbImage) -> Self {
        Self { pixels, glyphs: Glyphs::new(), centre: Point::default(), axes: (point(1.0, 0.0), point(0.0, 1.0)) }
    }

    pub fn on(&mut self, cell: Quad) -> &mut Self {
        (self.centre, self.axes) = (cell.at(0.5, 0.5), cell.axes());
        self
    }

    fn pitch(&self) -> f32 {
        self.axes.0.cross(self.axes.1).abs().sqrt()
    }

    /// Fills where `distance`, taken from `at`, is negative. It is so only within `reach`.
    fn shape(&mut self, at: Point, reach: Point, colour: Colour, opacity: f32, distance: impl Fn(Point) -> f32) {
        let pitch = self.pitch();
        let reach = reach + point(1.0, 1.0) * (1.0 / pitch);
        paint(&mut self.pixels, (self.centre, self.axes), (at, reach), colour, |p| {
            (0.5 - distance(p) * pitch).clamp(0.0, 1.0) * opacity
        });
    }

    pub fn rectangle(&mut self, at: Point, half: Point, colour: Colour, opacity: f32) {
        self.shape(at, half, colour, opacity, |p| (p.x.abs() - half.x).max(p.y.abs() - half.y));
    }

    pub fn disc(&mut self, at: Point, radius: f32, colour: Colour) {
        self.shape(at, point(radius, radius), colour, 1.0, |p| p.length() - radius);
    }

    pub fn ring(&mut self, colour: Colour) {
        self.shape(Point::default(), point(0.48, 0.48), colour, 1.0, |p| (p.length() - 0.44).abs() - 0.032);
    }

    pub fn frame(&mut self, colour: Colour, dashed: bool) {
        self.shape(Point::default(), point(0.48, 0.48), colour, 1.0, |p| {
            let (outer, along) = (p.x.abs().max(p.y.abs()), p.x.abs().min(p.y.abs()));
            let in_gap = if dashed { 0.06 - (along - 0.18).abs() } else { -1.0 };
            ((outer - 0.43).abs() - 0.032).max(in_gap)
        });
    }

    /// A line through the centre, along the falling or the rising diagonal.
    pub fn diagonal(&mut self, rising: bool, colour: Colour) {
        let slope = if rising { 1.0 } else { -1.0 };
        self.shape(Point::default(), point(0.5, 0.5), colour, 1.0, |p| (p.x + slope * p.y).abs() - 0.02);
    }

    /// Centred text whose digits are `height` tall, narrowed if it would be wider than `room`.
    pub fn text(&mut self, text: &str, at: Point, (height, room): (f32, f32), colour: Colour) {
        // Masks come in few sizes, a little larger than they are drawn.
        let size = ((height * self.pitch() / 4.0) as u32 + 1).min(200) * 4;
        let mask = self.glyphs.mask(text, size);
        let (half, tall) = (point(mask.width as f32, mask.height as f32) * 0.5, size as f32 / height);
        let wide = tall.max((mask.width as f32 - 4.0) / room);
        let cover = |p: Point| mask.sample(point(p.x * wide, p.y * tall) + half) / 255.0;
        paint(&mut self.pixels, (self.centre, self.axes), (at, point(half.x / wide, half.y / tall)), colour, cover);
    }

    /// White text on a disc, legible on any paper.
    pub fn badge(&mut self, text: &str, at: Point, radius: f32, colour: Colour) {
        self.disc(at, radius + 0.025, [255; 3]);
        self.disc(at, radius, colour);
        self.text(text, at, (radius * 1.25, radius * 1.6), [255; 3]);
    }
}

fn paint(
    pixels: &mut RgbImage,
    (centre, (across, down)): (Point, (Point, Point)),
    (at, reach): (Point, Point),
    colour: Colour,
    cover: impl Fn(Point) -> f32,
) {
    let origin = centre + across * at.x + down * at.y;
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let (low, high) = bounds(corners.map(|(x, y)| origin + across * (x * reach.x) + down * (y * reach.y)));
    let inverse = 1.0 / across.cross(down);
    for y in low.y as u32..(high.y.ceil() as u32).min(pixels.height()) {
        for x in low.x as u32..(high.x.ceil() as u32).min(pixels.width()) {
            let offset = point(x as f32 + 0.5, y as f32 + 0.5) - origin;
            let amount = cover(point(offset.cross(down), across.cross(offset)) * inverse);
            if amount > 0.004 {
                for (old, new) in pixels.get_pixel_mut(x, y).0.iter_mut().zip(colour) {
                    *old = (f32::from(*old) + (f32::from(new) - f32::from(*old)) * amount + 0.5) as u8;
                }
            }
        }
    }
}
