//! Pictures as the labelled pages of one PDF, fit to print.

mod label;

use super::signature::SOFTWARE;
use super::{Picture, jpeg};
use crate::error::Error;
use crate::input::shrunk;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

struct PageDesign {
    /// A4, in points. Letter paper takes it at 94%.
    paper: (f32, f32),
    /// Beyond what printers cannot reach.
    margin: f32,
    /// The height kept for the label.
    label: f32,
    /// 150 dots to the inch on that paper, which shows pencil well.
    long_side: u32,
    quality: u8,
}

const DESIGN: PageDesign =
    PageDesign { paper: (595.0, 842.0), margin: 28.0, label: 22.0, long_side: 1600, quality: 70 };
const PICTURE: Name = Name(b"Picture");

/// A picture that is compressed and labelled, ready for a [`PdfBook`].
pub struct PdfPage {
    jpeg: Vec<u8>,
    size: (u32, u32),
    label: String,
}

impl Picture {
    /// As a page of a PDF, under this label.
    pub fn to_pdf_page(&self, label: impl Into<String>) -> Result<PdfPage, Error> {
        let mut pixels = self.pixels();
        if pixels.width().max(pixels.height()) > DESIGN.long_side {
            pixels = shrunk(&pixels, DESIGN.long_side).ok_or(Error::OutOfMemory)?;
        }
        Ok(PdfPage {
            jpeg: jpeg::encode(&pixels, None, DESIGN.quality)?,
            size: pixels.dimensions(),
            label: label.into(),
        })
    }
}

/// A PDF in the making. It holds little but the bytes that it will end as.
pub struct PdfBook {
    pdf: Pdf,
    next: Ref,
    tree: Ref,
    /// Each page, and its label.
    pages: Vec<(Ref, String)>,
    fonts: label::LabelFonts,
}

impl Default for PdfBook {
    fn default() -> Self {
        // Room that is never used costs a system with pages nothing, and a block this large grows without being copied.
        let room = if cfg!(target_family = "wasm") { 0 } else { 33 << 20 };
        let (mut pdf, mut next) = (Pdf::with_capacity(room), Ref::new(1));
        pdf.document_info(next.bump()).producer(TextStr(SOFTWARE));
        Self { pdf, tree: next.bump(), next, pages: Vec::new(), fonts: Default::default() }
    }
}

impl PdfBook {
    /// Adds a page, upright or on its side as suits the picture.
    pub fn add(&mut self, PdfPage { jpeg, size, label }: PdfPage) {
        let [page_id, picture, contents] = [(); 3].map(|()| self.next.bump());
        let mut image = self.pdf.image_xobject(picture, &jpeg);
        image.filter(Filter::DctDecode);
        image.width(size.0 as i32).height(size.1 as i32).bits_per_component(8).color_space().device_rgb();
        image.finish();

        let PageDesign { paper: (short, long), margin, .. } = DESIGN;
        let (width, height) = if size.0 > size.1 { (long, short) } else { (short, long) };
        let room = (width - 2.0 * margin, height - 2.0 * margin - DESIGN.label);
        let scale = (room.0 / size.0 as f32).min(room.1 / size.1 as f32);
        let (across, down) = (size.0 as f32 * scale, size.1 as f32 * scale);
        let mut content = Content::new();
        let place = [across, 0.0, 0.0, down, (width - across) / 2.0, margin + room.1 - down];
        content.save_state().transform(place).x_object(PICTURE).restore_state();
        let fonts = label::write(&mut content, &label, (margin, height - margin - DESIGN.label / 2.0), room.0);
        self.pdf.stream(contents, &content.finish());

        let fonts: Vec<_> =
            fonts.into_iter().map(|font| self.fonts.entry(font, &mut self.pdf, &mut self.next)).collect();
        let mut page = self.pdf.page(page_id);
        page.parent(self.tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        let mut resources = page.resources();
        resources.x_objects().pair(PICTURE, picture);
        resources.fonts().pairs(fonts);
        self.pages.push((page_id, label));
    }

    /// The file, with a bookmark for each page; `None` if it has no page.
    pub fn finish(mut self) -> Option<Vec<u8>> {
        let [catalog, outline] = [(); 2].map(|()| self.next.bump());
        let marks: Vec<Ref> = self.pages.iter().map(|_| self.next.bump()).collect();
        self.pdf.outline(outline).first(*marks.first()?).last(*marks.last()?).count(marks.len() as i32);
        for (index, (page, label)) in self.pages.iter().enumerate() {
            let mut mark = self.pdf.outline_item(marks[index]);
            mark.title(TextStr(label)).parent(outline).dest().page(*page).fit();
            if let Some(before) = index.checked_sub(1) {
                mark.prev(marks[before]);
            }
            if let Some(&after) = marks.get(index + 1) {
                mark.next(after);
            }
        }
        self.pdf.pages(self.tree).kids(self.pages.iter().map(|page| page.0)).count(marks.len() as i32);
        self.pdf.catalog(catalog).pages(self.tree).outlines(outline);
        Some(self.pdf.finish())
    }
}
