//! Giving the operands of one operation their value.

use std::ops::Range;

use super::operand::{self, Shape};
use super::split::{Quotes, Word};
use crate::notation::descriptive::Aside;
use crate::notation::signs;
use crate::{Error, Kind, Move, Operand, Position, Shown, Style};

/// An error or a warning, and the bytes of the line that it is about.
pub(super) struct Fault {
    pub error: Error,
    pub span: Range<usize>,
}

impl Fault {
    pub fn new(kind: Kind, span: Range<usize>, message: impl Into<String>) -> Self {
        Self { error: Error::new(kind, message), span }
    }
}

pub(super) struct OperationReader<'a> {
    line: &'a str,
    position: Option<&'a Position>,
    pub style: Style,
    pub strict: bool,
    pub warnings: Vec<Fault>,
    pub max_warnings: usize,
}

impl<'a> OperationReader<'a> {
    pub fn new(line: &'a str, position: Option<&'a Position>) -> Self {
        Self { line, position, style: Style::default(), strict: false, warnings: Vec::new(), max_warnings: 0 }
    }

    /// The value of `words`, and how it is written back. `name` is where the opcode stands.
    pub fn read(
        &mut self,
        opcode: &str,
        name: Range<usize>,
        words: &[Word],
    ) -> Result<(Operand, String), Fault> {
        self.check_quotes(words)?;
        let shape = Shape::of(opcode);
        // Collections of problems give the length of the mate in place of its first move.
        if let (Shape::MoveSet, [word], false) = (shape, words, self.strict)
            && let text = word.text(self.line)
            && is_mate_length(&text)
        {
            return Ok((Operand::Text(text.clone()), text));
        }
        let span =
            words.first().zip(words.last()).map_or(name, |(first, last)| first.span.start..last.span.end);
        let Some(operand) = self.value(shape, words)? else {
            let given = match words {
                [] => "has none".to_owned(),
                [_] => format!("has {}", Shown(&self.line[span.clone()])),
                _ => format!("has {}; is a ; missing?", Shown(&self.line[span.clone()])),
            };
            let message = format!("{opcode} takes {}, but {given}", shape.in_words());
            return Err(Fault::new(Kind::InvalidEpd, span, message));
        };
        // Only its author knows whether an unknown opcode wants quotes, so its words stay as they are.
        let spelling = if shape == Shape::Unknown && words.iter().all(Word::is_standard) {
            words.iter().map(|word| word.written(self.line)).collect::<Vec<_>>().join(" ")
        } else {
            let position = self.position.ok_or_else(no_position);
            operand::write(&operand, shape, position).map_err(|error| Fault { error, span })?
        };
        Ok((operand, spelling))
    }

    pub fn warn(&mut self, kind: Kind, span: Range<usize>, message: String) {
        if self.warnings.len() < self.max_warnings {
            self.warnings.push(Fault::new(kind, span, message));
        }
    }

    fn check_quotes(&mut self, words: &[Word]) -> Result<(), Fault> {
        for word in words {
            let span = word.span.clone();
            let curly = "a string stands in curly quotes, where EPD has \"";
            match word.quotes {
                Quotes::Unclosed => {
                    let message = "a string has no closing quote; a quote inside one is written \\\"";
                    return Err(Fault::new(Kind::InvalidEpd, span, message));
                }
                Quotes::Curly if self.strict => return Err(Fault::new(Kind::Nonstandard, span, curly)),
                Quotes::Curly => self.warn(Kind::CurlyQuotes, span, curly.into()),
                _ => {}
            }
        }
        Ok(())
    }

    /// `None` if the words do not have the shape.
    fn value(&mut self, shape: Shape, words: &[Word]) -> Result<Option<Operand>, Fault> {
        let line = self.line;
        let texts = || Operand::Texts(words.iter().map(|word| word.text(line)).collect());
        let is_bare = words.iter().all(|word| word.quotes == Quotes::None);
        Ok(match (shape, words) {
            (Shape::MoveSet | Shape::Line, _) => Some(Operand::Moves(self.moves(shape, words)?)),
            (Shape::Move, _) => match self.moves(shape, words)?[..] {
                [only] => Some(Operand::Move(only)),
                _ => None,
            },
            (Shape::Nothing | Shape::Text | Shape::Unknown, []) => Some(Operand::None),
            (Shape::Text, [word]) => Some(Operand::Text(word.text(line))),
            (Shape::Text, [first, .., last]) if is_bare && !self.strict => {
                Some(Operand::Text(line[first.span.start..last.span.end].to_owned()))
            }
            (Shape::Integer { min, max }, [word]) => {
                word.text(line).parse().ok().filter(|count| (min..=max).contains(count)).map(Operand::Integer)
            }
            (Shape::Seconds, [word]) => Some(word.text(line))
                .filter(|text| !text.starts_with('-'))
                .and_then(|text| operand::number(&text)),
            (Shape::Unknown, [word]) => {
                let number = operand::number(word.written(line));
                Some(number.unwrap_or_else(|| Operand::Text(word.text(line))))
            }
            (Shape::Texts | Shape::Unknown, _) => Some(texts()),
            _ => None,
        })
    }

