//! Replacing a file only by a complete new one.

use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::compress::Packer;
use super::links::{Destination, follow_links};
use super::owned::{OwnedFile, Temporary};
use super::permissions;
use crate::Result;
use crate::files::Packing;

/// A file that takes its place on [`commit`](Self::commit). Until then, and if it is dropped, what
/// was at its path stays as it was.
///
/// It keeps the old file's permissions and follows symbolic links. A path that ends in `.gz`,
/// `.bz2` or `.zst` is compressed. A device, a pipe or `/dev/stdout` cannot be replaced, so it is
/// written directly. A forked process can neither write to its parent's file nor discard it.
///
/// ```
/// use std::io::Write;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("moves.txt");
/// let mut file = movetext::SafeFile::create(&path)?;
/// file.write_all(b"e4 e5\n")?;
/// assert!(!path.exists());
/// file.commit()?;
/// assert_eq!(std::fs::read(&path)?, b"e4 e5\n");
/// # Ok::<(), movetext::Error>(())
/// ```
pub struct SafeFile {
    out: Packer<BufWriter<OwnedFile>>,
    /// The temporary file, and where it is to go.
    rename: Option<(Temporary, PathBuf)>,
    /// How a write failed, after which the file lacks some of its bytes.
    failure: Option<io::ErrorKind>,
}

impl SafeFile {
    /// Starts a new file for `path`.
    pub fn create(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let packing = Packing::by_name(path)?;
        let (file, rename) = open(path)?;
        let out = Packer::new(packing, BufWriter::with_capacity(1 << 16, OwnedFile::new(file)))?;
        Ok(Self { out, rename, failure: None })
    }

    /// Whether `path` would be written directly, so that what is written shows there at once.
    pub fn is_direct(path: impl AsRef<Path>) -> bool {
        let path = path.as_ref();
        matches!(follow_links(path), Ok(Destination::Descriptor(_)))
            || path.metadata().is_ok_and(|old| !old.is_file())
    }

    /// Puts the file on the disk and in its place. It refuses if any write has failed.
    pub fn commit(self) -> Result<()> {
        if let Some(kind) = self.failure {
            return Err(io::Error::new(kind, "an earlier write failed, so the file is not complete").into());
        }
        let file = self.out.finish()?.into_inner().map_err(io::IntoInnerError::into_error)?;
        if let Some((temporary, target)) = self.rename {
            file.get()?.sync_all()?;
            drop(file);
            temporary.persist(&target)?;
        }
        Ok(())
    }

    fn watch<T>(&mut self, result: io::Result<T>) -> io::Result<T> {
        result.inspect_err(|error| {
            if error.kind() != io::ErrorKind::Interrupted {
                self.failure = Some(error.kind());
            }
        })
    }
}

impl Write for SafeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.input().write(bytes);
        self.watch(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.out.input().flush();
        self.watch(flushed)
    }
}

impl std::fmt::Debug for SafeFile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("SafeFile").field("rename", &self.rename).finish_non_exhaustive()
    }
}

/// Not empty, and not ending in `..` or a separator.
fn names_a_file(path: &Path) -> bool {
    let whole = path.as_os_str().as_encoded_bytes();
    path.file_name().is_some_and(|name| whole.ends_with(name.as_encoded_bytes()))
}

fn open(path: &Path) -> io::Result<(File, Option<(Temporary, PathBuf)>)> {
    let target = match follow_links(path) {
        Ok(Destination::Descriptor(descriptor)) => return Ok((descriptor.open()?, None)),
        Ok(Destination::Path(target)) => Ok(target),
        Err(error) => Err(error),
    };
    // Opening the old file, without emptying it, asks the system whether we may write to it.
    let old = match OpenOptions::new().write(true).open(path) {
        Ok(file) if !file.metadata()?.is_file() => return Ok((file, None)),
        Ok(file) => Some(file),
        Err(error) if error.kind() == io::ErrorKind::NotFound && names_a_file(path) => None,
        Err(error) => return Err(error),
    };
    let target = target?;
    let (file, temporary) = create_beside(&target, old.as_ref())?;
    Ok((file, Some((temporary, target))))
}

/// A temporary file in `target`'s folder, since a rename cannot cross file systems.
fn create_beside(target: &Path, old: Option<&File>) -> io::Result<(File, Temporary)> {
    let mut options = OpenOptions::new();
    options.write(true).create_new(true);
    #[cfg(unix)]
    if old.is_some() {
        // Nobody else may open it before it has the old file's permissions.
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let folder = target.parent().unwrap_or(target);
    let mut names = tempfile::Builder::new();
    let temporary = names.prefix(".movetext-").suffix(".tmp").make_in(folder, |path| options.open(path))?;
    if let Some(old) = old {
        permissions::copy(old, temporary.as_file())?;
    }
    let (file, path) = temporary.into_parts();
    Ok((file, Temporary::new(path)))
}
