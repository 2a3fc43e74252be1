//! A puzzle for the terminal.

use crate::puzzle::Cell;
use crate::read::Status;
use crate::report::messages::verdicts::LEGEND;
use crate::report::{Puzzle, Shown};

impl Puzzle {
    /// The title, the grid, the remarks and the hints. With `colour`, ANSI styles tell givens from answers;
    /// without it, givens stand in brackets.
    pub fn to_text(&self, colour: bool) -> String {
        let mut lines = vec![self.title.clone()];
        if self.status != Status::AnswerKey {
            lines.extend(self.grid_lines(colour));
            lines.extend((!colour).then(|| self.presentation.language.say(LEGEND, &[])));
        }
        lines.extend(self.remarks.iter().cloned());
        lines.extend(
            self.hints.iter().flatten().enumerate().map(|(index, hint)| format!("{}. {}", index + 1, hint.text)),
        );
        lines.join("\n") + "\n"
    }

    fn grid_lines(&self, colour: bool) -> Vec<String> {
        let (box_rows, box_columns) = self.box_shape.unwrap_or((self.size, self.size));
        let width = self.symbols.iter().map(String::len).max().unwrap_or(1);
        let rule =
            format!("+{}", format!("{}+", "-".repeat(box_columns * (width + 2))).repeat(self.size / box_columns));
        let cells: Vec<String> = (0..self.size * self.size).map(|index| self.cell_text(index, width, colour)).collect();
        let mut lines = vec![rule.clone()];
        for band in cells.chunks(self.size * box_rows) {
            let row_text = |row: &[String]| {
                format!("|{}|", row.chunks(box_columns).map(<[String]>::concat).collect::<Vec<_>>().join("|"))
            };
            lines.extend(band.chunks(self.size).map(row_text));
            lines.push(rule.clone());
        }
        lines
    }

    fn cell_text(&self, index: usize, width: usize, colour: bool) -> String {
        let clashes = self.conflicts.contains(&Cell::at(index, self.size));
        let (value, style, left, right) = match self.shown(index) {
            Shown::Blank => (0, "2", ' ', ' '),
            Shown::Given(value) if clashes => (value, "1;31", '[', '!'),
            Shown::Given(value) if colour => (value, "1", ' ', ' '),
            Shown::Given(value) => (value, "1", '[', ']'),
            Shown::Written(value) => (value, "32", ' ', ' '),
            Shown::Answer(value) => (value, "36", ' ', ' '),
            Shown::Wrong { written, right } => (right.unwrap_or(written), "31", ' ', '!'),
            Shown::Doubtful { read, right } => (right.unwrap_or(read), "33", ' ', '?'),
        };
        let text = format!("{left}{:>width$}{right}", if value == 0 { "." } else { self.symbol(value) });
        if colour { format!("\x1b[{style}m{text}\x1b[0m") } else { text }
    }
}
