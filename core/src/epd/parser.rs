//! Cutting input into lines, and lines into records.

use super::line::{self, Place};
use super::operation::Fault;
use super::{is_remark, is_space};
use crate::pgn::Decoder;
use crate::{Diagnostic, EpdRecord, Error, Fate, Kind, OnError, ReadLanguage, ReadOptions, Result, Severity};

/// Reads EPD from bytes that are fed to it, and does no I/O. It is an iterator that gives `None`
/// whenever it needs more, and goes on after a record's error.
///
/// In its diagnostics, `game` is the record's number. `max_game_bytes` limits a line.
///
/// ```
/// let mut parser = movetext::EpdParser::new(&Default::default());
/// parser.feed(b"4k3/8/8/8/8/8/8/R3K3 w - - bm ");
/// assert!(parser.next().is_none());
/// parser.feed(b"Ra7;\n");
/// assert_eq!(parser.next().unwrap()?.operations().len(), 1);
/// # Ok::<(), movetext::Error>(())
/// ```
pub struct EpdParser {
    options: ReadOptions,
    decoder: Decoder,
    text: Vec<u8>,
    /// Where the next line starts in `text`, and how far from there no line end has been found.
    start: usize,
    searched: usize,
    /// Of `start`; its offset leaves out a byte order mark.
    place: Place,
    follows_cr: bool,
    /// The line is past the limit, and has been reported.
    is_discarding: bool,
    is_finished: bool,
    skipped: u64,
    diagnostics: Vec<Diagnostic>,
}

impl EpdParser {
    /// A parser that has been fed nothing.
    pub fn new(options: &ReadOptions) -> Self {
        Self {
            options: options.clone(),
            decoder: Decoder::new(options.encoding),
            text: Vec::new(),
            start: 0,
            searched: 0,
            place: Place { record: 1, line: 1, offset: 0 },
            follows_cr: false,
            is_discarding: false,
            is_finished: false,
            skipped: 0,
            diagnostics: Vec::new(),
        }
    }

    /// Adds bytes, cut anywhere.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.drop_read_text();
        self.decoder.decode(bytes, false, &mut self.text);
    }

    /// Adds text, to which the option `encoding` does not apply. An input is all text or all bytes.
    pub fn feed_str(&mut self, text: &str) {
        self.drop_read_text();
        self.decoder.pass(text, &mut self.text);
    }

    /// Ends the input, which completes a last line that has no line end.
    pub fn finish(&mut self) {
        self.decoder.decode(&[], true, &mut self.text);
        self.is_finished = true;
    }

    /// How many records [`OnError::Skip`] has left out.
    pub fn skipped(&self) -> u64 {
        self.skipped
    }

    /// What belongs to no record: one warning, if any line was a remark.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    fn drop_read_text(&mut self) {
        // Waiting until half is read keeps the copying linear.
        if self.start >= self.text.len() / 2 {
            self.text.drain(..std::mem::take(&mut self.start));
        }
    }

    fn advance(&mut self, len: usize) {
        self.start += len;
        self.place.offset += len as u64;
        self.searched = 0;
    }

    fn next_record(&mut self) -> Option<EpdRecord> {
        while self.start < self.text.len() {
            if std::mem::take(&mut self.follows_cr) && self.text[self.start] == b'\n' {
                self.advance(1);
                continue;
            }
            let rest = &self.text[self.start..];
            let end = memchr::memchr2(b'\n', b'\r', &rest[self.searched..]).map(|at| self.searched + at);
            let len = end.unwrap_or(rest.len());
            let is_too_long = len > self.options.max_game_bytes;
            if end.is_none() && !self.is_finished && !is_too_long && !self.is_discarding {
                self.searched = len;
                return None;
            }
            let place = Place { offset: self.place.offset + self.decoder.first_offset(), ..self.place };
            let record = match (self.is_discarding, is_too_long) {
                (true, _) => None,
                (false, true) => Some(too_long(place, self.options.max_game_bytes)),
                (false, false) => read_line(&rest[..len], place, &self.options, &mut self.diagnostics),
            };
            self.follows_cr = rest.get(len) == Some(&b'\r');
            self.is_discarding = end.is_none();
            self.place.line += u64::from(end.is_some());
            self.advance(len + usize::from(end.is_some()));
            if record.is_some() {
                self.place.record += 1;
                return record;
            }
        }
        None
    }
}

