//! Puzzles in pictures, colours and letters.

use crate::odd_grids::{puzzle, statuses};
use crate::support::*;
use image::imageops;
use pagegen::camera::Camera;
use pagegen::dice::Dice;
use pagegen::odd_grids::{INK, Oddity};
use pagegen::pictures::{COLOURS, SymbolSet};
use pagegen::puzzle::Puzzle;
use serde_json::{Value, json};

/// With the values numbered as they first appear among the givens, and one that is given nowhere last.
fn renumbered(made: &Puzzle) -> (Vec<u8>, Vec<u8>) {
    let mut order = vec![0];
    for &value in made.givens.iter().chain(&made.solution) {
        order.extend((!order.contains(&value)).then_some(value));
    }
    let renamed = |values: &[u8]| {
        values.iter().map(|value| order.iter().position(|known| known == value).unwrap() as u8).collect()
    };
    (renamed(&made.givens), renamed(&made.solution))
}

fn grids(found: &Value) -> (Vec<u8>, Vec<u8>) {
    (values(&found["givens"]), values(&found["solution"]))
}

/// The value 1 is given nowhere.
fn sparse() -> Puzzle {
    let digits = |line: &str| line.bytes().map(|digit| digit.saturating_sub(b'0')).collect();
    Puzzle { givens: digits("..2..2....3..4.."), solution: digits("4321124321343412"), ..puzzle(4, 1) }
}

#[test]
fn a_finger_is_not_the_symbol_that_is_given_nowhere() {
    let (mut canvas, place) = SymbolSet::Badges.page(&sparse(), Oddity::Plain);
    let (x, y) = place.centre(0);
    canvas.line((x + 0.1 * place.cell, y + 0.3 * place.cell), (x, 0.0), 0.55 * place.cell, None, [200.0, 150.0, 120.0]);
    let found = read(png(&canvas.0));
    assert!(found["status"] == "unreadable" || grids(&found) == renumbered(&sparse()), "{found}");
}

#[test]
fn symbols_of_any_kind_are_grouped_by_likeness() {
    use SymbolSet::*;
    let ruled =
        [SolidShapes, OutlinedShapes, Counters, Badges, Fills, Letters("QRSTUVWXY")].map(|set| (set, Oddity::Plain));
    let apart = [(Badges, Oddity::Circles), (Counters, Oddity::DashedBlanks), (SolidShapes, Oddity::Squares)];
    let mut unread = Vec::new();
    for (seed, (set, ruling)) in (0..).zip(ruled.into_iter().chain(apart)) {
        for size in [4, [6, 9][seed as usize % 2]] {
            let made = puzzle(size, seed);
            let dice = &mut Dice::new(seed + size as u64);
            let camera = Camera { shadow_edge: 60.0, ..Camera::handheld(dice) };
            let photo = camera.shoot(&set.page(&made, ruling).0.0, dice).0;
            let found = read(png(&photo));
            // A few plain counters are grouped right, but fall just short of the bar for a solution.
            let may_be_refused = matches!((set, ruling, size), (Counters, Oddity::Plain, 4));
            let is_read = if may_be_refused && found["status"] == "unreadable" {
                grids(&found).0 == renumbered(&made).0
            } else {
                found["status"] == "solved" && grids(&found) == renumbered(&made)
            };
            unread.extend((!is_read).then_some((set, ruling, size)));
        }
    }
    assert_eq!(unread, []);
}

#[test]
fn letters_and_chinese_numerals_keep_their_names_even_where_one_is_given_nowhere() {
    let named = [
        (SymbolSet::Letters("ABCD"), json!(["A", "B", "C", "D"])),
        (SymbolSet::ChineseNumerals, json!(["一", "二", "三", "四"])),
    ];
    for (set, symbols) in named {
        let found = read(png(&set.page(&sparse(), Oddity::Plain).0.0));
        assert_eq!((&found["symbols"], values(&found["solution"])), (&symbols, sparse().solution));
    }
}

