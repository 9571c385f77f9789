//! Cutting the input into pieces of text that threads can read on their own.

use std::io::{self, Read};

use crate::pgn::{CHUNK_BYTES, Decoder, last_cut};
use crate::{Encoding, Source};

pub(super) struct Piece {
    pub text: Vec<u8>,
    /// Of its first byte, in the input.
    pub offset: u64,
    /// It starts where a game starts, unless the text before it is broken.
    pub starts_at_cut: bool,
    /// It is UTF-8 as it was read, whose bad bytes are still to be marked.
    pub is_raw: bool,
}

/// Each thread has its own, which stay in its core's cache.
#[derive(Clone, Default)]
pub(super) struct Buffers {
    pub chunk: Vec<u8>,
    pub text: Vec<u8>,
}

pub(super) struct Cutter<'a> {
    pub source: Source<'a>,
    /// How the input ended, once it has.
    pub ending: Option<io::Result<()>>,
    decoder: Decoder,
    read_len: usize,
    /// The text after the last cut.
    rest: Vec<u8>,
    rest_starts_at_cut: bool,
    given: u64,
}

impl<'a> Cutter<'a> {
    pub fn new(source: Source<'a>, encoding: Encoding) -> Self {
        Self {
            source,
            ending: None,
            decoder: Decoder::new(encoding),
            read_len: 4096,
            rest: Vec::new(),
            rest_starts_at_cut: false,
            given: 0,
        }
    }

    /// The offset in the input of the first piece.
    pub fn first_offset(&self) -> u64 {
        self.decoder.first_offset()
    }

    /// Reads once into `chunk`, and appends the text to `text`.
    pub fn read_into(&mut self, chunk: &mut Vec<u8>, text: &mut Vec<u8>) {
        chunk.resize(self.read_len, 0);
        if let Some(len) = self.read(chunk) {
            self.decoder.decode(&chunk[..len], len == 0, text);
        }
    }

    /// How many bytes one read gave, unless it failed.
    fn read(&mut self, buffer: &mut [u8]) -> Option<usize> {
        let len = self.source.read(buffer).map_err(|error| self.ending = Some(Err(error))).ok()?;
        self.ending = (len == 0).then_some(Ok(()));
        // A short input never pays for a large buffer.
        if len == self.read_len {
            self.read_len = CHUNK_BYTES.min(4 * len);
        }
        Some(len)
    }

    /// The text of one read, up to its last cut if it has one. Other threads wait meanwhile, so UTF-8
    /// is read straight into the piece, and not looked at.
    pub fn next_piece(&mut self, buffers: &mut Buffers) -> Option<Piece> {
        if self.ending.is_some() {
            return None;
        }
        let mut text = std::mem::take(&mut buffers.text);
        let (is_raw, kept) = (self.decoder.is_between_chars(), self.rest.len());
        // What is left in the buffer is written over, which saves clearing it.
        text.resize(kept + if is_raw { self.read_len } else { 0 }, 0);
        text[..kept].copy_from_slice(&self.rest);
        self.rest.clear();
        if is_raw {
            let len = self.read(&mut text[kept..]).unwrap_or(0);
            text.truncate(kept + len);
        } else {
            self.read_into(&mut buffers.chunk, &mut text);
        }
        let cut = last_cut(&text).filter(|_| self.ending.is_none());
        let may_end_in_char = is_raw && !matches!(self.ending, Some(Ok(())));
        let end =
            cut.unwrap_or_else(|| if may_end_in_char { before_unfinished_char(&text) } else { text.len() });
        self.rest.extend_from_slice(&text[end..]);
        text.truncate(end);
        let offset = self.first_offset() + self.given;
        self.given += text.len() as u64;
        Some(Piece {
            text,
            offset,
            is_raw,
            starts_at_cut: std::mem::replace(&mut self.rest_starts_at_cut, cut.is_some()),
        })
    }
}

fn before_unfinished_char(text: &[u8]) -> usize {
    let is_unfinished = |&at: &usize| {
        str::from_utf8(&text[at..])
            .is_err_and(|error| error.valid_up_to() == 0 && error.error_len().is_none())
    };
    (text.len().saturating_sub(3)..text.len()).find(is_unfinished).unwrap_or(text.len())
}
