//! Which lattices of a page are worth reading, which of them are its grids, and when to stop looking for more.

use super::grid::Grid;
use super::remnant::is_of_the_sheet;
use super::tried::{Tried, has_same_cells, is_same_place};
use super::verdict::Status;
use super::{facts, triage};
use crate::detect::{Basis, Candidate, Overlap};
use crate::geometry::{Lattice, Quad};
use crate::measure::Edge;
use crate::model::Question;
use crate::statistics::odds;
use std::ops::Range;
use std::sync::Arc;

/// Bounds the work on a page full of tables, in cells that were read for nothing. Squared paper can use all of those
/// up, so each later attempt still gets the second number.
const MOST_WASTED_CELLS: (usize, usize) = (1000, 100);
/// After so many cells that gave no verdict, a lattice needs even odds by its outline. After a tenth, it needs 1 to 10.
const CELLS_FOR_EVEN_ODDS: f32 = 1000.0;
/// About what it costs to give up on a lattice early.
const CELLS_PER_GLANCE: usize = 48;
/// Bounds the work on ragged meshes that pass for overlapping grids. A sheet may hold six small boards.
const MOST_BOARDS: usize = 8;
/// A lattice that is this likely to be a whole grid needs no other across it.
const LOCATED: f32 = 0.97;
/// It may still lie a little off, so an unread grid is looked for again unless it is this likely.
const WELL_FITTED: f32 = 0.99;
/// On a page without a whole grid, a lattice that is this likely to lie on a puzzle is reported, as one that could not be read.
const FRAGMENT: f32 = 0.97;
/// A contour of this share of a grid's area may be a box of its neighbour.
const BOX_SHARE: Range<f32> = 0.06..0.4;
/// Beside a puzzle, an unsolved grid with less than this share of its area is a key or a table.
const SMALL_PRINT: f32 = 0.36;

/// The best grids so far that do not overlap.
#[derive(Default)]
pub struct Selection {
    grids: Vec<Grid>,
    /// Each lattice that was read, and the probability that it is a whole grid.
    read: Vec<(Lattice, f32)>,
    /// Of those that are no whole grid, the likeliest to lie on a puzzle, and that probability.
    fragment: Option<(Grid, f32)>,
    tried: Tried,
    wasted_cells: usize,
    /// Those of all lattices that gave no verdict, whether they were kept or not.
    unread_cells: usize,
    /// The first lattice of each board that was read.
    tried_boards: Vec<Lattice>,
    /// Parts of grids, which count only on a sheet of puzzles.
    remnants: Vec<Candidate>,
}

fn overlap(a: &Lattice, b: &Lattice) -> bool {
    a.outline().overlaps(b.outline())
}

/// Whether they are fits of the same cells, whichever way each lies.
fn are_one_grid(a: &Lattice, b: &Lattice) -> bool {
    let b = if a.is_mirrored() == b.is_mirrored() { b.clone() } else { b.mirrored() };
    (0..4).any(|turns| has_same_cells(&a.rotated(turns), &b))
}

impl Selection {
    pub fn count(&self) -> usize {
        self.grids.len()
    }

    /// Whether the candidate is worth reading. It is so only once.
    pub fn should_read(&mut self, candidate: &Candidate, in_frame: f32, edges: impl FnOnce() -> [Edge; 4]) -> bool {
        let lattice = &candidate.lattice;
        let is_cut_off = (1.0 - in_frame) * lattice.size as f32 > 0.99;
        let has_a_chance = || {
            let found = (candidate.basis, candidate.ruled, candidate.continues);
            let facts = [facts::of_outline(lattice.size, found, &edges()), vec![("out_of_frame", 1.0 - in_frame)]];
            odds(Question::Outline.probability(&facts.concat())) > self.unread_cells as f32 / CELLS_FOR_EVEN_ODDS
        };
        self.remnants.extend((candidate.basis == Basis::Remnant).then(|| candidate.clone()));
        let under = || self.grids.iter().filter(|grid| overlap(&grid.lattice, lattice));
        // Digits and creases join up into ragged meshes, which lie across the true one.
        let is_crossed = |grid: &Grid| {
            let may_hold_it = grid.lattice.size < lattice.size && !candidate.inferred && !candidate.continues;
            grid.trust.lattice > LOCATED && !may_hold_it && !are_one_grid(&grid.lattice, lattice)
        };
        let is_dwarfed = |grid: &Grid| lattice.outline().area().abs() < SMALL_PRINT / 2.0 * grid.area();
        let is_wanted = triage::lines_suffice(candidate)
            && self.wasted_cells <= MOST_WASTED_CELLS.0
            && !self.tried.covers(candidate, under().next().is_some())
            && !under().any(|grid| grid.is_settled() || grid.joint().is_some() || is_crossed(grid))
            && !self.subjects().any(|grid| is_cut_off || (candidate.inferred && grid.is_settled() && is_dwarfed(grid)))
            && (self.unread_cells == 0 || has_a_chance());
        if is_wanted {
            self.tried.add(candidate);
        }
        is_wanted
    }

