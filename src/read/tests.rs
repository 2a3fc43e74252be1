//! The judge, on made-up observations.

use super::choices::{Choice, Premise, Subject};
use super::grid::Grid;
use super::grid::{Context, GridKind};
use super::judge::ranked;
use super::reading::weigh;
use super::selection::Selection;
use super::verdict::{Cause, Side, Status, Verdict};
use crate::geometry::{Lattice, point};
use crate::measure::{Border, CellEvidence, Evidence};
use crate::model::Roles;
use crate::options::{Correction, Options};
use crate::puzzle::{Board, Cell, Notation, RuleList, box_regions, box_shapes};

const NINE: &str = "010008407950000000008010000082000000700406008000000620000050700000000082503200010";
/// Its second cell may be a 1 or a 4, and each leads to a solution of its own.
const FOUR: &str = "0100002003000030";

/// The probability of each reading of a cell, where 0 is for nothing.
type Readings<'a> = &'a [(usize, f32)];

fn set(evidence: &mut Evidence, cell: usize, readings: Readings) {
    let given: f32 = readings.iter().filter(|reading| reading.0 != 0).map(|reading| reading.1).sum();
    let mut seen = if given > 0.0 { CellEvidence::glyph(1.0) } else { CellEvidence::blank() };
    if given > 0.0 {
        seen.prediction.symbols.fill(1e-8);
        readings
            .iter()
            .filter(|reading| reading.0 != 0)
            .for_each(|&(value, p)| seen.prediction.symbols[value] = p / given);
    }
    evidence.cells[cell] = seen;
    evidence.attribution.cells[cell] = Roles { given, empty: 1.0 - given, ..Roles::default() };
}

/// A crisp grid with heavy lines around its boxes, in which every cell is sure but those given here.
pub fn observed(givens: &str, unsure: &[(usize, Readings)]) -> Evidence {
    let n = givens.len().isqrt();
    let mut evidence = Evidence::of_cells(n, vec![CellEvidence::blank(); n * n]);
    givens.bytes().enumerate().for_each(|(cell, digit)| set(&mut evidence, cell, &[((digit - b'0').into(), 1.0)]));
    unsure.iter().for_each(|&(cell, readings)| set(&mut evidence, cell, readings));
    let regions = box_shapes(n).first().map_or_else(|| vec![0; n * n], |&shape| box_regions(shape));
    let pairs =
        (0..n * n).flat_map(|a| [(a, a + 1), (a, a + n)]).filter(|&(a, b)| b < n * n && (b != a + 1 || b % n != 0));
    let border = |(a, b): (usize, usize)| Border {
        cells: (a, b),
        weight: if regions[a] == regions[b] { 0.02 } else { 0.06 },
        shade: [0.0; 3],
    };
    evidence.ruling.borders = pairs.map(border).collect();
    evidence
}

fn grid(evidence: Evidence) -> Grid {
    let lattice = Lattice::from_fn(evidence.size, |column, row| point(column as f32 * 50.0, row as f32 * 50.0));
    Grid::of_kind(lattice, evidence, GridKind::Digits, Context::default()).unwrap()
}

fn verdict(givens: &str, unsure: &[(usize, Readings)]) -> Verdict {
    grid(observed(givens, unsure)).verdict
}

fn without_boxes(mut evidence: Evidence) -> Evidence {
    evidence.ruling.borders.iter_mut().for_each(|border| border.weight = 0.02);
    evidence
}

#[test]
fn a_clear_puzzle_is_solved_with_confidence() {
    for givens in [NINE, FOUR] {
        let verdict = verdict(givens, &[]);
        assert!(verdict.status == Status::Solved && verdict.confidence > 0.99, "{}", verdict.confidence);
    }
}

#[test]
fn unmarked_boxes_are_the_shape_that_solves() {
    let decided = |givens: &str| grid(without_boxes(observed(givens, &[]))).verdict;
    let tall = decided("042036250641304120410203026310630402");
    assert_eq!((tall.status, tall.board().box_shape), (Status::Solved, Some((3, 2))));
    let both = decided("010000406030003000650002102005000010");
    assert_eq!((both.status, both.cause), (Status::Unreadable, Some(Cause::BoxesUnmarked)));
}

#[test]
fn marks_that_may_be_givens_keep_a_puzzle_from_being_called_open() {
    let sparse = NINE.replace(['1', '2', '8'], "0");
    let status = |given: f32| {
        let mut evidence = observed(&sparse, &[]);
        for cell in (0..81).filter(|&cell| NINE.as_bytes()[cell] != sparse.as_bytes()[cell]) {
            evidence.attribution.cells[cell] = Roles { given, empty: 1.0 - given, ..Roles::default() };
        }
        grid(evidence).verdict.status
    };
    assert_eq!([0.0001, 0.02].map(status), [Status::ManySolutions, Status::Unreadable]);
}

