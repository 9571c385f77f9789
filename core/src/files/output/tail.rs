//! The end of a file, and whether a game that is added there would read back.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;

use crate::files::{CHUNK_BYTES, FileAt, Packing};
use crate::pgn::{Decoder, EVENT_TAG, Ending, Machine, Sink};
use crate::{Encoding, Error, Kind, ReadOptions, Result, Source};

/// How far back the start of the last game is looked for.
const WINDOW: usize = 256 * 1024;

/// What is known of a file's first `length` bytes.
#[derive(Clone, Debug)]
pub(super) struct Tail {
    pub packing: Packing,
    pub length: u64,
    /// Uncompressed, from the last `[Event "` line.
    text: Vec<u8>,
    /// The text ends with a game that this writer added.
    is_own: bool,
    /// Whether the letters beyond ASCII are UTF-8, once one has been seen.
    is_utf8: Option<bool>,
}

impl Tail {
    pub fn empty(packing: Packing) -> Self {
        Self { packing, length: 0, text: Vec::new(), is_own: false, is_utf8: None }
    }

    /// Takes in what the file has gained. Compressed data can only be judged by reading all of it.
    pub fn catch_up(&mut self, file: &Arc<File>, length: u64) -> Result<()> {
        if length == self.length {
            return Ok(());
        }
        let mut new = if length < self.length { Self::empty(self.packing) } else { self.clone() };
        if new.length == 0 && length > 0 {
            new.packing = packing_of(file)?;
        }
        if new.packing == Packing::Plain {
            let from = length.saturating_sub(WINDOW as u64).max(new.length);
            if from > new.length {
                new.text.clear();
            }
            new.read(FileAt::new(file, from).take(length - from))?;
        } else {
            new.read(Source::new(FileAt::new(file, new.length).take(length - new.length)))?;
        }
        *self = Self { length, is_own: false, ..new };
        Ok(())
    }

    fn read(&mut self, mut text: impl Read) -> io::Result<()> {
        while (&mut text).take(WINDOW as u64).read_to_end(&mut self.text)? > 0 {
            let events = memchr::memmem::rfind_iter(&self.text, EVENT_TAG);
            let last = events.into_iter().find(|&at| at > 0 && matches!(self.text[at - 1], b'\n' | b'\r'));
            self.text.drain(..last.unwrap_or(self.text.len().saturating_sub(WINDOW)));
        }
        Ok(())
    }

    /// What must come before a game for a blank line to precede it.
    pub fn gap(&self) -> &'static [u8] {
        match self.text[..] {
            _ if self.length == 0 || self.is_own => b"",
            _ if self.packing != Packing::Plain => b"\n\n",
            [.., b'\n', b'\n'] | [.., b'\n', b'\r', b'\n'] | [.., b'\r', b'\r'] => b"",
            [.., b'\n'] => b"\n",
            _ => b"\n\n",
        }
    }

    /// Refuses a game that would not read back after the gap.
    pub fn admit(&mut self, file: &Arc<File>, game: &[u8]) -> Result<()> {
        if !starts_own_game(&[&self.text, self.gap()].concat(), game) {
            let message = "the file ends in an unfinished game, which this one would become part of; \
                complete that game or remove it";
            return Err(Error::new(Kind::InvalidData, message));
        }
        let Some(is_utf8) = starts_as_utf8(game)? else { return Ok(()) };
        if self.is_utf8.is_none() {
            self.is_utf8 = starts_as_utf8(BufReader::with_capacity(CHUNK_BYTES, text_of(file)))?;
        }
        let message = match (self.is_utf8, is_utf8) {
            (Some(true), false) => "this file is UTF-8, and the game is not; append to it in UTF-8",
            (Some(false), true) => {
                "this file is not UTF-8, and the game is; append with encoding=\"latin-1\", or convert the file"
            }
            _ => return Ok(()),
        };
        Err(Error::new(Kind::BadEncoding, message))
    }

    /// Notes a game that took `stored` bytes.
    pub fn add(&mut self, game: &[u8], stored: usize) {
        game.clone_into(&mut self.text);
        self.is_utf8 = self.is_utf8.or(starts_as_utf8(game).unwrap_or_default());
        self.length += stored as u64;
        self.is_own = true;
    }

    /// For a writer that has not written it.
    pub fn disowned(self) -> Self {
        Self { is_own: false, ..self }
    }
}

fn text_of(file: &Arc<File>) -> Source<'static> {
    Source::new(FileAt::new(file, 0))
}

/// Refuses a file that is not text in an encoding that we write.
fn packing_of(file: &Arc<File>) -> Result<Packing> {
    let packing = Packing::of_file(&FileAt::new(file, 0).bytes_up_to(Packing::HEAD_BYTES)?);
    if matches!(packing, Packing::Zip | Packing::Foreign(_)) {
        let message = "this file is an archive or a database that cannot be appended to; \
            only plain text, gzip, bzip2 and zstd can";
        return Err(Error::new(Kind::InvalidData, message));
    }
    let mut head = Vec::new();
    text_of(file).take(512).read_to_end(&mut head)?;
    if head.starts_with(b"\xff\xfe") || head.starts_with(b"\xfe\xff") || head.contains(&0) {
        let message = "this file is UTF-16 or no text, and cannot be appended to; convert it to UTF-8 first";
        return Err(Error::new(Kind::BadEncoding, message));
    }
    Ok(packing)
}

/// Whether the first letter beyond ASCII is UTF-8, if there is one.
fn starts_as_utf8(mut text: impl BufRead) -> io::Result<Option<bool>> {
    loop {
        match encoding_rs::Encoding::ascii_valid_up_to(text.fill_buf()?) {
            0 => break,
            ascii => text.consume(ascii),
        }
    }
    let mut letter = Vec::new();
    text.take(4).read_to_end(&mut letter)?;
    Ok(letter.utf8_chunks().next().map(|chunk| !chunk.valid().is_empty()))
}

/// Asks the reader itself, which alone knows where a game ends.
fn starts_own_game(before: &[u8], game: &[u8]) -> bool {
    struct Starts(Vec<u64>);

    impl Sink for Starts {
        type Batch = ();

        fn end(&mut self, ending: Ending<'_>) {
            self.0.push(ending.offset);
        }

        fn take(&mut self) {}
    }

    let mut machine = Machine::new(&ReadOptions::default(), Starts(Vec::new()));
    let mut decoder = Decoder::new(Encoding::default());
    machine.feed_bytes(&mut decoder, before);
    machine.feed_bytes(&mut decoder, game);
    machine.finish(&mut decoder);
    machine.run();
    machine.sink.0.contains(&(before.len() as u64))
}
