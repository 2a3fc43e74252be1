//! What a page shows. How often each kind comes is what the trust model learns as its prior.

use super::layout::{laid_out, outline_of, single};
use super::pictured::symbols;
use super::{Outline, Page, TrueGrid, weighted};
use crate::canvas::Canvas;
use crate::decoys::Decoy;
use crate::dice::Dice;
use crate::grid::{Grid, Mark};
use crate::odd_grids::{Oddity, latin_square};
use crate::page::{Exercise, screen, workbook};
use crate::practice::app::App;
use crate::practice::homework::Homework;
use crate::practice::others;
use crate::puzzle::{Puzzle, usual_box};
use crate::samurai::{FIVE_GRIDS, Samurai};
use crate::scenes;
use crate::style::Style;
use crate::typeface::Typeface;
use crate::variants::Clues;
use crate::variants::drill::{self, style_for};
use crate::variants::house_style::HouseStyle;
use crate::variants::outside;
use crate::variants::print::Press;
use crate::variants::puzzle::Family;
use crate::variants::worksheet::{MENU, Worksheet};
use crate::writer::{Kit, Writer};

type Subject = fn(&Kit, &mut Dice) -> Page;

const SUBJECTS: [(Subject, usize); 12] = [
    (printed, 17),
    (homework, 18),
    (copied, 6),
    (app, 14),
    (workbook_page, 4),
    (oddly_ruled, 10),
    (misprinted, 2),
    (variant, 26),
    (symbols, 10),
    (overlapping, 2),
    (key, 4),
    (decoy, 9),
];

pub fn page(kit: &Kit, dice: &mut Dice) -> Page {
    let mut page = weighted(&SUBJECTS, dice)(kit, dice);
    let has_margin = page.grids.iter().any(|grid| grid.label["has_margin"] == true);
    let share = match page.class {
        "app" | "variant" | "symbols" if !has_margin => 0.4,
        "print" | "decoy" => 0.1,
        _ => 0.0,
    };
    if dice.chance(share) {
        page.set_among_keys(kit, dice);
    }
    page
}

fn any_size(dice: &mut Dice) -> usize {
    weighted(&[(4, 12), (6, 11), (8, 1), (9, 22), (12, 1), (16, 3)], dice)
}

/// Mostly a sound classic puzzle. Some lack givens, and some have a misprint.
fn any_exercise(dice: &mut Dice) -> Exercise {
    let size = any_size(dice);
    let mut exercise = match dice.below(24) {
        0 if (6..=9).contains(&size) => Exercise::new(Puzzle::jigsaw(size, 0.33, dice)),
        1 if (6..=9).contains(&size) => Exercise::new(Puzzle::diagonal(size, 0.33, dice)),
        _ => scenes::exercise(size, dice),
    };
    let givens = &mut exercise.puzzle.givens;
    let given: Vec<usize> = dice.shuffled(size * size).into_iter().filter(|&cell| givens[cell] != 0).collect();
    match dice.below(if size > 9 { 8 } else { 18 }) {
        0 | 1 => given.iter().take(1 + dice.below(given.len() / 3 + 1)).for_each(|&cell| givens[cell] = 0),
        2 => givens[given[0]] = 1 + dice.below(size) as u8,
        _ => return exercise,
    }
    let found = exercise.puzzle.solutions(dice);
    exercise.solutions = Some(found.len());
    exercise.puzzle.solution = found.into_iter().next().unwrap_or(exercise.puzzle.solution);
    exercise
}

fn worked_on(exercise: Exercise, dice: &mut Dice) -> Exercise {
    let mistakes = *dice.pick(&[0, 0, 0, 1, 2, 3, exercise.puzzle.size]);
    exercise.worked_on(dice.range(0.0, 1.3).min(1.0), mistakes, dice)
}