#[test]
fn faint_doubt_in_many_bare_cells_does_not_add_up_to_a_missed_given() {
    let sparse = NINE.replace(['1', '2'], "0");
    let mut evidence = observed(&sparse, &[]);
    for roles in evidence.attribution.cells.iter_mut().filter(|roles| roles.given == 0.0) {
        *roles = Roles { given: 0.004, empty: 0.996, ..Roles::default() };
    }
    assert!(grid(evidence).reading.rival_odds < 0.01);
}

#[test]
fn moire_may_hide_the_diagonals_that_would_settle_a_puzzle() {
    let is_open = |strength: f32| {
        let mut evidence = observed("1200000040000000", &[]);
        evidence.cells.iter_mut().for_each(|cell| cell.appearance.strength = cell.appearance.strength.max(strength));
        grid(evidence).reading.rival_odds < 0.2
    };
    assert_eq!([0.03, 0.3].map(is_open), [true, false]);
}

#[test]
fn a_fit_that_misses_shaded_regions_does_not_displace_one_that_shows_them() {
    let open = || grid(observed(&NINE.replace(['1', '2'], "0"), &[]));
    let mut shaded = open();
    shaded.revise(|context| context.facts.push(("extra_regions", 1.0)));
    assert_eq!([open().verdict.status, shaded.verdict.status], [Status::ManySolutions, Status::Unreadable]);
    let mut selection = Selection::default();
    [shaded, open()].into_iter().for_each(|grid| selection.offer(vec![grid]));
    assert_eq!(Vec::from_iter(selection.into_grids().iter().map(|grid| grid.verdict.status)), [Status::Unreadable]);
}

#[test]
fn a_clear_puzzle_may_have_several_solutions() {
    let sparse = NINE.replace(['1', '2'], "0");
    assert_eq!(verdict(&sparse, &[]).status, Status::ManySolutions);
    let mut covered = observed(&sparse, &[]);
    covered.attribution.cells[0] = Roles { hidden: 0.9, empty: 0.1, ..Roles::default() };
    let covered = grid(covered).verdict;
    assert_eq!((covered.status, covered.cause, covered.doubtful), (Status::Unreadable, Some(Cause::Covered), vec![0]));
}

#[test]
fn a_clue_is_a_choice_like_a_digit() {
    // The givens leave 1 and 2 to swap in the first two columns, and a sign between r1c1 and r1c2 settles it.
    let beliefs = grid(observed("0034341200434321", &[])).reading.beliefs;
    let with_sign = |greater: f32| {
        let options =
            [Vec::new(), RuleList::typed("greater r1c1 r1c2").rules, RuleList::typed("greater r1c2 r1c1").rules];
        let (board, alphabet) = (Board::boxed((2, 2), false), Notation::Numbers.alphabet(4));
        let mut premise = Premise::new(&board, &alphabet, &RuleList::default(), &beliefs);
        let probabilities = vec![1e-7, greater, 1.0 - greater];
        premise.choices.push(Choice { subject: Subject::Clue(options.into()), probabilities });
        weigh(&vec![premise].into())
    };
    assert_eq!(with_sign(0.9999).verdict.solution.unwrap()[..2], [2, 1]);
    let unsure = with_sign(0.9);
    let rivals = unsure.facts.iter().find(|fact| fact.0 == "rivals").unwrap().1;
    assert!((rivals.exp() - 1.0 / 9.0).abs() < 0.01 && unsure.doubts.contains(&0) && unsure.doubts.contains(&1));
}

#[test]
fn a_solution_is_no_surer_than_most_of_its_clues() {
    let beliefs = grid(observed("0034341200434321", &[])).reading.beliefs;
    let rival_odds = |seen: f32| {
        let (board, alphabet) = (Board::boxed((2, 2), false), Notation::Numbers.alphabet(4));
        let mut premise = Premise::new(&board, &alphabet, &RuleList::default(), &beliefs);
        for line in ["greater r1c1 r1c2", "greater r3c2 r3c1"] {
            let subject = Subject::Clue(vec![Vec::new(), RuleList::typed(line).rules]);
            premise.choices.push(Choice { subject, probabilities: vec![1.0 - seen, seen] });
        }
        (10.0 * weigh(&vec![premise].into()).rival_odds).round()
    };
    assert_eq!([rival_odds(0.999), rival_odds(0.7)], [0.0, 3.0]);
}

#[test]
fn shaded_regions_that_no_rule_accounts_for_forbid_several_solutions() {
    let mut open = grid(observed(&NINE.replace(['1', '2'], "0"), &[]));
    open.revise(|context| context.facts.push(("extra_regions", 1.0)));
    assert_eq!(open.verdict.status, Status::Unreadable);
}

