//! Descriptive moves, and what books print among them, as tokens. One may be several words.

use std::cell::Cell;

use super::{Lexer, Text, Token};
use crate::notation::descriptive::{Aside, Cursor};

impl Text<'_> {
    /// The end of the descriptive move at `at`.
    pub fn descriptive_move(&self, at: usize) -> Option<usize> {
        self.scan(at, |cursor| cursor.phrase()).map(|(_, end)| end)
    }

    fn scan<T>(&self, at: usize, read: impl FnOnce(&mut Cursor<'_>) -> Option<T>) -> Option<(T, usize)> {
        let saw_end = Cell::new(false);
        let mut cursor = Cursor::new(self.bytes, at, &saw_end);
        let found = read(&mut cursor);
        if saw_end.get() {
            self.byte(self.bytes.len());
        }
        Some((found?, cursor.at))
    }
}

impl Lexer<'_> {
    #[cold]
    pub(super) fn descriptive_at(&self, start: usize) -> Option<(Token, usize)> {
        let text = self.text;
        if let Some(end) = text.descriptive_move(start) {
            return Some((Token::Word, end));
        }
        let (aside, end) = text.scan(start, |cursor| cursor.aside())?;
        let next = || text.skip_blank(end);
        Some(match aside {
            // Where a result follows, that is the marker.
            Aside::Ending(result) if text.byte(next()) != Some(b'*') && text.score(next()).is_none() => {
                (Token::Result(result), end)
            }
            _ => (Token::Word, end),
        })
    }
}
