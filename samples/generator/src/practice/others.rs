//! What a grid finder turns up that is no sudoku.

use super::Drawn;
use crate::canvas::mix;
use crate::dice::Dice;
use crate::grid::{Grid, Mark};
use crate::puzzle::boxes;
use crate::style::Style;
use crate::writer::Writer;

/// Tables, charts, word games, boards and blank grids, in the place of `grid`.
pub fn decoy(mut grid: Grid, style: &Style, writer: &Writer, dice: &mut Dice) -> Drawn {
    let (n, kind) = (grid.size, dice.below(11));
    let (filled, start, stride) = (*dice.pick(&[0.4, 0.7, 1.0, 1.0]), dice.below(30), *dice.pick(&[n, 7, 10]));
    let (most, by_hand) = (dice.scale(12.0, 300.0), dice.chance(0.15));
    grid.cages = None;
    // A blank sudoku is no puzzle either, but other things seldom have boxes.
    if kind != 0 && (n >= 9 || dice.chance(0.9)) {
        grid.regions = if dice.chance(0.7) { boxes(n, (n, n)) } else { boxes(n, (1, 1)) };
    }
    let mut blocks = Vec::new();
    for (index, mark) in grid.marks.iter_mut().enumerate() {
        let (row, column) = (index / n, index % n);
        let text = match kind {
            1 => (start + row * stride + column).to_string(),
            2 => ((row + 1 + start % 3) * (column + 1)).to_string(),
            3 => (dice.range(0.0, most) as u32).to_string(),
            4 => char::from(b'A' + dice.below(26) as u8).to_string(),
            5 => dice.below(if start < 10 { 2 } else { 10 }).to_string(),
            6 => (row + column + start % 3).to_string(),
            _ => String::new(),
        };
        *mark = match kind {
            7 if dice.chance(filled) => Mark::Foreign,
            _ if text.is_empty() || !dice.chance(filled) => Mark::Empty,
            _ if by_hand => Mark::Hand(text),
            _ => Mark::Print(text),
        };
        if (kind == 8 && dice.chance(0.22)) || (kind == 9 && (row + column) % 2 == 1) {
            blocks.push(index);
        } else if kind == 8 && filled < 0.5 {
            *mark = Mark::Hand(char::from(b'A' + dice.below(16) as u8).to_string());
        }
    }
    let mut drawn = Drawn::blank(grid, style.paper);
    let Drawn { canvas, grid, .. } = &mut drawn;
    let is_text = kind == 10;
    if !is_text || dice.chance(0.4) {
        grid.draw(canvas, style, writer, dice);
    }
    let block = mix(style.ink, style.shade, dice.range(0.0, 1.0).powi(2));
    blocks.iter().for_each(|&index| canvas.rect(grid.within(index, 0.0, 0.0), grid.within(index, 1.0, 1.0), block));
    for index in (0..n * n).filter(|index| kind == 8 && index % 4 == 0) {
        style.face.write(
            canvas,
            &(index / 4 + 1).to_string(),
            grid.within(index, 0.22, 0.2),
            grid.cell * 0.2,
            style.ink,
        );
    }
    let leading = dice.scale(0.4, 1.2);
    for line in (0..(n as f32 / leading) as usize).filter(|_| is_text) {
        let letter = |_| char::from(*dice.pick(b"eeettaaooiinnsshrdlcumwfgypb     T1520"));
        let words: String = (0..(2.2 * n as f32 / leading) as usize).map(letter).collect();
        let centre = grid.at(n as f32 / 2.0, (line as f32 + 0.5) * leading);
        style.face.write(canvas, &words, centre, grid.cell * leading * 0.55, style.ink);
    }
    drawn
}
