//! The marker that ends a game.

use super::{Lexer, Span, Text, Token};
use crate::GameResult;
use crate::game::{last_score_len, read_score, whole_result};
use crate::notation::is_dash;

impl Text<'_> {
    /// The score at `at`, and its end.
    #[inline]
    pub fn score(&self, at: usize) -> Option<(GameResult, usize)> {
        match self.bytes.get(at..)? {
            [b'1', b'-', b'0', b'\n' | b'\r' | b' ', ..] => Some((GameResult::WhiteWins, at + 3)),
            [b'0', b'-', b'1', b'\n' | b'\r' | b' ', ..] => Some((GameResult::BlackWins, at + 3)),
            [b'1', b'/', b'2', b'-', b'1', b'/', b'2', b'\n' | b'\r' | b' ', ..] => {
                Some((GameResult::Draw, at + 7))
            }
            _ => read_score(|at| self.char(at), at),
        }
    }
}

impl Lexer<'_> {
    /// Makes a last word that repeats the `Result` tag the game's marker, where that tag is no
    /// score: `0-0`, `+/-` or `--` for a forfeit would else be a move or a sign.
    #[inline]
    pub fn expect_result(&mut self, tag: Span) {
        let written = &self.text.bytes[tag.clone()];
        if matches!(written, b"1-0" | b"0-1" | b"1/2-1/2" | b"*") {
            return;
        }
        const LONGEST: usize = 32;
        let tag = self.text.trim_end(tag.start + written.len() - written.trim_ascii_start().len()..tag.end);
        let is_marker = (1..=LONGEST).contains(&tag.len()) && self.text.bytes[tag.clone()] != *b"?";
        self.own_marker = is_marker.then_some(tag);
    }

    /// The marker that [`expect_result`](Self::expect_result) named, if it stands last, at `at`.
    #[cold]
    pub(super) fn own_marker_at(&self, at: usize) -> Option<(Token, usize)> {
        let (text, tag) = (self.text, self.own_marker.clone()?);
        let is_like = |wanted: char, c: char| c == wanted || is_dash(c) && is_dash(wanted);
        let end = text
            .str(tag.clone())
            .chars()
            .try_fold(at, |at, wanted| text.eat_char(at, |c| is_like(wanted, c)))?;
        let mut ahead = Self { at: end, own_marker: None, ..self.clone() };
        let next =
            std::iter::repeat_with(|| ahead.next().0).find(|token| !matches!(token, Token::Comment(_)))?;
        let result = whole_result(&text.bytes[tag]).unwrap_or_default();
        (next == Token::End).then_some((Token::Result(result), end))
    }
}

/// Whether `bytes` ends with a result and a little white space, if any.
pub(crate) fn ends_with_result(bytes: &[u8]) -> bool {
    const MAX_TAIL: usize = 32;
    last_score_len(bytes[bytes.len().saturating_sub(MAX_TAIL)..].trim_ascii_end()).is_some()
}
