//! What is wrong with a photo, and which cells may hide a given.

use super::splits::blended;
use super::{Cause, Side, Verdict};
use crate::measure::Evidence;
use crate::statistics::median_of;

/// With lines this sharp and this many pixels to a cell, another photo would show no more.
const SHARP: f32 = 0.42;
const AMPLE_PITCH: f32 = 30.0;
/// With fewer pixels to a cell than this, a failure is put down to size.
pub const LEAST_PITCH: f32 = 18.0;

/// Puzzles with several solutions are rare, so a cell that is covered with this probability is the likelier cause.
const PERHAPS_COVERED: f32 = 0.02;

/// What the user could change about the photo.
pub fn diagnose(evidence: &Evidence, doubtful: &[usize]) -> Cause {
    let (n, cells) = (evidence.size, &evidence.cells);
    let lost =
        |on_side: &dyn Fn(usize) -> bool| (0..n * n).filter(|&cell| on_side(cell) && !cells[cell].in_frame).count();
    let sides = [
        (lost(&|cell| cell < n), Side::Top),
        (lost(&|cell| cell % n == n - 1), Side::Right),
        (lost(&|cell| cell / n == n - 1), Side::Bottom),
        (lost(&|cell| cell % n == 0), Side::Left),
    ];
    let roles = blended(evidence);
    let of_unclear_owner = doubtful.iter().filter(|&&cell| roles[cell].given.min(roles[cell].answer) > 0.05).count();
    let covered: Vec<usize> = doubtful.iter().copied().filter(|&cell| roles[cell].hidden > 0.25).collect();
    let brightness = |cell: usize| cells[cell].appearance.paper.iter().sum::<f32>() / 3.0;
    let glaring = median_of(covered.iter().map(|&cell| brightness(cell)))
        > median_of((0..n * n).map(brightness)).max(225.0) + 8.0;
    match sides.into_iter().max_by_key(|side| side.0) {
        Some((1.., side)) => Cause::CutOff(side),
        _ if evidence.pitch < LEAST_PITCH => Cause::TooSmall,
        _ if evidence.sharpness < 0.36 && doubtful.len() > 3 => Cause::Blurred,
        _ if glaring => Cause::Glare,
        _ if !covered.is_empty() => Cause::Covered,
        _ if 2 * of_unclear_owner > doubtful.len() => Cause::Whose,
        _ if evidence.sharpness > SHARP && evidence.pitch > AMPLE_PITCH => Cause::OddMarks,
        _ => Cause::Unclear,
    }
}

/// Cells without a given that could hold one. They matter where the puzzle seems to lack some.
pub fn possible_givens(evidence: &Evidence, verdict: &Verdict) -> Vec<usize> {
    let (n, cells) = (evidence.size, &evidence.cells);
    // In the channel that is darkest, so that a pink eraser shows as well as a grey one.
    let brightness = |cell: usize| cells[cell].appearance.paper.into_iter().fold(f32::MAX, f32::min);
    // An app's cursor, or something that lies on the page.
    let is_blot = |cell: usize| {
        let neighbours =
            (0..n * n).filter(|other| (other / n).abs_diff(cell / n) + (other % n).abs_diff(cell % n) == 1);
        brightness(cell) < 0.8 * neighbours.map(brightness).fold(f32::MAX, f32::min)
    };
    // Print that is squeezed into a gutter passes for handwriting.
    let is_worked_on = verdict.written.0.iter().filter(|&&value| value != 0).count() > n;
    let is_stray = |cell: usize| {
        // Where the cells' places are a guess, so does print that is not where it was expected.
        let is_printlike = cells[cell].prediction.kinds.print > 0.3 || evidence.lineless;
        !is_worked_on && is_printlike && cells[cell].appearance.strength > 0.4
    };
    // A cell whose notes show is not covered, whatever its colour.
    let may_hide_one = |cell: usize| {
        let roles = &evidence.attribution.cells[cell];
        roles.hidden > PERHAPS_COVERED || (is_blot(cell) && roles.note < 0.5)
    };
    (0..n * n).filter(|&cell| verdict.givens.0[cell] == 0 && (may_hide_one(cell) || is_stray(cell))).collect()
}
