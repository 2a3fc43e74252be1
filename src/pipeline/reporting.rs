//! Turns a verdict into a report, with marks, hints and a grade.

use super::phrase;
use crate::options::{Mode, Options, Variant};
use crate::reading::{Status, Verdict};
use crate::report::{Hint, Presentation, Puzzle, Repair};
use crate::sudoku::Cell;
use crate::tutor::{self, Step};

pub fn report(
    mut verdict: Verdict,
    (page, number): (usize, usize),
    corners: Option<[(f32, f32); 4]>,
    options: &Options,
) -> Puzzle {
    let (shape, size, status) = (verdict.shape.clone(), verdict.shape.size, verdict.status);
    let mut mistakes = Vec::new();
    if let Some(solution) = verdict.solution.take() {
        let marking = tutor::mark(&shape, &verdict.givens, &verdict.written, solution, status == Status::Solved);
        mistakes = marking.mistakes.into_iter().filter(|cell| !verdict.doubtful.contains(cell)).collect();
        verdict.solution = Some(marking.solution);
    }
    let rows = |values: &[u8]| -> Vec<Vec<u8>> { values.chunks(size).map(<[u8]>::to_vec).collect() };
    let graded = verdict.solution.as_ref().filter(|_| status == Status::Solved && !options.skip_grading);
    let conflicts = if status == Status::NoSolution { verdict.givens.conflicts(&shape) } else { Vec::new() };
    let repair =
        |&(cell, read): &(usize, u8)| Repair { cell: Cell::at(cell, size), read, used: verdict.givens.0[cell] };
    let mut puzzle = Puzzle {
        page,
        number,
        status,
        size,
        box_shape: shape.box_shape,
        variant: match (shape.box_shape, shape.diagonal) {
            (None, _) => Variant::Jigsaw,
            (_, true) => Variant::Diagonal,
            _ => Variant::Classic,
        },
        regions: shape
            .box_shape
            .is_none()
            .then(|| rows(&shape.regions.iter().map(|region| region + 1).collect::<Vec<_>>())),
        symbols: verdict.symbols.clone(),
        corners,
        givens: rows(&verdict.givens.0),
        solution: verdict.solution.as_deref().map(rows),
        written: rows(&verdict.written.0),
        mistakes: cells(&mistakes, size),
        doubtful: cells(&verdict.doubtful, size),
        conflicts: cells(&conflicts, size),
        repaired: verdict.repaired.iter().map(repair).collect(),
        hints: if let Mode::Hint(count) = options.mode { Some(hints(&verdict, count, options)) } else { None },
        difficulty: graded.map(|solution| tutor::grade(&shape, &verdict.givens, solution)),
        title: String::new(),
        remarks: Vec::new(),
        message: None,
        command_tip: None,
        presentation: Presentation { mode: options.mode, language: options.language, diagonal: shape.diagonal },
    };
    phrase::add_words(&mut puzzle, verdict.cause);
    puzzle
}

fn cells(indices: &[usize], size: usize) -> Vec<Cell> {
    indices.iter().map(|&index| Cell::at(index, size)).collect()
}

/// From the givens and those written answers that are right.
fn hints(verdict: &Verdict, count: usize, options: &Options) -> Vec<Hint> {
    let (shape, size) = (&verdict.shape, verdict.shape.size);
    let Some(solution) = &verdict.solution else { return Vec::new() };
    let is_known = |cell: usize| verdict.givens.0[cell] != 0 || verdict.written.0[cell] == solution[cell];
    let known: Vec<u8> = (0..solution.len()).map(|cell| if is_known(cell) { solution[cell] } else { 0 }).collect();
    let hint = |step: Step| {
        let houses = step
            .eliminations
            .iter()
            .chain([&step.placement])
            .flat_map(|deduction| &deduction.houses[..deduction.houses.len().div_ceil(2)]);
        let mut house: Vec<usize> = houses.flat_map(|&house| shape.houses[house].cells.clone()).collect();
        house.sort_unstable();
        house.dedup();
        Hint {
            cell: Cell::at(step.cell, size),
            value: step.value,
            technique: step.technique().name().to_owned(),
            text: tutor::explain(&step, shape, &verdict.symbols, options.language),
            house: cells(&house, size),
            reasons: cells(&step.witnesses, size),
        }
    };
    tutor::steps(shape, &known, solution).take(count).map(hint).collect()
}
