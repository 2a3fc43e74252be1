//! Grows a mesh of crossings from one cell, each predicted from its neighbours.

use super::affine::{self, Anchor};
use super::probe::{LocalAxes, Probe, RULED};
use crate::geometry::{Point, Quad, point};
use std::ops::Range;

/// A crossing's column and row, counted from the seed.
pub type Node = (i32, i32);

/// Far enough for a samurai whose seed is in a corner, and one ring beyond.
const RADIUS: i32 = 22;
const SIDE: i32 = 2 * RADIUS + 1;
const STEPS: [Node; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
pub const CELL_CORNERS: [Node; 4] = [(0, 0), (1, 0), (1, 1), (0, 1)];

struct Growth {
    /// Towards a book's gutter, a cell has this share of the last one's width...
    narrowing: Range<f32>,
    /// ...and the next one narrows faster still.
    quickening: f32,
    /// A crossing is better ruled in one place than in another only by this much support; less is noise.
    clear_gain: f32,
}

const GROWTH: Growth = Growth { narrowing: 0.7..0.94, quickening: 1.6, clear_gain: 0.15 };

#[derive(Clone)]
pub struct Mesh<'a> {
    pub probe: Probe<'a>,
    points: Vec<Option<Point>>,
    seed_axes: (Point, Point),
}

fn slot((column, row): Node) -> Option<usize> {
    (column.abs() <= RADIUS && row.abs() <= RADIUS).then(|| ((row + RADIUS) * SIDE + column + RADIUS) as usize)
}

pub fn around((column, row): Node, reach: i32) -> impl Iterator<Item = Node> {
    block((column - reach, row - reach), (column + reach, row + reach)).filter(move |&node| node != (column, row))
}

/// The nodes from `low` to `high`, both included, row by row.
pub fn block(low: Node, high: Node) -> impl Iterator<Item = Node> {
    (low.1..=high.1).flat_map(move |row| (low.0..=high.0).map(move |column| (column, row)))
}

/// The corners of the smallest block that holds the nodes and the seed.
pub fn span(nodes: impl Iterator<Item = Node>) -> (Node, Node) {
    nodes.fold(((0, 0), (0, 0)), |(low, high): (Node, Node), (column, row)| {
        ((low.0.min(column), low.1.min(row)), (high.0.max(column), high.1.max(row)))
    })
}

impl<'a> Mesh<'a> {
    /// `None` unless lines really enclose the seed.
    pub fn grow(probe: Probe<'a>, seed: Quad) -> Option<Self> {
        let mut cell = seed;
        for _ in 0..2 {
            let (across, down) = cell.axes();
            cell = Quad(cell.0.map(|origin| probe.snap(LocalAxes { origin, across, down }).0));
            let ruled = |i: usize| probe.support(cell.0[i], cell.0[(i + 1) % 4], [down, across][i % 2]) > RULED;
            if !(0..4).all(ruled) {
                return None;
            }
        }
        let mut mesh = Self { probe, points: vec![None; (SIDE * SIDE) as usize], seed_axes: cell.axes() };
        CELL_CORNERS.into_iter().zip(cell.0).for_each(|(node, corner)| mesh.set(node, Some(corner)));
        mesh.spread();
        Some(mesh)
    }

    pub fn get(&self, node: Node) -> Option<Point> {
        self.points[slot(node)?]
    }

    pub fn set(&mut self, node: Node, place: Option<Point>) {
        if let Some(slot) = slot(node) {
            self.points[slot] = place;
        }
    }

    pub fn cell(&self, (column, row): Node) -> Option<Quad> {
        let [a, b, c, d] = CELL_CORNERS.map(|(dx, dy)| self.get((column + dx, row + dy)));
        Some(Quad([a?, b?, c?, d?]))
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        block((-RADIUS, -RADIUS), (RADIUS, RADIUS)).filter(|&node| self.get(node).is_some())
    }

    fn neighbour_count(&self, node: Node) -> usize {
        around(node, 1).filter(|&next| self.get(next).is_some()).count()
    }

