//! Bytes to pages.

mod format;
mod halving;
#[cfg(feature = "heic")]
mod heic;
mod jpeg;
#[cfg(feature = "pdf")]
mod pdf;
mod photo;
mod raster;
mod tiff;

pub use photo::{Photo, VIEW_SIDE};

use crate::error::Error;
use crate::limits;
use crate::sudoku::text::{self, Typed};
use format::Format;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError};

/// An input whose kind is known from its bytes: a picture, a PDF or typed puzzles.
pub struct Document(Source);

enum Source {
    Jpeg(Arc<Vec<u8>>),
    Raster(Vec<u8>, image::ImageFormat, &'static str),
    Tiff(Mutex<Vec<u8>>, Vec<tiff::Link>),
    #[cfg(feature = "heic")]
    Heic(Vec<u8>),
    #[cfg(feature = "pdf")]
    Pdf(pdf::Pdf),
    Text(String),
}

pub struct Page {
    pub(crate) number: usize,
    pub(crate) content: Content,
}

pub enum Content {
    Photo(Photo),
    Typed(Vec<Typed>),
}

impl Document {
    /// The most bytes that [`open`](Self::open) takes.
    pub const MAX_BYTES: u64 = limits::FILE.most;

    /// Recognises the format. Pages are decoded one at a time, as [`Engine::read`](crate::Engine::read) comes to them.
    pub fn open(bytes: impl Into<Vec<u8>>) -> Result<Self, Error> {
        let bytes: Vec<u8> = bytes.into();
        limits::FILE.check(bytes.len() as u64)?;
        Ok(Self(match format::sniff(&bytes)? {
            Format::Jpeg => Source::Jpeg(Arc::new(bytes)),
            Format::Raster(image::ImageFormat::Tiff, _) => {
                let pages = tiff::pages(&bytes)?;
                Source::Tiff(Mutex::new(bytes), pages)
            }
            Format::Raster(format, name) => Source::Raster(bytes, format, name),
            #[cfg(feature = "heic")]
            Format::Heic => Source::Heic(bytes),
            #[cfg(not(feature = "heic"))]
            Format::Heic => {
                return Err(Error::Unsupported { format: "HEIC", advice: "this build lacks the `heic` feature" });
            }
            #[cfg(feature = "pdf")]
            Format::Pdf => Source::Pdf(contained("PDF", || pdf::Pdf::open(bytes))?),
            #[cfg(not(feature = "pdf"))]
            Format::Pdf => {
                return Err(Error::Unsupported { format: "PDF", advice: "this build lacks the `pdf` feature" });
            }
            Format::Text => {
                limits::TEXT.check(bytes.len() as u64)?;
                Source::Text(text::decode(&bytes).ok_or(Error::UnknownFormat)?)
            }
        }))
    }

    /// One, unless it is a PDF or a TIFF.
    pub fn page_count(&self) -> usize {
        match &self.0 {
            #[cfg(feature = "pdf")]
            Source::Pdf(pdf) => pdf.page_count(),
            Source::Tiff(_, pages) => pages.len(),
            _ => 1,
        }
    }

    /// True for typed puzzles, which need no classifier.
    pub fn is_text(&self) -> bool {
        matches!(self.0, Source::Text(_))
    }

    /// Decodes each page when it is asked for.
    pub(crate) fn pages(&self) -> impl Iterator<Item = Result<Page, Error>> {
        (1..=self.page_count()).map(|number| Ok(Page { number, content: self.decode(number)? }))
    }

    fn decode(&self, page: usize) -> Result<Content, Error> {
        Ok(Content::Photo(match &self.0 {
            Source::Jpeg(bytes) => contained("JPEG", || jpeg::decode(bytes))?,
            Source::Raster(bytes, format, name) => contained(name, || raster::decode(bytes, *format, name))?,
            Source::Tiff(bytes, pages) => {
                let mut bytes = bytes.lock().unwrap_or_else(PoisonError::into_inner);
                pages[page - 1].put_first(&mut bytes);
                contained("TIFF", || raster::decode(&bytes, image::ImageFormat::Tiff, "TIFF"))?
            }
            #[cfg(feature = "heic")]
            Source::Heic(bytes) => contained("HEIC", || heic::decode(bytes))?,
            #[cfg(feature = "pdf")]
            Source::Pdf(pdf) => contained("PDF", || pdf.render(page - 1))?,
            Source::Text(text) => {
                return text::parse(text)
                    .map(Content::Typed)
                    .map_err(|error| Error::Text { line: error.line, cause: error.cause });
            }
        }))
    }
}

/// Decoders are young or large, and none promises not to panic on a damaged file.
fn contained<T>(format: &'static str, decode: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(decode))
        .unwrap_or_else(|_| Err(Error::damaged(format, "the decoder could not follow it")))
}

/// Checks a picture's claimed size against the limits, and that its pixels can be held.
fn admit(format: &'static str, width: u64, height: u64, bytes_per_pixel: u64) -> Result<(), Error> {
    if width == 0 || height == 0 {
        return Err(Error::damaged(format, "it has no pixels"));
    }
    limits::PIXELS.check(width * height)?;
    limits::SIDE.check(width.max(height))?;
    // Decoders abort the process when an allocation fails; this one fails politely, and touches no page.
    let bytes = usize::try_from(width * height * bytes_per_pixel).map_err(|_| Error::OutOfMemory)?;
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(bytes).map_err(|_| Error::OutOfMemory)?;
    std::hint::black_box(trial);
    Ok(())
}
