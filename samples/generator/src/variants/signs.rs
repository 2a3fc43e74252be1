//! Draws what stands between two cells: chevrons, letters, bars and dots.

use super::Sign;
use super::cages::has_glyph;
use super::house_style::Stroke;
use super::print::Press;
use crate::canvas::{Canvas, Point, Pose, mix};
use crate::dice::Dice;
use std::f32::consts::FRAC_PI_2;

impl Press<'_> {
    /// `unruled` is the page before its lines, which shows where a line stops short of a sign.
    pub(super) fn draw_signs(&self, canvas: &mut Canvas, unruled: &Canvas, dice: &mut Dice) {
        let (house, side) = (self.house, self.grid.cell);
        let rim = Some(house.sign.width.min(0.03) * side);
        let bar = (dice.range(0.04, 0.085) * side, dice.range(0.2, 0.36) * side);
        let bar_colour = mix(self.style.paper, house.sign.colour, dice.range(0.45, 1.2).min(1.0));
        let (bar_radius, dot) = (bar.0 * f32::from(dice.chance(0.4)), house.sign_size.clamp(0.18, 0.34) * 0.43 * side);
        let (letters, unknown) = (*dice.pick(&[["V", "X"], ["v", "x"]]), dice.below(3));
        let off_line = if dice.chance(0.15) { dice.range(-0.5, 0.5) } else { 0.0 };
        for &(a, b, sign) in &self.clues.signs {
            let beside = b == a + 1;
            let centre = if beside { self.grid.within(b, 0.0, 0.5) } else { self.grid.within(b, 0.5, 0.0) };
            let around = |(across, along): Point| {
                let (x, y) = if beside { (across, along) } else { (along, across) };
                ((centre.0 - x, centre.1 - y), (centre.0 + x, centre.1 + y))
            };
            let is_open = matches!(sign, Sign::FirstGreater | Sign::SecondGreater | Sign::Five | Sign::Ten);
            if is_open && house.sign_gap && !self.clues.apart {
                let (from, to) = around((0.09 * side, house.sign_size * side * 0.58));
                for (x, y) in
                    (from.1 as u32..=to.1 as u32).flat_map(|y| (from.0 as u32..=to.0 as u32).map(move |x| (x, y)))
                {
                    canvas.0.put_pixel(x, y, *unruled.0.get_pixel(x, y));
                }
            }
            match sign {
                Sign::FirstGreater | Sign::SecondGreater => {
                    let quarters = f32::from(!beside) + 2.0 * f32::from(sign == Sign::SecondGreater);
                    self.chevron(canvas, centre, quarters * FRAC_PI_2, off_line);
                }
                Sign::Five | Sign::Ten => {
                    let letter = letters[usize::from(sign == Sign::Ten)];
                    let height = house.sign_size * side * if letter < "a" { 0.9 } else { 1.15 };
                    let lift = if letter < "a" { 0.0 } else { height * 0.12 };
                    house.label_face.write(canvas, letter, (centre.0, centre.1 - lift), height, house.sign.colour);
                }
                Sign::Bar if house.hollow_bars => {
                    let (from, to) = around(bar);
                    canvas.rounded(from, to, bar_radius, None, self.style.paper);
                    canvas.rounded(from, to, bar_radius, rim, house.sign.colour);
                }
                Sign::Bar => {
                    let (from, to) = around((bar.0.max((self.style.heavy / 2.0 + 0.025) * side), bar.1));
                    canvas.rounded(from, to, bar_radius, None, bar_colour);
                }
                Sign::WhiteDot => {
                    canvas.disc(centre, dot, None, self.style.paper);
                    canvas.disc(centre, dot, rim, house.sign.colour);
                }
                Sign::BlackDot => canvas.disc(centre, dot * 1.08, None, house.sign.colour),
                Sign::Unknown => {
                    let text = if unknown == 0 {
                        *dice.pick(&["+", "=", "S"])
                    } else {
                        *dice.pick(&["1", "2", "3", "4", "7", "9", "12"])
                    };
                    canvas.disc(centre, 0.17 * side, None, self.style.paper);
                    if unknown == 1 {
                        canvas.disc(centre, 0.17 * side, rim, house.sign.colour);
                    }
                    house.label_face.write(canvas, text, centre, 0.2 * side, house.sign.colour);
                }
            }
        }
    }

    /// Unturned, it points right. `off_line` moves it forward, by a share of its depth.
    fn chevron(&self, canvas: &mut Canvas, centre: Point, turn: f32, off_line: f32) {
        let (house, side) = (self.house, self.grid.cell);
        let room = if self.clues.apart { house.gutter * 0.75 } else { 0.3 };
        if house.typeset && has_glyph(house.label_face, ">") {
            let mask = house.label_face.mask(">", (house.sign_size * 1.25).min(room * 1.4) * side);
            let pose = Pose { turn, ..Pose::at(centre) };
            return canvas.stamp(&mask, pose, house.sign.colour, |cover| cover * 1.2);
        }
        let half = house.sign_size * side / 2.0 * if self.clues.apart { 1.3 } else { 1.0 };
        let depth = (half * house.sign_depth).min(room * side / 2.0);
        let shift = if self.clues.apart { 0.0 } else { 2.0 * depth * off_line };
        let (sin, cos) = turn.sin_cos();
        let at = |x: f32, y: f32| (centre.0 + (x + shift) * cos - y * sin, centre.1 + (x + shift) * sin + y * cos);
        for arm in [-half, half] {
            self.stroke(canvas, [at(-depth, arm), at(depth, 0.0)], Stroke { dashes: None, ..house.sign }, None);
        }
    }
}
