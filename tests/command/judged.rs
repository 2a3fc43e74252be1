//! Nothing false is said of a damaged page, and a sure reading is believed whatever it comes to.

use crate::support::*;
use image::{Rgb, RgbImage, imageops};
use pagegen::camera::{Camera, jpeg};
use pagegen::canvas::Canvas;
use pagegen::dice::Dice;
use pagegen::page::Exercise;
use pagegen::puzzle::line;
use pagegen::trials::{self, damage::Damage};
use pagegen::variants::puzzle::Family;
use pagegen::variants::worksheet::Worksheet;
use pagegen::writer::Kit;
use serde_json::{Value, json};

#[test]
fn damaged_pages_of_every_kind_are_solved_rightly_or_not_at_all() {
    let (kit, mut solved) = (Kit::default(), 0);
    for seed in 0..60 {
        let dice = &mut Dice::new(seed);
        let mut page = trials::page(&kit, dice);
        Damage::any(dice).inflict(&mut page, 0.5, dice);
        let labels = page.label("")["puzzles"].as_array().unwrap().clone();
        let report = Desk::new().pipe("--json --no-image -", jpeg(&page.canvas.0, 85)).reports().remove(0);
        for puzzle in report["puzzles"].as_array().unwrap().iter().filter(|puzzle| puzzle["status"] == "solved") {
            let is_its =
                |label: &Value| label["symbols"] == true || label["solution"] == line(&values(&puzzle["solution"]));
            assert!(labels.iter().any(is_its) || page.class == "key", "seed {seed}: {puzzle}");
            assert!(puzzle["cause"].is_null() && puzzle["confidence"].as_f64().unwrap() > 0.9, "seed {seed}");
            solved += 1;
        }
    }
    assert!(solved >= 30, "{solved}");
}

#[test]
fn a_finger_over_a_side_never_leaves_a_smaller_puzzle() {
    for seed in 0..6 {
        let scan = Scan::of(pagegen::scenes::exercise(4, &mut Dice::new(seed)));
        let mut canvas = Canvas(scan.picture.clone());
        canvas.line(scan.grid.at(3.7, 3.5), scan.grid.at(7.0, 5.0), scan.grid.cell, None, [200.0, 150.0, 120.0]);
        let puzzle = read(png(&canvas.0));
        assert_eq!(puzzle["size"], 4, "seed {seed}");
        assert!(
            puzzle["cause"] == "covered" || values(&puzzle["solution"]) == scan.exercise.puzzle.solution,
            "{puzzle}"
        );
    }
}

#[test]
fn a_filled_page_is_found_when_a_shake_smears_its_lines_one_way() {
    let scan = Scan::of(pagegen::scenes::exercise(9, &mut Dice::new(1)).worked_on(1.0, 0, &mut Dice::new(1)));
    let reach = (0.1 * scan.grid.cell) as u32;
    let smeared = RgbImage::from_fn(scan.picture.width() - 2 * reach, scan.picture.height(), |x, y| {
        let sum = |channel| (x..=x + 2 * reach).map(|x| u32::from(scan.picture.get_pixel(x, y)[channel])).sum::<u32>();
        Rgb([0, 1, 2].map(|channel| (sum(channel) / (2 * reach + 1)) as u8))
    });
    assert_eq!(values(&read(png(&smeared))["solution"]), scan.exercise.puzzle.solution);
}

#[test]
fn a_futoshiki_is_solved_at_a_steep_slant() {
    let sheet = Worksheet::new(Family::Futoshiki, 5, &mut Dice::new(1));
    let page = sheet.page(&Kit::default(), &mut Dice::new(1)).0.0;
    let photo = Camera { tilt: 0.08, zoom: 1.6, ..Camera::SCANNER }.shoot(&page, &mut Dice::new(1)).0;
    let slanted = imageops::resize(&photo, photo.width(), photo.height() * 2 / 3, imageops::FilterType::Triangle);
    assert_eq!(values(&read(png(&slanted))["solution"]), sheet.puzzle.solution);
}

