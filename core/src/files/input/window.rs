//! Looking ahead in compressed bytes.

use std::io::{self, Read};

const FIRST_LOOK: usize = 64 * 1024;
/// Four times what `pzstd -19` makes of a Lichess dump.
pub(super) const MAX_FRAME_BYTES: usize = 16 << 20;

pub(crate) struct Window<R> {
    stored: R,
    held: Vec<u8>,
    /// How many of the held bytes have been passed.
    start: usize,
    /// The place in the input of the first byte that has not been passed.
    pub at: u64,
}

impl<R: Read> Window<R> {
    /// `stored` stands at the place `at`.
    pub fn new(stored: R, at: u64) -> Self {
        Self { stored, held: Vec::new(), start: 0, at }
    }

    /// The next `len` bytes or more, unless the input ends first.
    pub fn look(&mut self, len: usize) -> io::Result<&[u8]> {
        if self.held.len() - self.start < len {
            self.held.drain(..std::mem::take(&mut self.start));
            let wanted = (len - self.held.len()).max(FIRST_LOOK);
            self.held.reserve(wanted);
            (&mut self.stored).take(wanted as u64).read_to_end(&mut self.held)?;
        }
        Ok(&self.held[self.start..])
    }

    /// Passes bytes that have been looked at, and gives them.
    pub fn pass(&mut self, len: usize) -> &[u8] {
        self.start += len;
        self.at += len as u64;
        &self.held[self.start - len..self.start]
    }

    /// The length of the zstd frame that starts here, if one does that is whole and not too long.
    #[cfg(feature = "arrow")]
    pub fn zstd_frame_len(&mut self) -> io::Result<Option<usize>> {
        let mut wanted = 1;
        loop {
            let bytes = self.look(wanted)?;
            let found =
                zstd::zstd_safe::find_frame_compressed_size(&bytes[..bytes.len().min(MAX_FRAME_BYTES)]);
            if found.is_ok() || bytes.len() < wanted || bytes.len() >= MAX_FRAME_BYTES {
                return Ok(found.ok());
            }
            wanted = (2 * bytes.len()).min(MAX_FRAME_BYTES);
        }
    }
}
