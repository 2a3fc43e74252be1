//! Measures one candidate grid: which way up it is, and what each cell holds.

use super::Engine;
use super::classify::{classify_all, look_again};
use crate::classifier::{Crop, Prediction};
use crate::error::Error;
use crate::evidence::{CellEvidence, Evidence, Look};
use crate::geometry::{Lattice, Quad, turn_square};
use crate::imaging::aside::on_the_print;
use crate::imaging::retake::retakes;
use crate::imaging::slice::{Slices, slice};
use crate::imaging::warp::Patch;
use crate::imaging::window::Candidate;
use crate::imaging::{borders, look::look, twins::twins};
use crate::input::Photo;
use crate::parallel;
use crate::statistics::largest;
use image::RgbImage;

/// Cells smaller than this in the view are read from the full resolution.
const COMFORTABLE_PITCH: f32 = 26.0;

/// The least strength of a mark that may be a glyph.
const INKED: f32 = 0.45;

/// Log odds of one way up that a few real glyphs reach, and other marks seldom do.
const PLAINLY_UPRIGHT: f32 = 7.0;

pub struct Observed {
    /// In the view, numbered as the upright puzzle reads.
    pub lattice: Lattice,
    pub evidence: Evidence,
    pub crops: Vec<Crop>,
}

/// One observation for each way to slice the grid, unless a few cells already show that this is no sudoku.
pub fn observe(engine: &Engine, photo: &Photo, candidate: &Candidate) -> Result<Vec<Observed>, Error> {
    let source = if candidate.lattice.pitch() < COMFORTABLE_PITCH { photo.full() } else { &photo.view };
    let found = candidate.lattice.map(|p| photo.rescale(p, source.dimensions()));
    let patch = Patch::around(source, &found, engine.thread_count());
    let whole = slice(&patch, &found);
    if candidate.continues && whole.ink.iter().filter(|&&ink| ink > INKED).count() < 3 {
        return Ok(Vec::new());
    }
    let aside = if candidate.inferred { None } else { on_the_print(&patch, &found, &whole) };
    let slicings = std::iter::once(whole).chain(aside);
    let site = Site { photo, source, patch, found };
    slicings.filter_map(|slices| measure(engine, &site, candidate, &slices).transpose()).collect()
}

/// Where a grid lies, at the resolution that it is read in.
struct Site<'a> {
    photo: &'a Photo,
    source: &'a RgbImage,
    patch: Patch,
    found: Lattice,
}

fn measure(engine: &Engine, site: &Site, candidate: &Candidate, slices: &Slices) -> Result<Option<Observed>, Error> {
    let (Site { photo, source, patch, found }, in_view) = (site, &candidate.lattice);
    let visible: Vec<bool> = found.cells().map(|cell| in_frame(source, cell)).collect();
    let Some((turns, uprightness)) = orientation(engine, slices, &visible, photo.exif_turns)? else { return Ok(None) };

    // Blots in rows are common, and are no glyphs. A 4x4 has too few to judge by, and a 9x9 may show cages in their place.
    if candidate.inferred && ![4, 9].contains(&found.size) && uprightness < PLAINLY_UPRIGHT {
        return Ok(None);
    }

    let lattice = found.renumbered(turns);
    let crops: Vec<Crop> = turn_square(&slices.crops, turns).iter().map(|crop| turned(crop, turns)).collect();
    let strengths = turn_square(&slices.ink, turns);
    let frames: Vec<Quad> = turn_square(&slices.frames, turns).iter().map(|frame| frame.renumbered(turns)).collect();
    let mut predictions = classify_all(engine, &crops, &strengths)?;
    if slices.margin > 0.0 && (uprightness >= PLAINLY_UPRIGHT || found.size == 4) {
        look_again(engine, &mut predictions, |cell| retakes(patch, slices.exposure, frames[cell], &crops[cell]))?;
    }
    let looks = || -> Vec<Look> {
        (0..crops.len())
            .map(|cell| look(source, frames[cell], &crops[cell], (strengths[cell], slices.margin)))
            .collect()
    };
    let (twins, (looks, ruling)) = parallel::join(
        engine.thread_count(),
        || twins(&crops, &predictions),
        || (looks(), borders::ruling(source, patch, &lattice)),
    );
    let cells = predictions.into_iter().zip(looks).zip(twins).zip(turn_square(&visible, turns));
    let cells = cells.map(|(((prediction, look), twins), in_frame)| CellEvidence { prediction, look, in_frame, twins });
    let evidence = Evidence {
        size: lattice.size,
        cells: cells.collect(),
        ruling,
        continues: candidate.continues,
        lineless: slices.margin < 0.0 || slices.reframed || candidate.inferred,
        uprightness,
        pitch: in_view.pitch() * photo.full_size.0 as f32 / photo.view.width() as f32,
        prominence: in_view.pitch() * lattice.size as f32 / photo.view.width().min(photo.view.height()) as f32,
        sharpness: borders::sharpness(patch, &lattice),
    };
    Ok(Some(Observed { lattice: in_view.renumbered(turns), evidence, crops }))
}

