//! What a cell classifier must take and give. models/README.md states it for those who train one.

use crate::error::Error;
use crate::geometry::turn_square;
use crate::messages::model;

pub const CROP_SIDE: usize = 40;
/// The stored level of a crop that stands for an input of 1.
pub const CROP_UNIT: f32 = 60.0;

/// Colour is seen at half the detail, as it is in a JPEG.
pub const HUE_SIDE: usize = CROP_SIDE / 2;
/// How many numbers the classifier describes a glyph with.
pub const SHAPE_FEATURES: usize = 16;

const KINDS: usize = 5;
/// 0 to 16, A to P, a to p.
const LATIN_SYMBOLS: usize = 49;
pub const ARABIC_NUMERALS: [&str; 9] = ["١", "٢", "٣", "٤", "٥", "٦", "٧", "٨", "٩"];
const SYMBOLS: usize = LATIN_SYMBOLS + ARABIC_NUMERALS.len();
/// Under contracts 1 and 2. The second's begin with those of the first.
pub const OUTPUTS: [usize; 2] = [KINDS + LATIN_SYMBOLS + 2, KINDS + SYMBOLS + 2 + SHAPE_FEATURES];

/// One cell as the model gets it, row by row.
#[derive(Clone, PartialEq, Eq)]
pub struct Crop {
    /// Ink is positive, and the background zero.
    pub ink: Vec<i8>,
    /// How much redder and how much bluer than the background each place is.
    pub hues: Vec<[i8; 2]>,
}

/// By the ink alone, which is hashed in one piece.
impl std::hash::Hash for Crop {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.ink.hash(state);
    }
}

impl Crop {
    pub fn grey(ink: Vec<i8>) -> Self {
        Self { ink, hues: vec![[0; 2]; HUE_SIDE * HUE_SIDE] }
    }

    pub fn turned(&self, quarters: u8) -> Self {
        Self { ink: turn_square(&self.ink, CROP_SIDE, quarters), hues: turn_square(&self.hues, HUE_SIDE, quarters) }
    }

    pub fn mirrored(&self) -> Self {
        fn reversed<T: Copy>(plane: &[T], side: usize) -> Vec<T> {
            plane.chunks(side).flat_map(|row| row.iter().rev()).copied().collect()
        }
        Self { ink: reversed(&self.ink, CROP_SIDE), hues: reversed(&self.hues, HUE_SIDE) }
    }

    /// The ink, and then the hues if there are to be more `planes`.
    pub fn values(&self, planes: usize) -> Vec<f32> {
        let mut levels = self.ink.clone();
        for hue in 0..planes - 1 {
            let rows = self.hues.chunks(HUE_SIDE).flat_map(|row| [row; 2]);
            rows.for_each(|row| levels.extend(row.iter().flat_map(|hues| [hues[hue]; 2])));
        }
        levels.into_iter().map(|level| f32::from(level) / CROP_UNIT).collect()
    }
}

/// The probability of each kind of mark.
#[derive(Clone, Copy, Debug, Default)]
pub struct Kinds {
    pub blank: f32,
    pub print: f32,
    pub hand: f32,
    pub notes: f32,
    /// A finger, glare, or something that no sudoku holds.
    pub foreign: f32,
}

#[derive(Clone, Debug)]
pub struct Prediction {
    pub kinds: Kinds,
    /// Probabilities, in the order of [`symbol_index`].
    pub symbols: [f32; SYMBOLS],
    /// Log odds that the glyph is the right way up.
    pub upright: f32,
    /// Log odds that the cell belongs to a killer cage.
    pub caged: f32,
    /// Learned features, which are near each other for glyphs that look alike. All zero under contract 1.
    pub shape: [f32; SHAPE_FEATURES],
}

impl Prediction {
    pub fn from_logits(logits: &[f32]) -> Result<Self, Error> {
        if !OUTPUTS.contains(&logits.len()) || !logits.iter().all(|logit| logit.is_finite()) {
            return Err(Error::model(model::OUTPUT_COUNT.with("wanted", OUTPUTS[0]).with("found", logits.len())));
        }
        let [blank, print, hand, notes, foreign] = softmax::<KINDS>(logits);
        let (first, second) = logits.split_at(OUTPUTS[0]);
        let (arabic, shape) = second.split_last_chunk().unwrap_or((&[f32::MIN; 9], &[0.0; SHAPE_FEATURES]));
        Ok(Self {
            kinds: Kinds { blank, print, hand, notes, foreign },
            symbols: softmax(&[&first[KINDS..][..LATIN_SYMBOLS], arabic].concat()),
            upright: first[OUTPUTS[0] - 2],
            caged: first[OUTPUTS[0] - 1],
            shape: *shape,
        })
    }
}

pub(super) fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let largest = logits[..N].iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; N] = std::array::from_fn(|index| (logits[index] - largest).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// The output for a symbol of any notation.
pub fn symbol_index(symbol: &str) -> usize {
    match symbol.as_bytes() {
        [letter @ b'A'..=b'P'] => 17 + usize::from(letter - b'A'),
        [letter @ b'a'..=b'p'] => 33 + usize::from(letter - b'a'),
        // The last byte of an Arabic-Indic numeral, in its Arabic or its Persian form.
        [0xd9, last @ 0xa1..=0xa9] | [0xdb, last @ 0xb1..=0xb9] => LATIN_SYMBOLS + usize::from(last & 15) - 1,
        _ => symbol.parse().unwrap_or(0),
    }
}
