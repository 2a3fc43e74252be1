//! Which cells must differ: a table of houses, so that every size and variant shares one solver.

use super::bits::Bits;
use std::sync::{Arc, OnceLock};

pub const SIZES: [usize; 6] = [4, 6, 8, 9, 12, 16];

/// The boxes that a size can have, as (rows, columns), the usual one first.
pub fn box_shapes(size: usize) -> &'static [(usize, usize)] {
    match size {
        4 => &[(2, 2)],
        6 => &[(2, 3), (3, 2)],
        8 => &[(2, 4), (4, 2)],
        9 => &[(3, 3)],
        12 => &[(3, 4), (4, 3)],
        16 => &[(4, 4)],
        _ => &[],
    }
}

/// The box of each cell, numbered in reading order from 0.
pub fn box_regions((rows, columns): (usize, usize)) -> Vec<u8> {
    let size = rows * columns;
    (0..size * size).map(|cell| (cell / size / rows * rows + cell % size / columns) as u8).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HouseKind {
    Region,
    Row,
    Column,
    Diagonal,
}

/// Cells that hold each value once.
#[derive(Debug)]
pub struct House {
    pub kind: HouseKind,
    /// Among those of its kind, from 0. The falling diagonal is 0.
    pub index: usize,
    pub cells: Vec<usize>,
    pub(super) bits: Bits<4>,
}

impl House {
    pub fn has(&self, cell: usize) -> bool {
        self.bits.has(cell)
    }
}

#[derive(Debug)]
pub struct Shape {
    pub size: usize,
    /// (rows, columns), or `None` for a jigsaw.
    pub box_shape: Option<(usize, usize)>,
    pub regions: Vec<u8>,
    pub diagonal: bool,
    /// Regions first, then rows, columns and diagonals.
    pub houses: Vec<House>,
    pub(super) peer_bits: Vec<Bits<4>>,
}

impl Shape {
    /// Each side of a box is from 2 to 8. Shapes are shared, since a list needs the same one thousands of times.
    pub fn boxed(box_shape: (usize, usize), diagonal: bool) -> Arc<Self> {
        static MADE: [[[OnceLock<Arc<Shape>>; 2]; 9]; 9] = [const { [const { [const { OnceLock::new() }; 2] }; 9] }; 9];
        let made = &MADE[box_shape.0][box_shape.1][usize::from(diagonal)];
        made.get_or_init(|| Arc::new(Self::new(box_regions(box_shape), Some(box_shape), diagonal))).clone()
    }

    /// `regions` numbers each cell's region from 0; each has `size` cells.
    pub fn jigsaw(regions: Vec<u8>, diagonal: bool) -> Arc<Self> {
        Arc::new(Self::new(regions, None, diagonal))
    }

    fn new(regions: Vec<u8>, box_shape: Option<(usize, usize)>, diagonal: bool) -> Self {
        let size = regions.len().isqrt();
        let house = |kind: HouseKind, index: usize| {
            let belongs = |&cell: &usize| match kind {
                HouseKind::Region => regions[cell] as usize == index,
                HouseKind::Row => cell / size == index,
                HouseKind::Column => cell % size == index,
                HouseKind::Diagonal => cell % size == [cell / size, size - 1 - cell / size][index],
            };
            let cells: Vec<usize> = (0..size * size).filter(belongs).collect();
            House { kind, index, bits: Bits::of(cells.iter().copied()), cells }
        };
        let counts = [
            (HouseKind::Region, size),
            (HouseKind::Row, size),
            (HouseKind::Column, size),
            (HouseKind::Diagonal, 2 * usize::from(diagonal)),
        ];
        let houses: Vec<House> =
            counts.into_iter().flat_map(|(kind, count)| (0..count).map(move |index| house(kind, index))).collect();
        let mut peer_bits = vec![Bits::NONE; size * size];
        for house in &houses {
            house.cells.iter().for_each(|&cell| peer_bits[cell] = (peer_bits[cell] | house.bits) & !Bits::only(cell));
        }
        Self { size, box_shape, regions, diagonal, houses, peer_bits }
    }

    pub fn cell_count(&self) -> usize {
        self.size * self.size
    }

    /// The other cells that share a house with `cell`.
    pub fn peers(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.peer_bits[cell]
    }

    pub fn sees(&self, a: usize, b: usize) -> bool {
        self.peer_bits[a].has(b)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_and_tall_boxes_differ() {
        assert_eq!(box_regions((2, 3))[..18], [0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3]);
        assert_eq!(box_regions((3, 2))[12..24], [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
    }

    #[test]
    fn diagonals_add_peers() {
        assert_eq!(Shape::boxed((3, 3), false).peers(40).count(), 20);
        assert_eq!(Shape::boxed((3, 3), true).peers(40).count(), 32);
    }
}
