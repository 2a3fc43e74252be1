//! Cell names such as `r3c5`.

use serde::{Serialize, Serializer};
use std::fmt;

/// A cell of a puzzle. It prints as `r3c5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Cell {
    /// From 1, at the top.
    pub row: usize,
    /// From 1, at the left.
    pub column: usize,
}

impl Cell {
    /// Rows and columns count from 1.
    pub fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// Reads a name such as `r3c5`, in either case.
    pub fn parse(name: &str) -> Option<Self> {
        let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        Some(Self::new(row.parse().ok()?, column.parse().ok()?))
    }

    pub(crate) fn at(index: usize, size: usize) -> Self {
        Self::new(index / size + 1, index % size + 1)
    }

    /// `None` if a grid of this size has no such cell.
    pub(crate) fn index(self, size: usize) -> Option<usize> {
        ((1..=size).contains(&self.row) && (1..=size).contains(&self.column))
            .then(|| (self.row - 1) * size + self.column - 1)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.column)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_parse_and_stay_inside_the_grid() {
        assert_eq!(Cell::parse("R12c3"), Some(Cell::new(12, 3)));
        assert_eq!(Cell::parse("r3"), None);
        assert_eq!(Cell::new(2, 1).index(9), Some(9));
        assert_eq!(Cell::new(0, 1).index(9), None);
        assert_eq!(Cell::new(10, 1).index(9), None);
    }
}
