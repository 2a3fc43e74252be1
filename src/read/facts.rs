//! The named facts that the trust model weighs. Odds and probabilities are given as logarithms.

use super::beliefs::{Belief, Outputs};
use super::choices::Premise;
use super::layout::{self, Regions};
use super::print_style::is_typeset;
use super::verdict::{Status, Verdict};
use crate::detect::Basis;
use crate::measure::{Border, CellEvidence, Edge, Evidence};
use crate::model::Facts;
use crate::puzzle::{Notation, RuleKind};
use crate::statistics::{largest, log_odds, logit, median_of, quantile};
use std::collections::BTreeSet;

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f32::max(count, 1.0)
}

fn most(values: impl Iterator<Item = f32>) -> f32 {
    values.reduce(f32::max).unwrap_or_default()
}

/// How the lattice was found, and what lies around it. None of that needs a cell to be read.
pub fn of_outline(size: usize, (basis, ruled, continues): (Basis, f32, bool), edges: &[Edge; 4]) -> Facts {
    let overhangs = || edges.iter().filter_map(|edge| edge.overhang);
    let unseen = || edges.iter().filter(|edge| edge.overhang.is_none());
    let lightest = -most(edges.iter().map(|edge| -edge.border));
    let heaviest = most(edges.iter().map(|edge| edge.border));
    // A side that lines cross, and that is no heavier than they are, is a line within a larger grid.
    let open = edges.iter().map(|edge| edge.overhang.unwrap_or(0.0) / (1.0 + (3.0 * edge.border - 2.0).exp()));
    vec![
        ("size", size as f32),
        ("ruled", ruled),
        ("continues", continues.into()),
        ("from_boxes", (basis == Basis::Boxes).into()),
        ("from_glyphs", (basis == Basis::Glyphs).into()),
        ("from_combs", (basis == Basis::Combs).into()),
        ("from_tiles", (basis == Basis::Tiles).into()),
        ("oblong", (basis == Basis::Oblong).into()),
        ("overhang", most(overhangs())),
        ("least_overhang", -most(overhangs().map(|overhang| -overhang))),
        ("open_side", most(open)),
        ("unseen_sides", unseen().count() as f32),
        ("unseen_lighter", most(unseen().map(|edge| heaviest - edge.border))),
        ("uneven_border", heaviest - lightest),
        ("border", lightest),
    ]
}

/// The same, and what the lines within are like.
pub fn of_lattice(evidence: &Evidence) -> Facts {
    let (regions, borders) = (layout::regions(evidence), &evidence.ruling.borders);
    let step = |border: &Border| most(border.shade.iter().map(|step| step.abs()));
    let usual_line = median_of(borders.iter().map(|border| border.weight));
    let mut facts = of_outline(evidence.size, (evidence.basis, evidence.ruled, evidence.continues), &evidence.edges);
    facts.extend([
        ("has_regions", matches!(regions, Regions::Boxes(_) | Regions::Jigsaw(_)).into()),
        ("jigsaw", matches!(regions, Regions::Jigsaw(_)).into()),
        ("regions_unclear", (regions == Regions::Unclear).into()),
        ("heavy_lines_misfit", layout::heavy_lines_misfit(evidence).into()),
        ("extra_regions", layout::has_extra_regions(evidence).into()),
        ("shading", quantile(&mut Vec::from_iter(borders.iter().map(step)), 0.75).max(1e-3).ln()),
        ("diagonals", layout::diagonal_contrast(evidence)),
        ("lost_lines", mean(borders.iter().map(|border| f32::from(border.weight < usual_line / 4.0)))),
    ]);
    facts
}

