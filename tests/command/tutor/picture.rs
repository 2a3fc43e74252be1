//! What the picture and its caption show.

use super::{HARD, worked_on};
use crate::support::*;
use image::RgbImage;
use pagegen::odd_grids::Oddity;
use pagegen::pictures::{COLOURS, SymbolSet};
use snap_solve::{Cell, Document, Engine, Mode, Options, Puzzle, Sheet};

/// How many pixels below the photo have this colour.
fn in_caption(picture: &RgbImage, scan: &Scan, colour: [u8; 3]) -> usize {
    picture.enumerate_pixels().filter(|(_, y, pixel)| *y >= scan.picture.height() && pixel.0 == colour).count()
}

#[test]
fn a_perfect_page_gets_a_tick_below_an_untouched_photo() {
    const GREEN: [u8; 3] = [0, 135, 65];
    let (scan, desk) = worked_on(1.0, 0);
    let pictures = ["en", "zh"].map(|language| {
        desk.run(&format!("--lang {language} a.png")).assert(0, "");
        desk.picture("a.solved.png")
    });
    assert!(pictures[0] != pictures[1]);
    for picture in pictures {
        assert!(picture.starts_with(&scan.picture) && in_caption(&picture, &scan, GREEN) > 300);
    }
    let (scan, desk) = worked_on(1.0, 1);
    desk.run("a.png").assert(0, "");
    let picture = desk.picture("a.solved.png");
    assert!(picture.height() > scan.picture.height() && in_caption(&picture, &scan, GREEN) == 0);
}

#[test]
fn only_a_plainly_solved_blank_puzzle_goes_without_a_caption() {
    let scan = Scan::plain(9);
    let desk = Desk::with("a.png", png(&scan.picture));
    let givens = &scan.exercise.puzzle.givens;
    let (empty, given) = (scan.empty_cells()[0], givens[..9].iter().max().unwrap());
    for request in ["", "--check ", "--hint ", "--nudge ", &format!("--set {}={given} ", cell_name(empty, 9))] {
        desk.run(&format!("{request}a.png"));
        let (width, height) = desk.picture("a.solved.png").dimensions();
        assert_eq!((width, height > scan.picture.height()), (scan.picture.width(), !request.is_empty()), "{request}");
    }
}

#[test]
fn each_of_three_hints_is_numbered_in_the_grid_and_in_the_caption() {
    let scan = Scan::plain(9);
    let desk = Desk::with("a.png", png(&scan.picture));
    let puzzle = desk.run("--json --hint=3 a.png").puzzle();
    let picture = desk.picture("a.solved.png");
    for (at, colour) in [[0, 135, 65], [30, 110, 230], [205, 35, 140]].into_iter().enumerate() {
        let cell = (0..81).find(|&cell| puzzle["hints"][at]["cell"] == cell_name(cell, 9)).unwrap();
        let (x, y) = scan.grid.within(cell, 0.07, 0.5);
        assert!(picture[(x as u32, y as u32)].0 == colour && in_caption(&picture, &scan, colour) > 100, "hint {at}");
    }
}

#[test]
fn removed_candidates_are_drawn_in_red_in_their_own_cells() {
    let (engine, mut options) = (Engine::new(), Options::default());
    let sheet = engine.read(&Document::open(HARD).unwrap()).next().unwrap().unwrap();
    options.skip_caption = true;
    options.mode = Mode::Hint(1000);
    let hints = sheet.solve(1, &options).unwrap().hints.unwrap();
    let at = hints.iter().position(|hint| hint.steps.len() > 1).unwrap();
    options.mode = Mode::Hint(at + 1);
    let picture = sheet.draw(&[sheet.solve(1, &options).unwrap()], &options).unwrap();
    assert_eq!(picture.size().0, picture.size().1, "there is no caption");
    let pixels = image::load_from_memory(&picture.to_png().unwrap()).unwrap().into_rgb8();
    for cell in (0..81).map(|index| Cell::new(index / 9 + 1, index % 9 + 1)) {
        let [(left, top), _, (right, bottom), _] =
            picture.cell_corners(1, cell).unwrap().map(|(x, y)| (x as u32, y as u32));
        let has_red = (top..bottom).any(|y| (left..right).any(|x| pixels[(x, y)][0] > 180 && pixels[(x, y)][1] < 90));
        assert_eq!(
            has_red,
            hints[at].steps.iter().flat_map(|step| &step.removed).any(|removal| removal.cell == cell),
            "{cell}"
        );
    }
}

