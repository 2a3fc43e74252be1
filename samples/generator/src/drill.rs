//! Grids of random marks under heavy damage: what the classifier is trained on.

use crate::camera::{Camera, compressed};
use crate::canvas::{Canvas, Point, mix};
use crate::dice::Dice;
use crate::grid::{Grid, Mark};
use crate::puzzle::{boxes, random_cages};
use crate::style::Style;
use crate::writer::{Kit, Writer};
use image::RgbImage;

pub const SIZE: usize = 6;

pub struct Drill {
    pub photo: RgbImage,
    /// The crossings in the photo, row by row.
    pub lattice: Vec<Point>,
    pub marks: Vec<Mark>,
    pub caged: bool,
}

pub fn drill(kit: &Kit, dice: &mut Dice) -> Drill {
    let style = Style::wild(kit, dice);
    // Nobody writes in a grid whose print is tiny: those are screens.
    let has_room = style.digit_height > 0.3;
    let mut writer = Writer::random(kit, dice);
    if style.paper[1] < 128.0 {
        writer = writer.in_light_ink();
    }
    let photo_cell = if has_room && dice.chance(0.2) {
        dice.scale(16.0, 32.0)
    } else {
        dice.scale(if has_room { 30.0 } else { 48.0 }, 62.0)
    };
    let cell = (photo_cell * 1.1).max(30.0);
    let caged = dice.chance(0.025);
    let mut grid = Grid {
        size: SIZE,
        regions: if dice.chance(0.15) { random_cages(SIZE, dice) } else { boxes(SIZE, (3, 3)) },
        diagonal: dice.chance(0.1),
        cages: caged.then(|| random_cages(SIZE, dice)),
        marks: random_marks(caged, has_room, dice),
        origin: (cell * 0.4, cell * 0.4),
        cell,
    };
    let side = cell * (SIZE as f32 + 0.8);
    let surround = if dice.chance(0.1) { dice.colour(10.0, 240.0, 30.0) } else { style.paper };
    let mut canvas = Canvas::new(side, side, surround);
    canvas.rect(grid.origin, grid.at(SIZE as f32, SIZE as f32), style.paper);
    grid.draw(&mut canvas, &style, &writer, dice);
    wear(&mut canvas, &grid, &style, &writer, dice);
    if dice.chance(0.15) {
        cover(&mut canvas, &mut grid, dice);
    }

    let screenshot = dice.chance(if has_room { 0.14 } else { 0.6 });
    let camera = if screenshot {
        Camera::SCANNER
    } else {
        rough_camera(photo_cell, style.digit_height, grid.has_handwriting(), dice)
    };
    let (mut photo, view) = Camera { zoom: photo_cell / cell, ..camera }.shoot(&canvas.0, dice);
    if dice.chance(0.5) {
        photo = compressed(&photo, dice.range(35.0, 92.0) as u8);
    }
    let crossings = (0..(SIZE + 1).pow(2)).map(|i| grid.at((i % (SIZE + 1)) as f32, (i / (SIZE + 1)) as f32));
    Drill { photo, lattice: crossings.map(|point| view.to_photo(point)).collect(), marks: grid.marks, caged }
}

/// Thin pen lines stand less blur than print. A few drills end up illegible, which teaches doubt.
fn rough_camera(cell: f32, digit_height: f32, handwritten: bool, dice: &mut Dice) -> Camera {
    let worst_blur = digit_height * *dice.pick(&[0.03, 0.04, 0.05, 0.06, 0.07, 0.1, 0.1, 0.13, 0.13, 0.19]);
    let shadow = if dice.chance(0.35) { dice.range(0.2, 0.7) } else { 0.1 };
    let (exposure, haze) = (dice.range(0.45, 1.05), dice.range(0.0, 0.85).powi(3));
    let tolerance = if handwritten { 0.7 } else { 1.0 };
    Camera {
        margin: 0.0,
        turn: dice.spread(0.03),
        shadow,
        shadow_edge: cell * dice.scale(0.03, 1.5),
        exposure,
        haze,
        blur: cell * worst_blur * dice.range(0.2, 1.0) * tolerance,
        shake: if dice.chance(0.12) { cell * dice.range(0.0, 0.06) * tolerance } else { 0.0 },
        sharpen: if dice.chance(0.3) { dice.range(0.3, 1.5) } else { 0.0 },
        noise: dice.scale(0.8, 9.0) * exposure * (1.0 - haze) * (1.0 - shadow) * tolerance,
        ..Camera::handheld(dice)
    }
}

fn random_marks(caged: bool, has_room: bool, dice: &mut Dice) -> Vec<Mark> {
    let large = dice.chance(0.33);
    let handwritten = if large { *dice.pick(&[0.0, 0.0, 0.3]) } else { *dice.pick(&[0.0, 0.4, 0.65, 0.7, 0.75]) };
    let handwritten = f32::from(has_room) * if dice.chance(0.03) { 1.0 } else { handwritten };
    let blank = if caged { 0.7 } else { *dice.pick(&[0.1, 0.1, 0.15, 0.2, 0.6]) };
    let notes = if handwritten > 0.0 { Mark::PencilNotes } else { Mark::AppNotes };
    let mark = |_| {
        let text = match if large { dice.below(48) } else { 39 } {
            pick @ 0..16 => char::from(b'A' + pick as u8).to_string(),
            pick @ 16..32 => char::from(b'a' + pick as u8 - 16).to_string(),
            pick @ 32..39 => (pick - 22).to_string(),
            39..42 => (1 + dice.below(9)).to_string(),
            42 | 43 => "0".into(),
            44 => (10 + dice.below(7)).to_string(),
            _ => char::from(*dice.pick(b"ABCDEFGabcdefg")).to_string(),
        };
        if dice.chance(blank) {
            if dice.chance(0.25) { notes.clone() } else { Mark::Empty }
        } else if dice.chance(0.02) {
            Mark::Foreign
        } else if dice.chance(handwritten) {
            if dice.chance(0.015) { Mark::CrossedOut } else { Mark::Hand(text) }
        } else {
            Mark::Print(text)
        }
    };
    (0..SIZE * SIZE).map(mark).collect()
}

