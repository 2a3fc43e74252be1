//! A person with a pencil or a pen.

use crate::canvas::{Canvas, Colour, Mask, Point, Pose, mix};
use crate::dice::Dice;
use crate::strokes;
use crate::typeface::Typeface;

/// The faces and scanned digits that pages are made from.
pub struct Kit {
    /// Families of print faces: a family with many weights is no likelier than one with few.
    pub print: Vec<Vec<Typeface>>,
    pub hand: Vec<Typeface>,
    /// Scanned handwriting, by digit.
    pub scans: [Vec<Mask>; 10],
    /// The share of handwritten digits that are scans, where there are any.
    pub scan_share: f32,
}

impl Default for Kit {
    fn default() -> Self {
        Self { print: vec![Typeface::built_in()], hand: Vec::new(), scans: Default::default(), scan_share: 0.4 }
    }
}

impl Kit {
    pub fn print_face(&self, dice: &mut Dice) -> &Typeface {
        let family = dice.pick(&self.print);
        dice.pick(family)
    }
}

pub struct Writer<'a> {
    kit: &'a Kit,
    ink: Colour,
    pressure: f32,
    grain: f32,
    /// Shares of a cell's side.
    height: f32,
    pen_width: f32,
    drift: f32,
    wobble: f32,
    slant: f32,
}

impl<'a> Writer<'a> {
    pub fn random(kit: &'a Kit, dice: &mut Dice) -> Self {
        let pencil = dice.chance(0.55);
        let pens = [[25.0, 45.0, 160.0], [30.0, 30.0, 100.0], [25.0, 25.0, 30.0], [190.0, 40.0, 45.0]];
        Self {
            kit,
            ink: if pencil { [55.0, 55.0, 60.0] } else { *dice.pick(&pens) },
            pressure: if pencil { dice.range(0.3, 0.95) } else { dice.range(0.7, 1.2) },
            grain: if pencil { dice.range(0.05, 0.25) } else { 0.05 },
            height: dice.range(0.38, 0.82),
            pen_width: dice.scale(0.02, 0.07),
            drift: dice.range(0.025, 0.075),
            wobble: dice.range(0.02, 0.06),
            slant: dice.spread(0.17) + 0.08,
        }
    }

    /// The same hand, legible beyond argument.
    pub fn tidy(self) -> Self {
        Self {
            pressure: self.pressure.max(0.7),
            height: self.height.clamp(0.52, 0.68),
            pen_width: self.pen_width.clamp(0.035, 0.05),
            drift: 0.03,
            wobble: 0.02,
            ..self
        }
    }

    pub fn answer(&self, canvas: &mut Canvas, text: &str, centre: Point, cell: f32, dice: &mut Dice) {
        let centre = self.near(centre, cell, dice);
        let height = cell * self.height * dice.range(0.85, 1.15);
        self.write(canvas, text, (centre, height), cell * self.pen_width, self.pressure, dice);
    }

    pub fn note(&self, canvas: &mut Canvas, text: &str, centre: Point, cell: f32, dice: &mut Dice) {
        let height = cell * dice.range(0.17, 0.3);
        self.write(canvas, text, (centre, height), cell * self.pen_width.min(0.04) * 0.8, self.pressure * 0.9, dice);
    }

    /// What a rubber leaves of a digit.
    pub fn erased(&self, canvas: &mut Canvas, centre: Point, cell: f32, dice: &mut Dice) {
        let (text, place) = ((1 + dice.below(9)).to_string(), (self.near(centre, cell, dice), cell * self.height));
        let (pen_width, left) = (cell * self.pen_width * dice.range(1.0, 2.2), self.pressure * dice.range(0.05, 0.17));
        self.write(canvas, &text, place, pen_width, left, dice);
    }

    pub fn cross_out(&self, canvas: &mut Canvas, centre: Point, height: f32, cell: f32, dice: &mut Dice) {
        let mask = strokes::scribble(height, cell * self.pen_width, dice);
        canvas.stamp(&mask, Pose::at(centre), self.ink, |cover| cover * self.pressure);
    }

    /// The same hand in ink that shows on a dark page.
    pub fn in_light_ink(self) -> Self {
        Self { ink: mix(self.ink, [255.0; 3], 0.85), ..self }
    }

    fn near(&self, centre: Point, cell: f32, dice: &mut Dice) -> Point {
        (centre.0 + cell * dice.spread(self.drift * 1.2), centre.1 + cell * dice.spread(self.drift))
    }

    fn write(&self, canvas: &mut Canvas, text: &str, place: (Point, f32), pen: f32, pressure: f32, dice: &mut Dice) {
        let (centre, height) = place;
        let count = text.len() as f32;
        for (i, symbol) in text.chars().enumerate() {
            let mut pose = Pose {
                centre: (centre.0 + (i as f32 - (count - 1.0) / 2.0) * height * 0.55, centre.1),
                stretch: (if count > 1.0 { 0.7 } else { dice.range(0.85, 1.15) }, 1.0),
                slant: self.slant + dice.spread(0.07),
                turn: dice.spread(0.06),
            };
            let digit = symbol.to_digit(10).map(|digit| digit as usize);
            let scans = digit.map_or(&[][..], |digit| &self.kit.scans[digit]);
            // Scans are blots beside a pen line; only their core is drawn.
            let mut floor = 0.0;
            let mask = if !scans.is_empty() && dice.chance(self.kit.scan_share) {
                floor = dice.range(0.2, 0.6);
                pose.stretch = (pose.stretch.0 * height / 21.0, height / 20.0);
                pose.slant *= 0.3;
                dice.pick(scans).clone()
            } else if let Some(digit) = digit.filter(|_| self.kit.hand.is_empty() || dice.chance(0.87)) {
                strokes::draw(digit, height, pen, self.wobble, dice)
            } else if self.kit.hand.is_empty() {
                self.kit.print[0][0].mask(&symbol.to_string(), height)
            } else {
                dice.pick(&self.kit.hand).mask(&symbol.to_string(), height)
            };
            let pressure = pressure * dice.range(0.85, 1.15);
            canvas.stamp(&mask, pose, self.ink, |cover| {
                (cover - floor) / (1.0 - floor) * pressure * (1.0 + dice.spread(self.grain))
            });
        }
    }
}
