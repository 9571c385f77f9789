//! The push parser that gives games, and what it does with a bad one.

use std::sync::Arc;

use super::{Filtered, GameSink, Gate, Machine, Sifted, Sink};
use crate::pgn::Decoder;
use crate::{Diagnostic, Error, Fate, Game, OnError, ReadOptions, Result};

/// Text is read in steps of this size, which stay in the processor's cache.
pub(crate) const CHUNK_BYTES: usize = 128 * 1024;

/// Reads games from bytes that are fed to it in pieces. It does no I/O.
///
/// As an iterator it gives `None` whenever it needs more input, and for good after
/// [`finish`](Self::finish).
///
/// ```
/// let mut parser = movetext::Parser::new(&Default::default());
/// parser.feed(b"1. e4 e");
/// assert!(parser.next().is_none());
/// parser.feed(b"5 *\n");
/// assert_eq!(parser.next().unwrap()?.sans(), ["e4", "e5"]);
/// # Ok::<(), movetext::Error>(())
/// ```
pub struct Parser {
    decoder: Decoder,
    machine: Machine<Filtered<GameSink<Option<Game>>>>,
    on_error: OnError,
    skipped: u64,
    has_raised_leftover: bool,
}

impl Parser {
    /// A parser that has been fed nothing.
    pub fn new(options: &ReadOptions) -> Self {
        Self {
            decoder: Decoder::new(options.encoding),
            machine: Machine::new(options, Filtered::new(None, GameSink::new(None))),
            on_error: options.on_error,
            skipped: 0,
            has_raised_leftover: false,
        }
    }

    /// Adds bytes, cut anywhere. Take the games after each call, or the text piles up.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.machine.feed_bytes(&mut self.decoder, bytes);
    }

    /// Adds text, to which the option `encoding` does not apply.
    pub fn feed_str(&mut self, text: &str) {
        self.machine.feed_str(&mut self.decoder, text);
    }

    /// Ends the input, which completes the last game. Anything fed later is ignored.
    pub fn finish(&mut self) {
        self.machine.finish(&mut self.decoder);
    }

    /// The input has broken off: the games that are whole are still to be given.
    #[cfg(feature = "files")]
    pub(crate) fn break_off(&mut self) {
        self.machine.stop_waiting();
    }

    /// How many games [`OnError::Skip`] has left out.
    pub fn skipped(&self) -> u64 {
        self.skipped
    }

    /// What is wrong with the text after the last game, once all has been read.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.machine.leftover.diagnostics
    }

    /// What its filter has left out so far.
    pub fn sifted(&self) -> &Sifted {
        self.machine.sink.sifted()
    }

    pub(crate) fn add_gate(&mut self, gate: Arc<dyn Gate>) {
        self.machine.sink.add_gate(gate);
    }

    pub(crate) fn read_all(mut self, text: &[u8]) -> Result<Vec<Game>> {
        let mut games = Vec::new();
        for chunk in text.chunks(CHUNK_BYTES).map(Some).chain([None]) {
            match chunk {
                Some(bytes) => self.feed(bytes),
                None => self.finish(),
            }
            for game in &mut self {
                games.push(game?);
            }
        }
        super::close_games(&mut games, self.diagnostics(), self.sifted(), self.on_error)?;
        Ok(games)
    }
}

impl Iterator for Parser {
    type Item = Result<Game>;

    fn next(&mut self) -> Option<Result<Game>> {
        while self.machine.step() {
            let Some(game) = self.machine.sink.inner.take() else { continue };
            match self.on_error.fate(game.diagnostics()) {
                Fate::Give => return Some(Ok(game)),
                Fate::Skip => self.skipped += 1,
                Fate::Raise(error) => return Some(Err(error.with_payload(game))),
            }
        }
        let Fate::Raise(error) = self.on_error.fate(self.diagnostics()) else { return None };
        (!std::mem::replace(&mut self.has_raised_leftover, true)).then_some(Err(error))
    }
}

/// Reads every game of uncompressed text or bytes. What is wrong after the last game is among that
/// game's diagnostics.
///
/// ```
/// let games = movetext::parse_pgn("1. e4 e5 1-0\n\n1. d4 *", &Default::default())?;
/// assert_eq!(games[1].sans(), ["d4"]);
/// # Ok::<(), movetext::Error>(())
/// ```
pub fn parse_pgn(text: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Vec<Game>> {
    Parser::new(options).read_all(text.as_ref())
}

impl Error {
    /// The game as far as it was read, when a reader raised this error.
    pub fn game(&self) -> Option<&Game> {
        self.payload()
    }

    /// Gives up the game of [`game`](Self::game).
    pub fn into_game(self) -> Option<Game> {
        self.into_payload().ok()
    }
}
