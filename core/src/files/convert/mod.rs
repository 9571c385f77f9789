//! Reading games and writing them in another form, on several threads.

mod file_names;
mod folder;
mod formats;
mod held;
mod noted;
mod options;
mod prepared;
mod sorter;

use std::io::{self, BufWriter, Write};
use std::sync::{PoisonError, RwLock};

pub use formats::OutputFormat;
use held::Held;
pub use options::{ConvertOptions, Split};
use prepared::{Prepared, Preparer};

use super::sieve::{Picked, Sieve, Step};
use super::{CHUNK_BYTES, Source};
use crate::pgn::GameSink;
use crate::{Diagnostic, Encoding, Result, Unique};

/// What [`convert`] did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Converted {
    /// The games that were written.
    pub games: u64,
    /// The games that [`OnError::Skip`](crate::OnError::Skip) left out.
    pub skipped: u64,
    /// The games that did not match the filter, or that a sort put past the limit.
    pub left_out: u64,
    /// The games that were dropped as duplicates.
    pub duplicates: u64,
    /// The games that were read, which is the sum of the other four counts.
    pub read: u64,
    /// The files that a split made.
    pub files: u64,
    /// The other files with their extension in the folder, such as those of an earlier split.
    pub other_files: u64,
}

/// Reads the games of `source` and writes them to `out`.
///
/// Now and then it tells `go_on` the bytes read so far and the diagnostics since the last call, on
/// the calling thread, and is cancelled when that says no. With [`OnError::Raise`](crate::OnError::Raise)
/// it writes the games before the first error, unless it sorts or splits, and then returns that error.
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
    let (mut conversion, mut bytes_read) = (Conversion::new(options)?, 0);
    conversion.add(source, out, None, &mut |bytes, diagnostics| {
        bytes_read = bytes;
        go_on(bytes, diagnostics)
    })?;
    conversion.finish(out, &mut || go_on(bytes_read, &[]))
}

/// As [`convert`], for several inputs that make one output.
///
/// ```
/// use movetext::{Conversion, ConvertOptions, OutputFormat, Source, UniqueBy};
///
/// let (mut options, mut out) = (ConvertOptions::default(), Vec::new());
/// (options.to, options.unique) = (OutputFormat::Uci, Some(UniqueBy::Moves));
/// let mut conversion = Conversion::new(&options)?;
/// for text in ["1. e4 *", "1. d4 *\n1. e4 *"] {
///     conversion.add(Source::new(text.as_bytes()), &mut out, None, &mut |_, _| true)?;
/// }
/// assert_eq!(conversion.finish(&mut out, &mut || true)?.duplicates, 1);
/// assert_eq!(out, b"e2e4\nd2d4\n");
/// # Ok::<(), movetext::Error>(())
/// ```
pub struct Conversion {
    options: ConvertOptions,
    sieve: Sieve,
    /// Only earlier games are in it when a thread looks, since the caller takes no game before its piece is done.
    seen: RwLock<Unique>,
    /// The games that wait for a sort or a split.
    held: Option<Held>,
    kept: u64,
    duplicates: u64,
    has_started: bool,
    has_failed_to_spool: bool,
}

impl Conversion {
    /// Refuses options that cannot work, before anything is read.
    pub fn new(options: &ConvertOptions) -> Result<Self> {
        options.check()?;
        let limit = options.limit.filter(|_| options.sort.is_none());
        Ok(Self {
            options: options.clone(),
            sieve: Sieve::new(&options.read, options.threads, options.gates(), limit),
            seen: RwLock::new(Unique::new(options.unique.unwrap_or_default())),
            held: Held::new(options)?,
            kept: 0,
            duplicates: 0,
            has_started: false,
            has_failed_to_spool: false,
        })
    }

    /// Sets the encoding of the inputs that follow.
    pub fn set_encoding(&mut self, encoding: Encoding) {
        self.sieve.read.encoding = encoding;
    }

    /// Reads one input. The games that `unique` drops go to `duplicates`, in the order of the input.
    pub fn add(
        &mut self,
        source: Source<'_>,
        out: &mut dyn Write,
        duplicates: Option<&mut dyn Write>,
        go_on: &mut dyn FnMut(u64, &[Diagnostic]) -> bool,
    ) -> Result<()> {
        let (options, seen) = (&self.options, &self.seen);
        let mut out = BufWriter::with_capacity(CHUNK_BYTES, Unflushed(out));
        let mut duplicates = duplicates.map(Unflushed).map(BufWriter::new);
        if !std::mem::replace(&mut self.has_started, true) {
            out.write_all(if options.split.is_none() { options.mark() } else { b"" })?;
            duplicates.iter_mut().try_for_each(|duplicates| duplicates.write_all(options.mark()))?;
        }
        let drops_duplicates = options.unique.is_some() && duplicates.is_none();
        let is_dropped =
            |key| drops_duplicates && seen.read().unwrap_or_else(PoisonError::into_inner).contains(key);
        let mut text = Vec::new();
        let take = |step: Step<Prepared>| {
            let Step::Game(Picked { number, diagnostics, made: mut game }) = step else {
                duplicates.iter_mut().try_for_each(Write::flush)?;
                return Ok(out.flush().map(|()| false)?);
            };
            if !seen.write().unwrap_or_else(PoisonError::into_inner).insert(game.identity) {
                self.duplicates += 1;
                if let Some(duplicates) = &mut duplicates {
                    game.write(number, diagnostics, duplicates)?;
                }
                return Ok(false);
            }
            if let Some(held) = &mut self.held {
                text.clear();
                game.write(number, diagnostics, &mut text)?;
                held.add(game.group, &game.sort_key, &text)
                    .inspect_err(|_| self.has_failed_to_spool = true)?;
            } else {
                game.write(number, diagnostics, &mut out)?;
            }
            self.kept += 1;
            Ok(true)
        };
        self.sieve.run(source, || GameSink::new(Preparer::new(options, &is_dropped)), take, go_on)
    }

    /// Whether the limit has been reached, so that no more input is read.
    pub fn is_full(&self) -> bool {
        self.sieve.is_full()
    }

    /// Whether the I/O error of [`add`](Self::add) came from the temporary file of a sort or a split.
    pub fn has_failed_to_spool(&self) -> bool {
        self.has_failed_to_spool
    }

    /// As [`Sifted::notes`](crate::Sifted::notes), also for the tags to sort by, split by or drop.
    pub fn notes(&self) -> Vec<String> {
        self.sieve.notes()
    }

    /// Writes the games that waited for a sort or a split, and is cancelled when `go_on` says no. A
    /// split that fails leaves its folder as it was.
    pub fn finish(self, out: &mut dyn Write, go_on: &mut dyn FnMut() -> bool) -> Result<Converted> {
        let games = self.kept.min(self.options.limit.unwrap_or(u64::MAX));
        let files = self.held.map_or(Ok(0), |held| held.write(games, &self.options, out, go_on))?;
        out.flush()?;
        let in_folder =
            self.options.split.as_ref().map_or(0, |(_, path)| folder::count(path, self.options.to.as_str()));
        let (read, skipped, duplicates) = (self.sieve.games_read, self.sieve.skipped, self.duplicates);
        Ok(Converted {
            games,
            skipped,
            left_out: read - games - skipped - duplicates,
            duplicates,
            read,
            files,
            other_files: in_folder.saturating_sub(files),
        })
    }
}

/// Flushing a compressor ends its block, which at each piece would make the output larger, and
/// dependent on the threads.
struct Unflushed<W>(W);

impl<W: Write> Write for Unflushed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