    /// Whether grids that overlap are worth reading together. They are so only once.
    pub fn should_read_board(&mut self, board: &Overlap) -> bool {
        let first = &board.grids[0].1.lattice;
        let is_taken = |lattice: &Lattice| self.settled().any(|outline| outline.overlaps(lattice.outline()));
        let holds_it = |grid: &Grid| {
            let is_inside = |part: &Candidate| grid.lattice.outline().contains(part.lattice.outline().at(0.5, 0.5));
            grid.trust.lattice > 0.5 && board.grids.iter().all(|part| is_inside(&part.1))
        };
        let is_wanted = self.tried_boards.len() < MOST_BOARDS
            && !self.grids.iter().any(|grid| grid.lattice.size > first.size && holds_it(grid))
            && !self.tried_boards.iter().any(|old| is_same_place(old, first))
            && !board.grids.iter().all(|grid| is_taken(&grid.1.lattice));
        self.tried_boards.extend(is_wanted.then(|| first.clone()));
        is_wanted
    }

    /// Keeps the grids of a board in place of all that they cover, unless that is solved and they are not.
    pub fn offer_board(&mut self, grids: Vec<Grid>) {
        let is_under = |other: &Grid| grids.iter().any(|grid| overlap(&grid.lattice, &other.lattice));
        let under = || self.grids.iter().filter(|other| is_under(other));
        let is_best = grids.iter().all(Grid::is_read) || !under().any(|other| other.verdict.status == Status::Solved);
        if is_best && grids.iter().all(|grid| grid.trust.lattice > 0.5) {
            let boards: Vec<_> = under().filter_map(|other| Some(other.joint()?.0.clone())).collect();
            let is_of_one =
                |other: &Grid| other.joint().is_some_and(|own| boards.iter().any(|old| Arc::ptr_eq(old, own.0)));
            self.grids.retain(|other| !is_under(other) && !is_of_one(other));
            self.grids.extend(grids);
        }
    }

    /// Keeps the best of a lattice's `hypotheses` if that is more likely a grid than not, and than any that it overlaps.
    pub fn offer(&mut self, hypotheses: Vec<Grid>) {
        // A grid of no likely kind may be one that is too poor to read.
        let whole = hypotheses.iter().map(|grid| grid.trust.lattice * grid.trust.kind.max(0.6)).fold(0.0, f32::max);
        let Some(grid) = hypotheses.into_iter().next() else {
            self.wasted_cells += CELLS_PER_GLANCE;
            self.unread_cells += CELLS_PER_GLANCE;
            return;
        };
        self.unread_cells += if grid.is_read() { 0 } else { grid.evidence.cells.len().max(CELLS_PER_GLANCE) };
        self.read.push((grid.lattice.clone(), whole));
        let beats = |other: &Grid| {
            let standing =
                |grid: &Grid| (grid.is_settled(), grid.is_read(), grid.verdict.confidence + 0.1 * grid.trust.lattice);
            if are_one_grid(&grid.lattice, &other.lattice) {
                // A fit that misses a rule would leave the puzzle open, and be sure of it.
                let overlooks_a_rule = grid.verdict.status == Status::ManySolutions && other.shows_an_unread_rule();
                standing(&grid) > standing(other) && !overlooks_a_rule
            } else {
                grid.trust.lattice > other.trust.lattice
            }
        };
        let is_rival = |other: &Grid| overlap(&other.lattice, &grid.lattice);
        if whole > 0.5 && self.grids.iter().filter(|other| is_rival(other)).all(beats) {
            self.grids.retain(|other| !is_rival(other));
            self.grids.push(grid);
        } else {
            self.wasted_cells += grid.evidence.cells.len();
            let probability = grid.lies_on_a_puzzle();
            if probability > self.fragment.as_ref().map_or(FRAGMENT, |best| best.1)
                && grid.trust.kind > 0.5
                && !grid.is_read()
            {
                self.fragment = Some((grid, probability));
            }
        }
    }

