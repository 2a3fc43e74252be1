//! The signs of extra rules, at random. They must not change what a cell is taken to hold.

use crate::canvas::{Canvas, mix};
use crate::dice::Dice;
use crate::grid::Grid;
use crate::style::Style;

pub fn draw(canvas: &mut Canvas, grid: &Grid, style: &Style, dice: &mut Dice) {
    let (kind, share, cell) = (dice.below(6), dice.range(0.2, 0.6), grid.cell);
    let (grey, pen) = (mix(style.paper, style.ink, dice.range(0.15, 0.42)), cell * dice.range(0.02, 0.04));
    let (is_outlined, size) = (dice.chance(0.5), dice.range(0.0, 1.0));
    for index in 0..grid.marks.len() {
        if !dice.chance(share) {
            continue;
        }
        let at = |x: f32, y: f32| grid.within(index, x, y);
        let edges = [at(1.0, 0.5), at(0.5, 1.0)];
        match kind {
            0 => {
                let label = format!("{}{}", dice.scale(1.0, 60.0) as u32, dice.pick(&["+", "-", "×", "÷", ""]));
                let height = 0.13 + 0.09 * size;
                let centre = at(0.08 + 0.37 * height * label.chars().count() as f32, 0.09 + height / 2.0);
                style.face.write(canvas, &label, centre, cell * height, style.ink);
            }
            1 => {
                let (inset, radius) = (0.06 + 0.08 * size, *dice.pick(&[0.0, 1.0]) * (0.44 - 0.08 * size) * cell);
                let (outline, colour) =
                    if is_outlined { (Some(pen), mix(grey, style.ink, size)) } else { (None, grey) };
                canvas.rounded(at(inset, inset), at(1.0 - inset, 1.0 - inset), radius, outline, colour);
            }
            2 => {
                let outline = dice.chance(0.6).then_some(pen);
                canvas.disc(*dice.pick(&edges), cell * (0.08 + 0.07 * size), outline, style.ink);
            }
            3 => {
                for edge in edges {
                    let sign = dice.pick(if is_outlined { &["<", ">", "^", "v"] } else { &["X", "V", "", ""] });
                    style.face.write(canvas, sign, edge, cell * (0.2 + 0.15 * size), style.ink);
                }
            }
            _ if dice.chance(0.6) => {}
            _ => {
                // A thermometer, or an arrow from a circle.
                let (mut x, mut y, is_arrow) = (0.5, 0.5, kind == 5);
                let (width, colour) =
                    if is_arrow { (pen * 1.3, mix(grey, style.ink, 0.3)) } else { (cell * 0.26, grey) };
                for _ in 0..1 + dice.below(3) {
                    let (dx, dy) = *dice.pick(&[(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0), (1.0, 1.0)]);
                    canvas.line(at(x, y), at(x + dx, y + dy), width, None, colour);
                    (x, y) = (x + dx, y + dy);
                }
                canvas.disc(at(0.5, 0.5), cell * 0.38, None, if is_arrow { style.paper } else { grey });
                if is_arrow {
                    canvas.disc(at(0.5, 0.5), cell * 0.38, Some(width), colour);
                    for barb in [(x - 0.18, y - 0.12), (x - 0.18, y + 0.12)] {
                        canvas.line(at(x, y), at(barb.0, barb.1), width, None, colour);
                    }
                }
            }
        }
    }
}
