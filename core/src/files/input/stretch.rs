//! Bytes of the input that any thread can fetch, in any order.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::ops::Range;
use std::sync::Arc;

use super::FileAt;

#[derive(Clone)]
pub(super) enum Store {
    File(Arc<File>),
    Unpacked(Arc<Vec<u8>>),
}

pub(crate) struct Stretch {
    pub(super) store: Store,
    pub(super) range: Range<u64>,
}

impl Stretch {
    /// Takes off its first `len` bytes, or all that it has, and says how many those are.
    pub(super) fn take_front(&mut self, len: usize) -> (Self, usize) {
        let (start, len) = (self.range.start, (self.range.end - self.range.start).min(len as u64));
        self.range.start += len;
        (Self { store: self.store.clone(), range: start..start + len }, len as usize)
    }

    /// Fills `out` with its bytes from `from` on.
    pub fn fetch(&self, from: usize, out: &mut [u8]) -> io::Result<()> {
        let start = self.range.start + from as u64;
        let fetched = match &self.store {
            Store::File(file) => FileAt::new(file, start).read_exact(out),
            Store::Unpacked(bytes) => (&bytes[start as usize..]).read_exact(out),
        };
        fetched.map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof => {
                io::Error::new(error.kind(), "the file became shorter while it was read")
            }
            _ => error,
        })
    }
}
