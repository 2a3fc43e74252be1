//! Grids that are no sudoku.

use crate::canvas::{Canvas, Point};
use crate::dice::Dice;
use crate::style::Style;

#[derive(Clone, Copy, Debug)]
pub enum Decoy {
    Calendar,
    Table,
    TimesTable,
    Crossword,
    Chessboard,
    GraphPaper,
    Kakuro,
    WordSearch,
}

impl Decoy {
    pub const ALL: [Self; 8] = [
        Self::Calendar,
        Self::Table,
        Self::TimesTable,
        Self::Crossword,
        Self::Chessboard,
        Self::GraphPaper,
        Self::Kakuro,
        Self::WordSearch,
    ];

    /// Within a square of `side`.
    pub fn draw(self, canvas: &mut Canvas, origin: Point, side: f32, style: &Style, dice: &mut Dice) {
        let square = *dice.pick(&[6, 8, 9, 9, 12]);
        let (columns, rows) = match self {
            Self::Calendar => (7, 5 + dice.below(2)),
            Self::Table => *dice.pick(&[(4, 4), (6, 6), (4, 7), (9, 9)]),
            Self::Chessboard => (8, 8),
            Self::GraphPaper => (15 + dice.below(25), 16),
            _ => (square, square),
        };
        let cell = side / columns.max(rows) as f32;
        let at = |x: f32, y: f32| (origin.0 + x * cell, origin.1 + y * cell);
        let first_day = dice.below(7);
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let (x, y) = (column as f32, row as f32);
            let is_black = match self {
                Self::Chessboard => (row + column) % 2 == 1,
                Self::Crossword => dice.chance(0.2),
                Self::Kakuro => row == 0 || column == 0 || dice.chance(0.2),
                _ => false,
            };
            if is_black {
                canvas.rect(at(x, y), at(x + 1.0, y + 1.0), style.ink);
            }
            let day = (row * 7 + column + 1).saturating_sub(first_day);
            let (text, place, height) = match self {
                Self::Calendar if (1..=31).contains(&day) => (day, (0.5, 0.5), 0.4),
                Self::Table if dice.chance(0.7) => (dice.scale(1.0, 200.0) as usize, (0.5, 0.5), 0.33),
                Self::TimesTable => ((row + 1) * (column + 1), (0.5, 0.5), 0.36),
                Self::Crossword if !is_black && dice.chance(0.25) => (day, (0.22, 0.2), 0.2),
                Self::Kakuro if is_black => {
                    canvas.line(at(x, y), at(x + 1.0, y + 1.0), cell * 0.03, None, style.paper);
                    (3 + dice.below(30), (0.7, 0.28), 0.22)
                }
                Self::WordSearch => (0, (0.5, 0.5), 0.5),
                _ => continue,
            };
            let text = if text == 0 { char::from(b'A' + dice.below(26) as u8).to_string() } else { text.to_string() };
            style.face.write(
                canvas,
                &text,
                at(x + place.0, y + place.1),
                cell * height,
                if is_black { style.paper } else { style.ink },
            );
        }
        let (right, bottom, width) = (columns as f32, rows as f32, (style.thin * cell).max(1.0));
        (0..=rows)
            .for_each(|row| canvas.line(at(0.0, row as f32), at(right, row as f32), width, None, style.thin_colour));
        (0..=columns).for_each(|column| {
            canvas.line(at(column as f32, 0.0), at(column as f32, bottom), width, None, style.thin_colour)
        });
    }
}