/// What the picture and its cells are like, whatever they are taken for.
pub fn of_cells(evidence: &Evidence) -> Facts {
    let (cells, roles) = (&evidence.cells, &evidence.attribution.cells);
    let share = |of: &dyn Fn(&CellEvidence) -> f32| mean(cells.iter().map(of));
    let brightness = || cells.iter().map(|cell| cell.appearance.paper.iter().sum::<f32>() / 3.0);
    vec![
        ("pitch", evidence.pitch.ln()),
        ("sharpness", evidence.sharpness),
        ("grain", quantile(&mut Vec::from_iter(cells.iter().map(|cell| cell.appearance.strength)), 0.2)),
        ("contrast", evidence.contrast().ln_1p()),
        ("glare", most(brightness()) - median_of(brightness())),
        ("out_of_frame", share(&|cell| f32::from(!cell.in_frame))),
        ("foreign", share(&|cell| cell.prediction.kinds.foreign)),
        ("glyphs", share(&|cell| cell.prediction.kinds.print + cell.prediction.kinds.hand)),
        ("handwritten", share(&|cell| cell.prediction.kinds.hand)),
        ("in_type", share(&|cell| cell.prediction.kinds.print.max(is_typeset(cell).into()))),
        ("caged", median_of(cells.iter().map(|cell| cell.prediction.caged))),
        ("covered", logit(most(roles.iter().map(|roles| roles.hidden)))),
        ("decoy", logit(evidence.attribution.decoy)),
        ("key", logit(evidence.attribution.key)),
    ]
}

/// How far the marks of an upright grid are digits, and how many of its digits appear: any number of shapes may pass for one.
pub fn of_digits(evidence: &Evidence) -> Facts {
    let outputs = Outputs::of(&Notation::Numbers.alphabet(evidence.size));
    let predictions = evidence.cells.iter().map(|cell| &cell.prediction);
    let marks = || predictions.clone().filter(|cell| cell.kinds.blank + cell.kinds.notes < 0.5);
    let sureness =
        || marks().map(|mark| (mark.kinds.print + mark.kinds.hand) * outputs.known(mark) * largest(&mark.symbols).1);
    let sure = marks().zip(sureness()).filter(|pair| pair.1 > 0.5).map(|pair| largest(&pair.0.symbols).0);
    // Larger grids come in many notations, and never in pictures.
    let is_large = f32::from(evidence.size > 9);
    vec![
        ("digit_share", mean(sureness()).max(is_large)),
        ("digit_kinds", (sure.collect::<BTreeSet<_>>().len() as f32 / evidence.size as f32).max(is_large)),
    ]
}

/// What a reading says, and how surely its cells and clues were read.
pub fn of_reading(verdict: &Verdict, premise: &Premise, unexplained: usize) -> Facts {
    let (board, givens, beliefs) = (verdict.board(), &verdict.givens, &premise.beliefs);
    let is_solved = matches!(verdict.status, Status::Solved | Status::AnswerKey);
    let given = || (0..beliefs.len()).filter(|&cell| givens.0[cell] != 0);
    let pairs: usize = given().map(|cell| board.peers(cell).filter(|&peer| givens.0[peer] != 0).count()).sum();
    // Random givens would clash about this often, so that none do is worth as many nats.
    let clashes_by_chance = pairs as f32 / (2 * board.size) as f32;
    let clues = || premise.clues().iter().map(|choice| choice.likeliest());
    let sure_clues: f32 = clues().filter(|clue| clue.0 != 0).map(|clue| clue.1.powi(4)).sum();
    // A mark of an unknown rule is a clue too, and lies near several cells. Any table has marks, but no boxes.
    let unknown_clues = if is_solved || board.is_latin() { 0.0 } else { unexplained.min(30) as f32 / 2.0 };
    let clue_doubt: f32 = clues().map(|clue| 1.0 - clue.1).sum();
    let are_consistent = verdict.solution.is_some() && unknown_clues == 0.0;
    let clashing = givens.conflicts(board).len() as f32;
    let count = |is: fn(&Belief) -> bool| beliefs.iter().filter(|belief| is(belief)).count() as f32;
    let value_doubt = |values: &[f32]| 1.0 - largest(values).1 / values.iter().sum::<f32>().max(1e-9);
    let values: BTreeSet<u8> = given().map(|cell| givens.0[cell]).collect();
    let (right, wrong) = answers_by(verdict.solution.as_deref().filter(|_| is_solved), givens, beliefs);
    vec![
        ("solved", is_solved.into()),
        ("solved_beyond_chance", if is_solved { (clashes_by_chance + sure_clues).ln_1p() } else { 0.0 }),
        ("solving_clues", if is_solved { sure_clues.ln_1p() } else { 0.0 }),
        ("consistent_clues", if are_consistent { (sure_clues - clue_doubt).max(0.0).ln_1p() } else { 0.0 }),
        ("order", if clashing == 0.0 { clashes_by_chance.ln_1p() } else { 0.0 }),
        ("clashing", clashing / givens.count().max(1) as f32),
        ("givens", givens.count() as f32 / beliefs.len() as f32),
        ("absent_values", (board.size - values.len()) as f32),
        ("latin", board.is_latin().into()),
        (
            "bare_cages",
            verdict.ruleset.rules.iter().filter(|rule| rule.kind == RuleKind::BareCage).count().min(3) as f32,
        ),
        ("fallback", (premise.fallback > 0).into()),
        ("sure_clues", sure_clues.max(unknown_clues).ln_1p()),
        ("clue_doubt", log_odds(clue_doubt)),
        ("cell_doubt", log_odds(beliefs.iter().map(|belief| 1.0 - belief.likeliest().1).sum())),
        ("value_doubt", log_odds(given().map(|cell| value_doubt(&beliefs[cell].given[1..])).sum())),
        ("hidden", count(|belief| belief.hidden)),
        ("smudged", count(|belief| belief.smudged)),
        ("distrusted", count(|belief| belief.distrusted.is_some())),
        ("possible_givens", count(|belief| belief.may_hide_a_given)),
        ("wrong_answers", wrong / (right + wrong + 2.0)),
        ("right_answers", right.ln_1p()),
    ]
}

