//! Finding the commands in a comment, and reading every spelling of them.

use std::ops::Range;

use super::{Command, MAX_MICROS, MICROS};
use crate::{Arrow, Eval, Highlight, MarkColor, Square};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Name {
    Clock,
    Emt,
    Eval,
    Arrows,
    Highlights,
}

impl Name {
    pub fn example(self) -> &'static str {
        match self {
            Self::Clock => "[%clk 1:05:30]",
            Self::Emt => "[%emt 0:00:12]",
            Self::Eval => "[%eval -0.25] or [%eval #3]",
            Self::Arrows => "[%cal Ge2e4,Rg1f3]",
            Self::Highlights => "[%csl Ge4,Rd5]",
        }
    }
}

/// A command with one of the five names, which may or may not be readable.
pub(crate) struct Found<'a> {
    pub name: Name,
    /// From its `[` to just past its `]`, or to the end of the comment if it has none.
    pub span: Range<usize>,
    operand: Option<&'a [u8]>,
}

/// The first typed command at or after `at`.
#[inline]
pub(crate) fn find(comment: &[u8], mut at: usize) -> Option<Found<'_>> {
    loop {
        // Commands mostly stand first, or one space after another.
        at += usize::from(comment.get(at) == Some(&b' '));
        let open = if *comment.get(at)? == b'[' { at } else { at + memchr::memchr(b'[', &comment[at..])? };
        let (name, rest) = match &comment[open + 1..] {
            [b'%', b'c', b'l', b'k', rest @ ..] => (Some(Name::Clock), rest),
            [b'%', b'e', b'm', b't', rest @ ..] => (Some(Name::Emt), rest),
            [b'%', b'e', b'v', b'a', b'l', rest @ ..] => (Some(Name::Eval), rest),
            [b'%', b'c', b'a', b'l', rest @ ..] => (Some(Name::Arrows), rest),
            [b'%', b'c', b's', b'l', rest @ ..] => (Some(Name::Highlights), rest),
            [b'%', rest @ ..] if rest.first().is_some_and(u8::is_ascii_alphabetic) => (None, rest),
            _ => {
                at = open + 1;
                continue;
            }
        };
        let rest_at = comment.len() - rest.len();
        match name.filter(|_| !rest.first().is_some_and(|&byte| byte.is_ascii_alphanumeric() || byte == b'_'))
        {
            Some(name) => {
                let close = rest.iter().position(|&byte| byte == b']');
                let end = close.map_or(comment.len(), |close| rest_at + close + 1);
                return Some(Found {
                    name,
                    span: open..end,
                    operand: close.map(|close| trim(&rest[..close])),
                });
            }
            None => at = rest_at + other_command_len(rest)?,
        }
    }
}

/// The length up to the closing bracket, which a quoted operand may hold too.
fn other_command_len(rest: &[u8]) -> Option<usize> {
    let mut at = 0;
    loop {
        at += memchr::memchr2(b']', b'"', &rest[at..])? + 1;
        if rest[at - 1] == b']' {
            return Some(at);
        }
        at += memchr::memchr(b'"', &rest[at..]).map_or(0, |close| close + 1);
    }
}

/// Trims any white space, so that wrapping a comment cannot change what it means.
#[inline]
fn trim(text: &[u8]) -> &[u8] {
    let text = text.trim_ascii();
    if text.first().is_none_or(u8::is_ascii_graphic) && text.last().is_none_or(u8::is_ascii_graphic) {
        return text;
    }
    str::from_utf8(text).map_or(text, |text| text.trim().as_bytes())
}

impl Found<'_> {
    /// Gives what the command says to `emit`, all or nothing, and tells whether it was readable.
    #[inline]
    pub fn read(&self, mut emit: impl FnMut(Command)) -> bool {
        let Some(operand) = self.operand else { return false };
        let single = match self.name {
            Name::Clock => read_time(operand).map(Command::Clock),
            Name::Emt => read_time(operand).map(Command::Emt),
            Name::Eval => read_eval(operand).map(Command::Eval),
            Name::Arrows | Name::Highlights => {
                let items = operand.split(|&byte| byte == b',').map(trim).filter(|item| !item.is_empty());
                let marks = items.map(|item| read_mark(self.name, item));
                let readable = marks.clone().all(|mark| mark.is_some());
                marks.flatten().filter(|_| readable).for_each(emit);
                return readable;
            }
        };
        single.map(&mut emit).is_some()
    }
}