#[test]
fn letters_show_which_way_is_up() {
    let made = puzzle(9, 2);
    let page = SymbolSet::Letters("ABCDEFGHI").page(&made, Oddity::Plain).0.0;
    assert_eq!(grids(&read(png(&imageops::rotate90(&page)))), (made.givens, made.solution));
}

#[test]
fn answers_are_drawn_as_the_pages_own_symbols() {
    let made = sparse();
    let (page, place) = SymbolSet::Counters.page(&made, Oddity::Plain);
    let desk = Desk::with("a.png", png(&page.0));
    let found = desk.run("--json a.png").puzzle();
    assert_eq!(found["symbols"], json!(["#1", "#2", "#3", "?"]));
    assert!(found["remarks"].to_string().contains("given nowhere"), "{}", found["remarks"]);
    let drawn = desk.picture("a.solved.png");
    for (cell, &value) in made.solution.iter().enumerate().filter(|cell| *cell.1 != 1) {
        let (x, y) = place.centre(cell);
        let (seen, printed) = (drawn[(x as u32, y as u32)].0, COLOURS[usize::from(value) - 1]);
        assert!((0..3).all(|c| (f32::from(seen[c]) - printed[c]).abs() < 12.0), "{cell}: {seen:?}");
    }
}

#[test]
fn a_childs_drawing_is_doubtful_and_not_empty() {
    let made = (1..)
        .map(|seed| puzzle(6, seed))
        .find(|made| (1..=6).all(|value| made.givens.iter().filter(|&&given| given == value).count() > 1))
        .unwrap();
    let (mut page, place) = SymbolSet::Badges.page(&made, Oddity::Plain);
    let cell = made.givens.iter().position(|&given| given == 0).unwrap();
    let (x, y) = place.centre(cell);
    page.line((x - 20.0, y + 15.0), (x + 22.0, y - 18.0), 3.0, None, INK);
    let found = read(png(&page.0));
    assert_eq!((grids(&found), &found["doubtful"]), (renumbered(&made), &json!([cell_name(cell, 6)])));
}

#[test]
fn a_word_search_and_a_bingo_card_of_pictures_are_no_sudoku() {
    let dice = &mut Dice::new(1);
    for (set, size, kinds) in
        [(SymbolSet::Letters("ABCDEFGHIJKLMNOPRSTU"), 9, 20), (SymbolSet::Badges, 4, 9), (SymbolSet::Counters, 6, 6)]
    {
        let givens = (0..size * size).map(|_| 1 + dice.below(kinds) as u8).collect();
        assert_eq!(
            statuses(&set.page(&Puzzle { givens, ..puzzle(size, 1) }, Oddity::NoBoxes).0.0),
            json!([]),
            "{set:?}"
        );
    }
}

#[test]
fn digits_too_small_to_read_are_not_taken_for_pictures() {
    let (kit, dice) = (pagegen::writer::Kit::default(), &mut Dice::new(4_160_002));
    let exercises = [pagegen::scenes::exercise(4, dice)];
    let page = pagegen::page::workbook(&kit, &exercises, 0.0, dice);
    let solution = &exercises[0].puzzle.solution;
    let verdicts = [7.0, 9.0, 11.0, 30.0].map(|pitch| {
        let shrink = |side: u32| (side as f32 * pitch / page.grids[0].cell) as u32;
        let (width, height) = page.canvas.0.dimensions();
        let small = imageops::resize(&page.canvas.0, shrink(width), shrink(height), imageops::Triangle);
        let report = Desk::with("a.jpg", pagegen::camera::jpeg(&small, 80)).run("--json --no-image a.jpg").reports();
        let found = &report[0]["puzzles"][0];
        assert_ne!(found["symbols"][0], "#1", "{pitch}");
        (found["status"] == "solved").then(|| values(&found["solution"]) == *solution)
    });
    assert!(!verdicts.contains(&Some(false)) && verdicts[3] == Some(true), "{verdicts:?}");
}
