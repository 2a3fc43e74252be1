//! Measures grids that share boxes, all the same way up, so that they can be solved together.

use super::Engine;
use crate::detect::Overlap;
use crate::error::Error;
use crate::input::Photo;
use crate::measure::{Measured, Orientation, Site};
use crate::read::{Grid, JointBoard, triage};

/// Its grids in reading order; none if they hold no glyphs or are too many for one board.
pub fn read_together(engine: &Engine, photo: &Photo, overlap: &Overlap) -> Result<Vec<Grid>, Error> {
    let reader = engine.reader()?;
    let poll = |overlap: &Overlap| {
        let site = Site::new(photo, &overlap.grids[0].1, &engine.workers);
        site.orientation(&reader, &site.slice())
    };
    let (mut overlap, mut up) = (overlap.clone(), poll(overlap)?);
    if triage::may_be_selfie(&up, &[]) {
        let mirrored = overlap.mirrored();
        let mirrored_up = poll(&mirrored)?;
        if triage::is_selfie(&up, &mirrored_up) {
            (overlap, up) = (mirrored, mirrored_up);
        }
    }
    let overlap = (0..up.turns).fold(overlap, |overlap, _| overlap.turned());
    let Some(board) = JointBoard::board_of(&overlap).filter(|_| !up.is_foreign) else { return Ok(Vec::new()) };
    let mut parts = Vec::new();
    for (_, candidate) in &overlap.grids {
        let site = Site::new(photo, candidate, &engine.workers);
        let Measured { lattice, evidence, .. } =
            site.measure(&reader, &site.slice(), &Orientation { turns: 0, ..up }, true)?;
        parts.push((lattice, evidence));
    }
    Grid::joined(board, parts)
}
