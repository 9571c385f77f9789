//! Reading one line into a record.
//!
//! Unless strict, this forgives: clocks after the four fields, any white space, a missing last `;`,
//! a `;` before an operation, text without quotes, curly quotes, a repeated opcode, a remark after the
//! operations, a bare time, the length of a mate as `bm`, and moves in any usual spelling, with commas or move numbers.

use std::collections::HashMap;
use std::ops::Range;

use super::operand::Shape;
use super::operation::{Fault, OperationReader};
use super::record::{fields, not_an_opcode};
use super::split::{Cursor, Quotes, is_check_count, is_opcode, is_remark, is_space};
use crate::pgn::BAD_ENCODING;
use crate::{
    Diagnostic, EpdRecord, Error, Kind, Operand, Position, ReadLanguage, ReadOptions, Result, Setup,
    Severity, Shown, Style,
};

/// Where a line stands in its input.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub record: u64,
    pub line: u64,
    pub offset: u64,
}

impl Place {
    /// `line` is `bytes` as text, with one replacement character for each bad byte.
    pub fn diagnostic(self, bytes: &[u8], line: &str, fault: &Fault, severity: Severity) -> Diagnostic {
        let chars_before = line[..fault.span.start].chars().count();
        let mut char_starts = (0..bytes.len()).filter(|&at| !(0x80..0xc0).contains(&bytes[at]));
        Diagnostic {
            kind: fault.error.kind(),
            severity,
            message: fault.error.message().to_owned(),
            token: line[fault.span.clone()].chars().take(80).collect(),
            game: self.record,
            line: self.line,
            column: chars_before as u64 + 1,
            offset: self.offset + char_starts.nth(chars_before).unwrap_or(bytes.len()) as u64,
        }
    }
}

/// Reads a line that has no line end, given as decoded `bytes` and as their text.
pub(super) fn read(bytes: &[u8], line: &str, place: Place, options: &ReadOptions) -> EpdRecord {
    let mut reader = LineReader { line, cursor: Cursor::new(line), options, faults: Vec::new() };
    if let Err(bad) = str::from_utf8(bytes) {
        let at = bad.valid_up_to();
        reader.error(Fault::new(Kind::BadEncoding, at..at + '\u{fffd}'.len_utf8(), BAD_ENCODING));
    }
    let mut record = reader.position();
    reader.operations(&mut record);

    let mut faults = reader.faults;
    // Errors first, so that the limit never hides that a record has one.
    faults.sort_by_key(|&(_, severity)| severity);
    faults.truncate(options.max_diagnostics.max(1));
    faults.sort_by_key(|(fault, _)| fault.span.start);
    record.diagnostics =
        faults.iter().map(|(fault, severity)| place.diagnostic(bytes, line, fault, *severity)).collect();
    record.source = Some(line.to_owned());
    record
}

struct LineReader<'a> {
    line: &'a str,
    cursor: Cursor<'a>,
    options: &'a ReadOptions,
    faults: Vec<(Fault, Severity)>,
}

