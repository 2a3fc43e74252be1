//! Writes a file whole or not at all, also when interrupted.

use super::names::folder_of;
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::RwLock;

/// Held for reading by each write. An interrupt takes it for writing, so it never finds one half done.
static WRITING: RwLock<()> = RwLock::new(());

pub fn finish_writes_on_interrupt() {
    const INTERRUPTED: i32 = 130;
    let stop = || {
        let _no_more_writes = WRITING.write();
        writeln!(io::stderr(), "\nsnap-solve: interrupted; the pictures written so far are whole").ok();
        std::process::exit(INTERRUPTED);
    };
    // Without a handler, an interrupt can at worst leave a hidden temporary file.
    ctrlc::set_handler(stop).ok();
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a device or a pipe would replace it.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let _writing = WRITING.read();
    // Made as any new file is, so that it gets the usual permissions.
    let mut file =
        tempfile::Builder::new().prefix(".snap-solve-").make_in(folder_of(&path), |name| fs::File::create_new(name))?;
    file.as_file_mut().write_all(bytes)?;
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}
