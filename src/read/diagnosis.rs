//! The one diagnosis of a refusal: what is wrong with the photo, or else with the reading.

use super::layout::{self, Regions};
use super::reading::Reading;
use super::splits::blended;
use super::trust::Trust;
use super::verdict::{Cause, Side, Status};
use crate::measure::{Edge, Evidence};
use crate::statistics::median_of;

/// Lines are blurred below the first of these, and from the second on, another photo would show no more.
const SHARPNESS: (f32, f32) = (0.36, 0.42);
/// With fewer pixels to a cell than this, a failure is put down to size...
pub const LEAST_PITCH: f32 = 18.0;
/// ...and than this, where there are clues. With more, the size is ample.
const AMPLE_PITCH: f32 = 30.0;

/// Print with fewer levels of contrast is dim or faded.
const AMPLE_CONTRAST: f32 = 60.0;

/// A refusal takes a cell for covered from this probability on.
pub const LIKELY_COVERED: f32 = 0.25;

/// Empty cells with this share of the print's contrast are under moiré or noise.
const TEXTURED: f32 = 0.15;

/// Whether another photo would show no more.
pub fn is_clear(evidence: &Evidence) -> bool {
    let empty = evidence.cells.iter().zip(&evidence.attribution.cells).filter(|cell| cell.1.empty > 0.5);
    evidence.sharpness > SHARPNESS.1
        && evidence.pitch > AMPLE_PITCH
        && evidence.contrast() > AMPLE_CONTRAST
        && median_of(empty.map(|cell| cell.0.appearance.strength)) < TEXTURED
}

/// What the user could change about the photo, or else why these cells are doubtful.
pub fn diagnose(evidence: &Evidence, doubtful: &[usize]) -> Cause {
    let (n, cells, has_clues) = (evidence.size, &evidence.cells, evidence.clues.is_some());
    let lost =
        |on_side: &dyn Fn(usize) -> bool| (0..n * n).filter(|&cell| on_side(cell) && !cells[cell].in_frame).count();
    let lost = [
        lost(&|cell| cell < n),
        lost(&|cell| cell % n == n - 1),
        lost(&|cell| cell / n == n - 1),
        lost(&|cell| cell % n == 0),
    ];
    let roles = blended(evidence);
    let of_unclear_owner = doubtful.iter().filter(|&&cell| roles[cell].given.min(roles[cell].answer) > 0.05).count();
    let covered: Vec<usize> = doubtful.iter().copied().filter(|&cell| roles[cell].hidden > LIKELY_COVERED).collect();
    let brightness = |cell: usize| cells[cell].appearance.paper.iter().sum::<f32>() / 3.0;
    let glaring = median_of(covered.iter().map(|&cell| brightness(cell)))
        > median_of((0..n * n).map(brightness)).max(225.0) + 8.0;
    match lost.into_iter().zip(Side::ALL).max_by_key(|side| side.0) {
        Some((1.., side)) => Cause::CutOff(side),
        _ if evidence.pitch < if has_clues { AMPLE_PITCH } else { LEAST_PITCH } => Cause::TooSmall,
        _ if evidence.sharpness < SHARPNESS.0 && doubtful.len() > 3 => Cause::Blurred,
        _ if glaring => Cause::Glare,
        _ if !covered.is_empty() => Cause::Covered,
        _ if 2 * of_unclear_owner > doubtful.len() => Cause::Whose,
        _ if is_clear(evidence) => Cause::OddMarks,
        _ => Cause::Unclear,
    }
}

/// Where the photo has no fault, the least trusted part of the reading is the cause.
pub fn with_reading(of_photo: Cause, evidence: &Evidence, reading: &Reading, trust: Trust) -> Cause {
    let is_weakest = |part: f32| part < trust.lattice.min(trust.kind).min(trust.reading) + f32::EPSILON && part < 0.99;
    // Lines that run on to the frame, or end at it with no border.
    let is_open = |edge: &Edge| edge.is_at_frame && edge.overhang.map_or(edge.border < 0.3, |overhang| overhang > 0.4);
    let open = evidence.edges.iter().zip(Side::ALL).find(|side| is_open(side.0));
    let is_solved = reading.verdict.status == Status::Solved;
    let is_caged = median_of(evidence.cells.iter().map(|cell| cell.prediction.caged)) > 0.0;
    match (of_photo, open) {
        (_, Some((_, side))) if trust.lattice < 0.9 => Cause::CutOff(side),
        (Cause::TooSmall | Cause::Blurred | Cause::Glare | Cause::Covered, _) => of_photo,
        _ if reading.has_unknown_marks => Cause::UnknownMarks,
        _ if reading.has_rival_boxes => Cause::BoxesUnmarked,
        _ if evidence.clues.is_some() || (is_caged && !is_solved) => Cause::CluesUnclear,
        _ if is_weakest(trust.lattice) => Cause::LinesLost,
        _ if is_weakest(trust.kind) && evidence.uprightness < 4.0 => Cause::WhichWayUp,
        _ if layout::regions(evidence) == Regions::Unclear => Cause::RegionsUnclear,
        _ if reading.verdict.status == Status::AnswerKey => Cause::Whose,
        _ => of_photo,
    }
}
