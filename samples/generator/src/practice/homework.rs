//! A grid on paper, and what a child and a teacher do to it.

use super::note_style::NoteStyle;
use super::scrawls::{Teacher, crayon, overwrite, rewrite, stray_stroke, strike};
use super::{Drawn, Role, clutter, wear};
use crate::canvas::{Canvas, Point, mix};
use crate::dice::Dice;
use crate::grid::{Grid, Mark};
use crate::style::{Shading, Style};
use crate::writer::{Kit, Tool, Writer};

/// Each is the share of the cells that it could happen to.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    pub mirrored: f32,
    pub crossed_out: f32,
    pub rubbed_out: f32,
    /// Candidates that are left beside an answer.
    pub leftover_notes: f32,
    /// Givens that are gone over by hand.
    pub traced: f32,
    /// Answers that are gone over again and again, perhaps on top of another digit.
    pub overwritten: f32,
    /// Cells in which a stray stroke of the pen begins.
    pub underlined: f32,
    pub crayoned: f32,
    pub ticked: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Copier {
    None,
    /// The blank sheet is a photocopy.
    BeforeWriting,
    /// The finished sheet is scanned in black and white.
    AfterWriting,
}

#[derive(Clone)]
pub struct Homework<'a> {
    pub style: Style<'a>,
    /// Who copied the givens out, if they are not printed.
    pub copyist: Option<Writer<'a>>,
    pub pupil: Writer<'a>,
    pub habits: Habits,
    pub copier: Copier,
    /// Stains, creases, show-through and the signs of other rules.
    pub worn: bool,
}

impl Habits {
    pub fn random(dice: &mut Dice) -> Self {
        let mut share = |pages: f32, most: f32| if dice.chance(pages) { dice.range(0.2 * most, most) } else { 0.0 };
        Self {
            mirrored: share(0.1, 0.7),
            crossed_out: share(0.17, 0.5),
            rubbed_out: share(0.35, 0.4),
            leftover_notes: share(0.2, 0.5),
            traced: share(0.1, 0.9),
            overwritten: share(0.13, 0.5),
            underlined: share(0.12, 0.12),
            crayoned: share(0.08, 0.5),
            ticked: share(0.13, 0.9),
        }
    }
}

impl<'a> Homework<'a> {
    /// A clean workbook page in a legible hand.
    pub fn plain(kit: &'a Kit, dice: &mut Dice) -> Self {
        let (style, pupil) = (Style::workbook(kit, dice), Writer::random(kit, dice).tidy());
        Self { style, copyist: None, pupil, habits: Habits::default(), copier: Copier::None, worn: false }
    }

    pub fn wild(kit: &'a Kit, dice: &mut Dice) -> Self {
        let mut style = if dice.chance(0.5) { Style::wild(kit, dice) } else { Style::workbook(kit, dice) };
        if dice.chance(0.11) && !kit.hand.is_empty() {
            style.face = dice.pick(&kit.hand);
        }
        if dice.chance(0.1) {
            style.ink = mix(style.ink, style.paper, dice.range(0.2, 0.55));
        }
        if dice.chance(0.06) {
            style.thin_colour = style.paper;
        }
        let is_dark = style.paper[1] < 128.0;
        let pupil = Writer::wild(kit, dice);
        let pupil = if dice.chance(0.12) && !is_dark { as_neat_as(&style, pupil, dice) } else { pupil };
        let copier = match dice.below(if is_dark { 1 } else { 16 }) {
            1 => Copier::BeforeWriting,
            2 if pupil.pressure > 0.5 => Copier::AfterWriting,
            _ => Copier::None,
        };
        let pupil = if is_dark { pupil.in_light_ink() } else { pupil };
        Self { style, copyist: None, pupil, habits: Habits::random(dice), copier, worn: true }
    }

