//! The symbols that stand for values.

use std::ops::Deref;
use std::sync::Arc;

/// How a page prints each value, from 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Alphabet(Arc<[String]>);

impl Alphabet {
    /// The label of a picture that is given nowhere.
    pub const ABSENT: &str = "?";

    /// Begins the label of a picture that has no name.
    pub const PICTURE: char = '#';

    pub fn picture_label(value: usize) -> String {
        format!("{}{value}", Self::PICTURE)
    }

    /// In either case.
    pub fn value_of(&self, symbol: &str) -> Option<u8> {
        self.iter().position(|known| known.eq_ignore_ascii_case(symbol)).map(|index| index as u8 + 1)
    }
}

impl FromIterator<String> for Alphabet {
    fn from_iter<I: IntoIterator<Item = String>>(symbols: I) -> Self {
        Self(symbols.into_iter().collect())
    }
}

impl Deref for Alphabet {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.0
    }
}

/// The usual alphabets of digits and letters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    /// 1 to 16.
    Numbers,
    /// 1 to 9, then A to G.
    DigitsThenLetters { lower: bool },
    /// 0 to 9, then A to F.
    Hexadecimal { lower: bool },
    /// A to P.
    Letters { lower: bool },
}

impl Notation {
    pub const ALL: [Self; 7] = [
        Self::Numbers,
        Self::DigitsThenLetters { lower: false },
        Self::DigitsThenLetters { lower: true },
        Self::Hexadecimal { lower: false },
        Self::Hexadecimal { lower: true },
        Self::Letters { lower: false },
        Self::Letters { lower: true },
    ];

    /// How the values from 1 to `size` are printed.
    pub fn alphabet(self, size: usize) -> Alphabet {
        let (alphabet, lower) = match self {
            Self::Numbers => return (1..=size).map(|value| value.to_string()).collect(),
            Self::DigitsThenLetters { lower } => ("123456789ABCDEFG", lower),
            Self::Hexadecimal { lower } => ("0123456789ABCDEF", lower),
            Self::Letters { lower } => ("ABCDEFGHIJKLMNOP", lower),
        };
        alphabet.chars().take(size).map(|c| if lower { c.to_ascii_lowercase() } else { c }.to_string()).collect()
    }
}

/// The usual one-line form: `.` for empty, and `A` to `G` for 10 to 16.
pub fn one_line(values: impl IntoIterator<Item = u8>) -> String {
    values.into_iter().map(|value| b".123456789ABCDEFG".get(value as usize).map_or('?', |&c| char::from(c))).collect()
}
