//! The files that were opened together, as a list of pages. A phone has little memory, so only one page stays decoded.

use crate::ENGINE;
use crate::request::Request;
use serde::Serialize;
use snap_solve::{
    Cell, Correction, Document, Error, Gradebook, MarkCounts, Mode, PageScore, PdfBook, Puzzle, Sheet, Status, Variant,
    Worksheet,
};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type OnPage;
    #[wasm_bindgen(method, js_name = call)]
    fn tell(function: &OnPage, this: &JsValue, done: usize, count: usize);
}

#[derive(Serialize)]
struct Page {
    name: String,
    /// In its file, where that has several.
    number: Option<usize>,
    marks: Option<MarkCounts>,
    trouble: Option<String>,
    /// Its file and its first puzzle's number, unless it has no puzzle.
    #[serde(skip)]
    source: Option<(Rc<Document>, usize)>,
}

#[derive(Serialize)]
struct Reply<'a> {
    pages: &'a [Page],
    page: usize,
    selected: Option<usize>,
    puzzles: Vec<Entry>,
    warnings: Vec<String>,
    size: (u32, u32),
}

#[derive(Serialize)]
struct Entry {
    #[serde(flatten)]
    puzzle: Puzzle,
    text: String,
    diagonal: bool,
    /// The corners of each cell in the picture.
    cells: Vec<[(f32, f32); 4]>,
}

#[wasm_bindgen(getter_with_clone)]
pub struct View {
    pub json: String,
    pub png: Vec<u8>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Pile {
    worksheet: Option<Worksheet>,
    pages: Vec<Page>,
    decoded: Option<(usize, Rc<Sheet>)>,
}

#[wasm_bindgen]
impl Pile {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Before any file is added.
    #[wasm_bindgen(js_name = setBlank)]
    pub fn set_blank(&mut self, bytes: Vec<u8>) -> Result<(), JsError> {
        self.worksheet = Some(ENGINE.read_worksheet(&Document::open(bytes)?)?);
        Ok(())
    }

    /// Adds the file's pages that hold a puzzle or fail, or else one that says why there is none.
    pub fn add(&mut self, name: &str, bytes: Vec<u8>, request: &str) -> Result<(), JsError> {
        let request: Request = serde_json::from_str(request)?;
        let language = request.settings.language();
        let troubled = |number: Option<usize>, trouble: Option<String>| Page {
            name: name.into(),
            number,
            marks: None,
            trouble,
            source: None,
        };
        let document = match Document::open(bytes) {
            Ok(document) => Rc::new(document),
            Err(error) => {
                self.pages.push(troubled(None, Some(language.translate(&error.to_string()))));
                return Ok(());
            }
        };
        let (before, mut first_number, mut advice) = (self.pages.len(), 1, None);
        for page in 1..=document.page_count() {
            let number = (document.page_count() > 1).then_some(page);
            match ENGINE.read_one(&document, page, first_number, self.worksheet.as_ref()) {
                Err(error) => self.pages.push(troubled(number, Some(language.translate(&error.to_string())))),
                Ok(sheet) if sheet.numbers().is_empty() => {
                    advice = sheet.advice(language);
                    self.pages.extend((sheet.unmatched() > 0).then(|| troubled(number, advice.clone())));
                }
                Ok(sheet) => {
                    let index = self.pages.len();
                    let marks =
                        self.score(&sheet, &troubled(number, None), &solved(&sheet, index, None, &request)?).total();
                    self.pages.push(Page {
                        marks,
                        source: Some((document.clone(), first_number)),
                        ..troubled(number, None)
                    });
                    first_number = sheet.numbers().end;
                    self.decoded.get_or_insert((index, Rc::new(sheet)));
                }
            }
        }
        self.pages.extend((self.pages.len() == before).then(|| troubled(None, advice)));
        Ok(())
    }

    /// One page, solved and drawn from its kept evidence.
    pub fn view(&mut self, request: &str) -> Result<View, JsError> {
        let request: Request = serde_json::from_str(request)?;
        let page = self.current(&request);
        let (mut selected, mut entries, mut warnings, mut size, mut png) =
            (None, Vec::new(), Vec::new(), (1, 1), Vec::new());
        if let Some(sheet) = self.sheet(page)? {
            selected = selection(&sheet, &request);
            let (puzzles, mut options) = (solved(&sheet, page, selected, &request)?, request.settings.options());
            options.skip_caption = true;
            let picture = sheet.draw(&puzzles, &options)?;
            self.pages[page].marks = self.score(&sheet, &self.pages[page], &puzzles).total();
            for puzzle in puzzles {
                let cells =
                    (0..puzzle.size.pow(2)).map(|index| Cell::new(index / puzzle.size + 1, index % puzzle.size + 1));
                let cells = cells.filter_map(|cell| picture.cell_corners(puzzle.number, cell)).collect();
                entries.push(Entry { text: puzzle.to_text(false), diagonal: has_diagonals(&puzzle), cells, puzzle });
            }
            warnings.extend(sheet.warnings().iter().map(|warning| options.language.translate(warning)));
            (size, png) = (picture.size(), picture.to_png()?);
        }
        let reply = Reply { pages: &self.pages, page, selected, puzzles: entries, warnings, size };
        Ok(View { json: serde_json::to_string(&reply)?, png })
    }

