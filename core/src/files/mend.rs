//! Mending the games of a file, on several threads.

use std::io::Write;

use super::sieve::{Picked, Sieve, Step};
use crate::{
    Diagnostic, Error, Game, Mending, OnError, ReadOptions, RepairOptions, Result, Source, WriteOptions,
};

/// What [`mend_source`] reads and writes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MendOptions {
    /// How the input is read. No game is left out, whatever `on_error` says.
    pub read: ReadOptions,
    /// How far repairs are looked for.
    pub repair: RepairOptions,
    /// How PGN is written.
    pub write: WriteOptions,
    /// All cores if `None`. No result depends on it.
    pub threads: Option<usize>,
}

/// Writes each game of `source` as [`Game::mend`] leaves it, and gives their number.
///
/// `tell` gets each game that had an error or a warning, with its number. Now and then `go_on` is told
/// the bytes read so far, and at the end what is wrong after the last game; it cancels by saying no.
pub fn mend_source(
    source: Source<'_>,
    out: &mut dyn Write,
    options: &MendOptions,
    tell: &mut dyn FnMut(u64, &Mending),
    go_on: &mut dyn FnMut(u64, &[Diagnostic]) -> bool,
) -> Result<u64> {
    options.write.check()?;
    let read = ReadOptions { on_error: OnError::Keep, ..options.read.clone() };
    let mut sieve = Sieve::new(&read, options.threads, Vec::new(), None);
    let mend = |game: Game| {
        let first = game.diagnostics().first().map(|first| first.line);
        let mending = game.mend(&options.repair)?;
        Ok((mending.pgn_bytes(&options.write)?, first.map(|line| (line, Box::new(mending)))))
    };
    let of_games = std::cell::Cell::new(0);
    let take = |step: Step<Result<_>>| {
        let Step::Game(Picked { number, diagnostics, made }) = step else { return Ok(true) };
        of_games.set(of_games.get() + diagnostics.len());
        let (bytes, mending): (Vec<u8>, Option<(u64, Box<Mending>)>) =
            made.map_err(|error| placed(error, number, &diagnostics))?;
        if let (Some((line, mut mending)), Some(first)) = (mending, diagnostics.first()) {
            // A thread counts games and lines from the start of its own piece.
            mending.shift(number, first.line - line);
            tell(number, &mending);
        }
        Ok(out.write_all(&bytes).map(|()| true)?)
    };
    sieve.run_games(source, &mend, take, &mut |bytes_read, told| {
        go_on(bytes_read, &told[of_games.take()..])
    })?;
    out.flush()?;
    Ok(sieve.games_read)
}

/// The error with its place in the whole input.
fn placed(error: Error, number: u64, diagnostics: &[Diagnostic]) -> Error {
    let same =
        |own: &Diagnostic| diagnostics.iter().find(|it| (it.kind, it.offset) == (own.kind, own.offset));
    let placed = error.diagnostic().and_then(same).cloned();
    placed.map_or_else(|| Error::new(error.kind(), format!("game {number}: {error}")), Error::from)
}
