//! A file or standard input, and the progress through it.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use crate::{Error, Kind, Source};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::messages::harmless;
use super::status::{Status, Stop};

#[derive(Clone)]
pub enum Input {
    Stdin,
    File(PathBuf),
}

impl From<OsString> for Input {
    fn from(argument: OsString) -> Self {
        if argument == "-" { Self::Stdin } else { Self::File(argument.into()) }
    }
}

impl Input {
    pub fn name(&self) -> String {
        match self {
            Self::Stdin => "<stdin>".to_owned(),
            Self::File(path) => path.display().to_string(),
        }
    }

    /// Whether `path` names it, however the two are spelt.
    pub fn is_at(&self, path: &Path) -> bool {
        match self {
            Self::Stdin => path.as_os_str() == "-",
            Self::File(own) => {
                own == path
                    || own.canonicalize().is_ok_and(|own| path.canonicalize().is_ok_and(|path| own == path))
            }
        }
    }

    /// The bytes, and a bar for them that shows only on a terminal and goes when it is dropped.
    pub fn open(&self) -> Result<(Source<'static>, ProgressBar), Stop> {
        let source = match self {
            Self::Stdin => Source::new(io::stdin()),
            Self::File(path) => Source::open(path).map_err(|error| self.failure(error))?,
        };
        let (bar, template) = match source.bytes_total() {
            Some(total) => (ProgressBar::new(total), "{prefix} {wide_bar} {percent}%, {eta} left"),
            None => (ProgressBar::no_length(), "{prefix} {bytes}, {bytes_per_sec}"),
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = bar.with_style(style).with_prefix(harmless(&self.name()));
        Ok((source, bar.with_finish(ProgressFinish::AndClear)))
    }

    /// What to say of an error that ended the reading.
    pub fn failure(&self, error: Error) -> Stop {
        match error.kind() {
            Kind::Io => Stop::cannot(format_args!("read {}", self.name()), error),
            Kind::InvalidArgument => error.into(),
            _ => Stop::Failed(Status::Errors, format!("{}: {error}", self.name())),
        }
    }
}
