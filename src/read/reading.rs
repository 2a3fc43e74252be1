//! The likeliest reading of a hypothesis, the one test of its rivals, and the one check of its suspects.

use super::beliefs::Belief;
use super::choices::{Choice, Hypothesis, Premise};
use super::clues;
use super::corroboration::Corroboration;
use super::search::{Ranking, Unique, rank_readings};
use super::verdict::{Status, Verdict};
use crate::model::Facts;
use crate::puzzle::{Givens, RuleKind};
use crate::solver::{Budget, Outcome, solve};
use crate::statistics::{log_odds, median_of};
use std::sync::Arc;

/// The prior cost in nats, 400 to 1, of a page whose puzzle has several solutions. One with none is a little rarer.
const BROKEN: f32 = 6.0;
/// The chance that a misprinted puzzle has a likely reading with one solution.
const MENDED_BY_CHANCE: f32 = 0.25;
/// The chance that a misread 4x4 has exactly one solution. It falls with the fourth power of the size.
const UNIQUE_BY_CHANCE: f32 = 0.2;
/// Where no rule can check the classifier, its odds are raised to this power, since no typeface is quite like its own.
const UNCHECKED: f32 = 0.8;
/// Any empty cell may be a given with up to this probability, which says nothing of that cell.
const IDLE_DOUBT: f32 = 0.005;
/// A refusal names the cells that a rival changes, if it has these odds against the reading...
const NAMED_RIVAL: f32 = 0.002;
/// ...and those that are less sure than the first of these. If that names none, the second holds.
const CLEAR: [f32; 2] = [0.9, 0.999];

#[derive(Clone)]
pub struct Reading {
    /// What is said if the reading is trusted, but for the written answers.
    pub verdict: Verdict,
    /// Of the premise that it rests on.
    pub beliefs: Arc<[Belief]>,
    /// The cells to name if it is not trusted.
    pub doubts: Vec<usize>,
    /// The odds of the readings that were found to give another verdict.
    pub rival_odds: f32,
    /// It lacks what no trust can make up for: a clue is illegible, or a hidden given could change the verdict.
    pub is_incomplete: bool,
    /// Boxes of another shape give another solution.
    pub has_rival_boxes: bool,
    pub has_unknown_marks: bool,
    pub facts: Facts,
}

/// The odds that the page has another solution than this one, and the cells that would differ.
#[derive(Default)]
struct Rivals {
    odds: f32,
    cells: Vec<usize>,
}

