//! A pupil's copy of a puzzle that is known from the blank worksheet: which puzzle it is, and what is written in it.

use super::answers::with_handwriting;
use super::corrections::resolve;
use super::diagnosis::diagnose;
use super::interpretation::answers_only;
use super::{Cause, Grid, Status, Verdict};
use crate::error::Error;
use crate::measure::Evidence;
use crate::options::Options;
use crate::statistics::sort_falling;

/// Evidence is in nats, for a grid being a copy of a puzzle against its being any other puzzle.
struct Matching {
    /// The chance that a given in plain view reads as another value, or as nothing.
    misread: f32,
    /// What each extra rule that was also read on the copy says for it, and each that was read otherwise against it.
    per_rule: f32,
    /// A grid needs this much: two givens of a 4x4, since a thumb may hide the others.
    grid: f32,
    /// A page needs this much in all, which is three of them, if most of its grids are copies...
    page: f32,
    /// ...and otherwise this much, since among many small grids one agrees by luck.
    page_among_strangers: f32,
    /// With lower odds of its way up than these, a grid may have been read on its side.
    surely_upright: f32,
}

const MATCHING: Matching =
    Matching { misread: 0.01, per_rule: 2.0, grid: 2.0, page: 4.0, page_among_strangers: 14.0, surely_upright: 14.0 };

/// How strongly the grid is a copy of the blank puzzle; `None` if it is not.
pub fn likeness(grid: &Grid, blank: &Verdict) -> Option<f32> {
    let (own, size) = (&grid.verdict, grid.evidence.size);
    // Another edition of a sheet may differ in a single given.
    let is_another = [own.status, blank.status] == [Status::Solved; 2] && own.solution != blank.solution;
    if blank.givens.0.len() != grid.evidence.cells.len() || is_another {
        return None;
    }
    let beliefs = answers_only(&grid.evidence, &blank.alphabet);
    let in_view =
        beliefs.iter().zip(&blank.givens.0).filter(|(belief, given)| **given != 0 && !belief.hidden && !belief.smudged);
    let by_givens = in_view.map(|(belief, &given)| {
        let agreement = belief.handwritten * belief.values[usize::from(given) - 1];
        (agreement * size as f32 + MATCHING.misread).ln()
    });
    let by_rules = own.ruleset.rules.iter().map(|rule| if blank.ruleset.rules.contains(rule) { 1.0 } else { -1.0 });
    Some(by_givens.sum::<f32>() + MATCHING.per_rule * by_rules.sum::<f32>()).filter(|&nats| nats >= MATCHING.grid)
}

pub fn may_be_turned(grid: &Grid) -> bool {
    grid.evidence.uprightness < MATCHING.surely_upright
}

/// For each blank puzzle, the grid that is its copy. All are `None` if the page is of some other sheet.
pub fn match_copies(grids: &[Grid], blanks: &[&Verdict]) -> Vec<Option<usize>> {
    let mut pairs: Vec<(f32, usize, usize)> = Vec::new();
    for (index, grid) in grids.iter().enumerate() {
        pairs.extend(
            blanks.iter().enumerate().filter_map(|(puzzle, blank)| Some((likeness(grid, blank)?, puzzle, index))),
        );
    }
    sort_falling(&mut pairs, |pair| pair.0);
    let (mut copies, mut total) = (vec![None; blanks.len()], 0.0);
    for (nats, puzzle, grid) in pairs {
        if copies[puzzle].is_none() && !copies.contains(&Some(grid)) {
            (copies[puzzle], total) = (Some(grid), total + nats);
        }
    }
    let is_mostly_copies = copies.iter().flatten().count() > strangers(grids, &copies);
    if total < if is_mostly_copies { MATCHING.page } else { MATCHING.page_among_strangers } {
        copies.fill(None);
    }
    copies
}

/// How many whole puzzles in the photo are no copies.
pub fn strangers(grids: &[Grid], copies: &[Option<usize>]) -> usize {
    let is_whole = |grid: &Grid| !grid.is_key() && grid.evidence.cells.iter().all(|cell| cell.in_frame);
    (0..grids.len()).filter(|&grid| !copies.contains(&Some(grid)) && is_whole(&grids[grid])).count()
}

/// The blank's givens, rules and solution, with the answers of the copy, if the photo holds one.
pub fn judge_copy(blank: Verdict, copy: Option<&Evidence>, options: &Options) -> Result<Verdict, Error> {
    let mut verdict = Verdict { repaired: Vec::new(), ..blank };
    verdict.written.0.fill(0);
    match verdict.status {
        Status::Unreadable => return Ok(verdict.refused(Status::Unreadable, Cause::BlankUnread)),
        Status::AnswerKey => return Ok(verdict),
        _ => verdict.doubtful.clear(),
    }
    let Some(evidence) = copy else { return Ok(verdict.refused(Status::Unreadable, Cause::NotInPhoto)) };
    let mut beliefs = answers_only(evidence, &verdict.alphabet);
    let fixed = resolve(&options.corrections, &verdict.alphabet)?;
    fixed.iter().filter(|fix| fix.written.is_some()).for_each(|fix| beliefs[fix.cell].correct(fix));
    let hidden: Vec<usize> =
        (0..beliefs.len()).filter(|&cell| verdict.givens.0[cell] == 0 && beliefs[cell].hidden).collect();
    if hidden.iter().any(|&cell| !evidence.cells[cell].in_frame) {
        // A score for part of a puzzle would pass for the pupil's.
        let cause = diagnose(evidence, &hidden);
        return Ok(verdict.doubting(hidden).refused(Status::Unreadable, cause));
    }
    let mut verdict = with_handwriting(verdict, &beliefs);
    verdict.doubtful.extend(hidden);
    verdict.doubtful.sort_unstable();
    verdict.doubtful.dedup();
    Ok(verdict)
}
