//! One tag pair.
//!
//! Beyond the standard this forgives bare quotes in a value, a last backslash, a few more signs in
//! a name, a word processor's quotes, and no quotes at all.

use std::borrow::Cow;

use super::{Block, Span, Text};
use crate::game::is_tag_name_char;

#[derive(Clone, Debug)]
pub(crate) struct Tag {
    pub name: Span,
    /// Between the quotes, with its escapes.
    pub value: Span,
}

/// `[Letters "`, as the shortcut takes it.
#[derive(Clone, Copy)]
pub(crate) struct TagStart {
    /// With whatever followed it.
    bytes: [u8; Block::LEN],
    len: u8,
}

impl TagStart {
    /// The one that `ahead` starts with.
    #[inline(always)]
    pub fn read(ahead: &[u8; Block::LEN]) -> Option<Self> {
        let name_end = (Block::new(ahead).letters() | 1).trailing_ones() as usize;
        let is_whole = ahead[0] == b'[' && name_end > 1 && ahead[name_end..].starts_with(b" \"");
        is_whole.then_some(Self { bytes: *ahead, len: name_end as u8 + 2 })
    }

    #[inline(always)]
    pub fn starts(&self, ahead: &[u8; Block::LEN]) -> bool {
        Block::new(ahead).like(Block::new(&self.bytes)).trailing_ones() >= self.len.into()
    }

    #[inline(always)]
    pub fn name(&self) -> &[u8] {
        &self.bytes[1..usize::from(self.len) - 2]
    }
}

/// How a tag that can be read differs from the standard's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flaw {
    CurlyQuotes,
    NoQuotes,
    Quoting,
    Name,
}

/// A tag that cannot be read: what is wrong, and where it ends.
pub(crate) struct Malformed {
    pub why: &'static str,
    pub end: usize,
}

/// The roster and `FEN`.
pub(crate) fn is_once_a_game(name: &[u8]) -> bool {
    const NAMES: [&str; 8] = ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN"];
    NAMES.iter().any(|known| known.as_bytes().eq_ignore_ascii_case(name))
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '«' | '»')
}

impl<'a> Text<'a> {
    /// The tag that `opening` starts at `at`, if it has no escape and ends with `"]`, and the place after
    /// it and its line end. `None` decides nothing.
    #[inline(always)]
    pub fn shortcut_tag(&self, at: usize, opening: &TagStart) -> Option<(Tag, usize)> {
        const ENDS: [u8; 4] = [b'"', b'\\', b'\n', b'\r'];
        let start = at + usize::from(opening.len);
        let value: &[u8; Block::LEN + 4] = self.bytes.get(start..)?.first_chunk()?;
        let (end, closing) = match Block::new(value.first_chunk()?).any_of(ENDS) {
            0 => {
                let end = Block::find(self.bytes, start + Block::LEN, ENDS).ok()?;
                (end, self.bytes[end..].first_chunk()?)
            }
            ends => (
                start + ends.trailing_zeros() as usize,
                value[ends.trailing_zeros() as usize..].first_chunk()?,
            ),
        };
        // As a branch this is predicted, so the next tag need not wait for these bytes.
        let closing_len = match closing {
            [b'"', b']', b'\n', _] => 3,
            b"\"]\r\n" => 4,
            [b'"', b']', ..] => 2,
            _ => return None,
        };
        Some((Tag { name: at + 1..start - 2, value: start..end }, end + closing_len))
    }

    /// The name, and the place of the opening quote, if a tag starts at `at`.
    pub fn tag_opening(&self, at: usize) -> Option<(Span, usize)> {
        let start = self.skip_blank(self.eat(at, "[")?);
        let end =
            self.skip_while(self.eat_char(start, |c| c.is_alphanumeric() || c == '_')?, is_tag_name_char);
        let quote = self.skip_blank(end);
        self.eat_char(quote, is_quote).map(|_| (start..end, quote))
    }

    /// Reads the tag whose `[` is at `at`, and gives its end too.
    pub fn tag(&self, at: usize) -> Result<(Tag, usize, Option<Flaw>), Malformed> {
        let Some((name, quote)) = self.tag_opening(at) else {
            let bare = self.bare_tag(at).map(|(tag, end)| (tag, end, Some(Flaw::NoQuotes)));
            return bare
                .ok_or_else(|| self.malformed(at, "it needs one word for a name, then a value in quotes"));
        };
        let start = self.eat_char(quote, is_quote).unwrap_or(quote);
        let is_curly = start > quote + 1;
        let standard = if is_curly { None } else { self.standard_value_end(start) };
        let Some((value_end, end)) = standard.or_else(|| self.meant_value_end(start)) else {
            return Err(self.malformed(at, "it must end with a quote and ] on the same line"));
        };
        let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        let flaw = if is_curly || self.bytes[value_end] != b'"' {
            Some(Flaw::CurlyQuotes)
        } else if standard.is_none() {
            Some(Flaw::Quoting)
        } else {
            (!self.bytes[name.clone()].iter().all(is_plain)).then_some(Flaw::Name)
        };
        Ok((Tag { name, value: start..value_end }, end, flaw))
    }

