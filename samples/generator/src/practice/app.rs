//! A game on a screen, where the player's entries are print too.

use super::note_style::NoteStyle;
use super::{Drawn, Truth};
use crate::canvas::{Colour, mix};
use crate::dice::Dice;
use crate::grid::{Grid, Mark};
use crate::style::{Shading, Style};
use crate::writer::{Kit, Writer};

#[derive(Clone)]
pub struct App<'a> {
    kit: &'a Kit,
    pub givens: Style<'a>,
    pub entries: Style<'a>,
    /// Under each given: its colour, and its inset and corner radius as shares of the cell.
    pub tile: Option<(Colour, f32, f32)>,
    /// The tiles lie under the entries instead, or under every cell that is not given.
    tiles_elsewhere: bool,
    /// How far the strokes of the givens are thickened, as a share of their height.
    pub boldness: f32,
    /// Each value has its own colour.
    rainbow: bool,
    /// Every cell is a tile on a board of this colour: the gap's half, and the corners' radius.
    board: Option<(Colour, f32, f32)>,
    /// The ink of some entries, such as those that have been checked.
    second_ink: Option<Colour>,
    /// A highlight hides the tile under it.
    has_opaque_highlights: bool,
    /// Selections, matching digits and mistakes are highlighted.
    pub highlights: bool,
}

fn hue(angle: f32, level: f32, depth: f32) -> Colour {
    [0.0, 2.1, 4.2].map(|phase: f32| (level + depth * (angle + phase).sin()).clamp(0.0, 255.0))
}

impl<'a> App<'a> {
    /// Entries differ from the givens in at least one way: hue, darkness, ground, weight or face.
    pub fn wild(kit: &'a Kit, dice: &mut Dice) -> Self {
        let is_dark = dice.chance(0.33);
        let tint = *dice.pick(&[0.0, 0.0, 6.0, 25.0]);
        let (paper, ink) = if is_dark {
            (dice.colour(0.0, 75.0, tint), dice.colour(185.0, 255.0, tint))
        } else {
            (dice.colour(222.0, 275.0, tint), dice.colour(0.0, 65.0, tint))
        };
        let paper = match (dice.chance(0.12), is_dark) {
            (true, true) => hue(dice.range(0.0, 6.3), dice.range(55.0, 110.0), dice.range(15.0, 55.0)),
            (true, false) => hue(dice.range(0.0, 6.3), dice.range(200.0, 230.0), dice.range(10.0, 35.0)),
            _ => paper,
        };
        let ink = if dice.chance(0.12) { mix(ink, paper, dice.range(0.1, 0.4)) } else { ink };
        let gaps = mix(paper, dice.colour(30.0, 230.0, 60.0), dice.range(0.15, 0.8));
        let givens = Style {
            paper,
            ink,
            thin_colour: mix(paper, ink, dice.scale(0.08, 1.0)),
            heavy_colour: mix(paper, ink, dice.range(0.3, 1.0)),
            shade: mix(paper, dice.colour(110.0, 160.0, 40.0), dice.range(0.1, 0.35)),
            shading: if dice.chance(0.3) { Shading::AlternateBoxes } else { Shading::None },
            show_through: 0.0,
            ink_gain: 1.0,
            ..Style::wild(kit, dice)
        };
        let mut app = Self {
            kit,
            entries: givens.clone(),
            givens,
            tile: None,
            tiles_elsewhere: false,
            boldness: 0.0,
            rainbow: false,
            board: dice.chance(0.12).then(|| (gaps, dice.range(0.02, 0.08), dice.range(0.0, 0.22))),
            second_ink: None,
            has_opaque_highlights: false,
            highlights: dice.chance(0.6),
        };
        for _ in 0..*dice.pick(&[1, 1, 1, 2, 2, 3]) {
            app.set_entries_apart(is_dark, dice);
        }
        app.rainbow = app.entries.ink == app.givens.ink && app.tile.is_none() && dice.chance(0.35);
        app
    }