/// Whether reading this comment would take a command out of it.
pub(crate) fn holds_command(comment: &str) -> bool {
    let bytes = comment.as_bytes();
    std::iter::successors(find(bytes, 0), |found| find(bytes, found.span.end)).any(|found| found.read(|_| {}))
}

/// Splits off up to 12 leading digits.
#[inline]
fn read_digits(text: &[u8]) -> Option<(u64, &[u8])> {
    let (mut value, mut len) = (0, 0);
    while let Some(digit @ b'0'..=b'9') = text.get(len).filter(|_| len < 12) {
        (value, len) = (value * 10 + u64::from(digit - b'0'), len + 1);
    }
    (len > 0).then(|| (value, &text[len..]))
}

/// A whole text of the form `.25` or nothing, in units of `1 / scale`, rounded half up.
#[inline]
fn read_fraction(text: &[u8], scale: u64) -> Option<u64> {
    let digits = match text {
        [] => return Some(0),
        [b'.', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) => digits,
        _ => return None,
    };
    let (mut tenths, mut place) = (0, scale);
    for digit in digits.iter().take(scale.ilog10() as usize + 1) {
        (tenths, place) = (tenths + u64::from(digit - b'0') * place, place / 10);
    }
    Some((tenths + 5) / 10)
}

/// `[[h:]m:]s[.f]`.
#[inline]
fn read_time(text: &[u8]) -> Option<u64> {
    let (mut seconds, mut rest) = read_digits(text)?;
    for _ in 0..2 {
        let Some(next) = rest.strip_prefix(b":") else { break };
        let (part, after) = read_digits(next)?;
        (seconds, rest) = (seconds * 60 + part, after);
    }
    let micros = seconds.checked_mul(MICROS)?.checked_add(read_fraction(rest, MICROS)?)?;
    (micros <= MAX_MICROS).then_some(micros)
}

#[inline]
fn read_sign(text: &[u8]) -> (Option<i64>, &[u8]) {
    match text {
        [b'-', rest @ ..] | [0xe2, 0x88, 0x92, rest @ ..] => (Some(-1), rest),
        [b'+', rest @ ..] => (Some(1), rest),
        _ => (None, text),
    }
}

/// Pawns, `#` and moves to mate, or whole centipawns if a depth follows.
#[inline]
fn read_eval(text: &[u8]) -> Option<Eval> {
    let (score, depth) = match text.iter().position(|&byte| byte == b',') {
        None => (text, None),
        Some(comma) => {
            let (depth, []) = read_digits(trim(&text[comma + 1..]))? else { return None };
            (trim(&text[..comma]), Some(depth.try_into().ok()?))
        }
    };
    let signed = |sign: Option<i64>, size: u64| i32::try_from(sign.unwrap_or(1) * size as i64).ok();
    let (sign, score) = read_sign(score);
    if let Some(score) = score.strip_prefix(b"#") {
        let (sign, score) = if sign.is_some() { (sign, score) } else { read_sign(score) };
        let (moves, []) = read_digits(score)? else { return None };
        return Some(Eval { cp: None, mate: Some(signed(sign, moves)?), depth });
    }
    let (whole, fraction) = if score.starts_with(b".") { (0, score) } else { read_digits(score)? };
    let size = if fraction.is_empty() && depth.is_some() {
        whole
    } else {
        whole * 100 + read_fraction(fraction, 100)?
    };
    Some(Eval { cp: Some(signed(sign, size)?), mate: None, depth })
}

fn read_mark(name: Name, item: &[u8]) -> Option<Command> {
    let (letter, squares) = item.split_first()?;
    let color = *MarkColor::ALL.iter().find(|color| color.letter() == *letter)?;
    Some(match (name, squares) {
        (Name::Highlights, &[a, b]) => Command::Highlight(Highlight::new(Square::from_ascii(a, b)?, color)),
        (Name::Arrows, &[a, b, c, d]) => {
            Command::Arrow(Arrow::new(Square::from_ascii(a, b)?, Square::from_ascii(c, d)?, color))
        }
        _ => return None,
    })
}
