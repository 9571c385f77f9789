//! Feeding a push parser from a source.

use std::io::{self, Read};

use super::{CHUNK_BYTES, Foreign, Source};
use crate::Result;

/// A parser that is fed uncompressed bytes, and gives items whenever they are whole.
pub(crate) trait Push {
    type Item;

    fn feed(&mut self, bytes: &[u8]);

    fn feed_str(&mut self, text: &str);

    fn finish(&mut self);

    /// No more input comes, yet it has not ended: only the items that are whole are to be given.
    fn break_off(&mut self) {}

    fn next(&mut self) -> Option<Result<Self::Item>>;
}

/// An iterator over what a parser makes of a source. An I/O error is its last item.
pub(crate) struct Pulled<'a, P> {
    pub parser: P,
    pub source: Source<'a>,
    /// A source that has nothing yet is no error.
    pub(super) may_run_dry: bool,
    chunk: Vec<u8>,
    failure: Option<io::Error>,
    is_at_end: bool,
}

impl<'a, P: Push> Pulled<'a, P> {
    pub fn new(source: Source<'a>, parser: P) -> Self {
        Self { parser, source, may_run_dry: false, chunk: vec![0; 1024], failure: None, is_at_end: false }
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.is_at_end
    }

    /// Feeds the parser once. False if there is nothing more to feed it for now.
    pub(super) fn pump(&mut self) -> bool {
        self.fill().unwrap_or_else(|dry| {
            if !self.may_run_dry {
                self.fail(dry);
            }
            !self.may_run_dry
        })
    }

    /// Reads the source once. False after its end, and an error only if it has nothing yet.
    pub(super) fn fill(&mut self) -> io::Result<bool> {
        if self.is_at_end {
            return Ok(false);
        }
        match self.source.read(&mut self.chunk) {
            Ok(0) => {
                self.parser.finish();
                self.is_at_end = true;
            }
            Ok(len) => {
                self.parser.feed(&self.chunk[..len]);
                // A short input never pays for a large buffer.
                if len == self.chunk.len() {
                    self.chunk.resize(CHUNK_BYTES.min(4 * len), 0);
                }
            }
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Err(error),
            Err(error) => self.fail(error),
        }
        Ok(true)
    }

    fn fail(&mut self, error: io::Error) {
        self.parser.break_off();
        (self.failure, self.is_at_end) = (Some(error), true);
    }

    /// An item that takes no more input.
    #[inline]
    pub(super) fn ready(&mut self) -> Option<Result<P::Item>> {
        self.parser.next().or_else(|| self.failure.take().map(|error| Err(Foreign::or_io(error))))
    }
}

impl<P: Push> Iterator for Pulled<'_, P> {
    type Item = Result<P::Item>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.ready() {
                return Some(item);
            }
            if !self.pump() {
                return None;
            }
        }
    }
}
