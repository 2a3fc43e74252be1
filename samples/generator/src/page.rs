//! Lays puzzles out as a workbook page or an app's screen.

use crate::canvas::{Canvas, Point, mix};
use crate::dice::Dice;
use crate::grid::{Grid, Mark};
use crate::puzzle::{Puzzle, line, random_cages};
use crate::style::{Shading, Style};
use crate::writer::{Kit, Writer};
use serde_json::{Value, json};

pub const NOTATIONS: [&str; 5] = [
    "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16",
    "1 2 3 4 5 6 7 8 9 A B C D E F G",
    "0 1 2 3 4 5 6 7 8 9 A B C D E F",
    "0 1 2 3 4 5 6 7 8 9 a b c d e f",
    "A B C D E F G H I J K L M N O P",
];

/// A puzzle as a page shows it.
#[derive(Clone)]
pub struct Exercise {
    pub puzzle: Puzzle,
    pub written: Vec<u8>,
    /// 0, 1 or 2 for several; `None` for a killer sudoku.
    pub solutions: Option<usize>,
    pub notation: &'static str,
}

impl Exercise {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { written: vec![0; puzzle.givens.len()], puzzle, solutions: Some(1), notation: NOTATIONS[0] }
    }

    /// Fills about `share` of the empty cells, the first few of them wrongly.
    pub fn worked_on(mut self, share: f32, mistakes: usize, dice: &mut Dice) -> Self {
        let Puzzle { size, givens, solution, .. } = &self.puzzle;
        let empty: Vec<usize> = dice.shuffled(givens.len()).into_iter().filter(|&cell| givens[cell] == 0).collect();
        for (rank, &cell) in empty.iter().take((empty.len() as f32 * share) as usize).enumerate() {
            let slip = if rank < mistakes { 1 + dice.below(size - 1) } else { 0 };
            self.written[cell] = ((solution[cell] as usize - 1 + slip) % size) as u8 + 1;
        }
        self
    }

    /// The entry for `labels.jsonl`.
    pub fn label(&self) -> Value {
        let mut label =
            json!({"size": self.puzzle.size, "givens": line(&self.puzzle.givens), "solutions": self.solutions});
        if self.solutions == Some(1) {
            label["solution"] = line(&self.puzzle.solution).into();
            label["written"] = line(&self.written).into();
        }
        label
    }

    pub fn grid(&self, origin: Point, side: f32, answer: fn(String) -> Mark, dice: &mut Dice) -> Grid {
        let Puzzle { size, regions, diagonal, givens, .. } = self.puzzle.clone();
        let symbol = |value: u8| self.notation.split(' ').nth(value as usize - 1).unwrap_or_default().to_owned();
        let marks = givens.iter().zip(&self.written).map(|cell| match cell {
            (0, 0) => Mark::Empty,
            (0, &written) => answer(symbol(written)),
            (&given, _) => Mark::Print(symbol(given)),
        });
        let cages = self.solutions.is_none().then(|| random_cages(size, dice));
        Grid { size, regions, diagonal, cages, marks: marks.collect(), origin, cell: side / size as f32 }
    }
}

pub struct Page<'a> {
    pub canvas: Canvas,
    pub grids: Vec<Grid>,
    pub style: Style<'a>,
}

