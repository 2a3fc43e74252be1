//! When a reading is trusted, when it is repaired and when it is refused.

use super::beliefs::Belief;
use super::search::{Reading, Survey, first_reading, survey};
use super::{Status, Verdict};
use crate::sudoku::solver::Outcome;
use crate::sudoku::{Givens, Shape};
use std::sync::Arc;

/// Small grids carry little redundancy: a misread there often still solves, to another solution.
struct Caution {
    most_repairs: usize,
    /// The most nats by which one repair may go against the pixels; all together get half as much again.
    repair_cost: f32,
    /// The most probability that other solutions may have, over that of the answer.
    rivalry: f32,
    /// The chance that a wrong reading has exactly one solution.
    luck: f32,
}

fn caution(size: usize) -> Caution {
    match size {
        4 => Caution { most_repairs: 1, repair_cost: 1.5, rivalry: 0.004, luck: 0.2 },
        6 => Caution { most_repairs: 1, repair_cost: 3.0, rivalry: 0.006, luck: 0.05 },
        8 | 9 => Caution { most_repairs: 3, repair_cost: 4.6, rivalry: 0.01, luck: 0.004 },
        _ => Caution { most_repairs: 4, repair_cost: 4.6, rivalry: 0.01, luck: 0.001 },
    }
}

/// A puzzle is called broken only if every cell is at least this sure...
const CLEAR: f32 = 0.9;
/// ...those that clash are this sure...
const CLEAR_CLASH: f32 = 0.98;
/// ...and no reading within this many nats would mend it.
const NO_MENDING: f32 = 6.0;

pub fn decide(shape: Arc<Shape>, symbols: &[String], beliefs: &[Belief]) -> Verdict {
    let cells = |wanted: &dyn Fn(&Belief) -> bool| -> Vec<usize> {
        (0..beliefs.len()).filter(|&cell| wanted(&beliefs[cell])).collect()
    };
    let (hidden, unsure) =
        (cells(&|belief| belief.hidden), cells(&|belief| belief.smudged || belief.likeliest().1 < CLEAR));
    let unreadable = |doubtful: Vec<usize>| {
        Verdict::of(shape.clone(), symbols.to_vec(), first_reading(beliefs), Outcome::None).doubting(doubtful)
    };
    if !hidden.is_empty() {
        return unreadable(hidden);
    }
    let (survey, caution) = (survey(&shape, beliefs), caution(shape.size));
    let as_read = Verdict::of(shape.clone(), symbols.to_vec(), survey.first.clone(), survey.first_outcome.clone());
    let Some(best) = survey.unique.first().filter(|best| best.cost < NO_MENDING) else {
        let clashing = as_read.givens.conflicts(&as_read.shape).into_iter();
        let unsure: Vec<usize> =
            clashing.filter(|&cell| beliefs[cell].likeliest().1 < CLEAR_CLASH).chain(unsure).collect();
        return if unsure.is_empty() { as_read } else { unreadable(unsure) };
    };
    let rivals: Vec<&Reading> = survey.unique.iter().filter(|other| other.solution != best.solution).collect();
    if !is_supported(best, &caution) || rivalry(&survey, &rivals, &caution) > caution.rivalry {
        let close = rivals.into_iter().filter(|rival| rival.cost < best.cost - (caution.rivalry / 4.0).ln());
        let disputed = close.chain([best]).flat_map(|reading| reading.changes.iter().map(|change| change.cell));
        let doubtful: Vec<usize> = disputed.chain(unsure).collect();
        return unreadable(if doubtful.is_empty() { cells(&|belief| belief.likeliest().1 < 0.999) } else { doubtful });
    }
    let mut givens = survey.first.clone();
    best.changes.iter().for_each(|change| givens.0[change.cell] = change.value);
    let misnamed = misnamed(&givens, beliefs, 5.0 * caution.rivalry);
    if !misnamed.is_empty() {
        return unreadable(misnamed);
    }
    let mut repaired: Vec<(usize, u8)> =
        best.changes.iter().map(|change| (change.cell, survey.first.0[change.cell])).collect();
    repaired.sort_unstable();
    Verdict { repaired, ..Verdict::of(as_read.shape, as_read.symbols, givens, Outcome::One(best.solution.clone())) }
}

/// Why a cell is trusted less than the classifier says.
#[derive(Clone, Copy)]
pub enum Suspicion {
    /// It is unlike the print, and is print all the same with this probability.
    Damaged { print: f32 },
    /// It is most like the given of this cell.
    Like { cell: usize },
}

/// Withdraws a solution that has a rival once the suspects are distrusted.
pub fn second_thoughts(verdict: Verdict, beliefs: &[Belief], suspects: &[(usize, Suspicion)]) -> Verdict {
    if verdict.status != Status::Solved || suspects.is_empty() {
        return verdict;
    }
    let mut beliefs = beliefs.to_vec();
    for &(suspect, suspicion) in suspects {
        let belief = &mut beliefs[suspect];
        match suspicion {
            Suspicion::Damaged { print } => belief.distrust(print),
            Suspicion::Like { cell } => {
                let least = 0.15 * (1.0 - belief.given[0]);
                let other = &mut belief.given[usize::from(verdict.givens.0[cell])];
                *other = other.max(least);
            }
        }
    }
    let survey = survey(&verdict.shape, &beliefs);
    let rivals: Vec<&Reading> =
        survey.unique.iter().filter(|other| Some(&other.solution) != verdict.solution.as_ref()).collect();
    let caution = caution(verdict.shape.size);
    // Distrust is already a heavy discount, so the bar is lower than for the first reading.
    if rivalry(&survey, &rivals, &Caution { luck: 0.0, ..caution }) <= 5.0 * caution.rivalry {
        return verdict;
    }
    let disputed = rivals.iter().take(3).flat_map(|rival| rival.changes.iter().map(|change| change.cell));
    let doubtful = disputed.chain(verdict.repaired.iter().map(|repair| repair.0)).collect();
    Verdict { repaired: Vec::new(), ..verdict }.doubting(doubtful)
}

/// The givens of a value that may all be another, which is given nowhere. The rules cannot tell, and as the glyphs
/// are alike, misreading all is as likely as misreading one.
fn misnamed(givens: &Givens, beliefs: &[Belief], most_odds: f32) -> Vec<usize> {
    let values = 1..=beliefs.len().isqrt();
    let Some(absent) = values.clone().find(|&value| !givens.0.contains(&(value as u8))) else { return Vec::new() };
    let if_misnamed = |value: usize| {
        let cells: Vec<usize> = (0..beliefs.len()).filter(|&cell| usize::from(givens.0[cell]) == value).collect();
        let odds = cells.iter().map(|&cell| (beliefs[cell].given[absent] / beliefs[cell].given[value]).ln());
        (odds.sum::<f32>() > most_odds.ln() * cells.len() as f32).then_some(cells)
    };
    values.filter_map(if_misnamed).flatten().collect()
}

fn is_supported(reading: &Reading, caution: &Caution) -> bool {
    reading.changes.len() <= caution.most_repairs
        && reading.cost <= 1.5 * caution.repair_cost
        && reading.changes.iter().all(|change| change.cost <= caution.repair_cost)
}

/// The odds that the page's solution is not the one that the best reading gives.
fn rivalry(survey: &Survey, rivals: &[&Reading], caution: &Caution) -> f32 {
    let all: f32 = survey.unique.iter().map(|reading| (-reading.cost).exp()).sum();
    let against: f32 = rivals.iter().map(|reading| (-reading.cost).exp()).sum();
    (against + survey.untried * caution.luck) / (all - against).max(1e-30)
}
