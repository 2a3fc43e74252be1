//! Seeded hostile input: each file gets a verdict or an error, and none a crash or a wrong solution.

use crate::support::*;
use image::ImageFormat;
use pagegen::camera::Camera;
use pagegen::canvas::Canvas;
use pagegen::dice::Dice;
use serde_json::Value;

fn survive(files: impl Iterator<Item = Vec<u8>>) -> Vec<Value> {
    let desk = Desk::new();
    let count = files.enumerate().map(|(index, bytes)| desk.put(format!("in/{index:04}"), bytes)).count();
    let run = desk.run("--json --hint in -o out");
    assert!(!run.stderr.contains("internal fault"), "{}", run.stderr);
    assert_eq!(run.reports().len(), count, "{}", run.stderr);
    run.reports()
}

/// How many were solved, each of them rightly.
fn count_solved(reports: &[Value], solution: &[u8]) -> usize {
    let solved = || reports.iter().filter(|report| report["puzzles"][0]["status"] == "solved");
    solved().for_each(|report| assert_eq!(values(&report["puzzles"][0]["solution"]), solution, "{}", report["input"]));
    solved().count()
}

fn mutated(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..1 + dice.below(4) {
        // Headers steer a decoder, so they get half of the damage.
        let within = if dice.chance(0.5) { bytes.len().min(400) } else { bytes.len() };
        let at = dice.below(within);
        match dice.below(4) {
            0 => bytes[at] = *dice.pick(&[0, 1, 0x7F, 0x80, 0xFF]),
            1 => bytes[at] ^= 1 << dice.below(8),
            2 => bytes.insert(at, dice.below(256) as u8),
            _ => drop(bytes.remove(at)),
        }
    }
    bytes
}

#[test]
fn mutated_files_end_in_a_verdict_or_an_error() {
    let mut originals = FIXTURES.map(|name| file(&format!("tests/fixtures/{name}"))).to_vec();
    let page = image::load_from_memory(&originals[0]).unwrap();
    originals.extend([ImageFormat::Gif, ImageFormat::Bmp].map(|format| encoded(page.clone(), format)));
    let dice = &mut Dice::new(1);
    let reports = survive((0..300).map(|index| mutated(&originals[index % originals.len()], dice)));
    let solution = sample("workbook").exercises.remove(0).puzzle.solution;
    let solved = count_solved(&reports, &solution);
    assert!(solved > 40, "{solved}");
    assert!(reports.iter().filter(|report| report["error"].is_string()).count() > 50);
}

#[test]
fn mutated_text_ends_in_a_verdict_or_an_error() {
    let rows: Vec<Vec<u8>> =
        PUZZLE.as_bytes().chunks(9).map(|row| row.iter().map(|digit| digit - b'0').collect()).collect();
    let csv: String = rows.iter().map(|row| format!("{row:?}\n").replace(['[', ']', '0', ' '], "")).collect();
    let originals = [
        PUZZLE.into(),
        format!("matrix = {rows:?}").into_bytes(),
        csv.into_bytes(),
        crate::pdf::pdf(400, &[crate::pdf::grid_page()]),
    ];
    let dice = &mut Dice::new(2);
    let reports = survive((0..400).map(|index| mutated(&originals[if index < 40 { 3 } else { index % 3 }], dice)));
    assert!(reports.iter().any(|report| report["error"].as_str().is_some_and(|error| error.starts_with("line "))));
}

#[test]
fn degenerate_geometry_is_never_solved_wrongly() {
    let (scan, dice) = (Scan::plain(6), &mut Dice::new(3));
    let picture = |index: usize| match index % 3 {
        0 => {
            let camera = Camera {
                tilt: dice.range(0.2, 0.45),
                curl: dice.range(0.0, 0.12),
                turn: dice.range(0.0, 6.3),
                ..Camera::SCANNER
            };
            camera.shoot(&scan.picture, dice).0
        }
        1 => image::imageops::thumbnail(&scan.picture, dice.scale(2.0, 380.0) as u32, dice.scale(2.0, 380.0) as u32),
        _ => {
            // Two fans of lines, whose cells shrink to nothing where they meet.
            let mut canvas = Canvas::new(400.0, 400.0, [255.0; 3]);
            let hubs = [
                (dice.range(0.0, 400.0), dice.range(-300.0, 50.0)),
                (dice.range(-300.0, 50.0), dice.range(0.0, 400.0)),
            ];
            for step in (0..14).map(|k| k as f32 * 30.0) {
                canvas.line(hubs[0], (step, 400.0), 2.0, None, [0.0; 3]);
                canvas.line(hubs[1], (400.0, step), 2.0, None, [0.0; 3]);
            }
            canvas.0
        }
    };
    let reports = survive((0..45).map(picture).map(|picture| png(&picture)));
    reports.iter().for_each(|report| assert!(report["error"].is_null(), "{report}"));
    assert!(count_solved(&reports, &scan.exercise.puzzle.solution) >= 5);
}
