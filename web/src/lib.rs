//! The library, bound for the page's worker. Requests and replies are JSON; `site/types.d.ts` describes them.

mod request;

use request::Request;
use serde::Serialize;
use snap_solve::{Cell, Document, Engine, Error, Options, Puzzle, Sheet, Status};
use std::sync::LazyLock;
use wasm_bindgen::prelude::*;

/// Every page with a puzzle stays in memory, and a phone has little.
const MOST_PAGES: usize = 40;

static ENGINE: LazyLock<Engine> = LazyLock::new(Engine::new);

#[wasm_bindgen(js_name = warmUp)]
pub fn warm_up() {
    ENGINE.warm_up();
}

/// Whether the file is a HEIC or a PDF, which only the larger build reads. Its first bytes are enough.
#[wasm_bindgen(js_name = needsDocuments)]
pub fn needs_documents(start: Vec<u8>) -> bool {
    matches!(Document::open(start), Err(Error::Unsupported { format: "HEIC" | "PDF", .. }))
}

/// A file that has been read.
#[wasm_bindgen]
pub struct Reading {
    /// The pages with puzzles, or else one page without.
    sheets: Vec<Sheet>,
}

#[wasm_bindgen(getter_with_clone)]
pub struct View {
    pub json: String,
    pub png: Vec<u8>,
}

#[derive(Default, Serialize)]
struct Reply {
    advice: Option<String>,
    selected: usize,
    size: (u32, u32),
    puzzles: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    #[serde(flatten)]
    puzzle: Puzzle,
    text: String,
    /// The corners of each cell in the picture; empty for a puzzle on another page.
    cells: Vec<[(f32, f32); 4]>,
}

#[wasm_bindgen]
impl Reading {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> Result<Reading, JsError> {
        let document = Document::open(bytes)?;
        let mut sheets: Vec<Sheet> = Vec::new();
        for sheet in ENGINE.read(&document) {
            let sheet = sheet?;
            if sheets.is_empty() || !sheet.numbers().is_empty() {
                sheets.retain(|kept| !kept.numbers().is_empty());
                sheets.push(sheet);
            }
            if sheets.len() > MOST_PAGES {
                return Err(JsError::new(&format!("too large: the limit here is {MOST_PAGES} pages with puzzles")));
            }
        }
        Ok(Self { sheets })
    }

    /// Solves and draws from the kept evidence.
    pub fn view(&self, request: &str) -> Result<View, JsError> {
        let request: Request = serde_json::from_str(request)?;
        let solve = |sheet: &Sheet, selected: usize| -> Result<Vec<Puzzle>, Error> {
            sheet.numbers().map(|number| sheet.solve(number, &request.options(number, selected))).collect()
        };
        let Some(selected) = request.selected.or_else(|| self.first_puzzle()) else {
            let reply = Reply {
                advice: self.sheets.iter().find_map(|sheet| sheet.advice(request.language())),
                ..Reply::default()
            };
            return Ok(View { json: serde_json::to_string(&reply)?, png: Vec::new() });
        };
        let mut without_caption = Options::default();
        without_caption.skip_caption = true;
        let (mut reply, mut png) = (Reply { selected, ..Reply::default() }, Vec::new());
        for sheet in &self.sheets {
            let puzzles = solve(sheet, selected)?;
            let picture =
                sheet.numbers().contains(&selected).then(|| sheet.draw(&puzzles, &without_caption)).transpose()?;
            for puzzle in puzzles {
                let cells =
                    (0..puzzle.size.pow(2)).map(|index| Cell::new(index / puzzle.size + 1, index % puzzle.size + 1));
                let cells = cells.filter_map(|cell| picture.as_ref()?.cell_corners(puzzle.number, cell)).collect();
                reply.puzzles.push(Entry { text: puzzle.to_text(false), cells, puzzle });
            }
            if let Some(picture) = picture {
                (reply.size, png) = (picture.size(), picture.to_png()?);
            }
        }
        Ok(View { json: serde_json::to_string(&reply)?, png })
    }

    /// The first that is not an answer key, if there is one.
    fn first_puzzle(&self) -> Option<usize> {
        let all = || self.sheets.iter().flat_map(|sheet| sheet.numbers().map(move |number| (sheet, number)));
        let is_key = |sheet: &Sheet, number| {
            sheet.solve(number, &Default::default()).is_ok_and(|puzzle| puzzle.status == Status::AnswerKey)
        };
        all().find(|&(sheet, number)| !is_key(sheet, number)).or_else(|| all().next()).map(|found| found.1)
    }
}