#[test]
fn a_corrected_cell_shows_the_digit_that_was_used() {
    let scan = Scan::plain(9);
    let desk = Desk::with("a.png", png(&scan.picture));
    let cell = scan.empty_cells()[0];
    desk.run(&format!("--set {}={} a.png", cell_name(cell, 9), scan.exercise.puzzle.solution[cell])).assert(0, "");
    let picture = desk.picture("a.solved.png");
    let spots = (0..400).map(|k| scan.grid.within(cell, 0.02 * (k % 20) as f32, 0.02 * (k / 20) as f32));
    assert!(spots.filter(|&(x, y)| picture[(x as u32, y as u32)].0 == [140, 50, 190]).count() > 100);
}

#[test]
fn a_hint_on_a_picture_puzzle_shows_the_picture_in_its_sentence() {
    let made = crate::odd_grids::puzzle(4, 1);
    let page = SymbolSet::Counters.page(&made, Oddity::Plain).0.0;
    let desk = Desk::with("a.png", png(&page));
    let hinted = desk.run("--json --hint a.png").puzzle()["hints"][0]["cell"].clone();
    let value = made.solution[(0..16).find(|&cell| hinted == cell_name(cell, 4)).unwrap()];
    let (picture, printed) = (desk.picture("a.solved.png"), COLOURS[usize::from(value) - 1]);
    let caption = picture.pixels().skip(page.len() / 3);
    assert!(caption.filter(|pixel| (0..3).all(|c| (f32::from(pixel[c]) - printed[c]).abs() < 25.0)).count() > 100);
}

/// Whether the cell has a pixel of this colour in the library's picture.
fn has_colour(sheet: &Sheet, puzzle: Puzzle, cell: Cell, colour: [u8; 3]) -> bool {
    let picture = sheet.draw(&[puzzle], &Options::default()).unwrap();
    let pixels = image::load_from_memory(&picture.to_png().unwrap()).unwrap().into_rgb8();
    let [(left, top), _, (right, bottom), _] =
        picture.cell_corners(1, cell).unwrap().map(|(x, y)| (x as u32, y as u32));
    (top..bottom).any(|y| (left..right).any(|x| pixels[(x, y)].0 == colour))
}

#[test]
fn a_hints_picture_follows_its_steps_and_gives_the_digit_last() {
    const ANSWER: [u8; 3] = [15, 80, 210];
    let (engine, mut options) = (Engine::new(), Options::default());
    let sheet = engine.read(&Document::open(HARD).unwrap()).next().unwrap().unwrap();
    options.mode = Mode::Hint(1000);
    let hints = sheet.solve(1, &options).unwrap().hints.unwrap();
    let hint = hints.iter().find(|hint| hint.steps.len() > 1 && hint.value != 0).unwrap();
    options.mode = Mode::Hint(hint.number);
    let puzzle = sheet.solve(1, &options).unwrap();
    assert!(!has_colour(&sheet, puzzle.at_step(hint.steps.len() - 2), hint.cell, ANSWER));
    assert!(has_colour(&sheet, puzzle.at_step(hint.steps.len() - 1), hint.cell, ANSWER));
}