    /// The outlines of the grids that need no other fit.
    pub fn settled(&self) -> impl Iterator<Item = Quad> {
        self.grids.iter().filter(|grid| grid.is_settled()).map(|grid| grid.lattice.outline())
    }

    /// Ends an attempt. Neighbours that the frame cuts, and small print beside a puzzle, are not what was photographed.
    pub fn end_attempt(&mut self) {
        self.wasted_cells = self.wasted_cells.min(MOST_WASTED_CELLS.0 - MOST_WASTED_CELLS.1);
        let Some(pitch) = self.subjects().map(|grid| grid.lattice.pitch()).reduce(f32::max) else { return };
        let is_small_print = |grid: &Grid| {
            let is_full = 2 * grid.verdict.givens.count() > grid.evidence.cells.len();
            (grid.lattice.pitch() / pitch).powi(2) < SMALL_PRINT
                && !grid.is_settled()
                && (is_full || grid.trust.lattice < LOCATED)
        };
        self.grids.retain(|grid| grid.joint().is_some() || (grid.is_whole() && !is_small_print(grid)));
    }

    /// Whether there is a puzzle, and each is read, or with `or_located`, at least has the right lattice.
    pub fn is_done(&self, or_located: bool) -> bool {
        let mut puzzles = self.grids.iter().filter(|grid| !grid.is_key()).peekable();
        puzzles.peek().is_some()
            && puzzles.all(|grid| grid.is_read() || (or_located && grid.trust.lattice > WELL_FITTED))
    }

    /// Whether several contours outside the grids are as large as boxes: a neighbour whose thin lines were missed.
    pub fn leaves_boxes(&self, seeds: &[Quad]) -> bool {
        let Some(first) = self.grids.first() else { return false };
        // A jigsaw's regions are seldom four-sided.
        let least = if first.verdict.board().regions.is_some() { 1 } else { 3 };
        let is_box = |seed: &&Quad| BOX_SHARE.contains(&(seed.area() / first.area()));
        let is_outside = |seed: &&Quad| self.grids.iter().all(|grid| !grid.lattice.outline().overlaps(**seed));
        seeds.iter().filter(is_box).filter(is_outside).count() >= least
    }

    /// The next part of a grid that may be one of a sheet's puzzles.
    pub fn next_remnant(&mut self, share_in_frame: impl Fn(&Lattice) -> f32) -> Option<Candidate> {
        let next = self.remnants.iter().position(|Candidate { lattice, ruled, .. }| {
            is_of_the_sheet(lattice, ruled * share_in_frame(lattice), &self.grids)
        })?;
        Some(self.remnants.remove(next))
    }

    /// Keeps what shows of a sheet's puzzle, unless it is a table.
    pub fn offer_remnant(&mut self, mut grid: Grid) {
        let givens = &grid.verdict.givens;
        if grid.is_key() || givens.conflicts(grid.verdict.board()).len() * 2 <= givens.count() {
            grid.revise(|context| context.is_remnant = true);
            self.grids.push(grid);
        }
    }

    /// The puzzles that the photo was taken of.
    fn subjects(&self) -> impl Iterator<Item = &Grid> {
        self.grids.iter().filter(|grid| grid.is_whole() && !grid.is_key())
    }

    /// The grids, each set against the other lattices that lie across it.
    pub fn into_grids(mut self) -> Vec<Grid> {
        for grid in self.grids.iter_mut().filter(|grid| grid.joint().is_none()) {
            let across =
                |other: &&(Lattice, f32)| overlap(&other.0, &grid.lattice) && !are_one_grid(&other.0, &grid.lattice);
            let against = self.read.iter().filter(across).map(|other| odds(other.1)).fold(0.0, f32::max);
            if against > 0.0 {
                grid.revise(|context| context.rivals.lattice = against);
            }
        }
        if self.grids.is_empty() { Vec::from_iter(self.fragment.map(|fragment| fragment.0)) } else { self.grids }
    }
}
