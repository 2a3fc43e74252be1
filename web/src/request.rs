//! What the page asks to see.

use serde::Deserialize;
use snap_solve::{Cell, Correction, Error, Language, Mode, Options, RuleLine, Variant};
use std::collections::HashMap;

#[derive(Deserialize)]
pub struct Settings {
    mode: Choice,
    language: String,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Choice {
    Solve,
    Check,
    Hint,
}

impl Settings {
    pub fn language(&self) -> Language {
        Language::from_locale(&self.language)
    }

    /// For a puzzle that gets no hints.
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.language = self.language();
        options.mode = if self.mode == Choice::Solve { Mode::Solve } else { Mode::Check };
        options
    }
}

#[derive(Deserialize)]
pub struct Request {
    #[serde(flatten)]
    pub settings: Settings,
    pub page: Option<usize>,
    pub selected: Option<usize>,
    edits: Vec<Edit>,
    /// By "page/puzzle".
    asked: HashMap<String, usize>,
}

#[derive(Deserialize)]
struct Edit {
    page: usize,
    puzzle: usize,
    change: Change,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Change {
    Cell { row: usize, column: usize, clue: bool, symbol: Option<String> },
    Rule { line: String, replaces: Option<String> },
    Boxes { shape: (usize, usize) },
    Diagonal { on: bool },
}

impl Request {
    /// In Hint, how many nudges and hints have followed the puzzle's first nudge.
    pub fn asked(&self, page: usize, puzzle: usize) -> Option<usize> {
        (self.settings.mode == Choice::Hint).then(|| self.asked.get(&format!("{page}/{puzzle}")).copied().unwrap_or(0))
    }

    /// With the puzzle's corrections, and no hints.
    pub fn options(&self, page: usize, puzzle: usize) -> Result<Options, Error> {
        let mut options = self.settings.options();
        for edit in self.edits.iter().filter(|edit| (edit.page, edit.puzzle) == (page, puzzle)) {
            match &edit.change {
                &Change::Cell { row, column, clue, ref symbol } => {
                    options.corrections.push(match (Cell::new(row, column), symbol) {
                        (cell, None) => Correction::empty(cell),
                        (cell, Some(symbol)) if clue => Correction::given(cell, symbol),
                        (cell, Some(symbol)) => Correction::written(cell, symbol),
                    })
                }
                Change::Rule { line, replaces } => {
                    // The library replaces what it read, but not what the user said before.
                    let replaced: Option<RuleLine> = replaces.as_deref().map(str::parse).transpose()?;
                    options.rules.retain(|earlier| Some(earlier) != replaced.as_ref());
                    options.rules.push(line.parse()?);
                }
                Change::Boxes { shape } => options.box_shape = Some(*shape),
                // A second tick goes back to what was read.
                Change::Diagonal { on } => {
                    options.variant = options.variant.xor(Some(if *on { Variant::Diagonal } else { Variant::Classic }));
                }
            }
        }
        Ok(options)
    }
}
