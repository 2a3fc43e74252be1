//! The one judge of a lattice. It weighs hypotheses, the commonest first, until the rest cannot matter.

use super::diagnosis::LIKELY_COVERED;
use super::grid::{Context, Grid, GridKind};
use super::joint::JointBoard;
use super::trust::Trust;
use super::verdict::Status;
use super::{clues, symbols};
use crate::detect::{Basis, Candidate};
use crate::error::Error;
use crate::measure::{Measured, Observation};
use crate::model::LARGEST_CLUED_SIZE;
use crate::puzzle::{Board, Rule};
use crate::statistics::{odds, sort_falling};
use std::sync::Arc;

/// Once a grid is this likely to be of one kind and pose, no rarer one is tried.
const SURE_OF_KIND: f32 = 0.98;
/// A grid that is refused is called a variant only if that is this likely: the rim of a cover can pass for a sign.
const NAMES_A_VARIANT: f32 = 0.75;
/// A 9x9 with more givens than this may have clues that it does not need, or answers that pass for givens.
const MOST_PLAIN_GIVENS: usize = 40;

/// Hypotheses that are proposed together, since they need the same measurements.
#[derive(Clone, Copy, PartialEq)]
enum Family {
    Digits,
    /// Digits that are set against a side or a corner of their cells.
    OffCentreDigits,
    Clues,
    /// Digits and clues in a mirror, as a selfie shows them.
    Mirrored,
    Symbols,
}

/// Every hypothesis that was weighed, the best first; none if a few cells already show that this is no puzzle.
pub fn judge(observation: &Observation) -> Result<Vec<Grid>, Error> {
    use Family::*;
    // Ruling that goes on, and has next to no marks, is graph paper.
    if observation.candidate().continues && observation.mark_count() < 3 {
        return Ok(Vec::new());
    }
    let is_caged = observation.orientation()?.is_caged;
    let common = if is_caged { [Clues, Digits, OffCentreDigits] } else { [Digits, OffCentreDigits, Clues] };
    let mut grids = Vec::new();
    expand(observation, &[&common[..], &[Mirrored, Symbols]].concat(), &mut grids)?;
    Ok(ranked(grids))
}

/// The grids of one board, in its order.
pub fn judge_board(board: Arc<Board>, mut parts: Vec<Measured>) -> Result<Vec<Grid>, Error> {
    for Measured { evidence, .. } in &mut parts {
        // The board accounts for the lines that run on.
        evidence.edges.iter_mut().for_each(|edge| edge.overhang = Some(0.0));
        evidence.continues = false;
    }
    let joint = Arc::new(JointBoard::new(board, parts.iter().map(|part| part.evidence.clone()).collect()));
    let grid = |(place, part): (usize, Measured)| {
        Grid::of_kind(part.lattice, part.evidence, GridKind::Joint(joint.clone(), place), Context::default())
    };
    parts.into_iter().enumerate().map(grid).collect()
}

/// Nine boxes are a sudoku's, however blurred their marks. Fewer may be any window or table.
fn is_guessed(candidate: &Candidate) -> bool {
    candidate.inferred && !(candidate.basis == Basis::Boxes && candidate.lattice.size == 9)
}

fn has_clues(grid: &Grid) -> bool {
    matches!(grid.kind, GridKind::Clues)
}

fn expand(observation: &Observation, families: &[Family], grids: &mut Vec<Grid>) -> Result<(), Error> {
    for &family in families {
        if !grids.iter().any(|grid| rules_out(grid, family)) {
            propose(observation, family, grids)?;
        }
    }
    // What a reading without clues leaves unexplained counts against it.
    if let Some(map) = observation.clue_map_if_measured() {
        let plain = grids.iter_mut().filter(|grid| !has_clues(grid));
        plain.for_each(|grid| grid.revise(|context| context.facts.extend(clues::marks_in(map))));
    }
    Ok(())
}

/// Whether no hypothesis of the family could change what is said of this grid.
fn rules_out(grid: &Grid, family: Family) -> bool {
    let is_solved = grid.is_settled() && !grid.is_key();
    match family {
        // No rule can change the one solution of what is printed, but a small puzzle is worth naming rightly.
        Family::Clues => {
            let givens = grid.verdict.givens.0.iter().zip(&grid.evidence.cells).filter(|cell| *cell.0 != 0);
            let is_print = givens.clone().all(|(_, cell)| cell.prediction.kinds.print > 0.5);
            is_solved && is_print && grid.lattice.size >= 9 && givens.count() <= MOST_PLAIN_GIVENS
        }
        Family::Digits | Family::OffCentreDigits => is_solved,
        Family::Symbols | Family::Mirrored => is_solved || (grid.trust.kind > SURE_OF_KIND && grid.trust.lattice > 0.5),
    }
}

