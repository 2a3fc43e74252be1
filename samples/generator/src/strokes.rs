//! Digits and letters as a pen draws them, in the forms that schools in different countries teach.

use crate::canvas::{Mask, Point};
use crate::dice::Dice;

/// Points in a 100 by 100 box, joined by a smooth curve. `;` is a sharp turn and `|` lifts the pen.
const FORMS: [&[&str]; 10] = [
    &["50,0 12,22 8,70 48,100 90,72 88,22 45,2", "60,2 15,25 12,80 50,100 88,60 75,8 35,12"],
    &[
        "50,0 50,50 50,100",
        "55,0 52,50 45,100",
        "20,30 42,15 60,0;60,50 60,100",
        "0,55 35,30 68,0;66,50 64,100",
        "0,75 35,40 62,0;70,50 78,100",
        "22,22 52,0;52,50 52,100|15,100 50,99 88,100",
        "10,35 35,20 55,0;52,50 50,98|5,100 50,97 95,98",
        "0,42 25,38 55,18 72,0;64,50 58,100",
    ],
    &[
        "10,22 45,0 82,20 60,60 8,100;50,98 95,98",
        "12,18 48,0 80,28 55,80 20,100 5,85 28,72 62,90 98,98",
        "8,8 45,2 80,6;45,55 10,98;55,96 98,94",
        "25,35 12,18 48,0 80,22 48,68 8,100;35,88 68,100 95,88",
        "15,12 50,0 70,25 35,70 12,94 45,98 100,90",
        "42,28 25,15 52,0 72,22 45,70 15,98 5,85 30,78 60,98 95,92",
        "30,10 62,0 68,22 30,72 8,92;35,84 70,92 100,100",
    ],
    &[
        "12,14 48,0 80,18 65,40 38,48;75,55 88,78 50,100 8,88",
        "10,2 50,1 85,2;60,22 38,42;78,50 86,78 48,100 8,86",
        "18,6 58,0 72,18 30,44;72,50 84,74 52,95 10,100",
        "10,18 45,0 75,15 55,42 42,46 75,60 75,90 35,100 15,85",
        "25,8 58,0 66,16 35,38;68,45 82,68 50,92 0,100",
    ],
    &[
        "68,0 35,35 2,68;50,68 100,68|68,0 68,50 68,100",
        "22,0 14,30 6,58;50,58 95,56|72,8 70,55 68,100",
        "48,0 25,38 2,70;50,70 100,68|62,42 60,72 58,100",
        "15,0 10,35 28,54 62,45 82,5;78,55 74,100",
        "42,0 15,45 8,68 45,72 98,62|66,35 60,70 52,100",
        "50,0 25,30 5,55;45,58 80,42;72,70 66,100",
    ],
    &[
        "85,2 50,1 22,2;18,22 14,45;50,36 86,58 72,92 35,100 8,86",
        "25,4 20,25 16,45;58,42 82,68 52,98 10,92|25,6 60,4 100,0",
        "92,0 45,5 20,22 40,42 76,58 70,88 35,100 5,90",
        "30,5 22,40;62,48 72,78 40,100 12,95|42,12 70,5 100,2",
    ],
    &[
        "75,2 35,18 10,62 35,98 78,90 84,60 50,48 14,68",
        "58,0 25,40 12,78 45,100 85,80 68,54 30,68 28,92",
        "85,10 55,0 15,35 15,85 55,100 88,72 58,50 20,62",
        "62,0 30,35 15,75 38,100 72,88 75,65 45,62 5,82",
        "90,0 48,22 18,65 22,96 55,95 68,72 45,66 22,80",
    ],
    &[
        "5,2 50,2 92,2;62,50 38,100",
        "5,4 45,2 85,0;62,50 42,100|22,54 60,51 98,48",
        "8,26 10,2;50,2 88,2;72,50 58,100",
        "5,10 22,0 50,8 85,0;58,50 35,100|15,55 55,52 90,52",
        "10,8 45,4 78,0;74,50 68,100|35,55 70,52 100,48",
        "8,22 12,4;50,2 85,0;65,50 50,100|30,55 60,54 92,52",
        "12,8 45,6 75,0;58,50 40,100|5,62 55,56 110,52",
        "10,6 42,0 72,8 62,48 42,100;30,72 22,56;60,54 100,50",
    ],
    &[
        "78,14 48,0 16,20 48,48 85,76 50,100 12,78 50,46 82,16",
        "50,0 20,20 50,44 80,20 48,0|50,44 12,72 50,100 88,72 48,44",
        "68,4 30,4 22,26 62,58 70,88 35,100 18,78 55,40 95,8",
        "50,48 18,25 45,0 78,18 45,52 15,82 48,100 82,78 48,46",
        "45,40 78,15 55,0 32,18 58,60 55,92 22,100 15,75 48,42",
    ],
    &[
        "82,12 48,0 12,24 38,48 72,36 84,8;80,55 76,100",
        "80,14 45,0 12,24 42,48 82,22;84,65 55,100 12,88",
        "78,8 40,2 10,28 35,45 80,15;62,58 40,100",
        "80,35 42,50 10,28 45,0 84,22 80,68 50,98 15,96",
        "72,5 35,5 18,30 45,40 75,15;80,60 62,95 25,100 5,85",
        "78,2 45,2 25,22 42,36 72,22;78,55 52,88 0,100",
        "65,0 28,12 22,36 52,38 76,8;82,50 68,88 35,100 12,92",
    ],
];

