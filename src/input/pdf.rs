//! PDF pages, vector or scanned, rendered on white.

use super::{Photo, raster::flattened};
use crate::error::Error;
use crate::limits;
use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::{self, LoadPdfError};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::RgbaImage;
use image::metadata::Orientation;

const DOTS_PER_POINT: f32 = 200.0 / 72.0;
/// Cards are rendered more finely than that, and posters less.
const LONG_SIDE: (f32, f32) = (1200.0, 4096.0);

pub struct Pdf(Box<hayro_syntax::Pdf>);

impl Pdf {
    pub fn open(bytes: Vec<u8>) -> Result<Self, Error> {
        // The parser rebuilds what it can of a cut-off file, which would silently drop pages.
        if !bytes[bytes.len().saturating_sub(4096)..].windows(5).any(|window| window == b"%%EOF") {
            return Err(Error::damaged("PDF", "its end is missing"));
        }
        let pdf = hayro_syntax::Pdf::new(bytes).map_err(|error| match error {
            LoadPdfError::Decryption(_) => Error::Unsupported {
                format: "an encrypted PDF",
                advice: "open it with its password and print it to a new PDF",
            },
            LoadPdfError::Invalid => Error::damaged("PDF", "its structure cannot be read"),
        })?;
        if pdf.pages().is_empty() {
            return Err(Error::damaged("PDF", "it has no pages"));
        }
        limits::PAGES.check(pdf.pages().len() as u64)?;
        for page in pdf.pages().iter() {
            let (width, height) = page.render_dimensions();
            limits::PDF_SIDE.check(width.max(height) as u64)?;
        }
        Ok(Self(Box::new(pdf)))
    }

    pub fn page_count(&self) -> usize {
        self.0.pages().len()
    }

    pub fn render(&self, index: usize) -> Result<Photo, Error> {
        let page = &self.0.pages()[index];
        let (width, height) = page.render_dimensions();
        let long = width.max(height);
        let scale = (long * DOTS_PER_POINT).clamp(LONG_SIDE.0, LONG_SIDE.1) / long;
        let settings = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
        let pixmap = hayro::render(
            page,
            &RenderCache::new(),
            &InterpreterSettings::default(),
            &RenderSettings::default(),
            &settings,
        );
        let pixels =
            RgbaImage::from_raw(pixmap.width().into(), pixmap.height().into(), pixmap.data_as_u8_slice().to_vec());
        let pixels =
            pixels.filter(|pixels| !pixels.is_empty()).ok_or_else(|| Error::damaged("PDF", "a page has no area"))?;
        Photo::new(flattened(pixels), Orientation::NoTransforms, None)
    }
}
