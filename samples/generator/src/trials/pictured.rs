//! Puzzles in pictures, colours, letters and other numerals, and the cards and games that look like them.

use super::layout::{laid_out, outline_of, single};
use super::{Outline, Page, weighted};
use crate::canvas::{Canvas, Colour, Point, mix};
use crate::dice::Dice;
use crate::grid::{Grid, Mark};
use crate::odd_grids::{Oddity, latin_square};
use crate::page::Exercise;
use crate::pictures::SymbolSet::{self, *};
use crate::puzzle::{Puzzle, usual_box};
use crate::style::{Shading, Style};
use crate::writer::{Kit, Writer};
use image::RgbaImage;
use image::imageops::{self, FilterType};

pub fn symbols(kit: &Kit, dice: &mut Dice) -> Page {
    let size = weighted(&[(3, 1), (4, 6), (6, 3), (9, 2)], dice);
    let mut puzzle = if size == 3 {
        latin_square(3, dice)
    } else {
        Puzzle::random(size, usual_box(size), dice.range(0.1, 0.7).max(0.25), dice)
    };
    let is_decoy = dice.chance(0.15);
    if is_decoy {
        // A bingo card, a picture to colour in, or noughts and crosses.
        puzzle = latin_square(3 + dice.below(3), dice);
        let (share, kinds) = (*dice.pick(&[0.4, 0.7, 1.0]), *dice.pick(&[2, 4, 9]));
        puzzle.givens.fill_with(|| (1 + dice.below(kinds) as u8) * u8::from(dice.chance(share)));
    }
    let exercise = Exercise::new(puzzle);
    let is_styled = !kit.pictures.is_empty() && dice.chance(0.55);
    let (canvas, target) =
        if is_styled { in_any_style(kit, &exercise, dice) } else { in_shapes(&exercise.puzzle, dice) };
    if is_decoy {
        return Page { canvas, class: "decoy", grids: Vec::new(), target };
    }
    let mut page = single(canvas, "symbols", target, "symbols", &exercise);
    page.grids[0].label["symbols"] = true.into();
    page
}

fn in_shapes(puzzle: &Puzzle, dice: &mut Dice) -> (Canvas, Outline) {
    let sets = [SolidShapes, OutlinedShapes, Counters, Badges, Fills, Letters("ABCDEFGHI"), Letters("WORDSMITH")];
    let is_small = puzzle.givens.iter().all(|&value| value <= 4);
    let set: SymbolSet = if is_small && dice.chance(0.2) { ChineseNumerals } else { *dice.pick(&sets) };
    let ruling = match *dice.pick(&[Oddity::Plain, Oddity::Plain, Oddity::Plain, Oddity::Circles, Oddity::NoBoxes]) {
        _ if puzzle.regions[puzzle.size - 1] == 0 => Oddity::NoBoxes,
        _ if set == Fills => Oddity::Plain,
        ruling => ruling,
    };
    let (canvas, place) = set.page(puzzle, ruling);
    (canvas, outline_of(place))
}

/// Clip art or Arabic-Indic numerals, between lines or on tiles, with boxes that lines or only their shade may show.
fn in_any_style(kit: &Kit, exercise: &Exercise, dice: &mut Dice) -> (Canvas, Outline) {
    let (mut style, puzzle) = (Style::wild(kit, dice), &exercise.puzzle);
    let grid = Grid { marks: vec![Mark::Empty; puzzle.givens.len()], ..laid_out(exercise, Mark::Hand, None, dice) };
    let side = 2.0 * grid.origin.0 + grid.cell * grid.size as f32;
    let (is_tiled, gaps) = (dice.chance(0.3), mix(style.paper, dice.colour(0.0, 200.0, 50.0), dice.range(0.3, 1.0)));
    let mut canvas = Canvas::new(side, side, if is_tiled { gaps } else { style.paper });
    (style.shading, style.show_through) = (*dice.pick(&[Shading::None, Shading::AlternateBoxes]), 0.0);
    if grid.regions[grid.size - 1] == 0 {
        (style.shading, style.heavy, style.heavy_colour) = (Shading::None, style.thin, style.thin_colour);
    }
    if is_tiled {
        let (inset, radius, across) = (dice.range(0.02, 0.07), dice.range(0.0, 0.25), grid.regions[grid.size - 1] + 1);
        for (cell, region) in grid.regions.iter().enumerate() {
            let is_shaded = across > 1 && (region / across + region % across).is_multiple_of(2);
            let (from, to) = (grid.within(cell, inset, inset), grid.within(cell, 1.0 - inset, 1.0 - inset));
            canvas.rounded(from, to, radius * grid.cell, None, if is_shaded { style.shade } else { style.paper });
        }
    } else {
        grid.draw(&mut canvas, &style, &Writer::random(kit, dice), dice);
    }
    let (pictures, reach) = (dice.shuffled(kit.pictures.len()), grid.cell * dice.range(0.22, 0.42));
    let numerals = (!kit.arabic.is_empty() && dice.chance(0.2)).then(|| dice.pick(&kit.arabic));
    let has_discs = numerals.is_none() && reach < 0.3 * grid.cell && dice.chance(0.4);
    let (radius, dashes) = (grid.cell * dice.range(0.35, 0.44), *dice.pick(&[0.0, 12.0, 20.0]));
    for (cell, &value) in puzzle.givens.iter().enumerate() {
        let centre = grid.within(cell, 0.5, 0.5);
        if has_discs {
            ring(&mut canvas, centre, radius, if value == 0 { dashes } else { 0.0 }, style.heavy_colour);
        }
        match (value, numerals) {
            (0, _) => {}
            (_, Some(face)) => {
                let numeral = String::from_iter(char::from_u32(0x660 + u32::from(value)));
                face.write(&mut canvas, &numeral, centre, 1.5 * reach, style.ink);
            }
            _ => paste(&mut canvas, &kit.pictures[pictures[usize::from(value)]], centre, reach),
        }
    }
    (canvas, Outline::of(&grid))
}

/// A thin one, whole or in so many dashes.
fn ring(canvas: &mut Canvas, (x0, y0): Point, radius: f32, dashes: f32, colour: Colour) {
    let reach = 1.1 * radius;
    canvas.paint((x0 - reach, y0 - reach), (x0 + reach, y0 + reach), colour, |x, y| {
        let is_inked = (dashes * (y - y0).atan2(x - x0)).cos() > -0.3;
        f32::from(is_inked) * (0.02 * radius + 0.5 - ((x - x0).hypot(y - y0) - radius).abs())
    });
}

fn paste(canvas: &mut Canvas, picture: &RgbaImage, (x, y): Point, reach: f32) {
    let small = imageops::resize(picture, (2.0 * reach) as u32, (2.0 * reach) as u32, FilterType::Triangle);
    for (column, row, &image::Rgba([red, green, blue, cover])) in small.enumerate_pixels() {
        let (left, top) = ((x - reach).round() + column as f32, (y - reach).round() + row as f32);
        let colour = [red, green, blue].map(f32::from);
        canvas.paint((left, top), (left + 1.0, top + 1.0), colour, |_, _| f32::from(cover) / 255.0);
    }
}