#[test]
fn the_digit_that_a_wrong_answer_repeats_is_marked_and_the_rows_are_numbered() {
    let (engine, mut options) = (Engine::new(), Options::default());
    let sheet = engine.read(&Document::open(PUZZLE).unwrap()).next().unwrap().unwrap();
    options.mode = Mode::Check;
    let inked_margin = |options: &Options| {
        let picture = sheet.draw(&[sheet.solve(1, options).unwrap()], options).unwrap();
        let pixels = image::load_from_memory(&picture.to_png().unwrap()).unwrap().into_rgb8();
        assert!(*pixels == picture.to_rgb(), "the PNG holds other pixels than the picture");
        let is_numbered = |&row: &usize| {
            let [(left, top), _, (_, bottom), _] = picture.cell_corners(1, Cell::new(row, 1)).unwrap();
            (top as u32..bottom as u32).any(|y| (0..left as u32 - 8).any(|x| pixels[(x, y)][1] < 100))
        };
        (1..=9).filter(is_numbered).count()
    };
    assert_eq!(inked_margin(&options), 0);
    options.corrections.push(snap_solve::Correction::written(Cell::new(1, 1), "8"));
    assert_eq!(inked_margin(&options), 9);
    let is_red =
        |row, column| has_colour(&sheet, sheet.solve(1, &options).unwrap(), Cell::new(row, column), [220, 30, 40]);
    assert_eq!([is_red(1, 6), is_red(3, 3)], [true, false]);
}

#[test]
fn answers_in_a_shadow_get_a_light_ground() {
    let mut scan = Scan::plain(9);
    let edge = scan.grid.at(5.0, 0.0).0 as u32;
    for (_, _, pixel) in scan.picture.enumerate_pixels_mut().filter(|pixel| pixel.0 > edge) {
        pixel.0 = pixel.0.map(|level| level / 3);
    }
    let desk = Desk::with("a.png", png(&scan.picture));
    desk.run("a.png").assert(0, "");
    let picture = desk.picture("a.solved.png");
    for cell in scan.empty_cells() {
        let (x, y) = scan.grid.within(cell, 0.25, 0.5);
        assert!(picture[(x as u32, y as u32)][1] > 180, "{}", cell_name(cell, 9));
    }
}

#[test]
fn an_impossible_photo_marks_its_clash_and_leaves_the_other_givens_bare() {
    let scan = Scan::plain(9);
    let (cell, value) = (cell_name(scan.empty_cells()[0], 9), scan.exercise.puzzle.givens[..9].iter().max().unwrap());
    let desk = Desk::with("a.png", png(&scan.picture));
    desk.run(&format!("--set {cell}={value} a.png")).assert(1, &format!("--answer {cell}="));
    let picture = desk.picture("a.solved.png");
    let puzzle = desk.run(&format!("--set {cell}={value} --json --no-image a.png")).puzzle();
    let has_badge = |&cell: &usize| {
        let (x, y) = scan.grid.within(cell, 0.2, 0.25);
        picture[(x as u32, y as u32)] != scan.picture[(x as u32, y as u32)]
    };
    let clashing: Vec<usize> = (0..81).filter(|&cell| lists(&puzzle, "conflicts", cell)).collect();
    assert!(clashing.len() > 1 && (0..81).filter(has_badge).all(|cell| clashing.contains(&cell)));
}

#[test]
fn a_long_screenshot_is_cut_down_to_its_grid_and_not_shrunk() {
    let scan = Scan::plain(9);
    let mut strip = RgbImage::from_pixel(scan.picture.width(), 5 * scan.picture.width(), [255; 3].into());
    image::imageops::replace(&mut strip, &scan.picture, 0, 2 * i64::from(scan.picture.width()));
    let (engine, options) = (Engine::new(), Options::default());
    let sheet = engine.read(&Document::open(png(&strip)).unwrap()).next().unwrap().unwrap();
    let picture = sheet.draw(&[sheet.solve(1, &options).unwrap()], &options).unwrap();
    let [(left, _), (right, _), ..] = picture.cell_corners(1, Cell::new(5, 5)).unwrap();
    assert!(
        (right - left - scan.grid.cell).abs() < 4.0 && picture.size().1 < 2 * picture.size().0,
        "{:?}",
        picture.size()
    );
}
