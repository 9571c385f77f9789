//! Compressing what is written, as the file's name asks.

use std::io::{self, Write};
use std::path::Path;

use super::frames::Frames;
use crate::Result;
use crate::files::Packing;

/// `bytes` as a file of this name holds them: whole frames if it ends in `.gz`, `.bz2` or `.zst`.
/// Frames can follow one another.
///
/// ```
/// assert!(movetext::compress_for("games.pgn.gz", b"1. e4 *")?.starts_with(b"\x1f\x8b"));
/// # Ok::<(), movetext::Error>(())
/// ```
pub fn compress_for(path: impl AsRef<Path>, bytes: &[u8]) -> Result<Vec<u8>> {
    Ok(frame(Packing::by_name(path.as_ref())?, bytes)?)
}

pub(super) fn frame(packing: Packing, bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut packer = Packer::new(packing, Vec::new())?;
    packer.input().write_all(bytes)?;
    packer.finish()
}

/// Writes compressed bytes to `W`, or passes the bytes through.
pub(super) enum Packer<W: Write> {
    Plain(W),
    Gzip(flate2::write::GzEncoder<W>),
    Bzip2(bzip2::write::BzEncoder<W>),
    Zstd(Frames<W>),
}

impl<W: Write> Packer<W> {
    pub fn new(packing: Packing, out: W) -> io::Result<Self> {
        Ok(match packing {
            Packing::Plain => Self::Plain(out),
            Packing::Zip | Packing::Foreign(_) => return Err(io::ErrorKind::Unsupported.into()),
            Packing::Gzip => Self::Gzip(flate2::write::GzEncoder::new(out, flate2::Compression::default())),
            Packing::Bzip2 => Self::Bzip2(bzip2::write::BzEncoder::new(out, bzip2::Compression::default())),
            Packing::Zstd => Self::Zstd(Frames::new(out)?),
        })
    }

    pub fn finish(self) -> io::Result<W> {
        match self {
            Self::Plain(out) => Ok(out),
            Self::Gzip(encoder) => encoder.finish(),
            Self::Bzip2(encoder) => encoder.finish(),
            Self::Zstd(encoder) => encoder.finish(),
        }
    }

    pub fn input(&mut self) -> &mut dyn Write {
        match self {
            Self::Plain(out) => out,
            Self::Gzip(encoder) => encoder,
            Self::Bzip2(encoder) => encoder,
            Self::Zstd(encoder) => encoder,
        }
    }
}
