//! Decides where pictures go: never over an input, and never two to one place.

use super::arguments::PictureFormat;
use super::config::Config;
use super::inputs::{Input, InputKind};
use super::names::{extension, folder_of, shown};
use anyhow::{Context, ensure};
use same_file::Handle;
use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

pub struct Destinations {
    /// The one file that `-o` names, unless it is a PDF.
    file: Option<PathBuf>,
    /// The PDF that takes every picture.
    pub book: Option<PathBuf>,
    format: PictureFormat,
    /// For each input, its pictures' path without the ending.
    stems: Vec<PathBuf>,
    inputs: Vec<PathBuf>,
    /// Worked out when an output first turns out to exist.
    identities: OnceLock<HashSet<u64>>,
    claimed: Mutex<HashSet<String>>,
}

/// Equal for two paths to one file, through any kind of link. It is a hash, since a handle keeps its file open.
fn identity(path: &Path) -> Option<u64> {
    let handle = path.is_file().then(|| Handle::from_path(path).ok())??;
    Some(BuildHasherDefault::<DefaultHasher>::default().hash_one(handle))
}

fn full_folder(path: &Path) -> PathBuf {
    folder_of(path).canonicalize().or_else(|_| std::path::absolute(folder_of(path))).unwrap_or_default()
}

/// Equal for two paths that would be one file, also where the file system ignores case.
pub fn key(path: &Path) -> String {
    format!("{:?}", full_folder(path).join(path.file_name().unwrap_or_default())).to_lowercase()
}

fn with_ending(stem: &Path, ending: &str) -> PathBuf {
    let mut path = OsString::from(stem);
    path.push(ending);
    path.into()
}

/// The inputs' own names in `folder`. Where files of different folders share a name, all keep their folders' names.
fn gathered_in(folder: &Path, paths: &[&Path], pictured: &[usize]) -> Vec<PathBuf> {
    let homes: Vec<PathBuf> = paths.iter().map(|path| full_folder(path)).collect();
    let mut first_homes = HashMap::new();
    let do_clash = pictured.iter().any(|&index| {
        let stem = paths[index].file_stem().unwrap_or_default().to_ascii_lowercase();
        *first_homes.entry(stem).or_insert(&homes[index]) != &homes[index]
    });
    let is_shared = |ancestor: &&Path| pictured.iter().all(|&index| homes[index].starts_with(ancestor));
    let shared = pictured.first().and_then(|&first| homes[first].ancestors().find(is_shared)).filter(|_| do_clash);
    let place = |(path, home): (&&Path, &PathBuf)| {
        let below = shared.and_then(|shared| home.strip_prefix(shared).ok()).unwrap_or(Path::new(""));
        folder.join(below).join(path.file_name().unwrap_or_default())
    };
    paths.iter().zip(&homes).map(place).collect()
}

/// a.jpg and a.heic keep their extensions, and equal names are numbered.
fn distinct_stems(named: Vec<PathBuf>) -> Vec<PathBuf> {
    let mut sharing: HashMap<String, usize> = HashMap::new();
    named.iter().for_each(|path| *sharing.entry(key(&path.with_extension(""))).or_default() += 1);
    let mut seen: HashMap<String, usize> = HashMap::new();
    let stem = |path: PathBuf| {
        let stem = if sharing[&key(&path.with_extension(""))] == 1 { path.with_extension("") } else { path };
        let count = seen.entry(key(&stem)).and_modify(|count| *count += 1).or_insert(1);
        if *count == 1 { stem } else { with_ending(&stem, &format!(".{count}")) }
    };
    named.into_iter().map(stem).collect()
}

