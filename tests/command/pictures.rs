//! From a photo to the picture and the text.

use crate::support::*;
use image::imageops;
use pagegen::scenes::SAMPLES;
use serde_json::json;

#[test]
fn a_photo_gives_the_grid_and_a_picture_beside_it() {
    let desk = Desk::with("photo.jpg", file("samples/workbook.jpg"));
    let run = desk.run("photo.jpg");
    run.assert(0, "Saved photo.solved.png");
    let rows = run.stdout.lines().filter(|line| line.starts_with('|'));
    let digits: Vec<u8> = rows.flat_map(str::bytes).filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
    assert_eq!(digits, sample("workbook").exercises[0].puzzle.solution);
    assert!(!run.stdout.contains('\x1b'), "a pipe gets no colour");
    assert_eq!(desk.list("."), ["photo.jpg", "photo.solved.png"]);
    assert_eq!(desk.picture("photo.solved.png").dimensions(), desk.picture("photo.jpg").dimensions());
}

#[test]
fn every_sample_reads_as_its_generator_made_it() {
    for (name, ..) in SAMPLES {
        let report = Desk::new().pipe("--json --no-image -", file(&format!("samples/{name}.jpg"))).reports().remove(0);
        let read: Vec<_> =
            report["puzzles"].as_array().unwrap().iter().map(|puzzle| values(&puzzle["givens"])).collect();
        let made: Vec<_> = sample(name).exercises.into_iter().map(|exercise| exercise.puzzle.givens).collect();
        assert_eq!(read, made, "{name}");
    }
}

#[test]
fn answers_go_into_the_empty_cells_and_nowhere_else() {
    for size in [4, 9, 16] {
        let scan = Scan::plain(size);
        let desk = Desk::with("a.png", png(&scan.picture));
        desk.run("a.png").assert(0, "");
        assert_eq!(scan.changed_cells(&desk.picture("a.solved.png")), scan.empty_cells());
    }
}

#[test]
fn json_holds_the_fields_of_the_interface() {
    let scan = Scan::plain(9);
    let report = Desk::with("a.png", png(&scan.picture)).run("--json a.png").reports().remove(0);
    assert_eq!(
        [&report["input"], &report["outputs"], &report["error"]],
        [&json!("a.png"), &json!(["a.solved.png"]), &json!(null)]
    );
    let puzzle = &report["puzzles"][0];
    let expected = json!({"page": 1, "status": "solved", "size": 9, "box": [3, 3], "variant": "classic",
        "symbols": ["1", "2", "3", "4", "5", "6", "7", "8", "9"], "mistakes": [], "doubtful": [], "conflicts": [], "repaired": []});
    expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&puzzle[key], value, "{key}"));
    assert_eq!(values(&puzzle["written"]), [0; 81]);
    let corners: [(f32, f32); 4] = serde_json::from_value(puzzle["corners"].clone()).unwrap();
    for (found, (column, row)) in corners.into_iter().zip([(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)]) {
        let drawn = scan.grid.at(column, row);
        assert!((found.0 - drawn.0).hypot(found.1 - drawn.1) < 4.0, "{found:?} for {drawn:?}");
    }
}

#[test]
fn a_turned_photo_comes_back_upright() {
    let scan = Scan::plain(9);
    for turn in [imageops::rotate90, imageops::rotate180, imageops::rotate270] {
        let desk = Desk::with("a.png", png(&turn(&scan.picture)));
        assert_eq!(values(&desk.run("--json a.png").puzzle()["givens"]), scan.exercise.puzzle.givens);
        assert_eq!(scan.changed_cells(&desk.picture("a.solved.png")), scan.empty_cells());
    }
}

#[test]
fn a_large_photo_is_shrunk_unless_asked_for_in_full() {
    let large = imageops::resize(&Scan::plain(4).picture, 3000, 3600, imageops::Nearest);
    let desk = Desk::with("a.png", png(&large));
    desk.run("a.png -o small.png").assert(0, "");
    desk.run("a.png --full-size -o full.jpg").assert(0, "");
    assert_eq!(desk.picture("small.png").height(), 2048);
    assert_eq!(desk.picture("full.jpg").dimensions(), (3000, 3600));
    assert!(desk.bytes("full.jpg").starts_with(b"\xFF\xD8"));
}

#[test]
fn one_puzzle_of_a_page_can_be_picked() {
    let desk = Desk::with("a.jpg", file("samples/four-puzzles.jpg"));
    let report = desk.run("--json --puzzle 3 a.jpg").reports().remove(0);
    assert_eq!(report["puzzles"].as_array().unwrap().len(), 1);
    assert_eq!(values(&report["puzzles"][0]["solution"]), sample("four-puzzles").exercises[2].puzzle.solution);
    desk.run("--puzzle 5 a.jpg").assert(2, "there is no puzzle 5");
    desk.run("--set r1c1=1 a.jpg").assert(2, "--puzzle N");
}

#[test]
fn large_grids_are_answered_in_their_own_notation() {
    for notation in pagegen::page::NOTATIONS {
        let exercise = pagegen::page::Exercise { notation, ..Scan::plain(16).exercise };
        let puzzle = read(png(&Scan::of(exercise.clone()).picture));
        assert_eq!(puzzle["symbols"], json!(notation.split(' ').collect::<Vec<_>>()));
        assert_eq!(values(&puzzle["solution"]), exercise.puzzle.solution, "{notation}");
    }
}

#[test]
fn a_jigsaw_reports_its_regions() {
    let puzzle = read(file("samples/jigsaw.jpg"));
    assert_eq!([&puzzle["variant"], &puzzle["box"]], [&json!("jigsaw"), &json!(null)]);
    let (found, made) = (values(&puzzle["regions"]), &sample("jigsaw").exercises[0].puzzle.regions);
    assert!((0..36 * 36).all(|k| (found[k / 36] == found[k % 36]) == (made[k / 36] == made[k % 36])));
}

#[test]
fn the_debug_folder_shows_each_stage() {
    let desk = Desk::with("a.jpg", file("samples/workbook.jpg"));
    desk.run("--no-image --debug-dir stages a.jpg").assert(0, "");
    for stage in ["threshold", "candidates", "lattice", "straightened", "cells"] {
        assert!(desk.list("stages").iter().any(|name| name.ends_with(&format!("{stage}.png"))), "{stage}");
    }
    assert_eq!(desk.list("."), ["a.jpg", "stages"]);
}

#[test]
fn another_model_is_held_to_the_contract() {
    let desk = Desk::with("a.jpg", file("samples/workbook.jpg"));
    desk.put("good.onnx", file("models/cells.onnx"));
    desk.put("cut.onnx", &file("models/cells.onnx")[..5000]);
    assert_eq!(desk.run("--line --model good.onnx a.jpg").stdout, desk.run("--line a.jpg").stdout);
    desk.run("--model cut.onnx a.jpg").assert(4, "cut.onnx: the model cannot be used");
}
