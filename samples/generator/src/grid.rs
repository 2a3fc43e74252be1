//! Draws one grid: shading, lines and what the cells hold.

use crate::canvas::{Canvas, Colour, Point, Pose, mix};
use crate::dice::Dice;
use crate::style::{Shading, Style};
use crate::writer::Writer;

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Empty,
    Print(String),
    Hand(String),
    /// A player's entry in an app: print in another colour.
    Entry(String),
    PencilNotes,
    AppNotes,
    CrossedOut,
    /// Something that no sudoku holds.
    Foreign,
}

pub struct Grid {
    pub size: usize,
    pub regions: Vec<usize>,
    pub diagonal: bool,
    /// Killer cages: the cage of each cell.
    pub cages: Option<Vec<usize>>,
    pub marks: Vec<Mark>,
    pub origin: Point,
    pub cell: f32,
}

impl Grid {
    pub fn at(&self, column: f32, row: f32) -> Point {
        (self.origin.0 + column * self.cell, self.origin.1 + row * self.cell)
    }

    /// A point of a cell, where (0.5, 0.5) is its centre.
    pub fn within(&self, index: usize, x: f32, y: f32) -> Point {
        self.at((index % self.size) as f32 + x, (index / self.size) as f32 + y)
    }

    /// Row by row.
    pub fn crossings(&self) -> impl Iterator<Item = Point> {
        let across = self.size + 1;
        (0..across * across).map(move |index| self.at((index % across) as f32, (index / across) as f32))
    }

    pub fn has_handwriting(&self) -> bool {
        self.marks.iter().any(|mark| matches!(mark, Mark::Hand(_)))
    }

    pub fn draw(&self, canvas: &mut Canvas, style: &Style, writer: &Writer, dice: &mut Dice) {
        let mut inks: Vec<Colour> = (0..self.marks.len()).map(|index| self.shade(canvas, index, style, dice)).collect();
        if style.show_through > 0.0 {
            self.show_through(canvas, style, dice);
        }
        self.rule(canvas, style);
        if let Some(cages) = &self.cages {
            self.draw_cages(canvas, cages, style, dice);
        }
        if let Some(second) = style.second_ink {
            let (reach, is_band) = (self.size as f32 * dice.range(0.2, 0.45), dice.chance(0.3));
            let off = |line: usize| line as f32 + 0.5 - self.size as f32 / 2.0;
            for (index, ink) in inks.iter_mut().enumerate() {
                let distance = off(index / self.size).hypot(if is_band { 0.0 } else { off(index % self.size) });
                *ink = if (distance < reach) != dice.chance(0.1) { second } else { *ink };
            }
        }
        for (index, ink) in inks.into_iter().enumerate() {
            self.fill(canvas, index, &Style { ink, ..style.clone() }, writer, dice);
        }
    }