    fn moves(&mut self, shape: Shape, words: &[Word]) -> Result<Vec<Move>, Fault> {
        let mut moves = Vec::new();
        let Some(mut position) = self.position.cloned() else {
            return Err(Fault { error: no_position(), span: 0..0 });
        };
        for span in self.move_spans(words) {
            let (mv, after) = self.one_move(&position, span, shape)?;
            moves.push(mv);
            if shape == Shape::Line {
                position = after;
            }
        }
        Ok(moves)
    }

    /// Where each move stands. Unless strict, this passes over quotes, commas and move numbers, and
    /// joins a sign such as `e.p.` to its move.
    fn move_spans(&self, words: &[Word]) -> Vec<Range<usize>> {
        if self.strict {
            return words.iter().map(|word| word.span.clone()).collect();
        }
        let mut spans: Vec<Range<usize>> = Vec::new();
        for inner in words.iter().map(|word| word.inner(self.line)) {
            let mut end = inner.start;
            for piece in self.line[inner].split_inclusive([' ', ',']) {
                let text = without_move_number(piece);
                end += piece.len();
                let start = end - text.len();
                let text = text.trim_end_matches([' ', ',']);
                match spans.last_mut() {
                    _ if text.is_empty() => {}
                    Some(last)
                        if signs(text).all(|sign| sign.is_some()) || self.is_descriptive_mark(text) =>
                    {
                        last.end = start + text.len()
                    }
                    _ => spans.push(start..start + text.len()),
                }
            }
        }
        spans
    }

    fn is_descriptive_mark(&self, word: &str) -> bool {
        self.style.notation == crate::Notation::Descriptive
            && matches!(Aside::parse(word), Some(Aside::Marks(_)))
    }

    fn one_move(
        &mut self,
        before: &Position,
        span: Range<usize>,
        shape: Shape,
    ) -> Result<(Move, Position), Fault> {
        let text = &self.line[span.clone()];
        let read = before.read_move(text, self.style, self.strict);
        let (mv, pattern, tail) = read.map_err(|error| Fault { error, span: span.clone() })?;
        if mv.is_null() && (self.strict || shape != Shape::Line) {
            let message = "a null move is read only in pv, and not when strict";
            return Err(Fault::new(Kind::IllegalMove, span, message));
        }
        let mut after = before.clone();
        let played = after.make(mv);
        let idle_capture =
            (pattern.takes && !before.is_capture(mv)).then_some("is marked x, but takes nothing");
        if let Some(why) =
            idle_capture.or_else(|| signs(tail).find_map(|sign| after.untrue_mark(&played, sign?)))
        {
            self.warn(Kind::UntrueMark, span.clone(), format!("{} {why}", Shown(text)));
        }
        if pattern.wrong_case {
            let meant = before.san_with(mv, self.style).unwrap_or_default();
            self.warn(
                Kind::WrongCase,
                span,
                format!("{} has the wrong case, and is read as {meant}", Shown(text)),
            );
        }
        Ok((mv, after))
    }
}

/// `#3`, `#-3` or `M3`.
fn is_mate_length(text: &str) -> bool {
    let length = text.trim_start_matches(['+', '-']).strip_prefix(['#', 'M']);
    length.is_some_and(|length| length.parse::<i32>().is_ok())
}

fn without_move_number(text: &str) -> &str {
    let is_dot = |c| matches!(c, '.' | '…');
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with(is_dot) { rest.trim_start_matches(is_dot) } else { text }
}

fn no_position() -> Error {
    Error::new(Kind::InvalidEpd, "moves cannot be read without a position")
}
