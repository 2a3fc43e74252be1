//! Finds every puzzle of a photo, and puts them in reading order.

use super::Engine;
use super::arrangement::{in_reading_order, share_uprightness};
use super::grid::Grid;
use super::observe::{Observed, observe};
use crate::error::Error;
use crate::geometry::{Lattice, Point, Quad, point};
use crate::imaging::finder::{Finder, LADDER, RUNGS_FOR_FAINT_LINES};
use crate::imaging::window::Candidate;
use crate::input::Photo;
use crate::limits;
use crate::options::Options;
use crate::reading::{Cause, Status, is_sudoku, judge};
use crate::render::{Picture, stages};
use crate::statistics::largest;

/// Bounds the work on a page full of tables, in cells classified for nothing.
const MOST_WASTED_CELLS: usize = 1200;

pub struct Surveyed {
    pub photo: Photo,
    pub grids: Vec<Grid>,
    /// Clockwise quarter turns that make the puzzles upright.
    pub turns: u8,
    pub stages: Vec<(String, Picture)>,
}

fn overlap(a: Quad, b: Quad) -> bool {
    a.contains(b.at(0.5, 0.5)) || b.contains(a.at(0.5, 0.5))
}

struct Surveyor<'a> {
    engine: &'a Engine,
    photo: &'a Photo,
    grids: Vec<Grid>,
    /// Lattices already read, since later attempts find many of them again.
    tried: Vec<Candidate>,
    observed: usize,
    wasted_cells: usize,
    stages: Vec<(String, Picture)>,
}

impl Surveyor<'_> {
    fn consider(&mut self, candidate: &Candidate) -> Result<(), Error> {
        let lattice = &candidate.lattice;
        let near = |(a, b): (&Point, &Point)| (*a - *b).length() < 0.15 * lattice.pitch();
        let is_same = |old: &Lattice| old.size == lattice.size && old.points.iter().zip(&lattice.points).all(near);
        // Lines that are seen at last need no witness, so they get another turn.
        let is_repeat = self.tried.iter().any(|old| is_same(&old.lattice) && (candidate.inferred || !old.inferred));
        let is_taken = self
            .grids
            .iter()
            .any(|grid| grid.is_settled() && grid.lattice.outline().contains(lattice.outline().at(0.5, 0.5)));
        if is_repeat
            || is_taken
            || self.wasted_cells > MOST_WASTED_CELLS
            || !crate::reading::may_be_sudoku(lattice.size, candidate.ruled, candidate.continues)
        {
            return Ok(());
        }
        self.tried.push(candidate.clone());
        let observations = observe(self.engine, self.photo, candidate)?;
        if observations.is_empty() {
            self.wasted_cells += 48;
        }
        observations.into_iter().try_for_each(|observed| self.admit(observed, candidate.inferred))
    }

    fn admit(&mut self, Observed { lattice, evidence, crops }: Observed, is_inferred: bool) -> Result<(), Error> {
        self.observed += 1;
        if self.engine.keep_stages {
            self.stages.extend(stages::of_grid(self.observed, &self.photo.view, &lattice, &crops));
        }
        let grid = Grid { verdict: judge(&evidence, &Options::default())?, lattice, evidence };
        let rival = |other: &Grid| overlap(other.lattice.outline(), grid.lattice.outline());
        let is_part = |other: &Grid| rival(other) && grid.lattice.size < other.lattice.size.min(9);
        let is_vouched_for = !is_inferred || (grid.vouches_for_its_lattice() && !self.grids.iter().any(is_part));
        let is_best = self.grids.iter().all(|other| !rival(other) || other.merit() < grid.merit());
        if is_vouched_for && is_best && is_sudoku(&grid.evidence, &grid.verdict) {
            self.grids.retain(|other| !rival(other));
            self.grids.push(grid);
        } else {
            self.wasted_cells += crops.len();
        }
        limits::GRIDS.check(self.grids.len() as u64)
    }

    /// Whether several contours outside the grids are as large as boxes: a neighbour whose thin lines were missed.
    fn leaves_boxes(&self, seeds: &[Quad]) -> bool {
        let Some(first) = self.grids.first() else { return false };
        // A jigsaw's regions are seldom four-sided, so one is sign enough.
        let least = if first.verdict.shape.box_shape.is_none() { 1 } else { 3 };
        let is_box = |seed: &&Quad| (0.06..0.4).contains(&(seed.area() / first.area()));
        let is_outside = |seed: &&Quad| self.grids.iter().all(|grid| !overlap(grid.lattice.outline(), **seed));
        seeds.iter().filter(is_box).filter(is_outside).count() >= least
    }

    /// Neighbours that the frame cuts, and illegible small print beside a real puzzle, are not what was photographed.
    fn drop_bystanders(&mut self) {
        let is_cut = |grid: &Grid| grid.evidence.cells.iter().any(|cell| !cell.in_frame);
        let subjects = self.grids.iter().filter(|grid| !is_cut(grid) && grid.verdict.status != Status::AnswerKey);
        let Some(pitch) = subjects.map(|grid| grid.lattice.pitch()).reduce(f32::max) else { return };
        let is_small_print = |grid: &Grid| {
            grid.lattice.pitch() < 0.6 * pitch
                && !grid.is_settled()
                && grid.verdict.givens.count() * 5 > grid.lattice.size.pow(2) * 3
        };
        let is_fragment = |grid: &Grid| {
            grid.evidence.continues
                && matches!(
                    grid.verdict.cause,
                    Some(Cause::Covered | Cause::Unclear | Cause::TooSmall | Cause::Blurred)
                )
                && grid.lattice.pitch() < pitch
        };
        self.grids.retain(|grid| !is_cut(grid) && !is_small_print(grid) && !is_fragment(grid));
    }
}