fn propose(observation: &Observation, family: Family, grids: &mut Vec<Grid>) -> Result<(), Error> {
    let (up, candidate) = (observation.orientation()?, observation.candidate());
    let weighed = |Measured { lattice, evidence, .. }, kind| Grid::of_kind(lattice, evidence, kind, Context::default());
    match family {
        // Blots in rows are common, and are no glyphs.
        Family::Digits if up.is_foreign || (is_guessed(candidate) && !observation.may_hold_glyphs(&up)) => {}
        Family::Digits => grids.push(weighed(observation.cells(&up)?, GridKind::Digits)?),
        Family::OffCentreDigits => {
            grids.extend(observation.cells_around_print()?.map(|cells| weighed(cells, GridKind::Digits)).transpose()?);
        }
        Family::Clues
            if candidate.lattice.size > LARGEST_CLUED_SIZE
                || (candidate.inferred && grids.is_empty() && !up.is_caged) => {}
        Family::Clues => {
            let proposed = clues::propose(observation)?;
            grids.extend(proposed.map(|Measured { lattice, evidence, .. }| Grid::new(lattice, evidence)).transpose()?);
        }
        Family::Symbols => {
            for (cells, symbols) in symbols::propose(observation)? {
                if !grids.iter().any(Grid::is_settled) {
                    grids.push(weighed(cells, GridKind::Symbols(symbols.into()))?);
                }
            }
        }
        Family::Mirrored if !up.may_be_mirrored() => {}
        Family::Mirrored => {
            let (mirrored, mut in_mirror) = (observation.mirrored(), Vec::new());
            if mirrored.orientation()?.outvotes_mirror_image(&up) {
                expand(&mirrored, &[Family::Digits, Family::Clues], &mut in_mirror)?;
            }
            grids.append(&mut in_mirror);
        }
    }
    Ok(())
}

/// Sets the hypotheses against each other. The best is one that is trusted, then one that explains the clues.
pub(super) fn ranked(mut grids: Vec<Grid>) -> Vec<Grid> {
    let rivals = |grid: &Grid| Trust {
        lattice: 0.0,
        kind: grids
            .iter()
            .filter(|other| is_other_kind(grid, other))
            .map(|other| odds(other.trust.kind))
            .fold(0.0, f32::max),
        reading: grids.iter().filter(|other| !is_other_kind(grid, other)).map(|other| odds_against(grid, other)).sum(),
    };
    let rivals: Vec<Trust> = grids.iter().map(rivals).collect();
    for (grid, rivals) in grids.iter_mut().zip(rivals).filter(|pair| pair.1.kind + pair.1.reading > 0.0) {
        grid.revise(|context| context.rivals = rivals);
    }
    let standing = |grid: &Grid| {
        let is_so = grid.trust.lattice * grid.trust.kind;
        let probability = if grid.is_read() { grid.verdict.confidence } else { is_so };
        let names_a_rule_in_doubt = !grid.is_read() && !grid.reading.has_unknown_marks;
        let is_variant = has_clues(grid)
            && is_so > if names_a_rule_in_doubt { NAMES_A_VARIANT } else { 0.5 }
            && !(names_a_rule_in_doubt && clues_border_covers(grid));
        probability + f32::from(is_variant) + 2.0 * f32::from(grid.is_read())
    };
    sort_falling(&mut grids, standing);
    grids
}

/// Whether most of its clues lie beside covered cells.
fn clues_border_covers(grid: &Grid) -> bool {
    let (ruleset, roles) = (&grid.reading.verdict.ruleset, &grid.evidence.attribution.cells);
    let is_rim = |rule: &&Rule| ruleset.cells_of(rule).into_iter().any(|cell| roles[cell].hidden > LIKELY_COVERED);
    2 * ruleset.rules.iter().filter(is_rim).count() > ruleset.rules.len()
}

/// Whether they differ in alphabet, or by a mirror.
fn is_other_kind(grid: &Grid, other: &Grid) -> bool {
    let kind = |grid: &Grid| (grid.symbols().is_some(), grid.lattice.is_mirrored());
    kind(grid) != kind(other)
}

/// The odds that `other` is right, if the grid's reading would then be wrong.
fn odds_against(grid: &Grid, other: &Grid) -> f32 {
    let [own, theirs] = [grid, other]
        .map(|grid| &grid.reading.verdict)
        .map(|verdict| verdict.solution.as_ref().filter(|_| verdict.status == Status::Solved));
    match own {
        // A reading without clues knows nothing of such marks, so its own sureness is no defence.
        None if other.reading.has_unknown_marks && !has_clues(grid) => {
            odds(other.trust.kind) * (1.0 + odds(grid.trust.reading))
        }
        None if has_clues(other) && !has_clues(grid) => odds(other.trust.kind),
        // They are compared on the same terms, each with its kind.
        _ if theirs.is_some() && theirs != own => {
            let [own, theirs] = [grid, other].map(|grid| odds(grid.trust.kind * grid.trust.reading));
            odds(grid.trust.reading) * theirs / own.max(f32::MIN_POSITIVE)
        }
        _ => 0.0,
    }
}
