//! The text that has come so far, which remembers whether anyone looked past its end.

use std::borrow::Cow;
use std::cell::Cell;

use super::Block;
use crate::pgn::{BAD_BYTE, BYTE_ORDER_MARK};

pub(crate) type Span = std::ops::Range<usize>;

/// At the start of a line this is a tag, even inside a comment.
pub(crate) const EVENT_TAG: &[u8] = b"[Event \"";

#[inline]
pub(crate) fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub(crate) fn starts_line(bytes: &[u8], at: usize) -> bool {
    let before = bytes[..at].strip_suffix(BYTE_ORDER_MARK).unwrap_or(&bytes[..at]);
    before.last().is_none_or(|&byte| is_line_end(byte))
}

/// Whatever is read from this text is final, unless [`Text::is_starved`] says afterwards that more
/// input could change it. So all that looks ahead must do so through these methods.
#[derive(Clone)]
pub(crate) struct Text<'a> {
    pub bytes: &'a [u8],
    is_whole: bool,
    starved: Cell<bool>,
}

impl<'a> Text<'a> {
    /// `is_whole` says that the input ends where `bytes` does.
    pub fn new(bytes: &'a [u8], is_whole: bool) -> Self {
        Self { bytes, is_whole, starved: Cell::new(false) }
    }

    #[inline]
    pub fn is_starved(&self) -> bool {
        self.starved.get()
    }

    #[cold]
    fn starve(&self) {
        self.starved.set(!self.is_whole);
    }

    #[inline]
    pub fn byte(&self, at: usize) -> Option<u8> {
        let byte = self.bytes.get(at).copied();
        if byte.is_none() {
            self.starve();
        }
        byte
    }

    /// The character at `at`, and its length.
    #[inline]
    pub fn char(&self, at: usize) -> Option<(char, usize)> {
        let first = self.byte(at)?;
        if first.is_ascii() {
            return Some((first.into(), 1));
        }
        let len = if first == BAD_BYTE { 1 } else { first.leading_ones() as usize };
        self.byte(at + len - 1)?;
        let decoded = str::from_utf8(&self.bytes[at..at + len]).ok().and_then(|text| text.chars().next());
        Some((decoded.unwrap_or(char::REPLACEMENT_CHARACTER), len))
    }

    /// The place after `wanted`, if it stands at `at`.
    #[inline]
    pub fn eat(&self, at: usize, wanted: impl AsRef<[u8]>) -> Option<usize> {
        wanted.as_ref().iter().try_fold(at, |at, &byte| (self.byte(at)? == byte).then_some(at + 1))
    }

    #[inline]
    pub fn eat_char(&self, at: usize, wanted: impl FnOnce(char) -> bool) -> Option<usize> {
        self.char(at).filter(|&(c, _)| wanted(c)).map(|(_, len)| at + len)
    }

    #[inline]
    pub fn skip_while(&self, mut at: usize, wanted: impl Fn(char) -> bool) -> usize {
        while let Some(next) = self.eat_char(at, &wanted) {
            at = next;
        }
        at
    }

    /// The place of the first of `needles` from `at` on, or else the end.
    #[inline(always)]
    pub fn find<const N: usize>(&self, at: usize, needles: [u8; N]) -> usize {
        let mut at = match Block::find(self.bytes, at, needles) {
            Ok(found) => return found,
            Err(unsearched) => unsearched,
        };
        while self.byte(at).is_some_and(|byte| !needles.contains(&byte)) {
            at += 1;
        }
        at.min(self.bytes.len())
    }

    pub fn line_end(&self, at: usize) -> usize {
        self.find(at, [b'\n', b'\r'])
    }

    /// Whether the line, or the input, ends here.
    pub fn ends_line(&self, at: usize) -> bool {
        self.byte(at).is_none_or(is_line_end)
    }

    pub fn starts_line(&self, at: usize) -> bool {
        starts_line(self.bytes, at)
    }

    /// The place after the white space character at `at`, if there is one that ends no line.
    /// What cannot be seen counts too, as does DOS's end-of-file mark. A bad byte is reported apart.
    #[inline]
    pub fn eat_space(&self, at: usize) -> Option<usize> {
        match self.byte(at)? {
            b' ' | b'\t' | 0x0b | 0x0c | 0x1a | BAD_BYTE => Some(at + 1),
            ..0x80 => None,
            _ => self.eat_char(at, |c| {
                c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
            }),
        }
    }

    /// Passes white space on this line.
    #[inline]
    pub fn skip_spaces(&self, mut at: usize) -> usize {
        while let Some(next) = self.eat_space(at) {
            at = next;
        }
        at
    }

    /// Passes white space, line ends and `%` lines.
    #[inline]
    pub fn skip_blank(&self, mut at: usize) -> usize {
        loop {
            at = match self.byte(at) {
                Some(b' ' | b'\n' | b'\r') => at + 1,
                Some(b'%') if self.starts_line(at) => self.line_end(at),
                _ => match self.eat_space(at) {
                    Some(next) => next,
                    None => return at,
                },
            };
        }
    }

    /// Whether the white space in `span` holds a line with nothing else on it.
    pub fn has_blank_line(&self, span: Span) -> bool {
        let mut at = span.start;
        while let Some(found) = self.bytes[at..span.end].iter().position(|&byte| is_line_end(byte)) {
            at = self.eat(at + found, "\r\n").unwrap_or(at + found + 1).min(span.end);
            if at < span.end && self.ends_line(self.skip_spaces(at)) {
                return true;
            }
        }
        false
    }

    /// `span` without the ASCII white space at its end.
    pub fn trim_end(&self, span: Span) -> Span {
        span.start..span.start + self.bytes[span].trim_ascii_end().len()
    }

    #[inline]
    pub fn str(&self, span: Span) -> Cow<'a, str> {
        let bytes = &self.bytes[span];
        encoding_rs::UTF_8.decode_without_bom_handling(bytes).0
    }

    /// The text of `span` with LF for its line ends.
    pub fn lines(&self, span: Span) -> Cow<'a, str> {
        let text = self.str(span);
        if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
    }

    /// The trimmed [`prose`](Self::prose) of `span`, if that is plainly a part of the text as it stands.
    #[inline(always)]
    pub fn bare_prose(&self, span: Span) -> Option<&'a [u8]> {
        let blocks = &self.bytes[..self.bytes.len().min(span.end + Block::LEN - 1)];
        let (Ok(clean) | Err(clean)) = Block::find(blocks, span.start, [b'\r', 0xa0, BAD_BYTE]);
        let prose = self.bytes[span.clone()].trim_ascii();
        let is_trimmed = prose.first()?.is_ascii_graphic() && prose.last()?.is_ascii_graphic();
        (clean >= span.end && is_trimmed).then_some(prose)
    }

    /// The text of a comment. A web page's no-break spaces are spaces here too.
    pub fn prose(&self, span: Span) -> Cow<'a, str> {
        // One look finds a CR and the last byte of a no-break space, and most comments have neither.
        if memchr::memchr2(b'\r', 0xa0, &self.bytes[span.clone()]).is_none() {
            return self.str(span);
        }
        let text = self.lines(span);
        if text.contains('\u{a0}') { text.replace('\u{a0}', " ").into() } else { text }
    }
}
