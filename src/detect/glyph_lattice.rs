//! Finds a grid by its glyphs alone, where its lines are too faint or too broken to follow.

use super::affine::{self, Anchor};
use super::mesh::{Node, around, block};
use super::probe::LocalAxes;
use super::window::Candidate;
use crate::geometry::{Lattice, Point, bounds, point};
use crate::puzzle::SIZES;
use image::GrayImage;
use imageproc::contours::{BorderType, find_contours};
use std::collections::VecDeque;
use std::ops::Range;

/// What passes for a grid's print. Sizes and distances are in glyphs unless they say otherwise.
struct GlyphRules {
    /// These three bound the work on noise and on pages of text.
    most_glyphs: usize,
    most_seeds: usize,
    most_members: usize,
    /// Smaller blots, in pixels, are specks.
    least_size: f32,
    /// Blots that are longer for their width are scraps of lines.
    most_oblong: f32,
    /// The digits of one face are this alike in size, even at a slant.
    like_size: Range<f32>,
    /// Letters of a word stand this far apart...
    word_spacing: Range<f32>,
    /// ...and have at least this share of each other's size.
    least_letter_size: f32,
    /// The side of a cell.
    pitch: Range<f32>,
    /// The longer step of a lattice over its shorter one, and the cosine between them.
    most_unequal_steps: f32,
    most_skew: f32,
    /// How far a glyph may lie from the middle of its cell, as a share of the side.
    most_offset: f32,
    /// A 4x4 has too few glyphs to show a lattice.
    least_glyphs: usize,
    /// A window holds this many tenths of its lattice's glyphs; the others may be a title or a keypad.
    least_tenths_inside: usize,
    most_windows: usize,
}

const RULES: GlyphRules = GlyphRules {
    most_glyphs: 1200,
    most_seeds: 12,
    most_members: 300,
    least_size: 8.0,
    most_oblong: 9.0,
    like_size: 0.75..1.33,
    word_spacing: 0.3..1.1,
    least_letter_size: 0.6,
    pitch: 1.1..5.0,
    most_unequal_steps: 1.3,
    most_skew: 0.25,
    most_offset: 0.22,
    least_glyphs: 9,
    least_tenths_inside: 7,
    most_windows: 3,
};

#[derive(Clone, Copy)]
struct Glyph {
    centre: Point,
    size: f32,
}

impl Glyph {
    fn is_like(&self, other: &Self) -> bool {
        RULES.like_size.contains(&(self.size / other.size))
    }
}

/// For each group of glyphs that lie on a lattice, the windows that could be its grid. `scale` enlarges the mask.
pub fn lattices_from_glyphs(mask: &GrayImage, scale: f32) -> Vec<Vec<Candidate>> {
    let glyphs = lone_glyphs(mask);
    let mut seeds: Vec<(usize, (Point, Point))> =
        (0..glyphs.len()).filter_map(|index| Some((index, axes_at(&glyphs, index)?))).collect();
    // Givens that happen to lie corner to corner make a lattice too, but a coarser one.
    let coarseness =
        |&(index, (across, down)): &(usize, (Point, Point))| across.cross(down) / glyphs[index].size.powi(2);
    seeds.sort_by(|a, b| coarseness(a).total_cmp(&coarseness(b)));
    let (mut grids, mut is_used, mut tried) = (Vec::new(), vec![false; glyphs.len()], 0);
    for (seed, axes) in seeds {
        if is_used[seed] || tried == RULES.most_seeds {
            continue;
        }
        tried += 1;
        let lattice = GlyphLattice::grow(&glyphs, seed, axes);
        lattice.members.iter().for_each(|&(_, glyph)| is_used[glyph] = true);
        grids.extend(Some(lattice.windows(scale)).filter(|windows| !windows.is_empty()));
    }
    grids
}

/// Blots of a glyph's proportions that are no part of a word.
fn lone_glyphs(mask: &GrayImage) -> Vec<Glyph> {
    let outlines = find_contours::<i32>(mask).into_iter().filter(|contour| contour.border_type == BorderType::Outer);
    let blots = outlines.filter_map(|outline| {
        let (low, high) = bounds(outline.points.iter().map(|p| point(p.x as f32, p.y as f32)));
        let (width, height) = (high.x - low.x + 1.0, high.y - low.y + 1.0);
        let size = width.max(height);
        (size >= RULES.least_size && size < RULES.most_oblong * width.min(height))
            .then_some(Glyph { centre: low + point(width, height) * 0.5, size })
    });
    let mut blots: Vec<Glyph> = blots.collect();
    blots.sort_by(|a, b| b.size.total_cmp(&a.size));
    blots.truncate(RULES.most_glyphs);
    let is_close = |a: &Glyph, b: &Glyph| RULES.word_spacing.contains(&((a.centre - b.centre).length() / a.size));
    let is_in_word = |glyph: &Glyph| {
        blots.iter().any(|other| other.size > RULES.least_letter_size * glyph.size && is_close(glyph, other))
    };
    blots.iter().copied().filter(|glyph| !is_in_word(glyph)).collect()
}