/// Forms that only a writer with [habits](draw) has.
const RARER_FORMS: [(char, &str); 12] = [
    ('1', "0,100 35,50 70,0;72,50 80,100"),
    ('1', "0,88 40,45 78,0;68,50 62,100"),
    ('1', "30,14 52,0;52,50 52,100"),
    ('2', "15,15 50,0 75,20 50,62 10,92;50,94 100,88"),
    ('3', "20,8 55,0 72,15 38,40;70,50 74,78 30,100"),
    ('4', "50,0 25,35 0,68;50,64 100,58|62,22 58,60 52,100"),
    ('4', "12,0 10,28 8,52;45,52 82,50|82,0 82,50 82,100"),
    ('5', "30,0 24,24 18,46;55,38 78,62 58,94 15,96|32,14 62,12 95,6"),
    ('6', "55,0 22,45 15,85 42,100 75,80 65,58 35,66 20,88"),
    ('7', "5,5 45,4 85,0;66,45 52,100"),
    ('9', "80,10 50,0 18,18 30,40 62,32 82,8;66,55 52,100"),
    ('9', "72,4 38,4 18,26 40,42 76,14;74,55 70,92 40,100 10,84"),
];

const LETTERS: [(char, &str); 37] = [
    ('A', "0,100 25,50 50,0;75,50 100,100|18,64 50,62 84,62"),
    ('A', "5,100 18,35 50,0 82,35 92,100|5,60 50,58 100,55"),
    ('B', "12,0 12,50 12,100|12,2 62,4 76,25 32,47;80,58 88,84 50,100 10,98"),
    ('B', "18,5 16,50 12,100|2,14 50,0 80,18 38,48;82,60 78,90 30,98"),
    ('C', "90,14 55,0 12,25 10,72 50,100 95,86"),
    ('C', "78,20 65,0 22,22 8,70 40,100 95,80"),
    ('D', "12,0 12,50 12,100|10,2 60,8 95,50 62,92 8,100"),
    ('D', "22,8 20,50 16,98|0,8 55,4 98,45 65,88 5,100"),
    ('E', "90,0 50,0 12,2;12,50 12,100;50,100 92,98|12,50 45,50 78,49"),
    ('E', "15,0 12,50 14,96;50,98 92,94|12,4 50,2 92,0|12,50 45,48 80,46"),
    ('F', "92,0 50,0 14,2;14,50 14,100|14,48 45,48 78,47"),
    ('F', "22,2 18,50 14,100|10,4 55,2 100,0|8,52 45,50 82,46"),
    ('G', "88,14 55,0 12,25 10,72 48,100 86,85 90,56;70,56 50,56"),
    ('G', "82,8 48,2 10,35 15,82 50,92 84,58|48,56 75,54 98,54|86,56 86,80 86,104"),
    ('H', "10,0 10,50 10,100|90,0 90,50 90,100|10,52 50,50 90,50"),
    ('I', "50,0 50,50 50,100|18,0 50,0 82,0|18,100 50,100 82,100"),
    ('J', "72,0 72,50 66,88 38,100 10,78"),
    ('J', "62,0 62,50 58,88 34,100 8,80|20,0 60,0 100,0"),
    ('K', "12,0 12,50 12,100|85,0 50,28 14,54;52,76 92,100"),
    ('L', "15,0 15,50 14,100;50,100 92,98"),
    ('M', "-10,100 -4,50 4,0;28,35 50,68;72,35 96,0;104,50 110,100"),
    ('N', "8,100 8,50 10,0;50,50 88,100;90,50 92,0"),
    ('O', "50,0 5,22 2,72 48,100 98,74 96,22 45,2"),
    ('P', "14,0 14,50 14,100|12,2 62,2 88,26 60,52 14,54"),
    ('a', "78,38 42,30 10,60 25,96 62,80 80,34;82,75 98,100"),
    ('a', "20,36 55,28 80,48 82,100|80,60 35,62 12,84 40,100 80,82"),
    ('b', "15,0 15,50 14,100|15,65 52,44 86,68 58,100 14,92"),
    ('c', "85,40 50,28 12,55 25,94 60,100 90,88"),
    ('d', "82,55 45,44 10,72 35,100 80,80|84,0 83,50 86,100"),
    ('e', "12,66 55,62 84,46 52,26 12,55 28,95 62,100 90,86"),
    ('f', "88,10 62,0 42,22 42,60 42,100|12,45 45,44 80,43"),
    ('g', "80,14 45,2 12,26 42,50 80,16;82,70 55,108 12,94"),
    ('h', "15,0 15,50 14,100;25,62 58,44 82,62 84,100"),
    ('k', "15,0 15,50 14,100|78,40 48,56 16,70;50,84 86,100"),
    ('m', "-8,35 -8,70 -8,100;2,48 28,34 48,52 50,100;58,48 86,34 106,54 108,100"),
    ('n', "15,32 15,70 14,100;25,52 58,32 82,52 84,100"),
    ('p', "15,20 15,70 14,120|15,40 52,18 86,44 58,74 14,66"),
];

