//! Finds like things that lie in rows and columns, such as glyphs or tiles.

use super::affine::{self, Anchor};
use super::mesh::{Node, around, block};
use super::probe::LocalAxes;
use crate::geometry::{Lattice, Point, point};
use crate::homography::Homography;
use crate::statistics::sort_rising;
use std::collections::VecDeque;
use std::ops::Range;

struct SpotRules {
    /// These two bound the work on noise and on pages of text.
    most_seeds: usize,
    most_members: usize,
    /// The digits of one face, or the tiles of one grid, are this alike in size even at a slant.
    like_size: Range<f32>,
    /// How far a spot may lie from the middle of its cell, as a share of the side.
    most_offset: f32,
}

const RULES: SpotRules = SpotRules { most_seeds: 12, most_members: 300, like_size: 0.75..1.33, most_offset: 0.22 };

#[derive(Clone, Copy)]
pub struct Spot {
    pub centre: Point,
    pub size: f32,
}

impl Spot {
    fn is_like(&self, other: &Self) -> bool {
        RULES.like_size.contains(&(self.size / other.size))
    }
}

/// How far apart the spots of one grid lie.
pub struct Spacing {
    /// The side of a cell, in spots.
    pub pitch: Range<f32>,
    /// The most cells from one spot to the next.
    pub reach: usize,
    /// The longer step of a lattice over its shorter one, and the cosine between them.
    pub most_unequal_steps: f32,
    pub most_skew: f32,
}

pub struct SpotLattice {
    /// Each cell that holds a spot, and that spot.
    pub members: Vec<(Node, Spot)>,
    axes: (Point, Point),
}

pub fn spot_lattices(spots: &[Spot], spacing: &Spacing) -> Vec<SpotLattice> {
    let mut seeds: Vec<(Spot, (Point, Point))> =
        spots.iter().filter_map(|&spot| Some((spot, axes_at(spots, spot, spacing)?))).collect();
    // Spots that happen to lie corner to corner make a lattice too, but one with longer steps.
    let coarseness =
        |&(spot, (across, down)): &(Spot, (Point, Point))| across.length() * down.length() / spot.size.powi(2);
    sort_rising(&mut seeds, coarseness);
    let mut lattices: Vec<SpotLattice> = Vec::new();
    for (seed, axes) in seeds {
        let is_used = lattices.iter().flat_map(|lattice| &lattice.members).any(|member| member.1.centre == seed.centre);
        if !is_used && lattices.len() < RULES.most_seeds {
            lattices.push(SpotLattice::grow(spots, seed, axes, spacing.reach));
        }
    }
    lattices
}

/// The steps to a spot's nearest neighbour, and to one as near at a right angle.
fn axes_at(spots: &[Spot], spot: Spot, spacing: &Spacing) -> Option<(Point, Point)> {
    let steps = || {
        let steps = spots.iter().filter(|other| other.is_like(&spot)).map(|other| other.centre - spot.centre);
        steps.filter(|step| spacing.pitch.contains(&(step.length() / spot.size)))
    };
    let first = steps().min_by(|a, b| a.length().total_cmp(&b.length()))?;
    let is_square = |step: &Point| {
        step.length() < spacing.most_unequal_steps * first.length()
            && step.dot(first).abs() < spacing.most_skew * step.length() * first.length()
    };
    let second = steps().filter(is_square).min_by(|a, b| a.length().total_cmp(&b.length()))?;
    let (across, down) = if first.x.abs() > second.x.abs() { (first, second) } else { (second, first) };
    let across = across * across.x.signum();
    Some((across, down * across.cross(down).signum()))
}