/// The steps to a glyph's nearest neighbour, and to one as near at a right angle.
fn axes_at(glyphs: &[Glyph], index: usize) -> Option<(Point, Point)> {
    let glyph = glyphs[index];
    let steps = || {
        let steps = glyphs.iter().filter(|other| other.is_like(&glyph)).map(|other| other.centre - glyph.centre);
        steps.filter(|step| RULES.pitch.contains(&(step.length() / glyph.size)))
    };
    let first = steps().min_by(|a, b| a.length().total_cmp(&b.length()))?;
    let is_square = |step: &Point| {
        step.length() < RULES.most_unequal_steps * first.length()
            && step.dot(first).abs() < RULES.most_skew * step.length() * first.length()
    };
    let second = steps().find(is_square)?;
    let (across, down) = if first.x.abs() > second.x.abs() { (first, second) } else { (second, first) };
    let across = across * across.x.signum();
    Some((across, down * across.cross(down).signum()))
}

struct GlyphLattice<'a> {
    glyphs: &'a [Glyph],
    /// Each cell that holds a glyph, and that glyph.
    members: Vec<(Node, usize)>,
    axes: (Point, Point),
}

impl<'a> GlyphLattice<'a> {
    fn grow(glyphs: &'a [Glyph], seed: usize, axes: (Point, Point)) -> Self {
        const REACH: i32 = 3;
        let mut grown = Self { glyphs, members: vec![((0, 0), seed)], axes };
        // Near cells go first, so that the far ones are predicted from more glyphs.
        let mut waiting: [VecDeque<Node>; REACH as usize] = Default::default();
        let mut added = Some((0, 0));
        loop {
            if let Some(node) = added.take() {
                let ring = |next: Node| (next.0 - node.0).abs().max((next.1 - node.1).abs()) as usize - 1;
                around(node, REACH).for_each(|next| waiting[ring(next)].push_back(next));
            }
            let Some(node) = waiting.iter_mut().find_map(VecDeque::pop_front) else { return grown };
            if grown.members.len() < RULES.most_members && grown.members.iter().all(|member| member.0 != node) {
                added = grown.glyph_at(node).map(|glyph| grown.members.push((node, glyph))).and(Some(node));
            }
        }
    }

    fn predict(&self, at: Point) -> Option<LocalAxes> {
        let anchor = |&((column, row), glyph): &(Node, usize)| {
            let offset = point(column as f32, row as f32) - at;
            Anchor { offset, place: self.glyphs[glyph].centre, weight: 30.0 / (offset.dot(offset) + 4.0).powi(2) }
        };
        affine::fit(&self.members.iter().map(anchor).collect::<Vec<_>>(), self.axes)
    }

    fn glyph_at(&self, (column, row): Node) -> Option<usize> {
        let (frame, seed) = (self.predict(point(column as f32, row as f32))?, self.glyphs[self.members[0].1]);
        let tolerance = (RULES.most_offset * frame.pitch()).powi(2);
        let is_there = |offset: Point| offset.dot(offset) < tolerance;
        self.glyphs.iter().position(|glyph| is_there(glyph.centre - frame.origin) && glyph.is_like(&seed))
    }

    /// Squares that hold most of the glyphs and have some along each side, without which their place is a guess.
    fn windows(&self, scale: f32) -> Vec<Candidate> {
        let nodes = || self.members.iter().map(|member| member.0);
        let (low, high) = bounds(nodes().map(|(column, row)| point(column as f32, row as f32)));
        let mut ranked = Vec::new();
        for size in SIZES.into_iter().filter(|&size| size > 4) {
            let last = size as i32 - 1;
            for (left, top) in block((low.x as i32, low.y as i32), (high.x as i32 - last, high.y as i32 - last)) {
                let inside =
                    || nodes().filter(|node| [node.0 - left, node.1 - top].iter().all(|k| (0..=last).contains(k)));
                let is_bounded = [0, last]
                    .iter()
                    .all(|k| inside().any(|node| node.0 == left + k) && inside().any(|node| node.1 == top + k));
                let count = inside().count();
                if is_bounded
                    && count >= RULES.least_glyphs
                    && count * 10 >= self.members.len() * RULES.least_tenths_inside
                {
                    ranked.push((count, size, (left, top)));
                }
            }
        }
        ranked.sort_by_key(|window| std::cmp::Reverse(window.0));
        let candidate = |(_, size, (left, top)): (usize, usize, Node)| {
            let crossing = |(column, row): Node| self.predict(point(column as f32 - 0.5, row as f32 - 0.5));
            let crossings = block((left, top), (left + size as i32, top + size as i32)).map(crossing);
            let points = crossings.map(|frame| Some(frame?.origin * scale)).collect::<Option<_>>()?;
            Some(Candidate::inferred(Lattice { size, points }))
        };
        ranked.into_iter().take(RULES.most_windows).filter_map(candidate).collect()
    }
}
