//! Degrades generated pages step by step until they are illegible, and counts wrong solutions.
//!
//! `cargo bench --bench stress [-- <pages for each step>]`. It fails if any solution is wrong.

use pagegen::camera::{Camera, jpeg};
use pagegen::dice::Dice;
use pagegen::page::workbook;
use pagegen::scenes::exercise;
use pagegen::writer::Kit;
use snap_solve::{Engine, Options, Status};
use std::process::ExitCode;

const STEPS: usize = 7;

/// Blur and cover are shares of a cell, size is a cell's pixels, and noise is in grey levels.
const DAMAGE: [(&str, [f32; STEPS]); 4] = [
    ("blur", [0.02, 0.04, 0.06, 0.08, 0.1, 0.13, 0.17]),
    ("size", [30.0, 22.0, 17.0, 14.0, 11.0, 9.0, 7.0]),
    ("noise", [8.0, 16.0, 25.0, 35.0, 50.0, 70.0, 100.0]),
    ("cover", [0.1, 0.2, 0.3, 0.45, 0.7, 1.2, 2.0]),
];

/// The solved puzzles of one damaged page: whether each is right.
fn trial(engine: &Engine, kit: &Kit, size: usize, (damage, level): (&str, f32), seed: u64) -> Vec<bool> {
    let dice = &mut Dice::new(seed);
    let exercises = [exercise(size, dice)];
    let mut page = workbook(kit, &exercises, 0.0, dice);
    let grid = &page.grids[0];
    let pitch = if damage == "size" { level } else { 44.0 };
    let mut camera = Camera { zoom: pitch / grid.cell, ..Camera::handheld(dice) };
    match damage {
        "blur" => camera.blur = level * pitch,
        "noise" => camera.noise = level,
        "cover" => {
            // Aimed at a given, in ink, skin or the paper's own colour, which can turn an 8 into a 3.
            let given =
                dice.shuffled(size * size).into_iter().find(|&cell| exercises[0].puzzle.givens[cell] != 0).unwrap_or(0);
            let colour = *dice.pick(&[page.style.ink, [215.0, 160.0, 130.0], page.style.paper]);
            page.canvas.disc(
                grid.within(given, dice.range(0.2, 0.8), dice.range(0.2, 0.8)),
                level * grid.cell / 2.0,
                None,
                colour,
            );
        }
        _ => {}
    }
    // Shot at full size and then averaged down, as a lens would.
    let photo = Camera { zoom: camera.zoom.max(0.58), ..camera }.shoot(&page.canvas.0, dice).0;
    let shrink = |side: u32| (side as f32 * (camera.zoom / 0.58).min(1.0)) as u32;
    let photo =
        image::imageops::resize(&photo, shrink(photo.width()), shrink(photo.height()), image::imageops::Triangle);
    let puzzles = engine.solve(jpeg(&photo, 80), &Options::default()).expect("a generated photo decodes");
    let solved = puzzles.into_iter().filter(|puzzle| puzzle.status == Status::Solved);
    let verdicts: Vec<bool> =
        solved.map(|puzzle| puzzle.solution.unwrap_or_default().concat() == exercises[0].puzzle.solution).collect();
    if verdicts.contains(&false) {
        let path = format!("{}/wrong-{seed}.jpg", env!("CARGO_TARGET_TMPDIR"));
        std::fs::write(&path, jpeg(&photo, 80)).expect("the target folder is writable");
        eprintln!("wrong: {path}");
    }
    verdicts
}

fn main() -> ExitCode {
    let pages: u64 = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(50);
    let (engine, kit, mut wrong) = (Engine::new(), Kit::default(), 0);
    println!(
        "Share of {pages} pages solved rightly at each step:\n\n| Grid | Damage | Steps | Solved, % | Wrong |\n| --- | --- | --- | --- | --- |"
    );
    for size in [9, 6, 4] {
        for (index, (damage, levels)) in DAMAGE.into_iter().enumerate() {
            let step = |step: usize| {
                let first = ((size * 10 + index) * 10 + step) as u64 * 10_000;
                (first..first + pages)
                    .flat_map(|seed| trial(&engine, &kit, size, (damage, levels[step]), seed))
                    .collect::<Vec<bool>>()
            };
            let results: Vec<Vec<bool>> = std::thread::scope(|scope| {
                let workers: Vec<_> = (0..STEPS).map(|index| scope.spawn(move || step(index))).collect();
                workers.into_iter().map(|worker| worker.join().expect("a trial panicked")).collect()
            });
            let solved = results
                .iter()
                .map(|step| (100 * step.iter().filter(|&&right| right).count() as u64 / pages).to_string());
            let misses = results.concat().iter().filter(|&&right| !right).count();
            wrong += misses;
            println!(
                "| {size}x{size} | {damage} | {} | {} | {misses} |",
                levels.map(|level| level.to_string()).join(", "),
                solved.collect::<Vec<_>>().join(", ")
            );
        }
    }
    println!("\n{} runs, {wrong} wrong", 3 * DAMAGE.len() as u64 * STEPS as u64 * pages);
    ExitCode::from(u8::from(wrong > 0))
}
