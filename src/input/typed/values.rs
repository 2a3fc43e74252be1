//! Works out a typed puzzle's notation and turns its symbols into values.

use super::cells::{is_blank, plain_number};
use super::lines::Row;
use super::{TextError, Typed};
use crate::puzzle::{Givens, Notation, box_shapes};

pub fn puzzle(rows: &[Row]) -> Result<Typed, TextError> {
    let cells = || rows.iter().flat_map(|row| row.cells.iter().map(|&cell| (cell, row.line)));
    let size = cells().count().isqrt();
    let notation = notation(&cells().map(|cell| cell.0).collect::<Vec<_>>(), size)
        .map_err(|cause| TextError { line: rows[0].line, cause })?;
    let symbols = notation.alphabet(size);
    let value = |(cell, line): (&str, usize)| match symbols
        .iter()
        .position(|symbol| symbol.eq_ignore_ascii_case(plain_number(cell)))
    {
        Some(index) => Ok(index as u8 + 1),
        None if is_blank(cell) => Ok(0),
        None => {
            let (shown, first, last) = (cell.chars().take(12).collect::<String>(), &symbols[0], &symbols[size - 1]);
            Err(TextError {
                line,
                cause: format!(
                    "{shown:?} is not a symbol of a {size}x{size} puzzle: use {first} to {last}, or . for empty"
                ),
            })
        }
    };
    let givens = Givens(cells().map(value).collect::<Result<_, _>>()?);
    let drawn = |shape: &(usize, usize)| rows.len() == size && rows.iter().all(|row| row.box_width == Some(shape.1));
    Ok(Typed { size, givens, notation, box_shape: box_shapes(size).iter().copied().find(drawn) })
}

fn notation(cells: &[&str], size: usize) -> Result<Notation, String> {
    let letters: Vec<u8> = cells
        .iter()
        .filter(|cell| cell.len() == 1)
        .map(|cell| cell.as_bytes()[0])
        .filter(u8::is_ascii_alphabetic)
        .collect();
    if size <= 9 || letters.is_empty() {
        return Ok(Notation::Numbers);
    }
    let lower = letters.iter().all(u8::is_ascii_lowercase);
    // The letter for the largest value: G in a 16x16.
    let last = b'A' + size as u8 - 10;
    let highest = letters.iter().map(u8::to_ascii_uppercase).max().unwrap_or(b'A');
    let has_digits = cells.iter().any(|cell| matches!(cell.as_bytes(), [b'1'..=b'9']));
    let zeros = cells.iter().filter(|&&cell| cell == "0").count();
    if highest > last && !has_digits {
        Ok(Notation::Letters { lower })
    } else if highest >= last || zeros == 0 || zeros > size {
        Ok(Notation::DigitsThenLetters { lower })
    } else if cells.iter().any(|&cell| is_blank(cell) && cell != "0") {
        Ok(Notation::Hexadecimal { lower })
    } else {
        Err("0 is ambiguous here: it could be a symbol or an empty cell; write . for the empty cells".into())
    }
}