    /// Newspapers and gift books now and then pick out a figure among the givens.
    pub fn maybe_print_in_two_inks(&mut self, dice: &mut Dice) {
        let inks = [[200.0, 40.0, 45.0], [200.0, 40.0, 45.0], [30.0, 130.0, 70.0], [220.0, 110.0, 30.0]];
        self.style.second_ink = dice.chance(0.06).then(|| mix(*dice.pick(&inks), dice.colour(60.0, 140.0, 60.0), 0.2));
    }

    /// The puzzle is copied out by hand. If it `is_answered`, then with something else than the answers.
    pub fn copied_out(mut self, is_answered: bool, dice: &mut Dice) -> Self {
        use Tool::*;
        let pairs = [
            (BlackPen, Pencil),
            (BlackPen, Pencil),
            (BluePen, Pencil),
            (BluePen, Pencil),
            (Felt, Pencil),
            (BlackPen, FaintPencil),
            (BluePen, FaintPencil),
            (BlackPen, BluePen),
            (BlackPen, Felt),
            (Felt, BluePen),
        ];
        let (first, second) = if is_answered || dice.chance(0.75) { *dice.pick(&pairs) } else { (Pencil, Pencil) };
        let hand = if dice.chance(0.6) { self.pupil.clone() } else { Writer::wild(self.pupil.kit, dice) };
        let mut copyist = Writer { height: hand.height.clamp(0.33, 0.72), ..hand }.holding(first, dice);
        self.pupil = self.pupil.holding(second, dice);
        if (first, second) == (BlackPen, Pencil) {
            self.pupil.pressure = self.pupil.pressure.min(0.75);
        }
        if self.style.paper[1] < 128.0 {
            copyist = copyist.in_light_ink();
            self.pupil.ink = *dice.pick(&[[250.0, 220.0, 90.0], [250.0, 150.0, 170.0], [130.0, 200.0, 250.0]]);
        }
        if dice.chance(0.5) {
            (self.style.thin_colour, self.style.heavy_colour) = (mix(self.style.paper, copyist.ink, 0.8), copyist.ink);
        }
        self.style.shading = Shading::None;
        let copier = if is_answered { Copier::None } else { self.copier };
        Self { copyist: Some(copyist), copier, habits: Habits { traced: 0.0, ..self.habits }, ..self }
    }

    /// The grid's `Print` marks are the givens, and its `Hand` marks the answers.
    pub fn draw(&self, grid: Grid, dice: &mut Dice) -> Drawn {
        let Self { style, pupil, .. } = self;
        let surround = if self.worn && dice.chance(0.1) { dice.colour(10.0, 240.0, 30.0) } else { style.paper };
        let mut drawn = Drawn::blank(grid, surround);
        let Drawn { canvas, grid, cells } = &mut drawn;
        canvas.rect(grid.origin, grid.at(grid.size as f32, grid.size as f32), style.paper);
        if self.worn {
            wear::under_the_print(canvas, grid, style, self.copyist.is_some(), dice);
            if dice.chance(0.12) {
                clutter::draw(canvas, grid, style, dice);
            }
        }
        for mark in &mut grid.marks {
            let is_copied = matches!(mark, Mark::Print(_)) && self.copyist.is_some();
            if is_copied || matches!(mark, Mark::Hand(_) | Mark::CrossedOut | Mark::PencilNotes) {
                *mark = Mark::Empty;
            }
        }
        grid.draw(canvas, style, pupil, dice);
        if self.copier == Copier::BeforeWriting {
            wear::photocopy(canvas, grid.cell, style, dice);
        } else if self.worn && dice.chance(0.08) {
            canvas.0 = image::imageops::fast_blur(&canvas.0, grid.cell * style.digit_height * dice.range(0.03, 0.09));
        }
        self.write_in(canvas, grid, cells, dice);
        if self.worn {
            wear::over_the_marks(&mut drawn, style, dice);
        }
        if self.copier == Copier::AfterWriting {
            wear::scan(&mut drawn.canvas, style, pupil, dice);
        }
        drawn
    }

