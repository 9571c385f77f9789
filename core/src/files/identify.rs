//! Identifying files that may be compressed.

use std::io::{ErrorKind, Read};
use std::path::Path;

use super::{Foreign, Source};
use crate::identify::HEAD_BYTES;
use crate::{Format, Result, identify};

/// Like [`identify`], for a file that may be compressed.
pub fn identify_path(path: impl AsRef<Path>) -> Result<Option<Format>> {
    identify_source(Source::open(path)?)
}

/// Like [`identify`], for a file's first bytes, which may be compressed.
pub fn identify_bytes(bytes: &[u8]) -> Result<Option<Format>> {
    identify_source(Source::new(bytes))
}

/// Like [`identify`], for any source. A damaged archive is an error, and so is one that ends
/// before it gives any text.
pub fn identify_source(source: Source<'_>) -> Result<Option<Format>> {
    let mut head = Vec::new();
    match source.take(HEAD_BYTES as u64).read_to_end(&mut head) {
        Err(error) if Foreign::inside(&error).is_some() => Ok(None),
        Err(error) if error.kind() != ErrorKind::UnexpectedEof || head.is_empty() => Err(error.into()),
        _ => Ok(identify(&head)),
    }
}
