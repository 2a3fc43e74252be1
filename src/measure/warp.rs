//! Straightens a grid, cell by cell.

use crate::geometry::{Lattice, Point, Quad};
use crate::model::{CROP_SIDE, HUE_SIDE};
use crate::plane::Plane;
use crate::workers::Workers;
use image::RgbImage;

/// More samples than this, each way, for one pixel of a crop would find nothing new.
const MOST_SAMPLES: usize = 4;

/// The frame as a picture of this width and height, row by row. Every crop of a cell is cut here.
///
/// A pixel is the mean of `samples` by `samples` places, at each of which `read` gives the photo's channels.
pub fn resample<const CHANNELS: usize>(
    frame: Quad,
    (width, height): (usize, usize),
    samples: usize,
    read: impl Fn(Point) -> [f32; CHANNELS],
) -> Vec<[f32; CHANNELS]> {
    let mut pixels = vec![[0.0; CHANNELS]; width * height];
    for line in 0..height * samples {
        let v = (line as f32 + 0.5) / (height * samples) as f32;
        let step = (frame.at(1.0, v) - frame.at(0.0, v)) * (1.0 / (width * samples) as f32);
        let (start, mut taken) = (frame.at(0.0, v), 0.5);
        for sums in &mut pixels[line / samples * width..][..width] {
            for _ in 0..samples {
                let seen = read(start + step * taken);
                (*sums, taken) = (std::array::from_fn(|channel| sums[channel] + seen[channel]), taken + 1.0);
            }
        }
    }
    pixels.as_flattened_mut().iter_mut().for_each(|sum| *sum /= (samples * samples) as f32);
    pixels
}

/// Each way, so that no hairline falls between them, where the cell is read at this many pixels.
pub fn samples_per_pixel(cell: Quad, pixels: usize) -> usize {
    let (across, down) = cell.axes();
    ((across.length().max(down.length()) / pixels as f32 + 0.6) as usize).clamp(1, MOST_SAMPLES)
}

/// A straightened cell, before it is freed of the light.
pub struct Cutting {
    pub levels: Vec<u8>,
    /// The excess of red, and of blue, over green.
    pub hues: Vec<[f32; 2]>,
}

/// The part of a photo that holds a grid.
pub struct Patch<'a> {
    photo: &'a RgbImage,
    /// In grey, shrunk until sampling it cannot skip a pencil line.
    pub plane: Plane,
    origin: Point,
    scale: f32,
    workers: Workers,
}

impl<'a> Patch<'a> {
    /// Room around the grid for the crops' margins and the border's profile, in cells.
    const SURROUND: f32 = 0.3;
    /// With larger cells, a crop's samples would lie two pixels apart.
    const LARGEST_PITCH: f32 = 72.0;

    pub fn around(photo: &'a RgbImage, lattice: &Lattice, workers: &Workers) -> Self {
        let pitch = lattice.pitch();
        let (mut plane, origin) = Plane::around(photo, lattice.points.iter().copied(), pitch * Self::SURROUND, workers);
        let (width, mut scale) = (plane.width, 1.0);
        while pitch.min(width as f32) * scale > Self::LARGEST_PITCH {
            (plane, scale) = (plane.halved(), scale / 2.0);
        }
        Self { photo, plane, origin, scale, workers: workers.clone() }
    }

    /// A point of the photo, in the patch's pixels.
    pub fn locate(&self, p: Point) -> Point {
        (p - self.origin) * self.scale
    }

    /// A cell and a margin around it (a share of its side), at the size of a crop.
    pub fn cut(&self, cell: Quad, margin: f32) -> Cutting {
        let frame = Quad(cell.0.map(|p| self.locate(p))).with_margin(margin);
        self.with_hues(cell.with_margin(margin), resample(frame, (CROP_SIDE, CROP_SIDE), 1, |p| [self.plane.sample(p)]))
    }

    pub fn cut_each(&self, cells: &[Quad], margin: f32) -> Vec<Cutting> {
        self.workers.map(cells.len(), || (), |(), at| self.cut(cells[at], margin))
    }

    /// As [`cut`](Self::cut), but from the photo itself, if shrinking has left the frame with fewer pixels than a crop has.
    pub fn cut_in_detail(&self, cell: Quad, margin: f32) -> Cutting {
        if self.scale == 1.0 || cell.area().sqrt() * self.scale >= CROP_SIDE as f32 {
            return self.cut(cell, margin);
        }
        let frame = cell.with_margin(margin);
        self.with_hues(frame, resample(frame, (CROP_SIDE, CROP_SIDE), 3, |p| [luma(colour_at(self.photo, p))]))
    }

    fn with_hues(&self, frame: Quad, levels: Vec<[f32; 1]>) -> Cutting {
        let hues = resample(frame, (HUE_SIDE, HUE_SIDE), 2, |p| {
            let [red, green, blue] = colour_at(self.photo, p);
            [red - green, blue - green]
        });
        Cutting { levels: levels.into_iter().map(|[level]| (level + 0.5) as u8).collect(), hues }
    }
}

pub fn luma([red, green, blue]: [f32; 3]) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

/// The photo's colour at a point, or at the nearest edge.
#[inline]
pub fn colour_at(photo: &RgbImage, p: Point) -> [f32; 3] {
    photo.get_pixel((p.x as u32).min(photo.width() - 1), (p.y as u32).min(photo.height() - 1)).0.map(f32::from)
}

/// As [`colour_at`], but blended from the four nearest pixels. A photo with a grid is at least 2 by 2.
#[inline]
pub fn blended_colour_at(photo: &RgbImage, p: Point) -> [f32; 3] {
    // In 256ths of a pixel.
    let split = |at: f32, limit: u32| {
        let at = ((at * 256.0 - 128.0) as i32).clamp(0, (limit as i32 - 1) * 256 - 1);
        ((at >> 8) as usize, at & 255)
    };
    let ((left, across), (top, down)) = (split(p.x, photo.width()), split(p.y, photo.height()));
    let stride = photo.width() as usize * 3;
    let near = &photo.as_raw()[top * stride + left * 3..][..stride + 6];
    let along = |at: usize| i32::from(near[at]) * (256 - across) + i32::from(near[at + 3]) * across;
    [0, 1, 2].map(|channel| (along(channel) * (256 - down) + along(stride + channel) * down) as f32 / 65536.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::point;
    use image::Rgb;

    #[test]
    fn a_pixel_is_the_mean_of_its_part_of_the_frame() {
        let frame = Quad([point(10.0, 0.0), point(18.0, 0.0), point(22.0, 4.0), point(14.0, 4.0)]);
        for samples in [1, 2, 4] {
            let places = resample(frame, (2, 2), samples, |p| [p.x, p.y]);
            assert_eq!(places, [[13.0, 1.0], [17.0, 1.0], [15.0, 3.0], [19.0, 3.0]]);
        }
    }

    #[test]
    fn colours_blend_four_pixels_and_stay_within_the_photo() {
        let photo = RgbImage::from_fn(4, 2, |x, y| Rgb([40 * x as u8, 100 * y as u8, 7]));
        let colour = |x, y| blended_colour_at(&photo, point(x, y)).map(f32::round);
        assert_eq!(colour(1.0, 1.0), [20.0, 50.0, 7.0]);
        assert_eq!(colour(f32::MIN, f32::NAN), [0.0, 0.0, 7.0]);
        assert_eq!(colour(f32::MAX, f32::INFINITY), [120.0, 100.0, 7.0]);
    }
}
