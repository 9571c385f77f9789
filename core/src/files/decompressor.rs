//! Undoing the compression of bytes that are pushed.

use super::{Push, Pushed};
use crate::Result;

/// Turns bytes that may be compressed into plain ones. As an iterator it gives them in chunks, and
/// `None` whenever it needs more input. A broken archive is its last item.
///
/// ```
/// let mut decompressor = movetext::Decompressor::default();
/// decompressor.feed(&movetext::compress_for("a.gz", b"1. e4 *")?);
/// decompressor.finish();
/// assert_eq!(decompressor.collect::<Result<Vec<_>, _>>()?.concat(), b"1. e4 *");
/// # Ok::<(), movetext::Error>(())
/// ```
pub struct Decompressor(Pushed<Plain>);

struct Plain(Vec<u8>);

impl Push for Plain {
    type Item = Vec<u8>;

    fn feed(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn feed_str(&mut self, text: &str) {
        self.feed(text.as_bytes());
    }

    fn finish(&mut self) {}

    fn next(&mut self) -> Option<Result<Vec<u8>>> {
        (!self.0.is_empty()).then(|| Ok(std::mem::take(&mut self.0)))
    }
}

impl Default for Decompressor {
    fn default() -> Self {
        Self(Pushed::new(Plain(Vec::new())))
    }
}

impl Decompressor {
    /// Adds bytes, cut anywhere.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.0.feed(bytes);
    }

    /// Ends the input.
    pub fn finish(&mut self) {
        self.0.finish();
    }
}

impl Iterator for Decompressor {
    type Item = Result<Vec<u8>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}
