//! Writes what the clue models learn from: `.clues` files hold each small grid's targets and planes, and `.labels`
//! files each label's text and crop.

use crate::clue_targets::{no_clues, targets};
use crate::photos::RealGrid;
use crate::record::{Kind, pitch, shaken};
use anyhow::Result;
use image::RgbImage;
use pagegen::canvas::Point;
use pagegen::dice::Dice;
use pagegen::variants::drill::{SIZE, Subject, drill};
use pagegen::writer::Kit;
use rayon::prelude::*;
use snap_solve::training::{clue_planes, label_crop};
use std::{fs::File, io::Write, ops::Range, path::Path};

/// Class 0 is the blank between characters.
const ALPHABET: &str = " 0123456789+-*/";
const LONGEST_LABEL: usize = 6;
/// Far from the seeds that are trained on.
const HELD_OUT: Range<u64> = 10_000_000..10_000_800;
/// As a share of a cell.
const MOST_LATTICE_ERROR: f32 = 0.035;
/// The usual crop shows a cell down to here.
const USUAL_REACH: f32 = 0.42;
const WIDE_SPAN: f32 = 1.3;

pub fn write(work: &Path, kit: &Kit, real: &[RealGrid], seeds: Range<u64>) -> Result<()> {
    let drills = |seeds: Range<u64>| seeds.into_par_iter().map(|seed| Records::of_drill(kit, seed));
    let real = real.par_iter().filter(|grid| !grid.is_held_out).map(Records::of_real);
    save(&work.join("clues-train"), real.chain(drills(seeds)).collect())?;
    save(&work.join("clues-held-out"), drills(HELD_OUT).collect())
}

fn save(stem: &Path, records: Vec<Records>) -> Result<()> {
    let mut grids = File::create(stem.with_extension("clues"))?;
    records.iter().try_for_each(|records| grids.write_all(&records.grids))?;
    let mut labels = File::create(stem.with_extension("labels"))?;
    Ok(records.iter().try_for_each(|records| labels.write_all(&records.labels))?)
}

#[derive(Default)]
struct Records {
    grids: Vec<u8>,
    labels: Vec<u8>,
}

impl Records {
    fn of_drill(kit: &Kit, seed: u64) -> Self {
        let mut records = Self::default();
        let dice = &mut Dice::new(seed);
        let subject = match seed % 16 {
            0..4 => Subject::Labels,
            7 | 8 => Subject::NoClue,
            _ => Subject::AnyClue,
        };
        let drill = drill(kit, subject, dice);
        let lattice = shaken(&drill.lattice, MOST_LATTICE_ERROR, dice);
        let (planes, light_on_dark) = clue_planes(&drill.photo, SIZE, &lattice);
        if subject != Subject::Labels {
            records.grids = [targets(&drill), unsigned(&planes)].concat();
        }
        let is_wide = drill.label_reach > USUAL_REACH || dice.chance(0.05);
        let (cages, span) = (&drill.clues.cages, if is_wide { WIDE_SPAN } else { 1.0 });
        for cell in 0..SIZE * SIZE {
            let label = cages.iter().find(|cage| cage.cells[0] == cell).map(|cage| cage.label.as_str());
            let Some(text) = label.or(dice.chance(if cages.is_empty() { 0.005 } else { 0.12 }).then_some("")) else {
                continue;
            };
            let classes = text.chars().filter_map(|symbol| ALPHABET.find(symbol)).map(|class| class as u8);
            records.labels.extend(classes.chain(std::iter::repeat(0)).take(LONGEST_LABEL));
            records.labels.extend(unsigned(&label_crop(&drill.photo, SIZE, &lattice, cell, span, light_on_dark)));
        }
        records
    }

    /// Parts of a classic sudoku show what is no clue: on its own lattice, and on one that fits nothing, whose cells
    /// are crossed by lines.
    fn of_real(grid: &RealGrid) -> Self {
        let (mut records, dice) = (Self::default(), &mut Dice::new(grid.seed));
        for _ in 0..2 {
            let first = dice.below(10 - SIZE) * 9 + dice.below(10 - SIZE);
            let crossing = |at: usize| grid.lattice[first + first / 9 + at / (SIZE + 1) * 10 + at % (SIZE + 1)];
            let content = |cell: usize| match grid.labels[first + cell / SIZE * 9 + cell % SIZE].kind {
                Kind::Empty | Kind::Notes => Some(0),
                Kind::Print => Some(1),
                Kind::Hand => Some(2),
                _ => None,
            };
            records.add_classic(&grid.photo, &(0..(SIZE + 1).pow(2)).map(crossing).collect::<Vec<_>>(), content);
        }
        let (side, (left, top)) = (pitch(&grid.lattice), grid.lattice[0]);
        let (steps, shift) = ([(); 2].map(|()| dice.range(0.9, 1.6)), [(); 2].map(|()| dice.range(0.0, 1.0)));
        let along = |axis: usize, count: usize| side * (shift[axis] + steps[axis] * count as f32);
        let misfit =
            (0..(SIZE + 1).pow(2)).map(|at| (left + along(0, at % (SIZE + 1)), top + along(1, at / (SIZE + 1))));
        records.add_classic(&grid.photo, &misfit.collect::<Vec<_>>(), |_| None);
        records
    }

    fn add_classic(&mut self, photo: &RgbImage, lattice: &[Point], content: impl Fn(usize) -> Option<u8>) {
        self.grids.extend([no_clues(content), unsigned(&clue_planes(photo, SIZE, lattice).0)].concat());
    }
}

fn unsigned(levels: &[i8]) -> Vec<u8> {
    levels.iter().map(|level| level.cast_unsigned()).collect()
}
