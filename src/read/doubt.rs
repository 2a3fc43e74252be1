//! When a reading is trusted, when it is repaired and when it is refused.

use super::beliefs::Belief;
use super::choices::{Change, Premise, Subject};
use super::search::{Ranking, Reading, rank_readings};
use super::{Cause, Status, Verdict};
use crate::puzzle::{Givens, RuleKind};
use crate::solver::Outcome;
use crate::statistics::largest;

/// Small grids carry little redundancy: a misread there often still solves, to another solution.
#[derive(Clone, Copy)]
struct RepairLimits {
    most_repairs: usize,
    /// The most nats by which one repair may go against the pixels.
    repair_cost: f32,
    /// The most probability that other solutions may have, over that of the answer.
    max_rival_odds: f32,
    /// The chance that a wrong reading has exactly one solution.
    chance_unique: f32,
}

fn repair_limits(size: usize) -> RepairLimits {
    match size {
        ..=5 => RepairLimits { most_repairs: 1, repair_cost: 1.5, max_rival_odds: 0.004, chance_unique: 0.2 },
        6 | 7 => RepairLimits { most_repairs: 1, repair_cost: 3.0, max_rival_odds: 0.006, chance_unique: 0.05 },
        8 | 9 => RepairLimits { most_repairs: 3, repair_cost: 4.6, max_rival_odds: 0.01, chance_unique: 0.004 },
        _ => RepairLimits { most_repairs: 4, repair_cost: 4.6, max_rival_odds: 0.01, chance_unique: 0.001 },
    }
}

/// The bars that are the same at every size.
struct Trust {
    /// To a solver a misread looks like a misprint. So a puzzle is called broken only if every cell is this sure...
    clear: f32,
    /// ...those that clash are this sure...
    clear_clash: f32,
    /// ...and no reading within this many nats, 400 to 1, would mend it.
    no_mending: f32,
    /// All repairs together may cost this many times what one may.
    all_repairs: f32,
    /// A rival's cells are named if it has this share of the odds that refuse a solution.
    named_rival: f32,
    /// Where no cell stands out, many small doubts add up, and each cell less sure than this is named.
    beyond_doubt: f32,
    /// Distrust is already a heavy discount, so rivals that only it brings may have this many times the usual odds.
    leniency: f32,
    /// A glyph that is most like another symbol is that symbol with at least this probability.
    lookalike: f32,
    /// The cells of this many such rivals are named.
    most_named_rivals: usize,
}

const TRUST: Trust = Trust {
    clear: 0.9,
    clear_clash: 0.98,
    no_mending: 6.0,
    all_repairs: 1.5,
    named_rival: 0.25,
    beyond_doubt: 0.999,
    leniency: 5.0,
    lookalike: 0.15,
    most_named_rivals: 3,
};

/// The verdict on the cheapest reading with exactly one solution, under any of the premises. There is at least one.
pub fn decide(premises: &[Premise], beliefs: &[Belief]) -> Verdict {
    let hidden = cells_where(beliefs, |belief| belief.hidden);
    if beliefs.iter().any(|belief| belief.lost) {
        return verdict_on(&premises[0], &[], Outcome::None).doubting(hidden);
    }
    let verdict = by_what_shows(premises, beliefs);
    match verdict.status {
        _ if hidden.is_empty() => verdict,
        Status::Solved => {
            let hidden: Vec<usize> = hidden.into_iter().filter(|&cell| verdict.givens.0[cell] == 0).collect();
            Verdict { doubtful: hidden.clone(), hidden, ..verdict }
        }
        _ => verdict.doubting(hidden),
    }
}

