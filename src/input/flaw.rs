//! What could not be drawn on a page.

use crate::error::Error;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "pdf"), allow(dead_code, reason = "only a PDF's page has flaws"))]
pub enum Flaw {
    DamagedContents,
    DamagedPicture,
    DamagedFont,
    MissingFont(String),
    Annotations(usize),
}

impl Flaw {
    /// Where it leaves nothing to read.
    pub fn error(&self, page: usize) -> Error {
        Error::Page { page, cause: self.to_string() }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const AGAIN: &str = "copy, download or scan it again";
        const PRINT: &str = "open it in a PDF viewer and print it to a new PDF";
        match self {
            Self::DamagedContents => write!(f, "its contents are cut off or damaged; {AGAIN}"),
            Self::DamagedPicture => write!(f, "a picture on it is cut off or damaged; {AGAIN}"),
            Self::DamagedFont => write!(f, "one of its fonts cannot be used; {PRINT}"),
            Self::MissingFont(name) => write!(f, "the font {name} is not in the file; {PRINT}"),
            Self::Annotations(count) => write!(f, "{count} of its notes, stamps or shapes cannot be drawn; {PRINT}"),
        }
    }
}
