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
    /// Cells that stand apart, each this share of the pitch wide. The lattice runs through the middle of the gaps.
    Tiles(f32),
}

impl Candidate {
    /// A lattice that is all there, with nothing around it.
    pub fn whole(lattice: Lattice, basis: Basis) -> Self {
        Self { lattice, ruled: 1.0, continues: false, inferred: matches!(basis, Basis::Boxes | Basis::Glyphs), basis }
    }
}

/// Grids that share boxes, as in a samurai.
pub struct Overlap {
    /// The (rows, columns) of a box.
    pub box_shape: (usize, usize),
    /// Each with the (row, column) of its first cell on the joint board, as the picture lies.
    pub grids: Vec<((usize, usize), Candidate)>,
}
