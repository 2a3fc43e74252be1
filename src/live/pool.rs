//! Reads a tracked grid from several frames, and gives its marks once the reading is sure.

use super::TrackedGrid;
use crate::error::Error;
use crate::geometry::{Lattice, Point, Quad, point};
use crate::input::Document;
use crate::options::Options;
use crate::pipeline::Engine;
use crate::read::Grid;
use crate::read::frames::Frames;
use crate::render::{Print, transparent::transparent};
use crate::report::{Puzzle, report};

/// The side of the picture of the marks, which is about that of a grid that fills a frame.
const SIDE: u32 = 720;
/// A corner that was read is a tracked one if it lies within this share of a cell.
const SAME_CORNER: f32 = 0.4;

/// What to draw on a tracked grid.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LiveMarks {
    /// What was read.
    pub puzzle: Puzzle,
    /// The latest frame gives this solution by itself, so it would do as a photo.
    pub frame_suffices: bool,
    /// The width and height of `rgba`.
    pub side: u32,
    /// The marks on a transparent ground, as a straight picture of the grid in the tracker's rows and columns.
    pub rgba: Vec<u8>,
}

/// What the frames of one track have shown so far.
#[derive(Default)]
pub struct FramePool {
    track: u32,
    /// For each corner of the upright puzzle, which corner of the tracked grid it is.
    corners: [usize; 4],
    frames: Frames,
    marks: Option<LiveMarks>,
}

impl FramePool {
    /// Takes in a frame, with the grid that the tracker saw in it. `None` until the reading is sure.
    pub fn add(
        &mut self,
        engine: &Engine,
        frame: &Document,
        tracked: &TrackedGrid,
        options: &Options,
    ) -> Result<Option<LiveMarks>, Error> {
        if self.track != tracked.track {
            *self = Self { track: tracked.track, ..Self::default() };
        }
        self.marks.iter_mut().for_each(|marks| marks.frame_suffices = false);
        let (grids, frame_size) = engine.read_frame(frame)?;
        let is_tracked = |grid: Grid| Some((corners_of(&grid.lattice, tracked, frame_size)?, grid));
        // Pictures and overlapping grids are left to a photo.
        let mut in_digits = grids.into_iter().filter(|grid| grid.symbols().is_none() && grid.joint().is_none());
        let Some((corners, grid)) = in_digits.find_map(is_tracked) else { return Ok(self.marks.clone()) };
        if self.corners != corners {
            (self.corners, self.frames) = (corners, Frames::default());
        }
        let alone = grid.verdict.solution.clone().filter(|_| grid.is_settled());
        if let Some(pooled) = self.frames.add(grid)? {
            let print = Print::measured(&pooled.evidence, &pooled.verdict.givens);
            let frame_suffices = alone == pooled.verdict.solution;
            let puzzle = report(pooled.verdict, 0, (1, 1), None, options);
            let square = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| point(x, y) * SIDE as f32);
            let (upright, size) = (Quad(corners.map(|corner| square[corner])), tracked.size as f32);
            let lattice =
                Lattice::from_fn(tracked.size, |column, row| upright.at(column as f32 / size, row as f32 / size));
            let rgba = transparent(&puzzle, &lattice, &print, SIDE);
            self.marks = Some(LiveMarks { puzzle, frame_suffices, side: SIDE, rgba });
        }
        self.marks.take_if(|marks| self.frames.contradict(marks.puzzle.solution.iter().flatten().flatten()));
        Ok(self.marks.clone())
    }
}

/// `None` unless the lattice is the tracked grid.
fn corners_of(lattice: &Lattice, tracked: &TrackedGrid, (width, height): (u32, u32)) -> Option<[usize; 4]> {
    let points: Vec<Point> =
        tracked.crossings.iter().map(|&(x, y)| point(x * width as f32, y * height as f32)).collect();
    let is_whole = tracked.size == lattice.size && points.len() == lattice.points.len();
    let outline = is_whole.then(|| Lattice { size: tracked.size, points }.outline())?;
    let nearest = |corner: Point| outline.0.iter().position(|&p| (p - corner).length() < SAME_CORNER * lattice.pitch());
    let [a, b, c, d] = lattice.outline().0.map(nearest);
    Some([a?, b?, c?, d?])
}
