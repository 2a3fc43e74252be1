//! Finds grids that share boxes, from the outline of the cells that a mesh rules.

use super::candidate::{Basis, Candidate, Overlap};
use super::fit::fit;
use super::mesh::{Mesh, Node, block};
use super::ruled_cells::RuledCells;

struct Covering {
    /// A box is there if this share of its cells is ruled. In a notch of the outline, the corners seem to be.
    whole_box: f32,
    /// The grids account for this share of all ruled cells.
    explained: f32,
}

const COVERING: Covering = Covering { whole_box: 0.6, explained: 0.9 };

/// Largest first, since small squares can pave any outline.
const BOX_SHAPES: [(i32, i32); 4] = [(3, 3), (2, 3), (3, 2), (2, 2)];

/// A plain rectangle is no such board: it could be covered in many ways.
pub fn overlap(mesh: &Mesh, ruled: &RuledCells) -> Option<Overlap> {
    let (low, high) = ruled.extent()?;
    let ((rows, columns), origins) =
        BOX_SHAPES.into_iter().find_map(|shape| Some((shape, cover(ruled, low, high, shape)?)))?;
    let grid = |(across, down): Node| {
        let lattice = fit(mesh, (low.0 + across * columns, low.1 + down * rows), rows * columns)?;
        Some((((down * rows) as usize, (across * columns) as usize), Candidate::whole(lattice, Basis::Lines)))
    };
    Some(Overlap {
        box_shape: (rows as usize, columns as usize),
        grids: origins.into_iter().map(grid).collect::<Option<_>>()?,
    })
}

/// The first box of each grid, counted in boxes.
fn cover(ruled: &RuledCells, low: Node, high: Node, (rows, columns): (i32, i32)) -> Option<Vec<Node>> {
    let (width, height) = (high.0 - low.0 + 1, high.1 - low.1 + 1);
    if width % columns != 0 || height % rows != 0 {
        return None;
    }
    let count = |(across, down): Node| {
        let first = (low.0 + across * columns, low.1 + down * rows);
        ruled.count(first, (first.0 + columns - 1, first.1 + rows - 1))
    };
    let places: Vec<Node> = block((0, 0), (width / columns - 1, height / rows - 1)).collect();
    let boxes: Vec<Node> =
        places.iter().copied().filter(|&at| count(at) as f32 > COVERING.whole_box * (rows * columns) as f32).collect();
    let inside: usize = boxes.iter().map(|&at| count(at)).sum();
    let is_tidy = boxes.len() < places.len() && inside as f32 >= COVERING.explained * ruled.count(low, high) as f32;
    // A box of r rows and c columns repeats r times across and c times down.
    is_tidy.then(|| needed_grids(&boxes, (rows, columns)))?
}

/// The squares of `(across, down)` boxes that each hold a box which no other does, if they overlap and hold all.
fn needed_grids(boxes: &[Node], (across, down): Node) -> Option<Vec<Node>> {
    let parts = |&(x, y): &Node| block((x, y), (x + across - 1, y + down - 1));
    let holds = |first: &Node, wanted: Node| parts(first).any(|part| part == wanted);
    let fitting: Vec<Node> =
        boxes.iter().copied().filter(|first| parts(first).all(|part| boxes.contains(&part))).collect();
    let holders = |grids: &[Node], part: Node| grids.iter().filter(|first| holds(first, part)).count();
    let needed: Vec<Node> =
        fitting.iter().copied().filter(|first| parts(first).any(|part| holders(&fitting, part) == 1)).collect();
    let is_joined = needed.iter().all(|first| parts(first).any(|part| holders(&needed, part) > 1));
    (!needed.is_empty() && is_joined && boxes.iter().all(|&part| holders(&needed, part) > 0)).then_some(needed)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grids(firsts: &[Node]) -> Option<Vec<Node>> {
        let is_box = |&(x, y): &Node| {
            firsts.iter().any(|first| (0..3).contains(&(x - first.0)) && (0..3).contains(&(y - first.1)))
        };
        needed_grids(&block((0, 0), (7, 7)).filter(is_box).collect::<Vec<_>>(), (3, 3))
    }

    #[test]
    fn a_square_that_merely_fits_among_the_grids_is_none_of_them() {
        let three = [(1, 0), (2, 1), (0, 2)];
        assert_eq!(grids(&three).unwrap(), three);
        let samurai = [(0, 0), (4, 0), (2, 2), (0, 4), (4, 4)];
        assert_eq!(grids(&samurai).unwrap(), samurai);
    }

    #[test]
    fn grids_that_only_touch_are_no_board() {
        assert_eq!(grids(&[(0, 0), (3, 2)]), None);
    }
}
