//! How the grids of a page lie: which way up, and in what order.

use super::grid::Grid;
use super::print_style::is_typeset;
use super::verdict::{Status, Verdict};
use crate::geometry::{Point, point};
use crate::statistics::{largest, sort_rising};
use std::sync::Arc;

struct Alignment {
    /// Grids lie the same way if the cosine between their rows is above this, which leaves room for perspective.
    parallel: f32,
    /// A grid shares a row with an earlier one if this much of it lies above that one's foot.
    overlap: f32,
}

const ALIGNMENT: Alignment = Alignment { parallel: 0.9, overlap: 0.3 };

/// What makes the largest puzzle read the right way round.
#[derive(Clone, Copy)]
pub struct PageRotation {
    /// Clockwise quarter turns...
    pub turns: u8,
    /// ...and then, for a selfie camera's picture, a flip from left to right.
    pub flip: bool,
}

/// The grids in reading order.
pub fn arranged(mut grids: Vec<Grid>) -> (Vec<Grid>, PageRotation) {
    share_uprightness(&mut grids);
    recognise_keys(&mut grids);
    let main = grids.iter().filter(|grid| !grid.is_key()).max_by(|a, b| a.area().total_cmp(&b.area()));
    let main = main.or(grids.first()).map(|grid| &grid.lattice);
    let across = main.map_or(point(1.0, 0.0), |lattice| lattice.outline().axes().0);
    let flip = main.is_some_and(|lattice| lattice.is_mirrored());
    let sense = if flip { -1.0 } else { 1.0 };
    let right = across * sense;
    let turns = largest(&[right.x, -right.y, -right.x, right.y]).0 as u8;
    (in_reading_order(grids, across, sense), PageRotation { turns, flip })
}

/// A small grid has few glyphs to show which way is up, but its neighbours lie the same way.
fn share_uprightness(grids: &mut [Grid]) {
    let across = |grid: &Grid| grid.lattice.outline().axes().0;
    let others: Vec<(Point, f32)> = grids.iter().map(|grid| (across(grid), grid.evidence.uprightness)).collect();
    for grid in grids {
        let own = across(grid);
        let parallel =
            others.iter().filter(|(other, _)| own.dot(*other) > ALIGNMENT.parallel * own.length() * other.length());
        let uprightness = parallel.map(|other| other.1).fold(grid.evidence.uprightness, f32::max);
        grid.revise(|context| context.facts.push(("uprightness", uprightness)));
    }
}

/// A key that sets its answers apart looks like a finished game. But a game is not one of a row of full grids of its size,
/// nor the small print under a puzzle, nor the solution of an unfinished one beside it.
fn recognise_keys(grids: &mut [Grid]) {
    /// The other grid's area over this one's.
    const FELLOW_KEY: std::ops::Range<f32> = 0.7..1.4;
    const ITS_PUZZLE: f32 = 2.5;
    let finished: Vec<Option<Vec<u8>>> = grids.iter().map(finished_in_type).collect();
    for (index, values) in finished.iter().enumerate().filter(|grid| grid.1.is_some()) {
        let tells = |at: usize| {
            let (other, grid) = (&grids[at], &grids[index]);
            let (is_full, ratio) = (other.is_key() || finished[at].is_some(), other.area() / grid.area());
            let is_its_puzzle = ratio > ITS_PUZZLE || other.verdict.solution == *values;
            other.lattice.size == grid.lattice.size && if is_full { FELLOW_KEY.contains(&ratio) } else { is_its_puzzle }
        };
        if (0..grids.len()).filter(|&at| at != index).any(tells) {
            grids[index].revise(|context| context.stands_among_keys = true);
        }
    }
}

