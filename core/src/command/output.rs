//! Where a result goes: standard output, or a file that is replaced only by a complete one.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::{Encoding, SafeFile};
use same_file::Handle;

use super::input::Input;
use super::status::Stop;
use super::unfinished::UnfinishedFile;

pub const STDOUT: &str = "-";

pub struct Output<'a> {
    path: &'a Path,
    target: Target,
    /// Why a write failed, since the core reports that as it does a failure to read.
    failure: Option<Stop>,
}

enum Target {
    Stdout,
    /// A pipe or a device leaves nothing to discard, and must not hold up a signal when it blocks.
    Direct(Box<SafeFile>),
    Replaced(UnfinishedFile),
}

impl<'a> Output<'a> {
    pub fn create(path: &'a Path) -> Result<Self, Stop> {
        let target = if path.as_os_str() == STDOUT {
            Ok(Target::Stdout)
        } else if SafeFile::is_direct(path) {
            SafeFile::create(path).map(Box::new).map(Target::Direct)
        } else {
            UnfinishedFile::create(path).map(Target::Replaced)
        };
        Ok(Self { path, target: target.map_err(|error| file_failure(path, error))?, failure: None })
    }

    /// Writes all of a result at once.
    pub fn save(path: &'a Path, bytes: &[u8]) -> Result<(), Stop> {
        let mut output = Self::create(path)?;
        output.write_all(bytes).map_err(|error| explain(path, &error))?;
        output.finish()
    }

    pub fn take_failure(&mut self) -> Option<Stop> {
        self.failure.take()
    }

    pub fn finish(self) -> Result<(), Stop> {
        let finished = match self.target {
            Target::Stdout => io::stdout().flush().map_err(Into::into),
            Target::Direct(file) => file.commit(),
            Target::Replaced(file) => file.commit(),
        };
        finished.map_err(|error| {
            error
                .io_error()
                .map_or_else(|| file_failure(self.path, &error), |cause| explain(self.path, cause))
        })
    }

    fn attempt<T>(&mut self, action: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        let result = match &mut self.target {
            Target::Stdout => action(&mut io::stdout()),
            Target::Direct(file) => action(file),
            Target::Replaced(file) => action(file),
        };
        if let Err(error) = &result {
            self.failure.get_or_insert_with(|| explain(self.path, error));
        }
        result
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|out| out.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(|out| out.flush())
    }
}

/// Refuses an input that grows with what is written to `path`, and so would never end.
pub fn refuse_own_output(path: &Path, inputs: &[(&Input, Encoding)]) -> Result<(), Stop> {
    // Opening a pipe to look at it could block, or end its writer.
    let regular = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let written = match path {
        _ if path.as_os_str() == STDOUT => Handle::stdout().ok(),
        _ => SafeFile::is_direct(path).then(|| regular(path)).flatten(),
    };
    let written = written.filter(|handle| handle.as_file().metadata().is_ok_and(|about| about.is_file()));
    let is_written = |input: &&Input| match input {
        Input::Stdin => Handle::stdin().ok() == written,
        Input::File(path) => regular(path) == written,
    };
    match inputs.iter().map(|&(input, _)| input).filter(|_| written.is_some()).find(is_written) {
        Some(input) => Err(Stop::cannot(
            format_args!("read {}", input.name()),
            "it is also the output; leave it out of the inputs, or replace it safely with convert -o",
        )),
        None => Ok(()),
    }
}

/// Whether two outputs would meet, though neither need exist yet.
pub fn is_same_place(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| {
        let path = Path::new(".").join(path);
        path.canonicalize().ok().or_else(|| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
    };
    let spelling = |place: PathBuf| {
        // Their usual file systems ignore case.
        if cfg!(any(windows, target_os = "macos")) {
            place.to_string_lossy().to_lowercase().into()
        } else {
            place
        }
    };
    one == other || place(one).map(spelling).is_some_and(|one| Some(one) == place(other).map(spelling))
}

/// Prints a line for people. A closed pipe is passed over, so that the exit status still judges
/// all of the input.
pub fn print(line: &str) -> Result<(), Stop> {
    let printed = anstream::stdout().write_all(format!("{line}\n").as_bytes());
    match printed.map_err(|error| explain(STDOUT.as_ref(), &error)) {
        Err(Stop::ClosedPipe) => Ok(()),
        result => result,
    }
}

fn file_failure(path: &Path, cause: impl Display) -> Stop {
    Stop::cannot(format_args!("write {}", path.display()), cause)
}

fn explain(path: &Path, error: &io::Error) -> Stop {
    match error.kind() {
        _ if path.as_os_str() != STDOUT => file_failure(path, error),
        io::ErrorKind::BrokenPipe => Stop::ClosedPipe,
        _ => Stop::cannot("write to standard output", error),
    }
}
