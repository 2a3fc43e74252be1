//! Slices a grid into the crops that the classifier reads. Training crops come from here too.

use super::warp::{Cutting, Patch};
use crate::geometry::{Lattice, Quad};
use crate::model::{CROP_SIDE, CROP_UNIT, Crop};
use crate::statistics::{median_of, quantile};
use std::ops::Range;

/// Shown around each cell, as a share of its side: handwriting strays, and so does the lattice.
pub const MARGIN: f32 = 0.05;
/// Crop pixels this near the edge may be grid lines.
pub const RIM: usize = 7;

/// Added to a level before dividing by it, since a camera's black is not zero.
pub const BLACK_LEVEL: f32 = 20.0;

/// What a mark's strength says, where the page's print is about 1.
struct Strengths {
    /// Below this, a cell is bare: even faint pencil is stronger.
    bare: f32,
    /// A cell's line is at least this strong.
    line: f32,
    /// Above this, a mark may be a glyph.
    glyph: f32,
    /// A pixel above this is part of a printed stroke, and not of its blur.
    stroke: f32,
    /// Above this, a mark is as strong as print.
    print: f32,
}

const STRENGTH: Strengths = Strengths { bare: 0.15, line: 0.25, glyph: 0.45, stroke: 0.55, print: 0.8 };

/// Tiny print is enlarged for the classifier. Lengths are shares of a cell.
struct Magnifying {
    /// Print that reaches so far from a cell's centre is tiny. Less is specks.
    tiny_reach: Range<f32>,
    /// It is magnified to the reach of usual print...
    usual_reach: f32,
    /// ...but a crop shows at least this much, since the lattice may be a little off.
    least_side: f32,
}

const MAGNIFYING: Magnifying = Magnifying { tiny_reach: 0.04..0.15, usual_reach: 0.22, least_side: 0.45 };

pub struct Slices {
    pub crops: Vec<Crop>,
    /// The strength of each cell's mark, where the page's print is about 1.
    pub ink: Vec<f32>,
    pub framing: Framing,
    /// What each crop shows, less the margin.
    pub frames: Vec<Quad>,
    pub exposure: Exposure,
}

impl Slices {
    /// The cells whose marks are strong enough to be glyphs.
    pub fn inked(&self) -> impl Iterator<Item = usize> {
        (0..self.ink.len()).filter(|&cell| self.ink[cell] > STRENGTH.glyph)
    }
}

/// What the crops show.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    WholeCell,
    /// Only this share of each cell's side, around tiny print.
    Magnified(f32),
    /// A frame around each printed glyph, where the print is off-centre.
    AroundPrint,
}

impl Framing {
    pub fn is_magnified(self) -> bool {
        matches!(self, Self::Magnified(_))
    }

    /// How far a crop reaches beyond its frame, as a share of the side.
    pub fn margin(self) -> f32 {
        if let Self::Magnified(share) = self { share / 2.0 - 0.5 } else { MARGIN }
    }
}

/// Ranks among the levels of a cell, inside its rim. The ends leave out a speck, and `dark` and `light` a bold glyph.
struct Tones {
    darkest: f32,
    dark: f32,
    median: f32,
    light: f32,
    lightest: f32,
}

pub(super) fn inside_rim<T: Copy>(pixels: &[T]) -> impl Iterator<Item = (usize, usize, T)> {
    (RIM..CROP_SIDE - RIM).flat_map(move |y| (RIM..CROP_SIDE - RIM).map(move |x| (x, y, pixels[y * CROP_SIDE + x])))
}

impl Tones {
    fn of(levels: &[u8]) -> Self {
        let mut below = [0u16; 256];
        inside_rim(levels).for_each(|(_, _, level)| below[level as usize] += 1);
        (1..256).for_each(|level| below[level] += below[level - 1]);
        let rank =
            |share: f32| below.partition_point(|&count| f32::from(count) <= share * f32::from(below[255])) as f32;
        Self { darkest: rank(0.015), dark: rank(0.3), median: rank(0.5), light: rank(0.7), lightest: rank(0.985) }
    }
}

pub fn slice(patch: &Patch, lattice: &Lattice) -> Slices {
    let whole = slice_with(patch, lattice, Framing::WholeCell);
    let reach = |crop: &Crop| {
        let inked = inside_rim(&crop.ink).filter(|pixel| f32::from(pixel.2).abs() > STRENGTH.stroke * CROP_UNIT);
        let from_centre = |at: usize| (at as f32 + 0.5 - CROP_SIDE as f32 / 2.0).abs() + 0.5;
        inked.map(|(x, y, _)| from_centre(x).max(from_centre(y))).fold(0.0, f32::max)
    };
    let printed = whole.crops.iter().zip(&whole.ink).filter(|cell| *cell.1 > STRENGTH.print);
    // Not the median, since tiny answers in pen may outnumber the givens.
    let reach = quantile(&mut printed.map(|cell| reach(cell.0)).collect::<Vec<_>>(), 0.75) * (1.0 + 2.0 * MARGIN)
        / CROP_SIDE as f32;
    if MAGNIFYING.tiny_reach.contains(&reach) {
        slice_with(patch, lattice, Framing::Magnified((reach / MAGNIFYING.usual_reach).max(MAGNIFYING.least_side)))
    } else {
        whole
    }
}