/// A page with a title, clip art and the puzzles in one or two columns. `footer` leaves room below them.
pub fn workbook<'a>(kit: &'a Kit, exercises: &[Exercise], footer: f32, dice: &mut Dice) -> Page<'a> {
    let mut style = Style::workbook(kit, dice);
    if exercises.iter().any(|exercise| exercise.puzzle.is_jigsaw()) {
        style.shading = if dice.chance(0.3) { Shading::RegionColours } else { Shading::None };
    }
    let largest = exercises.iter().map(|exercise| exercise.puzzle.size).max().unwrap_or(9);
    let columns = if exercises.len() > 2 { 2 } else { 1 };
    let side = (largest as f32 * if exercises.len() > 1 { 46.0 } else { 58.0 }).max(300.0);
    let (slot, top) = (side * 1.28, side * 0.22);
    let width = slot * columns as f32;
    let mut canvas =
        Canvas::new(width, top + slot * exercises.len().div_ceil(columns) as f32 + footer * side, style.paper);
    let title = *dice.pick(&["Sudoku", "Number puzzles", "Brain gym", "Homework"]);
    style.face.write(&mut canvas, title, (width / 2.0, top * 0.6), top * 0.3, style.heavy_colour);
    for x in [0.1, 0.9] {
        flower(&mut canvas, (width * x, top * 0.6), top * 0.16, dice);
    }

    let writer = Writer::random(kit, dice).tidy();
    let labelled = dice.chance(0.25);
    let mut grids = Vec::new();
    for (index, exercise) in exercises.iter().enumerate() {
        let origin = (((index % columns) as f32 + 0.11) * slot, top + ((index / columns) as f32 + 0.12) * slot);
        let grid = exercise.grid(origin, side, Mark::Hand, dice);
        grid.draw(&mut canvas, &style, &writer, dice);
        let caption = format!("Puzzle {}", index + 1);
        style.face.write(
            &mut canvas,
            &caption,
            (origin.0 + side * 0.14, origin.1 - side * 0.095),
            side * 0.035,
            style.ink,
        );
        for k in (0..grid.size).filter(|_| labelled) {
            let (letter, at) = (char::from(b'A' + k as u8).to_string(), k as f32 + 0.5);
            style.face.write(
                &mut canvas,
                &letter,
                (grid.at(at, 0.0).0, origin.1 - side * 0.04),
                side * 0.025,
                style.ink,
            );
            style.face.write(
                &mut canvas,
                &(k + 1).to_string(),
                (origin.0 - side * 0.045, grid.at(0.0, at).1),
                side * 0.025,
                style.ink,
            );
        }
        grids.push(grid);
    }
    Page { canvas, grids, style }
}

fn flower(canvas: &mut Canvas, (x, y): Point, radius: f32, dice: &mut Dice) {
    let colour = dice.colour(120.0, 200.0, 80.0);
    for petal in 0..6 {
        let (sin, cos) = (petal as f32 * std::f32::consts::FRAC_PI_3).sin_cos();
        canvas.disc((x + cos * radius, y + sin * radius), radius * 0.55, None, colour);
    }
    canvas.disc((x, y), radius * 0.6, None, [245.0, 200.0, 60.0]);
}

/// A game in light or dark mode, with entries, notes, highlighted cells and a keypad.
pub fn screen(kit: &Kit, exercise: &Exercise, dice: &mut Dice) -> Canvas {
    let (paper, ink) =
        if dice.chance(0.5) { ([252.0; 3], [40.0, 50.0, 65.0]) } else { ([24.0, 26.0, 32.0], [215.0; 3]) };
    let style = Style {
        paper,
        ink,
        thin_colour: mix(paper, ink, dice.range(0.15, 0.35)),
        heavy_colour: mix(paper, ink, dice.range(0.5, 0.9)),
        shade: mix(paper, [90.0, 140.0, 220.0], 0.2),
        shading: *dice.pick(&[Shading::None, Shading::Scattered, Shading::AlternateBoxes]),
        border: *dice.pick(&[0.0, 0.05, 0.05]),
        show_through: 0.0,
        dash: None,
        ..Style::workbook(kit, dice)
    };
    let mut canvas = Canvas::new(640.0, 1200.0, paper);
    let mut grid = exercise.grid((14.0, 200.0), 612.0, Mark::Entry, dice);
    grid.marks
        .iter_mut()
        .filter(|mark| **mark == Mark::Empty && dice.chance(0.25))
        .for_each(|mark| *mark = Mark::AppNotes);
    grid.draw(&mut canvas, &style, &Writer::random(kit, dice), dice);
    style.face.write(&mut canvas, "Medium   04:16", (320.0, 130.0), 22.0, ink);
    let row = grid.size as f32 + dice.range(0.3, 1.5);
    for key in 0..grid.size {
        let left = key as f32;
        canvas.rounded(grid.at(left + 0.06, row), grid.at(left + 0.94, row + 1.0), 8.0, None, style.shade);
        style.face.write(&mut canvas, &(key + 1).to_string(), grid.at(left + 0.5, row + 0.5), grid.cell * 0.5, ink);
    }
    canvas
}
