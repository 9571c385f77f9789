//! Putting many files into a folder: all of them, or none.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::held::failure;
use crate::files::output::copy_permissions;
use crate::{Error, Result};

/// The files wait in a hidden folder inside their own. Dropping this before the commit removes them.
pub(super) struct NewFiles {
    /// With whether it replaces a file.
    open: Option<(BufWriter<File>, bool)>,
    names: Vec<String>,
    hidden: TempDir,
    folder: PathBuf,
    /// After `hidden`, so that they are empty when they are dropped.
    made: MadeFolders,
}

/// The folders that were not there, from the innermost. Those that stay empty are removed again.
struct MadeFolders(Vec<PathBuf>);

impl Drop for MadeFolders {
    fn drop(&mut self) {
        self.0.iter().for_each(|folder| _ = fs::remove_dir(folder));
    }
}

impl NewFiles {
    pub fn create(folder: &Path) -> io::Result<Self> {
        let made = MadeFolders(folder.ancestors().take_while(|path| !exists(path)).map(Into::into).collect());
        let hide = |()| tempfile::Builder::new().prefix(".movetext-").suffix(".tmp").tempdir_in(folder);
        let hidden = fs::create_dir_all(folder)
            .and_then(hide)
            .map_err(|error| failure("write into", folder, &error))?;
        Ok(Self { open: None, names: Vec::new(), hidden, folder: folder.to_owned(), made })
    }

    /// Completes the open file, and starts the next.
    pub fn start(&mut self, name: String) -> io::Result<()> {
        self.close()?;
        let (waiting, target) = (self.hidden.path().join(&name), self.folder.join(&name));
        self.names.push(name);
        self.open = Some(create(&waiting, &target).map_err(|error| self.explain(&error))?);
        Ok(())
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let written = self.open.iter_mut().try_for_each(|(file, _)| file.write_all(bytes));
        written.map_err(|error| self.explain(&error))
    }

    /// Waiting for the disk takes milliseconds a file, so it is done only where an old one is at stake.
    fn close(&mut self) -> io::Result<()> {
        let Some((mut file, replaces)) = self.open.take() else { return Ok(()) };
        let sync = |file: &File| if replaces { file.sync_all() } else { Ok(()) };
        file.flush().and_then(|()| sync(file.get_ref())).map_err(|error| self.explain(&error))
    }

    fn explain(&self, error: &io::Error) -> io::Error {
        failure("write", &self.folder.join(self.names.last().map_or("", String::as_str)), error)
    }

    /// Moves the files to their places and counts them, or puts back what was there.
    pub fn commit(mut self, go_on: &mut dyn FnMut() -> bool) -> Result<u64> {
        self.close()?;
        for (moved, name) in self.names.iter().enumerate() {
            let placed = if go_on() { self.place(name) } else { Err(Error::cancelled()) };
            if let Err(error) = placed {
                let new = self.names[..moved].iter().filter(|name| !exists(&self.backup(name)));
                new.for_each(|name| _ = fs::remove_file(self.folder.join(name)));
                let old = self.names[..=moved].iter().filter(|name| exists(&self.backup(name)));
                let stuck =
                    old.filter(|name| fs::rename(self.backup(name), self.folder.join(name)).is_err()).count();
                // An old file that cannot be put back must at least stay.
                self.hidden.disable_cleanup(stuck > 0);
                return Err(error);
            }
        }
        self.made.0.clear();
        Ok(self.names.len() as u64)
    }

    fn place(&self, name: &str) -> Result<()> {
        let target = self.folder.join(name);
        let moved = match fs::rename(&target, self.backup(name)) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => fs::rename(self.hidden.path().join(name), &target),
        };
        Ok(moved.map_err(|error| failure("write", &target, &error))?)
    }

    fn backup(&self, name: &str) -> PathBuf {
        self.hidden.path().join(format!("{name}.old"))
    }
}

/// A new file that is to take the place of `target`, and whether there is one.
fn create(path: &Path, target: &Path) -> io::Result<(BufWriter<File>, bool)> {
    let old = match target.symlink_metadata() {
        // Opening it asks the system whether we may write to it.
        Ok(old) if old.is_file() => Some(File::options().write(true).open(target)?),
        Ok(_) => return Err(io::Error::other("a link, a folder or a device has that name")),
        Err(_) => None,
    };
    let file = File::create_new(path)?;
    old.iter().try_for_each(|old| copy_permissions(old, &file))?;
    Ok((BufWriter::with_capacity(1 << 16, file), old.is_some()))
}

/// The folder itself, or the one that it would be made in.
pub(super) fn nearest_existing(folder: &Path) -> &Path {
    folder.ancestors().find(|path| exists(path)).unwrap_or(Path::new("."))
}

/// The files with this extension, as far as they can be listed.
pub(super) fn count(folder: &Path, extension: &str) -> u64 {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| entry.path().extension().is_some_and(|own| own == extension)).count() as u64
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
