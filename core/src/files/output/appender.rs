//! Adding whole games to the end of a file, beside other processes that do the same.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::sync::Arc;
use std::time::SystemTime;

use super::SafeFile;
use super::compress::frame;
use super::tail::Tail;
use crate::Result;
use crate::files::Packing;
use crate::files::system::{self, Identity, Lock};

thread_local! {
    /// The file that was closed last, so that opening it for each game does not read it each time.
    static LAST_CLOSED: Cell<Option<(Stamp, Tail)>> = const { Cell::new(None) };
}

/// A file's identity, length and time of change.
type Stamp = (Option<Identity>, u64, Option<SystemTime>);

#[derive(Debug)]
pub(super) struct Appender {
    path: PathBuf,
    file: Arc<File>,
    /// The process that opened the file. A fork would share its lock, and so opens the file again.
    opener: u32,
    /// A device or a pipe can be neither read back nor cut.
    is_direct: bool,
    /// What an empty file starts with.
    mark: &'static [u8],
    tail: Tail,
}

impl Appender {
    pub fn open(path: &Path, mark: &'static [u8]) -> Result<Self> {
        let tail = Tail::empty(Packing::by_name(path)?);
        let is_direct = SafeFile::is_direct(path);
        let file = Arc::new(if is_direct {
            system::to_end().open(path)?
        } else {
            File::options().read(true).append(true).create(true).open(path)?
        });
        let path = std::path::absolute(path)?;
        let mut appender = Self { path, file, opener: process::id(), is_direct, mark, tail };
        if !is_direct {
            let now = stamp(&appender.file)?;
            if let Some((_, tail)) = LAST_CLOSED.take().filter(|(then, _)| *then == now && now.0.is_some()) {
                appender.tail = tail.disowned();
            }
            appender.lock()?;
        }
        Ok(appender)
    }

    /// Writes `game` in one piece, as a frame of its own if compressed, or else not at all.
    pub fn append(&mut self, game: &[u8]) -> Result<()> {
        if self.is_direct {
            return Ok((&*self.file).write_all(&frame(self.tail.packing, game)?)?);
        }
        let _lock = self.lock()?;
        self.tail.admit(&self.file, game)?;
        let lead = if self.tail.length == 0 { self.mark } else { self.tail.gap() };
        let stored = frame(self.tail.packing, &[lead, game].concat())?;
        self.write(&stored)?;
        self.tail.add(game, stored.len());
        Ok(())
    }

    pub fn close(mut self) -> Result<()> {
        if self.is_direct {
            return Ok(());
        }
        if self.tail.packing != Packing::Plain && self.file.metadata()?.len() == 0 {
            // An archive of nothing still has a frame.
            let _lock = self.lock()?;
            self.write(&frame(self.tail.packing, b"")?)?;
        }
        self.file.sync_all()?;
        let now @ (_, length, _) = stamp(&self.file)?;
        LAST_CLOSED.set((length == self.tail.length && length > 0).then_some((now, self.tail)));
        Ok(())
    }

    /// Locks the file that is now at the path, and learns how it ends.
    fn lock(&mut self) -> Result<Lock> {
        let is_replaced =
            system::identity_at(&self.path).is_some_and(|now| Some(now) != system::identity(&self.file));
        if self.opener != process::id() || is_replaced {
            *self = Self::open(&self.path, self.mark)?;
        }
        let lock = system::lock(&self.file);
        self.tail.catch_up(&self.file, self.file.metadata()?.len())?;
        Ok(lock)
    }

    /// Takes back a write that fails, unless a program that takes no lock has written since.
    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let mut counted = Counted(&self.file, 0);
        counted.write_all(bytes).inspect_err(|_| {
            if self.file.metadata().is_ok_and(|now| now.len() == self.tail.length + counted.1) {
                // The first error is the one to report.
                let _ = system::cut(&self.file, &self.path, self.tail.length);
            }
        })
    }
}

struct Counted<'a>(&'a File, u64);

impl Write for Counted<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).inspect(|&len| self.1 += len as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn stamp(file: &File) -> io::Result<Stamp> {
    let about = file.metadata()?;
    Ok((system::identity(file), about.len(), about.modified().ok()))
}
