//! Moves a lattice onto the lines of the next frame, which is far less work than finding it again.

use super::Finder;
use super::affine::{self, Anchor};
use super::probe::{LocalAxes, Probe};
use crate::geometry::{Lattice, Point, point};
use crate::statistics::median_of;

/// Lengths are shares of a cell.
struct Following {
    /// A crossing that moves this much otherwise than most has caught on a digit.
    stray: f32,
    /// Once the whole grid is moved, a crossing may move this much more, as the page bends.
    bend: f32,
    /// At least this share of the crossings must be seen again. Glare or a hand may hide the rest.
    least_seen: f32,
}

const FOLLOWING: Following = Following { stray: 0.15, bend: 0.08, least_seen: 0.55 };

impl Finder {
    /// `None` if the grid is gone, or has moved by more than about a quarter of a cell.
    pub fn follow(&self, lattice: &Lattice) -> Option<Lattice> {
        let probe = |light_lines: bool| Probe::new(&self.pyramid, lattice.pitch(), light_lines);
        [false, true].into_iter().find_map(|light_lines| follow(probe(light_lines), lattice))
    }
}

fn follow(probe: Probe, lattice: &Lattice) -> Option<Lattice> {
    let (pitch, centre) = (lattice.pitch(), lattice.outline().at(0.5, 0.5));
    let steps = steps_to_lines(probe, lattice);
    let usual = |of: fn(&Point) -> f32| median_of(steps.iter().flatten().map(of));
    let usual = point(usual(|step| step.x), usual(|step| step.y));
    let in_cells = |p: Point| (p - centre) * (1.0 / pitch);
    let anchor = |(&old, step): (&Point, &Option<Point>)| {
        let step = step.filter(|&step| (step - usual).length() < FOLLOWING.stray * pitch)?;
        Some(Anchor { offset: in_cells(old), place: old + step, weight: 1.0 })
    };
    let anchors: Vec<Anchor> = lattice.points.iter().zip(&steps).filter_map(anchor).collect();
    let motion = affine::fit(&anchors, (point(pitch, 0.0), point(0.0, pitch)))?;
    let mut moved = lattice.map(|p| motion.origin + motion.across * in_cells(p).x + motion.down * in_cells(p).y);

    let mut seen = 0;
    for (index, step) in steps_to_lines(probe, &moved).into_iter().enumerate() {
        if let Some(step) = step.filter(|step| step.length() < FOLLOWING.bend * pitch) {
            (moved.points[index], seen) = (moved.points[index] + step, seen + 1);
        }
    }
    (seen as f32 >= FOLLOWING.least_seen * moved.points.len() as f32).then_some(moved)
}

/// For each crossing, the way to where its two lines cross now.
fn steps_to_lines(probe: Probe, lattice: &Lattice) -> Vec<Option<Point>> {
    let (size, last) = (lattice.size, lattice.size - 1);
    let step = |(index, &origin): (usize, &Point)| {
        let (across, down) =
            lattice.cell((index / (size + 1)).min(last) * size + (index % (size + 1)).min(last)).axes();
        let (place, is_crossed) = probe.snap(LocalAxes { origin, across, down });
        is_crossed.then(|| place - origin)
    };
    lattice.points.iter().enumerate().map(step).collect()
}
