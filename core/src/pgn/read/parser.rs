//! The push parser that gives games, and what it does with a bad one.

use super::{GameSink, Machine, Sink};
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
    machine: Machine<GameSink<Option<Game>>>,
    on_error: OnError,
    skipped: u64,
    has_raised_leftover: bool,
}

impl Parser {
    /// A parser that has been fed nothing.
    pub fn new(options: &ReadOptions) -> Self {
        Self {
            decoder: Decoder::new(options.encoding),
            machine: Machine::new(options, GameSink::new(None)),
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
}

impl Iterator for Parser {
    type Item = Result<Game>;

    fn next(&mut self) -> Option<Result<Game>> {
        while self.machine.step() {
            let game = self.machine.sink.take()?;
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

/// Reads every game of uncompressed text or bytes.
///
/// ```
/// let games = movetext::parse_pgn("1. e4 e5 1-0\n\n1. d4 *", &Default::default())?;
/// assert_eq!(games[1].sans(), ["d4"]);
/// # Ok::<(), movetext::Error>(())
/// ```
pub fn parse_pgn(text: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Vec<Game>> {
    let (mut parser, mut games) = (Parser::new(options), Vec::new());
    for chunk in text.as_ref().chunks(CHUNK_BYTES).map(Some).chain([None]) {
        match chunk {
            Some(bytes) => parser.feed(bytes),
            None => parser.finish(),
        }
        for game in &mut parser {
            games.push(game?);
        }
    }
    Ok(games)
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