/// Whether a cell has next to no ink inside, and lines around it, which glare would have wiped out too.
pub fn is_bare(crop: &Crop, strength: f32) -> bool {
    const MIDDLE: usize = CROP_SIDE / 2;
    let is_line = |at: &dyn Fn(usize) -> usize| {
        (0..RIM).any(|depth| f32::from(crop.ink[at(depth)]).abs() > STRENGTH.line * CROP_UNIT)
    };
    let level =
        is_line(&|depth| depth * CROP_SIDE + MIDDLE) && is_line(&|depth| (CROP_SIDE - 1 - depth) * CROP_SIDE + MIDDLE);
    let upright =
        is_line(&|depth| MIDDLE * CROP_SIDE + depth) && is_line(&|depth| (MIDDLE + 1) * CROP_SIDE - 1 - depth);
    strength < STRENGTH.bare && level && upright
}

fn slice_with(patch: &Patch, lattice: &Lattice, framing: Framing) -> Slices {
    let frames: Vec<Quad> = lattice.cells().collect();
    let cells = patch.cut_each(&frames, framing.margin());
    normalised(frames, &cells, framing)
}

/// How the contrast of a page's print is found.
struct Metering {
    /// It is that of the cell at this rank, since a classic puzzle has givens in more than an eighth of its cells.
    print_rank: f32,
    /// An empty grid has no print, and its grain must not pass for some.
    least_print: f32,
    /// A cell counts as having at least this share of the print's contrast, so that its grain is not lifted.
    least_share: f32,
    /// Hues are measured against at least this contrast, since a JPEG's are noisy.
    least_for_hues: f32,
}

const METERING: Metering = Metering { print_rank: 0.87, least_print: 0.06, least_share: 0.15, least_for_hues: 0.6 };

/// How a page's levels become crops, which hold ink as positive values on a background of zero, whatever the light
/// and also in dark mode.
#[derive(Clone, Copy)]
pub struct Exposure {
    light_on_dark: bool,
    /// The contrast of the page's print.
    print: f32,
}

impl Exposure {
    fn of(tones: &[Tones]) -> Self {
        let light_on_dark = tones.iter().map(|t| t.lightest + t.darkest - 2.0 * t.median).sum::<f32>() > 0.0;
        let polarity = Self { light_on_dark, print: 1.0 };
        let mut contrasts: Vec<f32> = tones.iter().map(|tones| polarity.contrast(tones)).collect();
        Self { light_on_dark, print: quantile(&mut contrasts, METERING.print_rank).max(METERING.least_print) }
    }

    /// Not the median, since a bold glyph can fill more than half of a cell.
    fn paper(self, tones: &Tones) -> f32 {
        if self.light_on_dark { tones.dark } else { tones.light }
    }

    /// Dividing by the background cancels shadows.
    fn gain(self, tones: &Tones) -> f32 {
        if self.light_on_dark {
            -1.0 / (255.0 + BLACK_LEVEL - self.paper(tones))
        } else {
            1.0 / (self.paper(tones) + BLACK_LEVEL)
        }
    }

    fn contrast(self, tones: &Tones) -> f32 {
        (self.paper(tones) - tones.darkest).max(tones.lightest - self.paper(tones)) * self.gain(tones).abs()
    }

    /// Scaled halfway between its own contrast and the page's: faint pencil is lifted, yet stays fainter than print,
    /// which is how show-through and erasures are told from marks.
    fn crop_with(self, Cutting { levels, hues }: &Cutting, tones: &Tones) -> Crop {
        let contrast = (self.contrast(tones).max(METERING.least_share * self.print) * self.print).sqrt();
        let (paper, scale) = (self.paper(tones), self.gain(tones) * CROP_UNIT / contrast);
        let cast = [0, 1].map(|hue| median_of(hues.iter().step_by(7).map(|place| place[hue])));
        let tinting = self.gain(tones).abs() * CROP_UNIT / self.print.max(METERING.least_for_hues);
        Crop {
            ink: levels.iter().map(|&level| ((paper - f32::from(level)) * scale) as i8).collect(),
            hues: hues.iter().map(|place| [0, 1].map(|hue| ((place[hue] - cast[hue]) * tinting) as i8)).collect(),
        }
    }

    pub fn crop(self, cell: &Cutting) -> Crop {
        self.crop_with(cell, &Tones::of(&cell.levels))
    }
}

pub fn normalised(frames: Vec<Quad>, cells: &[Cutting], framing: Framing) -> Slices {
    let tones: Vec<Tones> = cells.iter().map(|cell| Tones::of(&cell.levels)).collect();
    let exposure = Exposure::of(&tones);
    let crops = cells.iter().zip(&tones).map(|(cell, tones)| exposure.crop_with(cell, tones)).collect();
    let ink = tones.iter().map(|tones| exposure.contrast(tones) / exposure.print).collect();
    Slices { crops, ink, framing, frames, exposure }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::point;
    use image::{Rgb, RgbImage};

    #[test]
    fn dark_mode_gives_the_same_crops_as_paper() {
        let lattice = Lattice::from_fn(4, |column, row| point(column as f32 * 40.0, row as f32 * 40.0));
        let crops = |paper: u8, ink: u8| {
            let marked = |x: u32, y: u32| (16..24).contains(&(x % 40)) && (10..30).contains(&y);
            let photo = RgbImage::from_fn(160, 160, |x, y| Rgb([if marked(x, y) { ink } else { paper }; 3]));
            slice(&Patch::around(&photo, &lattice, &Default::default()), &lattice).crops
        };
        let centre = CROP_SIDE * CROP_SIDE / 2 + CROP_SIDE / 2;
        for crops in [crops(240, 20), crops(15, 235), crops(90, 10)] {
            assert!((f32::from(crops[0].ink[centre]) - CROP_UNIT).abs() <= 1.0);
            assert!(crops[5].ink.iter().all(|&value| value == 0));
        }
    }
}