pub fn weigh(Hypothesis { premises, illegible, unexplained }: &Hypothesis) -> Reading {
    let ranking = rank_readings(premises);
    let broken = |(index, outcome): &(usize, Outcome)| {
        premises[*index].cost + BROKEN + 0.5 * f32::from(!matches!(outcome, Outcome::Many(_)))
    };
    let as_read = ranking.first_outcomes.iter().min_by(|a, b| broken(a).total_cmp(&broken(b))).expect("a premise");
    let best = ranking.unique.first();
    let (premise, changes, outcome) = match best.filter(|best| best.cost < broken(as_read)) {
        Some(best) => (&premises[best.premise], &best.changes[..], Outcome::One(best.solution.clone())),
        None => (&premises[as_read.0], &[][..], as_read.1.clone()),
    };
    let (options, beliefs) = (premise.options(changes), &premise.beliefs);
    let cells_where = |is: &dyn Fn(&Belief) -> bool| (0..beliefs.len()).filter(|&cell| is(&beliefs[cell])).collect();
    let mut verdict =
        Verdict::of(premise.ruleset(&options), premise.alphabet.clone(), premise.givens(&options), outcome.clone());
    let repair = |(cell, belief): (usize, &Belief)| Some((cell, belief.likeliest().0));
    verdict.repaired = beliefs.iter().enumerate().filter_map(repair).collect();
    verdict.repaired.retain(|&(cell, read)| read != verdict.givens.0[cell]);
    let hidden: Vec<usize> = cells_where(&|belief| belief.hidden);

    let mut doubts: Vec<usize> = changes.iter().flat_map(|change| premise.cells_of(change)).collect();
    let mut facts = vec![("repairs", changes.len() as f32), ("best_cost", best.map_or(20.0, |best| best.cost))];
    let (mut has_rival_boxes, mut rival_odds) = (false, 0.0);
    if let Outcome::One(solution) = &outcome {
        let answers = Corroboration { beliefs, givens: &verdict.givens.0, solution };
        let found = Rivals::among(premises, &ranking, &answers);
        let (suspects, renamed) = (recheck_suspects(premise, &answers), renamed(&verdict, beliefs));
        facts.extend([("rivals", log_odds(found.odds)), ("suspects", log_odds(suspects.odds.max(found.odds)))]);
        facts.push(("renamed", log_odds(renamed.odds)));
        // The page may be broken just as it reads. Few changes to an impossible puzzle solve it, and many to an open one.
        let by_chance =
            [(Outcome::None, MENDED_BY_CHANCE), (outcome.clone(), 0.0)].into_iter().find(|pair| pair.0 == as_read.1);
        let as_broken =
            best.map_or(0.0, |best| (best.cost - broken(as_read)).exp()) * by_chance.map_or(1.0, |pair| pair.1);
        // Where most clues are in doubt, the true ones may be among no choice's options.
        let seen = premise.clues().iter().map(Choice::likeliest).filter(|clue| clue.0 != 0);
        let unlisted = 1.0 - median_of(seen.map(|clue| clue.1).chain([1.0]));
        rival_odds = found.odds.max(suspects.odds) + renamed.odds.powf(UNCHECKED) + as_broken + unlisted;
        doubts.extend([found.cells, suspects.cells, renamed.cells].concat());
        has_rival_boxes = ranking.unique.iter().any(|other| {
            let has_other_boxes = premises[other.premise].board.box_shape != premise.board.box_shape;
            other.changes.is_empty() && other.solution != *solution && has_other_boxes
        });
        verdict.hidden = hidden.iter().copied().filter(|&cell| verdict.givens.0[cell] == 0).collect();
        verdict.doubtful.clone_from(&verdict.hidden);
    } else {
        let differs = |other: &&(usize, Outcome)| std::mem::discriminant(&other.1) != std::mem::discriminant(&outcome);
        let others = ranking.first_outcomes.iter().filter(differs).map(|other| &premises[other.0]);
        let odds = others.filter(|other| other.fallback == 0).map(|other| (premise.cost - other.cost).exp());
        facts.push(("other_outcome", log_odds(odds.sum())));
        doubts.extend(best.iter().flat_map(|best| changed_cells(premises, best)));
        let clashes = verdict.givens.conflicts(verdict.board());
        let clash_doubt = clashes.iter().map(|&cell| 1.0 - beliefs[cell].likeliest().1).fold(0.0, f32::max);
        facts.push(("clash_doubt", log_odds(clash_doubt)));
        doubts.extend(clashes.into_iter().filter(|&cell| beliefs[cell].likeliest().1 < CLEAR[1]));
        if verdict.status == Status::ManySolutions {
            // Doubts about whose marks are go together, so any one missed given may stand for enough to settle the puzzle.
            let open = beliefs.iter().zip(&verdict.givens.0).filter(|cell| *cell.1 == 0);
            let missed: f32 = open.map(|cell| 1.0 - cell.0.given[0]).filter(|&doubt| doubt > IDLE_DOUBT).sum();
            rival_odds = best.map_or(0.0, |best| (broken(as_read) - best.cost).exp()) + missed;
            doubts.extend(cells_where(&|belief| belief.may_hide_a_given));
        }
    }
    for clear in CLEAR {
        if clear == CLEAR[0] || doubts.is_empty() {
            doubts.extend(cells_where(&|belief| belief.hidden || belief.smudged || belief.likeliest().1 < clear));
        }
    }
    doubts.retain(|&cell| !beliefs[cell].is_confirmed);
    clues::annotate(&mut verdict, premises, premise, &mut doubts, illegible);

    let is_solved = matches!(outcome, Outcome::One(_));
    let is_lost = beliefs.iter().any(|belief| belief.lost);
    let may_lack_a_given =
        verdict.status == Status::ManySolutions && beliefs.iter().any(|belief| belief.may_hide_a_given);
    // Its sum may be covered.
    let has_bare_cage =
        premise.ruleset(&options).rules[premise.rules.rules.len()..].iter().any(|rule| rule.kind == RuleKind::BareCage);
    facts.extend(super::facts::of_reading(&verdict, premise, *unexplained));
    facts.extend([("illegible", illegible.len() as f32), ("unexplained", *unexplained as f32)]);
    Reading {
        verdict,
        beliefs: beliefs.clone(),
        doubts,
        rival_odds,
        is_incomplete: is_lost
            || !illegible.is_empty()
            || (!is_solved && (may_lack_a_given || !hidden.is_empty() || *unexplained > 0 || has_bare_cage)),
        has_rival_boxes,
        has_unknown_marks: *unexplained > 0 && premise.clues().is_empty() && !is_solved,
        facts,
    }
}

