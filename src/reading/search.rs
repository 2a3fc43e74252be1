//! Tries the readings that the pixels support, likeliest first, and notes which have exactly one solution.

use super::beliefs::Belief;
use crate::sudoku::solver::{Budget, Outcome, solve};
use crate::sudoku::{Givens, Shape};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Readings less likely than the first by more than this many nats are not tried.
const HORIZON: f32 = 9.0;
const MOST_CHANGES: usize = 4;
const MOST_READINGS: usize = 1500;
const MOST_SOLVES: usize = 160;

/// Reading one cell as something other than its likeliest.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub cell: usize,
    pub value: u8,
    /// How much less likely that is, in nats.
    pub cost: f32,
}

/// A reading with exactly one solution.
#[derive(Debug)]
pub struct Reading {
    pub changes: Vec<Change>,
    pub cost: f32,
    pub solution: Vec<u8>,
}

pub struct Survey {
    pub first: Givens,
    pub first_outcome: Outcome,
    /// Likeliest first.
    pub unique: Vec<Reading>,
    /// The probability of all readings that were not settled and could have another solution, over that of the first.
    pub untried: f32,
}

pub fn first_reading(beliefs: &[Belief]) -> Givens {
    Givens(beliefs.iter().map(|belief| belief.likeliest().0).collect())
}

pub fn survey(shape: &Shape, beliefs: &[Belief]) -> Survey {
    let first = first_reading(beliefs);
    let first_outcome = solve(shape, &first, &mut Budget::standard(shape.size));
    let mut survey = Survey { first, first_outcome, unique: Vec::new(), untried: 0.0 };
    if let Outcome::One(solution) = &survey.first_outcome {
        survey.unique.push(Reading { changes: Vec::new(), cost: 0.0, solution: solution.clone() });
    }
    // Where the first reading has one solution, only dropping givens keeps it, and only adding them finds no other.
    let is_unique = !survey.unique.is_empty();
    let odds = |of: &dyn Fn(&Belief, u8) -> f32| -> f64 {
        let ratio = |belief: &Belief| of(belief, belief.likeliest().0) / belief.likeliest().1;
        beliefs.iter().map(|belief| f64::from(ratio(belief).max(1.0))).product()
    };
    let drops = odds(&|belief, value| if value == 0 { 0.0 } else { belief.given[0] + belief.given[value as usize] });
    let additions = odds(&|belief, value| if value == 0 { belief.given.iter().sum() } else { 0.0 });
    let harmless = if is_unique { drops + additions - 1.0 } else { 1.0 };
    survey.untried = (odds(&|belief, _| belief.given.iter().sum()) - harmless).max(0.0) as f32;

    let changes = changes(beliefs);
    let clashing = survey.first.conflicts(shape);
    let mut budget = Budget(Budget::standard(shape.size).0 / 8);
    let mut solves = 0;
    for chosen in combinations(&changes).take(MOST_READINGS) {
        let cost: f32 = chosen.iter().map(|change| change.cost).sum();
        let mut givens = survey.first.clone();
        chosen.iter().for_each(|change| givens.0[change.cell] = change.value);
        let is_harmless = is_unique
            && (chosen.iter().all(|change| change.value == 0)
                || chosen.iter().all(|change| survey.first.0[change.cell] == 0));
        let clashes = |cell: usize| givens.clashes(cell, shape);
        if !chosen.iter().map(|change| change.cell).chain(clashing.iter().copied()).any(clashes) {
            solves += 1;
            match solve(shape, &givens, &mut budget) {
                Outcome::One(solution) => survey.unique.push(Reading { changes: chosen, cost, solution }),
                Outcome::GaveUp => break,
                Outcome::None | Outcome::Many(_) => {}
            }
        }
        if !is_harmless {
            survey.untried = (survey.untried - (-cost).exp()).max(0.0);
        }
        if solves == MOST_SOLVES {
            break;
        }
    }
    survey
}

/// Every change within the horizon, cheapest first.
fn changes(beliefs: &[Belief]) -> Vec<Change> {
    let mut changes = Vec::new();
    for (cell, belief) in beliefs.iter().enumerate() {
        let (likeliest, best) = belief.likeliest();
        let all = belief.given.iter().enumerate().map(|(value, p)| Change {
            cell,
            value: value as u8,
            cost: (best / p).ln(),
        });
        changes.extend(all.filter(|change| change.value != likeliest && change.cost < HORIZON));
    }
    changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    changes
}

/// Sets of changes to different cells, in order of total cost. Each set is reached once, from the set
/// that lacks its last change or has the change before that in its place.
fn combinations(changes: &[Change]) -> impl Iterator<Item = Vec<Change>> {
    let entry = |picks: Vec<usize>| {
        let cost: Option<f32> = picks.iter().map(|&pick| changes.get(pick).map(|change| change.cost)).sum();
        cost.filter(|&cost| cost < HORIZON && picks.len() <= MOST_CHANGES)
            .map(|cost| Reverse(((cost * 1e4) as u32, picks)))
    };
    let mut queue: BinaryHeap<_> = entry(vec![0]).into_iter().collect();
    std::iter::from_fn(move || {
        loop {
            let Reverse((_, picks)) = queue.pop()?;
            let (&last, earlier) = picks.split_last()?;
            queue.extend(entry([earlier, &[last + 1]].concat()));
            if earlier.iter().all(|&pick| changes[pick].cell != changes[last].cell) {
                queue.extend(entry([&picks[..], &[last + 1]].concat()));
                return Some(picks.iter().map(|&pick| changes[pick]).collect());
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn combinations_come_cheapest_first_and_change_a_cell_once() {
        let changes = [(0, 1.0), (0, 1.5), (1, 2.0), (2, 7.75)].map(|(cell, cost)| Change { cell, value: 1, cost });
        let costs: Vec<f32> = combinations(&changes).map(|set| set.iter().map(|change| change.cost).sum()).collect();
        assert_eq!(costs, [1.0, 1.5, 2.0, 3.0, 3.5, 7.75, 8.75]);
    }
}
