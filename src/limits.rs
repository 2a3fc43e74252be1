//! The largest inputs that are read. Each is far above real use, and is checked before memory is taken.

use crate::error::Error;

pub struct Limit {
    unit: &'static str,
    pub most: u64,
}

pub const FILE: Limit = Limit { unit: "bytes", most: 512 << 20 };
pub const TEXT: Limit = Limit { unit: "bytes of text", most: 16 << 20 };
pub const PIXELS: Limit = Limit { unit: "pixels", most: 256_000_000 };
pub const SIDE: Limit = Limit { unit: "pixels on a side", most: 1_000_000 };
pub const PAGES: Limit = Limit { unit: "pages", most: 1000 };
#[cfg(feature = "pdf")]
pub const PDF_SIDE: Limit = Limit { unit: "points on the side of a page", most: 14_400 };
pub const GRIDS: Limit = Limit { unit: "grids on a page", most: 48 };
pub const WORKSHEET: Limit = Limit { unit: "puzzles on a blank worksheet", most: 200 };

impl Limit {
    pub fn check(&self, found: u64) -> Result<(), Error> {
        if found > self.most { Err(Error::TooLarge { unit: self.unit, found, limit: self.most }) } else { Ok(()) }
    }
}