/// How many written answers agree with the solution, and how many do not. Against a wrong solution, many will not.
fn answers_by(solution: Option<&[u8]>, givens: &crate::puzzle::Givens, beliefs: &[Belief]) -> (f32, f32) {
    let open = solution.into_iter().flatten().zip(beliefs).zip(&givens.0).filter(|cell| *cell.1 == 0);
    open.fold((0.0, 0.0), |(right, wrong), ((&value, belief), _)| {
        let (agrees, is_legible) = (belief.values[usize::from(value) - 1], belief.values.iter().sum::<f32>());
        (right + belief.handwritten * agrees, wrong + belief.handwritten * (is_legible - agrees))
    })
}

/// What only counts together, such as a solution that needs no repair and has no rival, within regions or closed sides.
pub fn with_products(mut facts: Facts) -> Facts {
    let value = |name: &str| facts.iter().find(|fact| fact.0 == name).map_or(0.0, |fact| fact.1);
    let clean = (-value("rivals") / 10.0).clamp(0.0, 1.0) * value("solved") * f32::from(value("repairs") == 0.0);
    let closed = (1.0 - value("overhang")) * f32::from(value("unseen_sides") == 0.0);
    // A keypad accounts for lines that run on, where the boxes and a solution say which square is the grid.
    let beside_keypad =
        value("oblong") * value("has_regions") * value("solved") * f32::from(value("unseen_sides") == 0.0);
    // Ruling that goes on beyond a heavy border is something else's.
    let walled = ((value("border") - 0.1) / 0.6).clamp(0.0, 1.0) * f32::from(value("unseen_sides") == 0.0);
    // Children reverse their digits, and other scripts pass for reversed handwriting. Print has no such excuse.
    let printed = ((value("glyphs") - value("handwritten")) / 0.25).min(1.0);
    let plain_print = ((value("digit_share") - 0.9) / 0.1).max(0.0) * printed;
    let products = [
        ("mirrored_print", value("mirrored") * plain_print),
        // A puzzle's givens clash only where they are misread.
        ("sure_clashes", value("clashing") * (-value("cell_doubt") / 5.0).clamp(0.0, 1.0)),
        ("clean_tiles", clean * value("from_tiles")),
        ("walled_off", value("continues") * walled),
        ("beside_keypad", beside_keypad),
        ("clean_in_regions", clean * value("has_regions")),
        ("clean_and_closed", clean * closed),
    ];
    facts.extend(products);
    facts
}
