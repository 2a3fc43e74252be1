//! Which of the lattices on a page are its puzzles, and when to stop looking for more.

use super::layout::has_regions;
use super::remnant::is_of_the_sheet;
use super::tried::{Tried, has_same_cells, is_same_place};
use super::{Cause, Grid, Status, triage};
use crate::detect::{Basis, Candidate, Overlap};
use crate::geometry::{Lattice, Quad};
use std::ops::Range;
use std::sync::Arc;

struct Selection {
    /// Bounds the work on a page full of tables, in cells classified for nothing.
    most_wasted_cells: usize,
    /// Squared paper can use all of those up, so each later attempt still gets this many.
    cells_per_attempt: usize,
    /// Bounds the work on ragged meshes that pass for overlapping grids. A sheet may hold six small boards.
    most_boards: usize,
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
    /// Part of a table has cells below this share of the puzzle's. The puzzles of one sheet differ by less.
    fragment_pitch: f32,
    /// A square that is ruled this well has been found, whether or not it holds a puzzle.
    well_ruled: f32,
    /// A lattice with this share of its area has the same outline.
    same_area: f32,
    /// Beside a solved puzzle, a lattice whose lines were not seen needs this share of its area. Less is a key or a table.
    least_guessed_area: f32,
}

const SELECTION: Selection = Selection {
    most_wasted_cells: 1200,
    cells_per_attempt: 100,
    most_boards: 8,
    cells_per_glance: 48,
    box_share: 0.06..0.4,
    least_boxes: 3,
    small_print_pitch: 0.6,
    small_print_fullness: 0.6,
    fragment_pitch: 0.9,
    well_ruled: 0.95,
    same_area: 0.85,
    least_guessed_area: 0.2,
};

/// The best fit so far of each grid on a page.
#[derive(Default)]
pub struct Shortlist {
    pub grids: Vec<Grid>,
    tried: Tried,
    wasted_cells: usize,
    /// The first lattice of each board that was read.
    tried_boards: Vec<Lattice>,
    /// Whole squares with all their lines or tiles.
    well_ruled: Vec<Lattice>,
    /// Parts of grids, which count only on a sheet of puzzles.
    remnants: Vec<Candidate>,
}

/// Whether all its lines were seen, and end where it does.
fn is_well_ruled(candidate: &Candidate) -> bool {
    !candidate.inferred && !candidate.continues && candidate.ruled >= SELECTION.well_ruled && candidate.lattice.size > 3
}

impl Shortlist {
    /// Whether the candidate is worth reading. It is so only once.
    pub fn takes_up(&mut self, candidate: &Candidate, is_cut_off: bool) -> bool {
        let lattice = &candidate.lattice;
        if candidate.basis == Basis::Remnant {
            self.remnants.push(candidate.clone());
        }
        let holds_puzzle = self.grids.iter().any(|grid| grid.lattice.outline().overlaps(lattice.outline()));
        let dwarfs = |grid: &Grid| lattice.outline().area().abs() < SELECTION.least_guessed_area * grid.area();
        let is_bystander =
            self.subjects().any(|grid| is_cut_off || (candidate.inferred && grid.is_settled() && dwarfs(grid)));
        let is_wanted = !self.tried.covers(candidate, holds_puzzle)
            && !is_bystander
            && !self.is_taken(lattice)
            && !self.is_on_a_board(lattice)
            && !self.is_lesser_fit(candidate)
            && !self.crosses_a_puzzle(candidate)
            && self.wasted_cells <= SELECTION.most_wasted_cells
            && triage::lines_suffice(candidate);
        if is_wanted {
            self.tried.add(candidate);
        }
        is_wanted
    }

    /// Whether grids that overlap are worth reading together. They are so only once.
    pub fn takes_up_board(&mut self, overlap: &Overlap) -> bool {
        let first = &overlap.grids[0].1.lattice;
        let is_repeat = self.tried_boards.iter().any(|old| is_same_place(old, first));
        let is_taken = overlap.grids.iter().all(|grid| self.is_taken(&grid.1.lattice));
        let is_wanted = !is_repeat && !is_taken && self.tried_boards.len() < SELECTION.most_boards;
        self.tried_boards.extend(is_wanted.then(|| first.clone()));
        is_wanted
    }

