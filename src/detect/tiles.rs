//! Finds a grid whose cells stand apart: futoshiki's squares, circles, an app's tiles.

use super::candidate::{Basis, Candidate};
use super::mesh::Node;
use super::spots::{Spacing, Spot, SpotLattice, spot_lattices};
use super::window::GRID_SIZES;

struct Tiling {
    /// From tiles that all but touch to gaps as wide as they are, at a slant too. The next grid is never joined across a missing one.
    spacing: Spacing,
    /// The others may be broken by handwriting or by glare.
    least_present: f32,
    /// A tile with this share of the size of one around it is the other edge of the same outline.
    same_outline: f32,
    /// A spare row or two are a keypad or cut-outs.
    most_spare_rows: usize,
    /// A larger square of like shapes is a pattern, such as halftone or a pegboard.
    largest: usize,
    most_windows: usize,
}

const TILING: Tiling = Tiling {
    spacing: Spacing { pitch: 0.85..2.3, reach: 1, most_unequal_steps: 1.9, most_skew: 0.4 },
    least_present: 0.75,
    same_outline: 0.6,
    most_spare_rows: 2,
    largest: 9,
    most_windows: 3,
};

/// For each group of tiles, the windows that could be its grid. `shapes` come largest first.
pub fn lattices_from_tiles(shapes: &[Spot]) -> Vec<Vec<Candidate>> {
    let mut tiles: Vec<Spot> = Vec::new();
    for &shape in shapes {
        let is_same = |outer: &Spot| {
            shape.size > TILING.same_outline * outer.size && (shape.centre - outer.centre).length() < outer.size / 2.0
        };
        tiles.extend((!tiles.iter().any(is_same)).then_some(shape));
    }
    spot_lattices(&tiles, &TILING.spacing).iter().map(windows).filter(|windows| !windows.is_empty()).collect()
}

/// The squares with the most tiles and the fewest holes.
fn windows(tiles: &SpotLattice) -> Vec<Candidate> {
    let squares =
        GRID_SIZES.into_iter().flat_map(|size| tiles.squares(size).map(move |(at, inside)| (inside.len(), size, at)));
    let squares: Vec<_> =
        squares.filter(|&(count, size, _)| count as f32 >= TILING.least_present * size.pow(2) as f32).collect();
    let score = |&(count, size, _): &(usize, usize, _)| 2 * count - size * size;
    let best = squares.iter().map(score).max();
    let candidate = |&(count, size, corner): &(usize, usize, _)| {
        let lattice = tiles.lattice(corner, size)?;
        let is_alone =
            tiles.members.len() - count <= TILING.most_spare_rows * size && !is_a_corner(tiles, corner, size);
        (is_alone && size <= TILING.largest).then(|| Candidate::whole(lattice, Basis::Tiles))
    };
    squares
        .iter()
        .filter(|square| Some(score(square)) == best)
        .take(TILING.most_windows)
        .filter_map(candidate)
        .collect()
}

/// A keypad lies along one side. Tiles both beside and below a square are the rest of a larger one, of which too few were seen.
fn is_a_corner(tiles: &SpotLattice, (left, top): Node, size: usize) -> bool {
    let is_within = |at: i32, first: i32| (first..first + size as i32).contains(&at);
    let goes_on = |is_beside: bool| {
        let is_there = |(column, row): Node| is_within(column, left) != is_beside && is_within(row, top) == is_beside;
        tiles.members.iter().any(|member| is_there(member.0))
    };
    goes_on(true) && goes_on(false)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::point;

    fn sizes_found(rows: [&str; 5]) -> Vec<usize> {
        let places = (0..25).map(|at| (at % 5, at / 5)).filter(|&(x, y)| rows[y].as_bytes()[x] == b'o');
        let tiles = places.map(|(x, y)| Spot { centre: point(x as f32, y as f32) * 30.0, size: 20.0 });
        lattices_from_tiles(&tiles.collect::<Vec<_>>()).concat().iter().map(|grid| grid.lattice.size).collect()
    }

    #[test]
    fn tiles_at_a_steep_slant_lie_in_the_middle_of_their_cells() {
        let depth = |y: f32| 1.0 - 0.05 * y;
        let on_page = |x: f32, y: f32| point(300.0 + 50.0 * (x - 2.5) / depth(y), 20.0 + 26.0 * y / depth(y));
        let tile = |at: usize| {
            let (x, y) = ((at % 5) as f32 + 0.5, (at / 5) as f32 + 0.5);
            Spot { centre: on_page(x, y), size: 25.0 / depth(y).powf(1.5) }
        };
        let found = lattices_from_tiles(&Vec::from_iter((0..25).rev().map(tile))).concat();
        assert_eq!(found[0].lattice.size, 5);
        assert!((found[0].lattice.crossing(5, 5) - on_page(5.0, 5.0)).length() < 1.0);
    }

    #[test]
    fn a_keypad_is_left_out_but_a_corner_of_a_larger_grid_is_no_grid() {
        assert_eq!(sizes_found(["oooo.", "oooo.", "oooo.", "oooo.", "ooo.."]), [4]);
        assert_eq!(sizes_found(["oooo.", "ooooo", "ooooo", "oooo.", "o.o.."]), [0; 0]);
        assert_eq!(sizes_found(["ooooo", "ooooo", "oo.oo", "ooooo", "ooooo"]), [5]);
    }
}
