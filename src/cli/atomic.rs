//! Writes a file whole or not at all, also when interrupted, and never destroys one that we did not write.

use super::inputs::read_file;
use super::names::{folder_of, shown, split_ending};
use anyhow::Context;
use snap_solve::Language;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::RwLock;

const PNG_HEAD: u64 = 16 << 10;

/// Held for reading by each write. An interrupt takes it for writing, so it never finds one half done.
static WRITING: RwLock<()> = RwLock::new(());

/// Call it before any thread is started.
pub fn finish_writes_on_interrupt(language: Language) {
    const INTERRUPTED: i32 = 130;
    let stop = move || {
        let _no_more_writes = WRITING.write();
        let note = language.translate("interrupted; the files written so far are whole");
        writeln!(io::stderr(), "\nsnap-solve: {note}").ok();
        std::process::exit(INTERRUPTED);
    };
    // This fails where the caller has had a signal ignored, as nohup does.
    if ctrlc::try_set_handler(stop).is_err() {
        #[cfg(unix)]
        nix::sys::signal::SigSet::from(nix::sys::signal::SIGHUP).thread_block().ok();
        // Without a handler, an interrupt can at worst leave a hidden temporary file.
        ctrlc::set_handler(stop).ok();
    }
}

/// Whether a file may be replaced: it is empty, or ours and unchanged.
pub fn is_replaceable(path: &Path) -> bool {
    // A PNG of ours shows that before its pixels, which need not be read.
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(PNG_HEAD).read_to_end(&mut start)).ok();
    (start.starts_with(b"\x89PNG") && snap_solve::is_own_output(&start))
        || read_file(path).is_ok_and(|bytes| bytes.is_empty() || snap_solve::is_own_output(&bytes))
}

/// Gives a warning if it had to move another file aside.
pub fn write(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> anyhow::Result<Option<String>> {
    let moved = replace(path, fill).with_context(|| format!("cannot write {} (choose another place)", shown(path)))?;
    Ok(moved.map(|kept| format!("{} was not written by snap-solve, so it is kept as {}", shown(path), shown(&kept))))
}

fn replace(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<Option<PathBuf>> {
    let old = fs::metadata(path).ok();
    // Renaming over a device or a pipe would replace it.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fill(&mut File::create(path)?).map(|()| None);
    }
    let path =
        if path.is_symlink() { path.canonicalize().unwrap_or_else(|_| path.to_owned()) } else { path.to_owned() };
    let is_foreign = old.is_some() && !is_replaceable(&path);
    let _writing = WRITING.read();
    // Made as any new file is, so that it gets the usual permissions.
    let mut file =
        tempfile::Builder::new().prefix(".snap-solve-").make_in(folder_of(&path), |name| File::create_new(name))?;
    if let Some(mode) = old.map(|old| old.permissions()).filter(|mode| !(is_foreign && mode.readonly())) {
        // Some file systems have no modes.
        file.as_file().set_permissions(mode).ok();
    }
    fill(file.as_file_mut())?;
    let kept = is_foreign.then(|| move_aside(&path)).transpose()?;
    if let Err(failure) = file.persist(&path) {
        kept.map_or(Ok(()), |kept| fs::rename(kept, &path))?;
        return Err(failure.error);
    }
    Ok(kept)
}

/// `photo.jpg` becomes `photo.old.jpg`, or `photo.old2.jpg` and so on. The name is taken first, so that no race loses a file.
fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let (stem, ending) = split_ending(path);
    for count in 1.. {
        let mut name = stem.clone().into_os_string();
        name.push(if count == 1 { ".old".to_owned() } else { format!(".old{count}") });
        name.push(&ending);
        match File::create_new(&name) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
            taken => drop(taken?),
        }
        return fs::rename(path, &name).inspect_err(|_| drop(fs::remove_file(&name))).map(|()| name.into());
    }
    Err(io::ErrorKind::AlreadyExists.into())
}
