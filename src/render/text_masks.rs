//! Text as coverage masks, each made once.

use super::fonts;
use crate::plane::Plane;
use ab_glyph::{Font, FontRef, point};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

pub struct TextMasks {
    fonts: [FontRef<'static>; 2],
    masks: Mutex<HashMap<(String, u32), Arc<Plane>>>,
}

impl TextMasks {
    pub fn new() -> Self {
        Self { fonts: [fonts::bold(), fonts::prose()], masks: Mutex::default() }
    }

    /// The text with digits `height` pixels tall, centred in a mask that has a clear edge.
    pub fn mask(&self, text: &str, height: u32) -> Arc<Plane> {
        let font = &self.fonts[usize::from(text.chars().any(|c| self.fonts[0].glyph_id(c).0 == 0))];
        let mut masks = self.masks.lock().unwrap_or_else(PoisonError::into_inner);
        masks.entry((text.to_owned(), height)).or_insert_with(|| rasterise(font, text, height as f32).into()).clone()
    }
}

fn rasterise(font: &FontRef, text: &str, height: f32) -> Plane {
    const DIGIT_HEIGHT_IN_EMS: f32 = 0.714;
    const EDGE: f32 = 2.0;
    let unit = height / DIGIT_HEIGHT_IN_EMS / font.units_per_em().unwrap_or(1000.0);
    let advance = |c: char| font.h_advance_unscaled(font.glyph_id(c)) * unit;
    let width = text.chars().map(advance).sum::<f32>();
    let mut mask = Plane::blank((width + 2.0 * EDGE).ceil() as usize, (height * 1.8 + 2.0 * EDGE) as usize);
    let mut pen = point((mask.width as f32 - width) / 2.0, (mask.height as f32 + height) / 2.0);
    for c in text.chars() {
        if let Some(glyph) =
            font.outline_glyph(font.glyph_id(c).with_scale_and_position(unit * font.height_unscaled(), pen))
        {
            let corner = glyph.px_bounds().min;
            glyph.draw(|x, y, cover| {
                let (x, y) = ((corner.x + x as f32) as usize, (corner.y + y as f32) as usize);
                if (1..mask.width - 1).contains(&x) && (1..mask.height - 1).contains(&y) {
                    let level = &mut mask.levels[y * mask.width + x];
                    *level = level.saturating_add((cover * 255.0) as u8);
                }
            });
        }
        pen.x += advance(c);
    }
    mask
}
