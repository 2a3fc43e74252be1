//! Measures what a grid shows beside its digits.

use super::clue_crops::{LABEL_SPANS, label_crop, straighten};
use crate::error::Error;
use crate::geometry::Lattice;
use crate::input::Photo;
use crate::model::{ClueMap, LabelTexts};
use crate::workers::Workers;
use image::RgbImage;

/// A label is a sixth of a cell tall, so cells smaller than this in the view are read from the full resolution...
const PITCH_FOR_LABELS: f32 = 56.0;
/// ...and for other clues, cells smaller than this.
const PITCH_FOR_MARKS: f32 = 30.0;

/// This many labels show which crop suits the page...
const SAMPLED_LABELS: usize = 12;
/// ...and the wide one, which has less detail, must read them more surely by this many nats in all.
const WIDE_LEAD: f32 = 0.5;

#[derive(Clone, Debug)]
pub struct ClueEvidence {
    pub map: ClueMap,
    /// For each cell, once they have been read.
    pub labels: Vec<LabelTexts>,
    light_on_dark: bool,
}

/// The picture in which cells have at least this pitch, if any has, and the lattice in it.
fn sharp_enough<'a>(photo: &'a Photo, in_view: &Lattice, pitch: f32) -> (&'a RgbImage, Lattice) {
    let source = if in_view.pitch() < pitch { photo.full() } else { &photo.view };
    (source, in_view.map(|p| photo.rescale(p, source.dimensions())))
}

impl ClueEvidence {
    /// The grid may lie any way up.
    pub fn measure(photo: &Photo, in_view: &Lattice) -> Result<Self, Error> {
        let (source, lattice) = sharp_enough(photo, in_view, PITCH_FOR_MARKS);
        let grid = straighten(source, &lattice);
        let map = ClueMap::predict(lattice.size, &grid.planes)?;
        Ok(Self { map, labels: Vec::new(), light_on_dark: grid.light_on_dark })
    }

    /// The lattice must be upright.
    pub fn read_labels(&mut self, photo: &Photo, in_view: &Lattice, workers: &Workers) -> Result<(), Error> {
        let (source, lattice) = sharp_enough(photo, in_view, PITCH_FOR_LABELS);
        let read = |cells: &[usize], span: f32| -> Result<Vec<LabelTexts>, Error> {
            let crop = |at: usize| label_crop(source, lattice.cell(cells[at]), span, self.light_on_dark);
            workers.map(cells.len(), || (), |(), at| LabelTexts::predict(&crop(at))).into_iter().collect()
        };
        let cells: Vec<usize> = (0..self.map.cells.len()).collect();
        let labelled = cells.iter().copied().filter(|&cell| self.map.cells[cell].label[0] > 0.5);
        let sample: Vec<usize> = labelled.take(SAMPLED_LABELS).collect();
        let sureness = |span: f32| -> Result<f32, Error> {
            let best = |texts: &LabelTexts| texts.0.iter().find(|text| !text.0.is_empty()).map_or(0.0, |text| text.1);
            Ok(read(&sample, span)?.iter().map(|texts| best(texts).max(0.01).ln()).sum())
        };
        let [usual, wide] = LABEL_SPANS;
        self.labels = read(&cells, if sureness(wide)? > sureness(usual)? + WIDE_LEAD { wide } else { usual })?;
        Ok(())
    }
}
