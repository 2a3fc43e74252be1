//! A page's label, as text that can be searched.
//!
//! A name can hold any of thousands of Chinese characters, whose font would be larger than this program. So labels name
//! the standard fonts that viewers bring or replace by their own.

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo};
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str};
use std::collections::{BTreeMap, BTreeSet};

/// In points. A long label shrinks from the first to the second, and then loses its start.
const SIZES: (f32, f32) = (12.0, 7.0);
/// No more than this is the mean width of Helvetica's letters in a file's name, in ems.
const LATIN_WIDTH: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LabelFont {
    Latin,
    Chinese,
    Korean,
}

impl LabelFont {
    /// The font that has the character, and its code there.
    fn of(c: char) -> Option<(Self, Vec<u8>)> {
        let text = c.to_string();
        let is_in = |encoding: &'static encoding_rs::Encoding| !c.is_control() && !encoding.encode(&text).2;
        let wide = || text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        if is_in(encoding_rs::WINDOWS_1252) {
            Some((Self::Latin, encoding_rs::WINDOWS_1252.encode(&text).0.into_owned()))
        } else if is_in(encoding_rs::GBK) || ('\u{3400}'..='\u{4db5}').contains(&c) {
            Some((Self::Chinese, wide()))
        } else {
            is_in(encoding_rs::EUC_KR).then(|| (Self::Korean, wide()))
        }
    }

    fn name(self) -> Name<'static> {
        Name([&b"Helvetica"[..], b"STSong-Light", b"HYSMyeongJo-Medium"][self as usize])
    }

    fn width(self) -> f32 {
        if self == Self::Latin { LATIN_WIDTH } else { 1.0 }
    }
}

/// Writes from `start` within `room` points, and gives the fonts that it took. A character that none has is spelled out.
pub fn write(content: &mut Content, label: &str, start: (f32, f32), room: f32) -> BTreeSet<LabelFont> {
    let coded = |c: char| match LabelFont::of(c) {
        Some(glyph) => vec![glyph],
        None => c.escape_unicode().filter_map(LabelFont::of).collect(),
    };
    let mut glyphs: Vec<(LabelFont, Vec<u8>)> = label.chars().flat_map(coded).collect();
    let mut ems = 0.0;
    let overflow = glyphs.iter().rposition(|glyph| {
        ems += glyph.0.width();
        ems * SIZES.1 > room
    });
    if let Some(last_lost) = overflow {
        glyphs.splice(..=last_lost, LabelFont::of('…'));
    }
    let size = (room / ems).clamp(SIZES.1, SIZES.0);
    content.begin_text().next_line(start.0, start.1);
    for run in glyphs.chunk_by(|a, b| a.0 == b.0) {
        let codes: Vec<u8> = run.iter().flat_map(|glyph| glyph.1.iter().copied()).collect();
        content.set_font(run[0].0.name(), size).show(Str(&codes));
    }
    content.end_text();
    glyphs.into_iter().map(|glyph| glyph.0).collect()
}

/// The fonts that a PDF has described so far.
#[derive(Default)]
pub struct LabelFonts(BTreeMap<LabelFont, Ref>);

impl LabelFonts {
    /// Its name and its object, for a page's resources.
    pub fn entry(&mut self, font: LabelFont, pdf: &mut Pdf, next: &mut Ref) -> (Name<'static>, Ref) {
        (font.name(), *self.0.entry(font).or_insert_with(|| describe(font, pdf, next)))
    }
}

fn describe(font: LabelFont, pdf: &mut Pdf, next: &mut Ref) -> Ref {
    let (id, name) = (next.bump(), font.name());
    let (encoding, ordering, supplement): (&[u8], &[u8], _) = match font {
        LabelFont::Latin => {
            pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
            return id;
        }
        LabelFont::Chinese => (b"UniGB-UCS2-H", b"GB1", 4),
        LabelFont::Korean => (b"UniKS-UCS2-H", b"Korea1", 1),
    };
    let (glyphs, descriptor) = (next.bump(), next.bump());
    pdf.type0_font(id).base_font(name).encoding_predefined(Name(encoding)).descendant_font(glyphs);
    let collection = SystemInfo { registry: Str(b"Adobe"), ordering: Str(ordering), supplement };
    pdf.cid_font(glyphs)
        .subtype(CidFontType::Type0)
        .base_font(name)
        .system_info(collection)
        .font_descriptor(descriptor);
    let mut metrics = pdf.font_descriptor(descriptor);
    metrics.name(name).flags(FontFlags::SERIF | FontFlags::SYMBOLIC).bbox(Rect::new(0.0, -200.0, 1000.0, 900.0));
    metrics.italic_angle(0.0).ascent(880.0).descent(-120.0).cap_height(880.0).stem_v(80.0);
    id
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(label: &str) -> (String, Vec<LabelFont>) {
        let mut content = Content::new();
        let fonts = write(&mut content, label, (0.0, 0.0), 300.0);
        (String::from_utf8_lossy(&content.finish()).into_owned(), fonts.into_iter().collect())
    }

    #[test]
    fn each_script_gets_its_font_and_the_rest_is_spelled_out() {
        let (content, fonts) = written("数a) 민\u{1b}");
        assert_eq!(fonts, [LabelFont::Latin, LabelFont::Chinese, LabelFont::Korean]);
        assert!(content.contains("(ep)") && content.contains("(a\\) )") && content.contains("u{1b}"), "{content}");
    }

    #[test]
    fn a_long_label_keeps_its_end() {
        let (content, _) = written(&format!("{}end", "folder/".repeat(50)));
        assert!(content.contains(" 7 Tf") && content.len() < 220 && content.contains("656E64>"), "{content}");
    }
}