fn turned(crop: &Crop, turns: u8) -> Crop {
    Crop(turn_square(&crop.0, turns))
}

fn in_frame(photo: &RgbImage, cell: Quad) -> bool {
    let (width, height) = (photo.width() as f32, photo.height() as f32);
    let room = [(0.33, 0.3), (0.67, 0.3), (0.67, 0.7), (0.33, 0.7)].map(|(u, v)| cell.at(u, v));
    room.iter().all(|p| (0.0..=width).contains(&p.x) && (0.0..=height).contains(&p.y))
}

/// The clockwise quarter turns that make the glyphs upright, and the log odds over the next best.
/// The rules hold under any rotation and a phone pointing down guesses, so EXIF only says what to try first.
fn orientation(
    engine: &Engine,
    slices: &Slices,
    visible: &[bool],
    first_guess: u8,
) -> Result<Option<(u8, f32)>, Error> {
    const ROUND: usize = 6;
    const MOST_ROUNDS: usize = 4;
    const SETTLED: f32 = 14.0;
    let mut inked: Vec<usize> = (0..visible.len()).filter(|&cell| visible[cell] && slices.ink[cell] > INKED).collect();
    // A fixed shuffle, so that one blot or one row does not supply the whole sample.
    inked.sort_by_key(|&cell| cell * 37 % 257);
    let classify = |cells: &[usize], turns: u8| {
        let crops: Vec<Crop> = cells.iter().map(|&cell| turned(&slices.crops[cell], turns)).collect();
        engine.classifier()?.classify(&crops.iter().collect::<Vec<_>>(), engine.thread_count())
    };
    let support = |predictions: &[Prediction]| -> f32 { predictions.iter().map(|p| p.upright.clamp(-5.0, 5.0)).sum() };

    let (mut odds, mut foreign) = ([0.0; 4], 0);
    let lead = |odds: [f32; 4]| {
        let (turns, best) = largest(&odds);
        (turns as u8, best - (0..4).filter(|&other| other != turns).map(|other| odds[other]).fold(f32::MIN, f32::max))
    };
    for (round, cells) in inked.chunks(ROUND).take(MOST_ROUNDS).enumerate() {
        let mut is_foreign = vec![true; cells.len()];
        for turns in (0..4).map(|extra| (first_guess + extra) % 4) {
            let predictions = classify(cells, turns)?;
            odds[turns as usize] += support(&predictions);
            if round == 0 && odds[turns as usize] > SETTLED {
                return Ok(Some((turns, odds[turns as usize])));
            }
            is_foreign.iter_mut().zip(&predictions).for_each(|(all, p)| *all &= p.kinds.foreign > 0.5);
        }
        foreign += is_foreign.iter().filter(|&&all| all).count();
        if round > 0 && slices.margin >= 0.0 && foreign * 4 > (round + 1) * ROUND * 3 {
            return Ok(None);
        }
        if lead(odds).1 > SETTLED {
            break;
        }
    }
    let (turns, margin) = lead(odds);
    // Mirrored glyphs are upright in no direction.
    Ok(Some(if margin < 1.0 { (first_guess, margin) } else { (turns, margin.min(odds[turns as usize] + 6.0)) }))
}
