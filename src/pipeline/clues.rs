//! Measures a grid once more, with its clues.

use crate::detect::Candidate;
use crate::error::Error;
use crate::input::Photo;
use crate::measure::slice::Slices;
use crate::measure::{ClueEvidence, Measured, Orientation, Reader, Site};
use crate::model::LARGEST_CLUED_SIZE;
use crate::read::{Grid, Sighting, triage};
use std::cell::OnceCell;

/// The clues of one candidate, which are looked for at most once.
pub struct ClueReading<'a> {
    reader: &'a Reader<'a>,
    photo: &'a Photo,
    candidate: &'a Candidate,
    /// The way up that the photo was held, which spares most grids a second look.
    as_held: OnceCell<ClueEvidence>,
}

impl<'a> ClueReading<'a> {
    pub fn new(reader: &'a Reader<'a>, photo: &'a Photo, candidate: &'a Candidate) -> Self {
        Self { reader, photo, candidate, as_held: OnceCell::new() }
    }

    /// The candidate's fit under its clues if it has any, and otherwise its plain `fits`.
    pub fn applied_to(&self, site: &Site, slices: &Slices, fits: Vec<Grid>) -> Result<Vec<Grid>, Error> {
        if triage::may_have_clues(self.candidate, &fits)
            && let Some(grid) = self.fit(site, slices)?
            && triage::clues_prevail(&grid, &fits)
        {
            return Ok(vec![grid]);
        }
        Ok(fits)
    }

    /// The candidate's fit if its cages solve it beyond doubt, which makes a plain reading needless.
    pub fn settled_by_cages(&self, site: &Site, slices: &Slices) -> Result<Option<Grid>, Error> {
        let fit = if self.shows_cages()? { self.fit(site, slices)? } else { None };
        Ok(fit.filter(|grid| grid.is_settled() && grid.has_clues()))
    }

    /// Blurred labels look alike, and could pass for the pictures of a picture puzzle.
    pub fn shows_cages(&self) -> Result<bool, Error> {
        Ok(self.candidate.lattice.size <= LARGEST_CLUED_SIZE
            && Sighting::of(&self.as_held()?.map).is_some_and(|sighting| sighting.has_labelled_cages()))
    }

    fn as_held(&self) -> Result<&ClueEvidence, Error> {
        if let Some(clues) = self.as_held.get() {
            return Ok(clues);
        }
        let lattice = self.candidate.lattice.renumbered(self.photo.exif_turns);
        let clues = ClueEvidence::measure(self.photo, &lattice, self.reader.workers)?;
        Ok(self.as_held.get_or_init(|| clues))
    }

    /// `None` where the grid shows nothing but digits.
    fn fit(&self, site: &Site, slices: &Slices) -> Result<Option<Grid>, Error> {
        let (Self { reader, photo, candidate, .. }, as_held) = (self, self.as_held()?);
        let Some(sighting) = Sighting::of(&as_held.map) else { return Ok(None) };
        let sighting = sighting.before_turns(as_held.map.size, photo.exif_turns);
        let by_digits = site.orientation_among(reader, slices, &sighting.has_digit)?;
        let up = Orientation { turns: sighting.turns(&by_digits, photo.exif_turns), ..by_digits };
        let upright_clues = || -> Result<ClueEvidence, Error> {
            let lattice = candidate.lattice.renumbered(up.turns);
            let mut clues = if up.turns == photo.exif_turns {
                as_held.clone()
            } else {
                ClueEvidence::measure(photo, &lattice, reader.workers)?
            };
            if sighting.has_labels {
                clues.read_labels(photo, &lattice, reader.workers)?;
            }
            Ok(clues)
        };
        let (measured, clues) = reader.workers.join(|| site.measure(reader, slices, &up, true), upright_clues);
        let Measured { lattice, mut evidence, .. } = measured?;
        evidence.clues = Some(clues?);
        Grid::new(lattice, evidence).map(Some)
    }
}
