//! Unix, and WebAssembly, where no file can be opened.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Arc;

use super::Identity;

/// Reads without the file's own position, which threads and forks share.
#[cfg(unix)]
pub fn read_at(file: &File, buffer: &mut [u8], at: u64) -> io::Result<usize> {
    std::os::unix::fs::FileExt::read_at(file, buffer, at)
}

#[cfg(not(unix))]
pub fn read_at(_file: &File, _buffer: &mut [u8], _at: u64) -> io::Result<usize> {
    Err(ErrorKind::Unsupported.into())
}

pub fn identity(file: &File) -> Option<Identity> {
    numbers(file.metadata().ok()?)
}

pub fn identity_at(path: &Path) -> Option<Identity> {
    numbers(path.metadata().ok()?)
}

#[cfg(unix)]
fn numbers(about: Metadata) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    Some((about.dev(), about.ino()))
}

#[cfg(not(unix))]
fn numbers(_about: Metadata) -> Option<Identity> {
    None
}

/// Here a device is known by its metadata, and not by its name.
pub fn names_device(_path: &Path) -> bool {
    false
}

/// How a device, a pipe or another's open file is opened to be written.
pub fn to_end() -> OpenOptions {
    File::options().append(true).clone()
}

pub struct Lock(Arc<File>);

/// Waits for those who append. Where a network file system has no locks, it goes on without one.
pub fn lock(file: &Arc<File>) -> Lock {
    while file.lock().is_err_and(|error| error.kind() == ErrorKind::Interrupted) {}
    Lock(Arc::clone(file))
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

/// Shortens a file that was opened from `path` to append.
pub fn cut(file: &File, _path: &Path, len: u64) -> io::Result<()> {
    file.set_len(len)
}

/// Whoever has the old file open goes on reading it.
pub fn replace(new: &Path, old: &Path) -> io::Result<()> {
    fs::rename(new, old)
}
