//! How the grids of a page lie: which way up, and in what order.

use super::grid::Grid;
use crate::error::Error;
use crate::geometry::Point;
use crate::options::Options;
use crate::reading::{Cause, Status, judge};

/// A small grid has few glyphs to show which way is up, but its neighbours lie the same way.
pub fn share_uprightness(grids: &mut [Grid]) -> Result<(), Error> {
    let across = |grid: &Grid| grid.lattice.outline().axes().0;
    let others: Vec<(Point, f32)> = grids.iter().map(|grid| (across(grid), grid.evidence.uprightness)).collect();
    for grid in grids.iter_mut().filter(|grid| grid.verdict.cause == Some(Cause::WhichWayUp)) {
        let own = across(grid);
        let parallel = others.iter().filter(|(other, _)| own.dot(*other) > 0.9 * own.length() * other.length());
        grid.evidence.uprightness = parallel.map(|other| other.1).fold(grid.evidence.uprightness, f32::max);
        grid.verdict = judge(&grid.evidence, &Options::default())?;
    }
    Ok(())
}

/// Row by row, where `across` is the direction in which the page reads. Answer keys come last.
pub fn in_reading_order(mut grids: Vec<Grid>, across: Point) -> Vec<Grid> {
    let across = across * (1.0 / across.length());
    let depth = |grid: &Grid, v: f32| across.cross(grid.lattice.outline().at(0.5, v));
    let offset = |grid: &Grid| across.dot(grid.lattice.outline().at(0.5, 0.5));
    grids.sort_by(|a, b| depth(a, 0.5).total_cmp(&depth(b, 0.5)));
    let mut start = 0;
    while let Some(first) = grids.get(start) {
        let bottom = depth(first, 1.0);
        let count = 1 + grids[start + 1..].iter().take_while(|grid| depth(grid, 0.3) < bottom).count();
        grids[start..start + count].sort_by(|a, b| offset(a).total_cmp(&offset(b)));
        start += count;
    }
    grids.sort_by_key(|grid| grid.verdict.status == Status::AnswerKey);
    grids
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::evidence::{CellEvidence, Evidence};
    use crate::geometry::{Lattice, point};

    fn grid(turns: u8, uprightness: f32) -> Grid {
        let lattice = Lattice::from_fn(4, |column, row| point(column as f32, row as f32)).renumbered(turns);
        let evidence = Evidence { uprightness, ..Evidence::of_cells(vec![CellEvidence::blank(); 16]) };
        Grid { lattice, verdict: judge(&evidence, &Options::default()).unwrap(), evidence }
    }

    #[test]
    fn only_a_neighbour_that_lies_the_same_way_shows_which_way_is_up() {
        let mut grids = [grid(0, 20.0), grid(0, 2.0), grid(1, 2.0)];
        share_uprightness(&mut grids).unwrap();
        assert_eq!(grids.map(|grid| grid.verdict.cause), [None, None, Some(Cause::WhichWayUp)]);
    }
}
