//! Where bytes come from, plain or compressed.

use std::fs::File;
use std::io::{self, BufReader, Cursor, ErrorKind, Read, Seek};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::decoded::Decoded;
use super::gzip::Gzip;
use super::zip::Zip;
use super::{FileAt, Foreign};
use crate::files::packing::{CHESSBASE, Packing};
use crate::files::{CHUNK_BYTES, system};
use crate::{Error, Result};

pub(super) type Bytes<'a> = Box<dyn Read + Send + 'a>;

/// Bytes from a file or any reader. Reading from it undoes gzip, bzip2 or zstd, which it knows by
/// their first bytes. A zip archive that is opened by its path gives its `.pgn` files in order.
///
/// ```
/// let source = movetext::Source::new("1. e4 *".as_bytes());
/// assert_eq!(movetext::Reader::new(source, &Default::default()).count(), 1);
/// ```
pub struct Source<'a> {
    bytes: Bytes<'a>,
    /// The first bytes, until they show whether the input is compressed.
    head: Option<Vec<u8>>,
    packing: Packing,
    meter: Arc<Meter>,
    total: Option<u64>,
    shareable: Option<StoredFile>,
    has_given_any: bool,
    /// What was read ahead, and the error that came next or kept a zip archive from being listed.
    peeked: Cursor<Vec<u8>>,
    failure: Option<io::Error>,
}

/// A file that is plain, zstd or bzip2, and long enough for threads to read it side by side.
#[derive(Clone)]
pub(super) struct StoredFile {
    pub file: Arc<File>,
    pub range: Range<u64>,
    pub packing: Packing,
}

#[derive(Default)]
pub(crate) struct Meter {
    pub bytes: AtomicU64,
    /// The last error is the reader's own, and says nothing of the archive.
    failed: AtomicBool,
}

pub(super) struct Metered<R>(pub R, pub Arc<Meter>);

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.0.read(buffer);
        self.1.failed.store(read.is_err(), Relaxed);
        read.inspect(|&len| _ = self.1.bytes.fetch_add(len as u64, Relaxed))
    }
}

impl Source<'static> {
    /// Opens a file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let mut file = File::open(&path)?;
        if system::names_device(path.as_ref()) {
            return Ok(Self::new(file));
        }
        let about = file.metadata()?;
        if about.is_dir() {
            // Only a read gives the system's own error.
            file.read_exact(&mut [0])?;
        }
        // Some of the system's own files pass for regular, and have no places.
        let Some(start) = file.stream_position().ok().filter(|_| about.is_file()) else {
            return Ok(Self::new(file));
        };
        let file = Arc::new(file);
        let mut source = Self { total: Some(about.len()), ..Self::new(FileAt::new(&file, start)) };
        let head = FileAt::new(&file, start).bytes_up_to(64).unwrap_or_default();
        match (Packing::of_file(&head), database(path.as_ref(), &head)) {
            (Packing::Zip, _) => source.unzip(&file),
            (Packing::Plain, Some(hint)) => (source.head, source.packing) = (None, Packing::Foreign(hint)),
            (packing @ (Packing::Plain | Packing::Zstd | Packing::Bzip2), _)
                if about.len() > start + CHUNK_BYTES as u64 =>
            {
                source.shareable = Some(StoredFile { file, range: start..about.len(), packing });
            }
            _ => {}
        }
        Ok(source)
    }

    fn unzip(&mut self, file: &Arc<File>) {
        (self.head, self.packing) = (None, Packing::Zip);
        match Zip::open(file, &self.meter) {
            Ok(zip) => (self.total, self.bytes) = (Some(zip.stored_len()), Box::new(zip)),
            Err(error) => (self.failure, self.bytes) = (Some(error), Box::new(io::empty())),
        }
    }
}

/// Whether a file that starts with `head`, its first 64 bytes or more, must be read through
/// [`Source::open`] and not as a stream: a zip archive, or a database that is known by its name.
///
/// ```
/// assert!(movetext::needs_path("twic.zip", b"PK\x03\x04"));
/// ```
pub fn needs_path(path: impl AsRef<Path>, head: &[u8]) -> bool {
    Packing::of_file(head) == Packing::Zip || database(path.as_ref(), &head[..head.len().min(64)]).is_some()
}

/// Most files of a chess database have no signature, so they are known by name, unless they are text.
fn database(path: &Path, head: &[u8]) -> Option<&'static str> {
    let is_binary = head.iter().any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    match path.extension().filter(|_| is_binary)?.to_ascii_lowercase().to_str()? {
        "cbh" | "cbg" | "cba" | "cbp" | "cbt" | "cbv" | "cbz" | "cbf" | "cbone" | "2cbh" | "2cbg" => {
            Some(CHESSBASE)
        }
        "si4" | "sg4" | "sn4" | "si5" | "sg5" | "sn5" => {
            Some("it is in Scid's own format: export it from there as PGN")
        }
        _ => None,
    }
}

