//! Finds a grid by its border, where the lines within show only one way: a shaken camera smears those that lie across it.

use super::candidate::{Basis, Candidate};
use super::probe::{Probe, RULED};
use crate::geometry::{Lattice, Quad, point};
use crate::homography::Homography;

/// Largest first, since the lines of a grid include those of one with half its size.
const SIZES: [usize; 5] = [16, 12, 9, 6, 4];
/// The share of the cells' sides that must show, among those that run the plainer way.
const LEAST_RULED: f32 = 0.6;
/// In pixels.
const LEAST_PITCH: f32 = 16.0;

/// The frame in equal cells, if lines part it so. `probe` is given the side of a cell.
pub fn lattice_in_frame<'a>(frame: Quad, probe: impl Fn(f32) -> Probe<'a>) -> Option<Candidate> {
    let square = [point(0.0, 0.0), point(1.0, 0.0), point(1.0, 1.0), point(0.0, 1.0)];
    let view = Homography::fit(&Vec::from_iter(square.into_iter().zip(frame.0)));
    let divided = |size: usize| {
        Lattice::from_fn(size, |column, row| view.apply(point(column as f32, row as f32) * (1.0 / size as f32)).0)
    };
    let is_ruled = |lattice: &Lattice| {
        let probe = probe(lattice.pitch());
        ruled_down(lattice, &probe).max(ruled_down(&lattice.rotated(1), &probe)) >= LEAST_RULED
    };
    let lattice = SIZES.into_iter().map(divided).filter(|lattice| lattice.pitch() >= LEAST_PITCH).find(is_ruled)?;
    Some(Candidate::whole(lattice, Basis::Combs))
}

/// The share of the cells' inner sides that are ruled, among those that run down the lattice.
fn ruled_down(lattice: &Lattice, probe: &Probe) -> f32 {
    let size = lattice.size;
    let is_ruled = |&(column, row): &(usize, usize)| {
        let top = lattice.crossing(column, row);
        probe.support(top, lattice.crossing(column, row + 1), lattice.crossing(column + 1, row) - top) > RULED
    };
    let sides = (1..size).flat_map(|column| (0..size).map(move |row| (column, row)));
    sides.filter(is_ruled).count() as f32 / (size * (size - 1)) as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plane::Plane;

    /// In a frame of 360 pixels with level lines this far apart.
    fn size_found(pitch: usize) -> Option<usize> {
        let mut plane = Plane::blank(400, 400);
        for (at, level) in plane.levels.iter_mut().enumerate() {
            *level = if (at / 400 + pitch - 19).rem_euclid(pitch) < 2 { 60 } else { 230 };
        }
        let frame = Quad([(20.0, 20.0), (380.0, 20.0), (380.0, 380.0), (20.0, 380.0)].map(|(x, y)| point(x, y)));
        let pyramid = [plane];
        lattice_in_frame(frame, |pitch| Probe::new(&pyramid, pitch, false)).map(|grid| grid.lattice.size)
    }

    #[test]
    fn lines_that_run_one_way_give_the_size_and_an_empty_frame_gives_none() {
        assert_eq!([40, 60, 90, 360].map(size_found), [Some(9), Some(6), Some(4), None]);
    }
}
