//! The live camera: one worker follows the grid, and another reads it.

use crate::ENGINE;
use crate::request::Settings;
use serde::Deserialize;
use snap_solve::Document;
use snap_solve::live::{FramePool, TrackedGrid, Tracker};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Follower(Tracker);

#[wasm_bindgen]
impl Follower {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn follow(&mut self, width: u32, height: u32, rgba: Vec<u8>) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.follow(&Document::from_pixels(width, height, rgba)?)?)?)
    }
}

#[derive(Deserialize)]
struct FrameRequest {
    grid: TrackedGrid,
    #[serde(flatten)]
    settings: Settings,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Overlay {
    pub title: String,
    pub suffices: bool,
    pub side: u32,
    pub rgba: Vec<u8>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct FrameReader(FramePool);

#[wasm_bindgen]
impl FrameReader {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn read(&mut self, width: u32, height: u32, rgba: Vec<u8>, request: &str) -> Result<Option<Overlay>, JsError> {
        let FrameRequest { grid, settings } = serde_json::from_str(request)?;
        let marks = self.0.add(&ENGINE, &Document::from_pixels(width, height, rgba)?, &grid, &settings.options())?;
        Ok(marks.map(|marks| Overlay {
            title: marks.puzzle.title,
            suffices: marks.frame_suffices,
            side: marks.side,
            rgba: marks.rgba,
        }))
    }
}
