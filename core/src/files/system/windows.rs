//! Windows.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::os::windows::fs::{FileExt, OpenOptionsExt};
use std::path::{Component, Path, Prefix};
use std::sync::Arc;

use file_guard::FileGuard;

use super::Identity;

/// One call both seeks and reads, so no other thread comes between.
pub fn read_at(file: &File, buffer: &mut [u8], at: u64) -> io::Result<usize> {
    file.seek_read(buffer, at)
}

pub fn identity(file: &File) -> Option<Identity> {
    let about = winapi_util::file::information(file).ok()?;
    Some((about.volume_serial_number(), about.file_index()))
}

pub fn identity_at(path: &Path) -> Option<Identity> {
    // Asking for no access is never in another program's way.
    identity(&File::options().access_mode(0).open(path).ok()?)
}

/// `NUL`, `CON` or `\\.\pipe\name`. Their metadata is an error, or is that of a file.
pub fn names_device(path: &Path) -> bool {
    std::path::absolute(path).is_ok_and(|path| match path.components().next() {
        Some(Component::Prefix(prefix)) => match prefix.kind() {
            // `\\.\C:\games.pgn` is a file.
            Prefix::DeviceNS(name) => !name.as_encoded_bytes().ends_with(b":"),
            _ => false,
        },
        _ => false,
    })
}

/// The right to append is not enough for a pipe or the console.
pub fn to_end() -> OpenOptions {
    File::options().write(true).clone()
}

pub type Lock = Option<FileGuard<Arc<File>>>;

/// Nobody else can read what is locked, so the lock is on a byte far past the file's end.
pub fn lock(file: &Arc<File>) -> Lock {
    file_guard::lock(Arc::clone(file), file_guard::Lock::Exclusive, usize::MAX / 2, 1).ok()
}

/// A handle that appends has no right to change the length.
pub fn cut(file: &File, path: &Path, len: u64) -> io::Result<()> {
    let again = File::options().write(true).open(path)?;
    if identity(&again) != identity(file) {
        return Err(ErrorKind::NotFound.into());
    }
    again.set_len(len)
}

/// Not every file system replaces a file that is open, as NTFS does. Then it is moved aside first.
pub fn replace(new: &Path, old: &Path) -> io::Result<()> {
    match fs::rename(new, old) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied && old.is_file() => {
            let aside = new.with_extension("old");
            fs::rename(old, &aside)?;
            fs::rename(new, old).inspect_err(|_| _ = fs::rename(&aside, old))?;
            // It goes when its last reader closes it.
            let _ = fs::remove_file(aside);
            Ok(())
        }
        done => done,
    }
}