/// The ways to write a symbol, if any are known.
pub fn forms(symbol: char, with_rarer: bool) -> Vec<&'static str> {
    let usual = symbol.to_digit(10).map_or(&[][..], |digit| FORMS[digit as usize]);
    let others = LETTERS.iter().chain(RARER_FORMS.iter().filter(|_| with_rarer));
    usual.iter().copied().chain(others.filter(|form| form.0 == symbol).map(|form| form.1)).collect()
}

/// One attempt at one of `forms`, `height` pixels tall; `wobble` is 0.02 for an adult and 0.07 for a young child.
/// `habits` rolls what a writer does the same way each time: the form, and its proportions.
pub fn draw(forms: &[&str], height: f32, pen_width: f32, wobble: f32, habits: Option<Dice>, dice: &mut Dice) -> Mask {
    let mut habits = habits;
    let own_form = habits.as_mut().map(|habits| *habits.pick(forms));
    let side = (height * 1.5) as usize + 4;
    let mut mask = Mask::new(side, side);
    let aspect = match &mut habits {
        Some(habits) => habits.range(0.42, 0.85) * (1.0 + dice.spread(2.0 * wobble)),
        None => dice.range(0.45, 0.85),
    };
    let waves = [(); 8].map(|()| dice.range(0.0, 6.3));
    let (bend, waist) = (dice.range(0.0, 1.5 * wobble), dice.spread(0.05));
    let mut place = |text: &str, dice: &mut Dice| -> Point {
        let mut numbers = text.split(',').map(|n| n.parse::<f32>().unwrap_or(0.0) / 100.0);
        let (x, y) = (numbers.next().unwrap_or(0.0), numbers.next().unwrap_or(0.0));
        let (x, y) = habits.as_mut().map_or((x, y), |habits| (x + habits.spread(0.04), y + habits.spread(0.025)));
        let dx = bend * 1.5 * (waves[0] * y + waves[1] * x * 0.5 + waves[2]).sin() + dice.spread(wobble);
        let dy = bend * (waves[3] * x * 0.7 + waves[4]).sin() + waist * 4.0 * y * (1.0 - y) + dice.spread(wobble * 0.6);
        (side as f32 / 2.0 + (x + dx - 0.5) * height * aspect, side as f32 / 2.0 + (y + dy - 0.5) * height)
    };
    let fading = dice.range(0.0, 0.45);
    let mut travelled = 0.0f32;
    for stroke in own_form.unwrap_or_else(|| *dice.pick(forms)).split('|') {
        let mut points: Vec<Point> = Vec::new();
        for run in stroke.split(';') {
            points.drain(..points.len().saturating_sub(1));
            points.extend(run.split(' ').map(|text| place(text, dice)));
            for pair in smooth(&points).windows(2) {
                travelled += (pair[1].0 - pair[0].0).hypot(pair[1].1 - pair[0].1) / height;
                let pressure = 1.0 - fading * (0.5 + 0.5 * (travelled * waves[5] + waves[6]).sin());
                mask.segment(pair[0], pair[1], pen_width, pressure);
            }
        }
    }
    mask
}