#[test]
fn numbers_in_a_narrow_margin_are_read_beside_a_dark_table() {
    let sheet = Worksheet::new(Family::Sandwich, 6, &mut Dice::new(1));
    let (mut canvas, grid) = sheet.page(&Kit::default(), &mut Dice::new(1));
    canvas.0.iter_mut().for_each(|level| *level = 130 + (f32::from(*level) * 0.45) as u8);
    let (left, top) = grid.at(-0.9, -0.9);
    let table = canvas.0.enumerate_pixels_mut().filter(|&(x, y, _)| (x as f32) < left.max(3.0) || (y as f32) < top);
    table.for_each(|pixel| *pixel.2 = Rgb([10; 3]));
    let puzzle = read(png(&canvas.0));
    assert_eq!(puzzle["rules"].as_array().unwrap().len(), sheet.puzzle.outside.len(), "{puzzle}");
    assert_eq!(values(&puzzle["solution"]), sheet.puzzle.solution);
}

#[test]
fn a_clipped_corner_is_a_covered_cell() {
    let exercises = (0..).map(|seed| pagegen::scenes::exercise(9, &mut Dice::new(seed)));
    let scan = Scan::of(
        exercises.into_iter().find(|one| [0, 1, 2, 9, 18].map(|cell| one.puzzle.givens[cell]) == [0; 5]).unwrap(),
    );
    let (photo, view) = Camera { turn: 0.6, ..Camera::SCANNER }.shoot(&scan.picture, &mut Dice::new(0));
    let top = view.to_photo(scan.grid.within(0, 0.6, 0.6)).1 as u32;
    let puzzle = read(png(&imageops::crop_imm(&photo, 0, top, photo.width(), photo.height() - top).to_image()));
    assert_eq!(values(&puzzle["solution"]), scan.exercise.puzzle.solution, "{puzzle}");
    assert!(lists(&puzzle, "hidden", 0));
}

#[test]
fn a_killer_that_is_cut_off_is_told_to_step_back() {
    let (canvas, grid) = Worksheet::new(Family::Killer, 6, &mut Dice::new(3)).page(&Kit::default(), &mut Dice::new(1));
    let cut = imageops::crop_imm(&canvas.0, 0, 0, grid.at(5.3, 0.0).0 as u32, canvas.0.height()).to_image();
    let puzzle = read(png(&cut));
    assert_eq!(puzzle["cause"], "cut_off");
    assert!(puzzle["message"].as_str().unwrap().contains("Step back"));
}

#[test]
fn flawless_print_with_several_solutions_is_said_to_have_them() {
    let mut large = pagegen::scenes::exercise(16, &mut Dice::new(2));
    large.puzzle.givens.iter_mut().filter(|given| [3, 4].contains(given)).for_each(|given| *given = 0);
    let large = Exercise { notation: pagegen::page::NOTATIONS[0], ..large };
    assert_eq!(read(png(&Scan::of(large).picture))["status"], "many_solutions");

    let sheets = (0..).map(|seed| Worksheet::new(Family::KenKen, 5, &mut Dice::new(seed)));
    let mut kenken = sheets.into_iter().find(|sheet| sheet.puzzle.givens.iter().any(|&given| given != 0)).unwrap();
    kenken.exercise.puzzle.givens.fill(0);
    let puzzle = read(png(&kenken.page(&Kit::default(), &mut Dice::new(1)).0.0));
    assert_eq!([&puzzle["variant"], &puzzle["status"]], [&json!("kenken"), &json!("many_solutions")], "{puzzle}");
}

#[test]
fn a_selfie_is_read_as_digits_and_not_as_pictures() {
    for seed in 0..4 {
        let scan = Scan::of(pagegen::scenes::exercise(9, &mut Dice::new(seed)));
        let puzzle = read(png(&imageops::flip_horizontal(&scan.picture)));
        assert_eq!(values(&puzzle["solution"]), scan.exercise.puzzle.solution, "seed {seed}");
    }
}
