//! What the renderer leaves out of a page, as a second page that is drawn over it.

use hayro::hayro_syntax::{self, object::Rect};
use hayro::kurbo::Affine;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Name, Ref, Str};

pub type Rgb = [f32; 3];

const FONT: Name = Name(b"F");
/// Of Helvetica's digits, in ems.
pub const DIGIT_SIZE: (f64, f64) = (0.556, 0.7);

/// In the coordinates of the page below.
#[derive(Default)]
pub struct Overlay(Option<Content>);

impl Overlay {
    fn content(&mut self) -> &mut Content {
        self.0.get_or_insert_with(Content::new)
    }

    /// `place` maps ems from the start of the baseline.
    pub fn text(&mut self, ascii: &str, place: Affine, [red, green, blue]: Rgb) {
        let matrix = place.as_coeffs().map(|value| value as f32);
        let content = self.content().set_fill_rgb(red, green, blue);
        content.begin_text().set_font(FONT, 1.0).set_text_matrix(matrix).show(Str(ascii.as_bytes())).end_text();
    }

    pub fn stroke(&mut self, points: &[[f32; 2]], width: f32, [red, green, blue]: Rgb) {
        let Some(&[x, y]) = points.first() else { return };
        let content = self.content().set_stroke_rgb(red, green, blue).set_line_width(width);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin).move_to(x, y);
        points.iter().fold(content, |content, &[x, y]| content.line_to(x, y)).stroke();
    }

    /// `None` if nothing was drawn.
    pub fn into_pdf(self, area: Rect) -> Option<hayro_syntax::Pdf> {
        let content = self.0?.finish();
        let [catalog, tree, page_id, contents, font] = [1, 2, 3, 4, 5].map(Ref::new);
        let mut pdf = pdf_writer::Pdf::new();
        pdf.catalog(catalog).pages(tree);
        pdf.pages(tree).kids([page_id]).count(1);
        let mut page = pdf.page(page_id);
        let area = pdf_writer::Rect::new(area.x0 as f32, area.y0 as f32, area.x1 as f32, area.y1 as f32);
        page.parent(tree).media_box(area).contents(contents).resources().fonts().pair(FONT, font);
        page.finish();
        pdf.type1_font(font).base_font(Name(b"Helvetica"));
        pdf.stream(contents, &content);
        hayro_syntax::Pdf::new(pdf.finish()).ok()
    }
}

/// The ASCII character that this is, or is the full-width form of.
pub fn narrowed(c: char) -> Option<char> {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '\u{3000}' | '\u{a0}' => Some(' '),
        _ => c.is_ascii().then_some(c),
    }
}