fn on_paper(class: &'static str, homework: &Homework, exercise: &Exercise, dice: &mut Dice) -> Page {
    let notes = exercise.written.iter().any(|&value| value != 0).then_some(Mark::PencilNotes);
    let drawn = homework.draw(laid_out(exercise, Mark::Hand, notes, dice), dice);
    let mirrored: Vec<usize> = (0..drawn.cells.len()).filter(|&cell| drawn.cells[cell].mirrored).collect();
    let mut page = single(drawn.canvas, class, Outline::of(&drawn.grid), "digits", exercise);
    page.grids[0].label["mirrored"] = mirrored.into();
    page
}

fn any_homework<'a>(kit: &'a Kit, dice: &mut Dice) -> Homework<'a> {
    let mut homework = if dice.chance(0.7) { Homework::wild(kit, dice) } else { Homework::plain(kit, dice) };
    homework.style.digit_height = homework.style.digit_height.max(0.3);
    homework
}

fn printed(kit: &Kit, dice: &mut Dice) -> Page {
    let mut homework = any_homework(kit, dice);
    homework.habits.rubbed_out = 0.0;
    homework.maybe_print_in_two_inks(dice);
    on_paper("print", &homework, &any_exercise(dice), dice)
}

fn misprinted(kit: &Kit, dice: &mut Dice) -> Page {
    let exercise = scenes::broken(scenes::exercise(9, dice), dice.chance(0.7), dice);
    on_paper("misprinted", &Homework::plain(kit, dice), &exercise, dice)
}

fn homework(kit: &Kit, dice: &mut Dice) -> Page {
    on_paper("homework", &any_homework(kit, dice), &worked_on(any_exercise(dice), dice), dice)
}

fn copied(kit: &Kit, dice: &mut Dice) -> Page {
    let (exercise, is_answered) = (any_exercise(dice), dice.chance(0.55));
    let exercise = if is_answered { worked_on(exercise, dice) } else { exercise };
    on_paper("copied", &any_homework(kit, dice).copied_out(is_answered, dice), &exercise, dice)
}

fn app(kit: &Kit, dice: &mut Dice) -> Page {
    let mut exercise = any_exercise(dice);
    if dice.chance(0.65) {
        exercise = worked_on(exercise, dice);
    }
    // The other apps do not mark diagonals.
    if dice.chance(0.2) || exercise.puzzle.diagonal {
        let outline = Outline::square((14.0, 200.0), 612.0, exercise.puzzle.size);
        return single(screen(kit, &exercise, dice), "app", outline, "digits", &exercise);
    }
    let drawn = App::wilder(kit, dice).draw(laid_out(&exercise, Mark::Entry, Some(Mark::AppNotes), dice), dice);
    single(drawn.canvas, "app", Outline::of(&drawn.grid), "digits", &exercise)
}

fn workbook_page(kit: &Kit, dice: &mut Dice) -> Page {
    let (size, count, is_worked_on) = (*dice.pick(&[4, 4, 6, 9]), *dice.pick(&[1, 2, 4]), dice.chance(0.6));
    let one = |_| {
        let exercise = scenes::exercise(size, dice);
        if is_worked_on { worked_on(exercise, dice) } else { exercise }
    };
    let exercises: Vec<Exercise> = (0..if size == 9 { 1 } else { count }).map(one).collect();
    let page = workbook(kit, &exercises, 0.0, dice);
    let labelled = |(grid, exercise)| TrueGrid::new(Outline::of(grid), "digits", exercise);
    let grids: Vec<TrueGrid> = page.grids.iter().zip(&exercises).map(labelled).collect();
    Page { canvas: page.canvas, class: "workbook", target: dice.pick(&grids).outline, grids }
}

