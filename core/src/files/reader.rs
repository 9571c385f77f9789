//! Reading games, or EPD records, from files and streams.

use std::io;
use std::path::Path;

use super::{Pulled, Push, Pushed, Source};
use crate::{Diagnostic, EpdParser, EpdRecord, Filter, Game, Parser, ReadOptions, Result, Sifted};

/// Streams the games of a file: plain, gzip, bzip2, zstd or zip.
///
/// ```no_run
/// for game in movetext::read_pgn("games.pgn.zst", &Default::default())? {
///     println!("{}", game?.result());
/// }
/// # Ok::<(), movetext::Error>(())
/// ```
pub fn read_pgn(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Reader<'static>> {
    Reader::open(path, options)
}

/// Streams the EPD records of a file: plain, gzip, bzip2, zstd or zip.
pub fn read_epd(path: impl AsRef<Path>, options: &ReadOptions) -> Result<EpdReader<'static>> {
    EpdReader::open(path, options)
}

/// A reader taken in steps, by a caller that must not wait for input while it has items, or that has
/// other things to see to between two reads.
///
/// ```
/// use movetext::{Reader, Source, Stepwise};
///
/// let mut reader = Reader::new(Source::new("1. e4 *".as_bytes()), &Default::default());
/// assert!(reader.ready().is_none());
/// while reader.fill()? {}
/// assert_eq!(reader.ready().unwrap()?.sans(), ["e4"]);
/// # Ok::<(), movetext::Error>(())
/// ```
pub trait Stepwise: Send {
    /// A game or a record.
    type Item;

    /// The next item, if it is already whole. A failure to read comes here too, after the whole items.
    fn ready(&mut self) -> Option<Result<Self::Item>>;

    /// Reads the source once. False if it had ended before. The only error is the source's
    /// [`WouldBlock`](io::ErrorKind::WouldBlock), after which reading can go on.
    fn fill(&mut self) -> io::Result<bool>;

    /// How many items [`OnError::Skip`](crate::OnError::Skip) has left out.
    fn skipped(&self) -> u64;

    /// What is wrong outside any item, once all has been read.
    fn diagnostics(&self) -> &[Diagnostic];

    /// How many bytes have been taken from the input, as it is stored.
    fn bytes_read(&self) -> u64;
}

/// Wraps a parser twice: in a reader that pulls from a source, and in one that bytes are pushed to.
macro_rules! readers {
    (
        $Parser:ident -> $Item:ident, $break_off:expr;
        $(#[$pulled:meta])* $Reader:ident;
        $(#[$pushed:meta])* $StreamReader:ident;
    ) => {
        impl Push for $Parser {
            type Item = $Item;

            fn feed(&mut self, bytes: &[u8]) {
                self.feed(bytes);
            }

            fn feed_str(&mut self, text: &str) {
                self.feed_str(text);
            }

            fn finish(&mut self) {
                self.finish();
            }

            fn break_off(&mut self) {
                $break_off(self);
            }

            fn next(&mut self) -> Option<Result<$Item>> {
                Iterator::next(self)
            }
        }

        $(#[$pulled])*
        pub struct $Reader<'a>(Pulled<'a, $Parser>);

        impl $Reader<'static> {
            /// Opens a file.
            pub fn open(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Self> {
                Ok(Self::new(Source::open(path)?, options))
            }
        }

        impl<'a> $Reader<'a> {
            /// Reads from any source.
            pub fn new(source: Source<'a>, options: &ReadOptions) -> Self {
                Self(Pulled::new(source, $Parser::new(options)))
            }

            /// How many items [`OnError::Skip`](crate::OnError::Skip) has left out.
            pub fn skipped(&self) -> u64 {
                self.0.parser.skipped()
            }

            /// What is wrong outside any item, once all has been read.
            pub fn diagnostics(&self) -> &[Diagnostic] {
                self.0.parser.diagnostics()
            }

            /// How many bytes have been taken from the input, as it is stored.
            pub fn bytes_read(&self) -> u64 {
                self.0.source.bytes_read()
            }

            /// What [`bytes_read`](Self::bytes_read) will reach, if that is known.
            pub fn bytes_total(&self) -> Option<u64> {
                self.0.source.bytes_total()
            }
        }

        impl Iterator for $Reader<'_> {
            type Item = Result<$Item>;

            fn next(&mut self) -> Option<Result<$Item>> {
                self.0.next()
            }
        }

        impl Stepwise for $Reader<'_> {
            type Item = $Item;

            fn ready(&mut self) -> Option<Result<$Item>> {
                self.0.ready()
            }

            fn fill(&mut self) -> io::Result<bool> {
                self.0.fill()
            }

            fn skipped(&self) -> u64 {
                self.skipped()
            }

            fn diagnostics(&self) -> &[Diagnostic] {
                self.diagnostics()
            }

            fn bytes_read(&self) -> u64 {
                self.bytes_read()
            }
        }

        $(#[$pushed])*
        pub struct $StreamReader(Pushed<$Parser>);

        impl $StreamReader {
            /// A reader that has been fed nothing.
            pub fn new(options: &ReadOptions) -> Self {
                Self(Pushed::new($Parser::new(options)))
            }

            /// Adds bytes, cut anywhere. Take the items after each call, or the bytes pile up.
            pub fn feed(&mut self, bytes: &[u8]) {
                self.0.feed(bytes);
            }

            /// Adds text, to which the option `encoding` does not apply. An input is all text or all bytes.
            pub fn feed_str(&mut self, text: &str) {
                self.0.feed_str(text);
            }

            /// Ends the input, which completes the last item.
            pub fn finish(&mut self) {
                self.0.finish();
            }

            /// How many items [`OnError::Skip`](crate::OnError::Skip) has left out.
            pub fn skipped(&self) -> u64 {
                self.0.parser().skipped()
            }

            /// What is wrong outside any item, once all has been read.
            pub fn diagnostics(&self) -> &[Diagnostic] {
                self.0.parser().diagnostics()
            }
        }

        impl Iterator for $StreamReader {
            type Item = Result<$Item>;

            fn next(&mut self) -> Option<Result<$Item>> {
                self.0.next()
            }
        }
    };
}

readers! {
    Parser -> Game, Parser::break_off;
    /// An iterator over the games of a [`Source`]. It goes on after a game's error, and ends after an
    /// I/O error. Its memory depends on the largest game.
    Reader;
    /// A [`Parser`] whose input may be compressed. A broken archive is its last item.
    StreamReader;
}

readers! {
    // A line is given as soon as it ends, so none is held back when the input breaks off.
    EpdParser -> EpdRecord, |_| ();
    /// An iterator over the EPD records of a [`Source`]. It goes on after a record's error, and ends
    /// after an I/O error.
    EpdReader;
    /// An [`EpdParser`] whose input may be compressed. A broken archive is its last item.
    EpdStreamReader;
}

impl Reader<'_> {
    /// Gives only the games that match, as [`Parser::with_filter`] does.
    pub fn with_filter(mut self, filter: &Filter) -> Self {
        self.0.parser.add_gate(filter.gate());
        self
    }

    /// What its filter has left out so far.
    pub fn sifted(&self) -> &Sifted {
        self.0.parser.sifted()
    }
}

impl StreamReader {
    /// Gives only the games that match, as [`Parser::with_filter`] does.
    pub fn with_filter(mut self, filter: &Filter) -> Self {
        self.0.parser_mut().add_gate(filter.gate());
        self
    }

    /// What its filter has left out so far.
    pub fn sifted(&self) -> &Sifted {
        self.0.parser().sifted()
    }
}