fn by_what_shows(premises: &[Premise], beliefs: &[Belief]) -> Verdict {
    let ranking = rank_readings(premises);
    let Some(best) = ranking.unique.first().filter(|best| best.cost < TRUST.no_mending) else {
        if ranking.first_outcomes.iter().all(|outcome| matches!(outcome, Outcome::Many(_))) {
            return with_several_solutions(premises, ranking.first_outcomes, beliefs);
        }
        let likeliest = premises.iter().zip(ranking.first_outcomes).filter(|pair| pair.0.cost <= premises[0].cost);
        let verdicts = likeliest.map(|(premise, outcome)| as_read(premise, outcome, beliefs));
        // A puzzle is impossible only if it is so under each of the likeliest premises.
        return verdicts.min_by_key(|verdict| verdict.status == Status::NoSolution).expect("there is a premise");
    };
    let (premise, limits) = (&premises[best.premise], repair_limits(premises[best.premise].board.size));
    let unreadable = |doubtful: Vec<usize>| verdict_on(premise, &[], Outcome::None).doubting(doubtful);
    let rivals = Rivals::of(&ranking, &best.solution, beliefs);
    if !is_supported(best, &limits) || rivals.odds(limits.chance_unique) > limits.max_rival_odds {
        let close = || {
            rivals.readings().filter(|rival| rival.cost < best.cost - (limits.max_rival_odds * TRUST.named_rival).ln())
        };
        if close()
            .any(|rival| rival.changes.is_empty() && premises[rival.premise].board.box_shape != premise.board.box_shape)
        {
            return verdict_on(premise, &[], Outcome::None).refused(Status::Unreadable, Cause::BoxesUnmarked);
        }
        let doubtful = [changed_cells(premises, close().chain([best])), unsure_cells(beliefs)].concat();
        let slightest = || cells_where(beliefs, |belief| belief.likeliest().1 < TRUST.beyond_doubt);
        return unreadable(if doubtful.is_empty() { slightest() } else { doubtful });
    }
    let verdict = verdict_on(premise, &best.changes, Outcome::One(best.solution.clone()));
    let misnamed = misnamed(&verdict.givens, beliefs, premise.board.size, TRUST.leniency * limits.max_rival_odds);
    // Sums and signs tell one value from another, so there the rival test has seen to it.
    let tells_values = verdict.ruleset.rules.iter().any(|rule| rule.kind != RuleKind::House);
    if tells_values || misnamed.is_empty() { verdict } else { unreadable(misnamed) }
}

/// The one rival test: which readings have another solution, and how likely they are.
struct Rivals<'a> {
    ranking: &'a Ranking,
    solution: &'a [u8],
    /// The probability that some cell is covered.
    covered: f32,
}

impl<'a> Rivals<'a> {
    fn of(ranking: &'a Ranking, solution: &'a [u8], beliefs: &[Belief]) -> Self {
        Self { ranking, solution, covered: beliefs.iter().map(|belief| belief.covered).fold(0.0, f32::max) }
    }

    fn readings(&self) -> impl Iterator<Item = &'a Reading> {
        self.ranking.unique.iter().filter(|other| other.solution != self.solution)
    }

    /// The odds that the page's solution is another. A reading that was not tried has one with `chance_unique`.
    fn odds(&self, chance_unique: f32) -> f32 {
        let all: f32 = self.ranking.unique.iter().map(|reading| (-reading.cost).exp()).sum();
        let against: f32 = self.readings().map(|reading| (-reading.cost).exp()).sum();
        (against + self.ranking.untried * chance_unique + self.ranking.open * self.covered) / (all - against).max(1e-30)
    }
}

fn verdict_on(premise: &Premise, changes: &[Change], outcome: Outcome) -> Verdict {
    let options = premise.options(changes);
    let repair = |change: &Change| {
        let choice = &premise.choices[change.choice];
        if let Subject::Cell(cell) = choice.subject { Some((cell, choice.likeliest().0 as u8)) } else { None }
    };
    let mut repaired: Vec<(usize, u8)> = changes.iter().filter_map(repair).collect();
    repaired.sort_unstable();
    Verdict {
        repaired,
        ..Verdict::of(premise.ruleset(&options), premise.alphabet.clone(), premise.givens(&options), outcome)
    }
}

/// The first reading of a puzzle that nothing mends, if it is clear enough to be believed.
fn as_read(premise: &Premise, outcome: Outcome, beliefs: &[Belief]) -> Verdict {
    let verdict = verdict_on(premise, &[], outcome);
    let mut unsure = verdict.givens.conflicts(verdict.board());
    unsure.retain(|&cell| beliefs[cell].likeliest().1 < TRUST.clear_clash);
    // A given that is perhaps hidden would not make an impossible puzzle possible.
    let matters = |&cell: &usize| verdict.status != Status::NoSolution || beliefs[cell].given[0] < TRUST.clear;
    unsure.extend(unsure_cells(beliefs).into_iter().filter(matters));
    if unsure.is_empty() { verdict } else { verdict.doubting(unsure) }
}

