//! Runs detection, measuring and reading on a photo, attempt by attempt, until its puzzles are read.

use super::Engine;
use super::overlap::read_together;
use crate::detect::{Candidate, Finder, LADDER, Ladder, RUNGS_FOR_BOLD_LINES, RUNGS_FOR_FAINT_LINES};
use crate::error::Error;
use crate::input::Photo;
use crate::limits;
use crate::measure::{Observation, edges_at_a_glance, notes::read_notes, share_in_frame};
use crate::model::grid;
use crate::read::{Grid, PageRotation, Selection, arranged, judge, pencil_marks};
use crate::render::{Picture, stages};
use crate::statistics::sort_falling;

/// A photo and its grids, in reading order.
pub struct ReadPhoto {
    pub photo: Photo,
    pub grids: Vec<Grid>,
    pub rotation: PageRotation,
    pub stages: Vec<(String, Picture)>,
}

pub fn find_grids(engine: &Engine, photo: Photo) -> Result<ReadPhoto, Error> {
    find_grids_watched(engine, photo, &mut |_| ())
}

/// `watch` sees each hypothesis that is weighed, whether it wins or not.
pub fn find_grids_watched(engine: &Engine, photo: Photo, watch: &mut dyn FnMut(&Grid)) -> Result<ReadPhoto, Error> {
    let mut search = PageSearch { engine, photo: &photo, selection: Selection::default(), stages: Vec::new(), watch };
    search.climb_ladder()?;
    search.add_remnants()?;
    let PageSearch { selection, stages, .. } = search;
    let (mut grids, rotation) = arranged(selection.into_grids());
    for grid in grids.iter_mut().filter(|grid| grid.joint().is_none() && !grid.is_key()) {
        let cells = pencil_marks::cells_to_read(&grid.evidence, &grid.verdict);
        let noted = read_notes(&photo, &grid.lattice, &cells, &engine.workers)?;
        grid.add_notes(cells.into_iter().zip(noted).collect());
    }
    Ok(ReadPhoto { photo, grids, rotation, stages })
}

struct PageSearch<'a> {
    engine: &'a Engine,
    photo: &'a Photo,
    selection: Selection,
    stages: Vec<(String, Picture)>,
    watch: &'a mut dyn FnMut(&Grid),
}

impl PageSearch<'_> {
    fn climb_ladder(&mut self) -> Result<(), Error> {
        let (finder, mut may_hold_more) = (Finder::new(&self.photo.view, &self.engine.workers), false);
        // The first search leaves a thread idle.
        self.engine.workers.begin(grid::warm_up);
        let mut ladder = Ladder::new(&finder, &self.engine.workers);
        for rung in 0..LADDER.len() {
            let mut findings = ladder.search(rung, self.selection.settled().collect());
            if self.engine.keep_stages {
                self.stages.extend(stages::of_search(rung + 1, &self.photo.view, &findings));
            }
            for overlap in &findings.overlaps {
                if self.selection.should_read_board(overlap) {
                    let grids = read_together(&self.engine.reader()?, self.photo, overlap)?;
                    grids.iter().for_each(&mut self.watch);
                    self.selection.offer_board(grids);
                }
            }
            sort_falling(&mut findings.grids, |grid| grid[0].lattice.outline().area());
            for candidate in findings.grids.iter().flatten() {
                let edges = || edges_at_a_glance(&self.photo.view, &candidate.lattice, &self.engine.workers);
                if self.selection.should_read(candidate, share_in_frame(self.photo, &candidate.lattice), edges) {
                    let hypotheses = self.read(candidate)?;
                    self.selection.offer(hypotheses);
                    limits::GRIDS.check(self.selection.count() as u64)?;
                }
            }
            self.selection.end_attempt();
            may_hold_more |= self.selection.leaves_boxes(&findings.seeds);
            let has_looked = !may_hold_more || rung + 1 >= RUNGS_FOR_FAINT_LINES;
            if has_looked && self.selection.is_done(rung + 1 >= RUNGS_FOR_BOLD_LINES) {
                break;
            }
        }
        Ok(())
    }

    fn add_remnants(&mut self) -> Result<(), Error> {
        while let Some(remnant) = self.selection.next_remnant(|lattice| share_in_frame(self.photo, lattice)) {
            self.read(&remnant)?.into_iter().take(1).for_each(|grid| self.selection.offer_remnant(grid));
        }
        limits::GRIDS.check(self.selection.count() as u64)
    }

    /// The hypotheses on one lattice, the best first.
    fn read(&mut self, candidate: &Candidate) -> Result<Vec<Grid>, Error> {
        let reader = self.engine.reader()?;
        let observation = Observation::new(&reader, self.photo, candidate);
        let hypotheses = judge(&observation)?;
        for measured in observation.measured().filter(|_| self.engine.keep_stages) {
            let number = 1 + self.stages.iter().filter(|stage| stage.0.ends_with("cells")).count();
            self.stages.extend(stages::of_grid(number, &self.photo.view, &measured.lattice, &measured.crops));
        }
        hypotheses.iter().for_each(&mut self.watch);
        Ok(hypotheses)
    }
}
