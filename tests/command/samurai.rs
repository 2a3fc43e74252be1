//! Grids that share boxes, and are solved together.

use crate::odd_grids::{photographed, puzzles_in};
use crate::support::*;
use image::imageops;
use pagegen::dice::Dice;
use pagegen::samurai::{FIVE_GRIDS, Samurai};
use serde_json::{Value, json};

fn assert_solved(found: &[Value], made: &Samurai) {
    let summary = |puzzle: &Value| json!([puzzle["status"], puzzle["variant"], puzzle["group"], puzzle["origin"]]);
    let expected = made.origins.iter().map(|origin| json!(["solved", "samurai", 1, origin]));
    assert_eq!(found.iter().map(summary).collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    for (found, made) in found.iter().zip(&made.grids) {
        assert_eq!((&values(&found["givens"]), &values(&found["solution"])), (&made.givens, &made.solution));
    }
}

/// The second has several solutions by itself.
fn two_grids() -> Samurai {
    let mut made = Samurai::random(9, &[(0, 6), (6, 0)], 0, &mut Dice::new(2));
    made.lean_on(1, 0);
    made
}

#[test]
fn five_grids_are_five_puzzles_on_one_board() {
    let made = Samurai::random(9, &FIVE_GRIDS, 2, &mut Dice::new(1));
    assert_solved(&puzzles_in(&photographed(&made.page(44.0).0.0, 1)), &made);
}

#[test]
fn a_grid_is_solved_through_its_neighbour_however_the_photo_lies() {
    let (made, page) = (two_grids(), two_grids().page(44.0).0.0);
    for photo in [imageops::rotate90(&page), imageops::flip_horizontal(&page)] {
        assert_solved(&puzzles_in(&photo), &made);
    }
}

#[test]
fn childrens_sizes_overlap_too() {
    for (size, origins) in [(4, [(0, 0), (2, 2)]), (6, [(0, 0), (4, 3)])] {
        let made = Samurai::random(size, &origins, 0, &mut Dice::new(3));
        assert_solved(&puzzles_in(&made.page(70.0).0.0), &made);
    }
}

#[test]
fn a_shared_box_is_drawn_once() {
    let made = two_grids();
    let (page, places) = made.page(44.0);
    let desk = Desk::with("a.png", png(&page.0));
    let shared_box = |arguments: &str| {
        desk.run(arguments).assert(0, "");
        let (left, top) = places[0].at(0.0, 6.0);
        imageops::crop_imm(&desk.picture(arguments.rsplit(' ').next().unwrap()), left as u32, top as u32, 132, 132)
            .to_image()
    };
    let first_alone = shared_box("a.png --puzzle 1 -o one.png");
    assert_eq!(shared_box("a.png -o both.png"), first_alone);
    assert_ne!(
        first_alone,
        imageops::crop_imm(&page.0, places[0].at(0.0, 6.0).0 as u32, places[0].at(0.0, 6.0).1 as u32, 132, 132)
            .to_image()
    );
}

#[test]
fn corrections_and_marks_are_in_the_cells_of_the_grid_that_is_named() {
    let made = two_grids();
    let (desk, second) = (Desk::with("a.png", png(&made.page(44.0).0.0)), &made.grids[1]);
    let cell = (54..81).find(|&cell| second.givens[cell] == 0).unwrap();
    let (name, wrong) = (cell_name(cell, 9), second.solution[cell] % 9 + 1);
    let marked = desk.run(&format!("--json --no-image --check --puzzle 2 --answer {name}={wrong} a.png")).puzzle();
    assert_eq!((&marked["mistakes"], &marked["marks"]["wrong"]), (&json!([name]), &json!(1)));
    let broken = desk.run(&format!("--json --no-image --puzzle 2 --set {name}={wrong} a.png")).puzzle();
    assert_eq!(broken["status"], "no_solution");
}
