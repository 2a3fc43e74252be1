//! Straightens a grid, cell by cell.

use crate::geometry::{Lattice, Point, Quad};
use crate::plane::Plane;
use crate::workers::Workers;
use image::RgbImage;

/// The part of a photo that holds a grid, in grey, shrunk until sampling it cannot skip a pencil line.
pub struct Patch {
    pub plane: Plane,
    origin: Point,
    scale: f32,
}

impl Patch {
    /// Room around the grid for the crops' margins and the border's profile, in cells.
    const SURROUND: f32 = 0.3;
    /// With larger cells, a crop's samples would lie two pixels apart.
    const LARGEST_PITCH: f32 = 72.0;

    pub fn around(photo: &RgbImage, lattice: &Lattice, workers: &Workers) -> Self {
        let pitch = lattice.pitch();
        let (mut plane, origin) = Plane::around(photo, lattice.points.iter().copied(), pitch * Self::SURROUND, workers);
        let (width, mut scale) = (plane.width, 1.0);
        while pitch.min(width as f32) * scale > Self::LARGEST_PITCH {
            (plane, scale) = (plane.halved(), scale / 2.0);
        }
        Self { plane, origin, scale }
    }

    /// A point of the photo, in the patch's pixels.
    pub fn locate(&self, p: Point) -> Point {
        (p - self.origin) * self.scale
    }

    /// Whether shrinking has left this frame with fewer than `side` pixels across.
    pub fn has_lost_detail(&self, frame: Quad, side: usize) -> bool {
        self.scale < 1.0 && frame.area().sqrt() * self.scale < side as f32
    }

    /// A cell and a margin around it (a share of its side), as a square of `side` pixels.
    pub fn straighten(&self, cell: Quad, side: usize, margin: f32) -> Vec<u8> {
        let cell = Quad(cell.0.map(|p| self.locate(p)));
        let step = (1.0 + 2.0 * margin) / side as f32;
        let first = step / 2.0 - margin;
        let mut levels = vec![0; side * side];
        for (y, row) in levels.chunks_exact_mut(side).enumerate() {
            let v = first + y as f32 * step;
            let (start, stride) = (cell.at(first, v), cell.at(first + step, v) - cell.at(first, v));
            self.plane.sample_along(start, stride, side, |x, level| row[x] = (level + 0.5) as u8);
        }
        levels
    }
}

/// As [`Patch::straighten`], but from the photo itself, where `level` says how light a colour is.
pub fn straighten_in_colour(
    photo: &RgbImage,
    cell: Quad,
    side: usize,
    margin: f32,
    level: fn([f32; 3]) -> f32,
) -> Vec<u8> {
    const SAMPLES: usize = 3;
    let share = |sample: usize| (sample as f32 + 0.5) / (side * SAMPLES) as f32 * (1.0 + 2.0 * margin) - margin;
    let pixel = |index: usize| {
        let (left, top) = (index % side * SAMPLES, index / side * SAMPLES);
        let places = (0..SAMPLES * SAMPLES).map(|k| cell.at(share(left + k % SAMPLES), share(top + k / SAMPLES)));
        (places.map(|p| level(colour_at(photo, p))).sum::<f32>() / (SAMPLES * SAMPLES) as f32) as u8
    };
    (0..side * side).map(pixel).collect()
}

/// The photo's colour at a point, or at the nearest edge.
#[inline]
pub fn colour_at(photo: &RgbImage, p: Point) -> [f32; 3] {
    photo.get_pixel((p.x as u32).min(photo.width() - 1), (p.y as u32).min(photo.height() - 1)).0.map(f32::from)
}
