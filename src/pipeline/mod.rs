//! The stages in order: find, observe, judge, teach, draw.

mod arrangement;
mod classify;
mod grid;
mod observe;
mod phrase;
mod reporting;
mod sheet;
mod survey;

pub use sheet::Sheet;

use crate::classifier::Classifier;
use crate::error::Error;
use crate::input::{Content, Document, Page};
use crate::options::Options;
use crate::report::Puzzle;
use std::sync::OnceLock;

/// Holds the classifier. Make one and share it: it is `Sync`.
#[derive(Default)]
pub struct Engine {
    classifier: OnceLock<Result<Classifier, String>>,
    helpers: usize,
    keep_stages: bool,
}

impl Engine {
    /// With the embedded classifier, which is loaded when first needed.
    pub fn new() -> Self {
        Self::default()
    }

    /// With another ONNX classifier, which must follow the contract in the model card.
    pub fn with_model(onnx: &[u8]) -> Result<Self, Error> {
        Ok(Self { classifier: Ok(Classifier::from_onnx(onnx)?).into(), ..Self::default() })
    }

    /// Lets each page use up to this many threads. By default none is started.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { helpers: threads.saturating_sub(1), ..self }
    }

    /// Keeps a picture of each stage, for [`Sheet::stages`].
    #[must_use]
    pub fn keep_stages(self, keep_stages: bool) -> Self {
        Self { keep_stages, ..self }
    }

    /// Loads the classifier now, perhaps on one thread while another decodes.
    pub fn warm_up(&self) {
        // A failure is kept, and reported by the first read.
        self.classifier().ok();
    }

    fn thread_count(&self) -> usize {
        self.helpers + 1
    }

    fn classifier(&self) -> Result<&Classifier, Error> {
        let loaded = self.classifier.get_or_init(|| Classifier::embedded().map_err(|error| error.to_string()));
        loaded.as_ref().map_err(|cause| Error::Model(cause.clone()))
    }

    /// Finds and reads the puzzles of each page in turn.
    pub fn read<'a>(&'a self, document: &'a Document) -> impl Iterator<Item = Result<Sheet, Error>> + 'a {
        let mut earlier = 0;
        document.pages().map(move |page| {
            let sheet = self.read_page(page?, earlier)?;
            earlier += sheet.numbers().len();
            Ok(sheet)
        })
    }

    /// Every puzzle in a file's bytes, solved. For pictures and corrections, use [`read`](Self::read).
    pub fn solve(&self, bytes: impl Into<Vec<u8>>, options: &Options) -> Result<Vec<Puzzle>, Error> {
        let mut puzzles = Vec::new();
        for sheet in self.read(&Document::open(bytes)?) {
            let sheet = sheet?;
            for number in sheet.numbers() {
                puzzles.push(sheet.solve(number, options)?);
            }
        }
        Ok(puzzles)
    }

    fn read_page(&self, page: Page, earlier: usize) -> Result<Sheet, Error> {
        let source = match page.content {
            Content::Typed(puzzles) => sheet::Source::Typed(puzzles),
            Content::Photo(photo) => sheet::Source::Photo(Box::new(survey::survey(self, photo)?)),
        };
        Ok(Sheet { page: page.number, earlier, source, threads: self.thread_count() })
    }
}
