//! Runs detection, measuring and reading on a photo, attempt by attempt, until its puzzles are read.

use super::Engine;
use super::clues::ClueReading;
use super::overlap::read_together;
use super::symbols::by_likeness;
use crate::detect::{Candidate, Finder, LADDER, Ladder, RUNGS_FOR_BOLD_LINES, RUNGS_FOR_FAINT_LINES};
use crate::error::Error;
use crate::input::Photo;
use crate::limits;
use crate::measure::slice::Slices;
use crate::measure::{Measured, Orientation, Reader, Site, share_in_frame};
use crate::model::grid;
use crate::read::{Grid, Righting, Shortlist, Status, arranged, triage};
use crate::render::{Picture, stages};
use crate::statistics::sort_falling;

/// A photo and its grids, in reading order.
pub struct ReadPhoto {
    pub photo: Photo,
    pub grids: Vec<Grid>,
    pub righting: Righting,
    pub stages: Vec<(String, Picture)>,
}

pub fn find_grids(engine: &Engine, photo: Photo) -> Result<ReadPhoto, Error> {
    let mut reading =
        PageReading { engine, photo: &photo, shortlist: Shortlist::default(), stages: Vec::new(), measured: 0 };
    reading.climb_ladder()?;
    reading.add_remnants()?;
    let PageReading { shortlist, stages, .. } = reading;
    let (grids, righting) = arranged(shortlist.grids)?;
    Ok(ReadPhoto { photo, grids, righting, stages })
}

struct PageReading<'a> {
    engine: &'a Engine,
    photo: &'a Photo,
    shortlist: Shortlist,
    stages: Vec<(String, Picture)>,
    /// How many lattices have had their cells read.
    measured: usize,
}