    /// The tag at `at` if its value has no quotes, or single ones, and its end.
    pub fn bare_tag(&self, at: usize) -> Option<(Tag, usize)> {
        let name = at + 1..self.skip_while(self.eat(at, "[")?, |c| c.is_ascii_alphanumeric() || c == '_');
        let start = self.skip_spaces(self.eat_space(name.end).filter(|_| !name.is_empty())?);
        let close = self.skip_while(start, |c| !matches!(c, '[' | ']' | '\n' | '\r') && !is_quote(c));
        let (end, value) = (self.eat(close, "]")?, self.trim_end(start..close));
        let value = match self.bytes[value.clone()] {
            [] => return None,
            [b'\'', .., b'\''] => value.start + 1..value.end - 1,
            _ => value,
        };
        Some((Tag { name, value }, end))
    }

    /// Whether such a tag has one of the names that a title in brackets never starts with.
    pub fn is_bare_roster_tag(&self, at: usize) -> bool {
        self.bare_tag(at).is_some_and(|(tag, _)| is_once_a_game(&self.bytes[tag.name]))
    }

    /// The name of the tag at `at`, with quotes or without.
    pub fn tag_name(&self, at: usize) -> Option<Span> {
        self.tag_opening(at).map(|(name, _)| name).or_else(|| self.bare_tag(at).map(|(tag, _)| tag.name))
    }

    /// The closing quote and the tag's end, as the standard finds them.
    fn standard_value_end(&self, mut at: usize) -> Option<(usize, usize)> {
        loop {
            at = self.find(at, [b'"', b'\\', b'\n', b'\r']);
            match self.byte(at)? {
                b'"' => return Some((at, self.eat(self.skip_blank(at + 1), "]")?)),
                b'\\' => at += if matches!(self.byte(at + 1)?, b'"' | b'\\') { 2 } else { 1 },
                _ => return None,
            }
        }
    }

    /// The first quote with a `]` after it. One behind a backslash counts only if it is the last.
    fn meant_value_end(&self, mut at: usize) -> Option<(usize, usize)> {
        let (mut is_escaped, mut last_escaped) = (false, None);
        while !self.is_starved() && !self.ends_line(at) && self.tag_opening(at).is_none() {
            let (c, len) = self.char(at)?;
            if is_quote(c)
                && let Some(end) = self.eat(self.skip_spaces(at + len), "]")
            {
                if !is_escaped {
                    return Some((at, end));
                }
                last_escaped = Some((at, end));
            }
            is_escaped = c == '\\' && !is_escaped;
            at += len;
        }
        last_escaped
    }

    /// A malformed tag ends with its line, or before a tag or the moves on that line.
    fn malformed(&self, at: usize, why: &'static str) -> Malformed {
        let mut end = at + 1;
        loop {
            end = self.find(end, [b'[', b']', b'\n', b'\r']);
            if self.ends_line(end) || self.tag_opening(end).is_some() {
                break;
            }
            end += 1;
            let follows = self.byte(self.skip_spaces(end));
            if self.bytes[end - 1] == b']' && matches!(follows, Some(b'0'..=b'9' | b'{' | b'*')) {
                return Malformed { why, end };
            }
        }
        // Mail programs wrap a long tag, and its second line is no movetext.
        let next = self.skip_blank(end);
        if self.ends_line(end) && !self.bytes[at..end].contains(&b']') && !self.has_blank_line(end..next) {
            let next_end = self.find(next, [b'[', b'\n', b'\r']);
            if self.bytes[next..next_end].trim_ascii_end().ends_with(b"\"]") {
                end = next_end;
            }
        }
        Malformed { why, end: self.trim_end(at..end).end }
    }
}

impl Tag {
    /// What a value as it is written means: `\"` and `\\` are escapes, and any other backslash is text.
    #[inline]
    pub fn unescape(written: Cow<'_, str>) -> Cow<'_, str> {
        if !written.contains('\\') {
            return written;
        }
        let (mut value, mut chars) = (String::with_capacity(written.len()), written.chars().peekable());
        while let Some(c) = chars.next() {
            value.push(chars.next_if(|next| c == '\\' && matches!(next, '"' | '\\')).unwrap_or(c));
        }
        value.into()
    }
}