    /// Keeps the grids of a board if they are puzzles, in place of all that they cover, unless that is solved and they are not.
    pub fn offer_board(&mut self, grids: Vec<Grid>) {
        let is_under = |other: &Grid| grids.iter().any(|grid| grid.lattice.outline().overlaps(other.lattice.outline()));
        let is_solved = |grid: &Grid| grid.verdict.status == Status::Solved;
        let is_best =
            grids.iter().all(is_solved) || !self.grids.iter().any(|other| is_under(other) && is_solved(other));
        if is_best && grids.iter().all(Grid::is_puzzle) {
            let boards: Vec<_> = self
                .grids
                .iter()
                .filter(|other| is_under(other))
                .filter_map(|other| Some(other.joint()?.0.clone()))
                .collect();
            let is_replaced = |other: &Grid| {
                is_under(other)
                    || other.joint().is_some_and(|(board, _)| boards.iter().any(|old| Arc::ptr_eq(old, board)))
            };
            self.grids.retain(|other| !is_replaced(other));
            self.grids.extend(grids);
        }
    }

    fn is_taken(&self, lattice: &Lattice) -> bool {
        self.settled().any(|outline| outline.contains(lattice.outline().at(0.5, 0.5)))
    }

    /// No part of a board is a puzzle by itself.
    fn is_on_a_board(&self, lattice: &Lattice) -> bool {
        self.grids.iter().any(|grid| grid.joint().is_some() && grid.lattice.outline().overlaps(lattice.outline()))
    }

    /// Whether it is the boxes of a well-ruled square, or a guess at other cells within one.
    fn is_lesser_fit(&self, Candidate { lattice, basis, .. }: &Candidate) -> bool {
        let is_weak = lattice.size == 3 || !matches!(basis, Basis::Lines | Basis::Oblong);
        let holds =
            |found: &Lattice| found.size != lattice.size && found.outline().contains(lattice.outline().at(0.5, 0.5));
        // Boxes that are inked on squared paper fill only part of it.
        let is_on_paper = |found: &Lattice| {
            *basis == Basis::Boxes && (lattice.outline().area() / found.outline().area()).abs() < SELECTION.same_area
        };
        is_weak && self.well_ruled.iter().any(|found| holds(found) && !is_on_paper(found))
    }

    /// Whether its lines and its boxes were all seen, so that no other lattice can be its own.
    fn is_located(&self, grid: &Grid) -> bool {
        has_regions(&grid.evidence) && self.well_ruled.iter().any(|found| is_same_place(found, &grid.lattice))
    }

    /// Digits and creases join up into ragged meshes, which lie across the true one.
    fn crosses_a_puzzle(&self, candidate: &Candidate) -> bool {
        let lattice = &candidate.lattice;
        // Squared paper around a smaller puzzle may seem to have boxes.
        let may_replace = |grid: &Grid| is_well_ruled(candidate) && grid.lattice.size != lattice.size;
        let crosses = |grid: &&Grid| {
            grid.lattice.outline().overlaps(lattice.outline())
                && !may_replace(grid)
                && !(0..4).any(|turns| has_same_cells(&grid.lattice.renumbered(turns), lattice))
        };
        self.grids.iter().filter(crosses).any(|grid| self.is_located(grid))
    }

    /// Counts a candidate that was given up before its cells were read.
    pub fn count_glance(&mut self) {
        self.wasted_cells += SELECTION.cells_per_glance;
    }

