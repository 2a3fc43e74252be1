//! Lists the inputs.

use super::atomic::is_replaceable;
use super::config::Config;
use super::names::extension;
use anyhow::{Context, ensure};
use same_file::is_same_file;
use snap_solve::{Document, FileKind};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

pub struct Input {
    pub path: PathBuf,
    pub kind: InputKind,
}

pub enum InputKind {
    File,
    /// Not named by the user, so it may be anything.
    InFolder,
    Stdin,
    /// The argument is no file's name but a puzzle.
    Typed,
    EmptyFolder,
    UnlistedFolder(String),
    /// Something in a folder that is not opened, and what it is.
    Skipped(&'static str),
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The arguments in order, with each folder replaced by the files under it.
pub fn gather(config: &Config) -> Vec<Input> {
    let mut inputs = Vec::new();
    for path in &config.inputs {
        let before = inputs.len();
        let kind = if is_stdin(path) {
            InputKind::Stdin
        } else if path.is_dir() {
            inputs.extend(walk(path, config));
            InputKind::EmptyFolder
        } else if is_a_puzzle(path) {
            InputKind::Typed
        } else {
            InputKind::File
        };
        if inputs.len() == before {
            inputs.push(Input { path: path.clone(), kind });
        }
    }
    inputs
}

/// A mistyped name such as 20260101_000000.jpg is mostly digits too, but ends in an extension.
fn is_a_puzzle(argument: &Path) -> bool {
    let Some(text) = argument.to_str().filter(|_| argument.symlink_metadata().is_err()) else { return false };
    let ending = extension(argument);
    let has_extension = (2..=10).contains(&ending.len()) && ending.bytes().all(|c| c.is_ascii_lowercase());
    (!has_extension || text.contains("://")) && FileKind::of(text.as_bytes()) == FileKind::Puzzles
}

fn walk(folder: &Path, config: &Config) -> impl Iterator<Item = Input> {
    let name = |entry: &DirEntry| entry.file_name().to_string_lossy().to_lowercase();
    let naturally = move |a: &DirEntry, b: &DirEntry| {
        // By their stems, so that pupil2.jpg comes before pupil2b.jpg and pupil2 (1).jpg.
        let [first, second] = [a, b].map(|entry| Path::new(&name(entry)).with_extension(""));
        alphanumeric_sort::compare_path(first, second).then_with(|| a.file_name().cmp(b.file_name()))
    };
    let is_wanted = move |entry: &DirEntry| {
        let (name, path) = (name(entry), entry.path());
        let is_picture_of_ours =
            [".solved.png", ".solved.jpg", ".solved.jpeg"].iter().any(|ending| name.ends_with(ending));
        let is_hidden = name.starts_with('.') || name == "thumbs.db" || name == "desktop.ini";
        entry.depth() == 0 || !(is_picture_of_ours || is_hidden || has_another_part(path, config))
    };
    // Without a separator at its end, a link to a folder would not be entered.
    let entries = WalkDir::new(folder.join("")).sort_by(naturally).into_iter().filter_entry(is_wanted);
    entries.filter_map(move |entry| {
        let entry = match entry {
            Ok(entry) if entry.file_type().is_dir() || entry.depth() == 0 => return None,
            Ok(entry) => entry,
            Err(error) => {
                let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                let path = error.path().unwrap_or(folder).to_owned();
                return Some(Input { path, kind: InputKind::UnlistedFolder(cause) });
            }
        };
        let kind = match entry.path().metadata() {
            // It could go round for ever.
            Ok(found) if found.is_dir() => InputKind::Skipped("a link to a folder"),
            // Opening a pipe would wait for a writer.
            Ok(found) if !found.is_file() => InputKind::Skipped("not a plain file"),
            _ => InputKind::InFolder,
        };
        Some(Input { path: entry.into_path(), kind })
    })
}

/// The blank sheet, the folder of stages, and this run's own outputs from last time may lie among the inputs.
fn has_another_part(path: &Path, config: &Config) -> bool {
    let opens = |path: &Path| path.is_file() || path.is_dir();
    let is = |other: &Option<PathBuf>| {
        other.as_ref().is_some_and(|other| opens(other) && opens(path) && is_same_file(path, other).unwrap_or(false))
    };
    is(&config.sheet) || is(&config.debug_dir) || ((is(&config.output) || is(&config.report)) && is_replaceable(path))
}

pub fn open(path: &Path) -> anyhow::Result<(File, u64)> {
    let file = File::open(path).context("cannot open the file")?;
    let length = file.metadata().map_or(0, |found| found.len());
    Ok((file, length))
}

pub fn read_file(path: &Path) -> anyhow::Result<Vec<u8>> {
    let (file, length) = open(path)?;
    read_rest(Vec::new(), file, length)
}

/// Adds the rest of `source` to its first bytes. `length` is that of the whole, or 0 where it is not known.
pub fn read_rest(mut bytes: Vec<u8>, source: impl Read, length: u64) -> anyhow::Result<Vec<u8>> {
    const LIMIT: u64 = Document::MAX_BYTES;
    ensure!(length <= LIMIT, "too large: {length} bytes, and the limit is {LIMIT}");
    let mut source = source.take(LIMIT - bytes.len() as u64);
    let rest = (length as usize).saturating_sub(bytes.len());
    bytes.try_reserve_exact(rest).context("there is not enough memory for the file")?;
    source.read_to_end(&mut bytes).context("cannot read the file")?;
    let has_more = bytes.len() as u64 == LIMIT && source.into_inner().read(&mut [0]).is_ok_and(|count| count > 0);
    ensure!(!has_more, "too large: the limit is {LIMIT} bytes");
    Ok(bytes)
}
