//! A page that is harmed step by step is solved rightly or refused, and the refusal names the harm.

use crate::support::*;
use image::{RgbImage, imageops};
use pagegen::camera::Camera;
use pagegen::canvas::{Canvas, mix};
use pagegen::dice::Dice;
use pagegen::grid::Mark;
use pagegen::page::Exercise;
use pagegen::puzzle::Puzzle;
use pagegen::style::{Shading, Style};
use pagegen::writer::{Kit, Writer};
use serde_json::{Value, json};

/// The first puzzle of each picture. None is solved wrongly.
fn read_each(pictures: impl Iterator<Item = RgbImage>, solution: &[u8]) -> Vec<Value> {
    let desk = Desk::new();
    pictures.enumerate().for_each(|(index, picture)| desk.put(format!("in/{index:02}.png"), png(&picture)));
    let puzzles: Vec<Value> =
        desk.run("--json --no-image in").reports().iter().map(|report| report["puzzles"][0].clone()).collect();
    for puzzle in puzzles.iter().filter(|puzzle| puzzle["status"] == "solved") {
        assert_eq!(values(&puzzle["solution"]), solution);
    }
    puzzles
}

/// The first step is solved, and some later one is refused with these words.
#[track_caller]
fn assert_ends_in(puzzles: &[Value], words: &str) {
    let messages: Vec<&str> = puzzles.iter().map(|puzzle| puzzle["message"].as_str().unwrap_or_default()).collect();
    assert_eq!(puzzles[0]["status"], "solved");
    let is_refusal = |(puzzle, message): (&Value, &&str)| puzzle["status"] == "unreadable" && message.contains(words);
    assert!(puzzles.iter().zip(&messages).any(is_refusal), "{messages:#?}");
}

/// Small print between strong lines, so that the digits are lost before the grid is.
fn fine_print(exercise: &Exercise) -> RgbImage {
    page(exercise, |_, _, style| {
        (style.digit_height, style.thin, style.heavy, style.thin_colour, style.dash) =
            (0.36, 0.06, 0.13, style.ink, None);
    })
}

#[test]
fn blur_is_named() {
    let exercise = Scan::plain(9).exercise;
    let sharp = fine_print(&exercise);
    let shot = |blur: f32| Camera { blur, noise: 2.0, ..Camera::SCANNER }.shoot(&sharp, &mut Dice::new(0)).0;
    let blurs = [1.0, 3.5, 4.0, 4.5, 5.0, 5.5];
    assert_ends_in(&read_each(blurs.into_iter().map(shot), &exercise.puzzle.solution), "blurred");
}

#[test]
fn small_size_is_named() {
    let exercise = Scan::plain(9).exercise;
    let large = fine_print(&exercise);
    let shrunk = |side: u32| {
        let small = imageops::resize(&large, side, side, imageops::Triangle);
        Camera { blur: 1.0, noise: 4.0, ..Camera::SCANNER }.shoot(&small, &mut Dice::new(0)).0
    };
    let sides = [500, 205, 190, 175, 160, 145, 130];
    assert_ends_in(&read_each(sides.into_iter().map(shrunk), &exercise.puzzle.solution), "too small");
}

#[test]
fn glare_is_named() {
    let scan = Scan::plain(9);
    let glaring = |radius: f32| {
        let mut canvas = Canvas(Camera { exposure: 0.8, ..Camera::SCANNER }.shoot(&scan.picture, &mut Dice::new(0)).0);
        let ((x, y), cell) = (scan.grid.at(4.0, 4.0), scan.grid.cell);
        canvas.paint(scan.grid.at(0.0, 0.0), scan.grid.at(9.0, 9.0), [255.0; 3], |u, v| {
            radius - (u - x).hypot(v - y) / cell
        });
        canvas.0
    };
    let radii = [0.0, 2.2, 2.6, 3.0];
    assert_ends_in(&read_each(radii.into_iter().map(glaring), &scan.exercise.puzzle.solution), "Glare");
}

/// A 9x9 in black on white, after `edit` has changed its grid or style, or drawn under it.
fn page(exercise: &Exercise, edit: impl Fn(&mut pagegen::grid::Grid, &mut Canvas, &mut Style)) -> RgbImage {
    let (kit, dice) = (Kit::default(), &mut Dice::new(1));
    let mut style = Style {
        face: &kit.print[0][0],
        paper: [250.0; 3],
        ink: [25.0; 3],
        shading: Shading::None,
        show_through: 0.0,
        digit_height: 0.5,
        digit_offset: (0.0, 0.0),
        ..Style::workbook(&kit, dice)
    };
    let (mut canvas, mut grid) =
        (Canvas::new(640.0, 640.0, style.paper), exercise.grid((50.0, 50.0), 540.0, Mark::Hand, dice));
    edit(&mut grid, &mut canvas, &mut style);
    grid.draw(&mut canvas, &style, &Writer::random(&kit, dice), dice);
    canvas.0
}

#[test]
fn heavy_lines_that_make_no_boxes_are_lines_that_were_lost() {
    // As if the lattice had slipped by a cell: all that is printed lies one row and one column further on.
    let exercise = Scan::plain(9).exercise;
    let slipped = |by: usize| {
        page(&exercise, |grid, _, _| {
            let source = |cell: usize| (cell / 9 + 9 - by) % 9 * 9 + (cell % 9 + 9 - by) % 9;
            grid.marks = (0..81).map(|cell| grid.marks[source(cell)].clone()).collect();
            grid.regions = (0..81).map(|cell| (cell / 9 + 3 - by) / 3 * 4 + (cell % 9 + 3 - by) / 3).collect();
        })
    };
    assert_ends_in(&read_each([0, 1].into_iter().map(slipped), &exercise.puzzle.solution), "are hard to see");
}

#[test]
fn a_given_that_reads_as_another_is_repaired_and_reported() {
    let exercise = Scan::plain(9).exercise;
    let made: &Puzzle = &exercise.puzzle;
    // A 3 beside an 8, whose left side fills in with ever more ink until it reads as an 8 too.
    let sees_an_eight = |cell: usize| (0..81).any(|other| made.sees(cell, other) && made.givens[other] == 8);
    let cell = (0..81).find(|&cell| made.givens[cell] == 3 && sees_an_eight(cell)).unwrap();
    let smudged = |step: u8| {
        page(&exercise, |grid, canvas, style| {
            let ink = mix(style.paper, style.ink, f32::from(step) / 40.0);
            style.face.write(canvas, "8", grid.within(cell, 0.5, 0.5), grid.cell * style.digit_height, ink);
        })
    };
    let puzzles = read_each((0..40).map(smudged), &made.solution);
    let repaired =
        puzzles.iter().find(|puzzle| puzzle["status"] == "solved" && puzzle["repaired"] != json!([])).unwrap();
    assert_eq!(repaired["repaired"], json!([{"cell": cell_name(cell, 9), "read": 8, "used": 3}]));
    assert_eq!(values(&repaired["givens"]), made.givens);
    assert_ne!(puzzles[39]["status"], "solved", "a clear misprint is never repaired");
}
