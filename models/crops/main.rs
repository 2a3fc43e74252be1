//! Writes labelled cell crops for `train.py`, cut by the code that cuts them at run time.
//!
//! Usage: `crops <work folder> <number of drills> [labelled photos]`. The work folder holds `fonts.txt`
//! and the MNIST files, and receives the `.cells` files.

mod kit;
mod photos;
mod record;

use anyhow::{Context, Result};
use pagegen::dice::Dice;
use pagegen::drill::drill;
use pagegen::writer::Kit;
use record::{Label, records};
use std::{fs, ops::Range, path::Path, thread};

const HELD_OUT_DRILLS: u64 = 800;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let work = Path::new(arguments.first().context("name the work folder")?);
    let drills: u64 = arguments.get(1).context("give the number of drills")?.parse()?;
    if let Some(folder) = arguments.get(2) {
        let (train, held_out) = photos::crops(Path::new(folder))?;
        fs::write(work.join("real-train.cells"), train)?;
        fs::write(work.join("real-held-out.cells"), held_out)?;
    }
    let mut kit = kit::load(work)?;
    fs::write(work.join("drawn-train.cells"), drawn(&kit, 0..drills))?;
    kit.scans = kit::scans(work, "t10k")?;
    fs::write(work.join("drawn-held-out.cells"), drawn(&kit, drills..drills + HELD_OUT_DRILLS))?;
    // Nothing but scans, by writers who are not in the training half of MNIST.
    kit.scan_share = 1.0;
    fs::write(work.join("drawn-new-writers.cells"), drawn(&kit, drills..drills + HELD_OUT_DRILLS))?;
    Ok(())
}

fn drawn(kit: &Kit, seeds: Range<u64>) -> Vec<u8> {
    let seeds: Vec<u64> = seeds.collect();
    in_parallel(&seeds, |&seed| {
        let mut dice = Dice::new(seed);
        let drill = drill(kit, &mut dice);
        let labels = drill.marks.iter().map(|mark| Label::of(mark, drill.caged));
        records(&drill.photo, &drill.lattice, labels, &mut dice)
    })
    .concat()
}

fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let share = items.len().div_ceil(thread::available_parallelism().map_or(1, usize::from)).max(1);
    thread::scope(|scope| {
        let workers: Vec<_> =
            items.chunks(share).map(|part| scope.spawn(|| part.iter().map(&work).collect::<Vec<R>>())).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a worker panicked")).collect()
    })
}