    /// Keeps the grid if it is a sudoku, in place of worse fits of the same one.
    pub fn offer(&mut self, grid: Grid, candidate: &Candidate) {
        self.well_ruled.extend((is_well_ruled(candidate) && !grid.is_cut_off()).then(|| grid.lattice.clone()));
        let rival = |other: &Grid| other.lattice.outline().overlaps(grid.lattice.outline());
        // Boxes that are inked on squared paper are no part of a larger square of it.
        let may_hold =
            |other: &Grid| candidate.basis != Basis::Boxes || (other.is_whole() && has_regions(&other.evidence));
        let is_part =
            |other: &Grid| rival(other) && grid.is_small() && grid.lattice.size < other.lattice.size && may_hold(other);
        let is_vouched_for =
            grid.vouches_for(candidate.basis) && !(candidate.inferred && self.grids.iter().any(is_part));
        let is_best = self.grids.iter().all(|other| !rival(other) || other.merit() < grid.merit());
        // A few of a grid's signs may well solve a corner of it.
        let is_corner = |other: &Grid| rival(other) && other.has_clues() && 2 * grid.lattice.size <= other.lattice.size;
        if is_vouched_for && is_best && !self.grids.iter().any(is_corner) && grid.is_puzzle() {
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

    /// Leaves the next attempt some work to spend.
    pub fn next_attempt(&mut self) {
        self.wasted_cells = self.wasted_cells.min(SELECTION.most_wasted_cells - SELECTION.cells_per_attempt);
    }

    /// Whether there is a puzzle, and none is unreadable. A broken one that lacks boxes or some lines may be a wrong fit.
    pub fn is_all_read(&self) -> bool {
        self.each_puzzle(|grid| match grid.verdict.status {
            Status::NoSolution | Status::ManySolutions => self.is_located(grid),
            status => status != Status::Unreadable,
        })
    }

    /// Whether there is a puzzle, and the lattice is not at fault in any that is unsolved.
    pub fn is_all_located(&self) -> bool {
        self.each_puzzle(|grid| grid.verdict.status == Status::Solved || self.is_located(grid))
    }

    fn each_puzzle(&self, is: impl Fn(&Grid) -> bool) -> bool {
        let mut puzzles = self.grids.iter().filter(|grid| !grid.is_key()).peekable();
        puzzles.peek().is_some() && puzzles.all(is)
    }

    /// Whether several contours outside the grids are as large as boxes: a neighbour whose thin lines were missed.
    pub fn leaves_boxes(&self, seeds: &[Quad]) -> bool {
        let Some(first) = self.grids.first() else { return false };
        let least = if first.verdict.board().regions.is_some() { 1 } else { SELECTION.least_boxes };
        let is_box = |seed: &&Quad| SELECTION.box_share.contains(&(seed.area() / first.area()));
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
    pub fn offer_remnant(&mut self, grid: Grid) {
        let givens = &grid.verdict.givens;
        let is_orderly = grid.is_key() || givens.conflicts(grid.verdict.board()).len() * 2 <= givens.count();
        if is_orderly && self.grids.iter().all(|other| !other.lattice.outline().overlaps(grid.lattice.outline())) {
            self.grids.push(grid.into_remnant());
        }
    }

    /// The puzzles that the photo was taken of.
    fn subjects(&self) -> impl Iterator<Item = &Grid> {
        self.grids.iter().filter(|grid| !grid.is_cut_off() && !grid.is_key())
    }

    /// Neighbours that the frame cuts, and illegible small print beside a real puzzle, are not what was photographed.
    pub fn drop_bystanders(&mut self) {
        let Some(pitch) = self.subjects().map(|grid| grid.lattice.pitch()).reduce(f32::max) else { return };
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
                    Some(
                        Cause::Covered
                            | Cause::Unclear
                            | Cause::OddMarks
                            | Cause::Whose
                            | Cause::TooSmall
                            | Cause::Blurred
                    )
                )
                && grid.lattice.pitch() < SELECTION.fragment_pitch * pitch
        };
        let is_bystander = |grid: &Grid| grid.is_cut_off() || is_small_print(grid) || is_fragment(grid);
        self.grids.retain(|grid| grid.joint().is_some() || !is_bystander(grid));
    }
}
