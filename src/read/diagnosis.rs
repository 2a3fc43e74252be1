//! What is wrong with a photo, and which cells may hide a given.

use super::{Cause, Side, Verdict};
use crate::measure::Evidence;
use crate::statistics::median_of;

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
    let covered: Vec<usize> =
        doubtful.iter().copied().filter(|&cell| cells[cell].prediction.kinds.foreign > 0.5).collect();
    let brightness = |cell: usize| cells[cell].appearance.paper.iter().sum::<f32>() / 3.0;
    let glaring = median_of(covered.iter().map(|&cell| brightness(cell)))
        > median_of((0..n * n).map(brightness)).max(225.0) + 8.0;
    match sides.into_iter().max_by_key(|side| side.0) {
        Some((1.., side)) => Cause::CutOff(side),
        _ if evidence.pitch < 18.0 => Cause::TooSmall,
        _ if evidence.sharpness < 0.36 && doubtful.len() > 3 => Cause::Blurred,
        _ if glaring => Cause::Glare,
        _ if !covered.is_empty() => Cause::Covered,
        _ => Cause::Unclear,
    }
}

/// Cells without a given that could hold one. They matter where the puzzle seems to lack some.
pub fn possible_givens(evidence: &Evidence, verdict: &Verdict) -> Vec<usize> {
    let (n, cells) = (evidence.size, &evidence.cells);
    let brightness = |cell: usize| cells[cell].appearance.paper.iter().sum::<f32>();
    // An app's cursor, or something that lies on the page.
    let is_blot = |cell: usize| {
        let neighbours =
            (0..n * n).filter(|other| (other / n).abs_diff(cell / n) + (other % n).abs_diff(cell % n) == 1);
        brightness(cell) < 0.7 * neighbours.map(brightness).fold(f32::MAX, f32::min)
    };
    // Print that is squeezed into a gutter passes for handwriting.
    let is_worked_on = verdict.written.0.iter().filter(|&&value| value != 0).count() > n;
    let is_stray = |cell: usize| {
        // Where the cells' places are a guess, so does print that is not where it was expected.
        let is_printlike = cells[cell].prediction.kinds.print > 0.3 || evidence.lineless;
        !is_worked_on && is_printlike && cells[cell].appearance.strength > 0.4
    };
    (0..n * n).filter(|&cell| verdict.givens.0[cell] == 0 && (is_blot(cell) || is_stray(cell))).collect()
}
