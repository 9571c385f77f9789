//! Brackets that hold neither a variation nor a tag.

use super::{Span, Text};
use crate::notation::signs;

/// What forums and chats put around a game, in `[…]` and `[/…]`.
const WRAPPERS: [&str; 5] = ["pgn", "code", "quote", "game", "chess"];

impl Text<'_> {
    /// The signs inside the bracket at `at`, as in `(?)` or `(e.p.)`, and the place after it.
    #[inline]
    pub fn bracketed_signs(&self, at: usize) -> Option<(Span, usize)> {
        const LONGEST: usize = 12;
        let ends =
            |at: &usize| !matches!(self.byte(*at), Some(b' '..=b'#' | b'+'..=b'/' | b'='..=b'Z' | b'a'..));
        let close = (at + 1..at + LONGEST).find(ends)?;
        let end = self.eat(close, if self.bytes[at] == b'(' { ")" } else { "]" })?;
        let inside = self.trim_end(self.skip_spaces(at + 1)..close);
        (!inside.is_empty() && signs(&self.str(inside.clone())).all(|sign| sign.is_some()))
            .then_some((inside, end))
    }

    /// The end of the `[pgn]`, `[/pgn]` or Markdown fence at `at`.
    pub fn wrapper(&self, at: usize) -> Option<usize> {
        if let Some(fence) = self.eat(at, "```") {
            let end = self.skip_while(fence, |c| c == '`');
            let named = self.skip_while(end, |c| c.is_ascii_alphabetic());
            return Some(if self.ends_line(named) { named } else { end });
        }
        let start = self.eat(at, "[/").or_else(|| self.eat(at, "["))?;
        let name_end = self.skip_while(start, |c| c.is_ascii_alphabetic());
        let name = &self.bytes[start..name_end];
        WRAPPERS.iter().find(|wrapper| wrapper.as_bytes().eq_ignore_ascii_case(name))?;
        let close = self.find(name_end, [b'[', b']', b'\n', b'\r']);
        // `[Game 1]` is a tag that lacks its quotes, and `[pgn height=400]` is not.
        let has_settings = self.bytes[name_end..close].split(|&byte| byte == b'"').next()?.contains(&b'=');
        self.eat(close, "]").filter(|_| close == name_end || has_settings)
    }

    /// Whether the next game's tags, or a wrapper, start at `at`.
    pub(super) fn ends_movetext(&self, at: usize) -> bool {
        self.tag_opening(at).is_some() || self.wrapper(at).is_some() || self.is_bare_roster_tag(at)
    }
}
