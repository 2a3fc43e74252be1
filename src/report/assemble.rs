//! Turns a verdict into a report, with marks, hints and a grade.

use super::variant::{listed_rules, variants};
use super::{explain::explain, phrase};
use crate::options::{Mode, Options, Variant};
use crate::puzzle::Cell;
use crate::read::{Status, Verdict};
use crate::report::{Hint, Presentation, Puzzle, Repair};
use crate::tutor::{self, Step};

pub fn report(
    mut verdict: Verdict,
    (page, number): (usize, usize),
    corners: Option<[(f32, f32); 4]>,
    options: &Options,
) -> Puzzle {
    let (board, size, status) = (verdict.ruleset.board.clone(), verdict.board().size, verdict.status);
    let mut mistakes = Vec::new();
    if let Some(solution) = verdict.solution.take() {
        let marking =
            tutor::mark(&verdict.ruleset, &verdict.givens, &verdict.markable(), solution, status == Status::Solved);
        mistakes = marking.mistakes;
        verdict.solution = Some(marking.solution);
    }
    let rows = |values: &[u8]| -> Vec<Vec<u8>> { values.chunks(size).map(<[u8]>::to_vec).collect() };
    let graded = verdict.solution.as_ref().filter(|_| status == Status::Solved && !options.skip_grading);
    let repair =
        |&(cell, read): &(usize, u8)| Repair { cell: Cell::at(cell, size), read, used: verdict.givens.0[cell] };
    let variants = variants(&verdict.ruleset);
    let variant = variants.first().copied().unwrap_or(Variant::Classic);
    let mut puzzle = Puzzle {
        page,
        number,
        status,
        size,
        box_shape: board.box_shape,
        variant,
        rules: listed_rules(&verdict.ruleset, variant),
        all_marked: verdict.ruleset.all_marked,
        regions: board
            .regions
            .as_ref()
            .map(|regions| rows(&regions.iter().map(|region| region + 1).collect::<Vec<_>>())),
        symbols: verdict.alphabet.to_vec(),
        corners,
        givens: rows(&verdict.givens.0),
        solution: verdict.solution.as_deref().map(rows),
        written: rows(&verdict.written.0),
        mistakes: cells(&mistakes, size),
        doubtful: cells(&verdict.doubtful, size),
        conflicts: cells(&verdict.conflicts(), size),
        repaired: verdict.repaired.iter().map(repair).collect(),
        marks: None,
        hints: if let Mode::Hint(count) = options.mode { Some(hints(&verdict, count, options)) } else { None },
        difficulty: graded.map(|solution| tutor::grade(&board, &verdict.givens, solution)),
        title: String::new(),
        remarks: Vec::new(),
        message: None,
        command_tip: None,
        presentation: Presentation { mode: options.mode, language: options.language, variants },
    };
    puzzle.marks = puzzle.count_marks();
    phrase::add_words(&mut puzzle, verdict.cause);
    puzzle
}

fn cells(indices: &[usize], size: usize) -> Vec<Cell> {
    indices.iter().map(|&index| Cell::at(index, size)).collect()
}

/// From the givens and those written answers that are right.
fn hints(verdict: &Verdict, count: usize, options: &Options) -> Vec<Hint> {
    let (board, size) = (verdict.board(), verdict.board().size);
    let Some(solution) = &verdict.solution else { return Vec::new() };
    let is_known = |cell: usize| verdict.givens.0[cell] != 0 || verdict.written.0[cell] == solution[cell];
    let known: Vec<u8> = (0..solution.len()).map(|cell| if is_known(cell) { solution[cell] } else { 0 }).collect();
    let hint = |step: Step| {
        let houses = step
            .eliminations
            .iter()
            .chain([&step.placement])
            .flat_map(|deduction| &deduction.houses[..deduction.houses.len().div_ceil(2)]);
        let mut house: Vec<usize> = houses.flat_map(|&house| board.houses[house].cells.clone()).collect();
        house.sort_unstable();
        house.dedup();
        Hint {
            cell: Cell::at(step.cell, size),
            value: step.value,
            technique: step.technique().name().to_owned(),
            text: explain(&step, board, &verdict.alphabet, options.language),
            house: cells(&house, size),
            reasons: cells(&step.witnesses, size),
        }
    };
    tutor::steps(board, &known, solution).take(count).map(hint).collect()
}
