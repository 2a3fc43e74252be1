//! What is worth the classifier's time. Each test here may give up on a grid before its cells are read.

use super::diagnosis::LEAST_PITCH;
use super::{Grid, Status, Symbols};
use crate::detect::{Basis, Candidate};
use crate::geometry::Lattice;
use crate::measure::{Effort, Orientation};
use crate::model::LARGEST_CLUED_SIZE;
use crate::statistics::sort_falling;

pub const EFFORT: Effort = Effort {
    witnesses: 4,
    surely_empty: 0.95,
    possible_hand: 0.1,
    plain_hand: 0.7,
    plain_symbol: 0.999,
    plainly_upright: 0.5,
    foreign_share: 0.75,
};

struct Triage {
    /// A sudoku has lines around at least this share of its cells, even under glare or a hand.
    least_ruled: f32,
    /// Any table or graph paper holds smaller squares, so only from this size may the ruling go on past a grid.
    least_size_in_a_table: usize,
    /// Within ruling that goes on, fewer marks than this are graph paper.
    least_marks_in_a_table: usize,
    /// Log odds of one way up that a few real glyphs reach, and other marks seldom do.
    plainly_upright: f32,
    /// Some glyphs are their own mirror image and children reverse others, so a selfie must lead by this much.
    mirror_lead: f32,
    /// No mirror image reaches these log odds.
    beyond_mirrors: f32,
    /// A 9x9 with more givens than this may have clues that it does not need, or answers that pass for givens.
    most_plain_givens: usize,
}

const TRIAGE: Triage = Triage {
    least_ruled: 0.7,
    least_size_in_a_table: 9,
    least_marks_in_a_table: 3,
    plainly_upright: 7.0,
    mirror_lead: 3.0,
    beyond_mirrors: 14.0,
    most_plain_givens: 40,
};

pub fn lines_suffice(candidate: &Candidate) -> bool {
    let may_continue = candidate.lattice.size >= TRIAGE.least_size_in_a_table || candidate.basis == Basis::Oblong;
    candidate.ruled >= TRIAGE.least_ruled && (may_continue || !candidate.continues) && candidate.basis != Basis::Remnant
}

/// Largest first, and none on another. A lattice that was only inferred would need its cells read to count.
pub fn seen_lattices(grids: Vec<Vec<Candidate>>) -> Vec<Lattice> {
    let seen = grids.into_iter().filter_map(|windows| windows.into_iter().find(|window| !window.inferred));
    let mut found: Vec<Lattice> = seen.filter(lines_suffice).map(|candidate| candidate.lattice).collect();
    sort_falling(&mut found, |found| found.outline().area());
    let mut kept: Vec<Lattice> = Vec::new();
    for lattice in found {
        if kept.iter().all(|larger| !larger.outline().overlaps(lattice.outline())) {
            kept.push(lattice);
        }
    }
    kept
}

pub fn marks_suffice(candidate: &Candidate, marks: usize) -> bool {
    !candidate.continues || marks >= TRIAGE.least_marks_in_a_table
}

/// Blots in rows are common, and are no glyphs. A 9x9 may show cages in their place.
pub fn glyphs_suffice(candidate: &Candidate, up: &Orientation) -> bool {
    !up.is_foreign && (!candidate.inferred || candidate.lattice.size == 9 || may_hold_glyphs(candidate, up))
}

/// `fits` are the candidate's readings in digits. In tiny cells, different symbols look alike and equal ones differ.
pub fn may_hold_symbols(candidate: &Candidate, pitch: f32, fits: &[Grid]) -> bool {
    Symbols::come_in(candidate.lattice.size)
        && candidate.basis != Basis::Glyphs
        && pitch >= LEAST_PITCH
        && !fits.iter().any(|fit| Symbols::are_digits(&fit.evidence))
}

/// Mirrored glyphs are upright in no direction, and make no sound puzzle.
pub fn may_be_selfie(up: &Orientation, fits: &[Grid]) -> bool {
    up.odds < TRIAGE.beyond_mirrors && !fits.iter().any(|fit| fit.verdict.status == Status::Solved && fit.is_settled())
}

/// Whether the glyphs are plainly upright in the mirror image, and less so as they are.
pub fn is_selfie(plain: &Orientation, mirrored: &Orientation) -> bool {
    !mirrored.is_foreign && mirrored.odds >= TRIAGE.plainly_upright.max(plain.odds + TRIAGE.mirror_lead)
}

/// A 4x4 has too few to judge by.
pub fn may_hold_glyphs(candidate: &Candidate, up: &Orientation) -> bool {
    up.odds >= TRIAGE.plainly_upright || candidate.lattice.size == 4
}

/// No rule can change the solution of a 9x9 that its print alone solves, so most photos never load the clue models.
/// `fits` are the candidate's readings as a plain sudoku.
pub fn may_have_clues(candidate: &Candidate, fits: &[Grid]) -> bool {
    let is_plain = |grid: &Grid| {
        let (givens, cells) = (&grid.verdict.givens, &grid.evidence.cells);
        let is_print = |cell: usize| givens.0[cell] == 0 || cells[cell].prediction.kinds.print > 0.5;
        let is_usual = givens.count() <= TRIAGE.most_plain_givens && (0..cells.len()).all(is_print);
        grid.verdict.status == Status::Solved && grid.is_settled() && !grid.is_small() && is_usual
    };
    candidate.lattice.size <= LARGEST_CLUED_SIZE && !fits.iter().any(is_plain)
}

/// Marks that may be chance do not displace a plain reading that is settled.
pub fn clues_prevail(clued: &Grid, fits: &[Grid]) -> bool {
    let is_settled = |fit: &Grid| fit.is_settled() && fit.verdict.givens.count() <= clued.verdict.givens.count();
    clued.has_clues() || (clued.verdict.clue_notes.is_some() && !fits.iter().any(is_settled))
}

/// Of the fits of a grid with clues as it was taken and in a mirror, the mirror's count only if they do better.
pub fn better_side(unmirrored: Vec<Grid>, mirrored: Vec<Grid>) -> Vec<Grid> {
    let is_solved = |fits: &[Grid]| fits.iter().any(|fit| fit.verdict.status == Status::Solved);
    let stands = is_solved(&unmirrored) || (!is_solved(&mirrored) && unmirrored.iter().any(Grid::has_clues));
    if stands { unmirrored } else { mirrored }
}
