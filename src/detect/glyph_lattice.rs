//! Finds a grid by its glyphs alone, where its lines are too faint or too broken to follow.

use super::candidate::{Basis, Candidate};
use super::contours::outlines;
use super::mesh::Node;
use super::spots::{Spacing, Spot, SpotLattice, spot_lattices};
use crate::geometry::bounds;
use crate::puzzle::SIZES;
use crate::statistics::sort_falling;
use image::GrayImage;
use imageproc::contours::BorderType;
use std::ops::Range;

/// What passes for a grid's print. Sizes and distances are in glyphs unless they say otherwise.
struct GlyphRules {
    /// Bounds the work on noise and on pages of text.
    most_glyphs: usize,
    /// Smaller blots, in pixels, are specks.
    least_size: f32,
    /// Blots that are longer for their width are scraps of lines.
    most_oblong: f32,
    /// Letters of a word stand this far apart...
    word_spacing: Range<f32>,
    /// ...and have at least this share of each other's size.
    least_letter_size: f32,
    /// Most cells are empty, so the next glyph may be a few cells away.
    spacing: Spacing,
    /// A 4x4 has too few glyphs to show a lattice.
    least_glyphs: usize,
    /// A window holds this many tenths of its lattice's glyphs; the others may be a title or a keypad.
    least_tenths_inside: usize,
    most_windows: usize,
}

const RULES: GlyphRules = GlyphRules {
    most_glyphs: 1200,
    least_size: 8.0,
    most_oblong: 9.0,
    word_spacing: 0.3..1.1,
    least_letter_size: 0.6,
    spacing: Spacing { pitch: 1.1..5.0, reach: 3, most_unequal_steps: 1.3, most_skew: 0.25 },
    least_glyphs: 9,
    least_tenths_inside: 7,
    most_windows: 3,
};

/// For each group of glyphs that lie on a lattice, the windows that could be its grid. `scale` enlarges the mask.
pub fn lattices_from_glyphs(mask: &GrayImage, scale: f32) -> Vec<Vec<Candidate>> {
    let lattices = spot_lattices(&lone_glyphs(mask, scale), &RULES.spacing);
    lattices.iter().map(windows).filter(|windows| !windows.is_empty()).collect()
}

/// Blots of a glyph's proportions that are no part of a word.
fn lone_glyphs(mask: &GrayImage, scale: f32) -> Vec<Spot> {
    let mut blots = Vec::new();
    for (border, outline) in outlines(mask) {
        let (low, high) = bounds(outline);
        let (width, height) = (high.x - low.x + 1.0, high.y - low.y + 1.0);
        let size = width.max(height);
        if border == BorderType::Outer && size >= RULES.least_size && size < RULES.most_oblong * width.min(height) {
            blots.push(Spot { centre: low.toward(high, 0.5) * scale, size: size * scale });
        }
    }
    sort_falling(&mut blots, |blot| blot.size);
    blots.truncate(RULES.most_glyphs);
    let is_close = |a: &Spot, b: &Spot| RULES.word_spacing.contains(&((a.centre - b.centre).length() / a.size));
    let is_in_word = |glyph: &Spot| {
        blots.iter().any(|other| other.size > RULES.least_letter_size * glyph.size && is_close(glyph, other))
    };
    blots.iter().copied().filter(|glyph| !is_in_word(glyph)).collect()
}

/// Squares that hold most of the glyphs and have some along each side, without which their place is a guess.
fn windows(glyphs: &SpotLattice) -> Vec<Candidate> {
    let mut ranked = Vec::new();
    for size in SIZES.into_iter().filter(|&size| size > 4) {
        for (corner, inside) in glyphs.squares(size) {
            let is_lined = |k: &i32| inside.iter().any(|node| node.0 == *k) && inside.iter().any(|node| node.1 == *k);
            let is_bounded = [0, size as i32 - 1].iter().all(is_lined);
            let count = inside.len();
            if is_bounded
                && count >= RULES.least_glyphs
                && count * 10 >= glyphs.members.len() * RULES.least_tenths_inside
            {
                ranked.push((count, size, corner));
            }
        }
    }
    ranked.sort_by_key(|window| std::cmp::Reverse(window.0));
    let candidate =
        |(_, size, corner): (usize, usize, Node)| Some(Candidate::whole(glyphs.lattice(corner, size)?, Basis::Glyphs));
    ranked.into_iter().take(RULES.most_windows).filter_map(candidate).collect()
}