    /// Paints a cell's background and returns the ink that shows on it.
    fn shade(&self, canvas: &mut Canvas, index: usize, style: &Style, dice: &mut Dice) -> Colour {
        let (row, column, region) = (index / self.size, index % self.size, self.regions[index]);
        let (from, to) = (self.within(index, 0.0, 0.0), self.within(index, 1.0, 1.0));
        let inset = (self.within(index, 0.07, 0.07), self.within(index, 0.93, 0.93));
        let on_diagonal = row == column || row + column + 1 == self.size;
        match style.shading {
            _ if self.diagonal && on_diagonal && !style.ruled_diagonals => canvas.rect(from, to, style.shade),
            _ if self.diagonal => {}
            Shading::AlternateBoxes => {
                let across = self.regions[self.size - 1] + 1;
                if (region / across + region % across).is_multiple_of(2) {
                    canvas.rect(from, to, style.shade);
                }
            }
            Shading::RegionColours => {
                let hue = [0.0, 2.1, 4.2].map(|phase: f32| 170.0 + 85.0 * (region as f32 * 2.4 + phase).sin());
                canvas.rect(from, to, mix(style.paper, hue, 0.45));
            }
            Shading::Scattered if dice.chance(0.04) => {
                canvas.rect(from, to, mix(style.ink, style.shade, 0.3));
                return style.paper;
            }
            Shading::Scattered if dice.chance(0.06) => {
                let width = Some(self.cell * dice.range(0.03, 0.08));
                let radius = self.cell * dice.range(0.0, 0.43);
                canvas.rounded(inset.0, inset.1, radius, width, mix(style.shade, style.ink, 0.5));
            }
            Shading::Scattered if dice.chance(0.4) => canvas.rect(from, to, style.shade),
            Shading::Tiles if matches!(self.marks[index], Mark::Print(_)) || dice.chance(0.3) => {
                let radius = self.cell * if style.ruled_diagonals { 0.43 } else { 0.12 };
                let reversed = style.slashed_zero && matches!(self.marks[index], Mark::Print(_));
                let tile = if reversed { mix(style.ink, style.shade, 0.4) } else { style.shade };
                canvas.rounded(inset.0, inset.1, radius, None, tile);
                if style.corner_radius > 0.0 || style.digit_offset.0 > 0.0 {
                    let bevel = mix(tile, *dice.pick(&[[0.0; 3], [255.0; 3]]), dice.range(0.1, 0.5));
                    canvas.rounded(inset.0, inset.1, radius, Some(self.cell * dice.range(0.04, 0.16)), bevel);
                }
                if reversed {
                    return style.paper;
                }
            }
            _ => {}
        }
        style.ink
    }

    /// The mirror image of a puzzle on the back of the page.
    fn show_through(&self, canvas: &mut Canvas, style: &Style, dice: &mut Dice) {
        let (x, y) = if dice.chance(0.5) { (0.5, 0.5) } else { (dice.range(0.0, 1.0), dice.range(0.0, 1.0)) };
        let softness = dice.range(1.2, 3.0);
        for index in 0..self.marks.len() {
            if dice.chance(0.45) {
                let mask = style.face.mask(&(1 + dice.below(9)).to_string(), self.cell * style.digit_height / softness);
                let pose = Pose { stretch: (-softness, softness), ..Pose::at(self.within(index, x, y)) };
                canvas.stamp(&mask, pose, style.ink, |cover| cover * style.show_through);
            }
        }
    }

    fn rule(&self, canvas: &mut Canvas, style: &Style) {
        let (n, cell) = (self.size, self.cell);
        for heavy in [false, true] {
            for index in 0..n * n {
                let sides = [(index % n + 1 < n, index + 1, true), (index / n + 1 < n, index + n, false)];
                for (exists, next, vertical) in sides {
                    if !exists || (self.regions[index] != self.regions[next]) != heavy {
                        continue;
                    }
                    let gap = if heavy { 0.0 } else { style.gap };
                    let [from, to] = [gap, 1.0 - gap]
                        .map(|t| if vertical { self.within(index, 1.0, t) } else { self.within(index, t, 1.0) });
                    if heavy {
                        canvas.line(from, to, style.heavy * cell, None, style.heavy_colour);
                    } else {
                        canvas.line(from, to, style.thin * cell, style.dash.map(|d| d * cell), style.thin_colour);
                    }
                }
            }
        }
        let side = n as f32;
        if style.border > 0.0 {
            let width = Some(style.border * cell);
            canvas.rounded(self.origin, self.at(side, side), style.corner_radius * cell, width, style.heavy_colour);
        }
        if self.diagonal && style.ruled_diagonals {
            let colour = mix(style.paper, style.heavy_colour, 0.5);
            for (from, to) in [(self.origin, self.at(side, side)), (self.at(side, 0.0), self.at(0.0, side))] {
                canvas.line(from, to, style.thin.max(0.025) * cell, style.dash.map(|d| d * cell), colour);
            }
        }
    }

