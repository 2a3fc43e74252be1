//! The user's word on single cells, which outranks the pixels.

use crate::error::Error;
use crate::options::{Content, Correction};
use crate::sudoku::Notation;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fixed {
    pub cell: usize,
    pub given: u8,
    /// `None` leaves the handwriting to be read.
    pub written: Option<u8>,
}

pub fn resolve(corrections: &[Correction], symbols: &[String]) -> Result<Vec<Fixed>, Error> {
    let size = symbols.len();
    let value = |symbol: &str| {
        let find = |symbols: &[String]| symbols.iter().position(|known| known.eq_ignore_ascii_case(symbol));
        // 10 and A both name the tenth value, except on a page that starts at 0, where they would differ.
        let spelled_otherwise = || {
            [Notation::Numbers, Notation::DigitsThenLetters { lower: false }]
                .iter()
                .find_map(|other| find(&other.symbols(size)))
        };
        let index = find(symbols).or_else(|| spelled_otherwise().filter(|_| symbols[0] != "0"));
        let unknown = || {
            Error::Options(format!(
                "{symbol:?} is not a symbol of this puzzle, which uses {} to {}",
                symbols[0],
                symbols[size - 1]
            ))
        };
        index.map(|index| index as u8 + 1).ok_or_else(unknown)
    };
    let fixed = |Correction { cell, content }: &Correction| {
        let index =
            cell.index(size).ok_or_else(|| Error::Options(format!("a {size}x{size} puzzle has no cell {cell}")))?;
        let (given, written) = match content {
            Content::Given(symbol) => (value(symbol)?, Some(0)),
            Content::Written(symbol) => (0, Some(value(symbol)?)),
            Content::NotGiven => (0, None),
            Content::Empty => (0, Some(0)),
        };
        Ok(Fixed { cell: index, given, written })
    };
    corrections.iter().map(fixed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cell;

    #[test]
    fn symbols_are_taken_as_the_page_prints_them() {
        let value = |notation: Notation, symbol: &str| {
            resolve(&[Correction::given(Cell::new(1, 2), symbol)], &notation.symbols(16))
                .ok()
                .map(|fixed| fixed[0].given)
        };
        assert_eq!(value(Notation::Hexadecimal { lower: true }, "7"), Some(8));
        assert_eq!(value(Notation::Hexadecimal { lower: true }, "F"), Some(16));
        assert_eq!(value(Notation::Hexadecimal { lower: true }, "10"), None);
        assert_eq!(value(Notation::Numbers, "b"), Some(11));
        assert_eq!(value(Notation::Letters { lower: false }, "b"), Some(2));
    }
}
