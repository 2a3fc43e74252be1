//! What a page lost on its way to pixels, and whether that leaves anything to read.

use super::sheet::SheetContent;
use super::{Engine, Sheet};
use crate::error::Error;
use crate::input::{Flaw, Photo};
use crate::read::Grid;

impl Sheet {
    fn photo(&self) -> Option<&Photo> {
        if let SheetContent::Photo(read) = &self.content { Some(&read.photo) } else { None }
    }

    /// A sentence on each part of the page that could not be drawn, and so was not read.
    pub fn warnings(&self) -> Vec<String> {
        let flaws = self.photo().into_iter().flat_map(|photo| &photo.flaws);
        flaws.map(|flaw| format!("page {} is not drawn in full: {flaw}", self.page)).collect()
    }

    /// Whether the page has nothing on it at all, like the back of a scanned sheet.
    pub fn is_blank(&self) -> bool {
        self.numbers().is_empty() && self.photo().is_some_and(Photo::is_blank)
    }
}

impl Engine {
    /// "No sudoku" would be false of a page whose picture is lost, or whose grid has lost its font.
    pub(super) fn unless_lost(&self, sheet: Sheet) -> Result<Sheet, Error> {
        let SheetContent::Photo(read) = &sheet.content else { return Ok(sheet) };
        if !read.grids.iter().all(Grid::is_bare) {
            return Ok(sheet);
        }
        let photo = &read.photo;
        let hides_a_puzzle = |flaw: &&Flaw| *flaw == &Flaw::DamagedPicture || !self.lattices(photo).is_empty();
        match photo.flaws.iter().filter(|flaw| !matches!(flaw, Flaw::Annotations(_))).find(hides_a_puzzle) {
            Some(flaw) => Err(flaw.error(sheet.page)),
            None => Ok(sheet),
        }
    }
}
