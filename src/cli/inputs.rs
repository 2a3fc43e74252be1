//! Lists and reads the inputs.

use anyhow::{Context, ensure};
use snap_solve::Document;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub struct Input {
    pub path: PathBuf,
    pub kind: Kind,
}

pub enum Kind {
    File,
    Stdin,
    EmptyFolder,
    UnlistedFolder(io::Error),
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The arguments in order, with each folder replaced by the files under it.
pub fn gather(arguments: &[PathBuf], debug_dir: Option<&Path>) -> Vec<Input> {
    let debug_dir = debug_dir.and_then(|dir| dir.canonicalize().ok());
    let mut inputs = Vec::new();
    for path in arguments {
        let before = inputs.len();
        let kind = if is_stdin(path) {
            Kind::Stdin
        } else if path.is_dir() {
            walk(path, debug_dir.as_deref(), &mut inputs);
            Kind::EmptyFolder
        } else {
            Kind::File
        };
        if inputs.len() == before {
            inputs.push(Input { path: path.clone(), kind });
        }
    }
    inputs
}

fn walk(folder: &Path, debug_dir: Option<&Path>, inputs: &mut Vec<Input>) {
    let mut paths: Vec<PathBuf> =
        match fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect()) {
            Ok(paths) => paths,
            Err(error) => return inputs.push(Input { path: folder.to_owned(), kind: Kind::UnlistedFolder(error) }),
        };
    paths.sort();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_ours = [".solved.png", ".solved.jpg", ".solved.jpeg"].iter().any(|ending| name.ends_with(ending));
        if is_ours || name.starts_with('.') || name == "thumbs.db" || name == "desktop.ini" {
            continue;
        }
        match fs::metadata(&path) {
            // Links to folders could go round for ever.
            Ok(found) if found.is_dir() && !path.is_symlink() && path.canonicalize().ok().as_deref() != debug_dir => {
                walk(&path, debug_dir, inputs)
            }
            // Opening a pipe would wait for a writer.
            Ok(found) if !found.is_file() => {}
            _ => inputs.push(Input { path, kind: Kind::File }),
        }
    }
}

impl Input {
    /// `None` for a folder with nothing in it.
    pub fn bytes(&self) -> anyhow::Result<Option<Vec<u8>>> {
        match &self.kind {
            Kind::File => read_file(&self.path).map(Some),
            Kind::Stdin => read_within_limit(io::stdin().lock(), 0).map(Some),
            Kind::EmptyFolder => Ok(None),
            Kind::UnlistedFolder(error) => anyhow::bail!("cannot list the folder: {error}"),
        }
    }
}

pub fn read_file(path: &Path) -> anyhow::Result<Vec<u8>> {
    let file = File::open(path).context("cannot open the file")?;
    let length = file.metadata().map_or(0, |found| found.len());
    read_within_limit(file, length)
}

fn read_within_limit(source: impl Read, length: u64) -> anyhow::Result<Vec<u8>> {
    const LIMIT: u64 = Document::MAX_BYTES;
    ensure!(length <= LIMIT, "too large: {length} bytes, and the limit is {LIMIT}");
    let (mut bytes, mut source) = (Vec::new(), source.take(LIMIT));
    bytes.try_reserve_exact(length as usize).context("there is not enough memory for the file")?;
    source.read_to_end(&mut bytes).context("cannot read the file")?;
    let has_more = bytes.len() as u64 == LIMIT && source.into_inner().read(&mut [0]).is_ok_and(|count| count > 0);
    ensure!(!has_more, "too large: the limit is {LIMIT} bytes");
    Ok(bytes)
}
