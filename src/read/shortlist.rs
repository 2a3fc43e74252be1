//! Which of the lattices on a page are its puzzles, and when to stop looking for more.

use super::plausibility::is_sudoku;
use super::{Cause, Grid, Status, triage};
use crate::detect::Candidate;
use crate::geometry::{Lattice, Point, Quad};
use std::ops::Range;

struct Selection {
    /// Two lattices whose crossings all lie this near, as a share of a cell, would read the same.
    same_place: f32,
    /// Bounds the work on a page full of tables, in cells classified for nothing.
    most_wasted_cells: usize,
    /// About what it costs to give up on a lattice early.
    cells_per_glance: usize,
    /// A contour of this share of a grid's area may be a box of its neighbour.
    box_share: Range<f32>,
    /// This many of those are no accident. A jigsaw's regions are seldom four-sided, so beside one a single box is enough.
    least_boxes: usize,
    /// Beside a puzzle, a grid with cells smaller than this share of its own...
    small_print_pitch: f32,
    /// ...that is fuller than this is an answer key too small to read.
    small_print_fullness: f32,
}

const SELECTION: Selection = Selection {
    same_place: 0.15,
    most_wasted_cells: 1200,
    cells_per_glance: 48,
    box_share: 0.06..0.4,
    least_boxes: 3,
    small_print_pitch: 0.6,
    small_print_fullness: 0.6,
};

/// The best fit so far of each grid on a page.
#[derive(Default)]
pub struct Shortlist {
    pub grids: Vec<Grid>,
    /// Lattices already read, since later attempts find many of them again.
    tried: Vec<Candidate>,
    wasted_cells: usize,
}

impl Shortlist {
    /// Whether the candidate is worth reading. It is so only once.
    pub fn takes_up(&mut self, candidate: &Candidate) -> bool {
        let lattice = &candidate.lattice;
        let near = |(a, b): (&Point, &Point)| (*a - *b).length() < SELECTION.same_place * lattice.pitch();
        let is_same = |old: &Lattice| old.size == lattice.size && old.points.iter().zip(&lattice.points).all(near);
        // Lines that are seen at last need no witness, so they get another turn.
        let is_repeat = self.tried.iter().any(|old| is_same(&old.lattice) && (candidate.inferred || !old.inferred));
        let is_taken = self.settled().any(|outline| outline.contains(lattice.outline().at(0.5, 0.5)));
        let is_wanted = !is_repeat
            && !is_taken
            && self.wasted_cells <= SELECTION.most_wasted_cells
            && triage::lines_suffice(candidate);
        self.tried.extend(is_wanted.then(|| candidate.clone()));
        is_wanted
    }

    /// Counts a candidate that was given up before its cells were read.
    pub fn count_glance(&mut self) {
        self.wasted_cells += SELECTION.cells_per_glance;
    }

    /// Keeps the grid if it is a sudoku, in place of worse fits of the same one.
    pub fn offer(&mut self, grid: Grid, is_inferred: bool) {
        let rival = |other: &Grid| other.lattice.outline().overlaps(grid.lattice.outline());
        let is_part = |other: &Grid| rival(other) && grid.is_small() && grid.lattice.size < other.lattice.size;
        let is_vouched_for = !is_inferred || (grid.vouches_for_its_lattice() && !self.grids.iter().any(is_part));
        let is_best = self.grids.iter().all(|other| !rival(other) || other.merit() < grid.merit());
        if is_vouched_for && is_best && is_sudoku(&grid.evidence, &grid.verdict) {
            self.grids.retain(|other| !rival(other));
            self.grids.push(grid);
        } else {
            self.wasted_cells += grid.evidence.cells.len();
        }
    }

    /// The outlines of the grids that need no other fit.
    pub fn settled(&self) -> impl Iterator<Item = Quad> {
        self.grids.iter().filter(|grid| grid.is_settled()).map(|grid| grid.lattice.outline())
    }

    /// Whether there is a puzzle, and none is unreadable.
    pub fn is_all_read(&self) -> bool {
        let puzzles = || self.grids.iter().filter(|grid| !grid.is_key());
        puzzles().next().is_some() && puzzles().all(|grid| grid.verdict.status != Status::Unreadable)
    }

    /// Whether several contours outside the grids are as large as boxes: a neighbour whose thin lines were missed.
    pub fn leaves_boxes(&self, seeds: &[Quad]) -> bool {
        let Some(first) = self.grids.first() else { return false };
        let least = if first.verdict.board().regions.is_some() { 1 } else { SELECTION.least_boxes };
        let is_box = |seed: &&Quad| SELECTION.box_share.contains(&(seed.area() / first.area()));
        let is_outside = |seed: &&Quad| self.grids.iter().all(|grid| !grid.lattice.outline().overlaps(**seed));
        seeds.iter().filter(is_box).filter(is_outside).count() >= least
    }

    /// Neighbours that the frame cuts, and illegible small print beside a real puzzle, are not what was photographed.
    pub fn drop_bystanders(&mut self) {
        let is_cut = |grid: &Grid| grid.evidence.cells.iter().any(|cell| !cell.in_frame);
        let subjects = self.grids.iter().filter(|grid| !is_cut(grid) && !grid.is_key());
        let Some(pitch) = subjects.map(|grid| grid.lattice.pitch()).reduce(f32::max) else { return };
        let is_small_print = |grid: &Grid| {
            grid.lattice.pitch() < SELECTION.small_print_pitch * pitch
                && !grid.is_settled()
                && grid.verdict.givens.count() as f32
                    > SELECTION.small_print_fullness * grid.evidence.cells.len() as f32
        };
        let is_fragment = |grid: &Grid| {
            grid.evidence.continues
                && matches!(
                    grid.verdict.cause,
                    Some(Cause::Covered | Cause::Unclear | Cause::TooSmall | Cause::Blurred)
                )
                && grid.lattice.pitch() < pitch
        };
        self.grids.retain(|grid| !is_cut(grid) && !is_small_print(grid) && !is_fragment(grid));
    }
}
