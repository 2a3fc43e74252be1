//! The sizes that a sudoku comes in, and their boxes.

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_and_tall_boxes_differ() {
        assert_eq!(box_regions((2, 3))[..18], [0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3]);
        assert_eq!(box_regions((3, 2))[12..24], [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
    }
}