    /// With more that only a whole grid can make sense of.
    pub fn wilder(kit: &'a Kit, dice: &mut Dice) -> Self {
        let mut app = Self::wild(kit, dice);
        let level = if app.givens.paper[1] < 128.0 { 170.0 } else { 95.0 };
        if app.tile.is_some() && !app.rainbow && dice.chance(0.4) {
            (app.entries.ink, app.second_ink) = (app.givens.ink, Some(hue(dice.range(0.0, 6.3), level, 100.0)));
        }
        Self { has_opaque_highlights: dice.chance(0.3), ..app }
    }

    /// Yesterday's solution, in one ink, with its givens bold or on grey.
    pub fn newspaper_key(kit: &'a Kit, dice: &mut Dice) -> Self {
        let (paper, ink) = (dice.colour(170.0, 240.0, 5.0), dice.colour(20.0, 70.0, 5.0));
        let lines = Style { thin_colour: ink, heavy_colour: ink, shading: Shading::None, ..Style::workbook(kit, dice) };
        let (givens, is_shaded) = (Style { paper, ink, ..lines }, dice.chance(0.6));
        Self {
            kit,
            entries: givens.clone(),
            givens,
            tile: is_shaded.then(|| (mix(paper, ink, dice.range(0.12, 0.5)), 0.0, 0.0)),
            tiles_elsewhere: dice.chance(0.15),
            boldness: if is_shaded { 0.0 } else { dice.range(0.022, 0.05) },
            rainbow: false,
            board: None,
            second_ink: None,
            has_opaque_highlights: false,
            highlights: false,
        }
    }

    fn set_entries_apart(&mut self, is_dark: bool, dice: &mut Dice) {
        let Style { paper, ink, .. } = self.givens;
        let level = if is_dark { dice.range(140.0, 200.0) } else { dice.range(60.0, 130.0) };
        let (blue, any) = (dice.range(3.6, 4.5), dice.range(0.0, 6.3));
        let depth = dice.range(40.0, 120.0);
        match dice.below(37) {
            0..5 => self.entries.ink = hue(blue, level, depth),
            5..9 => self.entries.ink = hue(any, level, depth),
            // Givens in the theme's colour, which is seldom the blue that stands for a pen.
            9 | 10 => self.givens.ink = hue(dice.range(-0.6, 2.6), level, depth),
            11 | 12 => self.entries.ink = mix(ink, paper, dice.range(0.22, 0.55)),
            13 | 14 => self.givens.ink = mix(ink, paper, dice.range(0.22, 0.5)),
            15..19 => {
                let towards = if is_dark && paper[1] > 35.0 && dice.chance(0.5) { [0.0; 3] } else { ink };
                let towards = if dice.chance(0.3) { hue(any, 140.0, 80.0) } else { towards };
                let apart = (0..3).map(|c| (towards[c] - paper[c]).abs()).fold(1.0, f32::max);
                let colour = mix(paper, towards, (dice.scale(10.0, 60.0) / apart).min(0.6));
                let (inset, radius) = *dice.pick(&[(0.0, 0.0), (0.0, 0.0), (0.0, 0.0), (0.06, 0.1), (0.07, 0.43)]);
                (self.tile, self.tiles_elsewhere) = (Some((colour, inset, radius)), dice.chance(0.15));
            }
            19..23 => self.boldness = dice.range(0.022, 0.05),
            23 | 24 => self.entries.ink = hue(dice.range(1.2, 1.9), level.max(110.0), depth.max(90.0)),
            28 | 29 => self.givens.ink = hue(any, level + dice.range(0.0, 20.0), depth.max(70.0)),
            30 | 31 => self.tile = Some((mix(paper, ink, dice.range(0.06, 0.22)), 0.0, 0.0)),
            32 => self.boldness = dice.range(0.015, 0.04),
            33 => self.entries.digit_height *= dice.range(0.72, 0.86),
            34 | 35 => {
                // Another face, and a paler shade of the same ink.
                self.entries.face = self.kit.print_face(dice);
                self.entries.ink = mix(self.entries.ink, paper, dice.range(0.08, 0.35));
            }
            // Givens are greyed out, and entries have the theme's text colour.
            25 | 26 | 36 => {
                self.givens.ink = mix(ink, paper, dice.range(0.2, 0.5));
                self.entries.ink = hue(any, ink[1].clamp(55.0, 215.0), dice.range(10.0, 40.0));
            }
            _ => {
                let kit = self.kit;
                self.entries.face = if kit.hand.is_empty() { &kit.print[0][2] } else { dice.pick(&kit.hand) };
                self.entries.digit_height *= dice.range(0.8, 1.1);
            }
        }
    }