#[test]
fn a_misread_that_the_pixels_allow_is_repaired_and_reported() {
    let verdict = verdict(NINE, &[(1, &[(7, 0.7), (1, 0.3)])]);
    assert_eq!((verdict.status, verdict.givens.0[1], verdict.repaired), (Status::Solved, 1, vec![(1, 7)]));
}

#[test]
fn a_clear_misprint_is_not_repaired() {
    let verdict = verdict(NINE, &[(1, &[(7, 0.99999), (1, 0.00001)])]);
    assert_eq!((verdict.status, verdict.givens.0[1], verdict.repaired), (Status::NoSolution, 7, vec![]));
}

#[test]
fn a_repair_that_the_pixels_barely_allow_is_a_doubt() {
    let verdict = verdict(NINE, &[(1, &[(7, 0.997), (1, 0.003)])]);
    assert_eq!((verdict.status, verdict.doubtful, verdict.givens.0[1]), (Status::Unreadable, vec![1], 7));
}

#[test]
fn a_runner_up_with_another_solution_is_a_doubt_until_the_user_settles_it() {
    let grid = grid(observed(FOUR, &[(1, &[(1, 0.9), (4, 0.1)])]));
    assert_eq!((grid.verdict.status, &grid.verdict.doubtful[..]), (Status::Unreadable, &[1][..]));
    let options = Options { corrections: vec![Correction::given(Cell::new(1, 2), "4")], ..Options::default() };
    let settled = grid.judge(&options).unwrap();
    assert_eq!((settled.status, settled.doubtful, settled.confidence > 0.999), (Status::Solved, vec![], true));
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
fn a_suspect_glyph_is_a_doubt_only_if_it_leads_to_another_solution() {
    let doubts = |other: usize| {
        let mut beliefs = grid(observed(FOUR, &[])).reading.beliefs.to_vec();
        beliefs[1].distrusted =
            Some((0..5).map(|value| 0.85 * f32::from(value == 1) + 0.15 * f32::from(value == other)).collect());
        let (board, alphabet) = (Board::boxed((2, 2), false), Notation::Numbers.alphabet(4));
        let reading = weigh(&vec![Premise::new(&board, &alphabet, &RuleList::default(), &beliefs.into())].into());
        (reading.doubts, (100.0 * reading.rival_odds).round())
    };
    assert_eq!([doubts(3), doubts(4)], [(vec![], 0.0), (vec![1], 18.0)]);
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
    assert_eq!((threes(0.1).status, threes(0.1).doubtful), (Status::Unreadable, vec![9, 14]));
    assert_eq!([0.06, 0.0001].map(|four| threes(four).status), [Status::Unreadable, Status::Solved]);
}

#[test]
fn a_clipped_corner_is_a_covered_cell_and_a_lost_row_is_not() {
    let outside = |cells: &[usize]| {
        let mut evidence = observed(NINE, &[]);
        cells.iter().for_each(|&cell| evidence.cells[cell].in_frame = false);
        let verdict = grid(evidence).verdict;
        (verdict.status, verdict.cause, verdict.hidden)
    };
    assert_eq!(outside(&[0]), (Status::Solved, None, vec![0]));
    assert_eq!(outside(&Vec::from_iter(0..9)), (Status::Unreadable, Some(Cause::CutOff(Side::Top)), vec![]));
}

#[test]
fn a_part_of_a_grid_loses_to_the_whole_even_if_it_solves() {
    let mut part = observed("100020000", &[]);
    part.edges[1..3].iter_mut().for_each(|edge| (edge.overhang, edge.border) = (Some(0.9), 0.0));
    let (part, mut selection) = (grid(part), Selection::default());
    assert_eq!((part.reading.verdict.status, part.verdict.status), (Status::Solved, Status::Unreadable));
    selection.offer(vec![part]);
    selection.offer(vec![grid(observed(FOUR, &[(1, &[(1, 0.5), (4, 0.5)])]))]);
    assert_eq!(Vec::from_iter(selection.into_grids().iter().map(|grid| grid.lattice.size)), [4]);
}

#[test]
fn two_sure_readings_with_different_solutions_are_both_withdrawn() {
    let reading = |value: usize| grid(observed(FOUR, &[(1, &[(value, 1.0)])]));
    let statuses = |grids| Vec::from_iter(ranked(grids).iter().map(|grid| grid.verdict.status));
    assert_eq!(statuses(vec![reading(1), reading(1)]), [Status::Solved; 2]);
    assert_eq!(statuses(vec![reading(1), reading(4)]), [Status::Unreadable; 2]);
}

#[test]
fn a_faint_glyph_on_an_unwritten_page_may_be_a_missing_given() {
    let mut evidence = observed("1000000000000000", &[]);
    (evidence.cells[3], evidence.cells[6]) = (CellEvidence::glyph(0.4), CellEvidence::glyph(0.1));
    let beliefs = grid(evidence).reading.beliefs;
    assert_eq!([3, 6].map(|cell| beliefs[cell].may_hide_a_given), [true, false]);
}
