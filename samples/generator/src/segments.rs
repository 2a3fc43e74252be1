//! Digits of straight strokes, as on a calculator or in a video game. Half of them read as digits upside down too.

use crate::canvas::{Mask, Point};
use crate::dice::Dice;

/// Strokes through the keys of a telephone: 1 is the top left corner, 5 the middle and 9 the bottom right.
const FORMS: [&[&str]; 10] = [
    &["13971"],
    &["28", "128", "128 79", "428 79"],
    &["136479"],
    &["1397 46", "1397 56"],
    &["146 39", "146 39", "246 39"],
    &["314697"],
    &["317964", "17964", "217964"],
    &["139", "138", "1358", "137"],
    &["13971 46"],
    &["793146", "93146", "893146"],
];

/// Lengths are shares of a digit's height.
#[derive(Clone)]
pub struct SegmentFace {
    forms: [&'static str; 10],
    width: f32,
    /// How wide the upright strokes are, and how tall the level ones.
    pen: Point,
    waist: f32,
    /// How far each stroke stops short of its corners, as a share of the pen.
    nick: f32,
}

impl SegmentFace {
    pub fn random(dice: &mut Dice) -> Self {
        let pen = dice.range(0.08, 0.21);
        Self {
            forms: FORMS.map(|forms| *dice.pick(forms)),
            width: dice.range(0.5, 0.9),
            pen: (pen, pen * dice.range(0.65, 1.0)),
            waist: dice.range(0.42, 0.54),
            nick: *dice.pick(&[0.0, 0.0, 0.0, 0.5, 1.0]),
        }
    }

    /// `None` unless the text is all digits.
    pub fn mask(&self, text: &str, height: f32) -> Option<Mask> {
        const SAMPLES: usize = 3;
        let digits: Vec<u32> = text.chars().map(|symbol| symbol.to_digit(10)).collect::<Option<_>>()?;
        let advance = self.width + 0.14;
        let mut mask = Mask::new((digits.len() as f32 * advance * height) as usize + 2, (height * 1.9) as usize + 2);
        let left = (mask.width as f32 / height - digits.len() as f32 * advance + 0.14) / 2.0;
        let top = (mask.height as f32 / height - 1.0) / 2.0;
        let strokes =
            digits.iter().enumerate().flat_map(|(at, &digit)| self.strokes(digit, left + at as f32 * advance));
        let strokes: Vec<[Point; 2]> = strokes.collect();
        let rows = (top * height) as usize..((top + 1.0) * height) as usize + 1;
        for (pixel, cover) in mask.cover.iter_mut().enumerate().filter(|cover| rows.contains(&(cover.0 / mask.width))) {
            let place = |pixel: usize, part: usize| (pixel as f32 + (part as f32 + 0.5) / SAMPLES as f32) / height;
            let inked = (0..SAMPLES * SAMPLES).filter(|k| {
                let point = (place(pixel % mask.width, k % SAMPLES), place(pixel / mask.width, k / SAMPLES) - top);
                strokes.iter().any(|&stroke| self.covers(stroke, point))
            });
            *cover = inked.count() as f32 / (SAMPLES * SAMPLES) as f32;
        }
        Some(mask)
    }

    fn strokes(&self, digit: u32, left: f32) -> impl Iterator<Item = [Point; 2]> {
        let (across, down) = (self.pen.0 / 2.0, self.pen.1 / 2.0);
        let place = move |key: u8| {
            let key = usize::from(key - b'1');
            (left + [across, self.width / 2.0, self.width - across][key % 3], [down, self.waist, 1.0 - down][key / 3])
        };
        let pairs = self.forms[digit as usize].as_bytes().windows(2).filter(|keys| !keys.contains(&b' '));
        pairs.map(move |keys| [place(keys[0]), place(keys[1])])
    }

    fn covers(&self, [from, to]: [Point; 2], (x, y): Point) -> bool {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let short = self.nick * self.pen.1 / dx.hypot(dy);
        let along = (((x - from.0) * dx + (y - from.1) * dy) / (dx * dx + dy * dy)).min(1.0 - short).max(short);
        (x - from.0 - along * dx).abs() < self.pen.0 / 2.0 && (y - from.1 - along * dy).abs() < self.pen.1 / 2.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_eight_has_a_waist_and_a_zero_has_none() {
        let face = SegmentFace { waist: 0.5, ..SegmentFace::random(&mut Dice::new(1)) };
        let middle = |text: &str| {
            face.mask(text, 40.0).map(|mask| mask.sample(mask.width as f32 / 2.0, mask.height as f32 / 2.0))
        };
        assert_eq!(["8", "0", "A"].map(middle), [Some(1.0), Some(0.0), None]);
    }
}