impl Destinations {
    pub fn plan(config: &Config, inputs: &[Input]) -> anyhow::Result<Self> {
        let names_a_folder =
            |path: &PathBuf| path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        let book = config.output.clone().filter(|path| extension(path) == "pdf" && !names_a_folder(path));
        let output = config.output.as_ref().filter(|_| book.is_none());
        let several = inputs.len() > 1 || config.inputs[0].is_dir();
        let folder = output.filter(|path| several || names_a_folder(path));
        if let Some(folder) = folder {
            let is_file = !folder.is_dir() && (folder.exists() || PictureFormat::named_by(folder).is_some());
            ensure!(
                !is_file,
                "-o must name a folder or a PDF where there are several inputs, and {} is a file",
                shown(folder)
            );
        }
        let file = output.filter(|_| folder.is_none()).cloned();
        let other_format = file.as_ref().filter(|file| {
            ["webp", "gif", "bmp", "tif", "tiff", "heic", "avif", "svg"].contains(&extension(file).as_str())
        });
        ensure!(other_format.is_none(), "-o writes PNG or JPEG, or a PDF: end the name in .png, .jpg or .pdf");

        let paths: Vec<&Path> = inputs
            .iter()
            .map(|input| match input.kind {
                InputKind::Stdin => Path::new("stdin"),
                InputKind::Typed => Path::new("puzzle"),
                _ => &input.path,
            })
            .collect();
        let is_file = |&index: &usize| matches!(inputs[index].kind, InputKind::File | InputKind::InFolder);
        let files: Vec<usize> = (0..inputs.len()).filter(is_file).collect();
        let named =
            folder.map_or_else(|| paths.iter().map(PathBuf::from).collect(), |to| gathered_in(to, &paths, &files));
        let read = inputs.iter().map(|input| match input.kind {
            InputKind::Stdin => "/dev/stdin".into(),
            _ => input.path.clone(),
        });
        Ok(Self {
            file,
            book,
            format: config.picture_format,
            stems: distinct_stems(named),
            inputs: read.chain(config.model.clone()).chain(config.sheet.clone()).collect(),
            identities: OnceLock::new(),
            claimed: Mutex::new(config.report.iter().map(|report| key(report)).collect()),
        })
    }

    fn is_input(&self, path: &Path) -> bool {
        let all = || self.inputs.iter().filter_map(|input| identity(input)).collect();
        identity(path).is_some_and(|found| self.identities.get_or_init(all).contains(&found))
    }

    /// Run before the slow work, so that a mistyped name costs nothing.
    pub fn check_file(&self, file: &Path) -> anyhow::Result<()> {
        ensure!(!self.is_input(file), "cannot write {}: it is an input; choose another name", shown(file));
        ensure!(!file.is_dir(), "cannot write {}: it is a folder", shown(file));
        ensure!(folder_of(file).is_dir(), "cannot write {}: its folder does not exist", shown(file));
        Ok(())
    }

    /// The same for `-o`, which is to be a folder if the input has several pages.
    pub fn check(&self, pages: usize) -> anyhow::Result<()> {
        let file = self.file.as_ref().filter(|file| pages == 1 || self.is_one_picture() || self.is_input(file));
        file.map_or(Ok(()), |file| self.check_file(file))
    }

    /// Whether `-o` names a picture, which can hold only one page.
    pub fn is_one_picture(&self) -> bool {
        self.file.as_deref().and_then(PictureFormat::named_by).is_some()
    }

    /// The path for an input's picture, with its folder made. `page` is given where the input has several.
    pub fn picture(&self, input: usize, page: Option<usize>) -> anyhow::Result<PathBuf> {
        let stem = match &self.file {
            Some(file) if page.is_none() || self.is_one_picture() => return Ok(file.clone()),
            Some(folder) => folder.join(self.stems[input].file_name().unwrap_or_default()),
            None => self.stems[input].clone(),
        };
        let ending = if self.format == PictureFormat::Jpeg { ".solved.jpg" } else { ".solved.png" };
        self.claim(&with_ending(&stem, &page.map(|page| format!(".page{page}")).unwrap_or_default()), ending)
    }

    pub fn stage(&self, folder: &Path, input: usize, page: usize, name: &str) -> anyhow::Result<PathBuf> {
        let stem = folder.join(self.stems[input].file_name().unwrap_or_default());
        self.claim(&with_ending(&stem, &format!(".page{page}.{name}")), ".png")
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
