//! Writes what the models are trained on, measured by the code that measures at run time.
//!
//! Usage: `crops cells|grids|clues|notes|pages <work folder> <count> [labelled photos]`. The work folder holds
//! `fonts.txt`, the MNIST files and `handwriting`, for grids also `cells.onnx`, and receives the files.
//! `crops weigh <folder of pages>` then reads those pages, for the trust model.

mod clue_targets;
mod clues;
mod grids;
mod kit;
mod notes;
mod pages;
mod photos;
mod record;

use anyhow::{Context, Result, bail};
use pagegen::dice::Dice;
use pagegen::drill::drill;
use pagegen::writer::Kit;
use photos::RealGrid;
use rayon::prelude::*;
use record::{Label, records};
use std::{fs, ops::Range, path::Path};

/// Far from the seeds that are trained on.
const HELD_OUT: u64 = 1 << 40;
const HELD_OUT_DRILLS: u64 = 300;
/// How often each real grid is used: once as it is, and then in variations.
const ROUNDS: u64 = 5;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [what, folder] = &arguments[..]
        && what == "weigh"
    {
        return pages::weigh(Path::new(folder));
    }
    let [what, work, count, folder @ ..] = &arguments[..] else { bail!("see the head of crops/main.rs") };
    let (work, seeds) = (Path::new(work), 0..count.parse::<u64>()?);
    let real = folder.first().map(|folder| photos::load(Path::new(folder))).transpose()?.unwrap_or_default();
    let mut kit = kit::load(work).context("the fonts and scans")?;
    kit::add_real_digits(&mut kit, &real);
    match what.as_str() {
        "cells" => write_cells(work, kit, &real, seeds),
        "clues" => clues::write(work, &kit, &real, seeds),
        "grids" => grids::write(work, kit, &real, seeds),
        "notes" => notes::write(work, &kit, seeds),
        "pages" => {
            // The trust model must learn how the others fare on writers that they have not seen.
            kit::take_new_writers(&mut kit, work)?;
            pages::write(&work.join("pages"), &kit, &real, seeds)
        }
        _ => bail!("{what} is not cells, grids, clues, notes or pages"),
    }
}

fn write_cells(work: &Path, mut kit: Kit, real: &[RealGrid], seeds: Range<u64>) -> Result<()> {
    for (name, is_held_out, rounds) in [("real-train", false, ROUNDS), ("real-held-out", true, 1)] {
        let grids = real.par_iter().filter(|grid| grid.is_held_out == is_held_out);
        let variations = grids.flat_map_iter(|grid| (0..rounds).map(|round| (round, grid.variation(round, &kit))));
        let cells = variations
            .map(|(round, grid)| records(&grid.photo, &grid.lattice, &grid.labels, &mut Dice::new(grid.seed ^ round)));
        fs::write(work.join(format!("{name}.cells")), cells.collect::<Vec<_>>().concat())?;
    }
    fs::write(work.join("drawn-train.cells"), drills(&kit, seeds))?;
    kit::take_new_writers(&mut kit, work)?;
    fs::write(work.join("drawn-held-out.cells"), drills(&kit, HELD_OUT..HELD_OUT + HELD_OUT_DRILLS))?;
    // No drawn strokes, only the scans of those writers.
    kit.scan_share = 1.0;
    Ok(fs::write(work.join("drawn-new-writers.cells"), drills(&kit, 2 * HELD_OUT..2 * HELD_OUT + HELD_OUT_DRILLS))?)
}

fn drills(kit: &Kit, seeds: Range<u64>) -> Vec<u8> {
    let cells = seeds.into_par_iter().map(|seed| {
        let dice = &mut Dice::new(seed);
        let drill = drill(kit, dice);
        let labels: Vec<Label> = drill.cells.iter().map(|truth| Label::of(truth, drill.caged)).collect();
        records(&drill.photo, &drill.lattice, &labels, dice)
    });
    cells.collect::<Vec<_>>().concat()
}
