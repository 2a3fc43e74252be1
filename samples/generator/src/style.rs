//! How a publisher or an app sets a grid.

use crate::canvas::{Colour, mix};
use crate::dice::Dice;
use crate::typeface::Typeface;
use crate::writer::Kit;

#[derive(Clone, Copy, PartialEq)]
pub enum Shading {
    None,
    AlternateBoxes,
    RegionColours,
    /// Some cells highlighted, as in an app.
    Scattered,
    /// Givens sit on rounded tiles or discs.
    Tiles,
}

/// Lengths are shares of a cell's side.
#[derive(Clone)]
pub struct Style<'a> {
    pub face: &'a Typeface,
    pub paper: Colour,
    pub ink: Colour,
    /// Of a player's entries.
    pub entry_ink: Colour,
    pub thin_colour: Colour,
    pub heavy_colour: Colour,
    pub shade: Colour,
    pub shading: Shading,
    pub thin: f32,
    pub heavy: f32,
    pub border: f32,
    pub corner_radius: f32,
    pub dash: Option<f32>,
    /// How far thin lines stop short of each crossing.
    pub gap: f32,
    pub digit_height: f32,
    pub digit_stretch: f32,
    pub digit_offset: (f32, f32),
    /// Glyphs are drawn in blocks, this many to the height of a digit.
    pub blocky: Option<f32>,
    /// Ink spreads above 1, and thins out below.
    pub ink_gain: f32,
    /// Glyphs have a rim of this share of their height, and are filled this far from the paper to the ink.
    pub outlined: Option<(f32, f32)>,
    /// The givens in a band or a ring of the grid are printed in this ink, for show.
    pub second_ink: Option<Colour>,
    pub slashed_zero: bool,
    pub ruled_diagonals: bool,
    pub show_through: f32,
}

impl<'a> Style<'a> {
    /// What a workbook or a newspaper might print.
    pub fn workbook(kit: &'a Kit, dice: &mut Dice) -> Self {
        let paper = dice.colour(225.0, 252.0, 5.0);
        let black = dice.colour(10.0, 55.0, 6.0);
        let colours = [[190.0, 35.0, 40.0], [25.0, 70.0, 160.0], [20.0, 115.0, 70.0], [110.0, 45.0, 140.0]];
        let heavy_colour = if dice.chance(0.3) { *dice.pick(&colours) } else { black };
        let thin = dice.range(0.015, 0.03);
        let heavy = thin * dice.range(2.2, 3.4);
        Self {
            face: kit.print_face(dice),
            paper,
            ink: if dice.chance(0.15) { *dice.pick(&colours) } else { black },
            entry_ink: [20.0, 120.0, 215.0],
            thin_colour: mix(paper, heavy_colour, dice.range(0.5, 1.0)),
            heavy_colour,
            shade: mix(paper, dice.colour(110.0, 170.0, 50.0), dice.range(0.3, 0.5)),
            shading: if dice.chance(0.2) { Shading::AlternateBoxes } else { Shading::None },
            thin,
            heavy,
            border: heavy * dice.range(1.0, 1.3),
            corner_radius: if dice.chance(0.2) { 0.2 } else { 0.0 },
            dash: dice.chance(0.08).then_some(0.08),
            gap: 0.0,
            digit_height: dice.range(0.42, 0.64),
            digit_stretch: 1.0,
            digit_offset: (0.0, dice.spread(0.02)),
            blocky: None,
            ink_gain: 1.0,
            outlined: None,
            second_ink: None,
            slashed_zero: dice.chance(0.3),
            ruled_diagonals: dice.chance(0.4),
            show_through: if dice.chance(0.25) { dice.range(0.03, 0.1) } else { 0.0 },
        }
    }

    /// Anything that paper or a screen might show, for training.
    pub fn wild(kit: &'a Kit, dice: &mut Dice) -> Self {
        let mut style = Self::workbook(kit, dice);
        if dice.chance(0.1) {
            (style.paper, style.ink) = (dice.colour(5.0, 70.0, 15.0), dice.colour(170.0, 255.0, 30.0));
            style.heavy_colour = dice.colour(90.0, 240.0, 20.0);
            style.shade = mix(style.paper, dice.colour(100.0, 170.0, 50.0), dice.range(0.15, 0.5));
        } else if dice.chance(0.2) {
            style.ink = dice.colour(40.0, 140.0, 55.0);
        } else if dice.chance(0.08) {
            style.paper = dice.colour(190.0, 235.0, 45.0);
            (style.ink, style.heavy_colour) = (dice.colour(20.0, 110.0, 80.0), dice.colour(20.0, 130.0, 80.0));
            style.shade = mix(style.paper, dice.colour(100.0, 170.0, 70.0), dice.range(0.2, 0.5));
        }
        style.thin_colour = mix(style.paper, style.heavy_colour, dice.range(0.08, 1.2).min(1.0));
        if dice.chance(0.4) {
            let shadings = [Shading::Scattered, Shading::Scattered, Shading::Tiles, Shading::RegionColours];
            style.shading = *dice.pick(&shadings);
            if dice.chance(0.15) {
                (style.thin_colour, style.heavy_colour) = (style.paper, style.paper);
            }
        }
        style.thin = dice.scale(0.01, 0.06);
        style.heavy = (style.thin * dice.range(1.0, 4.0)).min(0.16);
        style.border = if dice.chance(0.1) { 0.0 } else { style.heavy * dice.range(1.0, 1.4) };
        style.gap = if dice.chance(0.05) { dice.range(0.05, 0.2) } else { 0.0 };
        style.digit_height = if dice.chance(0.75) { dice.range(0.38, 0.68) } else { dice.range(0.17, 0.85) };
        style.digit_stretch = dice.scale(0.78, 1.28);
        style.blocky = dice.chance(0.04).then(|| dice.range(8.0, 13.0));
        style.ink_gain = dice.scale(0.8, 2.2);
        let reach = (0.9 - style.digit_height) * if dice.chance(0.15) { 0.2 } else { 0.05 };
        style.digit_offset = (dice.spread(reach), dice.spread(reach));
        if dice.chance(0.07) {
            style.push_digits_aside(dice);
        }
        style.show_through *= dice.range(1.0, 2.0);
        if style.digit_height > 0.45 && style.blocky.is_none() && dice.chance(0.035) {
            style.outlined = Some((dice.range(0.025, 0.06), dice.range(-0.4, 0.7).max(0.0)));
        }
        style
    }

    /// Heavy lines are hairlines too, and differ from the others only in being solid or darker.
    pub fn rule_walls_thinly(&mut self, dice: &mut Dice) {
        self.heavy = dice.scale(0.012, 0.035);
        self.thin = self.heavy * dice.range(0.5, 1.0);
        self.dash = dice.chance(0.6).then(|| dice.range(0.03, 0.09));
        let depth = dice.range(0.08, if self.dash.is_some() { 0.6 } else { 0.35 });
        (self.thin_colour, self.heavy_colour) = (mix(self.paper, self.ink, depth), self.ink);
    }

    /// Against a side or a corner of their cells, as a word processor's table sets them.
    pub fn push_digits_aside(&mut self, dice: &mut Dice) {
        self.digit_height = self.digit_height.clamp(0.3, 0.55);
        let mut aside = |extent: f32| *dice.pick(&[-1.0, 0.0, 1.0]) * (1.0 - extent) * dice.range(0.25, 0.5);
        self.digit_offset = (aside(0.8 * self.digit_height + 0.1), aside(self.digit_height));
    }
}
