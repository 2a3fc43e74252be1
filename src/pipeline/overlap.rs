//! Measures grids that share boxes, all the same way up, so that they can be solved together.

use crate::detect::Overlap;
use crate::error::Error;
use crate::input::Photo;
use crate::measure::{Observation, Orientation, Reader};
use crate::read::{Grid, JointBoard, judge_board};

/// Its grids in reading order; none if they hold no glyphs or are too many for one board.
pub fn read_together(reader: &Reader, photo: &Photo, overlap: &Overlap) -> Result<Vec<Grid>, Error> {
    let poll = |overlap: &Overlap| Observation::new(reader, photo, &overlap.grids[0].1).orientation();
    let (mut overlap, mut up) = (overlap.clone(), poll(overlap)?);
    if up.may_be_mirrored() {
        let mirrored = overlap.mirrored();
        let mirrored_up = poll(&mirrored)?;
        if mirrored_up.outvotes_mirror_image(&up) {
            (overlap, up) = (mirrored, mirrored_up);
        }
    }
    let overlap = (0..up.turns).fold(overlap, |overlap, _| overlap.turned());
    let Some(board) = JointBoard::board_of(&overlap).filter(|_| !up.is_foreign) else { return Ok(Vec::new()) };
    let upright = Orientation { turns: 0, ..up };
    let cells = |grid: &(_, _)| Observation::new(reader, photo, &grid.1).within_a_board().cells(&upright);
    judge_board(board, overlap.grids.iter().map(cells).collect::<Result<_, _>>()?)
}
