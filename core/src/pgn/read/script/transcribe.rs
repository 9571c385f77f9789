//! From tokens to a script. What is no move is passed over just as the replay would.

use super::{Entry, Line, Number, Script, Written};
use crate::notation::descriptive::{Aside, Phrase};
use crate::notation::{Pattern, Sign, signs};
use crate::pgn::read::lex::{Lexer, Span, Text, Token};
use crate::pgn::read::log::Log;
use crate::pgn::read::tags::TagList;
use crate::{Notation, ReadOptions, Style};

/// A line whose end has not come.
struct Open {
    line: usize,
    /// The line and the entry that it replaces.
    fork: Option<(usize, usize)>,
    number: Option<Number>,
    last_value: Option<u64>,
    /// How many moves the last number still has room for, if it had a dot.
    room: u8,
}

impl Script {
    /// The script of one game's whole text. Digits that are out of place count as a mistyped move.
    pub fn of_source(source: &str, style: Style, options: &ReadOptions) -> Self {
        let (text, mut tags) = (Text::new(source.as_bytes(), true), TagList::new());
        let mut lexer = Lexer::new(&text, tags.read(&text, 0, &mut Log::silent(&text)), style.notation);
        if let Some(tag) = tags.get_any_case(&text, "Result") {
            lexer.expect_result(tag.value.clone());
        }
        Self::transcribe(lexer, style, options.max_depth, true)
    }

    pub(in crate::pgn::read) fn transcribe(
        mut lexer: Lexer<'_>,
        style: Style,
        max_depth: usize,
        doubts_numbers: bool,
    ) -> Self {
        let text = lexer.text;
        let (mut lines, mut outer) = (vec![Line::default()], Vec::new());
        let mut open = Open { line: 0, fork: None, number: None, last_value: None, room: 0 };
        let has_result = loop {
            let (token, mut span) = lexer.next();
            match token {
                Token::End => break false,
                Token::Result(_) if outer.is_empty() => break true,
                Token::Open if outer.len() >= max_depth => break true,
                Token::Open => {
                    let replaced = lines[open.line].entries.len().checked_sub(1);
                    let fork = replaced.map(|entry| (open.line, entry)).or(open.fork);
                    if let Some((line, entry)) = fork {
                        let variation = lines.len();
                        lines[line].variations.push((entry, variation));
                    }
                    let inner = Open { line: lines.len(), fork, number: None, last_value: None, room: 0 };
                    outer.push(Open { number: None, ..std::mem::replace(&mut open, inner) });
                    lines.push(Line::default());
                }
                Token::Close => open = outer.pop().unwrap_or(open),
                Token::Number { value, dotted }
                    if dotted || !doubts_numbers || open.expects(value, &lexer, &span) =>
                {
                    let is_black =
                        text.str(span.clone()).contains("..") || !text.bytes[span.clone()].is_ascii();
                    let ply = 2 * value.min(u32::MAX.into()) as i64 + i64::from(is_black);
                    (open.number, open.last_value) = (Some(Number { span, ply }), Some(value));
                    open.room = if dotted { 2 - u8::from(is_black) } else { 0 };
                }
                Token::Number { .. } | Token::Word => {
                    if token != Token::Word
                        && let (Token::Word, rest) = lexer.peek()
                        && rest.start == span.end
                    {
                        (span.end, lexer.at) = (rest.end, rest.end);
                    }
                    let entries = &mut lines[open.line].entries;
                    let awaits_move = open.number.is_some() || entries.is_empty();
                    match read(&text.str(span.clone()), style, awaits_move) {
                        Ok(written) => {
                            entries.push(Entry { span, number: open.number.take(), written });
                            open.room = open.room.saturating_sub(1);
                        }
                        Err(check) => entries.last_mut().into_iter().for_each(|last| last.mark(check)),
                    }
                }
                _ => {}
            }
        };
        let mut all = lines.iter().flat_map(|line| &line.entries).map(|entry| &entry.written);
        let marks_checks = all.clone().any(|written| written.check().is_some());
        let marks_captures =
            all.any(|written| matches!(written, Written::Algebraic(pattern, _) if pattern.takes));
        Self { lines, marks_checks, marks_captures, has_result }
    }
}

impl Open {
    /// Whether digits with no dot number a move here. `4` may be what is left of `e4`.
    fn expects(&self, value: u64, lexer: &Lexer<'_>, span: &Span) -> bool {
        let follows = self.last_value.is_none_or(|last| value == last.saturating_add(1));
        let (next, next_span) = lexer.peek();
        let is_move = |word: &str| Pattern::parse(word, Style::default()).is_some();
        let leads =
            next == Token::Word && (next_span.start > span.end || is_move(&lexer.text.str(next_span)));
        self.number.is_none() && self.room == 0 && leads && (follows || self.last_value == Some(value))
    }
}

impl Entry {
    fn mark(&mut self, check: Option<Sign>) {
        match &mut self.written {
            Written::Algebraic(_, own) => *own = own.or(check),
            Written::Descriptive(phrase) => phrase.marks.check = phrase.marks.check.or(check),
            Written::Chosen(_) | Written::Unreadable => {}
        }
    }
}

fn check_in(text: &str) -> Option<Sign> {
    signs(text).flatten().find(|sign| matches!(sign, Sign::Check | Sign::DoubleCheck | Sign::Mate))
}

impl Written {
    pub fn parse(word: &str, style: Style) -> Option<Self> {
        let phrase = (style.notation == Notation::Descriptive).then(|| Phrase::parse(word)).flatten();
        let algebraic =
            || Pattern::parse(word, style).map(|(pattern, tail)| Self::Algebraic(pattern, check_in(tail)));
        phrase
            .filter(|(_, rest)| rest.is_empty())
            .map(|(phrase, _)| Self::Descriptive(phrase))
            .or_else(algebraic)
    }
}

/// What a word says. If it only remarks on the move before, the error is the check that it marks.
fn read(word: &str, style: Style, awaits_move: bool) -> Result<Written, Option<Sign>> {
    if let Some(written) = Written::parse(word, style) {
        return Ok(written);
    }
    match (style.notation == Notation::Descriptive).then(|| Aside::parse(word)).flatten() {
        Some(Aside::Marks(_)) if awaits_move => Ok(Written::Unreadable),
        Some(Aside::Marks(marks)) => Err(marks.check),
        Some(_) => Err(None),
        None if crate::pgn::read::replay::are_signs(word, awaits_move) => Err(check_in(word)),
        None => Ok(Written::Unreadable),
    }
}
