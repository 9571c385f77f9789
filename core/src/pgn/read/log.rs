//! What is wrong with one game, before its lines and columns are counted.

use super::lex::{Span, Tag, Text};
use crate::{Error, Kind, ReadOptions, Severity};

pub(super) struct Entry {
    pub kind: Kind,
    pub severity: Severity,
    pub message: String,
    pub span: Span,
}

/// A message is made only if it is kept, so that a flood of mistakes costs little.
pub(super) struct Log<'a> {
    text: &'a Text<'a>,
    strict: bool,
    capacity: usize,
    /// The most severe of what did not fit. An entry says so.
    overflow: Option<Severity>,
    pub entries: Vec<Entry>,
    pub errors: u64,
    pub warnings: u64,
}

impl<'a> Log<'a> {
    pub fn new(text: &'a Text<'a>, options: &ReadOptions) -> Self {
        let (strict, capacity) = (options.strict, options.max_diagnostics);
        Self { text, strict, capacity, overflow: None, entries: Vec::new(), errors: 0, warnings: 0 }
    }

    /// A log that spends no time on messages.
    pub fn silent(text: &'a Text<'a>) -> Self {
        Self { capacity: 0, overflow: Some(Severity::Error), ..Self::new(text, &ReadOptions::default()) }
    }

    pub fn error(&mut self, kind: Kind, span: Span, message: impl FnOnce() -> String) {
        self.failure(span, || Error::new(kind, message()));
    }

    pub fn failure(&mut self, span: Span, error: impl FnOnce() -> Error) {
        self.add(Severity::Error, span, error);
    }

    /// Something was read with a guess or a contradiction, which strict reading refuses.
    pub fn doubt(&mut self, kind: Kind, span: Span, message: impl FnOnce() -> String) {
        let severity = if self.strict { Severity::Error } else { Severity::Warning };
        self.add(severity, span, || Error::new(kind, message()));
    }

    /// A warning about text that the standard allows.
    pub fn remark(&mut self, kind: Kind, span: Span, message: impl FnOnce() -> String) {
        self.add(Severity::Warning, span, || Error::new(kind, message()));
    }

    /// Something is read without a word, except by strict reading.
    pub fn nonstandard(&mut self, span: Span, wanted: &str) {
        if self.strict {
            self.error(Kind::Nonstandard, span, || format!("strict reading wants {wanted}"));
        }
    }

    /// The moves end with no result, and no tag promises one.
    pub fn missing_marker(&mut self, span: Span) {
        if self.strict {
            let message = || "strict reading wants the moves to end with 1-0, 0-1, 1/2-1/2 or *".into();
            self.error(Kind::MissingResult, span, message);
        }
    }

    /// `tag` was taken for the one called `name`.
    #[inline]
    pub fn note_case(&mut self, tag: &Tag, name: &str) {
        if self.text.bytes[tag.name.clone()] != *name.as_bytes() {
            let written = self.text.str(tag.name.clone());
            let message = || format!("the tag {written} has the wrong case; it is read as {name}");
            // The standard allows the name, as that of another tag.
            self.remark(Kind::WrongCase, tag.name.clone(), message);
        }
    }

    pub fn unclosed_comment(&mut self, at: usize) {
        self.error(Kind::UnclosedComment, at..at + 1, || "this comment has no closing }".into());
    }

    /// Kept even when the log is full, and although the text ran out.
    pub fn past_limit(&mut self, span: Span, message: String) {
        self.errors += 1;
        self.entries.push(Entry { kind: Kind::LimitExceeded, severity: Severity::Error, message, span });
    }

    #[cold]
    fn add(&mut self, severity: Severity, span: Span, error: impl FnOnce() -> Error) {
        // What looks wrong at the end of partial text may only be cut short.
        if self.text.is_starved() {
            return;
        }
        self.count(severity);
        if self.entries.len() < self.capacity {
            let error = error();
            self.entries.push(Entry { kind: error.kind(), severity, message: error.message().into(), span });
        } else if self.overflow.is_none_or(|told| severity < told) {
            // Warnings alone never make an error, and an error is never hidden behind them.
            let message = format!(
                "the game has more than {} errors and warnings; raise max_diagnostics to see the rest",
                self.capacity
            );
            if self.overflow.replace(severity).is_some() {
                self.entries
                    .retain(|entry| entry.kind != Kind::LimitExceeded || entry.severity == Severity::Error);
                self.warnings -= 1;
            }
            self.count(severity);
            self.entries.push(Entry { kind: Kind::LimitExceeded, severity, message, span });
        }
    }

    fn count(&mut self, severity: Severity) {
        *(if severity == Severity::Error { &mut self.errors } else { &mut self.warnings }) += 1;
    }
}
