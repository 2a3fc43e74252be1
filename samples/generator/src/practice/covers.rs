//! Things that lie on a page and hide part of it.

use super::{Drawn, Role, Truth};
use crate::canvas::{Colour, Point, mix};
use crate::dice::Dice;
use crate::grid::Mark;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cover {
    Glare,
    /// A finger or a blot.
    Blot,
    Pencil,
    Eraser,
    /// A scrap of paper, which shows by little but its shadow.
    Scrap,
    Sticker,
    /// A punched hole or a tear, through which the table or the next sheet shows.
    Hole,
}

impl Cover {
    pub const ALL: [Self; 7] =
        [Self::Glare, Self::Blot, Self::Pencil, Self::Eraser, Self::Scrap, Self::Sticker, Self::Hole];

    /// Half its length and half its width, in cells.
    fn reach(self, dice: &mut Dice) -> Point {
        let round = |radius: f32| (radius, radius);
        match self {
            Self::Glare => round(dice.range(0.45, 1.3)),
            Self::Blot => round(dice.range(0.3, 1.1)),
            Self::Pencil => (dice.range(1.5, 5.0), dice.range(0.1, 0.35)),
            Self::Eraser | Self::Scrap => (dice.range(0.45, 1.0), dice.range(0.2, 0.55)),
            Self::Sticker => round(dice.range(0.3, 0.65)),
            Self::Hole => round(dice.range(0.18, 0.45)),
        }
    }

    fn colour(self, paper: Colour, dice: &mut Dice) -> Colour {
        match self {
            Self::Glare => [255.0; 3],
            Self::Blot => mix([215.0, 160.0, 130.0], dice.colour(10.0, 170.0, 30.0), dice.range(0.0, 1.0)),
            Self::Hole if dice.chance(0.5) => dice.colour(50.0, 150.0, 30.0),
            Self::Scrap | Self::Hole => paper.map(|level| level * 0.97),
            Self::Pencil | Self::Eraser | Self::Sticker => dice.colour(90.0, 210.0, 80.0),
        }
    }

    /// Lays it near the middle of a cell. Cells whose mark it mostly hides become hidden.
    pub fn lay(self, drawn: &mut Drawn, cell: usize, paper: Colour, dice: &mut Dice) {
        let Drawn { canvas, grid, cells } = drawn;
        let centre = grid.within(cell, 0.5 + dice.spread(0.17), 0.5 + dice.spread(0.17));
        let ((long, short), colour) = (self.reach(dice), self.colour(paper, dice));
        let (sin, cos) = if dice.chance(0.4) { dice.spread(0.1) } else { dice.range(0.0, 3.2) }.sin_cos();
        let softness = if self == Self::Glare { long * dice.range(0.3, 1.1) } else { dice.scale(0.02, 0.07) };
        let is_star = self == Self::Sticker && dice.chance(0.6);
        let amount = |(x, y): Point| {
            let (x, y) = ((x - centre.0) / grid.cell, (y - centre.1) / grid.cell);
            let (u, v) = (x * cos + y * sin, y * cos - x * sin);
            let inside = match self {
                Self::Pencil | Self::Eraser | Self::Scrap => (long - u.abs()).min(short - v.abs()),
                _ if is_star => long * (0.5 + 1.2 * ((v.atan2(u) * 0.796).rem_euclid(1.0) - 0.5).abs()) - u.hypot(v),
                _ => long - u.hypot(v),
            };
            (inside / softness + 0.5).clamp(0.0, 1.0)
        };
        if self == Self::Glare {
            // Glare shows because the camera exposes the rest of the page for it.
            let dimming = dice.range(0.72, 0.95);
            canvas.0.iter_mut().for_each(|level| *level = (f32::from(*level) * dimming) as u8);
        }
        let reach = (long + short + softness) * grid.cell;
        let (from, to) = ((centre.0 - reach, centre.1 - reach), (centre.0 + reach, centre.1 + reach));
        if matches!(self, Self::Scrap | Self::Hole) || (self != Self::Glare && dice.chance(0.5)) {
            let (drop, depth) = (grid.cell * dice.range(0.02, 0.07), dice.range(0.12, 0.4));
            canvas.paint(from, to, [0.0; 3], |x, y| depth * amount((x - drop, y - drop)));
        }
        canvas.paint(from, to, colour, |x, y| amount((x, y)));
        if self == Self::Pencil {
            let ends = [-long, long].map(|end| (centre.0 + end * cos * grid.cell, centre.1 + end * sin * grid.cell));
            canvas.line(ends[0], ends[1], short * grid.cell * 0.5, None, mix(colour, [0.0; 3], dice.range(0.0, 0.3)));
        }
        for (index, truth) in cells.iter_mut().enumerate() {
            let probes = (0..9).map(|k| grid.within(index, 0.38 + 0.12 * (k % 3) as f32, 0.32 + 0.18 * (k / 3) as f32));
            if probes.filter(|&probe| amount(probe) > 0.85).count() >= 4 {
                *truth = Truth { mark: Mark::Foreign, role: Role::Hidden, mirrored: false };
            }
        }
    }
}