    fn write_in(&self, canvas: &mut Canvas, grid: &Grid, cells: &mut [super::Truth], dice: &mut Dice) {
        let teacher = Teacher::random(dice);
        let notes = (self.worn && dice.chance(0.6)).then(|| NoteStyle::by_hand(dice));
        for (index, truth) in cells.iter_mut().enumerate() {
            let centre = grid.within(index, 0.5, 0.5);
            truth.mirrored = self.write_cell(canvas, &truth.mark, centre, grid.cell, dice);
            match &truth.mark {
                Mark::Print(text) if self.copyist.is_some() => truth.mark = Mark::Hand(text.clone()),
                Mark::PencilNotes => match &notes {
                    Some(notes) => notes.write(canvas, grid, index, &self.pupil, dice),
                    None => grid.pencil_notes(canvas, index, 1 + dice.below(4), &self.pupil, dice),
                },
                Mark::Hand(_) if dice.chance(self.habits.leftover_notes) && self.pupil.height > 0.42 => {
                    grid.pencil_notes(canvas, index, 1 + dice.below(3), &self.pupil, dice);
                }
                _ => {}
            }
            if truth.role == Role::Answer && dice.chance(self.habits.ticked) {
                teacher.mark(canvas, centre, grid.cell, dice);
            }
            if self.habits.underlined > 0.0 && dice.chance(self.habits.underlined) {
                stray_stroke(&self.pupil, canvas, centre, grid.cell, dice);
            }
            if dice.chance(self.habits.crayoned) && self.copier != Copier::AfterWriting {
                crayon(canvas, centre, grid.cell, dice);
            }
        }
    }

    /// Adds the handwriting of a cell whose side is `cell`, and says whether it is mirrored.
    pub fn write_cell(&self, canvas: &mut Canvas, mark: &Mark, centre: Point, cell: f32, dice: &mut Dice) -> bool {
        let Self { pupil, habits, .. } = self;
        let is_answer = matches!(mark, Mark::Hand(_));
        if !matches!(mark, Mark::Print(_)) && dice.chance(habits.rubbed_out) {
            let pressure = pupil.pressure.min(1.0) * if is_answer { dice.range(1.0, 2.4) } else { 1.1 };
            Writer { pressure, ..pupil.clone() }.erased(canvas, centre, cell, dice);
        }
        match (mark, &self.copyist) {
            (Mark::Print(text), Some(copyist)) => copyist.answer(canvas, text, centre, cell, dice),
            (Mark::Print(text), None) if dice.chance(habits.traced) => {
                let (x, y) = self.style.digit_offset;
                let tracer = Writer { height: self.style.digit_height, drift: 0.02, unevenness: 0.1, ..pupil.clone() };
                tracer.answer(canvas, text, (centre.0 + x * cell, centre.1 + y * cell), cell, dice);
            }
            (Mark::CrossedOut, _) => strike(pupil, canvas, centre, cell * pupil.height.max(0.45), cell, dice),
            (Mark::Hand(text), _) if text.len() == 1 && dice.chance(habits.crossed_out) => {
                rewrite(pupil, canvas, text, centre, cell, dice);
            }
            (Mark::Hand(text), _) if habits.overwritten > 0.0 && dice.chance(habits.overwritten) => {
                overwrite(pupil, canvas, text, centre, cell, dice);
            }
            (Mark::Hand(text), _) => {
                let mirrored = text.len() == 1 && "2345679".contains(text) && dice.chance(habits.mirrored);
                Writer { mirrored, ..pupil.clone() }.answer(canvas, text, centre, cell, dice);
                return mirrored;
            }
            _ => {}
        }
        false
    }
}

/// In the ink and the size of the print, so that little but the shapes tells the two apart.
pub fn as_neat_as<'a>(style: &Style, writer: Writer<'a>, dice: &mut Dice) -> Writer<'a> {
    let height = style.digit_height.max(0.35) * dice.range(0.9, 1.2);
    let writer = Writer { height, drift: dice.range(0.01, 0.04), unevenness: dice.range(0.03, 0.1), ..writer };
    Writer { ink: style.ink, wobble: writer.wobble.min(0.025), ..writer.holding(Tool::BlackPen, dice) }
}
