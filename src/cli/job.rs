//! One input, from its bytes to its results, page by page.

use super::config::Config;
use super::destination::Destinations;
use super::inputs::{Input, InputKind};
use super::opening::{self, Opened, TextSource, TextState};
use super::output::in_words;
use super::part::Part;
use super::picker::PuzzlePicker;
use super::{arguments::PictureFormat, atomic};
use anyhow::{Context, anyhow};
use snap_solve::{Document, Engine, Error, Mode, PageScore, Picture, Sheet, Status, Worksheet};
use std::io::Write;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::thread;

/// Typed puzzles are solved this many at a time, which is more than one picture takes.
const TYPED_AT_ONCE: usize = 64;
/// Typed puzzles on a page of a PDF. Hints, which take much memory, come in such lots too.
const TYPED_ON_A_PAGE: usize = 4;

/// Takes each part, and says whether more are wanted.
pub type Sink<'a> = dyn FnMut(Part) -> ControlFlow<()> + 'a;

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub config: &'a Config,
    pub engine: &'a Engine,
    pub worksheet: Option<&'a Worksheet>,
    pub destinations: &'a Destinations,
    pub inputs: &'a [Input],
    pub index: usize,
}

impl Job<'_> {
    pub fn input(&self) -> &Input {
        &self.inputs[self.index]
    }

    /// Does all but text, which is given back for [`run_text`](Self::run_text): its results may be too many to hold.
    pub fn run(&self, sink: &mut Sink) -> Option<TextSource> {
        self.guarded(sink, |sink| {
            let part = match opening::open(self.input(), self.worksheet.is_none())? {
                Opened::Text(text) => return Ok(Some(text)),
                Opened::Document(document) => return self.run_document(&document, sink).map(|()| None),
                Opened::Skipped(what) => {
                    Part { warnings: vec![format!("skipped: {what}")], is_skipped: true, ..Part::default() }
                }
                Opened::EmptyFolder => Part {
                    advice: Some(self.config.options.language.translate("the folder holds no files")),
                    ..Part::default()
                },
            };
            let _ = sink(part);
            Ok(None)
        })
    }

    pub fn run_text(&self, text: TextSource, sink: &mut Sink) {
        self.guarded(sink, |sink| {
            self.destinations.check(1)?;
            let (Config { options, output, .. }, state) = (self.config, TextState::default());
            let is_live = output.is_none() && options.box_shape.is_none() && !self.config.corrects();
            let is_by_page = self.destinations.book.is_some() || (is_live && matches!(options.mode, Mode::Hint(_)));
            let per_sheet = if is_by_page { TYPED_ON_A_PAGE } else { TYPED_AT_ONCE };
            let sheets = self.engine.read_text(text.pieces(is_live, &state), per_sheet);
            let shape = InputShape { is_paged: false, draws: output.is_some(), per_sheet: Some(per_sheet) };
            self.run_sheets(sheets, shape, &mut |part| {
                sink(Part { is_typed: true, is_awaited: state.is_paused.get(), ..part })
            })?;
            state.failure.take().map_or(Ok(()), |error| Err(error).context("cannot read the file"))
        })
    }

    /// An error that ends the input, or a panic, becomes its last part.
    fn guarded<T: Default>(&self, sink: &mut Sink, work: impl FnOnce(&mut Sink) -> anyhow::Result<T>) -> T {
        let result = catch_unwind(AssertUnwindSafe(|| work(sink)));
        let result = result.unwrap_or_else(|_| Err(anyhow!("an internal fault stopped this file; please report it")));
        result.unwrap_or_else(|error| {
            let _ = sink(self.failure(None, error));
            T::default()
        })
    }

    fn failure(&self, page: Option<usize>, error: anyhow::Error) -> Part {
        let score = self.score(page, &[], 1).with_notes([in_words(&error, self.config.options.language)]);
        let names_its_page = matches!(error.downcast_ref(), Some(Error::Page { .. }));
        let error = match page.filter(|_| !names_its_page) {
            Some(page) => error.context(format!("page {page}")),
            None => error,
        };
        Part { page, errors: vec![error], score: Some(score), ..Part::default() }
    }

    fn score(&self, page: Option<usize>, puzzles: &[snap_solve::Puzzle], first_number: usize) -> PageScore {
        let is_typed = matches!(self.input().kind, InputKind::Typed);
        PageScore::new(
            if is_typed { "puzzle".into() } else { self.input().path.to_string_lossy() },
            page,
            puzzles,
            first_number,
        )
    }

    fn run_document(&self, document: &Document, sink: &mut Sink) -> anyhow::Result<()> {
        self.destinations.check(document.page_count())?;
        let sheets = || -> Box<dyn Iterator<Item = Result<Sheet, Error>>> {
            match self.worksheet {
                Some(worksheet) => Box::new(self.engine.read_copies(document, worksheet)),
                None => Box::new(self.engine.read(document)),
            }
        };
        let shape = InputShape { is_paged: document.page_count() > 1, draws: !self.config.no_image, per_sheet: None };
        thread::scope(|scope| {
            if !document.is_text() && self.index == 0 {
                // Loaded beside the decoding; if no thread can be had, the first read loads it.
                thread::Builder::new().spawn_scoped(scope, || self.engine.warm_up()).ok();
            }
            if shape.is_paged {
                PuzzlePicker::new(self).rehearse(sheets().flatten())?;
            }
            self.run_sheets(sheets(), shape, sink)
        })
    }

    fn run_sheets(
        &self,
        sheets: impl Iterator<Item = Result<Sheet, Error>>,
        mut shape: InputShape,
        sink: &mut Sink,
    ) -> anyhow::Result<()> {
        let (mut picker, mut without_sudoku) = (PuzzlePicker::new(self), Vec::new());
        for (number, sheet) in (1..).zip(sheets) {
            let page = shape.is_paged.then_some(number);
            let part = match sheet {
                Ok(sheet) => {
                    let mut part = Part { page, ..picker.solve(&sheet)? };
                    if !shape.is_paged && number == 1 && shape.per_sheet.is_none_or(|full| sheet.numbers().len() < full)
                    {
                        picker.check()?;
                    }
                    if shape.is_paged && sheet.numbers().is_empty() && sheet.unmatched() == 0 && !sheet.is_blank() {
                        without_sudoku.push(number.to_string());
                    }
                    self.describe(&sheet, &mut part);
                    if let Err(error) = self.draw(&sheet, shape.draws, &mut part) {
                        part.errors.push(error);
                        shape.draws = false;
                    }
                    part
                }
                Err(error) => self.failure(page, error.into()),
            };
            if sink(part).is_break() || picker.is_done() {
                break;
            }
        }
        let unread = (!without_sudoku.is_empty() && picker.has_puzzles())
            .then(|| format!("pages with no sudoku: {}", without_sudoku.join(", ")));
        let _ = sink(Part { warnings: picker.finish()?.into_iter().chain(unread).collect(), ..Part::default() });
        Ok(())
    }

    /// Adds what is to be said of the page, and its score.
    fn describe(&self, sheet: &Sheet, part: &mut Part) {
        part.advice = sheet.advice(self.config.options.language);
        part.warnings = sheet.warnings();
        let mut notes = part.warnings.clone();
        notes.extend(part.advice.clone());
        let on_page = part.page.map(|page| format!("page {page}: ")).unwrap_or_default();
        match (sheet.unmatched(), &part.advice) {
            (0, _) => {}
            (_, Some(advice)) => part.warnings.extend(part.page.map(|_| format!("{on_page}{advice}"))),
            (count, None) => {
                let note = format!("puzzles that are not on the blank sheet were left out: {count}");
                part.warnings.push(format!("{on_page}{note}"));
                notes.push(note);
            }
        }
        let is_passed_over =
            part.puzzles.is_empty() && (part.advice.is_none() || (part.page.is_some() && sheet.is_blank()));
        if !is_passed_over {
            let first_number = if self.worksheet.is_some() { 1 } else { sheet.numbers().start };
            part.score = Some(
                self.score(part.page, &part.puzzles, first_number)
                    .with_notes(notes.iter().map(|note| self.config.options.language.translate(note))),
            );
        }
    }

    fn draw(&self, sheet: &Sheet, draws: bool, part: &mut Part) -> anyhow::Result<()> {
        let Config { options, debug_dir, .. } = self.config;
        for (folder, (name, picture)) in
            debug_dir.iter().flat_map(|folder| sheet.stages().map(move |stage| (folder, stage)))
        {
            part.warnings
                .extend(self.write(picture, &self.destinations.stage(folder, self.index, sheet.page(), name)?)?);
        }
        if !draws || part.puzzles.iter().all(|puzzle| puzzle.status == Status::AnswerKey) {
            return Ok(());
        }
        let picture = sheet.draw(&part.puzzles, options);
        let picture = picture.context("cannot draw these puzzles; pick one with --puzzle, or give -o a PDF")?;
        if let (Some(book), Some(score)) = (&self.destinations.book, &part.score) {
            part.pdf_page = Some(picture.to_pdf_page(score.label(options.language))?);
            part.is_in_book = true;
            part.outputs.push(book.clone());
        } else {
            let path = self.destinations.picture(self.index, part.page)?;
            part.warnings.extend(self.write(&picture, &path)?);
            part.outputs.push(path);
        }
        Ok(())
    }

    fn write(&self, picture: &Picture, path: &Path) -> anyhow::Result<Option<String>> {
        match PictureFormat::named_by(path).unwrap_or(self.config.picture_format) {
            PictureFormat::Png => atomic::write(path, |file| picture.write_png(file)),
            PictureFormat::Jpeg => {
                let bytes = picture.to_jpeg()?;
                atomic::write(path, |file| file.write_all(&bytes))
            }
        }
    }
}

/// How an input's sheets come.
#[derive(Clone, Copy)]
struct InputShape {
    is_paged: bool,
    draws: bool,
    /// For text, how many puzzles fill a sheet.
    per_sheet: Option<usize>,
}