    fn draw_cages(&self, canvas: &mut Canvas, cages: &[usize], style: &Style, dice: &mut Dice) {
        let n = self.size;
        let (inset, width) = (dice.range(0.07, 0.14), self.cell * dice.range(0.015, 0.03));
        let dash = dice.chance(0.8).then(|| self.cell * dice.range(0.04, 0.1));
        for index in 0..n * n {
            let joined = |exists: bool, other: usize| exists && cages[other] == cages[index];
            let (left, up) = (joined(index % n > 0, index.wrapping_sub(1)), joined(index >= n, index.wrapping_sub(n)));
            let (right, down) = (joined(index % n + 1 < n, index + 1), joined(index / n + 1 < n, index + n));
            let margin = |open: bool| if open { 0.0 } else { inset };
            let (x0, y0, x1, y1) = (margin(left), margin(up), 1.0 - margin(right), 1.0 - margin(down));
            let walls = [(left, x0, y0, x0, y1), (up, x0, y0, x1, y0), (right, x1, y0, x1, y1), (down, x0, y1, x1, y1)];
            for (_, ax, ay, bx, by) in walls.into_iter().filter(|wall| !wall.0) {
                canvas.line(self.within(index, ax, ay), self.within(index, bx, by), width, dash, style.ink);
            }
            if !cages[..index].contains(&cages[index]) {
                canvas.rect(self.within(index, 0.06, 0.06), self.within(index, 0.36, 0.3), style.paper);
                let sum = (3 + dice.below(25)).to_string();
                style.face.write(canvas, &sum, self.within(index, 0.22, 0.2), self.cell * 0.17, style.ink);
            }
        }
    }

    fn fill(&self, canvas: &mut Canvas, index: usize, style: &Style, writer: &Writer, dice: &mut Dice) {
        let (centre, cell) = (self.within(index, 0.5, 0.5), self.cell);
        match &self.marks[index] {
            Mark::Empty => {}
            Mark::Print(text) => self.print(canvas, index, text, style, style.ink),
            Mark::Entry(text) => self.print(canvas, index, text, style, style.entry_ink),
            Mark::Hand(text) => writer.answer(canvas, text, centre, cell, dice),
            Mark::CrossedOut => writer.cross_out(canvas, centre, cell * dice.range(0.5, 0.8), cell, dice),
            Mark::PencilNotes => self.pencil_notes(canvas, index, 1 + dice.below(4), writer, dice),
            Mark::AppNotes => self.app_notes(canvas, index, style, dice),
            Mark::Foreign => self.foreign(canvas, index, style, dice),
        }
    }

    pub fn app_notes(&self, canvas: &mut Canvas, index: usize, style: &Style, dice: &mut Dice) {
        let (centre, cell) = (self.within(index, 0.5, 0.5), self.cell);
        let (colour, height) =
            (mix(style.paper, style.ink, dice.range(0.3, 0.9)), (style.digit_height * 0.7).min(dice.range(0.14, 0.22)));
        if dice.chance(0.25) {
            // Some apps set the candidates in one line through the middle.
            let mut digits = dice.shuffled(9)[..2 + dice.below(4)].to_vec();
            digits.sort_unstable();
            let line: String = digits.iter().map(|digit| (digit + 1).to_string()).collect();
            let height = (style.digit_height * 0.5).min(height);
            return style.face.write(canvas, &line, centre, cell * height, colour);
        }
        // A 16x16 needs four rows of them. Drills are 6x6 whatever they stand for, and then hold letters.
        let is_large = |mark: &Mark| matches!(mark, Mark::Print(text) if !matches!(text.as_bytes(), [b'1'..=b'9']));
        if self.marks.iter().any(is_large) {
            for (place, symbol) in "123456789ABCDEFG".chars().enumerate().filter(|_| dice.chance(0.3)) {
                let spot = self.within(index, 0.17 + 0.22 * (place % 4) as f32, 0.17 + 0.22 * (place / 4) as f32);
                style.face.write(canvas, &symbol.to_string(), spot, cell * height.min(0.17), colour);
            }
            return;
        }
        for digit in dice.shuffled(9).into_iter().take(1 + dice.below(6)) {
            let spot = self.within(index, 0.21 + 0.29 * (digit % 3) as f32, 0.21 + 0.29 * (digit / 3) as f32);
            style.face.write(canvas, &(digit + 1).to_string(), spot, cell * height, colour);
        }
    }

