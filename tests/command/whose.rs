//! Whose mark it is: givens, answers, keys and hidden cells, on pages as children and apps leave them.

use crate::support::*;
use pagegen::camera::{Camera, jpeg};
use pagegen::canvas::Canvas;
use pagegen::dice::Dice;
use pagegen::grid::Mark;
use pagegen::page::Exercise;
use pagegen::practice::Drawn;
use pagegen::practice::covers::Cover;
use pagegen::practice::homework::{Copier, Homework, as_neat_as};
use pagegen::scenes;
use pagegen::style::{Shading, Style};
use pagegen::writer::{Kit, Tool, Writer};
use serde_json::{Value, json};
use std::sync::LazyLock;

static KIT: LazyLock<Kit> = LazyLock::new(Kit::default);
const SIZES: [usize; 3] = [4, 6, 9];

/// A sheet that is mostly done, with one mistake.
fn sheet(
    size: usize,
    dice: &mut Dice,
    adapt: impl Fn(Homework<'static>, &mut Dice) -> Homework<'static>,
) -> (Exercise, Drawn) {
    let exercise = scenes::exercise(size, dice).worked_on(0.8, 1, dice);
    let homework = adapt(Homework::plain(&KIT, dice), dice);
    let drawn = homework.draw(exercise.grid((70.0, 70.0), 600.0, Mark::Hand, dice), dice);
    (exercise, drawn)
}

fn photographed(canvas: &Canvas, dice: &mut Dice) -> Value {
    read(jpeg(&Camera { shadow: 0.2, ..Camera::handheld(dice) }.shoot(&canvas.0, dice).0, 88))
}

fn names(cells: impl Iterator<Item = usize>, size: usize) -> Value {
    cells.map(|cell| cell_name(cell, size)).collect()
}

/// At each size the givens are exact, and no answer is ignored, misread without doubt, wrongly accused or wrongly called mirrored.
/// At most a tenth of all answers are doubtful.
#[track_caller]
fn assert_marked_fairly(adapt: impl Fn(Homework<'static>, &mut Dice) -> Homework<'static>) -> Vec<(Drawn, Value)> {
    let (mut answers, mut doubtful) = (0, 0);
    let pages = SIZES.map(|size| {
        let dice = &mut Dice::new(size as u64);
        let (Exercise { puzzle: made, written, .. }, drawn) = sheet(size, dice, &adapt);
        let puzzle = photographed(&drawn.canvas, dice);
        assert_eq!([values(&puzzle["givens"]), values(&puzzle["solution"])], [made.givens, made.solution.clone()]);
        let read = values(&puzzle["written"]);
        for cell in (0..size * size).filter(|&cell| !lists(&puzzle, "doubtful", cell)) {
            assert_eq!(read[cell], written[cell], "{size}: {}", cell_name(cell, size));
            assert_eq!(lists(&puzzle, "mistakes", cell), ![0, made.solution[cell]].contains(&written[cell]));
        }
        let is_slandered = |cell: &usize| lists(&puzzle, "mirrored", *cell) && !drawn.cells[*cell].mirrored;
        assert_eq!((0..size * size).find(is_slandered), None, "{size}: a plain digit is called mirrored");
        answers += written.iter().filter(|&&value| value != 0).count();
        doubtful += puzzle["doubtful"].as_array().unwrap().len();
        (drawn, puzzle)
    });
    assert!(doubtful * 10 <= answers, "{doubtful} of {answers} answers are doubtful");
    pages.into()
}

#[test]
fn neat_black_pen_is_no_print() {
    assert_marked_fairly(|page, dice| Homework { pupil: as_neat_as(&page.style, page.pupil, dice), ..page });
}

#[test]
fn answers_are_told_from_givens_in_a_black_and_white_scan() {
    assert_marked_fairly(|page, _| Homework {
        copier: Copier::AfterWriting,
        style: Style { shading: Shading::None, ..page.style },
        ..page
    });
}

#[test]
fn a_puzzle_copied_in_pen_may_be_answered_in_pencil() {
    assert_marked_fairly(|page, dice| Homework {
        copyist: Some(page.pupil.clone().holding(Tool::BluePen, dice).tidy()),
        pupil: page.pupil.holding(Tool::Pencil, dice).tidy(),
        ..page
    });
}

#[test]
fn tiny_answers_are_read() {
    assert_marked_fairly(|page, _| Homework { pupil: Writer { height: 0.25, pen_width: 0.022, ..page.pupil }, ..page });
}

#[test]
#[ignore = "known fault: one 1 is read as a 2, with no doubt"]
fn faint_answers_are_read() {
    assert_marked_fairly(|page, _| Homework { pupil: Writer { ink: [55.0; 3], pressure: 0.3, ..page.pupil }, ..page });
}

#[test]
fn an_answer_is_read_over_a_rubbed_out_one_and_under_a_tick() {
    assert_marked_fairly(|mut page, dice| {
        (page.habits.rubbed_out, page.habits.ticked) = (0.3, 0.4);
        Homework { pupil: page.pupil.holding(Tool::Pencil, dice).tidy(), ..page }
    });
}

#[test]
fn rewritten_and_mirrored_digits_are_read_as_meant() {
    let pages = assert_marked_fairly(|mut page, _| {
        (page.habits.crossed_out, page.habits.mirrored) = (0.15, 0.3);
        page
    });
    let puzzle = &pages[2].1;
    let remarked: Vec<usize> = (0..81).filter(|&cell| lists(puzzle, "mirrored", cell)).collect();
    assert!(remarked.len() >= 2, "{remarked:?}");
    assert!(puzzle["remarks"].to_string().contains("back to front"));
}

#[test]
fn mirrored_answers_do_not_outvote_the_print_on_which_way_is_up() {
    for seed in 0..4 {
        let dice = &mut Dice::new(seed);
        let (exercise, drawn) = sheet(9, dice, |mut page, _| {
            page.habits.mirrored = 0.9;
            page
        });
        assert_eq!(values(&photographed(&drawn.canvas, dice)["solution"]), exercise.puzzle.solution, "{seed}");
    }
}

#[test]
fn a_hidden_given_is_named_and_never_makes_several_solutions() {
    let mut solved = 0;
    for (seed, cover) in [Cover::Glare, Cover::Eraser, Cover::Sticker, Cover::Blot].repeat(3).into_iter().enumerate() {
        let (size, dice) = (SIZES[seed % 3], &mut Dice::new(seed as u64));
        let (exercise, mut drawn) = sheet(size, dice, |page, _| page);
        let given = dice.shuffled(size * size).into_iter().find(|&cell| exercise.puzzle.givens[cell] != 0).unwrap();
        cover.lay(&mut drawn, given, [245.0; 3], dice);
        let puzzle = photographed(&drawn.canvas, dice);
        if puzzle["status"] == "solved" {
            assert_eq!(values(&puzzle["solution"]), exercise.puzzle.solution, "{seed}");
            assert!(values(&puzzle["givens"])[given] != 0 || lists(&puzzle, "hidden", given), "{seed}");
            solved += 1;
        } else {
            assert_eq!(puzzle["status"], "unreadable", "{seed}");
        }
    }
    assert!(solved >= 3, "only {solved} were solved from the givens that show");
}

/// A clean screenshot of `side` pixels, in a picture of 900, with the answers in blue print.
fn screenshot(exercise: &Exercise, side: f32) -> Vec<u8> {
    let dice = &mut Dice::new(1);
    let plain = Style { paper: [255.0; 3], ink: [0.0; 3], shading: Shading::None, ..Style::workbook(&KIT, dice) };
    let (mut canvas, origin) = (Canvas::new(900.0, 900.0, plain.paper), (900.0 - side) / 2.0);
    let style = Style { face: &KIT.print[0][0], show_through: 0.0, dash: None, ..plain };
    exercise.grid((origin, origin), side, Mark::Entry, dice).draw(
        &mut canvas,
        &style,
        &Writer::random(&KIT, dice),
        dice,
    );
    png(&canvas.0)
}

fn key() -> Exercise {
    let mut exercise = Scan::plain(9).exercise;
    exercise.puzzle.givens = exercise.puzzle.solution.clone();
    exercise
}

#[test]
fn a_finished_game_is_marked() {
    let exercise = Scan::plain(9).exercise.worked_on(1.0, 1, &mut Dice::new(2));
    let puzzle = read(screenshot(&exercise, 440.0));
    let Exercise { puzzle: made, written, .. } = exercise;
    let wrong = (0..81).filter(|&cell| ![0, made.solution[cell]].contains(&written[cell]));
    assert_eq!((&puzzle["mistakes"], values(&puzzle["written"])), (&names(wrong, 9), written));
}

#[test]
fn a_finished_grid_is_a_key_if_it_is_small_beside_a_puzzle_or_one_of_several() {
    let blank = Scan::plain(9).exercise;
    let finished = Scan::plain(9).exercise.worked_on(1.0, 0, &mut Dice::new(2));
    for (first, status) in [((&blank, 740.0), "solved"), ((&finished, 440.0), "answer_key")] {
        let [left, key] = [first, (&finished, 440.0)]
            .map(|(exercise, side)| image::load_from_memory(&screenshot(exercise, side)).unwrap().into_rgb8());
        let mut page = image::RgbImage::new(left.width() + key.width(), left.height());
        image::imageops::replace(&mut page, &left, 0, 0);
        image::imageops::replace(&mut page, &key, left.width().into(), 0);
        let report = &Desk::new().pipe("--json --no-image -", png(&page)).reports()[0];
        assert_eq!([0, 1].map(|at| &report["puzzles"][at]["status"]), [status, "answer_key"]);
    }
}

#[test]
fn a_small_grid_with_three_blanks_is_a_puzzle() {
    let mut exercise = key();
    [3, 40, 77].into_iter().for_each(|cell| exercise.puzzle.givens[cell] = 0);
    let puzzle = read(screenshot(&exercise, 240.0));
    assert_eq!((&puzzle["status"], values(&puzzle["givens"])), (&json!("solved"), exercise.puzzle.givens));
}

#[test]
fn a_key_has_its_clash_named_and_yields_to_corrections() {
    let mut exercise = key();
    let (right, made) = (exercise.puzzle.givens[0], &mut exercise.puzzle);
    made.givens[0] = made.givens[1];
    let clashing =
        names((0..81).filter(|&cell| cell == 0 || (made.sees(0, cell) && made.givens[cell] == made.givens[0])), 9);
    let desk = Desk::with("a.png", screenshot(&exercise, 740.0));
    let run = |flags: &str| desk.run(&format!("--json --no-image {flags}a.png")).puzzle();
    let [as_printed, corrected, emptied] = ["", &format!("--set r1c1={right} "), "--set r1c1=0 "].map(run);
    assert_eq!([&as_printed["status"], &as_printed["conflicts"]], [&json!("answer_key"), &clashing]);
    assert!(as_printed["message"].as_str().unwrap().contains("clash"));
    assert_eq!([&corrected["conflicts"], &corrected["message"]], [&json!([]), &json!(null)]);
    assert_eq!(
        [values(&corrected["givens"]), values(&emptied["solution"])],
        [key().puzzle.solution, key().puzzle.solution]
    );
}

#[test]
fn a_selected_cell_with_notes_hides_no_given() {
    let mut exercise = Scan::plain(9).exercise;
    exercise.puzzle.givens.iter_mut().filter(|given| **given <= 2).for_each(|given| *given = 0);
    let mut canvas = Canvas(image::load_from_memory(&screenshot(&exercise, 740.0)).unwrap().into_rgb8());
    let (dice, cell) = (&mut Dice::new(1), exercise.puzzle.givens.iter().position(|&given| given == 0).unwrap());
    let grid = exercise.grid((80.0, 80.0), 740.0, Mark::Entry, dice);
    canvas.rect(grid.within(cell, 0.03, 0.03), grid.within(cell, 0.97, 0.97), [255.0, 240.0, 60.0]);
    for (note, x, y) in [("1", 0.22, 0.22), ("2", 0.5, 0.22), ("9", 0.78, 0.78)] {
        KIT.print[0][0].write(&mut canvas, note, grid.within(cell, x, y), grid.cell * 0.18, [40.0; 3]);
    }
    assert_eq!(read(png(&canvas.0))["status"], "many_solutions");
}

#[test]
fn entries_do_not_become_givens_to_make_a_puzzle_unique() {
    let mut exercise = Scan::plain(9).exercise;
    exercise.puzzle.givens.iter_mut().filter(|given| **given <= 2).for_each(|given| *given = 0);
    let exercise = exercise.worked_on(0.5, 0, &mut Dice::new(2));
    let puzzle = read(screenshot(&exercise, 740.0));
    assert_eq!([&puzzle["status"], &puzzle["mistakes"]], [&json!("many_solutions"), &json!([])]);
    assert_eq!([values(&puzzle["givens"]), values(&puzzle["written"])], [exercise.puzzle.givens, exercise.written]);
}
