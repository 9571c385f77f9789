//! Diagnostics with their places, as a sink gets them.

use std::ops::Range;

use super::lex::{Span, Text, is_line_end};
use super::log::Log;
use super::place::Place;
use crate::Diagnostic;

const MAX_TOKEN_CHARS: usize = 80;
const MAX_CONTEXT_BYTES: usize = 120;

/// The line around a diagnostic's token, to show it in place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Excerpt {
    /// The game's part of the line, with `…` where a long one is cut. It may hold control characters.
    pub text: String,
    /// The token's bytes in `text`.
    pub token: Range<usize>,
    /// The game's text and offset, which a check keeps so that a repair can be looked for.
    pub(crate) game: Option<(std::sync::Arc<str>, u64)>,
}

/// The errors and warnings of one game, or of the text after the last.
#[derive(Clone, Debug, Default)]
pub(crate) struct Findings {
    /// In the order of the input. Past the limit some are only counted.
    pub diagnostics: Vec<Diagnostic>,
    /// One for each diagnostic.
    pub excerpts: Vec<Excerpt>,
    pub errors: u64,
    pub warnings: u64,
}

/// The games and lines before a piece of the input that was read on its own.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Shift {
    pub games: u64,
    pub lines: u64,
}

impl Shift {
    pub fn apply(self, diagnostics: &mut [Diagnostic]) {
        for diagnostic in diagnostics {
            diagnostic.game += self.games;
            diagnostic.line += self.lines;
        }
    }
}

/// Where the text of a log stands in the input.
pub(super) struct Whereabouts<'a> {
    pub place: &'a mut Place,
    /// The offset of the buffer's first byte.
    pub offset: u64,
    pub game: u64,
    /// Excerpts stay inside this, so that they do not depend on how much text has come.
    pub extent: Span,
}

impl Findings {
    #[inline]
    pub(super) fn of(log: Log<'_>, text: &Text<'_>, whereabouts: Whereabouts<'_>) -> Self {
        if log.entries.is_empty() { Self::default() } else { Self::locate(log, text, whereabouts) }
    }

    #[cold]
    fn locate(mut log: Log<'_>, text: &Text<'_>, whereabouts: Whereabouts<'_>) -> Self {
        let Whereabouts { place, offset, game, extent } = whereabouts;
        let mut findings = Self { errors: log.errors, warnings: log.warnings, ..Self::default() };
        log.entries.sort_by_key(|entry| entry.span.start);
        for entry in log.entries {
            place.advance(text.bytes, entry.span.start);
            let excerpt = excerpt(text, entry.span.clone(), &extent);
            findings.diagnostics.push(Diagnostic {
                kind: entry.kind,
                severity: entry.severity,
                message: entry.message,
                token: excerpt.text[excerpt.token.clone()].into(),
                game,
                line: place.line,
                column: place.column,
                offset: offset + entry.span.start as u64,
            });
            findings.excerpts.push(excerpt);
        }
        findings
    }
}

fn excerpt(text: &Text<'_>, token: Span, extent: &Span) -> Excerpt {
    let bytes = text.bytes;
    let starts_char = |at: &usize| bytes.get(*at).is_none_or(|byte| byte & 0xc0 != 0x80);
    let ends_line = |at: &usize| is_line_end(bytes[*at]);
    let token_end = token.clone().filter(starts_char).enumerate();
    let token_end = token_end.into_iter().find(|(count, at)| *count == MAX_TOKEN_CHARS || ends_line(at));
    let token = token.start..token_end.map_or(token.end, |(_, at)| at);

    let before =
        token.start.saturating_sub(MAX_CONTEXT_BYTES).max(extent.start).min(token.start)..token.start;
    let (start, lead) = match before.clone().rfind(ends_line) {
        Some(line_end) => (line_end + 1, ""),
        None if before.start <= extent.start => (before.start, ""),
        None => (before.clone().find(starts_char).unwrap_or(token.start), "…"),
    };
    let after = token.end..(token.end + MAX_CONTEXT_BYTES).min(extent.end).max(token.end);
    let (end, trail) = match after.clone().find(ends_line) {
        Some(line_end) => (line_end, ""),
        None if after.end >= extent.end => (after.end, ""),
        None => (after.clone().rfind(starts_char).unwrap_or(token.end), "…"),
    };
    let head = format!("{lead}{}", text.str(start..token.start));
    let (token_text, tail) = (text.str(token.clone()), text.str(token.end..end));
    Excerpt {
        game: None,
        token: head.len()..head.len() + token_text.len(),
        text: format!("{head}{token_text}{tail}{trail}"),
    }
}
