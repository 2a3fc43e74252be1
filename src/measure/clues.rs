//! Measures what a grid shows beside its digits.

use super::clue_crops::{label_crop, straighten};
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
        let read = |(): &mut (), cell| LabelTexts::predict(&label_crop(source, lattice.cell(cell), self.light_on_dark));
        self.labels = workers.map(self.map.cells.len(), || (), read).into_iter().collect::<Result<_, _>>()?;
        Ok(())
    }
}