    /// The current page as a `png` with its caption or as the bare `photo`; or every page as a `pdf` or a `csv`.
    pub fn export(&mut self, kind: &str, request: &str, on_page: &OnPage) -> Result<Vec<u8>, JsError> {
        let request: Request = serde_json::from_str(request)?;
        let (current, options) = (self.current(&request), request.settings.options());
        let nothing = || JsError::new("there is no puzzle");
        if matches!(kind, "png" | "photo") {
            let sheet = self.sheet(current)?.ok_or_else(nothing)?;
            let puzzles = if kind == "png" {
                solved(&sheet, current, selection(&sheet, &request), &request)?
            } else {
                Vec::new()
            };
            return Ok(sheet.draw(&puzzles, &options)?.to_png()?);
        }
        let (mut gradebook, mut book) = (Gradebook::default(), PdfBook::default());
        for index in 0..self.pages.len() {
            on_page.tell(&JsValue::NULL, index, self.pages.len());
            let (sheet, page) = (self.sheet(index)?, &self.pages[index]);
            let Some(sheet) = sheet else {
                gradebook.add(PageScore::new(&page.name, page.number, &[], 1).with_notes(page.trouble.clone()));
                continue;
            };
            let puzzles = solved(&sheet, index, None, &request)?;
            let score = self.score(&sheet, page, &puzzles);
            if kind == "pdf" {
                book.add(sheet.draw(&puzzles, &options)?.to_pdf_page(score.label(options.language))?);
            }
            gradebook.add(score);
        }
        if kind == "pdf" { book.finish().ok_or_else(nothing) } else { Ok(gradebook.to_csv(options.language)) }
    }
}

impl Pile {
    fn current(&self, request: &Request) -> usize {
        let first = || self.pages.iter().position(|page| page.source.is_some()).unwrap_or(0);
        request.page.filter(|&page| page < self.pages.len()).unwrap_or_else(first)
    }

    /// Reads the page again, unless it is the one that is decoded. `None` if it has no puzzle.
    fn sheet(&mut self, index: usize) -> Result<Option<Rc<Sheet>>, Error> {
        let Page { number, source: Some((document, first_number)), .. } = &self.pages[index] else { return Ok(None) };
        let sheet = match self.decoded.take().filter(|decoded| decoded.0 == index) {
            Some((_, sheet)) => sheet,
            None => Rc::new(ENGINE.read_one(document, number.unwrap_or(1), *first_number, self.worksheet.as_ref())?),
        };
        self.decoded = Some((index, sheet.clone()));
        Ok(Some(sheet))
    }

    fn score(&self, sheet: &Sheet, page: &Page, puzzles: &[Puzzle]) -> PageScore {
        let first_column = if self.worksheet.is_some() { 1 } else { sheet.numbers().start };
        PageScore::new(&page.name, page.number, puzzles, first_column).with_notes(sheet.warnings())
    }
}

/// Answer keys come last on their page, so the first puzzle is the one to start with.
fn selection(sheet: &Sheet, request: &Request) -> Option<usize> {
    request.selected.filter(|number| sheet.numbers().contains(number)).or(sheet.numbers().next())
}

/// Only the selected puzzle is graded and nudged, but each keeps the hints that it was given.
fn solved(sheet: &Sheet, page: usize, selected: Option<usize>, request: &Request) -> Result<Vec<Puzzle>, Error> {
    let solve = |number: usize| {
        let (mut options, is_selected) = (request.options(page, number)?, selected == Some(number));
        options.skip_grading = !is_selected;
        let Some(asked) = request.asked(page, number).filter(|&asked| asked > 0 || is_selected) else {
            return sheet.solve(number, &options);
        };
        options.mode = if asked == 0 { Mode::Nudge } else { Mode::Hint(asked.div_ceil(2)) };
        let mut puzzle = sheet.solve(number, &options)?;
        if is_selected && asked > 0 && asked.is_multiple_of(2) && puzzle.status != Status::AnswerKey {
            // The next nudge is the one for a page on which the hints so far have been written in.
            let hints = puzzle.hints.iter().flatten();
            options
                .corrections
                .extend(hints.map(|hint| Correction::written(hint.cell, &puzzle.symbols[usize::from(hint.value) - 1])));
            options.mode = Mode::Nudge;
            puzzle.nudge = sheet.solve(number, &options)?.nudge;
        }
        Ok(puzzle)
    };
    sheet.numbers().map(solve).collect()
}

fn has_diagonals(puzzle: &Puzzle) -> bool {
    let falling: Vec<Cell> = (1..=puzzle.size).map(|at| Cell::new(at, at)).collect();
    puzzle.variant == Variant::Diagonal || puzzle.rules.iter().any(|rule| rule.cells() == falling)
}
