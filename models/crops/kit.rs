//! Loads the fonts and scanned digits that drills are drawn with.

use anyhow::{Context, Result};
use pagegen::canvas::Mask;
use pagegen::typeface::Typeface;
use pagegen::writer::Kit;
use std::{collections::BTreeMap, fs, path::Path};

/// Each line of `fonts.txt` is `print` or `hand`, a family and a path, with tabs between.
pub fn load(work: &Path) -> Result<Kit> {
    let mut families: BTreeMap<&str, Vec<Typeface>> = BTreeMap::new();
    let mut kit = Kit { scans: scans(work, "train")?, ..Kit::default() };
    let list = fs::read_to_string(work.join("fonts.txt")).context("fonts.txt")?;
    for line in list.lines() {
        let [role, family, path] = line.split('\t').collect::<Vec<_>>()[..] else { anyhow::bail!("fonts.txt: {line}") };
        let Some(face) = Typeface::from_bytes(fs::read(path)?) else { continue };
        if role == "hand" { &mut kit.hand } else { families.entry(family).or_default() }.push(face);
    }
    kit.print.extend(families.into_values());
    eprintln!("{} print faces, {} hand faces", kit.print.iter().flatten().count(), kit.hand.len());
    Ok(kit)
}

pub fn scans(work: &Path, half: &str) -> Result<[Vec<Mask>; 10]> {
    const SIDE: usize = 28;
    let images = fs::read(work.join(format!("{half}-images-idx3-ubyte"))).context("MNIST images")?;
    let labels = fs::read(work.join(format!("{half}-labels-idx1-ubyte"))).context("MNIST labels")?;
    let mut scans: [Vec<Mask>; 10] = Default::default();
    for (levels, &digit) in images[16..].chunks_exact(SIDE * SIDE).zip(&labels[8..]) {
        let cover = levels.iter().map(|&level| f32::from(level) / 255.0).collect();
        scans[digit as usize].push(Mask { width: SIDE, height: SIDE, cover });
    }
    Ok(scans)
}
