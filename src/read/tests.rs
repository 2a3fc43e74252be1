//! The policy on doubt and repair, with beliefs in place of pixels.

use super::beliefs::{Belief, as_choices};
use super::choices::{Choice, Premise, Subject};
use super::doubt::{Suspicion, decide, recheck_suspects};
use super::{Cause, Status, Verdict};
use crate::measure::{CellEvidence, Evidence};
use crate::puzzle::{Board, Notation, RuleList, box_shapes};

const NINE: &str = "010008407950000000008010000082000000700406008000000620000050700000000082503200010";
/// Its second cell may be a 1 or a 4, and each leads to a solution of its own.
const FOUR: &str = "0100002003000030";

fn belief(size: usize, readings: &[(usize, f32)]) -> Belief {
    let mut given = vec![1e-7; size + 1];
    readings.iter().for_each(|&(value, probability)| given[value] = probability);
    Belief { given, values: vec![1.0 / size as f32; size], ..Belief::default() }
}

/// The verdict where every cell is sure, but for those given here with the probability of each reading.
fn verdict(givens: &str, unsure: &[(usize, &[(usize, f32)])]) -> Verdict {
    let size = if givens.len() == 81 { 9 } else { 4 };
    let mut beliefs = sure(size, givens);
    unsure.iter().for_each(|&(cell, readings)| beliefs[cell] = belief(size, readings));
    decide(&premises(&beliefs), &beliefs)
}

/// One for each shape of box.
fn premises(beliefs: &[Belief]) -> Vec<Premise> {
    let size = beliefs[0].values.len();
    let premise = |&shape: &(usize, usize)| Premise {
        cost: 0.0,
        board: Board::boxed(shape, false),
        alphabet: Notation::Numbers.alphabet(size),
        rules: RuleList::default(),
        choices: as_choices(beliefs),
    };
    box_shapes(size).iter().map(premise).collect()
}

fn sure(size: usize, givens: &str) -> Vec<Belief> {
    givens.bytes().map(|digit| belief(size, &[((digit - b'0').into(), 1.0)])).collect()
}

#[test]
fn unmarked_boxes_are_the_shape_that_solves() {
    let decided = |givens: &str| decide(&premises(&sure(6, givens)), &sure(6, givens));
    let tall = decided("042536253641364125415263526314630452");
    assert_eq!((tall.status, tall.board().box_shape), (Status::Solved, Some((3, 2))));
    let both = decided("010000406030003000650002102005000010");
    assert_eq!((both.status, both.cause), (Status::Unreadable, Some(Cause::BoxesUnmarked)));
}

#[test]
fn a_puzzle_has_several_solutions_if_it_has_them_whichever_family_is_given() {
    let status = |other: &str| {
        let families = [sure(4, "1000000000000030"), sure(4, other)];
        let mixed = |(a, b): (&Belief, &Belief)| Belief {
            given: a.given.iter().zip(&b.given).map(|(a, b)| 0.7 * a + 0.3 * b).collect(),
            values: a.given[1..].iter().zip(&b.given[1..]).map(|(a, b)| a + b).collect(),
            handwritten: 1.0,
            ..a.clone()
        };
        let [mut both, second] = families.each_ref().map(|beliefs| premises(beliefs));
        both.extend(second.into_iter().map(|premise| Premise { cost: 0.85, ..premise }));
        decide(&both, &families[0].iter().zip(&families[1]).map(mixed).collect::<Vec<_>>()).status
    };
    assert_eq!([status("0200003000000000"), status("0220003000000000")], [Status::ManySolutions, Status::Unreadable]);
}

#[test]
fn a_clue_is_a_choice_like_a_digit() {
    // The givens leave 1 and 2 to swap in the first two columns, and a sign between r1c1 and r1c2 settles it.
    let beliefs = sure(4, "0034341200434321");
    let with_sign = |greater: f32| {
        let options =
            [Vec::new(), RuleList::typed("greater r1c1 r1c2").rules, RuleList::typed("greater r1c2 r1c1").rules];
        let mut premises = premises(&beliefs);
        premises[0]
            .choices
            .push(Choice { subject: Subject::Clue(options.into()), probabilities: vec![1e-7, greater, 1.0 - greater] });
        decide(&premises, &beliefs)
    };
    assert_eq!(with_sign(0.9999).solution.unwrap()[..2], [2, 1]);
    assert_eq!((with_sign(0.9).status, with_sign(0.9).doubtful), (Status::Unreadable, vec![0, 1]));
}

#[test]
fn a_misread_that_the_pixels_allow_is_repaired_and_reported() {
    let verdict = verdict(NINE, &[(1, &[(7, 0.7), (1, 0.3)])]);
    assert_eq!((verdict.status, verdict.givens.0[1], verdict.repaired), (Status::Solved, 1, vec![(1, 7)]));
}

