//! What detection hands on: a lattice, and how it was found.

use crate::geometry::Lattice;

/// A square lattice that may be a puzzle's.
#[derive(Clone)]
pub struct Candidate {
    pub lattice: Lattice,
    /// The share of its visible cells that are ruled.
    pub ruled: f32,
    /// The ruling goes on past a side, as on graph paper or in part of a larger grid.
    pub continues: bool,
    /// Its lines were not seen, but put between the boxes' or between the glyphs.
    pub inferred: bool,
    pub basis: Basis,
}

/// What a lattice was fitted to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    /// The best-ruled square of a mesh.
    Lines,
    /// A mesh that is a few rows longer than it is wide, as where a keypad adjoins the grid.
    Oblong,
    /// What shows of a larger square. The rest is covered, or outside the picture.
    Remnant,
    /// The lines of its boxes alone.
    Boxes,
    Glyphs,
    /// Straight lines, evenly spaced, that show only over their whole length, or only one way.
    Combs,
    /// Cells that stand apart. The lattice runs through the middle of the gaps.
    Tiles,
}

impl Candidate {
    /// A lattice that is all there, with nothing around it.
    pub fn whole(lattice: Lattice, basis: Basis) -> Self {
        Self { lattice, ruled: 1.0, continues: false, inferred: matches!(basis, Basis::Boxes | Basis::Glyphs), basis }
    }
}

/// The (row, column) of a grid's first cell on a joint board.
type FirstCell = (usize, usize);

/// Grids that share boxes, as in a samurai.
#[derive(Clone)]
pub struct Overlap {
    /// The (rows, columns) of a box.
    pub box_shape: (usize, usize),
    /// In reading order.
    pub grids: Vec<(FirstCell, Candidate)>,
}

impl Overlap {
    /// Numbered as if the board were turned a quarter clockwise.
    pub fn turned(&self) -> Self {
        let last = self.grids.iter().map(|grid| grid.0.0).max().unwrap_or(0);
        let grids = self.renumbered(|(row, column)| (column, last - row), |lattice| lattice.rotated(1));
        Self { box_shape: (self.box_shape.1, self.box_shape.0), grids }
    }

    /// Numbered from right to left.
    pub fn mirrored(&self) -> Self {
        let last = self.grids.iter().map(|grid| grid.0.1).max().unwrap_or(0);
        Self { grids: self.renumbered(|(row, column)| (row, last - column), Lattice::mirrored), ..*self }
    }

    fn renumbered(
        &self,
        origin: impl Fn(FirstCell) -> FirstCell,
        lattice: impl Fn(&Lattice) -> Lattice,
    ) -> Vec<(FirstCell, Candidate)> {
        let moved =
            |(at, grid): &(FirstCell, Candidate)| (origin(*at), Candidate { lattice: lattice(&grid.lattice), ..*grid });
        let mut grids: Vec<_> = self.grids.iter().map(moved).collect();
        grids.sort_by_key(|grid| grid.0);
        grids
    }
}