/// A crossing-out: a pen going back and forth.
pub fn scribble(height: f32, pen_width: f32, dice: &mut Dice) -> Mask {
    let side = (height * 1.3) as usize + 4;
    let mut mask = Mask::new(side, side);
    let mut spot = || side as f32 / 2.0 + dice.range(-0.45, 0.45) * height;
    let points: Vec<Point> = (0..14).map(|_| (spot(), spot())).collect();
    for pair in smooth(&points).windows(2) {
        mask.segment(pair[0], pair[1], pen_width, 1.0);
    }
    mask
}

/// Straight strokes through the points, which are shares of `size` from the middle.
pub fn path(strokes: &[&[Point]], size: Point, pen_width: f32, dice: &mut Dice) -> Mask {
    let side = (size.0.max(size.1) * 1.3 + pen_width) as usize + 4;
    let mut mask = Mask::new(side, side);
    for stroke in strokes {
        let mut place = |share: f32, size: f32| side as f32 / 2.0 + (share + dice.spread(0.035)) * size;
        let points: Vec<Point> = stroke.iter().map(|&(x, y)| (place(x, size.0), place(y, size.1))).collect();
        points.windows(2).for_each(|pair| mask.segment(pair[0], pair[1], pen_width, 1.0));
    }
    mask
}

/// From side to side and downwards, as in hatching or colouring in.
pub fn zigzag(turns: usize) -> Vec<Point> {
    (0..=turns).map(|turn| ((turn % 2) as f32 - 0.5, turn as f32 / turns as f32 - 0.5)).collect()
}

/// A Catmull-Rom curve through the points.
fn smooth(points: &[Point]) -> Vec<Point> {
    const STEPS: usize = 5;
    let at = |i: usize| points[i.saturating_sub(1).min(points.len() - 1)];
    let curve = |[a, b, c, d]: [f32; 4], t: f32| {
        b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
    };
    (0..=(points.len() - 1) * STEPS)
        .map(|step| {
            let (near, t) = ([0, 1, 2, 3].map(|k| at(step / STEPS + k)), (step % STEPS) as f32 / STEPS as f32);
            (curve(near.map(|p| p.0), t), curve(near.map(|p| p.1), t))
        })
        .collect()
}
