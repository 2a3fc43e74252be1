//! A blank worksheet, and the pages that are filled-in copies of it.

use super::find_grids::ReadPhoto;
use super::sheet::SheetContent;
use super::{Engine, Sheet};
use crate::detect::{Basis, Candidate};
use crate::error::Error;
use crate::input::Document;
use crate::input::typed::Typed;
use crate::limits;
use crate::measure::{Measured, Orientation, Site};
use crate::options::Options;
use crate::read::{Grid, Verdict, copy, judge_typed};
use std::ops::Range;
use std::sync::Arc;

/// The puzzles of a blank worksheet. Its givens, rules and numbers hold for [every copy](Engine::read_copies).
#[derive(Clone)]
pub struct Worksheet(Arc<[Blank]>);

struct Blank {
    page: usize,
    source: BlankSource,
    /// With no corrections and no options.
    verdict: Verdict,
}

enum BlankSource {
    Grid(Box<Grid>),
    Typed(Typed),
}

impl Worksheet {
    /// The numbers of its puzzles, over all its pages.
    pub fn numbers(&self) -> Range<usize> {
        1..self.0.len() + 1
    }
}

/// How a page stands to a worksheet.
pub struct Copies {
    worksheet: Worksheet,
    /// For each of the worksheet's puzzles, its grid on this page.
    grids: Vec<Option<usize>>,
    /// Puzzles on this page that the worksheet does not have.
    pub strangers: usize,
}

impl Copies {
    /// The puzzles of each of the worksheet's pages that this one shows any of.
    pub fn numbers(&self) -> Range<usize> {
        let blanks = &self.worksheet.0;
        let mut pages = blanks.iter().zip(&self.grids).filter(|(_, grid)| grid.is_some()).map(|(blank, _)| blank.page);
        let Some(first) = pages.next() else { return 1..1 };
        let last = pages.next_back().unwrap_or(first);
        1 + blanks.partition_point(|blank| blank.page < first)..1 + blanks.partition_point(|blank| blank.page <= last)
    }

    pub fn grid(&self, number: usize) -> Option<usize> {
        self.grids[number - 1]
    }

    /// Corrections of givens and rules go to the blank, and those of answers to the copy.
    pub fn judge(&self, number: usize, grid: Option<&Grid>, options: &Options) -> Result<Verdict, Error> {
        let blank = match &self.worksheet.0[number - 1].source {
            BlankSource::Grid(grid) => grid.judge(options)?,
            BlankSource::Typed(typed) => judge_typed(typed, options)?,
        };
        copy::judge_copy(blank, grid.map(|grid| &grid.evidence), options)
    }
}

impl Engine {
    /// Reads a blank worksheet: a picture, a PDF or typed puzzles. One without a puzzle is an error.
    pub fn read_worksheet(&self, document: &Document) -> Result<Worksheet, Error> {
        let mut blanks = Vec::new();
        for sheet in self.read(document) {
            let Sheet { page, content, .. } = sheet?;
            match content {
                SheetContent::Photo(read) => blanks.extend(read.grids.into_iter().map(|grid| Blank {
                    page,
                    verdict: grid.verdict.clone(),
                    source: BlankSource::Grid(Box::new(grid)),
                })),
                SheetContent::Typed(puzzles) => {
                    for typed in puzzles {
                        let verdict = judge_typed(&typed, &Options::default())?;
                        blanks.push(Blank { page, verdict, source: BlankSource::Typed(typed) });
                    }
                }
            }
            limits::WORKSHEET.check(blanks.len() as u64)?;
        }
        if blanks.is_empty() {
            return Err(Error::Options("no sudoku was found on the blank worksheet".into()));
        }
        Ok(Worksheet(blanks.into()))
    }

    /// As [`read`](Self::read), where each page is a filled-in copy of a page of the worksheet. Its sheet has that
    /// page's puzzles under their own numbers, and one that the photo lacks is [`Unreadable`](crate::Status::Unreadable).
    /// A page of some other sheet has no puzzles, and [advice](Sheet::advice) that says so.
    pub fn read_copies<'a>(
        &'a self,
        document: &'a Document,
        worksheet: &'a Worksheet,
    ) -> impl Iterator<Item = Result<Sheet, Error>> + 'a {
        self.read(document).map(|sheet| self.matched(sheet?, worksheet))
    }

    pub(super) fn matched(&self, mut sheet: Sheet, worksheet: &Worksheet) -> Result<Sheet, Error> {
        let blanks: Vec<&Verdict> = worksheet.0.iter().map(|blank| &blank.verdict).collect();
        let (grids, strangers) = match &mut sheet.content {
            SheetContent::Typed(puzzles) => (vec![None; blanks.len()], puzzles.len()),
            SheetContent::Photo(read) => {
                self.turn_to_match(read, &blanks)?;
                let grids = copy::match_copies(&read.grids, &blanks);
                let strangers = copy::strangers(&read.grids, &grids);
                (grids, strangers)
            }
        };
        Ok(Sheet { copies: Some(Copies { worksheet: worksheet.clone(), grids, strangers }), ..sheet })
    }

    /// A few glyphs can mislead about which way is up, so a grid that is like no blank is tried the other ways.
    fn turn_to_match(&self, ReadPhoto { photo, grids, .. }: &mut ReadPhoto, blanks: &[&Verdict]) -> Result<(), Error> {
        let is_copy = |grid: &Grid| blanks.iter().any(|blank| copy::likeness(grid, blank).is_some());
        for grid in grids.iter_mut().filter(|grid| copy::may_be_turned(grid) && !is_copy(grid)) {
            let candidate = Candidate::whole(grid.lattice.clone(), Basis::Lines);
            let (site, reader) = (Site::new(photo, &candidate, &self.workers), self.reader()?);
            let slices = site.slice();
            for turns in 1..4 {
                let up = Orientation::known(turns, grid.evidence.uprightness);
                let Measured { lattice, evidence, .. } = site.measure(&reader, &slices, &up, true)?;
                if let Some(turned) = Some(Grid::new(lattice, evidence)?).filter(is_copy) {
                    *grid = turned;
                    break;
                }
            }
        }
        Ok(())
    }
}
