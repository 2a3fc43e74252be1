//! What a job hands on: the results of one page, or of the next few typed puzzles.

use snap_solve::{PageScore, PdfPage, Puzzle};
use std::path::PathBuf;

#[derive(Default)]
pub struct Part {
    /// Given where the input has several.
    pub page: Option<usize>,
    pub puzzles: Vec<Puzzle>,
    pub outputs: Vec<PathBuf>,
    pub errors: Vec<anyhow::Error>,
    pub warnings: Vec<String>,
    /// For an input without a sudoku.
    pub advice: Option<String>,
    pub score: Option<PageScore>,
    pub pdf_page: Option<PdfPage>,
    /// Its output is the PDF that is written at the end.
    pub is_in_book: bool,
    pub is_typed: bool,
    /// The input was in a folder, and is plainly no puzzle.
    pub is_skipped: bool,
    /// Whoever writes the input has paused, and may be waiting for this.
    pub is_awaited: bool,
}
