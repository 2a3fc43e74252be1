//! Decides where pictures go: never over an input, and never two to one place.

use super::config::Config;
use super::inputs::{Input, Kind};
use super::names::{extension, folder_of, shown};
use anyhow::{Context, ensure};
use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

pub struct Destinations {
    /// The one file that `-o` names.
    file: Option<PathBuf>,
    /// For each input, its pictures' path without the ending.
    stems: Vec<PathBuf>,
    inputs: HashSet<Identity>,
    claimed: Mutex<HashSet<String>>,
}

/// Equal for two paths to one file, through any kind of link.
#[cfg(unix)]
type Identity = (u64, u64);
#[cfg(not(unix))]
type Identity = PathBuf;

#[cfg(unix)]
fn identity(path: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|found| (found.dev(), found.ino()))
}

#[cfg(not(unix))]
fn identity(path: &Path) -> Option<Identity> {
    path.canonicalize().ok()
}

/// Equal for two paths that would be one file, also where the file system ignores case.
fn key(path: &Path) -> String {
    let folder = folder_of(path);
    let folder = folder.canonicalize().or_else(|_| std::path::absolute(folder)).unwrap_or_default();
    format!("{:?}", folder.join(path.file_name().unwrap_or_default())).to_lowercase()
}

fn with_ending(stem: &Path, ending: &str) -> PathBuf {
    let mut path = OsString::from(stem);
    path.push(ending);
    path.into()
}

fn names_a_picture(path: &Path) -> bool {
    ["png", "jpg", "jpeg"].contains(&extension(path).as_str())
}

impl Destinations {
    pub fn plan(config: &Config, inputs: &[Input]) -> anyhow::Result<Self> {
        let several = inputs.len() > 1 || config.inputs[0].is_dir();
        let is_folder =
            |path: &&PathBuf| several || path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        let folder = config.output.as_ref().filter(is_folder);
        if let Some(folder) = folder {
            let is_file = !folder.is_dir() && (folder.exists() || names_a_picture(folder));
            ensure!(!is_file, "-o must name a folder where there are several inputs, and {} is a file", shown(folder));
        }
        let file = config.output.clone().filter(|_| folder.is_none());
        let other_format = file.as_ref().filter(|file| {
            ["webp", "gif", "bmp", "tif", "tiff", "pdf", "heic", "avif", "svg"].contains(&extension(file).as_str())
        });
        ensure!(other_format.is_none(), "-o writes PNG or JPEG: end the name in .png or .jpg");

        let named: Vec<PathBuf> = inputs
            .iter()
            .map(|input| {
                let path = if matches!(input.kind, Kind::Stdin) { Path::new("stdin") } else { &input.path };
                folder.map_or_else(|| path.to_owned(), |folder| folder.join(path.file_name().unwrap_or_default()))
            })
            .collect();
        let mut sharing: HashMap<String, usize> = HashMap::new();
        named.iter().for_each(|path| *sharing.entry(key(&path.with_extension(""))).or_default() += 1);
        let mut seen: HashMap<String, usize> = HashMap::new();
        let stem = |path: PathBuf| {
            // a.jpg and a.heic keep their extensions; equal names from two folders are numbered.
            let stem = if sharing[&key(&path.with_extension(""))] == 1 { path.with_extension("") } else { path };
            let count = seen.entry(key(&stem)).and_modify(|count| *count += 1).or_insert(1);
            if *count == 1 { stem } else { with_ending(&stem, &format!(".{count}")) }
        };
        let paths = inputs
            .iter()
            .map(|input| if matches!(input.kind, Kind::Stdin) { Path::new("/dev/stdin") } else { &input.path });
        let inputs = paths.chain(config.model.as_deref()).filter_map(identity).collect();
        Ok(Self { file, stems: named.into_iter().map(stem).collect(), inputs, claimed: Mutex::default() })
    }

    fn is_input(&self, path: &Path) -> bool {
        identity(path).is_some_and(|found| self.inputs.contains(&found))
    }

    /// Run before the slow work, so that a mistyped `-o` costs nothing.
    pub fn check(&self, pages: usize) -> anyhow::Result<()> {
        let Some(file) = &self.file else { return Ok(()) };
        ensure!(!self.is_input(file), "cannot write {}: it is an input; choose another name with -o", shown(file));
        if pages == 1 {
            ensure!(folder_of(file).is_dir(), "cannot write {}: its folder does not exist", shown(file));
        }
        Ok(())
    }

    /// Whether `-o` names a picture, which can hold only one page.
    pub fn is_one_picture(&self) -> bool {
        self.file.as_deref().is_some_and(names_a_picture)
    }

    /// The path for an input's picture, with its folder made. `page` is given where the input has several.
    pub fn picture(&self, input: usize, page: Option<usize>) -> anyhow::Result<PathBuf> {
        let stem = match &self.file {
            Some(file) if page.is_none() || self.is_one_picture() => return Ok(file.clone()),
            Some(folder) => folder.join(self.stems[input].file_name().unwrap_or_default()),
            None => self.stems[input].clone(),
        };
        self.claim(&with_ending(&stem, &page.map(|page| format!(".page{page}")).unwrap_or_default()), ".solved.png")
    }

    pub fn stage(&self, folder: &Path, input: usize, page: usize, name: &str) -> anyhow::Result<PathBuf> {
        self.claim(
            &with_ending(
                &folder.join(self.stems[input].file_name().unwrap_or_default()),
                &format!(".page{page}.{name}"),
            ),
            ".png",
        )
    }

    fn claim(&self, stem: &Path, ending: &str) -> anyhow::Result<PathBuf> {
        let folder = folder_of(stem);
        fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", shown(folder)))?;
        let mut claimed = self.claimed.lock().unwrap_or_else(PoisonError::into_inner);
        let mut names = (1..)
            .map(|count| with_ending(stem, &if count == 1 { ending.to_owned() } else { format!(".{count}{ending}") }));
        names
            .find(|path| !self.is_input(path) && !path.is_symlink() && claimed.insert(key(path)))
            .context("no name is free")
    }
}
