//! Reads one page by itself, for a caller that cannot keep them all or has only one.

use super::sheet::SheetContent;
use super::{Engine, Sheet, Worksheet};
use crate::error::Error;
use crate::input::Document;
use crate::read::Grid;

impl Engine {
    /// The page that [`read`](Self::read) or [`read_copies`](Self::read_copies) would come to, from 1, given the number
    /// of its first puzzle. It makes no promise of compatibility.
    pub fn read_one(
        &self,
        document: &Document,
        page: usize,
        first_number: usize,
        worksheet: Option<&Worksheet>,
    ) -> Result<Sheet, Error> {
        if !(1..=document.page_count()).contains(&page) {
            return Err(Error::Options(format!("there is no page {page}")));
        }
        let sheet =
            self.unless_lost(self.read_page(document.page(page, &self.workers)?, first_number.saturating_sub(1))?)?;
        match worksheet {
            Some(worksheet) => self.matched(sheet, worksheet),
            None => Ok(sheet),
        }
    }

    /// The grids of a camera's frame, and the size of the picture that their lattices lie in.
    pub(crate) fn read_frame(&self, frame: &Document) -> Result<(Vec<Grid>, (u32, u32)), Error> {
        Ok(match self.read_one(frame, 1, 1, None)?.content {
            SheetContent::Photo(read) => (read.grids, read.photo.view.dimensions()),
            SheetContent::Typed(_) => Default::default(),
        })
    }
}
