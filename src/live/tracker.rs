//! Follows one grid from frame to frame, with no model and no solver.

use super::thumbnails::Thumbnails;
use crate::detect::{Finder, LADDER};
use crate::error::Error;
use crate::geometry::{Lattice, Point};
use crate::input::{Document, PageContent};
use crate::read::triage;
use crate::statistics::median_of;
use crate::workers::Workers;
use serde::{Deserialize, Serialize};

struct Tracking {
    /// With this many new marks, a frame is of another page. A pencil adds one at a time.
    new_marks: usize,
    /// After this many frames in a row that are blurred or unlike it, a page is given up.
    most_lost_frames: usize,
    /// A grid that moves more than this share of a cell between frames is smeared.
    steady: f32,
    /// Cells below this share of the frame's longer side, 24 px in 1280, are hard to read.
    least_pitch: f32,
    /// A frame whose usual level is below this is too dark, unless it is of a dark screen, whose grid is found anyway.
    least_level: f32,
    /// A lost grid is sought by the commonest attempt, and in turn by one of the first this many.
    attempts: usize,
}

const TRACKING: Tracking =
    Tracking { new_marks: 2, most_lost_frames: 4, steady: 0.15, least_pitch: 0.019, least_level: 55.0, attempts: 4 };

/// What would help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Guidance {
    /// Point the camera at a puzzle.
    Find,
    /// Move closer.
    Closer,
    /// Hold still.
    Still,
    /// More light.
    Light,
}

/// Where a grid lies in one frame.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TrackedGrid {
    /// The same for as long as the page is. What was read under one number must never be shown under another.
    pub track: u32,
    /// The number of rows.
    pub size: usize,
    /// Row by row, as shares of the frame's width and height.
    pub crossings: Vec<(f32, f32)>,
}

/// What one frame shows.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Tracked {
    /// The largest grid.
    pub grid: Option<TrackedGrid>,
    /// What the user could do better.
    pub guidance: Option<Guidance>,
}

struct Track {
    lattice: Lattice,
    first_seen: Thumbnails,
    lost_frames: usize,
}

impl Track {
    fn goes_on_in(&self, (thumbnails, lattice): &(Thumbnails, Lattice)) -> bool {
        self.lattice.size == lattice.size && self.first_seen.new_marks_in(thumbnails) < TRACKING.new_marks
    }
}

/// Give it each frame in turn.
#[derive(Default)]
pub struct Tracker {
    track: Option<Track>,
    tracks: u32,
    frames: usize,
}

impl Tracker {
    /// A frame comes from [`Document::from_pixels`], and 640 across are enough.
    pub fn follow(&mut self, frame: &Document) -> Result<Tracked, Error> {
        let PageContent::Photo(photo) = frame.page(1, &Default::default())?.content else {
            return Err(Error::UnknownFormat);
        };
        let (finder, (width, height)) = (Finder::new(&photo.view, &Workers::default()), photo.view.dimensions());
        let grey = &finder.pyramid[0];
        self.frames += 1;
        let before = self.track.as_ref().map(|track| track.lattice.clone());
        let with_thumbnails = |lattice: Lattice| (Thumbnails::of(grey, &lattice), lattice);
        // After a jump of a whole cell the lines are found again, but with other digits between them.
        let followed = before.as_ref().and_then(|lattice| finder.follow(lattice)).map(with_thumbnails);
        let followed = followed.filter(|found| self.track.as_ref().is_some_and(|track| track.goes_on_in(found)));
        let lattice = self.keep_track(followed.or_else(|| self.seek(&finder).map(with_thumbnails)));

        let middle = |lattice: &Lattice| lattice.outline().at(0.5, 0.5);
        let is_dark =
            || median_of(grey.levels.iter().step_by(97).map(|&level| f32::from(level))) < TRACKING.least_level;
        let guidance = match (&lattice, &before) {
            (None, None) => Some(if is_dark() { Guidance::Light } else { Guidance::Find }),
            (None, Some(_)) => Some(Guidance::Still),
            (Some(now), Some(before)) if (middle(now) - middle(before)).length() > TRACKING.steady * now.pitch() => {
                Some(Guidance::Still)
            }
            (Some(now), _) if now.pitch() < TRACKING.least_pitch * width.max(height) as f32 => Some(Guidance::Closer),
            (Some(_), _) => is_dark().then_some(Guidance::Light),
        };
        let share = |p: &Point| (p.x / width as f32, p.y / height as f32);
        let grid = lattice.map(|lattice| TrackedGrid {
            track: self.tracks,
            size: lattice.size,
            crossings: lattice.points.iter().map(share).collect(),
        });
        Ok(Tracked { grid, guidance })
    }

    fn seek(&self, finder: &Finder) -> Option<Lattice> {
        [0, 1 + self.frames % (TRACKING.attempts - 1)].into_iter().find_map(|rung| {
            let seen = triage::seen_lattices(finder.search(LADDER[rung], &[]).grids);
            seen.into_iter().next()
        })
    }

    /// The lattice, if it belongs to the current track or starts a new one.
    fn keep_track(&mut self, found: Option<(Thumbnails, Lattice)>) -> Option<Lattice> {
        match (&mut self.track, found) {
            (Some(track), Some(found)) if track.goes_on_in(&found) => {
                track.first_seen.fill_from(found.0);
                (track.lattice, track.lost_frames) = (found.1, 0);
            }
            (Some(track), _) if track.lost_frames < TRACKING.most_lost_frames => {
                track.lost_frames += 1;
                return None;
            }
            (_, found) => {
                self.tracks += 1;
                self.track = found.map(|(first_seen, lattice)| Track { lattice, first_seen, lost_frames: 0 });
            }
        }
        self.track.as_ref().map(|track| track.lattice.clone())
    }
}