impl<'a> Source<'a> {
    /// Reads from `reader`, which needs no buffer of its own.
    pub fn new(reader: impl Read + Send + 'a) -> Self {
        let meter = Arc::<Meter>::default();
        let bytes = Box::new(Metered(reader, Arc::clone(&meter)));
        Self {
            bytes,
            head: Some(Vec::new()),
            packing: Packing::Plain,
            meter,
            total: None,
            shareable: None,
            has_given_any: false,
            peeked: Cursor::default(),
            failure: None,
        }
    }

    /// What a reader raises for the error of a read: `no-game` for a format that is not read, else `io`.
    pub fn error(failed_read: io::Error) -> Error {
        Foreign::or_io(failed_read)
    }

    /// How many bytes have been taken from the input, as it is stored.
    pub fn bytes_read(&self) -> u64 {
        self.meter.bytes.load(Relaxed)
    }

    /// What [`bytes_read`](Self::bytes_read) will reach, if that is known.
    pub fn bytes_total(&self) -> Option<u64> {
        self.total
    }

    pub(crate) fn meter(&self) -> &Arc<Meter> {
        &self.meter
    }

    /// Its file, if that can be shared and has at most been peeked at.
    pub(super) fn stored_file(&self) -> Option<StoredFile> {
        self.shareable.clone().filter(|_| !self.has_given_any)
    }

    /// Goes on at `start` in [that file](Self::stored_file), where a decoder can begin, after `given` bytes of text.
    pub(super) fn resume(&mut self, start: u64, given: u64) {
        let Some(StoredFile { file, packing, .. }) = self.shareable.take() else { return };
        self.meter.bytes.store(start, Relaxed);
        (self.head, self.packing, self.peeked) = (None, packing, Cursor::default());
        let stored = Metered(FileAt::new(&file, start), Arc::clone(&self.meter));
        let resumed = || {
            let mut rest: Bytes<'a> = if packing == Packing::Plain {
                Box::new(stored)
            } else {
                Box::new(Decoded::of(packing, stored)?)
            };
            io::copy(&mut (&mut rest).take(given), &mut io::sink()).map(|_| rest)
        };
        (self.bytes, self.failure) = match resumed() {
            Ok(rest) => (rest, None),
            Err(error) => (Box::new(io::empty()) as Bytes<'a>, Some(error)),
        };
    }

    /// The first `len` bytes, or as many as can be had. They are still to be read.
    pub(crate) fn peek(&mut self, len: usize) -> &[u8] {
        let (mut bytes, mut filled) = (vec![0; len], 0);
        while filled < len {
            match self.read_once(&mut bytes[filled..]) {
                Ok(read @ 1..) => filled += read,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                ending => {
                    // A terminal that is asked again waits for more.
                    (self.failure, self.bytes) = (ending.err(), Box::new(io::empty()));
                    break;
                }
            }
        }
        bytes.truncate(filled);
        self.peeked = Cursor::new(bytes);
        self.peeked.get_ref()
    }

    /// Reads no more than it takes to tell the compression, so that a live stream is not held up.
    fn read_head(&mut self) -> io::Result<()> {
        let Some(head) = &mut self.head else { return Ok(()) };
        let mut byte = [0];
        while Packing::by_content(head).is_none() && self.bytes.read(&mut byte)? == 1 {
            head.extend(byte);
        }
        self.packing = match Packing::of_file(head) {
            Packing::Zip => Packing::Foreign(
                "it is a zip archive or a word processor's document: pass an archive's path or unpack it, \
                 and save a document as text",
            ),
            packing => packing,
        };
        let rest = std::mem::replace(&mut self.bytes, Box::new(io::empty()));
        let stored = Cursor::new(self.head.take().unwrap_or_default()).chain(rest);
        self.bytes = match self.packing {
            Packing::Plain | Packing::Zip | Packing::Foreign(_) => Box::new(stored),
            Packing::Gzip => Box::new(Gzip::new(BufReader::with_capacity(CHUNK_BYTES, stored))),
            Packing::Bzip2 => Box::new(Decoded::bzip2(stored)?),
            Packing::Zstd => Box::new(Decoded::zstd(stored)?),
        };
        Ok(())
    }

    fn read_once(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let len @ 1.. = self.peeked.read(buffer)? {
            return Ok(len);
        }
        self.read_head()?;
        match (self.failure.take(), self.packing) {
            (Some(error), _) => Err(error),
            (None, Packing::Foreign(hint)) => Err(Foreign(hint).into()),
            (None, _) => self.bytes.read(buffer),
        }
    }

    fn explain(&self, error: io::Error) -> io::Error {
        let name = match self.packing {
            _ if self.meter.failed.load(Relaxed) || Foreign::inside(&error).is_some() => return error,
            Packing::Plain | Packing::Foreign(_) => return error,
            Packing::Gzip => "gzip",
            Packing::Bzip2 => "bzip2",
            Packing::Zstd => "zstd",
            Packing::Zip => "zip",
        };
        if error.kind() == ErrorKind::UnexpectedEof {
            return io::Error::new(
                error.kind(),
                format!("the {name} data ends early; the file is cut short"),
            );
        }
        io::Error::new(ErrorKind::InvalidData, format!("the {name} data is damaged: {error}"))
    }
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.has_given_any = true;
        loop {
            match self.read_once(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                read => return read.map_err(|error| self.explain(error)),
            }
        }
    }
}
