//! The `.cells` format: for each cell, bytes for its kind, symbol and cage, then its crop.

use image::RgbImage;
use pagegen::canvas::Point;
use pagegen::dice::Dice;
use pagegen::grid::Mark;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Empty,
    Print,
    Hand,
    Notes,
    Foreign,
    /// Print or handwriting: the source does not say which.
    Digit,
    /// Empty, notes or illegible: the source does not say which.
    Unknown,
}

pub const NO_SYMBOL: u8 = 255;
/// Crossed out: every symbol is as likely as any other.
const ANY_SYMBOL: u8 = 254;

#[derive(Clone, Copy)]
pub struct Label {
    pub kind: Kind,
    pub symbol: u8,
    pub caged: bool,
}

impl Label {
    pub fn of(mark: &Mark, caged: bool) -> Self {
        let symbol = |text: &str| match text.as_bytes()[0] {
            letter @ b'A'..=b'P' => 17 + letter - b'A',
            letter @ b'a'..=b'p' => 33 + letter - b'a',
            _ => text.parse().unwrap_or(NO_SYMBOL),
        };
        let (kind, symbol) = match mark {
            Mark::Empty => (Kind::Empty, NO_SYMBOL),
            Mark::Print(text) | Mark::Entry(text) => (Kind::Print, symbol(text)),
            Mark::Hand(text) => (Kind::Hand, symbol(text)),
            Mark::CrossedOut => (Kind::Hand, ANY_SYMBOL),
            Mark::PencilNotes | Mark::AppNotes => (Kind::Notes, NO_SYMBOL),
            Mark::Foreign => (Kind::Foreign, NO_SYMBOL),
        };
        Self { kind, symbol, caged }
    }
}

/// Crops the cells through a lattice that is a little off, as a fitted one may be.
pub fn records(photo: &RgbImage, lattice: &[Point], labels: impl Iterator<Item = Label>, dice: &mut Dice) -> Vec<u8> {
    let error = pitch(lattice) * dice.scale(0.006, 0.05);
    let shift = (dice.spread(error), dice.spread(error));
    let shaken: Vec<Point> =
        lattice.iter().map(|p| (p.0 + shift.0 + dice.spread(error), p.1 + shift.1 + dice.spread(error))).collect();
    let mut bytes = Vec::new();
    for (label, crop) in
        labels.zip(snap_solve::training::crops(photo, &shaken)).filter(|cell| cell.0.kind != Kind::Unknown)
    {
        bytes.extend([label.kind as u8, label.symbol, u8::from(label.caged)]);
        bytes.extend(crop.into_iter().map(i8::cast_unsigned));
    }
    bytes
}

pub fn pitch(lattice: &[Point]) -> f32 {
    let (first, last) = (lattice[0], lattice[lattice.len() - 1]);
    (last.0 - first.0).hypot(last.1 - first.1) / 2f32.sqrt() / (lattice.len().isqrt() - 1) as f32
}
