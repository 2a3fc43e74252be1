//! A finished picture, and its encoding.

use super::brush::paint;
use super::marks::{Colour, Marks};
use super::palette::WHITE;
use super::text_masks::TextMasks;
use super::{Backdrop, jpeg, png};
use crate::error::Error;
use crate::geometry::Lattice;
use crate::puzzle::Cell;
use crate::workers::Workers;
use image::RgbImage;
use std::io::{self, Write};

/// Thin coloured strokes stay clean, at a fifth of a PNG's size.
const JPEG_QUALITY: u8 = 85;
/// So many rows are painted at a time, which stay in the cache.
const BAND: usize = 64;

/// A picture to save or show. Of the photo's metadata it keeps only the colour profile, and it is
/// [tagged](crate::is_own_output) as ours.
pub struct Picture {
    pub(super) backdrop: Backdrop,
    pub(super) marks: Marks,
    /// Goes under the backdrop, and is at least as wide unless it is empty.
    pub(super) caption: RgbImage,
    pub(super) profile: Option<Vec<u8>>,
    /// Where each puzzle is, by its number.
    pub(super) lattices: Vec<(usize, Lattice)>,
    pub(super) workers: Workers,
}

impl Picture {
    pub(super) fn plain(backdrop: impl Into<Backdrop>) -> Self {
        Self {
            backdrop: backdrop.into(),
            marks: Marks::default(),
            caption: RgbImage::default(),
            profile: None,
            lattices: Vec::new(),
            workers: Workers::default(),
        }
    }

    /// Whole rows, from `top` on.
    fn paint_rows(&self, top: usize, rows: &mut [Colour], masks: &TextMasks) {
        let (width, (photo_width, foot)) = (self.size().0 as usize, self.backdrop.size());
        let (photo, caption) = rows.split_at_mut(((foot as usize).saturating_sub(top) * width).min(rows.len()));
        self.backdrop.copy_rows(top, photo, width);
        photo.chunks_mut(width).for_each(|row| row[photo_width as usize..].fill(WHITE));
        paint(photo, (width, top), &self.marks, masks);
        caption
            .copy_from_slice(&self.caption.as_chunks().0[top.saturating_sub(foot as usize) * width..][..caption.len()]);
    }

    pub(super) fn pixels(&self) -> RgbImage {
        let ((width, height), masks) = (self.size(), TextMasks::new());
        let mut pixels = RgbImage::new(width, height);
        let paint_band = |band: usize, rows: &mut [Colour]| self.paint_rows(band * BAND, rows, &masks);
        self.workers.fill(pixels.as_chunks_mut().0, BAND * width as usize, paint_band);
        pixels
    }

    /// With a colour profile, and these threads for encoding.
    pub(crate) fn with_encoding(self, profile: Option<Vec<u8>>, workers: Workers) -> Self {
        Self { profile, workers, ..self }
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> (u32, u32) {
        let (width, height) = self.backdrop.size();
        (width.max(self.caption.width()), height + self.caption.height())
    }

    /// The (x, y) of a cell's corners in this picture, clockwise from its top left.
    pub fn cell_corners(&self, puzzle_number: usize, cell: Cell) -> Option<[(f32, f32); 4]> {
        let (_, lattice) = self.lattices.iter().find(|placed| placed.0 == puzzle_number)?;
        Some(lattice.cell(cell.index(lattice.size)?).0.map(|p| (p.x, p.y)))
    }

    /// Red, green and blue for each pixel, row by row, in the colour space of the photo.
    pub fn to_rgb(&self) -> Vec<u8> {
        self.pixels().into_raw()
    }

    /// As a PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        self.write_png(&mut bytes).map_err(|error| Error::encode(&error))?;
        Ok(bytes)
    }

    /// As [`to_png`](Self::to_png), into a file or a stream.
    pub fn write_png(&self, mut file: impl Write + Send) -> io::Result<()> {
        let ((width, height), masks) = (self.size(), TextMasks::new());
        png::encode(&mut file, (width, height), self.profile.as_deref(), |stream| {
            let (width, height, mut band) = (width as usize, height as usize, Vec::new());
            (0..height).step_by(BAND).try_for_each(|top| {
                band.resize(width * BAND.min(height - top), WHITE);
                self.paint_rows(top, &mut band, &masks);
                stream.write_all(band.as_flattened())
            })
        })
    }

    /// As a JPEG file.
    pub fn to_jpeg(&self) -> Result<Vec<u8>, Error> {
        jpeg::encode(&self.pixels(), self.profile.as_deref(), JPEG_QUALITY)
    }
}
