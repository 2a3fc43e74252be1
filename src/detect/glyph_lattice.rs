//! Finds a grid by its glyphs alone, where its lines are too faint or too broken to follow.

use super::affine::{self, Anchor};
use super::mesh::{Node, around, block};
use super::probe::Frame;
use super::window::Candidate;
use crate::geometry::{Lattice, Point, bounds, point};
use crate::puzzle::SIZES;
use image::GrayImage;
use imageproc::contours::{BorderType, find_contours};
use std::collections::VecDeque;

/// Bounds the work on noise and on pages of text.
const MOST_GLYPHS: usize = 1200;
const MOST_SEEDS: usize = 12;
/// A 4x4 has too few glyphs to show a lattice.
const FEWEST_GLYPHS: usize = 9;
const MOST_WINDOWS: usize = 3;

#[derive(Clone, Copy)]
struct Glyph {
    centre: Point,
    size: f32,
}

impl Glyph {
    fn is_like(&self, other: &Self) -> bool {
        (0.75..1.33).contains(&(self.size / other.size))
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
        if is_used[seed] || tried == MOST_SEEDS {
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
        (size >= 8.0 && size < 9.0 * width.min(height))
            .then_some(Glyph { centre: low + point(width, height) * 0.5, size })
    });
    let mut blots: Vec<Glyph> = blots.collect();
    blots.sort_by(|a, b| b.size.total_cmp(&a.size));
    blots.truncate(MOST_GLYPHS);
    let is_close = |a: &Glyph, b: &Glyph| (0.3 * a.size..1.1 * a.size).contains(&(a.centre - b.centre).length());
    let is_in_word = |glyph: &Glyph| blots.iter().any(|other| other.size > 0.6 * glyph.size && is_close(glyph, other));
    blots.iter().copied().filter(|glyph| !is_in_word(glyph)).collect()
}

/// The steps to a glyph's nearest neighbour, and to one as near at a right angle.
fn axes_at(glyphs: &[Glyph], index: usize) -> Option<(Point, Point)> {
    let glyph = glyphs[index];
    let steps = || {
        let steps = glyphs.iter().filter(|other| other.is_like(&glyph)).map(|other| other.centre - glyph.centre);
        steps.filter(|step| (1.1..5.0).contains(&(step.length() / glyph.size)))
    };
    let first = steps().min_by(|a, b| a.length().total_cmp(&b.length()))?;
    let is_square = |step: &Point| {
        step.length() < 1.3 * first.length() && step.dot(first).abs() < 0.25 * step.length() * first.length()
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
            if grown.members.len() < 300 && grown.members.iter().all(|member| member.0 != node) {
                added = grown.glyph_at(node).map(|glyph| grown.members.push((node, glyph))).and(Some(node));
            }
        }
    }

    fn predict(&self, at: Point) -> Option<Frame> {
        let anchor = |&((column, row), glyph): &(Node, usize)| {
            let offset = point(column as f32, row as f32) - at;
            Anchor { offset, place: self.glyphs[glyph].centre, weight: 30.0 / (offset.dot(offset) + 4.0).powi(2) }
        };
        affine::fit(&self.members.iter().map(anchor).collect::<Vec<_>>(), self.axes)
    }

    fn glyph_at(&self, (column, row): Node) -> Option<usize> {
        let (frame, seed) = (self.predict(point(column as f32, row as f32))?, self.glyphs[self.members[0].1]);
        let tolerance = (0.22 * frame.pitch()).powi(2);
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
                if is_bounded && count >= FEWEST_GLYPHS && count * 10 >= self.members.len() * 7 {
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
        ranked.into_iter().take(MOST_WINDOWS).filter_map(candidate).collect()
    }
}
