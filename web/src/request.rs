//! What the page asks to see.

use serde::Deserialize;
use snap_solve::{Cell, Correction, Language, Mode, Options, Variant};
use std::collections::HashMap;

#[derive(Deserialize)]
pub struct Request {
    mode: Choice,
    hints: usize,
    language: String,
    pub selected: Option<usize>,
    edits: Vec<Edit>,
    /// By puzzle number.
    rules: HashMap<usize, Rules>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Choice {
    Solve,
    Check,
    Hint,
}

#[derive(Deserialize)]
struct Edit {
    puzzle: usize,
    row: usize,
    column: usize,
    printed: bool,
    symbol: Option<String>,
}

#[derive(Deserialize)]
struct Rules {
    #[serde(rename = "box")]
    box_shape: Option<(usize, usize)>,
    diagonal: Option<bool>,
}

impl Request {
    pub fn language(&self) -> Language {
        Language::from_locale(&self.language)
    }

    pub fn options(&self, puzzle: usize, selected: usize) -> Options {
        let correction = |edit: &Edit| match (Cell::new(edit.row, edit.column), &edit.symbol) {
            (cell, None) => Correction::empty(cell),
            (cell, Some(symbol)) if edit.printed => Correction::given(cell, symbol),
            (cell, Some(symbol)) => Correction::written(cell, symbol),
        };
        let mut options = Options::default();
        options.language = self.language();
        options.mode = match self.mode {
            Choice::Solve => Mode::Solve,
            Choice::Hint if puzzle == selected => Mode::Hint(self.hints),
            Choice::Check | Choice::Hint => Mode::Check,
        };
        options.corrections = self.edits.iter().filter(|edit| edit.puzzle == puzzle).map(correction).collect();
        options.skip_grading = puzzle != selected;
        if let Some(rules) = self.rules.get(&puzzle) {
            options.box_shape = rules.box_shape;
            options.variant =
                rules.diagonal.map(|diagonal| if diagonal { Variant::Diagonal } else { Variant::Classic });
        }
        options
    }
}
