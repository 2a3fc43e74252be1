//! The ways to part a grid's marks into givens and answers, each with its cost.

use super::colours::settled_by_colour;
use crate::measure::Evidence;
use crate::model::Roles;
use crate::statistics::sort_rising;

/// A split that costs this many nats more than another, 700 to 1, could hardly be a rival, let alone the answer.
const HORIZON: f32 = 6.5;

#[derive(Clone)]
pub struct Split {
    pub probability: f32,
    pub cells: Vec<Roles>,
}

impl Split {
    fn givens(&self) -> impl Iterator<Item = bool> {
        self.cells.iter().map(|roles| roles.given > 0.5)
    }

    /// In nats, of this split with just its likeliest givens. One that wavers in many cells is no single reading.
    pub fn cost(&self) -> f32 {
        let sureness = |roles: &Roles| roles.given.max(1.0 - roles.given).ln();
        -self.probability.max(f32::MIN_POSITIVE).ln() - self.cells.iter().map(sureness).sum::<f32>()
    }

    /// What holds if either does.
    fn or(&self, other: &Self) -> Self {
        let probability = self.probability + other.probability;
        // A likelier split counts in full even if it wavers, or its entries would be reported as misprints.
        let is_likelier = other.probability > self.probability;
        let share = if is_likelier {
            other.probability / probability
        } else {
            1.0 / (1.0 + (other.cost() - self.cost()).exp())
        };
        let mix = |own: f32, other: f32| own + (other - own) * share;
        let mixed = |(own, other): (&Roles, &Roles)| Roles {
            given: mix(own.given, other.given),
            answer: mix(own.answer, other.answer),
            ..*own
        };
        Self { probability, cells: self.cells.iter().zip(&other.cells).map(mixed).collect() }
    }
}

/// Likeliest first, and no two with the same givens. There is at least one.
pub fn splits(evidence: &Evidence) -> Vec<Split> {
    let (told, cells) = (&evidence.attribution, settled_by_colour(evidence));
    let split = |probability: f32, of: fn(Roles) -> Roles| Split {
        probability,
        cells: cells.iter().copied().map(of).collect(),
    };
    let mut splits: Vec<Split> = Vec::new();
    for split in [
        split(told.as_named, |roles| roles),
        split(told.swapped, |roles| Roles { given: roles.answer, answer: roles.given, ..roles }),
        split(told.unanswered, Roles::all_given),
    ] {
        match splits.iter_mut().find(|known| known.givens().eq(split.givens())) {
            Some(known) => *known = known.or(&split),
            None => splits.push(split),
        }
    }
    sort_rising(&mut splits, |split| split.cost());
    let least = splits[0].cost();
    splits.retain(|split| split.cost() <= least + HORIZON || split.probability > 0.5);
    splits
}

/// What each cell holds, whichever split is right.
pub fn blended(evidence: &Evidence) -> Vec<Roles> {
    splits(evidence).into_iter().reduce(|all, split| all.or(&split)).map_or_else(Vec::new, |all| all.cells)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::measure::CellEvidence;
    use crate::model::Attribution;

    fn givens_and_odds(second: Roles, [as_named, swapped, unanswered]: [f32; 3]) -> Vec<(Vec<bool>, f32)> {
        let cells = vec![Roles { given: 1.0, ..Roles::default() }, second];
        let attribution = Attribution { cells, as_named, swapped, unanswered, ..Attribution::default() };
        let evidence = Evidence { attribution, ..Evidence::of_cells(4, vec![CellEvidence::blank(); 16]) };
        splits(&evidence).iter().map(|split| (split.givens().collect(), split.probability)).collect()
    }

    #[test]
    fn either_family_of_marks_or_both_may_be_the_givens() {
        let answer = Roles { answer: 1.0, ..Roles::default() };
        let expected = [(vec![false, true], 0.5), (vec![true, false], 0.3), (vec![true, true], 0.2)];
        assert_eq!(givens_and_odds(answer, [0.3, 0.5, 0.2]), expected);
    }

    #[test]
    fn splits_with_the_same_givens_are_one_and_a_hopeless_one_is_dropped() {
        let empty = Roles { empty: 1.0, ..Roles::default() };
        assert_eq!(givens_and_odds(empty, [0.5, 0.0001, 0.25]), [(vec![true, false], 0.75)]);
    }
}