impl PageReading<'_> {
    fn climb_ladder(&mut self) -> Result<(), Error> {
        let (finder, mut may_hold_more) = (Finder::new(&self.photo.view, &self.engine.workers), false);
        // The first search leaves a thread idle.
        self.engine.workers.begin(grid::warm_up);
        let mut ladder = Ladder::new(&finder, &self.engine.workers);
        for rung in 0..LADDER.len() {
            let mut findings = ladder.search(rung, self.shortlist.settled().collect());
            if self.engine.keep_stages {
                self.stages.extend(stages::of_search(rung + 1, &self.photo.view, &findings));
            }
            for overlap in &findings.overlaps {
                if self.shortlist.takes_up_board(overlap) {
                    self.shortlist.offer_board(read_together(self.engine, self.photo, overlap)?);
                }
            }
            sort_falling(&mut findings.grids, |grid| grid[0].lattice.outline().area());
            for candidate in findings.grids.iter().flatten() {
                if self.shortlist.takes_up(candidate, share_in_frame(self.photo, &candidate.lattice) < 1.0) {
                    self.take_up(candidate)?;
                }
            }
            self.shortlist.drop_bystanders();
            may_hold_more |= self.shortlist.leaves_boxes(&findings.seeds);
            let is_read = self.shortlist.is_all_read() && (!may_hold_more || rung + 1 >= RUNGS_FOR_FAINT_LINES);
            if is_read || (self.shortlist.is_all_located() && rung + 1 >= RUNGS_FOR_BOLD_LINES) {
                break;
            }
            self.shortlist.next_attempt();
        }
        Ok(())
    }

    fn take_up(&mut self, candidate: &Candidate) -> Result<(), Error> {
        let grids = self.read(candidate)?;
        if grids.is_empty() {
            self.shortlist.count_glance();
        }
        grids.into_iter().for_each(|grid| self.shortlist.offer(grid, candidate));
        limits::GRIDS.check(self.shortlist.grids.len() as u64)
    }

    fn add_remnants(&mut self) -> Result<(), Error> {
        while let Some(remnant) = self.shortlist.next_remnant(|lattice| share_in_frame(self.photo, lattice)) {
            self.read(&remnant)?.into_iter().for_each(|grid| self.shortlist.offer_remnant(grid));
        }
        limits::GRIDS.check(self.shortlist.grids.len() as u64)
    }

    /// One reading for each way to slice the grid, unless a few cells already show that this is no sudoku.
    fn read(&mut self, candidate: &Candidate) -> Result<Vec<Grid>, Error> {
        let (photo, workers) = (self.photo, &self.engine.workers);
        let site = Site::new(photo, candidate, workers);
        let (whole, mut grids) = (site.slice(), Vec::new());
        if !triage::marks_suffice(candidate, whole.inked().count()) {
            return Ok(grids);
        }
        let reader = self.engine.reader()?;
        let up = site.orientation(&reader, &whole)?;
        let clues = ClueReading::new(&reader, photo, candidate);
        if up.is_caged
            && let Some(grid) = clues.settled_by_cages(&site, &whole)?
        {
            return Ok(vec![grid]);
        }
        grids.extend(self.read_slices(&reader, &site, candidate, &whole, &up)?);
        if let Some(around_print) = site.slice_around_print(&whole) {
            grids.extend(self.read_slices(
                &reader,
                &site,
                candidate,
                &around_print,
                &site.orientation(&reader, &around_print)?,
            )?);
        }
        let in_symbols = if triage::may_hold_symbols(candidate, site.pitch(), &grids) && !clues.shows_cages()? {
            by_likeness(&reader, photo, candidate, &up)?
        } else {
            None
        };
        // In a mirror no label could be read, so a puzzle that its labels solve needs no look in one.
        let is_caged = triage::may_have_clues(candidate, &grids) && clues.shows_cages()?;
        if is_caged {
            grids = clues.applied_to(&site, &whole, grids)?;
        }
        let with_clues = |grids| if is_caged { Ok(grids) } else { clues.applied_to(&site, &whole, grids) };
        if triage::may_be_selfie(&up, &grids) {
            // Mirrored about the axis that EXIF takes for upright, so that its guess stands.
            let lattice = candidate.lattice.renumbered(photo.exif_turns).mirrored().renumbered(4 - photo.exif_turns);
            let mirrored = Candidate { lattice, ..candidate.clone() };
            let in_mirror = Site::new(photo, &mirrored, workers);
            let slices = in_mirror.slice();
            let mirrored_up = in_mirror.orientation(&reader, &slices)?;
            if triage::is_selfie(&up, &mirrored_up) {
                let fits = Vec::from_iter(self.read_slices(&reader, &in_mirror, &mirrored, &slices, &mirrored_up)?);
                if in_symbols.is_none() || !triage::may_hold_symbols(candidate, site.pitch(), &fits) {
                    let fits = ClueReading::new(&reader, photo, &mirrored).applied_to(&in_mirror, &slices, fits)?;
                    // Labels and signs are upright in no direction either, and may have outvoted the digits.
                    if fits.iter().all(|fit| fit.evidence.clues.is_none() && fit.verdict.status != Status::Unsupported)
                    {
                        return Ok(fits);
                    }
                    return Ok(triage::better_side(with_clues(grids)?, fits));
                }
            }
        }
        if in_symbols.as_ref().is_some_and(Grid::is_settled) {
            return Ok(Vec::from_iter(in_symbols));
        }
        let fits = with_clues(grids)?;
        Ok(in_symbols.filter(|_| !fits.iter().any(Grid::has_clues)).map_or(fits, |grid| vec![grid]))
    }

    fn read_slices(
        &mut self,
        reader: &Reader,
        site: &Site,
        candidate: &Candidate,
        slices: &Slices,
        up: &Orientation,
    ) -> Result<Option<Grid>, Error> {
        if !triage::glyphs_suffice(candidate, up) {
            return Ok(None);
        }
        let Measured { lattice, evidence, crops } =
            site.measure(reader, slices, up, triage::may_hold_glyphs(candidate, up))?;
        self.measured += 1;
        if self.engine.keep_stages {
            self.stages.extend(stages::of_grid(self.measured, &self.photo.view, &lattice, &crops));
        }
        let grid = Grid::new(lattice, evidence)?;
        Ok(Some(grid))
    }
}
