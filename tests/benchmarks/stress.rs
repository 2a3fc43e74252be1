//! Degrades generated pages step by step until they are illegible, and counts wrong solutions.
//!
//! `cargo bench --bench stress [-- <pages for each step> [variants]]`. It fails if any solution is wrong.

use pagegen::camera::{Camera, jpeg};
use pagegen::canvas::{Canvas, Colour, Point};
use pagegen::dice::Dice;
use pagegen::grid::Grid;
use pagegen::page::workbook;
use pagegen::scenes::exercise;
use pagegen::variants::puzzle::Family;
use pagegen::variants::worksheet::{MENU, Worksheet};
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

/// Clues are a third as tall as digits, so their steps are gentler.
const DAMAGE_TO_CLUES: [(&str, [f32; STEPS]); 4] = [
    ("blur", [0.01, 0.017, 0.024, 0.032, 0.04, 0.05, 0.07]),
    ("size", [50.0, 40.0, 33.0, 27.0, 22.0, 18.0, 14.0]),
    ("noise", [8.0, 14.0, 20.0, 28.0, 38.0, 50.0, 70.0]),
    ("cover", [0.06, 0.1, 0.15, 0.22, 0.35, 0.6, 1.2]),
];

#[derive(Clone, Copy)]
enum Subject {
    Classic(usize),
    /// Each of these in turn.
    Variants(&'static str, &'static [(Family, usize)]),
}

const SUBJECTS: [Subject; 6] = [
    Subject::Classic(9),
    Subject::Classic(6),
    Subject::Classic(4),
    Subject::Variants("killer", MENU.split_at(3).0),
    Subject::Variants("KenKen", MENU.split_at(3).1.split_at(3).0),
    Subject::Variants("other variants", MENU.split_at(6).1),
];

struct Page {
    canvas: Canvas,
    grid: Grid,
    solution: Vec<u8>,
    /// Where a blot does most harm, and the page's ink and paper.
    target: Point,
    colours: [Colour; 2],
}

fn page(kit: &Kit, subject: Subject, dice: &mut Dice) -> Page {
    match subject {
        Subject::Classic(size) => {
            let exercises = [exercise(size, dice)];
            let (mut page, puzzle) = (workbook(kit, &exercises, 0.0, dice), &exercises[0].puzzle);
            let given = dice.shuffled(size * size).into_iter().find(|&cell| puzzle.givens[cell] != 0).unwrap_or(0);
            let (grid, colours) = (page.grids.remove(0), [page.style.ink, page.style.paper]);
            let target = grid.within(given, dice.range(0.2, 0.8), dice.range(0.2, 0.8));
            Page { canvas: page.canvas, grid, solution: puzzle.solution.clone(), target, colours }
        }
        Subject::Variants(_, menu) => {
            let (family, size) = *dice.pick(menu);
            let sheet = Worksheet::new(family, size, dice);
            let ((canvas, grid), (cell, (x, y))) = (sheet.page(kit, dice), sheet.place_of_a_clue(dice));
            let target = grid.within(cell, x + dice.spread(0.05), y + dice.spread(0.05));
            let colours = [[30.0; 3], canvas.0.get_pixel(0, 0).0.map(f32::from)];
            Page { canvas, grid, solution: sheet.puzzle.solution, target, colours }
        }
    }
}

/// The solved puzzles of one damaged page: whether each is right.
fn trial(engine: &Engine, kit: &Kit, subject: Subject, (damage, level): (&str, f32), seed: u64) -> Vec<bool> {
    let dice = &mut Dice::new(seed);
    let mut page = page(kit, subject, dice);
    let (grid, usual) = (&page.grid, if matches!(subject, Subject::Classic(_)) { 44.0 } else { 60.0 });
    let pitch = if damage == "size" { level } else { usual };
    let mut camera = Camera { zoom: pitch / grid.cell, ..Camera::handheld(dice) };
    match damage {
        "blur" => camera.blur = level * pitch,
        "noise" => camera.noise = level,
        "cover" => {
            // In ink, skin or the paper's own colour, which can turn an 8 into a 3.
            let colour = *dice.pick(&[page.colours[0], [215.0, 160.0, 130.0], page.colours[1]]);
            page.canvas.disc(page.target, level * grid.cell / 2.0, None, colour);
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
        solved.map(|puzzle| puzzle.solution.unwrap_or_default().concat() == page.solution).collect();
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
    let (only_variants, mut runs) = (std::env::args().any(|argument| argument == "variants"), 0);
    for subject in SUBJECTS {
        let (name, salt, damages) = match subject {
            Subject::Classic(_) if only_variants => continue,
            Subject::Classic(size) => (format!("{size}x{size}"), size, DAMAGE),
            Subject::Variants(name, menu) => (name.to_owned(), 10 + menu[0].0 as usize, DAMAGE_TO_CLUES),
        };
        for (index, (damage, levels)) in damages.into_iter().enumerate() {
            let step = |step: usize| {
                let first = ((salt * 10 + index) * 10 + step) as u64 * 10_000;
                (first..first + pages)
                    .flat_map(|seed| trial(&engine, &kit, subject, (damage, levels[step]), seed))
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
            (runs, wrong) = (runs + STEPS as u64 * pages, wrong + misses);
            println!(
                "| {name} | {damage} | {} | {} | {misses} |",
                levels.map(|level| level.to_string()).join(", "),
                solved.collect::<Vec<_>>().join(", ")
            );
        }
    }
    println!("\n{runs} runs, {wrong} wrong");
    ExitCode::from(u8::from(wrong > 0))
}
