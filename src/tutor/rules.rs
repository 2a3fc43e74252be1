//! Deductions from extra rules. The solver's constraints find them; this sorts them by ease, and finds the plainest reason.

use super::deduction::{CellValue, Deduction, Detail, Insight};
use super::notes::Notes;
use super::technique::{RuleName, Technique};
use crate::puzzle::{RuleKind, ValueSet, ones};
use crate::solver::{Constraint, Origin};

/// More sets of values than this are no help in a sentence.
const MOST_SETS: usize = 3;

fn is_parity(constraint: &Constraint) -> bool {
    matches!(constraint.origin, Origin::Rule(kind) if kind.is_parity())
}

fn empty_count(notes: &Notes, constraint: &Constraint) -> usize {
    if is_parity(constraint) { 1 } else { constraint.cells.iter().filter(|&&cell| notes.filled[cell] == 0).count() }
}

/// How hard it is to use the constraint now; `None` for a house's sum that no cage has a part in.
fn technique(notes: &Notes, constraint: &Constraint) -> Option<Technique> {
    let empty = empty_count(notes, constraint);
    match constraint.origin {
        Origin::Rule(kind) if empty <= 2 => Some(Technique::PlainRule(RuleName::of(kind))),
        Origin::Rule(kind) => Some(Technique::CombinedRule(RuleName::of(kind))),
        Origin::Unmarked if empty < 2 => Some(Technique::PlainRule(RuleName::UNMARKED)),
        Origin::Unmarked => Some(Technique::CombinedRule(RuleName::UNMARKED)),
        Origin::Houses(sum) if sum.caged == 0 => None,
        Origin::Houses(sum) if sum.is_of_one_house() && empty == 1 => Some(Technique::HouseRemainder),
        Origin::Houses(_) => Some(Technique::HouseSum),
    }
}

/// Among the constraints whose technique is `wanted`: a placement if there is one, and from as few empty cells as can be.
pub fn by_rule(notes: &Notes, wanted: fn(Technique) -> bool) -> Option<Deduction> {
    let constraints = &notes.tutor.constraints;
    let deductions = (0..constraints.len()).filter(|&index| !notes.spent[index].get()).filter_map(|index| {
        let found = consequence(notes, index, technique(notes, &constraints[index]).filter(|&found| wanted(found))?);
        notes.spent[index].set(found.is_none());
        Some((empty_count(notes, &constraints[index]), found?))
    });
    deductions.min_by_key(|(empty, deduction)| (deduction.places.is_none(), *empty)).map(|found| found.1)
}

fn consequence(notes: &Notes, index: usize, technique: Technique) -> Option<Deduction> {
    let constraint = &notes.tutor.constraints[index];
    let from: Vec<ValueSet> = constraint.cells.iter().map(|&cell| notes.possible(cell)).collect();
    let mut left = from.clone();
    let required = constraint.narrow(&mut left)?;
    let cells = || constraint.cells.iter().copied().zip(left.iter().copied());
    let losses = cells().map(|(cell, left)| (cell, notes.candidates[cell] & !left)).filter(|loss| loss.1 != 0);
    let placed = cells().find(|&(cell, left)| left.is_power_of_two() && notes.candidates[cell] & !left != 0);
    let mut deduction = Deduction::new(technique, Vec::new(), Vec::new(), 0);
    deduction.places = placed.map(|(cell, left)| CellValue { cell, bit: left.ilog2() as usize });
    deduction.removes = losses.filter(|_| placed.is_none()).collect();
    if placed.is_none() && deduction.removes.is_empty() {
        deduction = ones(required).find_map(|bit| {
            let holders = cells().filter(|cell| cell.1 >> bit & 1 != 0).map(|cell| cell.0);
            Deduction::new(technique, Vec::new(), Vec::new(), 1 << bit).removing(
                notes,
                notes.seeing_all(holders),
                1 << bit,
            )
        })?;
    }
    if let Origin::Houses(sum) = constraint.origin {
        deduction.houses = sum.houses(notes.board);
    }
    Some(Deduction { detail: Detail::Rule { constraint: index, from, insight: Insight::default() }, ..deduction })
}