    /// The grid's `Print` marks are the givens, and its `Entry` marks the answers.
    pub fn draw(&self, grid: Grid, dice: &mut Dice) -> Drawn {
        let Style { paper, ink, .. } = self.givens;
        let mut drawn = Drawn::blank(grid, paper);
        let Drawn { canvas, grid, cells } = &mut drawn;
        let n = grid.size;
        let mut lines = self.givens.clone();
        if let Some((colour, inset, radius)) = self.board {
            canvas.rect(grid.origin, grid.at(n as f32, n as f32), colour);
            for cell in 0..n * n {
                let (from, to) = (grid.within(cell, inset, inset), grid.within(cell, 1.0 - inset, 1.0 - inset));
                canvas.rounded(from, to, radius * grid.cell, None, paper);
            }
            (lines.thin, lines.heavy, lines.border) = (0.0, lines.heavy * dice.below(2) as f32, 0.0);
        }
        let text = |truth: &Truth| match &truth.mark {
            Mark::Print(text) | Mark::Entry(text) => Some(text.clone()),
            _ => None,
        };
        let selected = self.highlights.then(|| dice.below(n * n));
        let accent = hue(dice.range(0.0, 6.3), dice.range(110.0, 190.0), dice.range(30.0, 110.0));
        let [houses, matching, mistakes] = [0.6, 0.6, 0.5].map(|share| self.highlights && dice.chance(share));
        let (wash, glow, red) = (dice.range(0.08, 0.3), dice.range(0.25, 1.4).min(1.0), [225.0, 55.0, 60.0]);
        let (recolours, reddens_ground) = (dice.chance(0.2), dice.chance(0.4));
        let (tiled, chequered) = (self.rainbow && dice.chance(0.5), self.tile.is_none() && dice.chance(0.2));
        let highlight_shape = *dice.pick(&[None, None, None, Some((0.05, 0.12)), Some((0.05, 0.45))]);
        let sees = |a: usize, b: usize| a / n == b / n || a % n == b % n || grid.regions[a] == grid.regions[b];
        let (mut inks, mut frames, is_framed) = (Vec::new(), Vec::new(), dice.chance(0.25));
        for (index, truth) in cells.iter().enumerate() {
            let is_given = matches!(truth.mark, Mark::Print(_));
            let is_twin = |other: usize| text(truth).is_some() && text(&cells[other]) == text(truth);
            let entered = self.second_ink.filter(|_| dice.chance(1.5 * glow - 0.7)).unwrap_or(self.entries.ink);
            let mut own = if is_given { ink } else { entered };
            let mut ground = |colour: Colour, inset: f32, radius: f32, amount: f32| {
                let (from, to) = (grid.within(index, inset, inset), grid.within(index, 1.0 - inset, 1.0 - inset));
                let under = canvas.0.get_pixel((from.0 + to.0) as u32 / 2, (from.1 + to.1) as u32 / 2).0.map(f32::from);
                canvas.rounded(from, to, radius * grid.cell, None, mix(under, colour, amount));
            };
            if chequered && grid.regions[index].is_multiple_of(2) {
                ground(self.givens.shade, 0.0, 0.0, 1.0);
            }
            if let Some(text) = text(truth).filter(|_| self.rainbow) {
                let angle = text.bytes().map(f32::from).sum::<f32>() * 0.7 + wash * 30.0;
                if tiled {
                    ground(hue(angle, (paper[1] + 110.0) / 2.2, 110.0), 0.0, 0.0, 1.0);
                } else {
                    own = hue(angle, (ink[1] + 200.0) / 2.4, 95.0);
                }
            }
            let (inset, radius) = self.tile.map_or((0.0, 0.0), |tile| (tile.1, tile.2));
            if let Some(tile) = self.tile.filter(|_| is_given != self.tiles_elsewhere) {
                ground(tile.0, inset, radius, 1.0);
            }
            let is_noted = truth.mark == Mark::AppNotes && dice.chance(0.3);
            if selected == Some(index) || (matching && !recolours && (is_noted || selected.is_some_and(is_twin))) {
                let (inset, radius) = highlight_shape.unwrap_or((inset, radius));
                let (colour, cover) =
                    if self.has_opaque_highlights { (mix(paper, accent, glow), 1.0) } else { (accent, glow) };
                ground(colour, inset, radius, cover);
                if is_framed {
                    let (from, to) = (grid.within(index, 0.05, 0.05), grid.within(index, 0.95, 0.95));
                    frames.push((from, to));
                }
                if (mix(paper, accent, glow)[1] - own[1]).abs() < 70.0 || (highlight_shape.is_some() && glow > 0.8) {
                    own = if accent[1] < 150.0 { [250.0; 3] } else { [15.0; 3] };
                }
            } else if matching && selected.is_some_and(is_twin) {
                own = mix(accent, ink, 0.3);
            } else if houses && selected.is_some_and(|selected| sees(selected, index)) {
                ground(accent, 0.0, 0.0, wash);
            }
            if mistakes && (0..n * n).any(|other| other != index && sees(other, index) && is_twin(other)) {
                if reddens_ground {
                    ground(red, inset, radius, 0.3);
                }
                own = if is_given { own } else { red };
            }
            inks.push(own);
        }
        let (width, rim) = (Some(grid.cell * dice.range(0.03, 0.1)), mix(accent, ink, dice.range(0.2, 0.7)));
        frames.into_iter().for_each(|(from, to)| canvas.rounded(from, to, 0.0, width, rim));
        grid.marks.iter_mut().filter(|mark| **mark != Mark::Foreign).for_each(|mark| *mark = Mark::Empty);
        let shading = if self.tile.or(self.board).is_some() || self.highlights || tiled || chequered {
            Shading::None
        } else {
            self.givens.shading
        };
        grid.draw(canvas, &Style { shading, ..lines }, &Writer::random(self.kit, dice), dice);
        let notes = (n <= 9 && dice.chance(0.6)).then(|| NoteStyle::of_an_app(dice));
        let lone_note = dice.chance(0.1).then(|| (dice.range(0.45, 0.75), dice.range(0.35, 0.6)));
        for (index, (truth, own)) in cells.iter().zip(inks).enumerate() {
            match (&truth.mark, lone_note) {
                (Mark::Print(text), _) => {
                    let step = self.boldness * self.givens.digit_height;
                    let shifts = [(step, 0.0), (-step, 0.0), (0.0, step * 0.6), (0.0, -step * 0.6)];
                    for (dx, dy) in shifts.into_iter().take(if step > 0.0 { 4 } else { 1 }) {
                        let (x, y) = self.givens.digit_offset;
                        grid.print(canvas, index, text, &Style { digit_offset: (x + dx, y + dy), ..self.givens }, own);
                    }
                }
                (Mark::Entry(text), _) => grid.print(canvas, index, text, &self.entries, own),
                (Mark::AppNotes, Some((size, depth))) if dice.chance(0.5) => {
                    // A lone candidate, set in the middle like an entry, only smaller and paler.
                    let style = Style { digit_height: (self.givens.digit_height * size).max(0.15), ..self.givens };
                    grid.print(canvas, index, &(1 + dice.below(n.min(9))).to_string(), &style, mix(paper, ink, depth));
                }
                (Mark::AppNotes, _) => {
                    let ink = if own == self.entries.ink && wash < 0.24 { ink } else { own };
                    match &notes {
                        Some(notes) => notes.print(canvas, grid, index, &Style { ink, ..self.givens }, dice),
                        None => grid.app_notes(canvas, index, &Style { ink, ..self.givens }, dice),
                    }
                }
                _ => {}
            }
        }
        drawn
    }
}
