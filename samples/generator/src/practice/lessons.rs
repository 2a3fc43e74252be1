//! Whole puzzles, answer keys and decoys: what the grid model is trained on.

use super::app::App;
use super::covers::Cover;
use super::homework::{Copier, Homework};
use super::{Drawn, Practice, Purpose, Role, camera_and_flaw, others, rough_camera, wear};
use crate::camera::Camera;
use crate::canvas::Colour;
use crate::dice::Dice;
use crate::grid::{Grid, Mark};
use crate::page::{Exercise, NOTATIONS};
use crate::puzzle::{Puzzle, random_cages, usual_box};
use crate::style::Style;
use crate::variants::drill::among_clues;
use crate::writer::Kit;
use image::RgbImage;

pub struct Lesson {
    pub practice: Practice,
    pub purpose: Purpose,
    /// What kind of page it is, for the figures.
    pub topic: &'static str,
    /// The side of the grid, as a share of the picture that it is supposed to be cut from.
    pub prominence: f32,
}

pub const TOPICS: [&str; 7] = ["print", "homework", "copied", "app", "key", "decoy", "variant"];
/// How often each topic comes.
const TOPIC_WEIGHTS: [usize; 7] = [5, 9, 4, 14, 3, 1, 5];

pub fn lesson(kit: &Kit, dice: &mut Dice) -> Lesson {
    let size = match dice.below(70) {
        0..22 => 4,
        22..40 => 6,
        40 => 8,
        41..67 => 9,
        67 => 12,
        _ => 16,
    };
    let topics = TOPICS.into_iter().zip(TOPIC_WEIGHTS).flat_map(|(topic, weight)| std::iter::repeat_n(topic, weight));
    let topic = *dice.pick(&topics.collect::<Vec<_>>());
    let size = if topic == "variant" { size.min(9) } else { size };
    let answered = match topic {
        "print" | "decoy" => 0.0,
        "key" => 1.0,
        "copied" | "app" if dice.chance(0.35) => 0.0,
        "variant" if dice.chance(0.55) => 0.0,
        "app" if dice.chance(0.2) => dice.scale(0.02, 0.2),
        _ => dice.range(0.0, 1.3).min(1.0),
    };
    let mut grid = worked_grid(size, answered, topic, dice);
    let mut homework = Homework::wild(kit, dice);
    let mut prominence = dice.range(0.2, 1.0);
    let practice = match topic {
        "app" => {
            prominence = dice.range(0.33, 1.2).min(1.0);
            on_screen(&App::wilder(kit, dice), grid, dice)
        }
        "key" => {
            // Many keys set their answers apart as an app does. Those are small, where a finished game fills a screen.
            let mut app = App::wild(kit, dice);
            let is_newsprint = dice.chance(0.3);
            if is_newsprint {
                app = App::newspaper_key(kit, dice);
            }
            let is_plain = !is_newsprint && (dice.chance(0.65) || app.givens.paper[1] < 128.0);
            prominence = match (is_plain, is_newsprint) {
                (true, _) => dice.scale(0.12, 1.0),
                (_, true) => dice.range(0.15, 0.6),
                _ => dice.scale(0.12, 0.45),
            };
            app.highlights = false;
            if is_plain {
                grid.marks.iter_mut().for_each(|mark| {
                    if let Mark::Entry(text) = mark {
                        *mark = Mark::Print(text.clone());
                    }
                });
            }
            let pitch = (prominence * 100.0 * dice.range(0.7, 1.3)).clamp(12.0, 50.0);
            let drawn = app.draw(at_pitch(grid, pitch), dice);
            let camera = rough_camera(pitch, pitch * app.givens.digit_height, dice);
            let mut practice = drawn.shoot(if dice.chance(0.25) { Camera::SCANNER } else { camera }, pitch, dice);
            practice.cells.iter_mut().for_each(|truth| truth.role = Role::Given);
            practice
        }
        "decoy" => {
            let pitch = dice.scale(14.0, 50.0);
            let drawn = others::decoy(at_pitch(grid, pitch), &homework.style, &homework.pupil, dice);
            let camera = rough_camera(pitch, pitch * 0.5, dice);
            drawn.shoot(if dice.chance(0.25) { Camera::SCANNER } else { camera }, pitch, dice)
        }
        "variant" => among_clues(kit, grid, dice),
        "print" if dice.chance(0.1) => thumbnail(kit, grid, dice),
        "copied" => on_paper(&homework.copied_out(answered > 0.0, dice), grid, dice),
        _ => {
            if topic == "print" {
                homework.habits.rubbed_out = 0.0;
                homework.maybe_print_in_two_inks(dice);
            } else {
                homework.style = Style { digit_height: homework.style.digit_height.max(0.3), ..homework.style };
            }
            on_paper(&homework, grid, dice)
        }
    };
    let purpose = match topic {
        "key" => Purpose::Key,
        "decoy" => Purpose::Decoy,
        _ => Purpose::Puzzle,
    };
    Lesson { practice, purpose, topic, prominence }
}