pub fn survey(engine: &Engine, photo: Photo) -> Result<Surveyed, Error> {
    let finder = Finder::new(&photo.view, engine.thread_count());
    let mut surveyor = Surveyor {
        engine,
        photo: &photo,
        grids: Vec::new(),
        tried: Vec::new(),
        observed: 0,
        wasted_cells: 0,
        stages: Vec::new(),
    };
    let mut may_hold_more = false;
    for (rung, attempt) in LADDER.into_iter().enumerate() {
        let settled: Vec<Quad> =
            surveyor.grids.iter().filter(|grid| grid.is_settled()).map(|grid| grid.lattice.outline()).collect();
        let mut search = finder.search(attempt, &settled);
        if engine.keep_stages {
            surveyor.stages.extend(stages::of_search(rung + 1, &photo.view, &search));
        }
        search.grids.sort_by(|a, b| b[0].lattice.outline().area().total_cmp(&a[0].lattice.outline().area()));
        for candidate in search.grids.iter().flatten() {
            surveyor.consider(candidate)?;
        }
        surveyor.drop_bystanders();
        let puzzles = || surveyor.grids.iter().filter(|grid| grid.verdict.status != Status::AnswerKey);
        let all_read = puzzles().next().is_some() && puzzles().all(|grid| grid.verdict.status != Status::Unreadable);
        may_hold_more |= surveyor.leaves_boxes(&search.seeds);
        if all_read && (!may_hold_more || rung + 1 >= RUNGS_FOR_FAINT_LINES) {
            break;
        }
    }
    let Surveyor { mut grids, stages, .. } = surveyor;
    share_uprightness(&mut grids)?;
    let main = grids
        .iter()
        .filter(|grid| grid.verdict.status != Status::AnswerKey)
        .max_by(|a, b| a.area().total_cmp(&b.area()));
    let across = main.or(grids.first()).map_or(point(1.0, 0.0), |grid| grid.lattice.outline().axes().0);
    let turns = largest(&[across.x, -across.y, -across.x, across.y]).0 as u8;
    Ok(Surveyed { photo, grids: in_reading_order(grids, across), turns, stages })
}