fn oddly_ruled(_: &Kit, dice: &mut Dice) -> Page {
    use Oddity::*;
    let all =
        [SquaredPaper, InkedBoxes, MarkerBorder, SeparateBoxes, LostThinLines, NoBoxes, Squares, Circles, DashedBlanks];
    let (oddity, size) = (if dice.chance(0.2) { Keypad } else { *dice.pick(&all) }, *dice.pick(&[4, 6, 9, 9]));
    let puzzle = match oddity {
        NoBoxes | Squares | Circles if dice.chance(0.6) => latin_square(3 + dice.below(5), dice),
        _ => Puzzle::random(size, usual_box(size), dice.range(0.3, 0.5), dice),
    };
    let outline = outline_of(oddity.blank(&puzzle).1);
    single(oddity.page(&puzzle), "odd", outline, "digits", &Exercise::new(puzzle))
}

fn variant(kit: &Kit, dice: &mut Dice) -> Page {
    let (family, usual) = *dice.pick(&MENU);
    let size = match family {
        Family::KenKen | Family::Futoshiki | Family::Latin => 3 + dice.below(5),
        Family::HiddenOperators | Family::Skyscrapers => 4 + dice.below(3),
        Family::Killer | Family::BareCages | Family::Hyper => usual,
        _ => *dice.pick(&[4, 6, 6, 9]),
    };
    let mut sheet = Worksheet::new(family, size, dice);
    let needs_its_givens = size <= 6 && sheet.puzzle.is_open_without_givens(dice);
    if needs_its_givens && dice.chance(if sheet.puzzle.clues.cages.is_empty() { 0.08 } else { 0.5 }) {
        sheet.exercise.puzzle.givens.fill(0);
        sheet.exercise.solutions = Some(2);
    }
    let (is_key, is_on_screen) = (sheet.exercise.solutions.is_none() && dice.chance(0.06), dice.chance(0.3));
    let mut exercise = match dice.chance(0.35) {
        _ if is_key => sheet.exercise.worked_on(1.0, 0, dice),
        true => worked_on(sheet.exercise, dice),
        false => sheet.exercise,
    };
    let (style, house) = styles_for(&mut sheet.puzzle.clues, kit, dice);
    let cell = dice.scale(52.0, 90.0) * if size < 6 { dice.range(0.8, 1.5) } else { 1.0 };
    let (side, margin) =
        (cell * size as f32, cell * dice.scale(if sheet.puzzle.outside.is_empty() { 0.12 } else { 1.0 }, 1.2));
    let mut canvas = Canvas::new(side + 2.0 * margin, side + 2.0 * margin, style.paper);
    let answer: fn(String) -> Mark = if is_key {
        Mark::Print
    } else if is_on_screen {
        Mark::Entry
    } else {
        Mark::Hand
    };
    let grid = exercise.grid((margin, margin), side, answer, dice);
    let selected = Vec::from_iter((is_on_screen && dice.chance(0.4)).then(|| dice.below(size * size)));
    let press = Press { grid: &grid, clues: &sheet.puzzle.clues, style: &style, house: &house, highlighted: &selected };
    let writer = Writer::wild(kit, dice).tidy();
    press.print(&mut canvas, &if style.paper[1] < 128.0 { writer.in_light_ink() } else { writer }, dice);
    outside::print(&mut canvas, &grid, &sheet.puzzle.outside, &style, dice);
    if is_key {
        exercise.puzzle.givens = exercise.puzzle.solution.clone();
    }
    let kind = if is_key {
        "key"
    } else if family == Family::Latin {
        "digits"
    } else {
        "clues"
    };
    let mut page = single(canvas, "variant", Outline::of(&grid), kind, &exercise);
    page.grids[0].label["has_margin"] = (!sheet.puzzle.outside.is_empty()).into();
    page
}