/// The model never sees a solver, so the givens are any part of a solution: often a symmetric one, now and then misprinted.
fn worked_grid(size: usize, answered: f32, topic: &str, dice: &mut Dice) -> Grid {
    let (rows, columns) = usual_box(size);
    let mut puzzle = Puzzle::random(size, if dice.chance(0.3) { (columns, rows) } else { (rows, columns) }, 1.0, dice);
    let is_killer = matches!(topic, "print" | "homework" | "app") && dice.chance(0.04);
    let share = match dice.below(20) {
        _ if is_killer => *dice.pick(&[0.0, 0.0, 0.1]),
        _ if topic == "variant" => *dice.pick(&[0.0, 0.03, 0.06, 0.1, 0.15, 0.25, 0.4]),
        0 | 3 if topic == "print" => 1.0 - dice.scale(0.015, 0.4),
        1 | 2 => dice.range(0.5, 0.7),
        _ => dice.range(if size < 9 { 0.25 } else { 0.2 }, 0.52),
    };
    let (count, is_symmetric) = (size * size, dice.chance(0.4));
    let order = dice.shuffled(if is_symmetric { count.div_ceil(2) } else { count });
    for &cell in &order[((order.len() as f32 * share).round() as usize).min(order.len() - 1)..] {
        puzzle.givens[cell] = 0;
        puzzle.givens[if is_symmetric { count - 1 - cell } else { cell }] = 0;
    }
    // A value that is given nowhere is all answers, which must not pass for an app's highlighted matches.
    if topic != "key" && dice.chance(0.12) {
        let absent = [dice.below(size), dice.below(size)].map(|index| index as u8 + 1);
        puzzle.givens.iter_mut().filter(|given| absent.contains(given)).for_each(|given| *given = 0);
    }
    if dice.chance(0.06) && puzzle.givens[order[0]] != 0 {
        puzzle.givens[order[0]] = 1 + dice.below(size) as u8;
    }
    let notation = NOTATIONS[if size > 9 { dice.below(NOTATIONS.len()) } else { 4 * usize::from(dice.chance(0.03)) }];
    let mistakes = if topic == "key" { 0 } else { *dice.pick(&[0, 0, 0, 1, 2, 3, size]) };
    let exercise = Exercise { notation, ..Exercise::new(puzzle) }.worked_on(answered, mistakes, dice);
    let is_typed = matches!(topic, "app" | "key") || (topic == "variant" && dice.chance(0.35));
    let mut grid = exercise.grid((0.0, 0.0), 0.0, if is_typed { Mark::Entry } else { Mark::Hand }, dice);
    let noted =
        if topic != "print" && dice.chance(if is_typed { 0.45 } else { 0.3 }) { dice.range(0.05, 1.0) } else { 0.0 };
    for mark in grid.marks.iter_mut().filter(|mark| **mark == Mark::Empty) {
        if dice.chance(noted) {
            *mark = if is_typed { Mark::AppNotes } else { Mark::PencilNotes };
        } else if !is_typed && answered > 0.0 && dice.chance(0.01) {
            *mark = Mark::CrossedOut;
        }
    }
    if dice.chance(0.05) {
        grid.regions = random_cages(size, dice);
    }
    Grid { cages: is_killer.then(|| random_cages(size, dice)), diagonal: !is_typed && dice.chance(0.04), ..grid }
}

/// Drawn a little larger than it is photographed.
fn at_pitch(grid: Grid, pitch: f32) -> Grid {
    let cell = (pitch * 1.1).max(28.0);
    Grid { origin: (cell * 0.4, cell * 0.4), cell, ..grid }
}