/// `None` for a blank line or a remark.
fn read_line(
    bytes: &[u8],
    place: Place,
    options: &ReadOptions,
    notes: &mut Vec<Diagnostic>,
) -> Option<EpdRecord> {
    let text = String::from_utf8_lossy(bytes);
    if text.chars().all(is_space) {
        return None;
    }
    if options.strict || !is_remark(&text) {
        return Some(line::read(bytes, &text, place, options));
    }
    if notes.is_empty() {
        let message = "this line is a remark and no record; it is left out, as are others like it";
        let fault = Fault::new(Kind::StrayText, 0..text.len(), message);
        notes.push(place.diagnostic(bytes, &text, &fault, Severity::Warning));
    }
    None
}

fn too_long(place: Place, limit: usize) -> EpdRecord {
    let message = format!("the line is longer than {limit} bytes; raise max_game_bytes to read it");
    let mut record = EpdRecord::of(String::new(), Err((Kind::LimitExceeded, message.clone())));
    let fault = Fault::new(Kind::LimitExceeded, 0..0, message);
    record.diagnostics.push(place.diagnostic(&[], "", &fault, Severity::Error));
    record
}

impl Iterator for EpdParser {
    type Item = Result<EpdRecord>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.options.language == ReadLanguage::Auto {
            // Reported once; all that is fed afterwards is dropped.
            self.text.clear();
            let message = "language \"auto\" needs whole games; name the language of an EPD file";
            return (!std::mem::replace(&mut self.is_discarding, true))
                .then(|| Err(Error::new(Kind::InvalidArgument, message)));
        }
        loop {
            let record = self.next_record()?;
            match self.options.on_error.fate(&record.diagnostics) {
                Fate::Give => return Some(Ok(record)),
                Fate::Skip => self.skipped += 1,
                Fate::Raise(error) => return Some(Err(error)),
            }
        }
    }
}

/// The records of a text or of uncompressed bytes.
pub fn parse_epd(text: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Vec<EpdRecord>> {
    let mut parser = EpdParser::new(options);
    parser.feed(text.as_ref());
    parser.finish();
    parser.collect()
}

impl EpdRecord {
    /// The record that [`epd`](Self::epd) wrote as `line`, errors and all, given what
    /// [`is_chess960`](Self::is_chess960) and [`variant`](Self::variant) said of it.
    pub fn restore(line: &str, chess960: bool, variant: crate::Variant) -> Result<Self> {
        let limitless = ReadOptions { max_game_bytes: usize::MAX, ..ReadOptions::default() };
        Self::parse(
            line,
            &ReadOptions { on_error: OnError::Keep, chess960, variant: Some(variant), ..limitless },
        )
    }

    /// Reads one line. A record with an error is an `Err`, unless `on_error` is [`OnError::Keep`].
    pub fn parse(line: &str, options: &ReadOptions) -> Result<Self> {
        let mut parser = EpdParser::new(options);
        if options.on_error == OnError::Skip {
            parser.options.on_error = OnError::Raise;
        }
        parser.feed_str(line);
        parser.finish();
        match (parser.next(), parser.next()) {
            (Some(record), None) => record,
            (None, _) => Err(Error::new(Kind::InvalidEpd, "the text holds no EPD record")),
            _ => Err(Error::new(Kind::InvalidEpd, "the text holds several lines; parse_epd reads them all")),
        }
    }
}
