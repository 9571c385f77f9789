//! A fault or a doubt, with its place in the input.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::Kind;

named_enum! {
    /// How serious a [`Diagnostic`] is.
    #[non_exhaustive]
    pub enum Severity as "severity" {
        /// Something could not be read.
        Error = "error",
        /// It was read, but with a guess or a contradiction.
        Warning = "warning",
    }
}

/// A fault or a doubt, with its place in the input.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Diagnostic {
    /// What it is about.
    pub kind: Kind,
    /// Whether something could not be read.
    pub severity: Severity,
    /// The cause, and the way out where there is one.
    pub message: String,
    /// The text at fault, cut at its first line end or after 80 characters.
    pub token: String,
    /// The game's number, from 1.
    pub game: u64,
    /// The line, from 1.
    pub line: u64,
    /// The column in characters, from 1.
    pub column: u64,
    /// The offset in bytes of the uncompressed input, or of its UTF-8 form.
    pub offset: u64,
}

impl Diagnostic {
    /// Whether something could not be read.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, line, column, message, .. } = self;
        write!(f, "game {game}, line {line}, column {column}: {message}")
    }
}

/// A user's text inside a message: short, on one line, and harmless on a terminal.
pub(crate) struct Shown<'a>(pub &'a str);

impl Shown<'_> {
    /// For another library's message, which may quote a user's text.
    pub fn whole(self) -> String {
        format!("{self:.300}")
    }
}

impl fmt::Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MAX_CHARS: usize = 60;
        let mut chars = self.0.chars();
        for c in chars.by_ref().take(f.precision().unwrap_or(MAX_CHARS)) {
            let invisible = matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
            if c.is_control() || invisible {
                write!(f, "{}", c.escape_default())?;
            } else {
                f.write_char(c)?;
            }
        }
        if chars.next().is_some() { f.write_char('…') } else { Ok(()) }
    }
}
