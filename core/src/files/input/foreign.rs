//! Input in a format that is not read, such as a 7z archive.

use std::{fmt, io};

use crate::pgn::Findings;
use crate::{Diagnostic, Error, Excerpt, Kind, Severity};

/// What the input is, and the way out. A source can only fail with an I/O error, so it travels in
/// one, and readers tell it as they do any other input with no game.
#[derive(Debug)]
pub(crate) struct Foreign(pub &'static str);

impl Foreign {
    pub fn inside(error: &io::Error) -> Option<&Self> {
        error.get_ref()?.downcast_ref()
    }

    /// What to raise for an error of a source.
    pub fn or_io(error: io::Error) -> Error {
        Self::inside(&error).map(|foreign| foreign.diagnostic().into()).unwrap_or_else(|| error.into())
    }

    /// What a check makes of the [`diagnostic`](Self::diagnostic).
    pub fn findings(diagnostic: Diagnostic) -> Findings {
        let excerpts = vec![Excerpt { text: String::new(), token: 0..0, game: None }];
        Findings { diagnostics: vec![diagnostic], excerpts, errors: 1, warnings: 0 }
    }

    pub fn diagnostic(&self) -> Diagnostic {
        Diagnostic {
            kind: Kind::NoGame,
            severity: Severity::Error,
            message: self.to_string(),
            token: String::new(),
            game: 1,
            line: 1,
            column: 1,
            offset: 0,
        }
    }
}

impl fmt::Display for Foreign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the input has no game that can be read; {}", self.0)
    }
}

impl std::error::Error for Foreign {}

impl From<Foreign> for io::Error {
    fn from(foreign: Foreign) -> Self {
        Self::new(io::ErrorKind::InvalidData, foreign)
    }
}
