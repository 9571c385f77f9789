//! The kinds of compression and archives, and how to tell them.

use std::path::Path;

use crate::{Error, Kind, Result};

/// How a file is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Packing {
    Plain,
    Gzip,
    Bzip2,
    Zstd,
    Zip,
    /// One that is not read: what it is, and the way out.
    Foreign(&'static str),
}

pub(super) const CHESSBASE: &str = "it is in ChessBase's own format: export it from there as PGN";

/// In these `?` is any byte. bzip2's own three letters could be text, so its next marker counts too.
const SIGNATURES: [(&[u8], Packing); 15] = [
    (b"\x1f\x8b", Packing::Gzip),
    (b"BZh?1AY&SY", Packing::Bzip2),
    (b"BZh?\x17\x72\x45\x38\x50\x90", Packing::Bzip2),
    (b"\x28\xb5\x2f\xfd", Packing::Zstd),
    // A skippable frame, as Lichess dumps begin with.
    (b"?\x2a\x4d\x18", Packing::Zstd),
    (b"PK\x03\x04", Packing::Zip),
    (b"PK\x05\x06", Packing::Zip),
    (b"\xfd7zXZ\0", Packing::Foreign("it is an xz archive: unpack it first")),
    (b"7z\xbc\xaf\x27\x1c", Packing::Foreign("it is a 7z archive: unpack it first")),
    (b"Rar!\x1a\x07", Packing::Foreign("it is a rar archive: unpack it first")),
    (b"\x04\x22\x4d\x18", Packing::Foreign("it is an lz4 archive: unpack it first")),
    (b"\x1f\x9d", Packing::Foreign("it is a .Z archive: unpack it first")),
    // A .cbv, and the two generations of .cbh.
    (b"\x08\0", Packing::Foreign(CHESSBASE)),
    (b"\0\0\x24\0\x2e\x01", Packing::Foreign(CHESSBASE)),
    (b"\0\0\x2c\0\x2e\x01", Packing::Foreign(CHESSBASE)),
];

impl Packing {
    /// This many first bytes always tell.
    pub const HEAD_BYTES: u64 = 10;

    /// How a file of this name is to be written.
    pub fn by_name(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("gz") => Ok(Self::Gzip),
            Some("bz2") => Ok(Self::Bzip2),
            Some("zst") => Ok(Self::Zstd),
            Some(archive @ ("zip" | "xz" | "7z" | "rar")) => Err(Error::new(
                Kind::InvalidArgument,
                format!(
                    "a .{archive} archive cannot be written; end the name in .gz, .bz2 or .zst to compress"
                ),
            )),
            _ => Ok(Self::Plain),
        }
    }

    /// How a file that starts with `head` is stored, or `None` if it takes more bytes to tell.
    pub fn by_content(head: &[u8]) -> Option<Self> {
        let fits =
            |signature: &[u8]| signature.iter().zip(head).all(|(want, byte)| want == byte || *want == b'?');
        let mut fitting = SIGNATURES.iter().filter(|(signature, _)| fits(signature)).peekable();
        if fitting.peek().is_none() {
            return Some(Self::Plain);
        }
        fitting.find(|(signature, _)| head.len() >= signature.len()).map(|&(_, packing)| packing)
    }

    /// Like [`by_content`](Self::by_content), for a head that is whole or as long as the file.
    pub fn of_file(head: &[u8]) -> Self {
        Self::by_content(head).unwrap_or(Self::Plain)
    }
}