#[test]
fn a_clear_misprint_is_not_repaired() {
    let verdict = verdict(NINE, &[(1, &[(7, 0.9999), (1, 0.0001)])]);
    assert_eq!((verdict.status, verdict.givens.0[1], verdict.repaired), (Status::NoSolution, 7, vec![]));
}

#[test]
fn a_repair_that_the_pixels_barely_allow_is_a_doubt() {
    let verdict = verdict(NINE, &[(1, &[(7, 0.995), (1, 0.005)])]);
    assert_eq!((verdict.status, verdict.doubtful, verdict.solution), (Status::Unreadable, vec![1], None));
}

#[test]
fn repairs_are_capped() {
    let verdict = verdict(
        NINE,
        &[
            (1, &[(7, 0.6), (1, 0.4)]),
            (5, &[(7, 0.6), (8, 0.4)]),
            (9, &[(8, 0.6), (9, 0.4)]),
            (10, &[(8, 0.6), (5, 0.4)]),
        ],
    );
    assert_eq!((verdict.status, verdict.doubtful), (Status::Unreadable, vec![1, 5, 9, 10]));
}

#[test]
fn a_runner_up_with_another_solution_is_a_doubt() {
    assert_eq!(verdict(FOUR, &[]).status, Status::Solved);
    let verdict = verdict(FOUR, &[(1, &[(1, 0.97), (4, 0.03)])]);
    assert_eq!((verdict.status, verdict.doubtful), (Status::Unreadable, vec![1]));
}

#[test]
fn a_runner_up_that_breaks_the_rules_is_no_doubt() {
    assert_eq!(verdict(FOUR, &[(1, &[(1, 0.7), (3, 0.3)])]).status, Status::Solved);
}

#[test]
fn doubt_over_which_marks_are_print_cannot_change_a_solution() {
    let solution = verdict(NINE, &[]).solution.unwrap();
    let readings: Vec<[(usize, f32); 2]> = solution.iter().map(|&value| [(value.into(), 0.6), (0, 0.4)]).collect();
    let unsure: Vec<_> = (0..20).map(|cell| (cell, &readings[cell][..])).collect();
    assert_eq!(verdict(NINE, &unsure).solution, Some(solution));
}

#[test]
fn a_glyph_unlike_the_print_is_not_trusted_as_far_as_the_classifier_says() {
    let solved = verdict(FOUR, &[(1, &[(1, 0.9995), (4, 0.0005)])]);
    let mut beliefs: Vec<Belief> = solved.givens.0.iter().map(|&given| belief(4, &[(given.into(), 1.0)])).collect();
    beliefs[1].values = vec![0.9995, 0.0, 0.0, 0.0005];
    assert_eq!(recheck_suspects(solved.clone(), &beliefs, &[], premises).status, Status::Solved);
    let verdict = recheck_suspects(solved, &beliefs, &[(1, Suspicion::Damaged { print: 1.0 })], premises);
    assert_eq!((verdict.status, verdict.doubtful), (Status::Unreadable, vec![1]));
}

#[test]
fn a_lookalike_is_a_doubt_only_if_it_leads_to_another_solution() {
    let solved = verdict("0143000003020000", &[]);
    let beliefs: Vec<Belief> = solved.givens.0.iter().map(|&given| belief(4, &[(given.into(), 1.0)])).collect();
    let status = |suspect, cell| {
        recheck_suspects(solved.clone(), &beliefs, &[(suspect, Suspicion::Like { cell })], premises).status
    };
    assert_eq!([status(1, 9), status(1, 11)], [Status::Solved, Status::Unreadable]);
}

#[test]
fn a_clash_that_may_be_a_misread_is_no_misprint() {
    let verdict = verdict("1100000000000000", &[(1, &[(1, 0.93), (4, 0.07)])]);
    assert_eq!((verdict.status, verdict.doubtful), (Status::Unreadable, vec![1]));
}

#[test]
fn like_glyphs_that_may_all_be_a_value_that_is_given_nowhere_are_a_doubt() {
    let threes = |four: f32| {
        let reading = [(3, 1.0 - four), (4, four)];
        verdict(FOUR, &[(9, &reading), (14, &reading)])
    };
    assert_eq!((threes(0.03).status, threes(0.03).doubtful), (Status::Unreadable, vec![9, 14]));
    assert_eq!(threes(0.001).status, Status::Solved);
}

#[test]
fn a_faint_glyph_on_an_unwritten_page_may_be_a_missing_given() {
    let mut cells = vec![CellEvidence::blank(); 16];
    (cells[3], cells[6]) = (CellEvidence::glyph(0.4), CellEvidence::glyph(0.1));
    let ambiguous = verdict("1000000000000000", &[]);
    assert_eq!(super::diagnosis::possible_givens(&Evidence::of_cells(4, cells), &ambiguous), [3]);
}
