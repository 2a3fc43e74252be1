//! Writes what the clue models learn from: `.clues` files hold each drill's targets and planes, and `.labels` files
//! each label's text and crop.

use crate::clue_targets::targets;
use anyhow::Result;
use pagegen::canvas::Point;
use pagegen::dice::Dice;
use pagegen::variants::drill::{ClueDrill, SIZE, Subject, drill};
use pagegen::writer::Kit;
use snap_solve::training::{clue_planes, label_crops};
use std::io::{BufWriter, Write};
use std::{fs::File, ops::Range, path::Path};

/// Class 0 is the blank between characters.
const ALPHABET: &str = " 0123456789+-*/";
/// Far from the seeds that are trained on.
const HELD_OUT: Range<u64> = 10_000_000..10_001_200;
const LONGEST_LABEL: usize = 6;

pub fn write(work: &Path, kit: &Kit, seeds: Range<u64>) -> Result<()> {
    write_drills(&work.join("clues-held-out"), kit, HELD_OUT)?;
    write_drills(&work.join(format!("clues-train-{}", seeds.start)), kit, seeds)
}

fn write_drills(stem: &Path, kit: &Kit, seeds: Range<u64>) -> Result<()> {
    let create = |kind: &str| File::create(stem.with_extension(kind)).map(BufWriter::new);
    let (mut grids, mut labels) = (create("clues")?, create("labels")?);
    for seed in seeds {
        let mut dice = Dice::new(seed);
        let subject = match seed % 16 {
            0..3 => Subject::Labels,
            3 => Subject::NoClue,
            _ => Subject::AnyClue,
        };
        let drill = drill(kit, subject, &mut dice);
        let lattice = shaken(&drill.lattice, &mut dice);
        let (planes, light_on_dark) = clue_planes(&drill.photo, &lattice);
        if subject != Subject::Labels {
            grids.write_all(&targets(&drill))?;
            grids.write_all(&unsigned(&planes))?;
        }
        let (cells, texts): (Vec<usize>, Vec<&str>) = labelled_cells(&drill, &mut dice).into_iter().unzip();
        for (text, crop) in texts.into_iter().zip(label_crops(&drill.photo, &lattice, &cells, light_on_dark)) {
            let classes = text.chars().filter_map(|symbol| ALPHABET.find(symbol)).map(|class| class as u8);
            labels.write_all(&classes.chain(std::iter::repeat(0)).take(LONGEST_LABEL).collect::<Vec<u8>>())?;
            labels.write_all(&unsigned(&crop))?;
        }
    }
    grids.flush()?;
    Ok(labels.flush()?)
}

fn unsigned(levels: &[i8]) -> Vec<u8> {
    levels.iter().map(|level| level.cast_unsigned()).collect()
}

/// The first cell of each cage, and a few others, whose text is empty.
fn labelled_cells<'a>(drill: &'a ClueDrill, dice: &mut Dice) -> Vec<(usize, &'a str)> {
    let cages = &drill.clues.cages;
    let label = |cell: usize| cages.iter().find(|cage| cage.cells[0] == cell).map(|cage| cage.label.as_str());
    let share = if cages.is_empty() { 0.005 } else { 0.08 };
    (0..SIZE * SIZE).filter_map(|cell| Some((cell, label(cell).or(dice.chance(share).then_some(""))?))).collect()
}

/// A lattice that is a little off, as a fitted one may be.
fn shaken(lattice: &[Point], dice: &mut Dice) -> Vec<Point> {
    let pitch = (lattice[1].0 - lattice[0].0).hypot(lattice[1].1 - lattice[0].1);
    let error = pitch * dice.scale(0.004, 0.035);
    let shift = (dice.spread(error), dice.spread(error));
    lattice.iter().map(|p| (p.0 + shift.0 + dice.spread(error), p.1 + shift.1 + dice.spread(error))).collect()
}
