//! Reads typed puzzles: one-line forms, rows, drawn grids, CSV and nested lists.

mod cells;
mod encoding;
mod lines;
mod nested;
mod values;

pub use encoding::decode;

use crate::puzzle::{Givens, Notation, SIZES, box_shapes};
use lines::Row;

#[derive(Clone, Debug, PartialEq)]
pub struct Typed {
    pub size: usize,
    pub givens: Givens,
    pub notation: Notation,
    /// Known where borders are drawn between the boxes.
    pub box_shape: Option<(usize, usize)>,
}

#[derive(Debug, PartialEq)]
pub struct TextError {
    pub line: usize,
    pub cause: String,
}

/// Every puzzle in the text; none if nothing in it looks like one.
pub fn parse(text: &str) -> Result<Vec<Typed>, TextError> {
    let text = encoding::normalise(text);
    let blocks = match nested::blocks(&text)? {
        Some(blocks) => blocks,
        None => lines::blocks(&text),
    };
    let mut puzzles = Vec::new();
    for block in blocks {
        let mut rest = lines::without_padding(block)?;
        rest.reverse();
        while let Some(first) = rest.pop() {
            let rows = take_puzzle(first, &mut rest)?;
            puzzles.push(values::puzzle(&rows)?);
        }
    }
    Ok(puzzles)
}

/// The rows of the puzzle that starts with `first`. `rest` holds the rows after it, last first.
fn take_puzzle<'a>(first: Row<'a>, rest: &mut Vec<Row<'a>>) -> Result<Vec<Row<'a>>, TextError> {
    let width = first.cells.len();
    let is_whole = SIZES.iter().any(|size| size * size == width);
    if is_whole && !(width == 16 && starts_16x16(&first, rest)) {
        return Ok(vec![first]);
    }
    let fail = |line: usize, cause: String| Err(TextError { line, cause });
    let next_widths: Vec<usize> = rest.iter().rev().take(2).map(|row| row.cells.len()).collect();
    if let [second, third] = next_widths[..]
        && second == third
        && second != width
        && SIZES.contains(&second)
    {
        return fail(first.line, format!("{width} cells, where the rows below have {second}"));
    }
    if box_shapes(width).is_empty() {
        let expected = "a row has 4, 6, 8, 9, 12 or 16, and a whole puzzle 16, 36, 64, 81, 144 or 256";
        return fail(first.line, format!("{width} cells, but {expected}"));
    }
    let mut rows = vec![first];
    while rows.len() < width {
        let Some(row) = rest.pop() else {
            let cause = format!("the puzzle ends after {} rows, but rows of {width} cells need {width}", rows.len());
            return fail(rows[rows.len() - 1].line, cause);
        };
        if row.cells.len() != width {
            return fail(row.line, format!("{} cells, where the rows above have {width}", row.cells.len()));
        }
        rows.push(row);
    }
    Ok(rows)
}

/// Sixteen cells are a whole 4x4 or one row of a 16x16, whose rows would hold larger values or none.
fn starts_16x16(first: &Row, rest: &[Row]) -> bool {
    let run: Vec<&Row> =
        std::iter::once(first).chain(rest.iter().rev()).take(16).take_while(|row| row.cells.len() == 16).collect();
    let beyond_4x4 =
        |row: &&Row| row.cells.iter().any(|cell| !cells::is_blank(cell) && !["1", "2", "3", "4"].contains(cell));
    let is_empty = |row: &&Row| row.cells.iter().all(|cell| cells::is_blank(cell));
    (run.len() > 1 && run.iter().any(beyond_4x4)) || (run.len() == 16 && run.iter().any(is_empty))
}

#[cfg(test)]
mod tests;
