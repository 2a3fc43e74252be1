//! Bytes to pages.

mod flaw;
mod format;
mod halving;
#[cfg(feature = "heic")]
mod heic;
mod jpeg;
mod late_height;
#[cfg(feature = "pdf")]
mod pdf;
mod photo;
mod raster;
mod tiff;
pub mod typed;

pub use flaw::Flaw;
pub use format::FileKind;
pub use photo::{Photo, VIEW_SIDE, shrunk};

use crate::error::Error;
use crate::limits;
use crate::messages::{self, advice, damage, file};
use crate::workers::Workers;
use format::Format;
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, RgbImage, RgbaImage};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use typed::Typed;

/// An input whose kind is known from its bytes: a picture, a PDF or typed puzzles.
pub struct Document(Source);

enum Source {
    Jpeg(Arc<Vec<u8>>),
    Raster(Vec<u8>, image::ImageFormat, &'static str),
    Tiff(tiff::Tiff),
    #[cfg(feature = "heic")]
    Heic(Vec<u8>),
    #[cfg(feature = "pdf")]
    Pdf(pdf::Pdf),
    Text(Vec<u8>),
    Pixels(RgbImage),
}

pub struct Page {
    pub(crate) number: usize,
    pub(crate) content: PageContent,
}

pub enum PageContent {
    Photo(Photo),
    Typed(Vec<Typed>),
}

impl Document {
    /// The most bytes that [`open`](Self::open) takes.
    pub const MAX_BYTES: u64 = limits::FILE.most;

    /// Recognises the format. Pages are decoded one at a time, as [`Engine::read`](crate::Engine::read) comes to them.
    pub fn open(bytes: impl Into<Vec<u8>>) -> Result<Self, Error> {
        let mut bytes: Vec<u8> = bytes.into();
        limits::FILE.check(bytes.len() as u64)?;
        Ok(Self(match format::sniff(&bytes)? {
            Format::Jpeg => {
                late_height::settle(&mut bytes);
                Source::Jpeg(Arc::new(bytes))
            }
            Format::Tiff => Source::Tiff(contained("TIFF", || tiff::Tiff::open(bytes))?),
            Format::Raster(format, name) => Source::Raster(bytes, format, name),
            #[cfg(feature = "heic")]
            Format::Heic => Source::Heic(bytes),
            #[cfg(not(feature = "heic"))]
            Format::Heic => {
                return Err(Error::unsupported("HEIC", advice::LACKS_FEATURE.with("feature", "heic")));
            }
            #[cfg(feature = "pdf")]
            Format::Pdf => Source::Pdf(contained("PDF", || pdf::Pdf::open(bytes))?),
            #[cfg(not(feature = "pdf"))]
            Format::Pdf => {
                return Err(Error::unsupported("PDF", advice::LACKS_FEATURE.with("feature", "pdf")));
            }
            Format::Video => return Err(Error::unsupported(messages::format::VIDEO, advice::STILL_PHOTO)),
            Format::Archive => return Err(Error::unsupported(messages::format::ARCHIVE, advice::UNPACK)),
            Format::Text => {
                limits::TEXT.check(bytes.len() as u64)?;
                Source::Text(bytes)
            }
        }))
    }

    /// A picture that is already decoded, such as a camera's frame: rows from the top with no padding, and for each
    /// pixel one byte of grey, three of red, green and blue, or four with alpha last.
    pub fn from_pixels(width: u32, height: u32, bytes: impl Into<Vec<u8>>) -> Result<Self, Error> {
        let (bytes, count): (Vec<u8>, _) = (bytes.into(), u64::from(width) * u64::from(height));
        admit("picture", width.into(), height.into(), 3)?;
        let length = bytes.len() as u64;
        let pixels = match (length / count, length % count) {
            (1, 0) => GrayImage::from_raw(width, height, bytes).map(|grey| DynamicImage::from(grey).into_rgb8()),
            (3, 0) => RgbImage::from_raw(width, height, bytes),
            (4, 0) => RgbaImage::from_raw(width, height, bytes).map(raster::flattened),
            _ => None,
        };
        let misfit =
            || Error::options(file::PIXELS_MISFIT.with("length", length).with("width", width).with("height", height));
        pixels.map(|pixels| Self(Source::Pixels(pixels))).ok_or_else(misfit)
    }

    /// One, unless it is a PDF or a TIFF.
    pub fn page_count(&self) -> usize {
        match &self.0 {
            #[cfg(feature = "pdf")]
            Source::Pdf(pdf) => pdf.page_count(),
            Source::Tiff(tiff) => tiff.page_count(),
            _ => 1,
        }
    }

    /// True for typed puzzles, which need no classifier.
    pub fn is_text(&self) -> bool {
        matches!(self.0, Source::Text(_))
    }

    /// Decodes each page when it is asked for.
    pub(crate) fn pages(&self, workers: &Workers) -> impl Iterator<Item = Result<Page, Error>> {
        (1..=self.page_count()).map(|number| self.page(number, workers))
    }

    pub(crate) fn page(&self, number: usize, workers: &Workers) -> Result<Page, Error> {
        Ok(Page { number, content: self.decode(number, workers)? })
    }

    fn decode(&self, page: usize, workers: &Workers) -> Result<PageContent, Error> {
        Ok(PageContent::Photo(match &self.0 {
            Source::Jpeg(bytes) => contained("JPEG", || jpeg::decode(bytes, workers))?,
            Source::Raster(bytes, format, name) => contained(name, || raster::decode(bytes, *format, name))?,
            Source::Tiff(tiff) => contained("TIFF", || tiff.decode(page - 1))?,
            #[cfg(feature = "heic")]
            Source::Heic(bytes) => contained("HEIC", || heic::decode(bytes, workers))?,
            #[cfg(feature = "pdf")]
            Source::Pdf(pdf) => contained("PDF", || pdf.render(page - 1))?,
            Source::Pixels(pixels) => Photo::new(pixels.clone(), Orientation::NoTransforms, None)?,
            Source::Text(text) => return Ok(PageContent::Typed(typed::parse(text).collect::<Result<_, _>>()?)),
        }))
    }
}

/// Decoders are young or large, and none promises not to panic on a damaged file.
fn contained<T>(format: &'static str, decode: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(decode)).unwrap_or_else(|_| Err(Error::broken(format, damage::DECODER)))
}

/// Checks a picture's claimed size against the limits, and that its pixels can be held.
fn admit(format: &'static str, width: u64, height: u64, bytes_per_pixel: u64) -> Result<(), Error> {
    if width == 0 || height == 0 {
        return Err(Error::broken(format, damage::NO_PIXELS));
    }
    limits::PIXELS.check(width * height)?;
    limits::SIDE.check(width.max(height))?;
    // Decoders abort the process when an allocation fails; this one fails politely, and touches no page.
    // They take it in several blocks, so a heap with no single gap for it all may still do.
    let block = |taken: u64| {
        let mut block = Vec::<u8>::new();
        block.try_reserve_exact(usize::try_from(width * height * (bytes_per_pixel - taken).min(3)).ok()?).ok()?;
        Some(block)
    };
    let trial: Option<Vec<_>> = (0..bytes_per_pixel).step_by(3).map(block).collect();
    std::hint::black_box(trial).ok_or(Error::OutOfMemory)?;
    Ok(())
}

#[cfg(test)]
mod tests;