fn changed_cells(premises: &[Premise], reading: &Unique) -> Vec<usize> {
    reading.changes.iter().flat_map(|change| premises[reading.premise].cells_of(change)).collect()
}

impl Rivals {
    /// Readings that were not tried may have another solution by chance, and so may those that a hidden given completes.
    fn among(premises: &[Premise], ranking: &Ranking, answers: &Corroboration) -> Self {
        let weight = |reading: &Unique| (-reading.cost).exp() * answers.of(&reading.solution);
        let (own, others): (Vec<&Unique>, Vec<&Unique>) =
            ranking.unique.iter().partition(|reading| reading.solution == answers.solution);
        let own = own.into_iter().map(weight).sum::<f32>().max(1e-30);
        let untried = ranking.untried * UNIQUE_BY_CHANCE * (4.0 / premises[0].board.size as f32).powi(4);
        let covered = premises[0].beliefs.iter().map(|belief| belief.covered).fold(0.0, f32::max);
        let unknown = (untried + ranking.open * covered) * answers.of_any_other();
        let close = others.iter().filter(|rival| weight(rival) > NAMED_RIVAL * own);
        Self {
            odds: (others.iter().map(|rival| weight(rival)).sum::<f32>() + unknown) / own,
            cells: close.flat_map(|rival| changed_cells(premises, rival)).collect(),
        }
    }
}

/// The rivals once the glyphs that are unlike the page's print, or like another symbol, are distrusted.
fn recheck_suspects(premise: &Premise, answers: &Corroboration) -> Rivals {
    if premise.beliefs.iter().all(|belief| belief.distrusted.is_none()) {
        return Rivals::default();
    }
    let mut premises = [Premise { cost: 0.0, ..premise.clone() }];
    for (choice, belief) in premises[0].choices.iter_mut().zip(premise.beliefs.iter()) {
        if let Some(distrusted) = belief.distrusted.as_ref().filter(|_| choice.probabilities == belief.given) {
            choice.probabilities.clone_from(distrusted);
        }
    }
    // Distrust is a heavy discount already, so only the rivals that are found count.
    Rivals::among(&premises, &Ranking { untried: 0.0, ..rank_readings(&premises) }, answers)
}

/// All the givens of one value may be a value that is given nowhere. As their glyphs are alike, misreading all is as
/// likely as misreading one.
fn renamed(verdict: &Verdict, beliefs: &[Belief]) -> Rivals {
    let (givens, values) = (&verdict.givens.0, 1..=verdict.board().size as u8);
    let mut rivals = Rivals::default();
    for absent in values.clone().filter(|value| !givens.contains(value)) {
        for value in values.clone().filter(|value| givens.contains(value)) {
            let cells: Vec<usize> = (0..givens.len()).filter(|&cell| givens[cell] == value).collect();
            let against =
                |&cell: &usize| beliefs[cell].given[usize::from(absent)] / beliefs[cell].given[usize::from(value)];
            let odds = (cells.iter().map(|cell| against(cell).ln()).sum::<f32>() / cells.len() as f32).exp();
            let other = || Givens(givens.iter().map(|&given| if given == value { absent } else { given }).collect());
            // Only some rules tell one value from another.
            let solves = || matches!(solve(&verdict.ruleset, &other(), &mut Budget(1000)), Outcome::One(_));
            if odds > NAMED_RIVAL / 10.0 && solves() {
                rivals.odds += odds;
                rivals.cells.extend(cells.into_iter().filter(|_| odds > NAMED_RIVAL));
            }
        }
    }
    rivals
}
