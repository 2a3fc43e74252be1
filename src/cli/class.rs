//! What is gathered over the whole run: the summary, the spreadsheet and the PDF.

use super::atomic;
use super::config::{Config, Listing};
use super::exit::Exit;
use super::names::shown;
use super::output::{complain, say};
use super::part::Part;
use snap_solve::{Gradebook, Mode, PdfBook};
use std::io::Write;
use std::path::Path;

pub struct ClassResults<'a> {
    config: &'a Config,
    gradebook: Gradebook,
    /// Pages, as against typed puzzles, that have had answers marked.
    marked_pages: usize,
    book: Option<(&'a Path, PdfBook)>,
}

impl<'a> ClassResults<'a> {
    pub fn new(config: &'a Config, book: Option<&'a Path>) -> Self {
        Self {
            config,
            gradebook: Gradebook::default(),
            marked_pages: 0,
            book: book.map(|path| (path, PdfBook::default())),
        }
    }

    /// Whether the run has files to write at its end.
    pub fn are_wanted(&self) -> bool {
        self.book.is_some() || self.config.report.is_some()
    }

    pub fn add(&mut self, part: &mut Part) {
        let is_page = part.puzzles.iter().any(|puzzle| puzzle.corners.is_some());
        let is_marking = self.config.options.mode != Mode::Solve;
        self.marked_pages += usize::from(is_page && is_marking);
        // A list of typed puzzles, or of bad lines, may be endless.
        let is_summarised = (is_marking || self.config.sheet.is_some()) && !part.is_typed;
        if let Some(score) = part.score.take().filter(|_| is_summarised || self.config.report.is_some()) {
            self.gradebook.add(score);
        }
        if let (Some((_, book)), Some(page)) = (&mut self.book, part.pdf_page.take()) {
            book.add(page);
        }
    }

    pub fn finish(self) -> Exit {
        let Config { report, sheet, options, listing, .. } = self.config;
        if self.marked_pages > 1 || report.is_some() || sheet.is_some() {
            self.gradebook.summary(options.language).iter().for_each(|line| say(line));
        }
        let report = report.as_deref().map(|path| (path, Some(self.gradebook.to_csv(options.language))));
        let book = self.book.map(|(path, book)| (path, book.finish()));
        let note = |english: &str| say(&options.language.translate(english));
        let save = |(path, bytes): (&Path, Option<Vec<u8>>)| {
            match bytes.map(|bytes| atomic::write(path, |file| file.write_all(&bytes))) {
                None => note(&format!("{} is not written: there is no picture to put in it", shown(path))),
                Some(Err(error)) => return complain(Exit::File, &error, options.language),
                Some(Ok(warning)) => {
                    let saved = (*listing != Listing::Json).then(|| format!("Saved {}", shown(path)));
                    warning.into_iter().chain(saved).for_each(|message| note(&message));
                }
            }
            Exit::Solved
        };
        report.into_iter().chain(book).map(save).max().unwrap_or_default()
    }
}
