//! The library, bound for the page's workers. Requests and replies are JSON; `site/types.d.ts` describes them.

mod camera;
mod pile;
mod request;

use snap_solve::{Document, Engine, Error, Language};
use std::sync::LazyLock;
use wasm_bindgen::prelude::*;

static ENGINE: LazyLock<Engine> = LazyLock::new(Engine::new);

#[wasm_bindgen(js_name = warmUp)]
pub fn warm_up() {
    ENGINE.warm_up();
}

/// An error of the library in the page's language.
#[wasm_bindgen]
pub fn translate(english: &str, language: &str) -> String {
    Language::from_locale(language).translate(english)
}

/// Whether the file is a HEIC or a PDF, which only the larger build reads. Its first bytes are enough.
#[wasm_bindgen(js_name = needsDocuments)]
pub fn needs_documents(start: Vec<u8>) -> bool {
    matches!(Document::open(start), Err(Error::Unsupported { format: "HEIC" | "PDF", .. }))
}
