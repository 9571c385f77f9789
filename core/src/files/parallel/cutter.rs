//! Cutting the input into pieces of text that threads can read on their own.
//!
//! Other threads wait meanwhile. So UTF-8 is read straight into the piece and not looked at, and of
//! a file or a decompressed frame only as much is fetched as it takes to find the last cut.

use std::io::{self, Read};
use std::ops::Range;
use std::time::{Duration, Instant};

use crate::Encoding;
use crate::files::input::{Shared, Stretch};
use crate::pgn::{CHUNK_BYTES, Decoder, last_cut, mark_bad_bytes};

/// How far from its end a piece is first searched for a cut.
const FIRST_REACH: usize = 4096;
/// A read that takes longer has waited for a live stream.
const SLOW_READ: Duration = Duration::from_millis(20);

pub(super) struct Piece {
    pub text: Vec<u8>,
    /// The part of the text that is still to be fetched.
    gap: Option<(Range<usize>, Stretch)>,
    /// Of its first byte, in the input.
    pub offset: u64,
    /// It starts where a game starts, unless the text before it is broken.
    pub starts_at_cut: bool,
    /// How the input ends after it, if it does.
    pub ending: Option<io::Result<()>>,
}

impl Piece {
    /// Does what the cutter has left undone, and tells whether every byte is valid.
    pub fn complete(&mut self) -> bool {
        if let Some((gap, stretch)) = self.gap.take()
            && let Err(error) = stretch.fetch(0, &mut self.text[gap.clone()])
        {
            self.text.truncate(before_unfinished_char(&self.text[..gap.start]));
            self.ending = Some(Err(error));
        }
        mark_bad_bytes(&mut self.text)
    }
}

pub(super) struct Cutter<'a> {
    pub source: Shared<'a>,
    /// How many pieces it has given.
    pub pieces: usize,
    pub has_ended: bool,
    /// The next read may well wait too.
    pub has_waited: bool,
    is_shared: bool,
    decoder: Decoder,
    undecoded: Vec<u8>,
    read_len: usize,
    /// The text after the last cut.
    rest: Vec<u8>,
    rest_starts_at_cut: bool,
    given: u64,
}

/// What has been added to a piece's text.
#[derive(Default)]
struct Added {
    cut: Option<usize>,
    gap: Option<(Range<usize>, Stretch)>,
    is_last: bool,
}

impl<'a> Cutter<'a> {
    pub fn new(source: Shared<'a>, encoding: Encoding, is_shared: bool) -> Self {
        Self {
            source,
            pieces: 0,
            has_ended: false,
            has_waited: false,
            is_shared,
            decoder: Decoder::new(encoding),
            undecoded: Vec::new(),
            read_len: 4096,
            rest: Vec::new(),
            rest_starts_at_cut: false,
            given: 0,
        }
    }

    /// The text of one read, up to its last cut if it has one. What is in `text` is written over,
    /// which saves clearing it.
    pub fn next_piece(&mut self, mut text: Vec<u8>) -> Piece {
        let kept = self.rest.len();
        text.resize(kept + self.read_len, 0);
        text[..kept].copy_from_slice(&self.rest);
        let (Added { cut, gap, is_last }, ending) = match self.add(&mut text, kept) {
            Ok(added) if added.is_last => (added, Some(Ok(()))),
            Ok(added) => (added, None),
            Err(error) => {
                text.truncate(kept);
                (Added::default(), Some(Err(error)))
            }
        };
        let end = cut.unwrap_or_else(|| if is_last { text.len() } else { before_unfinished_char(&text) });
        self.rest.clear();
        self.rest.extend_from_slice(&text[end..]);
        text.truncate(end);
        let offset = self.decoder.first_offset() + self.given;
        self.given += end as u64;
        self.pieces += 1;
        self.has_ended = ending.is_some();
        let starts_at_cut = std::mem::replace(&mut self.rest_starts_at_cut, cut.is_some());
        Piece { text, gap, offset, starts_at_cut, ending }
    }

    /// Puts more text after the first `kept` bytes of `text`.
    fn add(&mut self, text: &mut Vec<u8>, kept: usize) -> io::Result<Added> {
        let (wanted, is_raw) = (self.read_len, self.decoder.is_between_chars());
        if is_raw && let Some((stretch, len)) = self.source.take_stretch(wanted) {
            self.has_waited = false;
            self.grow_after(len);
            text.truncate(kept + len);
            return fetch_back_to_cut(stretch, text, kept);
        }
        let began = Instant::now();
        let len = self.source.read(&mut text[kept..])?;
        self.has_waited = began.elapsed() > SLOW_READ;
        self.grow_after(len);
        text.truncate(kept + len);
        if !is_raw {
            self.undecoded.clear();
            self.undecoded.extend(text.drain(kept..));
            self.decoder.decode(&self.undecoded, len == 0, text);
        }
        // One thread cuts only to save reading a game twice, and keeps back no game of a live stream.
        let cuts = len == wanted || len > 0 && self.is_shared;
        Ok(Added { cut: cuts.then(|| last_cut(text)).flatten(), gap: None, is_last: len == 0 })
    }

    /// A short input never pays for a large buffer.
    fn grow_after(&mut self, len: usize) {
        if len == self.read_len {
            self.read_len = CHUNK_BYTES.min(4 * len);
        }
    }
}

/// `stretch` is to fill `text` from `kept` on.
fn fetch_back_to_cut(stretch: Stretch, text: &mut [u8], kept: usize) -> io::Result<Added> {
    let (mut gap, mut reach) = (kept..text.len(), FIRST_REACH);
    loop {
        let from = gap.end.saturating_sub(reach).max(kept);
        stretch.fetch(from - kept, &mut text[from..gap.end])?;
        (gap.end, reach) = (from, 2 * reach);
        if gap.is_empty() {
            return Ok(Added { cut: last_cut(text), ..Added::default() });
        } else if let Some(cut) = last_cut(&text[from..]) {
            return Ok(Added { cut: Some(from + cut), gap: Some((gap, stretch)), is_last: false });
        }
    }
}

fn before_unfinished_char(text: &[u8]) -> usize {
    let is_unfinished = |&at: &usize| {
        str::from_utf8(&text[at..])
            .is_err_and(|error| error.valid_up_to() == 0 && error.error_len().is_none())
    };
    (text.len().saturating_sub(3)..text.len()).find(is_unfinished).unwrap_or(text.len())
}
