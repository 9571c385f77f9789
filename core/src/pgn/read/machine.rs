//! Holds the text that has come, and reads a game from it whenever one may be whole.
//!
//! A game that runs past the end of the text is read again from its start, but only once the text
//! has doubled or shows a game's end. So however the input is cut, the work is linear, and the code
//! that reads a game never has to stop half way.

use super::lex::{EVENT_TAG, Text, ends_with_result, is_line_end};
use super::place::Place;
use super::record::{Read, Record};
use super::tags::TagList;
use super::{Findings, Shift, Sink, cut};
use crate::ReadOptions;
use crate::pgn::Decoder;

/// What is kept of the text before a game, to tell how its first line starts.
const LOOKBEHIND: usize = 64;
/// How far past the limit a game's end is looked for.
const LOOKAHEAD: usize = 64;
/// How often a game is read again before its text has doubled.
const EARLY_TRIES: u8 = 4;

pub(crate) struct Machine<S> {
    pub sink: S,
    /// What is wrong after the last game, once the input has ended.
    pub leftover: Findings,
    options: ReadOptions,
    text: Vec<u8>,
    /// The offset in the input of `text[0]`, not counting a byte order mark.
    dropped: u64,
    first_offset: u64,
    /// Where the text that no game has taken starts.
    start: usize,
    place: Place,
    games: u64,
    tags: TagList,
    wait: Wait,
    /// The rest of a game that is too long is being dropped.
    is_skipping: bool,
    is_at_end: bool,
    /// The text is known to hold no bad byte.
    is_valid: bool,
}

/// Why the text is not read yet.
#[derive(Clone, Copy, Default)]
struct Wait {
    /// How many bytes were too few.
    tried: usize,
    /// How many bytes show no game's end.
    searched: usize,
    early_tries: u8,
}

impl Wait {
    fn is_over(&mut self, pending: &[u8]) -> bool {
        if pending.len() >= 2 * self.tried {
            return true;
        }
        let fresh = &pending[self.searched.saturating_sub(EVENT_TAG.len() - 1).max(1)..];
        let may_be_whole = self.early_tries < EARLY_TRIES
            && pending.len() > self.searched
            && (pending.last().is_some_and(|&byte| is_line_end(byte)) && ends_with_result(pending)
                || memchr::memmem::find(fresh, EVENT_TAG).is_some());
        self.searched = pending.len();
        self.early_tries += u8::from(may_be_whole);
        may_be_whole
    }
}

impl<S: Sink> Machine<S> {
    pub fn new(options: &ReadOptions, sink: S) -> Self {
        Self {
            sink,
            leftover: Findings::default(),
            options: options.clone(),
            text: Vec::new(),
            dropped: 0,
            first_offset: 0,
            start: 0,
            place: Place::START,
            games: 0,
            tags: TagList::new(),
            wait: Wait::default(),
            is_skipping: false,
            is_at_end: false,
            is_valid: false,
        }
    }

    /// Takes over its first text, which stands at `offset` in the input.
    pub fn start_with(&mut self, text: Vec<u8>, offset: u64, is_valid: bool) {
        (self.text, self.first_offset, self.is_valid) = (text, offset, is_valid);
    }

    /// `append` adds decoded text, and gives the offset in the input of the first byte ever added.
    pub fn feed(&mut self, append: impl FnOnce(&mut Vec<u8>) -> u64) {
        let spent = self.start.saturating_sub(LOOKBEHIND);
        if spent > self.text.len() / 2 {
            self.pass_over(spent);
            self.text.drain(..spent);
        }
        (self.first_offset, self.is_valid) = (append(&mut self.text), false);
    }

    /// Gives up the buffer for another use, and goes on with a copy of what it still needs.
    pub fn take_buffer(&mut self) -> Vec<u8> {
        let spent = self.start.saturating_sub(LOOKBEHIND);
        self.pass_over(spent);
        let needed = self.text[spent..].to_vec();
        std::mem::replace(&mut self.text, needed)
    }

    /// Accounts for the first `spent` bytes, which the caller then drops.
    fn pass_over(&mut self, spent: usize) {
        self.place.advance(&self.text, self.start);
        self.dropped += spent as u64;
        self.start -= spent;
        self.place.at -= spent;
    }

    pub fn feed_bytes(&mut self, decoder: &mut Decoder, bytes: &[u8]) {
        self.feed(|text| {
            decoder.decode(bytes, false, text);
            decoder.first_offset()
        });
    }

    pub fn feed_str(&mut self, decoder: &mut Decoder, fed: &str) {
        self.feed(|text| {
            decoder.pass(fed, text);
            decoder.first_offset()
        });
    }

    /// No more bytes come.
    pub fn finish(&mut self, decoder: &mut Decoder) {
        decoder.decode(&[], true, &mut self.text);
        self.is_valid = false;
        self.end_text();
    }

    pub fn end_text(&mut self) {
        self.is_at_end = true;
    }

    /// Makes the next step look at the text, however little has come since the last.
    pub fn stop_waiting(&mut self) {
        self.wait = Wait::default();
    }

    /// Reads every game that is whole.
    pub fn run(&mut self) {
        while self.step() {}
    }

    /// Gives the sink one game. False if that needs more text, or there is none left.
    pub fn step(&mut self) -> bool {
        if self.is_skipping && !self.skip() {
            return false;
        }
        self.start = self.text.len() - self.text[self.start..].trim_ascii_start().len();
        let pending = &self.text[self.start..];
        let window = self.options.max_game_bytes.saturating_add(LOOKAHEAD);
        let is_capped = pending.len() > window;
        if pending.is_empty() || !(self.is_at_end || is_capped || self.wait.is_over(pending)) {
            return false;
        }
        let seen = pending.len().min(window);
        let text = Text::new(&self.text[..self.start + seen], self.is_at_end && !is_capped);
        let sink = &mut self.sink;
        #[cfg(movetext_web)]
        let sink = &mut (sink as &mut dyn Sink);
        let record = Record {
            text: &text,
            start: self.start,
            is_capped,
            is_valid: self.is_valid,
            number: self.games + 1,
            offset: self.first_offset + self.dropped,
            place: &mut self.place,
            options: &self.options,
            tags: &mut self.tags,
            sink,
        };
        match record.read() {
            Read::Starved => {
                (self.wait.tried, self.wait.searched) = (seen, seen);
                return false;
            }
            Read::Leftover(findings) => {
                (self.leftover, self.start) = (findings, self.text.len());
                return false;
            }
            Read::Game(end) => self.start = end,
            Read::TooLong => {
                self.start = self.place.at.max(self.start + self.options.max_game_bytes.max(1));
                self.is_skipping = true;
            }
        }
        self.games += 1;
        self.stop_waiting();
        true
    }

    /// Drops text up to the next game, and tells whether that was found.
    #[cold]
    fn skip(&mut self) -> bool {
        let next = cut::next_game(&self.text, self.start);
        let unsure = if self.is_at_end { 0 } else { EVENT_TAG.len() };
        self.start = next.unwrap_or(self.start.max(self.text.len().saturating_sub(unsure)));
        self.is_skipping = next.is_none();
        next.is_some()
    }

    /// The games and lines so far, if all the text has been read and a new line comes next.
    pub fn settled(&mut self) -> Option<Shift> {
        if self.is_skipping || self.start < self.text.len() {
            return None;
        }
        self.place.advance(&self.text, self.start);
        Some(Shift { games: self.games, lines: self.place.line - 1 })
    }

    /// All the text, if it was fed at once.
    pub fn into_text(self) -> Vec<u8> {
        self.text
    }
}
