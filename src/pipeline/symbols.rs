//! Measures a grid by the likeness of its cells, where they hold no digits.

use crate::detect::Candidate;
use crate::error::Error;
use crate::input::Photo;
use crate::measure::{Likeness, Measured, Orientation, Reader, Site};
use crate::read::{Grid, Groups, Symbols, triage};

/// The candidate as a puzzle of pictures or letters, if it is one. `up` is how its marks lie if they are glyphs.
pub fn by_likeness(
    reader: &Reader,
    photo: &Photo,
    candidate: &Candidate,
    up: &Orientation,
) -> Result<Option<Grid>, Error> {
    let turned = |turns: u8| {
        let candidate = Candidate { lattice: candidate.lattice.renumbered(turns), ..candidate.clone() };
        read(reader, photo, &candidate, up.odds)
    };
    // Pictures do not show which way is up, so the photo is taken as it comes.
    let Some(as_it_comes) = turned(photo.exif_turns)? else { return Ok(None) };
    if up.turns != photo.exif_turns && triage::may_hold_glyphs(candidate, up) {
        match turned(up.turns)? {
            Some(upright) if Symbols::are_digits(&upright.evidence) => return Ok(None),
            Some(upright) if upright.symbols().is_some_and(|symbols| symbols.are_letters) => return Ok(Some(upright)),
            _ => {}
        }
    }
    Ok(Some(as_it_comes).filter(|grid| !Symbols::are_digits(&grid.evidence)))
}

fn read(reader: &Reader, photo: &Photo, candidate: &Candidate, odds: f32) -> Result<Option<Grid>, Error> {
    for likeness in Likeness::of(&photo.view, &candidate.lattice, reader.workers) {
        let Some(groups) = Groups::of(&likeness, candidate.lattice.size) else { continue };
        let (site, up) = (Site::new(photo, candidate, reader.workers), Orientation::known(0, odds));
        let Measured { lattice, evidence, .. } = site.measure(reader, &site.slice(), &up, false)?;
        let grid = Grid::of_symbols(lattice, Symbols::of(&groups, &likeness, &evidence), evidence)?;
        if grid.is_puzzle() {
            return Ok(Some(grid));
        }
    }
    Ok(None)
}
