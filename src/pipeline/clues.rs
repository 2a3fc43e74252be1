//! Measures a grid once more, with its clues.

use super::Engine;
use crate::detect::Candidate;
use crate::error::Error;
use crate::input::Photo;
use crate::measure::{ClueEvidence, Measured, Orientation, Site};
use crate::model::LARGEST_CLUED_SIZE;
use crate::read::{Grid, Sighting, triage};

/// The candidate's fit under its clues if it has any, and otherwise its plain `fits`.
pub fn with_clues(engine: &Engine, photo: &Photo, candidate: &Candidate, fits: Vec<Grid>) -> Result<Vec<Grid>, Error> {
    if triage::may_have_clues(candidate, &fits)
        && let Some(Measured { lattice, evidence, .. }) = measure(engine, photo, candidate)?
    {
        let grid = Grid::new(lattice, evidence)?;
        if triage::clues_prevail(&grid, &fits) {
            return Ok(vec![grid]);
        }
    }
    Ok(fits)
}

/// Blurred labels look alike, and could pass for the pictures of a picture puzzle.
pub fn shows_cages(photo: &Photo, candidate: &Candidate) -> Result<bool, Error> {
    if candidate.lattice.size > LARGEST_CLUED_SIZE {
        return Ok(false);
    }
    let clues = ClueEvidence::measure(photo, &candidate.lattice)?;
    Ok(Sighting::of(&clues.map).is_some_and(|sighting| sighting.has_labelled_cages()))
}

/// `None` where the grid shows nothing but digits.
fn measure(engine: &Engine, photo: &Photo, candidate: &Candidate) -> Result<Option<Measured>, Error> {
    let mut clues = ClueEvidence::measure(photo, &candidate.lattice)?;
    let Some(sighting) = Sighting::of(&clues.map) else { return Ok(None) };
    let (site, reader) = (Site::new(photo, candidate, &engine.workers), engine.reader()?);
    let slices = site.slice();
    let by_digits = site.orientation_among(&reader, &slices, &sighting.has_digit)?;
    let up = Orientation { turns: sighting.turns(&by_digits, photo.exif_turns), ..by_digits };
    let mut measured = site.measure(&reader, &slices, &up, true)?;
    if up.turns != 0 {
        clues = ClueEvidence::measure(photo, &measured.lattice)?;
    }
    if sighting.has_labels {
        clues.read_labels(photo, &measured.lattice, &engine.workers)?;
    }
    measured.evidence.clues = Some(clues);
    Ok(Some(measured))
}
