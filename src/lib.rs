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

mod classifier;
mod error;
mod evidence;
mod geometry;
mod imaging;
mod input;
mod limits;
mod messages;
mod options;
mod parallel;
mod pipeline;
mod reading;
mod render;
mod report;
mod statistics;
mod sudoku;
#[cfg(feature = "unstable-training")]
pub mod training;
mod tutor;

pub use error::Error;
pub use input::Document;
pub use messages::Language;
pub use options::{Correction, Mode, Options, Variant};
pub use pipeline::{Engine, Sheet};
pub use reading::Status;
pub use render::Picture;
pub use report::{Hint, Puzzle, Repair};
pub use sudoku::Cell;
pub use tutor::Difficulty;
