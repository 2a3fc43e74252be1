//! The result as plain data, and all its wording.

mod assemble;
mod explain;
pub mod messages;
mod phrase;
mod puzzle;
mod variant;

pub use assemble::report;
pub use puzzle::{Hint, MarkCounts, Presentation, Puzzle, Repair, Shown};