/// Where every premise leaves several, it does not matter whose a legible mark is. Each goes to its likelier owner.
fn with_several_solutions(premises: &[Premise], outcomes: Vec<Outcome>, beliefs: &[Belief]) -> Verdict {
    let misfit = |verdict: &Verdict| {
        beliefs.iter().zip(&verdict.givens.0).filter(|(belief, given)| belief.likeliest().0 != **given).count()
    };
    let verdicts = premises.iter().zip(outcomes).map(|(premise, outcome)| verdict_on(premise, &[], outcome));
    let verdict = verdicts.min_by_key(misfit).expect("there is a premise");
    let is_legible = |belief: &Belief| {
        let glyph = 1.0 - belief.given[0] * (1.0 - belief.handwritten);
        !belief.smudged && glyph * largest(&belief.values).1 >= TRUST.clear
    };
    let mut unsure = unsure_cells(beliefs);
    unsure.retain(|&cell| !is_legible(&beliefs[cell]));
    if unsure.is_empty() { verdict } else { verdict.doubting(unsure) }
}

fn cells_where(beliefs: &[Belief], wanted: impl Fn(&Belief) -> bool) -> Vec<usize> {
    (0..beliefs.len()).filter(|&cell| wanted(&beliefs[cell])).collect()
}

fn unsure_cells(beliefs: &[Belief]) -> Vec<usize> {
    cells_where(beliefs, |belief| belief.smudged || belief.likeliest().1 < TRUST.clear)
}

fn changed_cells<'a>(premises: &[Premise], readings: impl Iterator<Item = &'a Reading>) -> Vec<usize> {
    let cells =
        |reading: &'a Reading| reading.changes.iter().flat_map(|change| premises[reading.premise].cells_of(change));
    readings.flat_map(cells).collect()
}

fn is_supported(reading: &Reading, limits: &RepairLimits) -> bool {
    reading.changes.len() <= limits.most_repairs
        && reading.cost <= TRUST.all_repairs * limits.repair_cost
        && reading.changes.iter().all(|change| change.cost <= limits.repair_cost)
}

/// Why a cell is trusted less than the classifier says.
#[derive(Clone, Copy)]
pub enum Suspicion {
    /// It is unlike the print, and is print all the same with this probability.
    Damaged { print: f32 },
    /// It is most like the given of this cell.
    Like { cell: usize },
}

/// Withdraws a solution that has a rival once the suspects are distrusted. `premises` makes choices of beliefs.
pub fn recheck_suspects(
    verdict: Verdict,
    beliefs: &[Belief],
    suspects: &[(usize, Suspicion)],
    premises: impl Fn(&[Belief]) -> Vec<Premise>,
) -> Verdict {
    let Some(solution) = verdict.solution.as_ref().filter(|_| verdict.status == Status::Solved && !suspects.is_empty())
    else {
        return verdict;
    };
    let mut beliefs = beliefs.to_vec();
    for &(suspect, suspicion) in suspects {
        let belief = &mut beliefs[suspect];
        match suspicion {
            Suspicion::Damaged { print } => belief.distrust(print),
            Suspicion::Like { cell } => {
                let least = TRUST.lookalike * (1.0 - belief.given[0]);
                let other = &mut belief.given[usize::from(verdict.givens.0[cell])];
                *other = other.max(least);
            }
        }
    }
    let premises = premises(&beliefs);
    let ranking = rank_readings(&premises);
    let rivals = Rivals::of(&ranking, solution, &beliefs);
    if rivals.odds(0.0) <= TRUST.leniency * repair_limits(verdict.board().size).max_rival_odds {
        return verdict;
    }
    let mut doubtful = changed_cells(&premises, rivals.readings().take(TRUST.most_named_rivals));
    doubtful.extend(verdict.repaired.iter().map(|repair| repair.0));
    Verdict { repaired: Vec::new(), ..verdict }.doubting(doubtful)
}

/// The givens of a value that may all be another, which is given nowhere. The rules cannot tell, and as the glyphs
/// are alike, misreading all is as likely as misreading one.
fn misnamed(givens: &Givens, beliefs: &[Belief], size: usize, most_odds: f32) -> Vec<usize> {
    let Some(absent) = (1..=size).find(|&value| !givens.0.contains(&(value as u8))) else { return Vec::new() };
    let if_misnamed = |value: usize| {
        let cells: Vec<usize> = (0..beliefs.len()).filter(|&cell| usize::from(givens.0[cell]) == value).collect();
        let odds = cells.iter().map(|&cell| (beliefs[cell].given[absent] / beliefs[cell].given[value]).ln());
        (odds.sum::<f32>() > most_odds.ln() * cells.len() as f32).then_some(cells)
    };
    (1..=size).filter_map(if_misnamed).flatten().collect()
}
