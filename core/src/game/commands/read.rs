//! Finding the commands in a comment, and reading every spelling of them.

use std::borrow::Cow;
use std::ops::Range;

use super::Command;
use super::numbers::{read_eval, read_time};
use crate::{Arrow, Highlight, MarkColor, Square};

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
        let close = name.and_then(|_| rest.iter().position(|&byte| byte == b']'));
        let span = open..close.map_or(comment.len(), |close| rest_at + close + 1);
        let found = name.map(|name| Found { name, span, operand: close.map(|close| trim(&rest[..close])) });
        // `[%calGe2e4]` only lacks a space, and `[%calendar 1]` is another command.
        let runs_on = rest.first().is_some_and(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
        match found.filter(|found| !runs_on || found.read(|_| {})) {
            None => at = rest_at + other_command_len(rest)?,
            found => return found,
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
pub(super) fn trim(text: &[u8]) -> &[u8] {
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
        self.read_operand(operand, &mut emit)
            || self.read_operand(&mended(&with_plain_spaces(operand)), &mut emit)
    }

    /// Whether it is a clock of two parts.
    pub fn is_short_clock(&self) -> bool {
        let colons = |operand: &[u8]| operand.iter().filter(|&&byte| byte == b':').count();
        self.name == Name::Clock && self.operand.is_some_and(|operand| colons(operand) == 1)
    }

    #[inline]
    fn read_operand(&self, operand: &[u8], mut emit: impl FnMut(Command)) -> bool {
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

/// A comment keeps a no-break space as a plain one, so it must mean the same.
pub(super) fn with_plain_spaces(text: &[u8]) -> Cow<'_, [u8]> {
    if text.is_ascii() {
        return text.into();
    }
    String::from_utf8_lossy(text).replace('\u{a0}', " ").into_bytes().into()
}

/// Without quotes around it, and without the white space where a program wrapped a line inside it.
#[cold]
pub(super) fn mended(operand: &[u8]) -> Vec<u8> {
    let operand = match operand {
        [b'"', inner @ .., b'"'] => trim(inner),
        _ => operand,
    };
    let mut mended = Vec::with_capacity(operand.len());
    for &byte in operand {
        if !(byte.is_ascii_whitespace()
            && matches!(mended.last(), Some(b':' | b'.' | b'/' | b'-' | b'+' | b'#')))
        {
            mended.push(byte);
        }
    }
    mended
}

/// Whether reading this comment would take a command out of it.
pub(crate) fn holds_command(comment: &str) -> bool {
    let bytes = comment.as_bytes();
    std::iter::successors(find(bytes, 0), |found| find(bytes, found.span.end)).any(|found| found.read(|_| {}))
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
