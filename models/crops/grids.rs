//! The `.grids` format: for each grid, bytes for its size, purpose and topic, then each cell's role, features and links.

use crate::photos::RealGrid;
use crate::record::{Kind, known, shaken};
use crate::{HELD_OUT, kit};
use anyhow::Result;
use image::RgbImage;
use pagegen::canvas::Point;
use pagegen::dice::Dice;
use pagegen::practice::lessons::{TOPICS, lesson};
use pagegen::practice::{Purpose, Role};
use pagegen::writer::Kit;
use rayon::prelude::*;
use snap_solve::training::CellModel;
use std::{fs, io::Write, ops::Range, path::Path};

const HELD_OUT_LESSONS: u64 = 1000;
/// One variation of each real grid goes with this many lessons.
const LESSONS_PER_ROUND: u64 = 1600;
/// The stored level of a feature of 1.
const UNIT: f32 = 32.0;
const UNKNOWN_ROLE: u8 = 5;

pub fn write(work: &Path, mut kit: Kit, real: &[RealGrid], seeds: Range<u64>) -> Result<()> {
    let model = CellModel::new(&fs::read(work.join("cells.onnx"))?)?;
    let rounds = 0..seeds.end.div_ceil(LESSONS_PER_ROUND);
    save(&work.join("train.grids"), [lessons(&model, &kit, seeds)?, variations(&model, &kit, real, false, rounds)?])?;
    kit::take_new_writers(&mut kit, work)?;
    let drawn = lessons(&model, &kit, HELD_OUT..HELD_OUT + HELD_OUT_LESSONS)?;
    save(&work.join("held-out.grids"), [drawn, variations(&model, &kit, real, true, 0..2)?])
}

fn save(path: &Path, records: [Vec<Vec<u8>>; 2]) -> Result<()> {
    let mut file = fs::File::create(path)?;
    Ok(records.iter().flatten().try_for_each(|record| file.write_all(record))?)
}

fn lessons(model: &CellModel, kit: &Kit, seeds: Range<u64>) -> Result<Vec<Vec<u8>>> {
    let records = seeds.into_par_iter().map(|seed| {
        let dice = &mut Dice::new(!seed);
        let lesson = lesson(kit, dice);
        let topic = TOPICS.iter().position(|&topic| topic == lesson.topic).unwrap_or_default();
        let roles = lesson.practice.cells.iter().map(|truth| truth.role as u8).collect();
        let grid = Labelled { purpose: lesson.purpose, topic, roles, prominence: lesson.prominence };
        grid.record(model, &lesson.practice.photo, &lesson.practice.lattice, dice)
    });
    records.collect()
}

fn variations(
    model: &CellModel,
    kit: &Kit,
    real: &[RealGrid],
    held_out: bool,
    rounds: Range<u64>,
) -> Result<Vec<Vec<u8>>> {
    let grids = real.par_iter().filter(|grid| grid.is_held_out == held_out && !grid.has(Kind::Digit));
    let records = grids.flat_map_iter(|grid| rounds.clone().map(move |round| (grid, round))).map(|(source, round)| {
        let (grid, dice) = (source.variation(round, kit), &mut Dice::new(source.seed ^ round));
        let role = |kind: Kind| match kind {
            Kind::Print => Role::Given as u8,
            Kind::Hand => Role::Answer as u8,
            Kind::Notes => Role::Note as u8,
            Kind::Empty => Role::Empty as u8,
            Kind::Foreign | Kind::Digit | Kind::Unknown => UNKNOWN_ROLE,
        };
        let topic = TOPICS.len() + usize::from(grid.has(Kind::Hand) != source.has(Kind::Hand));
        let roles = grid.labels.iter().map(|label| role(label.kind)).collect();
        let labelled = Labelled { purpose: Purpose::Puzzle, topic, roles, prominence: dice.range(0.3, 1.0) };
        labelled.record(model, &grid.photo, &grid.lattice, dice)
    });
    records.collect()
}

struct Labelled {
    purpose: Purpose,
    topic: usize,
    roles: Vec<u8>,
    prominence: f32,
}

impl Labelled {
    fn record(self, model: &CellModel, photo: &RgbImage, lattice: &[Point], dice: &mut Dice) -> Result<Vec<u8>> {
        let (cells, links) = known(photo, &shaken(lattice, 0.025, dice)).features(model, self.prominence)?;
        let mut bytes = vec![self.roles.len().isqrt() as u8, self.purpose as u8, self.topic as u8];
        bytes.extend(self.roles);
        bytes.extend(cells.iter().map(|value| ((value * UNIT).round() as i8).cast_unsigned()));
        bytes.extend(links.iter().map(|link| (link * 255.0).round() as u8));
        Ok(bytes)
    }
}
