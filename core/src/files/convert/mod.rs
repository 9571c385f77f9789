//! Reading games and writing them in another form, on several threads.

mod formats;
mod parts;

use std::io::Write;

pub use formats::OutputFormat;
use parts::{Part, Renderer};

use super::{Pieces, Source};
use crate::pgn::GameSink;
use crate::{Diagnostic, Error, Fate, Game, ReadOptions, Result, WriteOptions};

/// What [`convert`] reads and writes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConvertOptions {
    /// The form of the output.
    pub to: OutputFormat,
    /// How the input is read, and what happens to a game with an error.
    pub read: ReadOptions,
    /// How PGN is written. The other forms are always UTF-8 and English.
    pub write: WriteOptions,
    /// All cores if `None`. The output and the diagnostics do not depend on it.
    pub threads: Option<usize>,
}

/// What [`convert`] did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Converted {
    /// The games that were written.
    pub games: u64,
    /// The games that [`OnError::Skip`](crate::OnError::Skip) left out.
    pub skipped: u64,
}

/// Reads the games of `source` and writes them to `out`.
///
/// Now and then it tells `go_on` the bytes read so far and the diagnostics since the last call, on
/// the calling thread, and is cancelled when that says no. With [`OnError::Raise`](crate::OnError::Raise)
/// it writes the games before the first error and then returns that error.
///
/// ```
/// use movetext::{ConvertOptions, OutputFormat, Source};
///
/// let (mut options, mut out) = (ConvertOptions::default(), Vec::new());
/// options.to = OutputFormat::Uci;
/// movetext::convert(Source::new("1. e4 e5 *".as_bytes()), &mut out, &options, &mut |_, _| true)?;
/// assert_eq!(out, b"e2e4 e7e5\n");
/// # Ok::<(), movetext::Error>(())
/// ```
pub fn convert(
    source: Source<'_>,
    out: &mut dyn Write,
    options: &ConvertOptions,
    go_on: &mut dyn FnMut(u64, &[Diagnostic]) -> bool,
) -> Result<Converted> {
    options.write.check()?;
    let shared = std::sync::Arc::new(options.clone());
    let new_sink = move || GameSink::new(Renderer::new(shared.clone()));
    let mut pieces = Pieces::new(source, &options.read, options.threads, new_sink)?;
    let mut output = Output { out, options, done: Converted::default(), diagnostics: Vec::new() };
    loop {
        let piece = pieces.next().transpose()?;
        let is_last = piece.is_none();
        let written = match piece {
            Some((parts, shift)) => parts.into_iter().try_for_each(|part| output.part(part.shifted(shift))),
            None => output.admit(&pieces.take_leftover().diagnostics).map(drop),
        };
        // What was found before a failure is told too, wherever the pieces were cut.
        let goes_on = go_on(pieces.bytes_read(), &std::mem::take(&mut output.diagnostics));
        written?;
        if !goes_on {
            return Err(Error::cancelled());
        }
        if is_last {
            output.out.flush()?;
            return Ok(output.done);
        }
    }
}

struct Output<'a> {
    out: &'a mut dyn Write,
    options: &'a ConvertOptions,
    done: Converted,
    /// Those that the caller has not yet been told.
    diagnostics: Vec<Diagnostic>,
}

impl Output<'_> {
    fn part(&mut self, part: Part) -> Result<()> {
        match part {
            Part::Written { bytes, games, warnings } => {
                self.admit(&warnings)?;
                self.write(&bytes, games)
            }
            Part::Held(game) => self.game(&game),
        }
    }

    fn game(&mut self, game: &Game) -> Result<()> {
        if !self.admit(game.diagnostics())? {
            self.done.skipped += 1;
            return Ok(());
        }
        let (number, mut bytes) = (self.done.games + self.done.skipped + 1, Vec::new());
        let numbered = |error: Error| Error::new(error.kind(), format!("game {number}: {error}"));
        self.options.to.write(game, &self.options.write, &mut bytes).map_err(numbered)?;
        self.write(&bytes, 1)
    }

    /// Takes note of diagnostics, unless one must be raised, and says whether their game is written.
    fn admit(&mut self, diagnostics: &[Diagnostic]) -> Result<bool> {
        let is_given = match self.options.read.on_error.fate(diagnostics) {
            Fate::Raise(error) => return Err(error),
            fate => matches!(fate, Fate::Give),
        };
        self.diagnostics.extend_from_slice(diagnostics);
        Ok(is_given)
    }

    fn write(&mut self, bytes: &[u8], games: u64) -> Result<()> {
        self.done.games += games;
        Ok(self.out.write_all(bytes)?)
    }
}
