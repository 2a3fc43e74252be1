//! Finds every puzzle of a photo, and puts them in reading order.

use super::Engine;
use super::observe::{Observed, observe};
use crate::classifier::Kinds;
use crate::error::Error;
use crate::evidence::Evidence;
use crate::geometry::{Lattice, Point, Quad, point};
use crate::imaging::finder::{Finder, LADDER, RUNGS_FOR_FAINT_LINES};
use crate::imaging::window::Candidate;
use crate::input::Photo;
use crate::limits;
use crate::options::Options;
use crate::reading::{Cause, Status, Verdict, has_regions, is_sudoku, judge};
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

pub struct Grid {
    pub lattice: Lattice,
    pub evidence: Evidence,
    /// With no corrections and no options.
    pub verdict: Verdict,
}

impl Grid {
    /// Whether another fit of the same grid could not be better.
    fn is_settled(&self) -> bool {
        self.verdict.repaired.is_empty() && matches!(self.verdict.status, Status::Solved | Status::AnswerKey)
    }

    fn doubts(&self) -> usize {
        let is_murky = |kinds: &Kinds| kinds.print.max(kinds.hand).max(kinds.blank + kinds.notes) < 0.9;
        let murky = self.evidence.cells.iter().filter(|cell| is_murky(&cell.prediction.kinds)).count();
        murky + self.verdict.doubtful.len() + self.verdict.repaired.len()
    }

    /// Many things come in rows and columns, so lines that were not seen need a witness: a solution, cages, or boxes
    /// around givens that seldom clash. A small grid solves by luck too often, and must also be plain in every cell.
    fn vouches_for_its_lattice(&self) -> bool {
        let (Verdict { status, cause, givens, shape, .. }, size) = (&self.verdict, self.lattice.size);
        if size < 9 {
            return *status == Status::Solved && self.doubts() == 0;
        }
        let is_orderly = givens.count() >= 2 * size && givens.conflicts(shape).len() * 4 <= givens.count();
        *status == Status::Solved || *cause == Some(Cause::Cages) || (is_orderly && has_regions(&self.evidence))
    }

    /// Between two fits of one grid, the greater is kept.
    fn merit(&self) -> (bool, bool, bool, bool, usize, isize) {
        let status = self.verdict.status;
        let is_whole = !self.evidence.continues;
        (
            status == Status::Solved,
            has_regions(&self.evidence),
            is_whole,
            status != Status::Unreadable,
            self.lattice.size,
            -(self.doubts() as isize),
        )
    }

    fn area(&self) -> f32 {
        self.lattice.outline().area()
    }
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
        let is_vouched_for = !is_inferred || grid.vouches_for_its_lattice();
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

/// A small grid has few glyphs to show which way is up, but its neighbours lie the same way.
fn share_uprightness(grids: &mut [Grid]) -> Result<(), Error> {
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
fn in_reading_order(mut grids: Vec<Grid>, across: Point) -> Vec<Grid> {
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
