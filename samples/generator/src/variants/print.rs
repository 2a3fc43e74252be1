//! Prints a grid with its clues, layer by layer.

use super::house_style::{HouseStyle, Stroke};
use super::{Clues, neighbour_pairs};
use crate::canvas::{Canvas, Colour, Point, mix};
use crate::dice::Dice;
use crate::grid::Grid;
use crate::style::{Shading, Style};
use crate::writer::Writer;

/// One grid on its way to the page. `grid` gives its place and its digits.
pub struct Press<'a> {
    pub grid: &'a Grid,
    pub clues: &'a Clues,
    pub style: &'a Style<'a>,
    pub house: &'a HouseStyle<'a>,
    /// Cells that an app highlights.
    pub highlighted: &'a [usize],
}

impl Press<'_> {
    pub fn print(&self, canvas: &mut Canvas, writer: &Writer, dice: &mut Dice) {
        self.fill_cages(canvas, dice);
        for &cell in &self.clues.shaded {
            self.fill(canvas, cell, self.house.tint, 1.0);
        }
        let (glow, strength) = (dice.colour(90.0, 160.0, 60.0), dice.range(0.12, 0.3));
        for &cell in self.highlighted {
            self.fill(canvas, cell, glow, strength);
        }
        self.draw_figures(canvas, dice);
        let trails_on_top = dice.chance(0.3);
        if !trails_on_top {
            self.draw_trails(canvas, dice);
        }
        let unruled = Canvas(canvas.0.clone());
        self.rule(canvas, dice);
        if trails_on_top {
            let opacity = if self.clues.trails.is_empty() { 1.0 } else { dice.range(0.6, 1.4).min(1.0) };
            let under = canvas.0.clone();
            self.draw_trails(canvas, dice);
            let blend = |over: u8, under: u8| f32::from(over) * opacity + f32::from(under) * (1.0 - opacity);
            canvas
                .0
                .iter_mut()
                .zip(under.iter())
                .for_each(|(level, &under)| *level = blend(*level, under).round() as u8);
        }
        self.draw_cages(canvas);
        self.draw_signs(canvas, &unruled, dice);
        let digits_only = Style { shading: Shading::None, thin: 0.0, heavy: 0.0, border: 0.0, ..self.style.clone() };
        self.grid.draw(canvas, &digits_only, writer, dice);
    }

    pub(super) fn fill(&self, canvas: &mut Canvas, cell: usize, colour: Colour, strength: f32) {
        let (from, to) = (self.grid.within(cell, 0.0, 0.0), self.grid.within(cell, 1.0, 1.0));
        canvas.paint(from, to, colour, |x, y| strength * f32::from(x >= from.0 && y >= from.1 && x < to.0 && y < to.1));
    }

    /// A line in any direction, but for the points that `spared` holds.
    pub(super) fn stroke(&self, canvas: &mut Canvas, [from, to]: [Point; 2], pen: Stroke, spared: Option<[Point; 2]>) {
        let (width, length) = (pen.width * self.grid.cell, (to.0 - from.0).hypot(to.1 - from.1).max(0.01));
        let (dx, dy, pad) = ((to.0 - from.0) / length, (to.1 - from.1) / length, width / 2.0 + 1.0);
        let (low, high) =
            ((from.0.min(to.0) - pad, from.1.min(to.1) - pad), (from.0.max(to.0) + pad, from.1.max(to.1) + pad));
        canvas.paint(low, high, pen.colour, |x, y| {
            if spared.is_some_and(|[low, high]| x > low.0 && x < high.0 && y > low.1 && y < high.1) {
                return 0.0;
            }
            let (along, across) = ((x - from.0) * dx + (y - from.1) * dy, (x - from.0) * dy - (y - from.1) * dx);
            let beyond = along - along.clamp(0.0, length);
            let inked = pen.dashes.map_or(1.0, |(period, share)| {
                let period = period * self.grid.cell;
                (share * period / 2.0 + 0.5 - (along.rem_euclid(period) - period / 2.0).abs()).clamp(0.0, 1.0)
            });
            inked * (width / 2.0 + 0.5 - (beyond * beyond + across * across).sqrt()).clamp(0.0, width.min(1.0))
        });
    }

    /// Whether the two cells lie in different cages that are set apart.
    fn has_gap_between(&self, a: usize, b: usize) -> bool {
        let [a, b] = [a, b].map(|cell| self.clues.cage_of(cell));
        self.house.cages_apart && !self.clues.bold_cages && a.is_some() && b.is_some() && a != b
    }

    fn rule(&self, canvas: &mut Canvas, dice: &mut Dice) {
        let (style, n, side) = (self.style, self.clues.size, self.grid.cell);
        if self.clues.apart {
            let (margin, width) = (self.house.gutter / 2.0, Some(style.thin.max(0.02) * side));
            for cell in 0..n * n {
                let (from, to) =
                    (self.grid.within(cell, margin, margin), self.grid.within(cell, 1.0 - margin, 1.0 - margin));
                canvas.rounded(from, to, style.corner_radius * 0.7 * side, width, style.heavy_colour);
            }
            return;
        }
        let mut stray = || dice.spread(self.house.wobble * side);
        let crossings: Vec<Point> = (0..(n + 1).pow(2))
            .map(|index| self.grid.at((index % (n + 1)) as f32, (index / (n + 1)) as f32))
            .map(|(x, y)| (x + stray(), y + stray()))
            .collect();
        let thin =
            Stroke { width: style.thin, dashes: style.dash.map(|dash| (dash * 1.7, 0.6)), colour: style.thin_colour };
        let heavy = Stroke { width: style.heavy, dashes: None, colour: style.heavy_colour };
        for (pen, parts_regions) in [(thin, false), (heavy, true)] {
            let is_ruled = |&(a, b): &(usize, usize)| parts_regions || !self.has_gap_between(a, b);
            for (a, b) in neighbour_pairs(n).filter(is_ruled) {
                if (self.clues.regions[a] != self.clues.regions[b]) == parts_regions {
                    let first = b + b / n;
                    let last = first + if b == a + 1 { n + 1 } else { 1 };
                    self.stroke(canvas, [crossings[first], crossings[last]], pen, None);
                }
            }
        }
        let far = self.grid.at(n as f32, n as f32);
        if style.border > 0.0 && !self.has_gap_between(0, n * n - 1) {
            canvas.rounded(self.grid.origin, far, 0.0, Some(style.border * side), style.heavy_colour);
        }
        if self.clues.diagonals {
            let colour =
                if dice.chance(0.4) { self.house.tint } else { mix(style.paper, style.ink, dice.range(0.25, 0.9)) };
            let mut pen = Stroke { dashes: None, colour, width: dice.scale(0.015, 0.08) };
            if dice.chance(0.55) {
                // Dashes, or dots as long as they are wide.
                let (period, dot) = (dice.scale(0.1, 0.5), dice.range(0.04, 0.13));
                (pen.width, pen.dashes) = match dice.chance(0.5) {
                    true => (dot, Some((period.max(2.0 * dot), dot / period.max(2.0 * dot)))),
                    false => (pen.width, Some((period, dice.range(0.3, 0.7)))),
                };
            }
            self.stroke(canvas, [self.grid.origin, far], pen, None);
            self.stroke(canvas, [self.grid.at(n as f32, 0.0), self.grid.at(0.0, n as f32)], pen, None);
        }
    }
}