/// Pixels to a cell, which are enough for glyphs of this height to be made out.
fn pitch(size: usize, glyph_height: f32, dice: &mut Dice) -> f32 {
    let (least, most) = ((9.0 / glyph_height).max(16.0), if size > 9 { 40.0 } else { 62.0 });
    let least = if dice.chance(0.3) { least } else { least.max(30.0) };
    dice.scale(least, f32::max(most, least * 1.4))
}

fn maybe_cover(drawn: &mut Drawn, paper: Colour, dice: &mut Dice) {
    if dice.chance(0.24) {
        let cell = dice.below(drawn.cells.len());
        dice.pick(&Cover::ALL).lay(drawn, cell, paper, dice);
    }
}

/// Draws `grid` at some size, and photographs or scans it.
pub fn on_paper(homework: &Homework, grid: Grid, dice: &mut Dice) -> Practice {
    let Homework { style, pupil, copyist, .. } = homework;
    let is_written = grid.has_handwriting() || copyist.is_some();
    let height = if is_written { style.digit_height.min(pupil.height) } else { style.digit_height };
    let pitch = pitch(grid.size, height, dice);
    let mut drawn = homework.draw(at_pitch(grid, pitch), dice);
    maybe_cover(&mut drawn, style.paper, dice);
    if dice.chance(0.2) {
        wear::tinted_light(&mut drawn.canvas, dice);
    }
    let is_scanned = dice.chance(if homework.copier == Copier::AfterWriting || height < 0.3 { 0.4 } else { 0.12 });
    let detail = pitch * height * if is_written { 0.75 * pupil.pressure.clamp(0.5, 1.0) } else { 1.0 };
    let camera = if is_scanned { Camera::SCANNER } else { rough_camera(pitch, detail, dice) };
    let is_stark = copyist.is_none() && style.paper[1] > 128.0 && style.ink[1] < 110.0 && pupil.pressure > 0.55;
    let (camera, flaw) = camera_and_flaw(camera, is_stark, dice);
    let mut practice = drawn.shoot(camera, pitch, dice);
    if let Some(flaw) = flaw {
        flaw.inflict(&mut practice.photo, (pitch, detail.max(0.75 * pitch * height)), dice.range(0.0, 1.0), dice);
    }
    practice
}

/// Draws `grid` at some size, and takes a screenshot or a photo of it.
pub fn on_screen(app: &App, grid: Grid, dice: &mut Dice) -> Practice {
    let pitch = pitch(grid.size, app.givens.digit_height * 0.8, dice);
    let drawn = app.draw(at_pitch(grid, pitch), dice);
    let camera = rough_camera(pitch, pitch * app.givens.digit_height * 0.6, dice);
    let camera = Camera { shadow: camera.shadow.min(0.25), shadow_edge: pitch * 4.0, ..camera };
    let is_screenshot = dice.chance(0.75);
    let (camera, flaw) = camera_and_flaw(if is_screenshot { Camera::SCANNER } else { camera }, false, dice);
    let mut practice = drawn.shoot(camera, pitch, dice);
    if is_screenshot && dice.chance(0.3) {
        fringe(&mut practice.photo, dice.range(0.2, 0.55));
    }
    if let Some(flaw) = flaw {
        flaw.inflict(&mut practice.photo, (pitch, pitch * app.givens.digit_height), dice.range(0.0, 0.9), dice);
    }
    practice
}

/// Desktops draw text a third of a pixel at a time, which tints one side of a stroke orange and the other blue.
fn fringe(picture: &mut RgbImage, shift: f32) {
    let (plain, last) = (picture.clone(), picture.width() - 1);
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        for (channel, beside) in [(0, x.saturating_sub(1)), (2, (x + 1).min(last))] {
            let [own, other] = [pixel[channel], plain[(beside, y)][channel]].map(f32::from);
            pixel[channel] = (own + (other - own) * shift).round() as u8;
        }
    }
}

/// Clean print, with so few pixels that its digits can only just be told apart.
pub fn thumbnail(kit: &Kit, grid: Grid, dice: &mut Dice) -> Practice {
    let mut homework = Homework::plain(kit, dice);
    homework.style.thin = dice.range(0.015, 0.05);
    homework.style.digit_offset = (dice.spread(0.02), dice.spread(0.05));
    let pitch = dice.scale(4.2, 9.0) / homework.style.digit_height;
    homework.draw(at_pitch(grid, dice.range(26.0, 40.0)), dice).shrunk(pitch, dice)
}
