//! The lattices that have been read, since later attempts find many of them again.

use crate::detect::{Basis, Candidate};
use crate::geometry::{Lattice, Point};

/// Two lattices whose crossings all lie this near, as a share of a cell, would read the same...
const SAME_PLACE: f32 = 0.15;
/// ...and this near, they are fits of the same cells.
const SAME_CELLS: f32 = 0.5;
/// A puzzle that this many fits of its cells could not read has some other fault.
const FITS_PER_PUZZLE: usize = 2;

/// A square that is ruled this well has been found, whether or not it holds a puzzle.
const WELL_RULED: f32 = 0.95;
/// A guess at other cells lies within it up to this many times its area, since a guess may overshoot by a cell.
const WITHIN: f32 = 1.3;

fn lie_within(share: f32, old: &Lattice, new: &Lattice) -> bool {
    let near = |(a, b): (&Point, &Point)| (*a - *b).length() < share * new.pitch();
    old.size == new.size && old.points.iter().zip(&new.points).all(near)
}

pub fn is_same_place(old: &Lattice, new: &Lattice) -> bool {
    lie_within(SAME_PLACE, old, new)
}

pub fn has_same_cells(old: &Lattice, new: &Lattice) -> bool {
    lie_within(SAME_CELLS, old, new)
}

/// Whether `new` is the boxes of a well-ruled square, or a guess at other cells within one.
fn is_lesser_fit(new: &Candidate, old: &Candidate) -> bool {
    let (inner, outer) = (new.lattice.outline(), old.lattice.outline());
    let is_weak = new.lattice.size == 3 || !matches!(new.basis, Basis::Lines | Basis::Oblong);
    // Boxes that are inked on squared paper fill only part of it.
    let is_on_paper = new.basis == Basis::Boxes && inner.area() < 0.85 * outer.area();
    let is_well_ruled = !old.inferred && !old.continues && old.ruled >= WELL_RULED && old.lattice.size > 3;
    is_weak
        && is_well_ruled
        && !is_on_paper
        && old.lattice.size != new.lattice.size
        && inner.area() < WITHIN * outer.area()
        && outer.contains(inner.at(0.5, 0.5))
}

#[derive(Default)]
pub struct Tried(Vec<Candidate>);

impl Tried {
    pub fn add(&mut self, candidate: &Candidate) {
        self.0.push(candidate.clone());
    }

    /// Whether reading it would tell nothing new. `holds_puzzle` says that an earlier fit found a puzzle there.
    pub fn covers(&self, candidate: &Candidate, holds_puzzle: bool) -> bool {
        // Lines that are seen at last need no witness, so they get another turn.
        let is_earlier_fit = |old: &&Candidate| {
            has_same_cells(&old.lattice, &candidate.lattice) && (candidate.inferred || !old.inferred)
        };
        let fits: Vec<&Candidate> = self.0.iter().filter(is_earlier_fit).collect();
        let is_better_ruled = !candidate.inferred && fits.iter().all(|old| old.ruled < candidate.ruled);
        fits.iter().any(|old| is_same_place(&old.lattice, &candidate.lattice))
            || self.0.iter().any(|old| is_lesser_fit(candidate, old))
            || (!is_better_ruled && fits.len() >= if holds_puzzle { FITS_PER_PUZZLE } else { 1 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::point;

    /// Of cells that are 100 wide.
    fn fit(shift: f32, ruled: f32) -> Candidate {
        let points = (0..25).map(|at| point((at % 5) as f32 * 100.0 + shift, (at / 5) as f32 * 100.0)).collect();
        Candidate { ruled, ..Candidate::whole(Lattice { size: 4, points }, Basis::Lines) }
    }

    #[test]
    fn a_puzzle_gets_a_second_fit_and_a_table_does_not() {
        let mut tried = Tried(vec![fit(0.0, 0.9)]);
        assert_eq!([true, false].map(|holds_puzzle| tried.covers(&fit(20.0, 0.9), holds_puzzle)), [false, true]);
        tried.add(&fit(20.0, 0.9));
        assert!(tried.covers(&fit(-20.0, 0.9), true));
    }

    #[test]
    fn other_cells_and_better_lines_are_new_but_the_same_place_is_not() {
        let tried = Tried(vec![fit(0.0, 0.9)]);
        let covered = [fit(100.0, 0.9), fit(20.0, 1.0), fit(5.0, 1.0)].map(|fit| tried.covers(&fit, false));
        assert_eq!(covered, [false, false, true]);
    }
}