/// Erasures, leftover notes, specks and creases, none of which changes what a cell holds.
fn wear(canvas: &mut Canvas, grid: &Grid, style: &Style, writer: &Writer, dice: &mut Dice) {
    let worked_on = grid.has_handwriting();
    for (index, mark) in grid.marks.iter().enumerate() {
        if worked_on && !matches!(mark, Mark::Print(_)) && dice.chance(0.15) {
            writer.erased(canvas, grid.within(index, 0.5, 0.5), grid.cell, dice);
        }
        if matches!(mark, Mark::Hand(_)) && dice.chance(0.12) {
            grid.pencil_notes(canvas, index, 1 + dice.below(3), writer, dice);
        }
        if matches!(mark, Mark::Hand(_)) && dice.chance(0.03) {
            let corner = grid.within(index, *dice.pick(&[0.2, 0.8]), *dice.pick(&[0.22, 0.78]));
            writer.cross_out(canvas, corner, grid.cell * 0.3, grid.cell, dice);
        }
        if matches!(mark, Mark::Print(_)) && dice.chance(0.03) {
            // A crumb or a flaw in the paper takes part of a glyph: an 8 may then look like a 3, and must not be sure.
            let spot = grid.within(index, dice.range(0.25, 0.75), dice.range(0.25, 0.75));
            let colour = *dice.pick(&[style.ink, style.paper, style.paper, [215.0, 160.0, 130.0]]);
            canvas.disc(spot, grid.cell * style.digit_height * dice.range(0.12, 0.45), None, colour);
        }
        if dice.chance(0.06) {
            let spot = grid.within(index, dice.range(0.1, 0.9), dice.range(0.1, 0.9));
            canvas.disc(
                spot,
                grid.cell * dice.scale(0.01, 0.05),
                None,
                mix(style.paper, style.ink, dice.range(0.2, 0.9)),
            );
        }
    }
    if dice.chance(0.25) {
        stain(canvas, grid, style, dice);
    }
    while dice.chance(0.3) {
        let [from, to] = [(); 2].map(|()| grid.at(dice.range(-1.0, 7.0), dice.range(-1.0, 7.0)));
        let (width, depth) = (grid.cell * dice.scale(0.015, 0.15), dice.range(0.04, 0.25));
        let colour = if dice.chance(0.7) { style.ink } else { [255.0; 3] };
        let length = (to.0 - from.0).hypot(to.1 - from.1).max(1.0);
        canvas.paint((0.0, 0.0), (f32::MAX, f32::MAX), colour, |x, y| {
            let distance = ((x - from.0) * (to.1 - from.1) - (y - from.1) * (to.0 - from.0)) / length;
            depth * (1.0 - distance.abs() / width)
        });
    }
}

/// Soft marks that hide nothing: smudges, damp, the shading of crumpled paper, a textured background.
fn stain(canvas: &mut Canvas, grid: &Grid, style: &Style, dice: &mut Dice) {
    let (size, depth) = (dice.scale(0.07, 0.4), dice.range(0.12, 0.45));
    for _ in 0..dice.scale(6.0, 12.0 / size) as usize {
        let (x0, y0) = grid.at(dice.range(0.0, 6.0), dice.range(0.0, 6.0));
        let (long, short) = (grid.cell * size * dice.scale(1.0, 3.0), grid.cell * size * dice.scale(0.5, 1.0));
        let ((sin, cos), depth) = (dice.range(0.0, 3.2).sin_cos(), depth * dice.range(0.3, 1.0));
        let colour = if dice.chance(0.8) { style.ink } else { [255.0; 3] };
        canvas.paint((x0 - long, y0 - long), (x0 + long, y0 + long), colour, |x, y| {
            let (u, v) = (((x - x0) * cos + (y - y0) * sin) / long, ((y - y0) * cos - (x - x0) * sin) / short);
            depth * (1.0 - u * u - v * v).max(0.0).powi(2)
        });
    }
}

/// A finger, a blot or glare. Cells whose middle it hides become foreign.
fn cover(canvas: &mut Canvas, grid: &mut Grid, dice: &mut Dice) {
    let centre = grid.at(dice.range(0.0, 6.0), dice.range(0.0, 6.0));
    let glare = dice.chance(0.3);
    let radius = grid.cell * if glare { dice.range(0.8, 1.4) } else { dice.range(0.35, 1.2) };
    let colour = if glare {
        [255.0; 3]
    } else {
        mix([215.0, 160.0, 130.0], dice.colour(10.0, 170.0, 30.0), dice.range(0.0, 1.0))
    };
    let softness = grid.cell * dice.scale(0.02, if glare { 0.4 } else { 0.1 });
    let hidden = |(x, y): Point| ((radius - (x - centre.0).hypot(y - centre.1)) / softness + 0.5).clamp(0.0, 1.0);
    let reach = radius + softness;
    canvas.paint((centre.0 - reach, centre.1 - reach), (centre.0 + reach, centre.1 + reach), colour, |x, y| {
        hidden((x, y))
    });
    for index in 0..grid.marks.len() {
        let probes = (0..9).map(|k| grid.within(index, 0.35 + 0.15 * (k % 3) as f32, 0.3 + 0.2 * (k / 3) as f32));
        if probes.filter(|&probe| hidden(probe) > 0.85).count() >= 4 {
            grid.marks[index] = Mark::Foreign;
        }
    }
}
