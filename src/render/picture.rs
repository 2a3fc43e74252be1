//! A finished picture, and its encoding.

use super::{jpeg, png};
use crate::error::Error;
use crate::geometry::{Lattice, point};
use crate::puzzle::Cell;
use crate::workers::Workers;
use image::RgbImage;

/// Thin coloured strokes stay clean, at a fifth of a PNG's size.
const JPEG_QUALITY: u8 = 85;

/// A picture to save or show. Of the photo's metadata it keeps only the colour profile, and it is
/// [tagged](crate::is_own_output) as ours.
pub struct Picture {
    pub(super) pixels: RgbImage,
    pub(super) profile: Option<Vec<u8>>,
    /// Where each puzzle is, by its number.
    pub(super) lattices: Vec<(usize, Lattice)>,
    pub(super) workers: Workers,
}

impl Picture {
    pub(super) fn plain(pixels: RgbImage) -> Self {
        Self { pixels, profile: None, lattices: Vec::new(), workers: Workers::default() }
    }

    /// With a colour profile, and these threads for encoding.
    pub(crate) fn with_encoding(self, profile: Option<Vec<u8>>, workers: Workers) -> Self {
        Self { profile, workers, ..self }
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> (u32, u32) {
        self.pixels.dimensions()
    }

    /// The (x, y) of a cell's corners in this picture, clockwise from its top left.
    pub fn cell_corners(&self, puzzle_number: usize, cell: Cell) -> Option<[(f32, f32); 4]> {
        let (_, lattice) = self.lattices.iter().find(|placed| placed.0 == puzzle_number)?;
        Some(lattice.cell(cell.index(lattice.size)?).0.map(|p| (p.x, p.y)))
    }

    /// As a PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        png::encode(&self.pixels, self.profile.as_deref(), &self.workers)
            .map_err(|error| Error::Encode(error.to_string()))
    }

    /// As a JPEG file.
    pub fn to_jpeg(&self) -> Result<Vec<u8>, Error> {
        jpeg::encode(&self.pixels, self.profile.as_deref(), JPEG_QUALITY)
    }
}

/// A copy, turned clockwise. Going tile by tile keeps both pictures in the cache.
pub fn turned(source: &RgbImage, quarters: u8, workers: &Workers) -> RgbImage {
    const TILE: usize = 32;
    let size = if quarters.is_multiple_of(2) { source.dimensions() } else { (source.height(), source.width()) };
    // With room to spare, so that a caption can be added without a copy.
    let mut bytes = vec![0; source.len() + source.len() / 6];
    bytes.truncate(source.len());
    let mut result = RgbImage::from_raw(size.0, size.1, bytes).expect("turning keeps the number of pixels");
    let index = |x: f32, y: f32| {
        let from = point(x + 0.5, y + 0.5).turned(4 - quarters, size);
        from.y.floor() as isize * source.width() as isize + from.x.floor() as isize
    };
    let (origin, across, down) =
        (index(0.0, 0.0), index(1.0, 0.0) - index(0.0, 0.0), index(0.0, 1.0) - index(0.0, 0.0));
    let (from, width) = (source.as_chunks::<3>().0, size.0 as usize);
    workers.fill(result.as_chunks_mut::<3>().0, width * TILE, |band, rows| {
        if quarters == 0 {
            return rows.copy_from_slice(&from[band * width * TILE..][..rows.len()]);
        }
        for left in (0..width).step_by(TILE) {
            for (y, row) in rows.chunks_mut(width).enumerate() {
                let start = origin + (band * TILE + y) as isize * down + left as isize * across;
                for (x, pixel) in row[left..(left + TILE).min(width)].iter_mut().enumerate() {
                    *pixel = from[(start + x as isize * across) as usize];
                }
            }
        }
    });
    result
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::{Rgb, imageops};

    #[test]
    fn turning_matches_the_plain_way() {
        let source = RgbImage::from_fn(70, 45, |x, y| Rgb([x as u8, y as u8, 0]));
        assert_eq!(turned(&source, 0, &Workers::new(2)), source);
        assert_eq!(turned(&source, 1, &Workers::new(2)), imageops::rotate90(&source));
        assert_eq!(turned(&source, 2, &Workers::new(2)), imageops::rotate180(&source));
        assert_eq!(turned(&source, 3, &Workers::new(2)), imageops::rotate270(&source));
    }
}
