//! A source that several threads read, with as little as possible left to do in turn.

use std::io::{self, Read};
use std::sync::atomic::Ordering::Relaxed;

use super::side_by_side::{Front, SideBySide, Unpacking};
use super::stretch::Store;
use super::{Source, Stretch};
use crate::files::Packing;

pub(crate) struct Shared<'a> {
    /// The next bytes, which are never none. After them come those of `side_by_side`, then of `source`.
    ahead: Option<Stretch>,
    side_by_side: Option<SideBySide>,
    source: Source<'a>,
}

impl<'a> Shared<'a> {
    pub fn new(mut source: Source<'a>, threads: usize) -> Self {
        let (mut ahead, mut side_by_side) = (None, None);
        match source.stored_file().filter(|_| threads > 1) {
            Some(stored) if stored.packing == Packing::Plain => {
                // The file may grow meanwhile.
                source.resume(stored.range.end, 0);
                source.meter().bytes.store(0, Relaxed);
                ahead = Some(Stretch { store: Store::File(stored.file), range: stored.range });
            }
            Some(stored) => side_by_side = Some(SideBySide::new(stored, threads)),
            None => {}
        }
        Self { ahead, side_by_side, source }
    }

    pub fn is_unpacked_side_by_side(&self) -> bool {
        self.side_by_side.is_some()
    }

    /// Whether the next bytes can be taken. If not, they are still to be unpacked.
    pub fn is_ready(&mut self) -> bool {
        while self.ahead.is_none()
            && let Some(side_by_side) = &mut self.side_by_side
        {
            match side_by_side.take_front() {
                Front::Unfinished => return false,
                Front::Text { text, stored_end } => {
                    self.source.meter().bytes.store(stored_end, Relaxed);
                    self.ahead = Some(text).filter(|text| !text.range.is_empty());
                }
                Front::InOrder { start, given } => {
                    self.side_by_side = None;
                    self.source.resume(start, given);
                }
            }
        }
        true
    }

    pub fn next_unpacking(&mut self) -> Option<Unpacking> {
        self.side_by_side.as_mut()?.next_unpacking()
    }

    /// Takes back a job, finished or not.
    pub fn put_back(&mut self, job: Unpacking) {
        if let Some(side_by_side) = &mut self.side_by_side {
            side_by_side.put_back(job);
        }
    }

    /// Up to `len` bytes and their number, if they can be fetched later.
    pub fn take_stretch(&mut self, len: usize) -> Option<(Stretch, usize)> {
        let (front, len) = self.ahead.as_mut()?.take_front(len);
        self.ahead.take_if(|ahead| ahead.range.is_empty());
        if let Store::File(_) = front.store {
            self.source.meter().bytes.fetch_add(len as u64, Relaxed);
        }
        Some((front, len))
    }
}

/// Only once it [is ready](Shared::is_ready).
impl Read for Shared<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.take_stretch(buffer.len()) {
            Some((stretch, len)) => stretch.fetch(0, &mut buffer[..len]).map(|()| len),
            None => self.source.read(buffer),
        }
    }
}
