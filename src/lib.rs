//! Reads sudokus from photos, PDFs and text; solves them, marks written answers, and draws the result.
//!
//! The library takes bytes and returns data. It touches no file, clock or terminal.
//!
//! ```
//! use snap_solve::{Document, Engine, Options, Status};
//!
//! let engine = Engine::new();
//! let options = Options::default();
//! let document = Document::open(std::fs::read("samples/workbook.jpg")?)?;
//! for sheet in engine.read(&document) {
//!     let sheet = sheet?;
//!     let puzzles = sheet.numbers().map(|number| sheet.solve(number, &options)).collect::<Result<Vec<_>, _>>()?;
//!     assert_eq!(puzzles[0].status, Status::Solved);
//!     println!("{}", puzzles[0].to_text(false));
//!
//!     let png = sheet.draw(&puzzles, &options)?.to_png()?;
//!     assert!(png.starts_with(b"\x89PNG"));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Sheet`] keeps its evidence, so solving it again with other [`Options`] is immediate.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod class;
mod detect;
mod error;
mod export;
mod geometry;
mod homography;
mod input;
mod limits;
pub mod live;
mod measure;
#[doc(hidden)]
pub mod messages;
mod model;
mod options;
mod pipeline;
mod plane;
mod practice;
mod puzzle;
mod read;
mod render;
mod report;
mod solver;
mod statistics;
#[cfg(feature = "unstable-training")]
pub mod training;
mod tutor;
mod workers;

pub use class::{Gradebook, PageScore, is_own_output};
pub use error::Error;
pub use export::Export;
pub use input::{Document, FileKind};
pub use messages::Phrase;
pub use options::{Correction, Language, Mode, Options, Variant};
pub use pipeline::{Engine, Location, Sheet, Worksheet};
pub use practice::Practice;
pub use puzzle::{Cell, Operation, Rule, RuleKind, RuleLine};
pub use read::Status;
pub use render::{PdfBook, PdfPage, Picture};
pub use report::{Cause, Hint, MarkCounts, MistakeReason, Nudge, Puzzle, Removal, Repair, RuleRepair, Step};
pub use tutor::Difficulty;

/// Settings for a property test that runs the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