impl LineReader<'_> {
    fn error(&mut self, fault: Fault) {
        if self.faults.len() <= self.options.max_diagnostics.saturating_add(1) {
            self.faults.push((fault, Severity::Error));
        }
    }

    fn refuse_if_strict(&mut self, span: Range<usize>, message: &str) {
        if self.options.strict {
            self.error(Fault::new(Kind::Nonstandard, span, message));
        }
    }

    fn position(&mut self) -> EpdRecord {
        let given = self.cursor.fields();
        let start = self.line.len() - self.line.trim_start_matches(is_space).len();
        let span = start..self.cursor.at().max(start);
        match playable(&given, self.options) {
            Ok((position, dropped)) => {
                match dropped {
                    Some(why) if self.options.strict => {
                        self.error(Fault::new(Kind::IllegalPosition, span.clone(), why));
                    }
                    Some(why) => {
                        self.faults
                            .push((Fault::new(Kind::DroppedRights, span.clone(), why), Severity::Warning));
                    }
                    None => {}
                }
                let count = given.iter().filter(|field| !is_check_count(field)).count();
                if count > 4 {
                    self.refuse_if_strict(span, "EPD has four fields; its clocks are hmvc and fmvn");
                }
                EpdRecord::of(fields(&position, count), Ok(position))
            }
            Err(error) => {
                // What follows a short or broken position is no surer than it is, so it stays as it came.
                let whole = self.line.trim_matches(is_space).to_owned();
                let text = if given.len() < 4 { whole } else { given.join(" ") };
                if given.len() < 4 {
                    self.cursor.skip_rest();
                }
                let record = EpdRecord::of(text, Err((error.kind(), error.message().to_owned())));
                self.error(Fault { error, span });
                record
            }
        }
    }

    fn operations(&mut self, record: &mut EpdRecord) {
        let (line, position) = (self.line, record.position.clone().ok());
        let mut reader = OperationReader::new(line, position.as_ref());
        (reader.strict, reader.max_warnings) = (self.options.strict, self.options.max_diagnostics);
        reader.style = match self.options.language {
            ReadLanguage::Fixed(language) => Style::new(language, self.options.notation),
            _ => Style { notation: self.options.notation, ..Style::default() },
        };
        let mut indexes = HashMap::new();
        while self.cursor.has_operation() {
            let start = self.cursor.at();
            if is_remark(&line[start..]) && !self.options.strict {
                let message = "a remark follows the operations; EPD's own comment is c0 \"…\";";
                reader.warn(Kind::StrayText, start..line.len(), message.into());
                record.unread.push((String::new(), line[start..].trim_end_matches(is_space).to_owned()));
                break;
            }
            let words = self.cursor.words();
            let Some((name, operands)) = words.split_first() else { break };
            let last = operands.last().unwrap_or(name);
            let (opcode, span) = (name.written(line), start..last.span.end);
            if operands.is_empty() && is_time(opcode) && !self.options.strict {
                let message =
                    format!("{} looks like a time, and has no opcode; EPD's own is acs", Shown(opcode));
                reader.warn(Kind::StrayText, span, message);
                record.unread.push((opcode.to_owned(), format!("{opcode};")));
                continue;
            }
            let read = match is_opcode(opcode) {
                true => reader.read(opcode, name.span.clone(), operands),
                false => Err(Fault::new(Kind::InvalidEpd, name.span.clone(), not_an_opcode(opcode))),
            };
            match read {
                Ok((operand, spelling)) => {
                    if !self.cursor.is_at_semicolon() {
                        self.refuse_if_strict(span.clone(), "an operation ends with ;");
                    }
                    let index = indexes.get(opcode).copied();
                    indexes.entry(opcode).or_insert(record.operations.len());
                    let earlier = index.map(|index: usize| record.operations[index].1.clone());
                    if index.is_some() {
                        self.refuse_if_strict(span.clone(), "an opcode stands only once in a record");
                    }
                    if earlier
                        .or_else(|| clock_field(record, opcode))
                        .is_some_and(|earlier| earlier != operand)
                    {
                        let message = format!("{} has two values; the last one counts", Shown(opcode));
                        reader.warn(Kind::RepeatedOperation, span, message);
                    }
                    record.put(index, opcode, operand, spelling);
                }
                Err(fault) => {
                    let end = if last.quotes == Quotes::Unclosed { "" } else { ";" };
                    record.unread.push((opcode.to_owned(), format!("{}{end}", &line[span])));
                    // A bad position is one fault, however many moves depend on it.
                    if position.is_some() || !Shape::of(opcode).takes_moves() {
                        self.error(fault);
                    }
                }
            }
        }
        self.faults.extend(reader.warnings.into_iter().map(|fault| (fault, Severity::Warning)));
    }
}

/// `00:03`, `0.25` or `12s`.
fn is_time(word: &str) -> bool {
    let digits = word.strip_suffix('s').unwrap_or(word);
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    !is_number(word) && digits.split([':', '.']).all(is_number)
}

/// The position of a line's fields, and why any of its rights were dropped.
fn playable(fields: &[&str], options: &ReadOptions) -> Result<(Position, Option<String>)> {
    let setup = Setup::read(&fields.join(" "), options.variant.unwrap_or_default(), false)?;
    if fields.len() < 4 {
        let message = format!(
            "a record starts with 4 fields (pieces, side to move, castling, en passant), and this one has {}",
            fields.len()
        );
        return Err(Error::new(Kind::InvalidEpd, message));
    }
    Position::salvage(&setup, options.chess960.then_some(true))
}

/// What the fifth or sixth field, if there is one, says about the clock that `opcode` sets.
fn clock_field(record: &EpdRecord, opcode: &str) -> Option<Operand> {
    let index = ["hmvc", "fmvn"].iter().position(|&clock| clock == opcode)?;
    record.position.as_ref().ok()?;
    record
        .fields
        .split(' ')
        .filter(|field| !is_check_count(field))
        .nth(4 + index)?
        .parse()
        .ok()
        .map(Operand::Integer)
}
