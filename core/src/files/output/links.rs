//! Where a path leads.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::files::system;

/// As many symbolic links as Linux follows.
const MAX_LINKS: usize = 40;

pub(super) enum Destination {
    /// Absolute, and no link. Unlike with `fs::canonicalize`, it need not exist.
    Path(PathBuf),
    Descriptor(Descriptor),
}

/// A file that is already open, as `/dev/stdout` names one. Whoever opened it chose whether to
/// empty it, and goes on writing to it, so it must not be replaced. Nor can a device of Windows be.
pub(super) struct Descriptor(PathBuf);

impl Descriptor {
    pub fn open(&self) -> io::Result<File> {
        // Opening it anew would give it a second position, and fails for a socket.
        #[cfg(unix)]
        if self.0.parent().map(fs::canonicalize).transpose()? == fs::canonicalize("/dev/fd").ok() {
            use std::os::fd::AsFd;
            match self.0.file_name().and_then(|name| name.to_str()) {
                Some("1") => return io::stdout().as_fd().try_clone_to_owned().map(File::from),
                Some("2") => return io::stderr().as_fd().try_clone_to_owned().map(File::from),
                _ => {}
            }
        }
        system::to_end().open(&self.0)
    }
}

pub(super) fn follow_links(path: &Path) -> io::Result<Destination> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        if path.parent().is_some_and(lists_descriptors) || system::names_device(&path) {
            return Ok(Destination::Descriptor(Descriptor(path)));
        }
        match fs::read_link(&path) {
            Ok(target) => path.set_file_name(target),
            Err(_) => break,
        }
    }
    Ok(Destination::Path(path))
}

fn lists_descriptors(folder: &Path) -> bool {
    folder.ends_with("fd")
        && fs::canonicalize(folder)
            .is_ok_and(|real| real == Path::new("/dev/fd") || real.starts_with("/proc"))
}