    pub fn pencil_notes(&self, canvas: &mut Canvas, index: usize, count: usize, writer: &Writer, dice: &mut Dice) {
        let mut spots = [(0.2, 0.2), (0.45, 0.19), (0.78, 0.2), (0.2, 0.8), (0.8, 0.8), (0.5, 0.81)];
        spots.rotate_left(*dice.pick(&[0, 0, 0, 1, 2, 3, 4]));
        for (x, y) in spots.into_iter().take(count) {
            let spot = self.within(index, x + dice.spread(0.03), y + dice.spread(0.03));
            writer.note(canvas, &(1 + dice.below(9)).to_string(), spot, self.cell, dice);
        }
    }

    pub fn print(&self, canvas: &mut Canvas, index: usize, text: &str, style: &Style, ink: Colour) {
        let height = self.cell * if text.len() > 1 { style.digit_height.min(0.58) } else { style.digit_height };
        let zoom = style.blocky.map_or(1.0, |blocks| (height / blocks).max(1.0));
        let mut mask = style.face.mask(text, height / zoom);
        if style.blocky.is_some() {
            mask.cover.iter_mut().for_each(|cover| *cover = f32::from(*cover > 0.22));
        }
        let (x, y) = self.within(index, 0.5 + style.digit_offset.0, 0.5 + style.digit_offset.1);
        let stretch = (style.digit_stretch * zoom).min(0.86 * self.cell / mask.width as f32);
        let tone = |cover: f32| {
            if style.blocky.is_some() { f32::from(cover > 0.4) } else { cover * style.ink_gain.max(cover) }
        };
        let mut stamp = |centre: Point, ink: Colour| {
            canvas.stamp(&mask, Pose { stretch: (stretch, zoom), ..Pose::at(centre) }, ink, tone);
        };
        if let Some((rim, _)) = style.outlined {
            let around = (0..8_u8).map(|step| (f32::from(step) * std::f32::consts::FRAC_PI_4).sin_cos());
            around.for_each(|(sin, cos)| stamp((x + rim * height * cos, y + rim * height * sin), ink));
        }
        stamp((x, y), style.outlined.map_or(ink, |(_, fill)| mix(style.paper, ink, fill)));
        if text == "0" && style.slashed_zero {
            let (dx, dy) = (mask.width as f32 * stretch * 0.27, height * 0.3);
            canvas.line((x - dx, y + dy), (x + dx, y - dy), height * 0.1, None, ink);
        }
    }

    fn foreign(&self, canvas: &mut Canvas, index: usize, style: &Style, dice: &mut Dice) {
        let at = |x: f32, y: f32| self.within(index, x, y);
        let cell = self.cell;
        match dice.below(5) {
            0 => {
                canvas.rect(at(0.0, 0.0), at(1.0, 1.0), mix(style.ink, style.paper, dice.range(0.0, 0.6)));
                canvas.line(at(0.0, 0.0), at(1.0, 1.0), cell * 0.03, None, style.paper);
                style.face.write(canvas, &(3 + dice.below(30)).to_string(), at(0.7, 0.28), cell * 0.22, style.paper);
            }
            1 => {
                let (lines, height) = (1 + dice.below(3), dice.range(0.13, 0.22));
                for line in 0..lines {
                    let word: String = (0..4 + dice.below(3)).map(|_| (b'a' + dice.below(26) as u8) as char).collect();
                    let y = 0.5 + (line as f32 - (lines - 1) as f32 / 2.0) * 0.28;
                    style.face.write(canvas, &word, at(0.5, y), cell * height, style.ink);
                }
            }
            2 => {
                let number = (17 + dice.below(150)).to_string();
                style.face.write(canvas, &number, at(0.5, 0.5), cell * dice.range(0.28, 0.4), style.ink);
            }
            _ => {
                for _ in 0..2 + dice.below(4) {
                    let spot = at(0.5 + dice.spread(0.09), 0.5 + dice.spread(0.09));
                    let colour = mix(style.ink, dice.colour(30.0, 200.0, 70.0), dice.range(0.0, 0.8));
                    canvas.disc(spot, cell * dice.range(0.15, 0.3), None, colour);
                }
            }
        }
    }
}
