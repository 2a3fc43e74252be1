//! One candidate grid in its photo, and all that is measured of it.

use super::appearance::appearance;
use super::features::features;
use super::off_centre::recrop_off_centre;
use super::orientation::{Orientation, orientation};
use super::retake::{Retakes, retakes};
use super::slice::{Exposure, Framing, MARGIN, Slices, slice};
use super::warp::Patch;
use super::{CellEvidence, Evidence, Reader, borders, surroundings, twins::twins};
use crate::detect::Candidate;
use crate::error::Error;
use crate::geometry::{Lattice, Quad, turn_square};
use crate::input::Photo;
use crate::model::{Crop, grid};
use crate::workers::Workers;
use image::RgbImage;

/// Cells smaller than this in the view are read from the full resolution.
const COMFORTABLE_PITCH: f32 = 26.0;
/// With fewer pixels to a cell, a closer crop only enlarges the blur, and turns a 1 into an 8.
const LEAST_PITCH_TO_RETAKE: f32 = 14.0;
/// The corners of the part of a cell that a digit needs, as shares of its side.
const ROOM_FOR_A_DIGIT: [(f32, f32); 4] = [(0.33, 0.3), (0.67, 0.3), (0.67, 0.7), (0.33, 0.7)];

#[derive(Clone)]
pub struct Measured {
    /// In the view, numbered as the upright puzzle reads.
    pub lattice: Lattice,
    pub evidence: Evidence,
    pub crops: Vec<Crop>,
}

fn is_in_frame(picture: &RgbImage, cell: Quad) -> bool {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let room = ROOM_FOR_A_DIGIT.map(|(u, v)| cell.at(u, v));
    room.iter().all(|p| (0.0..=width).contains(&p.x) && (0.0..=height).contains(&p.y))
}

/// The share of the cells whose digits would lie within the photo.
pub fn share_in_frame(photo: &Photo, in_view: &Lattice) -> f32 {
    in_view.cells().filter(|&cell| is_in_frame(&photo.view, cell)).count() as f32 / in_view.size.pow(2) as f32
}

/// Where a grid lies, at the resolution that it is read in.
pub struct GridSampler<'a> {
    photo: &'a Photo,
    pub(super) candidate: Candidate,
    /// The side of the grid, as a share of the picture's shorter side.
    pub(crate) prominence: f32,
    source: &'a RgbImage,
    patch: Patch<'a>,
    lattice: Lattice,
    in_frame: Vec<bool>,
}

impl<'a> GridSampler<'a> {
    pub fn new(photo: &'a Photo, candidate: &Candidate, workers: &Workers) -> Self {
        let source = if candidate.lattice.pitch() < COMFORTABLE_PITCH { photo.full() } else { &photo.view };
        let lattice = candidate.lattice.map(|p| photo.rescale(p, source.dimensions()));
        let in_frame = lattice.cells().map(|cell| is_in_frame(source, cell)).collect();
        let side = candidate.lattice.pitch() * lattice.size as f32;
        Self {
            photo,
            candidate: candidate.clone(),
            prominence: side / photo.view.width().min(photo.view.height()) as f32,
            source,
            patch: Patch::around(source, &lattice, workers),
            lattice,
            in_frame,
        }
    }

    /// The side of a cell, in the pixels of the input.
    pub fn pitch(&self) -> f32 {
        self.candidate.lattice.pitch() * self.photo.full_size.0 as f32 / self.photo.view.width() as f32
    }

    /// The grid cut along its lines.
    pub fn slice(&self) -> Slices {
        slice(&self.patch, &self.lattice)
    }

    /// The grid cut around its print, if that is off-centre. Where the lines are a guess, so is the centre.
    pub fn slice_around_print(&self, whole: &Slices) -> Option<Slices> {
        if self.candidate.inferred { None } else { recrop_off_centre(&self.patch, &self.lattice, whole) }
    }

    pub fn orientation(&self, reader: &Reader, slices: &Slices) -> Result<Orientation, Error> {
        orientation(reader, slices, &self.in_frame, self.photo.exif_turns)
    }

    /// From these cells alone, since the marks in the others are clues.
    pub fn orientation_among(&self, reader: &Reader, slices: &Slices, cells: &[bool]) -> Result<Orientation, Error> {
        orientation(reader, slices, cells, self.photo.exif_turns)
    }

    /// Closer crops of the mark in `crop`, in all the detail that the photo has.
    pub fn retakes(&self, exposure: Exposure, cell: Quad, crop: &Crop) -> Retakes {
        retakes(cell, crop, |frame| exposure.crop(&self.patch.cut_in_detail(frame, MARGIN)))
    }

    /// `rereads` spends more of the classifier's time on handwriting that is not plain.
    pub fn measure(
        &self,
        reader: &Reader,
        slices: &Slices,
        up: &Orientation,
        rereads: bool,
    ) -> Result<Measured, Error> {
        let (Self { candidate, source, patch, .. }, turns) = (self, up.turns);
        let (in_view, lattice) = (&candidate.lattice, self.lattice.rotated(turns));
        let crops: Vec<Crop> =
            turn_square(&slices.crops, lattice.size, turns).iter().map(|crop| crop.turned(turns)).collect();
        let strengths = turn_square(&slices.ink, lattice.size, turns);
        let frames: Vec<Quad> =
            turn_square(&slices.frames, lattice.size, turns).iter().map(|frame| frame.rotated(turns)).collect();
        let mut predictions = reader.classify_all(&crops, &strengths)?;
        if rereads && !slices.framing.is_magnified() && self.pitch() >= LEAST_PITCH_TO_RETAKE {
            let retakes = |cell| self.retakes(slices.exposure, frames[cell], &crops[cell]);
            reader.reclassify_handwriting(&mut predictions, retakes)?;
        }
        let in_mirror = reader.classify_in_mirror(&crops, &predictions)?;
        let look = |(): &mut (), cell: usize| {
            appearance(source, frames[cell], &crops[cell], (strengths[cell], slices.framing.margin()))
        };
        let of_cells = || (twins(&crops, &predictions), reader.workers.map(crops.len(), || (), look));
        let of_lines = || (borders::ruling(source, patch, &lattice), borders::sharpness(patch, &lattice));
        let ((twins, appearances), (ruling, sharpness)) = reader.workers.join(of_cells, of_lines);
        let cells =
            predictions.into_iter().zip(appearances).zip(twins).zip(turn_square(&self.in_frame, lattice.size, turns));
        let cells = cells.zip(in_mirror).map(|((((prediction, appearance), twins), in_frame), in_mirror)| {
            CellEvidence { in_mirror, prediction, appearance, in_frame, twins }
        });
        let mut evidence = Evidence {
            attribution: Default::default(),
            size: lattice.size,
            cells: cells.collect(),
            edges: surroundings::edges(source, &lattice, ruling.is_light),
            ruling,
            clues: None,
            notes: Vec::new(),
            basis: candidate.basis,
            ruled: candidate.ruled,
            continues: candidate.continues,
            lineless: slices.framing != Framing::WholeCell || candidate.inferred,
            uprightness: up.odds,
            pitch: self.pitch(),
            prominence: self.prominence,
            sharpness,
        };
        evidence.attribution = grid::attribute(&features(&evidence))?;
        Ok(Measured { lattice: in_view.rotated(turns), evidence, crops })
    }
}
