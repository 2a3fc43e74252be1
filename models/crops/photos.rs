//! Crops from a folder of labelled photos, each as it is and again through worse cameras.

use crate::record::{Kind, Label, NO_SYMBOL, pitch, records};
use anyhow::{Context, Result};
use image::{DynamicImage, ImageDecoder, ImageReader, RgbImage, imageops};
use pagegen::camera::{Camera, compressed};
use pagegen::canvas::Point;
use pagegen::dice::Dice;
use serde_json::Value;
use snap_solve::training::{self, find_9x9};
use std::{fs, path::Path};

const RETAKES: usize = 7;

/// Records for training and for holding out. Photos of one puzzle stay on one side.
pub fn crops(folder: &Path) -> Result<(Vec<u8>, Vec<u8>)> {
    let lines = fs::read_to_string(folder.join("labels.jsonl")).context("labels.jsonl")?;
    let entries: Vec<Value> = lines.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let (mut train, mut held_out) = (Vec::new(), Vec::new());
    for (entry, result) in entries.iter().zip(crate::in_parallel(&entries, |entry| photo_crops(folder, entry))) {
        match result {
            Ok((held, bytes)) => if held { &mut held_out } else { &mut train }.extend(bytes),
            Err(error) => eprintln!("skipped {}: {error}", entry["file"]),
        }
    }
    Ok((train, held_out))
}

fn photo_crops(folder: &Path, entry: &Value) -> Result<(bool, Vec<u8>)> {
    let (file, puzzle) = (entry["file"].as_str().context("no file name")?, &entry["puzzles"][0]);
    let labels = labels(puzzle);
    let mut decoder = ImageReader::open(folder.join(file))?.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    let photo = picture.into_rgb8();
    let lattice = find_9x9(&photo).context("no grid found")?;
    anyhow::ensure!(ink_matches(&photo, &lattice, &labels), "the ink is not where the labels say");

    let hash = |text: &str| text.bytes().fold(0u64, |hash, byte| hash.wrapping_mul(131).wrapping_add(byte.into()));
    let held = Dice::new(hash(puzzle["givens"].as_str().unwrap_or(file))).chance(0.1);
    let mut dice = Dice::new(hash(file));
    let mut bytes = records(&photo, &lattice, labels.iter().copied(), &mut dice);
    let (page, lattice) = cut_out(&photo, &lattice);
    for _ in 0..if held { 1 } else { RETAKES } {
        let cell = dice.scale(26.0, 64.0).min(pitch(&lattice));
        let camera = Camera {
            zoom: cell / pitch(&lattice),
            margin: 0.0,
            blur: cell * dice.range(0.0, 0.03),
            sharpen: dice.range(-0.5, 1.0),
            ..Camera::handheld(&mut dice)
        };
        let (retake, view) = camera.shoot(&page, &mut dice);
        let moved: Vec<Point> = lattice.iter().map(|&p| view.to_photo(p)).collect();
        bytes.extend(records(
            &compressed(&retake, dice.range(50.0, 95.0) as u8),
            &moved,
            labels.iter().copied(),
            &mut dice,
        ));
    }
    Ok((held, bytes))
}

fn labels(puzzle: &Value) -> Vec<Label> {
    let at = |key: &str, cell: usize| {
        puzzle[key].as_str().and_then(|text| text.as_bytes().get(cell).copied()).unwrap_or(b'.')
    };
    let label = |cell: usize| {
        let digits = [("givens", Kind::Print), ("written", Kind::Hand), ("digits", Kind::Digit)];
        let (kind, symbol) =
            match digits.into_iter().map(|(key, kind)| (kind, at(key, cell))).find(|found| found.1 != b'.') {
                Some((kind, digit @ b'1'..=b'9')) => (kind, digit - b'0'),
                Some(_) => (Kind::Unknown, NO_SYMBOL),
                None if at("notes", cell) == b'n' => (Kind::Notes, NO_SYMBOL),
                None => (Kind::Empty, NO_SYMBOL),
            };
        Label { kind, symbol, caged: false }
    };
    (0..81).map(label).collect()
}

/// Guards against a misplaced lattice or a sideways photo: labelled digits must be darker than empty cells.
fn ink_matches(photo: &RgbImage, lattice: &[Point], labels: &[Label]) -> bool {
    let middle_ink = |crop: &Vec<i8>| {
        let side = crop.len().isqrt();
        let middle = || side / 4..side * 3 / 4;
        middle().flat_map(|y| middle().map(move |x| i32::from(crop[y * side + x]).pow(2))).sum::<i32>()
    };
    let inks: Vec<i32> = training::crops(photo, lattice).iter().map(middle_ink).collect();
    let of = |kinds: &[Kind]| -> Vec<i32> {
        inks.iter().zip(labels).filter(|cell| kinds.contains(&cell.1.kind)).map(|cell| *cell.0).collect()
    };
    let (digits, blanks) = (of(&[Kind::Print, Kind::Digit]), of(&[Kind::Empty]));
    let ordered: usize = digits.iter().map(|digit| blanks.iter().filter(|blank| digit > blank).count()).sum();
    ordered * 100 >= digits.len() * blanks.len() * 93
}

/// The grid alone, at no more than 72 pixels a cell.
fn cut_out(photo: &RgbImage, lattice: &[Point]) -> (RgbImage, Vec<Point>) {
    let margin = pitch(lattice) * 0.4;
    let span = |axis: fn(&Point) -> f32, limit: u32| {
        let start = (lattice.iter().map(axis).fold(f32::MAX, f32::min) - margin) as u32;
        (start, ((lattice.iter().map(axis).fold(0.0, f32::max) + margin) as u32).min(limit) - start)
    };
    let ((left, width), (top, height)) = (span(|p| p.0, photo.width()), span(|p| p.1, photo.height()));
    let zoom = (72.0 / pitch(lattice)).min(1.0);
    let grid = imageops::crop_imm(photo, left, top, width, height).to_image();
    let page = imageops::resize(&grid, (width as f32 * zoom) as u32, (height as f32 * zoom) as u32, imageops::Triangle);
    (page, lattice.iter().map(|p| ((p.0 - left as f32) * zoom, (p.1 - top as f32) * zoom)).collect())
}
