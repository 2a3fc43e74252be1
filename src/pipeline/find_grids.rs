//! Runs detection, measuring and reading on a photo, attempt by attempt, until its puzzles are read.

use super::Engine;
use super::clues::with_clues;
use crate::detect::{Candidate, Finder, LADDER, RUNGS_FOR_FAINT_LINES};
use crate::error::Error;
use crate::input::Photo;
use crate::limits;
use crate::measure::{Measured, Site};
use crate::read::{Grid, Shortlist, arranged, triage};
use crate::render::{Picture, stages};

/// A photo and its grids, in reading order.
pub struct ReadPhoto {
    pub photo: Photo,
    pub grids: Vec<Grid>,
    /// Clockwise quarter turns that make the puzzles upright.
    pub turns: u8,
    pub stages: Vec<(String, Picture)>,
}

pub fn find_grids(engine: &Engine, photo: Photo) -> Result<ReadPhoto, Error> {
    let finder = Finder::new(&photo.view, &engine.workers);
    let (mut shortlist, mut stages) = (Shortlist::default(), Vec::new());
    let (mut measured_count, mut may_hold_more) = (0, false);
    for (rung, attempt) in LADDER.into_iter().enumerate() {
        let mut findings = finder.search(attempt, &shortlist.settled().collect::<Vec<_>>());
        if engine.keep_stages {
            stages.extend(stages::of_search(rung + 1, &photo.view, &findings));
        }
        findings.grids.sort_by(|a, b| b[0].lattice.outline().area().total_cmp(&a[0].lattice.outline().area()));
        for candidate in findings.grids.iter().flatten() {
            if !shortlist.takes_up(candidate) {
                continue;
            }
            let measurements = measure(engine, &photo, candidate)?;
            if measurements.is_empty() {
                shortlist.count_glance();
            }
            let mut fits = Vec::new();
            for Measured { lattice, evidence, crops } in measurements {
                measured_count += 1;
                if engine.keep_stages {
                    stages.extend(stages::of_grid(measured_count, &photo.view, &lattice, &crops));
                }
                fits.push(Grid::new(lattice, evidence)?);
            }
            for grid in with_clues(engine, &photo, candidate, fits)? {
                shortlist.offer(grid, candidate.inferred);
                limits::GRIDS.check(shortlist.grids.len() as u64)?;
            }
        }
        shortlist.drop_bystanders();
        may_hold_more |= shortlist.leaves_boxes(&findings.seeds);
        if shortlist.is_all_read() && (!may_hold_more || rung + 1 >= RUNGS_FOR_FAINT_LINES) {
            break;
        }
    }
    let (grids, turns) = arranged(shortlist.grids)?;
    Ok(ReadPhoto { photo, grids, turns, stages })
}

/// One measurement for each way to slice the grid, unless a few cells already show that this is no sudoku.
fn measure(engine: &Engine, photo: &Photo, candidate: &Candidate) -> Result<Vec<Measured>, Error> {
    let site = Site::new(photo, candidate, &engine.workers);
    let (whole, mut measurements) = (site.slice(), Vec::new());
    if !triage::marks_suffice(candidate, whole.inked().count()) {
        return Ok(measurements);
    }
    let (around_print, reader) = (site.slice_around_print(&whole), engine.reader()?);
    for slices in std::iter::once(whole).chain(around_print) {
        let up = site.orientation(&reader, &slices)?;
        if triage::glyphs_suffice(candidate, &up) {
            measurements.push(site.measure(&reader, &slices, &up, triage::may_hold_glyphs(candidate, &up))?);
        }
    }
    Ok(measurements)
}