/// Its values, if every cell holds the right one, and nearly all of them in type.
fn finished_in_type(grid: &Grid) -> Option<Vec<u8>> {
    // As it is read, trusted or not: doubt over which of a key's digits are bold leaves it a key.
    let (Verdict { givens, solution, status, .. }, cells) = (&grid.reading.verdict, &grid.evidence.cells);
    let written =
        grid.reading.beliefs.iter().map(|cell| u8::from(cell.handwritten > 0.5) * (largest(&cell.values).0 as u8 + 1));
    let shown = givens.0.iter().zip(written).map(|(&given, answer)| if given == 0 { answer } else { given });
    let in_type = cells.iter().filter(|cell| cell.prediction.kinds.print > 0.5 || is_typeset(cell)).count();
    let shown: Vec<u8> = shown.collect();
    let is_right = *status == Status::AnswerKey || solution.as_ref() == Some(&shown);
    (is_right && 10 * in_type > 9 * cells.len()).then_some(shown)
}

/// Row by row, where `across` is the direction in which the page reads, and `sense` is -1 in a mirror image. Answer
/// keys come last, and the grids of a board stay together.
fn in_reading_order(mut grids: Vec<Grid>, across: Point, sense: f32) -> Vec<Grid> {
    let mut followers: Vec<Grid> = grids.extract_if(.., |grid| grid.joint().is_some_and(|joint| joint.1 > 0)).collect();
    let across = across * (1.0 / across.length());
    let depth = |grid: &Grid, v: f32| sense * across.cross(grid.lattice.outline().at(0.5, v));
    let offset = |grid: &Grid| across.dot(grid.lattice.outline().at(0.5, 0.5));
    sort_rising(&mut grids, |grid| depth(grid, 0.5));
    let mut start = 0;
    while let Some(first) = grids.get(start) {
        let bottom = depth(first, 1.0);
        let count = 1 + grids[start + 1..].iter().take_while(|grid| depth(grid, ALIGNMENT.overlap) < bottom).count();
        sort_rising(&mut grids[start..start + count], offset);
        start += count;
    }
    grids.sort_by_key(Grid::is_key);
    let with_its_board = |first: Grid| {
        let is_fellow = |other: &mut Grid| first.joint().zip(other.joint()).is_some_and(|(a, b)| Arc::ptr_eq(a.0, b.0));
        let fellows: Vec<Grid> = followers.extract_if(.., is_fellow).collect();
        std::iter::once(first).chain(fellows)
    };
    grids.into_iter().flat_map(with_its_board).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Lattice;
    use crate::measure::Evidence;
    use crate::read::tests::observed;

    fn grid(turns: u8, uprightness: f32) -> Grid {
        let lattice = Lattice::from_fn(4, |column, row| point(column as f32, row as f32)).rotated(turns);
        Grid::new(lattice, Evidence { uprightness, ..observed("0100002003000030", &[]) }).unwrap()
    }

    #[test]
    fn a_finished_grid_beside_its_own_puzzle_is_its_key() {
        let is_key_beside = |puzzle: &str| {
            let mut game = observed("2143432112343412", &[]);
            for roles in game.attribution.cells.iter_mut().step_by(3) {
                (roles.given, roles.answer) = (0.0, 1.0);
            }
            let lattice = grid(0, 20.0).lattice;
            let mut grids = [observed(puzzle, &[]), game].map(|seen| Grid::new(lattice.clone(), seen).unwrap());
            recognise_keys(&mut grids);
            grids[1].is_key()
        };
        assert_eq!(["2140002012003002", "1230001034002001"].map(is_key_beside), [true, false]);
    }

    #[test]
    fn only_a_neighbour_that_lies_the_same_way_shows_which_way_is_up() {
        let mut grids = [grid(0, 20.0), grid(0, -5.0), grid(1, -5.0)];
        share_uprightness(&mut grids);
        assert_eq!(grids[1].evidence.uprightness, -5.0, "evidence stays as measured");
        let [sure, helped, alone] = grids.map(|grid| grid.trust.kind);
        assert!(helped == sure && alone < sure, "{sure} {helped} {alone}");
    }
}
