//! Descriptive moves, and what books print among them, as tokens. One may be several words.

use std::cell::Cell;

use super::{Lexer, Text, Token};
use crate::Style;
use crate::notation::descriptive::{Aside, Cursor};
use crate::notation::{Pattern, signs};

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
        let Some((aside, end)) = text.scan(start, |cursor| cursor.aside()) else {
            return self.misprint_at(start);
        };
        let next = || text.skip_blank(end);
        Some(match aside {
            // Where a result follows, that is the marker.
            Aside::Ending(result) if text.byte(next()) != Some(b'*') && text.score(next()).is_none() => {
                (Token::Result(result), end)
            }
            _ => (Token::Word, end),
        })
    }

    /// What starts as a descriptive move and is none is still one word, so that an error shows it all.
    fn misprint_at(&self, start: usize) -> Option<(Token, usize)> {
        self.text.eat_char(start, |c| "KQRBNP".contains(c))?;
        let (_, span) = Self { at: start, descriptive: false, ..self.clone() }.next();
        let word = self.text.str(span.clone());
        if Pattern::parse(&word, Style::default()).is_some() || signs(&word).all(|sign| sign.is_some()) {
            return None;
        }
        let ((), end) = self.text.scan(start, |cursor| {
            cursor.misprint();
            Some(())
        })?;
        Some((Token::Word, end.max(span.end)))
    }
}
