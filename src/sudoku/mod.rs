//! Shapes, boards, text forms and the solver. Nothing here knows pixels.

mod bits;
mod cell;
mod notation;
mod shape;
pub mod solver;
pub mod text;

pub use cell::Cell;
pub use notation::{Notation, one_line};
pub use shape::{House, HouseKind, SIZES, Shape, box_regions, box_shapes};

/// The printed clues, row by row, with 0 for none. The solver takes nothing else.
#[derive(Clone, Debug, PartialEq)]
pub struct Givens(pub Vec<u8>);

/// A person's answers, row by row, with 0 for none.
#[derive(Clone, Debug, PartialEq)]
pub struct Written(pub Vec<u8>);

impl Givens {
    pub fn count(&self) -> usize {
        self.0.iter().filter(|&&value| value != 0).count()
    }

    /// Whether the cell shares a house with an equal given.
    pub fn clashes(&self, cell: usize, shape: &Shape) -> bool {
        self.0[cell] != 0 && shape.peers(cell).any(|peer| self.0[peer] == self.0[cell])
    }

    /// The cells that clash.
    pub fn conflicts(&self, shape: &Shape) -> Vec<usize> {
        (0..self.0.len()).filter(|&cell| self.clashes(cell, shape)).collect()
    }
}

/// The positions of the set bits, lowest first.
pub fn ones(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut left: u64 = mask.into();
    std::iter::from_fn(move || {
        let lowest = (left != 0).then(|| left.trailing_zeros() as usize);
        left &= left.wrapping_sub(1);
        lowest
    })
}
