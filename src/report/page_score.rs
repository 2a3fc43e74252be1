//! What one page scored, without the rest of its results.

use super::messages::classes::*;
use super::{MarkCounts, Puzzle};
use crate::options::{Language, Mode};
use crate::puzzle::Cell;
use crate::read::Status;

/// One page's row in a [`Gradebook`](crate::Gradebook), and its label in a [`PdfBook`](crate::PdfBook).
#[derive(Clone, Debug)]
pub struct PageScore {
    pub(super) file: String,
    /// Given where the file has several.
    pub(super) page: Option<usize>,
    pub(super) puzzles: Vec<PuzzleScore>,
    notes: Vec<String>,
    is_worked_on: bool,
}

#[derive(Clone, Debug)]
pub struct PuzzleScore {
    /// From 1, on its page or its worksheet.
    pub place: usize,
    pub marks: Option<MarkCounts>,
    /// Equal for all copies of one puzzle, also where an answer has passed for a given.
    pub identity: Vec<u8>,
    /// Each wrong answer, as it was written.
    pub mistakes: Vec<(Cell, String)>,
    note: Option<String>,
}

impl PageScore {
    /// `page` is given where the file has several. The puzzle numbered `first_number` goes in the first column.
    pub fn new(file: impl Into<String>, page: Option<usize>, puzzles: &[Puzzle], first_number: usize) -> Self {
        // A key beside the puzzles is nobody's work, but one by itself may be a pupil's neat page.
        let has_work = puzzles.iter().any(|puzzle| puzzle.status != Status::AnswerKey);
        let counted = puzzles.iter().filter(|puzzle| !has_work || puzzle.status != Status::AnswerKey);
        let is_worked_on = |puzzle: &Puzzle| {
            (puzzle.presentation.mode != Mode::Solve && puzzle.corners.is_some())
                || puzzle.written.iter().flatten().any(|&v| v != 0)
        };
        let puzzles_scores =
            counted.map(|puzzle| PuzzleScore::of(puzzle, puzzle.number.saturating_sub(first_number) + 1));
        Self {
            file: file.into(),
            page,
            puzzles: puzzles_scores.collect(),
            notes: Vec::new(),
            is_worked_on: puzzles.iter().any(is_worked_on),
        }
    }

    /// With these sentences in its note, such as why it could not be marked.
    #[must_use]
    pub fn with_notes(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self
    }

    /// The file's name, and the score unless the page is only a clean grid or the key to a blank sheet.
    pub fn label(&self, language: Language) -> String {
        let name = self.name(language);
        if self.is_worked_on { about(&name, &self.score(language), language) } else { name }
    }

    pub(super) fn name(&self, language: Language) -> String {
        self.page
            .map_or_else(|| self.file.clone(), |page| language.say(PAGE_OF, &[("page", &page), ("file", &self.file)]))
    }

    /// Over all its puzzles; `None` if none could be marked.
    pub fn total(&self) -> Option<MarkCounts> {
        self.puzzles.iter().filter_map(|puzzle| puzzle.marks).reduce(|sum, marks| MarkCounts {
            right: sum.right + marks.right,
            wrong: sum.wrong + marks.wrong,
            empty: sum.empty + marks.empty,
            doubtful: sum.doubtful + marks.doubtful,
        })
    }

    pub(super) fn not_marked(&self) -> usize {
        self.puzzles.iter().filter(|puzzle| puzzle.marks.is_none()).count()
    }

    pub(super) fn score(&self, language: Language) -> String {
        let Some(total) = self.total() else { return language.say(NOT_MARKED, &[]) };
        let score = language.say(SCORE, &[("right", &total.right), ("cells", &cell_count(total))]);
        match self.not_marked() {
            0 => score,
            count => language.say(SCORE_IN_PART, &[("score", &score), ("count", &count)]),
        }
    }

    /// Its own notes, then each puzzle's. Puzzles with the same trouble share a sentence.
    pub(super) fn notes(&self, language: Language) -> Vec<String> {
        let mut shared: Vec<(&String, Vec<usize>)> = Vec::new();
        for (note, place) in self.puzzles.iter().filter_map(|puzzle| Some((puzzle.note.as_ref()?, puzzle.place))) {
            match shared.iter_mut().find(|known| known.0 == note) {
                Some((_, places)) => places.push(place),
                None => shared.push((note, vec![place])),
            }
        }
        let sentence = |(note, places): (&String, Vec<usize>)| {
            let subject = match &places[..] {
                [number] => language.say(PUZZLE, &[("number", number)]),
                _ => language.say(PUZZLES, &[("numbers", &language.numbers(&places))]),
            };
            about(&subject, note, language)
        };
        self.notes.iter().cloned().chain(shared.into_iter().map(sentence)).collect()
    }
}

impl PuzzleScore {
    fn of(puzzle: &Puzzle, place: usize) -> Self {
        let language = puzzle.presentation.language;
        let repairs = puzzle.repaired.iter().map(|repair| repair.cell);
        let unsure: Vec<Cell> = puzzle.doubtful.iter().copied().chain(repairs).collect();
        let note = match (puzzle.marks, unsure.len()) {
            (None, _) => puzzle.message.clone().or_else(|| Some(puzzle.title.clone())),
            (_, 0) => puzzle.message.clone(),
            _ => Some(language.say(CHECK_CELLS, &[("cells", &language.some_cells(&unsure))])),
        };
        let unique = puzzle.solution.as_ref().filter(|_| puzzle.status == Status::Solved);
        let written = |&cell: &Cell| (cell, puzzle.symbol(puzzle.written[cell.row - 1][cell.column - 1]).to_owned());
        Self {
            place,
            marks: puzzle.marks,
            identity: unique.unwrap_or(&puzzle.givens).concat(),
            mistakes: puzzle.mistakes.iter().map(written).collect(),
            note,
        }
    }
}

pub fn cell_count(marks: MarkCounts) -> usize {
    marks.right + marks.wrong + marks.empty + marks.doubtful
}

pub fn about(subject: &str, text: &str, language: Language) -> String {
    language.say(ABOUT, &[("text", &text), ("subject", &subject)])
}
