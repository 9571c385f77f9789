//! The PGN files of a zip archive, as one text.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read};
use std::ops::Range;
use std::sync::Arc;

use flate2::CrcReader;
use rawzip::{CompressionMethod, ZipArchive};

use super::source::{Bytes, Meter, Metered};
use super::{FileAt, Foreign};
use crate::files::CHUNK_BYTES;
use crate::files::packing::CHESSBASE;

/// A file need not end with a line end, and the next must not go on with its last line.
const BETWEEN_FILES: &[u8] = b"\n\n";

struct Entry {
    stored: Range<u64>,
    method: CompressionMethod,
    crc: u32,
}

pub(super) struct Zip {
    file: Arc<File>,
    meter: Arc<Meter>,
    entries: VecDeque<Entry>,
    /// The file that is being read, and the checksum that it must come to.
    open: Option<(CrcReader<Bytes<'static>>, u32)>,
    gap: &'static [u8],
}

impl Zip {
    /// Lists the archive, so that what cannot be read is refused before any game is given.
    pub fn open(file: &Arc<File>, meter: &Arc<Meter>) -> io::Result<Self> {
        let entries = list(file)?;
        let zip = Self { file: Arc::clone(file), meter: Arc::clone(meter), entries, open: None, gap: b"" };
        for entry in zip.entries.iter().filter(|_| zip.entries.len() > 1) {
            let mut mark = Vec::new();
            unpack(entry, FileAt::new(file, entry.stored.start), 512)?.take(2).read_to_end(&mut mark)?;
            if encoding_rs::Encoding::for_bom(&mark).is_some() {
                return Err(
                    Foreign("it is a zip archive with UTF-16 among its files: unpack it first").into()
                );
            }
        }
        Ok(zip)
    }

    /// The bytes that the files take in the archive.
    pub fn stored_len(&self) -> u64 {
        self.entries.iter().map(|entry| entry.stored.end - entry.stored.start).sum()
    }
}

impl Read for Zip {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.gap.is_empty() && !buffer.is_empty() {
            let Some((bytes, crc)) = &mut self.open else {
                let Some(entry) = self.entries.pop_front() else { break };
                let stored = Metered(FileAt::new(&self.file, entry.stored.start), Arc::clone(&self.meter));
                self.open = Some((CrcReader::new(unpack(&entry, stored, CHUNK_BYTES)?), entry.crc));
                continue;
            };
            match bytes.read(buffer)? {
                0 if bytes.crc().sum() != *crc => return Err(io::Error::other("a checksum is wrong")),
                0 => self.open = None,
                len => return Ok(len),
            }
            self.gap = if self.entries.is_empty() { b"" } else { BETWEEN_FILES };
        }
        self.gap.read(buffer)
    }
}

fn unpack(entry: &Entry, bytes: impl Read + Send + 'static, buffer_len: usize) -> io::Result<Bytes<'static>> {
    let stored = BufReader::with_capacity(buffer_len, bytes.take(entry.stored.end - entry.stored.start));
    Ok(match entry.method {
        CompressionMethod::DEFLATE => Box::new(flate2::bufread::DeflateDecoder::new(stored)),
        CompressionMethod::BZIP2 => Box::new(bzip2::bufread::BzDecoder::new(stored)),
        CompressionMethod::ZSTD => Box::new(zstd::Decoder::with_buffer(stored)?),
        _ => Box::new(stored),
    })
}

/// The `.pgn` files in the archive's order, or if it has none, those of positions.
fn list(file: &File) -> io::Result<VecDeque<Entry>> {
    use CompressionMethod as Method;
    let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
    // With its end, an archive loses its list.
    let archive = ZipArchive::from_file(file.try_clone()?, &mut buffer)
        .map_err(|error| io::Error::new(ErrorKind::UnexpectedEof, error))?;
    let (mut games, mut positions) = (Vec::new(), Vec::new());
    let mut why_none = "it is a zip archive with no .pgn file in it";
    let mut records = archive.entries(&mut buffer);
    while let Some(record) = records.next_entry().map_err(io::Error::other)? {
        let path = String::from_utf8_lossy(record.file_path().as_bytes()).to_ascii_lowercase();
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
        let found =
            (record.wayfinder(), record.compression_method(), record.crc32(), record.flags().is_encrypted());
        match name.rsplit_once('.').map_or("", |(_, extension)| extension) {
            // macOS adds one of these for each file, which holds its attributes.
            _ if name.starts_with("._") => {}
            "pgn" => games.push(found),
            "epd" | "fen" => positions.push(found),
            "cbh" | "cbv" | "2cbh" => why_none = CHESSBASE,
            _ if matches!(name, "document.xml" | "content.xml") => {
                why_none = "it is a word processor's document: save it as plain text";
            }
            _ => {}
        }
    }
    let chosen = [games, positions].into_iter().find(|some| !some.is_empty()).ok_or(Foreign(why_none))?;
    let entry = |(place, method, crc, is_encrypted)| {
        if is_encrypted {
            return Err(Foreign("it is a zip archive with a password: unpack it first").into());
        }
        if ![Method::STORE, Method::DEFLATE, Method::BZIP2, Method::ZSTD].contains(&method) {
            return Err(Foreign("it is a zip archive with an unusual compression: unpack it first").into());
        }
        let (start, end) = archive.get_entry(place).map_err(io::Error::other)?.compressed_data_range();
        Ok(Entry { stored: start..end.max(start), method, crc })
    };
    chosen.into_iter().map(entry).collect()
}