/// Once it is settled what a rule's deduction must show, makes it rest on as little as it can beyond the `start`.
pub fn justify(deduction: &mut Deduction, start: &Notes) {
    let Detail::Rule { constraint: index, from, .. } = &deduction.detail else { return };
    let (index, mut from) = (*index, from.clone());
    let constraint = &start.tutor.constraints[index];
    let cells = &constraint.cells;
    let lost = |from: &[ValueSet]| match deduction.places {
        Some(placed) => cells
            .iter()
            .zip(from)
            .filter(|cell| *cell.0 == placed.cell)
            .map(|cell| (placed.cell, cell.1 & !placed.set()))
            .collect(),
        None => deduction.removes.clone(),
    };
    let follows = |from: &[ValueSet]| {
        let mut left = from.to_vec();
        let required = constraint.narrow(&mut left).unwrap_or(0);
        lost(from).into_iter().all(|(target, values)| {
            let mut holders = cells.iter().zip(&left).filter(|cell| cell.1 & values != 0).map(|cell| *cell.0);
            if deduction.values == 0 {
                holders.all(|cell| cell != target)
            } else {
                required & values != 0 && holders.all(|cell| start.board.sees(cell, target))
            }
        })
    };
    for (at, &cell) in cells.iter().enumerate() {
        for bit in ones(start.candidates[cell] & !from[at]) {
            from[at] |= 1 << bit;
            from[at] ^= ValueSet::from(!follows(&from)) << bit;
        }
    }
    let lost = lost(&from);
    let mut insight = insight(start, constraint, &from, &lost, deduction.values);
    let opened = |placed: CellValue| {
        cells
            .iter()
            .zip(&from)
            .map(|(&cell, &from)| if cell == placed.cell { start.tutor.all_values() } else { from })
            .collect::<Vec<_>>()
    };
    insight.settles_the_cell =
        insight.sets.is_empty() && deduction.places.is_some_and(|placed| follows(&opened(placed)));
    let is_told = |cell: &usize| !is_parity(constraint) || lost.iter().any(|loss| loss.0 == *cell);
    deduction.cells = cells.iter().copied().filter(is_told).collect();
    deduction.relies_on = cells.iter().zip(&from).map(|(&cell, from)| (cell, start.candidates[cell] & !from)).collect();
    deduction.detail = Detail::Rule { constraint: index, from, insight };
}

/// `required` is the value that the cells must hold between them, where that is the point.
fn insight(
    start: &Notes,
    constraint: &Constraint,
    from: &[ValueSet],
    lost: &[(usize, ValueSet)],
    required: ValueSet,
) -> Insight {
    let cells = &constraint.cells;
    let empty: Vec<usize> = (0..cells.len()).filter(|&at| start.filled[cells[at]] == 0).collect();
    let is_sum = matches!(
        constraint.origin,
        Origin::Houses(_) | Origin::Rule(RuleKind::Cage(_) | RuleKind::Arithmetic(..) | RuleKind::Sum(_))
    );
    let all_differ = empty.iter().all(|&a| empty.iter().all(|&b| a == b || start.board.sees(cells[a], cells[b])));
    let sets_within = |limits: &dyn Fn(usize) -> ValueSet| -> Vec<ValueSet> {
        let fits = |&set: &ValueSet| {
            let mut trial = from.to_vec();
            empty.iter().for_each(|&at| trial[at] = limits(at) & set);
            !trial.contains(&0) && constraint.narrow(&mut trial).is_some()
        };
        let sets = (1..=start.tutor.all_values()).filter(|set| set.count_ones() as usize == empty.len());
        sets.filter(fits).take(MOST_SETS + 1).collect()
    };
    let explain = |sets: &[ValueSet]| {
        let shows = |set: &ValueSet| {
            if required == 0 { lost.iter().all(|loss| loss.1 & set == 0) } else { set & required != 0 }
        };
        sets.len() <= MOST_SETS && sets.iter().all(shows)
    };
    if is_sum && all_differ && empty.len() > 1 {
        for sets_are_plain in [true, false] {
            let mut sets = sets_within(&|at| if sets_are_plain { ValueSet::MAX } else { from[at] });
            if explain(&sets) {
                sets.sort_by_key(|set| std::cmp::Reverse(set.reverse_bits()));
                return Insight { sets, sets_are_plain, ..Insight::default() };
            }
        }
    }
    let is_partner = |at: &&usize| lost.len() == 1 && lost[0].0 != cells[**at];
    let partner = empty.iter().find(is_partner).filter(|_| empty.len() == 2 && required == 0 && !is_parity(constraint));
    Insight { partner: partner.map(|&at| (cells[at], from[at])), ..Insight::default() }
}
