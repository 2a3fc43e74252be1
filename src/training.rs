//! What the training tools need of the imaging code, so that they learn from just what is measured at run time.

use crate::detect::{Basis, Candidate, Finder, LADDER};
use crate::error::Error;
use crate::geometry::{Lattice, point};
use crate::input::Photo;
use crate::measure::{GridSampler, Orientation, Reader, clue_crops, features, notes_crops};
use crate::model::{Classifier, Crop};
use crate::pipeline::{Engine, find_grids::find_grids_watched};
use crate::read::triage;
use image::RgbImage;
use serde_json::{Value, json};

pub use crate::model::symbol_index;

/// The crossings, row by row, of the largest 9x9 grid in the photo.
pub fn find_9x9(photo: &RgbImage) -> Option<Vec<(f32, f32)>> {
    let finder = Finder::new(photo, &Default::default());
    let largest = LADDER.into_iter().find_map(|attempt| {
        let best = finder.search(attempt, &[]).grids.into_iter().map(|mut grid| grid.swap_remove(0));
        let lattices = best.filter(|grid| !grid.inferred).map(|grid| grid.lattice);
        lattices.filter(|lattice| lattice.size == 9).max_by(|a, b| a.pitch().total_cmp(&b.pitch()))
    })?;
    Some(largest.points.iter().map(|p| (p.x, p.y)).collect())
}

/// A grid whose lattice is known.
pub struct KnownGrid {
    photo: Photo,
    candidate: Candidate,
}

/// The classifier that the grid model is trained on.
pub struct CellModel(Classifier);

impl CellModel {
    /// From the bytes of an ONNX file.
    pub fn new(onnx: &[u8]) -> Result<Self, Error> {
        Classifier::from_onnx(onnx).map(Self)
    }
}

impl KnownGrid {
    /// `crossings` go row by row, and the photo is small enough not to be shrunk.
    pub fn new(photo: &RgbImage, size: usize, crossings: &[(f32, f32)]) -> Result<Self, Error> {
        let candidate = Candidate::whole(lattice_through(size, crossings), Basis::Lines);
        Ok(Self { photo: Photo::new(photo.clone(), image::metadata::Orientation::NoTransforms, None)?, candidate })
    }

    /// For each cell its ink and its two hues, before division by the contract's unit, and then the retake that `pick` names.
    pub fn crops(&self, mut pick: impl FnMut(usize) -> Option<usize>) -> Vec<Vec<Vec<i8>>> {
        let sampler = GridSampler::new(&self.photo, &self.candidate, &Default::default());
        let slices = sampler.slice();
        let levels = |Crop { ink, hues }| {
            ink.into_iter().chain((0..2).flat_map(|hue| hues.iter().map(move |place| place[hue]))).collect()
        };
        let of_cell = |(cell, crop): (usize, &Crop)| {
            let retake = pick(cell).filter(|_| !slices.framing.is_magnified());
            let retake = retake.map(|pose| sampler.retakes(slices.exposure, slices.frames[cell], crop)[pose].clone());
            std::iter::once(crop.clone()).chain(retake).map(levels).collect()
        };
        slices.crops.iter().enumerate().map(of_cell).collect()
    }

    /// The grid model's two inputs, supposing that the grid takes this share of its picture's shorter side.
    pub fn features(&self, model: &CellModel, prominence: f32) -> Result<(Vec<f32>, Vec<f32>), Error> {
        let workers = &Default::default();
        let reader = Reader::new(&model.0, workers, &triage::EFFORT);
        let mut sampler = GridSampler::new(&self.photo, &self.candidate, workers);
        sampler.prominence = prominence;
        let whole = sampler.slice();
        let slices = sampler.slice_around_print(&whole).unwrap_or(whole);
        let up = Orientation::known(0, f32::MAX);
        let features = features(&sampler.measure(&reader, &slices, &up, true)?.evidence);
        Ok((features.cells.into_flattened(), features.links))
    }
}

fn lattice_through(size: usize, crossings: &[(f32, f32)]) -> Lattice {
    Lattice { size, points: crossings.iter().map(|&(x, y)| point(x, y)).collect() }
}

/// The clue model's input for a grid, and whether its ink is lighter than its paper.
pub fn clue_planes(photo: &RgbImage, size: usize, crossings: &[(f32, f32)]) -> (Vec<i8>, bool) {
    let grid = clue_crops::straighten(photo, &lattice_through(size, crossings), &Default::default());
    (grid.planes, grid.light_on_dark)
}

/// The label reader's input for a cell of a grid.
pub fn label_crop(
    photo: &RgbImage,
    size: usize,
    crossings: &[(f32, f32)],
    cell: usize,
    span: f32,
    light_on_dark: bool,
) -> Vec<i8> {
    clue_crops::label_crop(photo, lattice_through(size, crossings).cell(cell), span, light_on_dark)
}

/// For each hypothesis that is weighed on a photo: where its lattice lies, what it reads, and the facts that trust rests on.
pub fn weighed_hypotheses(engine: &Engine, photo: RgbImage) -> Result<Vec<Value>, Error> {
    let photo = Photo::new(photo, image::metadata::Orientation::NoTransforms, None)?;
    let (scale, mut records) = (photo.full_size.0 as f32 / photo.view.width() as f32, Vec::new());
    find_grids_watched(engine, photo, &mut |grid| {
        let mut record = grid.record();
        record["corners"] = json!(grid.lattice.outline().0.map(|p| (p.x * scale, p.y * scale)));
        records.push(record);
    })?;
    Ok(records)
}

/// The input of the reader of notes for each cell of a grid.
pub fn note_crops(photo: &RgbImage, size: usize, crossings: &[(f32, f32)]) -> Vec<Vec<i8>> {
    notes_crops::note_crops(photo, &Vec::from_iter(lattice_through(size, crossings).cells()), &Default::default())
}