    /// Best-surrounded crossings go first; one that fails is tried again once it has another neighbour.
    fn spread(&mut self) {
        let mut waiting: [std::collections::VecDeque<Node>; 9] = Default::default();
        let mut tried_with = vec![0; self.points.len()];
        let mut added = CELL_CORNERS.to_vec();
        loop {
            for next in added.drain(..).flat_map(|node| around(node, 1)) {
                if next.0.abs().max(next.1.abs()) < RADIUS && self.get(next).is_none() {
                    waiting[self.neighbour_count(next)].push_back(next);
                }
            }
            // A lone neighbour would let the mesh run off along any long line.
            let Some(node) = waiting[2..].iter_mut().rev().find_map(|queue| queue.pop_front()) else { return };
            let count = self.neighbour_count(node);
            let Some(slot) = slot(node).filter(|&slot| self.points[slot].is_none() && tried_with[slot] < count) else {
                continue;
            };
            tried_with[slot] = count;
            self.points[slot] = self.locate(node);
            added.extend(self.points[slot].map(|_| node));
        }
    }

    fn locate(&self, node: Node) -> Option<Point> {
        let frame = self.predict(node).filter(|frame| self.probe.sees(frame.origin))?;
        std::iter::once(frame).chain(self.foreshortened(node, frame)).find_map(|frame| {
            let (place, crossed) = self.probe.snap(frame);
            (crossed && self.links(node, LocalAxes { origin: place, ..frame }).any(|support| support > RULED))
                .then_some(place)
        })
    }

    /// The support for the lines from a crossing at the frame's origin to its known neighbours.
    fn links(&self, (column, row): Node, frame: LocalAxes) -> impl Iterator<Item = f32> {
        STEPS.into_iter().filter_map(move |(dx, dy)| {
            let sideways = if dx == 0 { frame.across } else { frame.down };
            Some(self.probe.support(frame.origin, self.get((column + dx, row + dy))?, sideways))
        })
    }

    /// Where a page dives into a book's gutter, each cell is narrower than the last, and more aslant.
    fn foreshortened(&self, (column, row): Node, frame: LocalAxes) -> impl Iterator<Item = LocalAxes> {
        STEPS.into_iter().filter_map(move |(dx, dy)| {
            let [first, second, third] = [1, 2, 3].map(|k| self.get((column + k * dx, row + k * dy)));
            let (last, before) = (first? - second?, second? - third?);
            let step = last + (last - before) * GROWTH.quickening;
            let axis = step * -(dx + dy) as f32;
            let frame = if dx == 0 { LocalAxes { down: axis, ..frame } } else { LocalAxes { across: axis, ..frame } };
            GROWTH
                .narrowing
                .contains(&(last.length() / before.length()))
                .then_some(LocalAxes { origin: first? + step, ..frame })
        })
    }

    /// From the other crossings nearby.
    pub fn predict(&self, node: Node) -> Option<LocalAxes> {
        let anchor = |other: Node| {
            let offset = point((other.0 - node.0) as f32, (other.1 - node.1) as f32);
            Some(Anchor { offset, place: self.get(other)?, weight: offset.dot(offset).powi(-2) })
        };
        affine::fit(&around(node, 2).filter_map(anchor).collect::<Vec<_>>(), self.seed_axes)
    }

    /// Infers the crossings of a block that were not seen, such as those of a missing border.
    pub fn complete(&mut self, low: Node, high: Node) {
        let mut missing: Vec<Node> =
            block(low, high).filter(|&node| slot(node).is_some() && self.get(node).is_none()).collect();
        while !missing.is_empty() {
            let counts: Vec<usize> = missing.iter().map(|&node| self.neighbour_count(node)).collect();
            let enough = counts.iter().copied().max().unwrap_or(0).min(3);
            let mut counts = counts.into_iter();
            missing.retain(|&node| {
                let ready = counts.next() >= Some(enough);
                if ready {
                    self.settle(node);
                }
                !ready
            });
        }
    }

    /// Puts a crossing where its neighbours and the nearest lines say, unless it is better ruled where it is.
    pub fn settle(&mut self, node: Node) {
        let Some(frame) = self.predict(node) else { return };
        let ruling = |origin: Point| self.links(node, LocalAxes { origin, ..frame }).sum::<f32>();
        // A glyph beside a faint line draws the snap to itself.
        let snapped = self.probe.snap(frame).0;
        let is_drawn_off = self.get(node).is_some() && ruling(frame.origin) > ruling(snapped) + GROWTH.clear_gain;
        let place = if is_drawn_off { frame.origin } else { snapped };
        if self.get(node).is_none_or(|old| ruling(old) < ruling(place) + GROWTH.clear_gain) {
            self.set(node, Some(place));
        }
    }
}
