//! Draws circles, squares, thermometers and arrows.

use super::house_style::Stroke;
use super::print::Press;
use super::{Figure, TrailKind};
use crate::canvas::{Canvas, Colour, Point};
use crate::dice::Dice;

impl Press<'_> {
    pub(super) fn draw_figures(&self, canvas: &mut Canvas, dice: &mut Dice) {
        let (house, side) = (self.house, self.grid.cell);
        let half = house.figure_size / 2.0;
        let square_half = half.min(0.41) * dice.range(0.88, 1.0);
        let (rounding, faces) = (if dice.chance(0.2) { 0.07 } else { 0.0 }, dice.chance(0.25));
        for &(cell, figure) in &self.clues.figures {
            let (half, radius) = if figure == Figure::Circle { (half, half) } else { (square_half, rounding) };
            let (from, to) =
                (self.grid.within(cell, 0.5 - half, 0.5 - half), self.grid.within(cell, 0.5 + half, 0.5 + half));
            if !house.hollow_figures {
                canvas.rounded(from, to, radius * side, None, house.tint);
                continue;
            }
            canvas.rounded(from, to, radius * side, Some(house.figure.width * side), house.figure.colour);
            if faces && figure == Figure::Circle {
                for (x, y, size) in
                    [(0.4, 0.43, 0.03), (0.6, 0.43, 0.03), (0.44, 0.63, 0.025), (0.5, 0.65, 0.025), (0.56, 0.63, 0.025)]
                {
                    canvas.disc(self.grid.within(cell, x, y), size * side, None, house.figure.colour);
                }
            }
        }
    }

    pub(super) fn draw_trails(&self, canvas: &mut Canvas, dice: &mut Dice) {
        let (house, side) = (self.house, self.grid.cell);
        let (barb, overshoot, hollow) = (dice.range(0.13, 0.28) * side, dice.range(0.0, 0.25), dice.chance(0.12));
        let bulb =
            (house.figure_size / 2.0).min(house.tube_width * dice.range(1.1, 2.5)).max(house.tube_width / 2.0 + 0.07);
        let has_corners = !self.clues.trails.is_empty() && dice.chance(0.25);
        for trail in &self.clues.trails {
            let mut points: Vec<Point> = trail.cells.iter().map(|&cell| self.grid.within(cell, 0.5, 0.5)).collect();
            let (start, last) = (points[0], points.len() - 1);
            if trail.kind != TrailKind::Arrow {
                let rim = [(house.figure.colour, house.figure.width), (self.style.paper, 0.0)];
                for (colour, grow) in if hollow { rim.to_vec() } else { vec![(house.tint, 0.0)] } {
                    let pen = Stroke { width: house.tube_width + 2.0 * grow, dashes: None, colour };
                    points.windows(2).for_each(|pair| self.stroke(canvas, [pair[0], pair[1]], pen, None));
                    for pair in points.windows(2).filter(|_| has_corners) {
                        square_end(canvas, [pair[0], pair[1]], pen.width * side / 2.0, colour);
                    }
                    if trail.kind == TrailKind::Thermometer {
                        canvas.disc(start, (bulb + grow) * side, None, colour);
                    }
                }
                continue;
            }
            let (radius, pen) = (house.figure_size.max(0.68) / 2.0 * side, house.figure);
            let heading = |from: Point, to: Point| (to.1 - from.1).atan2(to.0 - from.0);
            let moved = |(x, y): Point, angle: f32, by: f32| (x + angle.cos() * by, y + angle.sin() * by);
            let angle = heading(points[last - 1], points[last]);
            points[0] = moved(start, heading(start, points[1]), radius);
            points[last] = moved(points[last], angle, overshoot * side);
            canvas.disc(start, radius, Some(pen.width * side), pen.colour);
            points.windows(2).for_each(|pair| self.stroke(canvas, [pair[0], pair[1]], pen, None));
            // A solid head is a fan of barbs.
            let spreads: &[f32] = if house.typeset { &[-0.5, -0.35, -0.2, 0.2, 0.35, 0.5] } else { &[-0.65, 0.65] };
            for spread in spreads {
                self.stroke(canvas, [points[last], moved(points[last], angle + spread, -barb)], pen, None);
            }
        }
    }
}

/// Squares off the far end of a line that reaches this far to each side.
fn square_end(canvas: &mut Canvas, [from, to]: [Point; 2], reach: f32, colour: Colour) {
    let (sin, cos) = (to.1 - from.1).atan2(to.0 - from.0).sin_cos();
    canvas.paint((to.0 - 2.0 * reach, to.1 - 2.0 * reach), (to.0 + 2.0 * reach, to.1 + 2.0 * reach), colour, |x, y| {
        let (x, y) = (x - to.0, y - to.1);
        reach + 0.5 - (x * cos + y * sin).abs().max((y * cos - x * sin).abs())
    });
}