/// Some publishers draw a killer's cages in place of its boxes, and some set a KenKen's apart.
fn styles_for<'a>(clues: &mut Clues, kit: &'a Kit, dice: &mut Dice) -> (Style<'a>, HouseStyle<'a>) {
    let is_wild = dice.chance(0.7);
    let mut style = Style { dash: None, ..Style::workbook(kit, dice) };
    if is_wild && dice.chance(0.6) {
        style = style_for(kit, drill::Subject::AnyClue, dice);
    }
    style.digit_height = style.digit_height.min(if clues.apart { 0.42 } else { 0.6 });
    let house = if is_wild { HouseStyle::wild(kit, &style, dice) } else { HouseStyle::workbook(&style, dice) };
    if clues.bold_cages && house.cages_apart {
        clues.bold_cages = false;
        clues.regions.fill(0);
    } else if !clues.cages.is_empty() && dice.chance(0.15) {
        clues.embolden_cages();
        style.rule_walls_thinly(dice);
    }
    (style, house)
}

fn overlapping(_: &Kit, dice: &mut Dice) -> Page {
    let samurai = match dice.below(3) {
        0 => Samurai::random(9, &FIVE_GRIDS, 2, dice),
        1 => Samurai::random(9, &[(0, 0), (6, 6)], 0, dice),
        _ => Samurai::random(4, &[(0, 0), (2, 2)], 0, dice),
    };
    let cell = dice.range(0.7, 1.1) * if samurai.grids.len() > 2 { 40.0 } else { 52.0 };
    let (mut canvas, places) = samurai.page(cell);
    if dice.chance(0.5) {
        // One grid has been played, and its entries are right.
        let (place, puzzle, ink) = (places[0], &samurai.grids[0], dice.colour(90.0, 130.0, 110.0));
        let (face, share) = (&Typeface::built_in()[0], dice.range(0.3, 1.5));
        for index in (0..puzzle.givens.len()).filter(|&index| puzzle.givens[index] == 0 && dice.chance(share)) {
            face.write(&mut canvas, &puzzle.solution[index].to_string(), place.centre(index), cell * 0.52, ink);
        }
    }
    let labelled = |(place, puzzle)| TrueGrid::new(outline_of(place), "digits", &Exercise::new(puzzle));
    let grids: Vec<TrueGrid> = places.into_iter().zip(samurai.grids).map(labelled).collect();
    Page { canvas, class: "overlapping", target: dice.pick(&grids).outline, grids }
}

fn key(kit: &Kit, dice: &mut Dice) -> Page {
    let mut exercise = scenes::exercise(*dice.pick(&[4, 6, 9, 9, 9]), dice).worked_on(1.0, 0, dice);
    let is_newsprint = dice.chance(0.25);
    let grid = laid_out(&exercise, if is_newsprint { Mark::Entry } else { Mark::Print }, None, dice);
    let drawn = if is_newsprint {
        App::newspaper_key(kit, dice).draw(grid, dice)
    } else {
        Homework::plain(kit, dice).draw(grid, dice)
    };
    exercise.puzzle.givens = exercise.puzzle.solution.clone();
    single(drawn.canvas, "key", Outline::of(&drawn.grid), "key", &exercise)
}

fn decoy(kit: &Kit, dice: &mut Dice) -> Page {
    let Homework { style, pupil, .. } = Homework::plain(kit, dice);
    let (canvas, target) = if dice.chance(0.6) {
        let size = *dice.pick(&[3, 4, 5, 6, 7, 8, 9, 9, 10]);
        let grid = laid_out(&Exercise::new(latin_square(size, dice)), Mark::Hand, None, dice);
        let regions = crate::puzzle::boxes(size, if size == 9 || size == 4 { usual_box(size) } else { (size, size) });
        let drawn = others::decoy(Grid { regions, ..grid }, &style, &pupil, dice);
        (drawn.canvas, Outline::of(&drawn.grid))
    } else {
        let mut canvas = Canvas::new(640.0, 640.0, style.paper);
        dice.pick(&Decoy::ALL).draw(&mut canvas, (50.0, 50.0), 540.0, &style, dice);
        (canvas, Outline::square((50.0, 50.0), 540.0, 9))
    };
    Page { canvas, class: "decoy", grids: Vec::new(), target }
}
