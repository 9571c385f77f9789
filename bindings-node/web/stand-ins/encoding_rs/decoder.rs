//! Decoding bytes that are cut anywhere.

use std::sync::atomic::{AtomicU32, Ordering};

use movetext_host::{Question, ask};

use crate::{Encoding, HIGH_1252, MARKS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Stands in `decoded` for an invalid byte. UTF-8 never holds it.
const INVALID: u8 = 0xff;

static NEXT_ID: AtomicU32 = AtomicU32::new(0);

pub enum DecoderResult {
    InputEmpty,
    OutputFull,
    Malformed(u8, u8),
}

pub struct Decoder {
    encoding: &'static Encoding,
    is_past_mark: bool,
    /// The start of a character or of a byte order mark.
    held: Vec<u8>,
    pub(crate) decoded: Vec<u8>,
    /// How much of `decoded` has been handed out.
    given: usize,
    /// Of the host's decoder, if there is one.
    id: Option<u32>,
}

impl Decoder {
    pub(crate) fn new(encoding: &'static Encoding) -> Self {
        Self { encoding, is_past_mark: false, held: Vec::new(), decoded: Vec::new(), given: 0, id: None }
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.encoding
    }

    /// It always reads all of `bytes`.
    pub fn decode_to_utf8_without_replacement(
        &mut self,
        bytes: &[u8],
        out: &mut [u8],
        last: bool,
    ) -> (DecoderResult, usize, usize) {
        self.push(bytes, last);
        let rest = &self.decoded[self.given..];
        let fitting = &rest[..rest.len().min(out.len())];
        // `contains` is much the faster search.
        let invalid = fitting.contains(&INVALID).then(|| fitting.iter().position(|&byte| byte == INVALID));
        let length = invalid.flatten().unwrap_or(fitting.len());
        out[..length].copy_from_slice(&rest[..length]);
        let result = match invalid {
            Some(_) => DecoderResult::Malformed(1, 0),
            None if length < rest.len() => DecoderResult::OutputFull,
            None => DecoderResult::InputEmpty,
        };
        self.given += length + usize::from(invalid.is_some());
        if self.given == self.decoded.len() {
            self.decoded.clear();
            self.given = 0;
        }
        (result, bytes.len(), length)
    }

    pub(crate) fn push(&mut self, bytes: &[u8], last: bool) {
        let mut input = std::mem::take(&mut self.held);
        input.extend_from_slice(bytes);
        if !self.is_past_mark {
            if let Some((encoding, length)) = Encoding::for_bom(&input) {
                self.encoding = encoding;
                input.drain(..length);
            } else if !last && MARKS.iter().any(|(mark, _)| mark.starts_with(&input)) {
                self.held = input;
                return;
            }
            self.is_past_mark = true;
        }
        let unfinished = match self.encoding {
            encoding if encoding == UTF_8 => self.utf8(&input),
            encoding if encoding == UTF_16LE => self.utf16(&input, u16::from_le_bytes),
            encoding if encoding == UTF_16BE => self.utf16(&input, u16::from_be_bytes),
            encoding if encoding == WINDOWS_1252 => self.windows_1252(&input),
            _ => self.by_host(&input, last),
        };
        input.drain(..input.len() - unfinished);
        if last {
            self.add_invalid(unfinished);
        } else {
            self.held = input;
        }
    }

    fn add(&mut self, c: char) {
        self.decoded.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes());
    }

    fn add_invalid(&mut self, count: usize) {
        self.decoded.resize(self.decoded.len() + count, INVALID);
    }

    // Each of these returns how many bytes at the end are only the start of a character.

    fn utf8(&mut self, mut bytes: &[u8]) -> usize {
        while let Err(error) = str::from_utf8(bytes) {
            let (valid, rest) = bytes.split_at(error.valid_up_to());
            self.decoded.extend_from_slice(valid);
            let Some(length) = error.error_len() else { return rest.len() };
            self.add_invalid(length);
            bytes = &rest[length..];
        }
        self.decoded.extend_from_slice(bytes);
        0
    }

    fn utf16(&mut self, bytes: &[u8], unit: fn([u8; 2]) -> u16) -> usize {
        let (pairs, _) = bytes.as_chunks();
        let ends_in_lead = pairs.last().is_some_and(|&pair| unit(pair) & 0xfc00 == 0xd800);
        let whole = &pairs[..pairs.len() - usize::from(ends_in_lead)];
        for decoded in char::decode_utf16(whole.iter().copied().map(unit)) {
            match decoded {
                Ok(c) => self.add(c),
                Err(_) => self.add_invalid(2),
            }
        }
        bytes.len() - 2 * whole.len()
    }

    fn windows_1252(&mut self, bytes: &[u8]) -> usize {
        for &byte in bytes {
            let high = (0x80..0xa0).contains(&byte).then(|| HIGH_1252.chars().nth(usize::from(byte - 0x80)));
            self.add(high.flatten().unwrap_or(byte.into()));
        }
        0
    }

    /// The host does not say how long an invalid sequence was, so it counts as one byte.
    fn by_host(&mut self, bytes: &[u8], last: bool) -> usize {
        let id = *self.id.get_or_insert_with(|| {
            let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
            ask(Question::Open, id, self.encoding.name().as_bytes());
            id
        });
        for c in ask(if last { Question::DecodeLast } else { Question::Decode }, id, bytes).chars() {
            if c == char::REPLACEMENT_CHARACTER { self.add_invalid(1) } else { self.add(c) }
        }
        0
    }
}

impl Drop for Decoder {
    fn drop(&mut self) {
        if let Some(id) = self.id {
            ask(Question::Close, id, &[]);
        }
    }
}
