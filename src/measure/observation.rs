//! All that one lattice shows. Each thing is measured when it is first asked for, and once.

use super::slice::Slices;
use super::{ClueEvidence, GridSampler, Likeness, Measured, Orientation, Reader};
use crate::detect::Candidate;
use crate::error::Error;
use crate::input::Photo;
use crate::model::ClueMap;
use std::sync::OnceLock;

/// A measurement, or why it failed.
type Lazy<T> = OnceLock<Result<T, Error>>;

fn once<T>(slot: &Lazy<T>, measure: impl FnOnce() -> Result<T, Error>) -> Result<&T, Error> {
    slot.get_or_init(measure).as_ref().map_err(Clone::clone)
}

/// Where a method takes `turns`, they are the clockwise quarter turns that make the grid upright.
pub struct Observation<'a> {
    reader: &'a Reader<'a>,
    photo: &'a Photo,
    sampler: GridSampler<'a>,
    slices: Slices,
    orientation: Lazy<Orientation>,
    cells: [Lazy<Measured>; 4],
    reframed: Lazy<Option<Measured>>,
    clues: [Lazy<ClueEvidence>; 4],
}

impl<'a> Observation<'a> {
    pub fn new(reader: &'a Reader<'a>, photo: &'a Photo, candidate: &Candidate) -> Self {
        let sampler = GridSampler::new(photo, candidate, reader.workers);
        let (orientation, cells, reframed, clues) = Default::default();
        Self { reader, photo, slices: sampler.slice(), sampler, orientation, cells, reframed, clues }
    }

    /// As one of a board's grids. Alone, a full grid so small would pass for an answer key.
    pub fn within_a_board(mut self) -> Self {
        self.sampler.prominence = 1.0;
        self
    }

    /// The same lattice in a mirror, which stands along the axis that EXIF takes for upright, so that its guess holds.
    pub fn mirrored(&self) -> Self {
        let turns = self.turns_as_held();
        let lattice = self.candidate().lattice.rotated(turns).mirrored().rotated(4 - turns);
        Self::new(self.reader, self.photo, &Candidate { lattice, ..self.candidate().clone() })
    }

    pub fn candidate(&self) -> &Candidate {
        &self.sampler.candidate
    }

    /// The side of a cell, in the pixels of the input.
    pub fn pitch(&self) -> f32 {
        self.sampler.pitch()
    }

    pub fn turns_as_held(&self) -> u8 {
        self.photo.exif_turns
    }

    /// How many cells have a mark as strong as a glyph.
    pub fn mark_count(&self) -> usize {
        self.slices.inked().count()
    }

    pub fn orientation(&self) -> Result<Orientation, Error> {
        once(&self.orientation, || self.sampler.orientation(self.reader, &self.slices)).copied()
    }

    /// From these cells alone, since the marks in the others are clues.
    pub fn orientation_among(&self, cells: &[bool]) -> Result<Orientation, Error> {
        self.sampler.orientation_among(self.reader, &self.slices, cells)
    }

    pub fn cells(&self, up: &Orientation) -> Result<Measured, Error> {
        let measure = || self.sampler.measure(self.reader, &self.slices, up, self.may_hold_glyphs(up));
        let mut measured = once(&self.cells[usize::from(up.turns)], measure)?.clone();
        measured.evidence.uprightness = up.odds;
        Ok(measured)
    }

    /// Whether some way is plainly up, as it seldom is for other marks. A 4x4 or a grid of cages has too few to judge by.
    pub fn may_hold_glyphs(&self, up: &Orientation) -> bool {
        up.is_plain() || up.is_caged || self.candidate().lattice.size <= 4
    }

    /// The cells with a frame around each glyph, where the print is off-centre.
    pub fn cells_around_print(&self) -> Result<Option<Measured>, Error> {
        let measure = || {
            let Some(slices) = self.sampler.slice_around_print(&self.slices) else { return Ok(None) };
            let up = self.sampler.orientation(self.reader, &slices)?;
            (!up.is_foreign)
                .then(|| self.sampler.measure(self.reader, &slices, &up, self.may_hold_glyphs(&up)))
                .transpose()
        };
        once(&self.reframed, measure).cloned()
    }

    /// Without the texts of labels.
    pub fn clues(&self, turns: u8) -> Result<&ClueEvidence, Error> {
        let lattice = || self.candidate().lattice.rotated(turns);
        once(&self.clues[usize::from(turns)], || ClueEvidence::measure(self.photo, &lattice(), self.reader))
    }

    pub fn clue_map_if_measured(&self) -> Option<&ClueMap> {
        Some(&self.clues[usize::from(self.turns_as_held())].get()?.as_ref().ok()?.map)
    }

    /// The cells together with their clues.
    pub fn cells_with_clues(&self, up: &Orientation, has_labels: bool) -> Result<Measured, Error> {
        let clues = || -> Result<ClueEvidence, Error> {
            let mut clues = self.clues(up.turns)?.clone();
            if has_labels {
                clues.read_labels(self.photo, &self.candidate().lattice.rotated(up.turns), self.reader.workers)?;
            }
            Ok(clues)
        };
        // Measuring them takes the classifier, which the cells would hold on the other thread.
        self.clues(up.turns)?;
        // Labels pass for print that is off-centre.
        let is_upright = |cells: &Measured| cells.lattice.points == self.candidate().lattice.rotated(up.turns).points;
        let reframed = if has_labels { None } else { self.cells_around_print()?.filter(is_upright) };
        let (measured, clues) = self.reader.workers.join(|| reframed.map_or_else(|| self.cells(up), Ok), clues);
        let mut measured = measured?;
        measured.evidence.clues = Some(clues?);
        Ok(measured)
    }

    /// How alike the cells look, in one way after another.
    pub fn likenesses(&self, turns: u8) -> Vec<Likeness> {
        Likeness::of(&self.photo.view, &self.candidate().lattice.rotated(turns), self.reader.workers).collect()
    }

    /// Each way in which the cells have been read so far.
    pub fn measured(&self) -> impl Iterator<Item = &Measured> {
        let reframed = self.reframed.get().into_iter().flatten().flatten();
        self.cells.iter().filter_map(OnceLock::get).flatten().chain(reframed)
    }
}
