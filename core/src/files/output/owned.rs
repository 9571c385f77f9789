//! Files that belong to the process that made them.
//!
//! A forked child has a copy of each unfinished file, with its buffered bytes. When it ends, it must
//! neither write those a second time nor delete the file.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process;

use tempfile::TempPath;

use crate::files::system;

pub(super) struct OwnedFile {
    file: File,
    owner: u32,
}

impl OwnedFile {
    pub fn new(file: File) -> Self {
        Self { file, owner: process::id() }
    }

    pub fn get(&self) -> io::Result<&File> {
        if self.owner != process::id() {
            return Err(io::Error::other(
                "the writer belongs to the process that opened it, not to this fork",
            ));
        }
        Ok(&self.file)
    }
}

impl Write for OwnedFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.get()?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.get()?.flush()
    }
}

/// A file that is deleted when its owner drops this.
#[derive(Debug)]
pub(super) struct Temporary {
    path: Option<TempPath>,
    owner: u32,
}

impl Temporary {
    pub fn new(path: TempPath) -> Self {
        Self { path: Some(path), owner: process::id() }
    }

    pub fn persist(mut self, target: &Path) -> io::Result<()> {
        let Some(mut path) = self.path.take() else { return Ok(()) };
        system::replace(&path, target)?;
        path.disable_cleanup(true);
        Ok(())
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        if let Some(path) = &mut self.path {
            path.disable_cleanup(self.owner != process::id());
        }
    }
}
