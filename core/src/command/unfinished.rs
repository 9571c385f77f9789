//! The files that are being written, which a signal discards before it ends the program.

use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::Duration;

use crate::{Result, SafeFile};

use super::signals;

const POLL: Duration = Duration::from_millis(20);

static FILES: Mutex<Vec<Option<SafeFile>>> = Mutex::new(Vec::new());

/// A place in [`FILES`].
pub struct UnfinishedFile(usize);

impl UnfinishedFile {
    pub fn create(path: &Path) -> Result<Self> {
        watch_signals()?;
        let mut files = lock();
        files.push(Some(SafeFile::create(path)?));
        Ok(Self(files.len() - 1))
    }

    pub fn commit(self) -> Result<()> {
        lock()[self.0].take().map_or(Ok(()), SafeFile::commit)
    }

    fn with<T>(&self, action: impl FnOnce(&mut SafeFile) -> T) -> T {
        action(lock()[self.0].as_mut().expect("the file is there until the commit or the drop"))
    }
}

impl Write for UnfinishedFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.with(|file| file.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.with(SafeFile::flush)
    }
}

impl Drop for UnfinishedFile {
    fn drop(&mut self) {
        lock()[self.0].take();
    }
}

/// Lets `work` clear away its own files before a signal ends the program. It is given a test of whether to go on.
pub fn with_signals_held<T>(work: impl FnOnce(&mut dyn FnMut() -> bool) -> Result<T>) -> Result<T> {
    watch_signals()?;
    let files = lock();
    let outcome = work(&mut || !signals::has_come());
    drop(files);
    drop(lock());
    outcome
}

/// The files, unless a signal has come. Ctrl-C also ends the program that feeds us, and that end
/// of input must not pass for a complete one, so the commit looks here too.
fn lock() -> MutexGuard<'static, Vec<Option<SafeFile>>> {
    let mut files = FILES.lock().unwrap_or_else(PoisonError::into_inner);
    if signals::has_come() {
        files.clear();
        signals::die();
    }
    files
}

fn watch_signals() -> io::Result<()> {
    static STARTED: Once = Once::new();
    // The main thread may be waiting for input.
    let watch = || {
        loop {
            thread::sleep(POLL);
            drop(lock());
        }
    };
    let mut started = Ok(());
    STARTED.call_once(|| started = thread::Builder::new().spawn(watch).and_then(|_| signals::hold_back()));
    started
}
