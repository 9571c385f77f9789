//! Stepping through descriptive text, where a move may be several words.

use std::cell::Cell;

/// The white space between two words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gap {
    None,
    Space,
    /// One line end, with any indent.
    Line,
    /// More, as between two columns. What is already a whole move ends here.
    Wide,
}

#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    bytes: &'a [u8],
    pub at: usize,
    /// Set once the end of the bytes has been looked at, where more of them could change the answer.
    saw_end: &'a Cell<bool>,
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8], at: usize, saw_end: &'a Cell<bool>) -> Self {
        Self { bytes, at, saw_end }
    }

    /// Runs `read`, and consumes its text only if it succeeds.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let value = read(&mut ahead)?;
        *self = ahead;
        Some(value)
    }

    /// Whether `read` would succeed here.
    pub(super) fn sees<T>(mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> bool {
        read(&mut self).is_some()
    }

    /// As [`attempt`](Self::attempt), for what may go on a move after a gap that is not wide.
    pub(super) fn nearby<T>(&mut self, read: impl FnOnce(&mut Self, Gap) -> Option<T>) -> Option<T> {
        self.attempt(|ahead| {
            let gap = ahead.gap();
            (gap != Gap::Wide).then(|| read(ahead, gap))?
        })
    }

    fn peek(&self) -> Option<char> {
        let rest = &self.bytes[self.at..];
        let len = rest.first().map_or(1, |first| first.leading_ones().max(1) as usize);
        if rest.len() < len {
            self.saw_end.set(true);
        }
        str::from_utf8(rest.get(..len)?).ok()?.chars().next()
    }

    pub(super) fn char(&mut self, wanted: impl FnOnce(char) -> bool) -> Option<char> {
        self.peek().filter(|&c| wanted(c)).inspect(|c| self.at += c.len_utf8())
    }

    pub(super) fn is_before(mut self, wanted: impl FnOnce(char) -> bool) -> bool {
        self.char(wanted).is_some()
    }

    /// Takes `text`, in either case. A space in it stands for any gap.
    pub(super) fn eat(&mut self, text: &str) -> Option<()> {
        self.attempt(|ahead| {
            text.chars().try_for_each(|want| match want {
                ' ' => (ahead.gap() != Gap::None).then_some(()),
                _ => ahead.char(|c| c.eq_ignore_ascii_case(&want)).map(drop),
            })
        })
    }

    /// Takes the first of `words` that stands here whole, and the full stop after it.
    pub(super) fn word(&mut self, words: &[&str]) -> Option<usize> {
        let whole =
            |ahead: &mut Self, word| ahead.eat(word).filter(|()| !ahead.is_before(char::is_alphabetic));
        let index = words.iter().position(|word| self.attempt(|ahead| whole(ahead, word)).is_some())?;
        self.full_stop();
        Some(index)
    }

    /// Takes one dot. Several stand for a move that is left out.
    pub(super) fn full_stop(&mut self) {
        self.attempt(|ahead| ahead.eat(".").filter(|()| !ahead.is_before(|c| c == '.')));
    }

    pub(super) fn gap(&mut self) -> Gap {
        let (mut spaces, mut lines) = (0, 0);
        while let Some(c) = self.char(char::is_whitespace) {
            match c {
                '\r' if self.is_before(|c| c == '\n') => {}
                '\r' | '\n' => lines += 1,
                '\t' => spaces += 2,
                _ => spaces += 1,
            }
        }
        match (lines, spaces) {
            (0, 0) => Gap::None,
            (0, 1) => Gap::Space,
            (1, _) => Gap::Line,
            _ => Gap::Wide,
        }
    }
}