impl SpotLattice {
    fn grow(spots: &[Spot], seed: Spot, axes: (Point, Point), reach: usize) -> Self {
        let mut grown = Self { members: vec![((0, 0), seed)], axes };
        // Near cells go first, so that the far ones are predicted from more spots.
        let mut waiting = vec![VecDeque::new(); reach];
        let mut added = Some((0, 0));
        loop {
            if let Some(node) = added.take() {
                let ring = |next: Node| (next.0 - node.0).abs().max((next.1 - node.1).abs()) as usize - 1;
                around(node, reach as i32).for_each(|next| waiting[ring(next)].push_back(next));
            }
            let Some(node) = waiting.iter_mut().find_map(VecDeque::pop_front) else { return grown };
            if grown.members.len() < RULES.most_members && grown.members.iter().all(|member| member.0 != node) {
                added = grown.spot_at(spots, node).map(|spot| grown.members.push((node, spot))).and(Some(node));
            }
        }
    }

    fn predict(&self, at: Point) -> Option<LocalAxes> {
        let anchor = |&((column, row), spot): &(Node, Spot)| {
            let offset = point(column as f32, row as f32) - at;
            Anchor { offset, place: spot.centre, weight: 30.0 / (offset.dot(offset) + 4.0).powi(2) }
        };
        affine::fit(&self.members.iter().map(anchor).collect::<Vec<_>>(), self.axes)
    }

    fn spot_at(&self, spots: &[Spot], (column, row): Node) -> Option<Spot> {
        let frame = self.predict(point(column as f32, row as f32))?;
        // At a slant, spots shrink from row to row.
        let steps_to = |member: &&(Node, Spot)| (member.0.0 - column).abs() + (member.0.1 - row).abs();
        let (seed, nearest) = (self.members[0].1, self.members.iter().min_by_key(steps_to)?.1);
        let is_like = |spot: &Spot| spot.is_like(&seed) || spot.is_like(&nearest);
        let tolerance = (RULES.most_offset * frame.pitch()).powi(2);
        let is_there = |offset: Point| offset.dot(offset) < tolerance;
        spots.iter().copied().find(|spot| is_there(spot.centre - frame.origin) && is_like(spot))
    }

    /// Each square of `size` cells between the outermost spots: its first cell, and those of its cells that hold
    /// a spot, counted from there.
    pub fn squares(&self, size: usize) -> impl Iterator<Item = (Node, Vec<Node>)> {
        let (nodes, last) = (|| self.members.iter().map(|member| member.0), size as i32 - 1);
        let (low, high) = super::mesh::span(nodes());
        block(low, (high.0 - last, high.1 - last)).map(move |(left, top)| {
            let within = nodes().map(|node| (node.0 - left, node.1 - top));
            ((left, top), within.filter(|node| [node.0, node.1].iter().all(|k| (0..=last).contains(k))).collect())
        })
    }

    /// The crossings between the spots of a square.
    pub fn lattice(&self, (left, top): Node, size: usize) -> Option<Lattice> {
        let (view, flat) = self.flattened();
        let crossing = |(column, row): Node| {
            let at = point(column as f32 - 0.5, row as f32 - 0.5);
            // A local fit lags behind perspective at the rim, by as much as it does on a flat page.
            let (local, lag) = (self.predict(at)?, view.apply(at).0 - flat.predict(at)?.origin);
            Some(if lag.length() < local.pitch() / 2.0 { local.origin + lag } else { local.origin })
        };
        let crossings = block((left, top), (left + size as i32, top + size as i32)).map(crossing);
        Some(Lattice { size, points: crossings.collect::<Option<_>>()? })
    }

    /// The view of a flat page that fits the spots best, and where they would lie in it.
    fn flattened(&self) -> (Homography, Self) {
        let on_page = |(column, row): Node| point(column as f32, row as f32);
        let view = Homography::fit(&Vec::from_iter(self.members.iter().map(|spot| (on_page(spot.0), spot.1.centre))));
        let moved = |&(node, spot): &(Node, Spot)| (node, Spot { centre: view.apply(on_page(node)).0, ..spot });
        (view, Self { members: self.members.iter().map(moved).collect(), axes: self.axes })
    }
}
