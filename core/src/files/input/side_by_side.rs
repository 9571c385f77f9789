//! Decompressing the frames of a zstd file, or the blocks of a bzip2 file, as jobs for several threads.
//!
//! Whatever goes wrong (damage, a unit too large), reading goes on in order from the last place where
//! a decoder can start. So every error is found and worded by the same code as on one thread.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::Arc;

use super::decoded::Decoded;
use super::source::{Bytes, StoredFile};
use super::stretch::Store;
use super::units::{Bzip2Blocks, Unit, Units, ZstdFrames};
use super::{FileAt, Stretch, Window};
use crate::files::{CHUNK_BYTES, Packing};

/// Twice a frame of `pzstd -19`.
const MAX_PLAIN_BYTES: usize = 64 << 20;
const MAX_JOBS: usize = 64;

/// The decompression of one unit.
pub(crate) struct Unpacking {
    number: usize,
    decoded: Decoded<Bytes<'static>>,
    /// It keeps its length when it is used again.
    plain: Vec<u8>,
    filled: usize,
    /// Once it has finished, whether that was at the unit's end.
    is_whole: Option<bool>,
}

impl Unpacking {
    /// Works for a short while, and tells whether it has finished.
    pub fn step(&mut self) -> bool {
        let end = self.filled + CHUNK_BYTES;
        self.plain.resize(end.max(self.plain.len()), 0);
        match self.decoded.read(&mut self.plain[self.filled..end]) {
            Ok(0) => self.is_whole = Some(true),
            Ok(len) if self.filled + len <= MAX_PLAIN_BYTES => self.filled += len,
            _ => self.is_whole = Some(false),
        }
        self.is_whole.is_some()
    }
}

/// What comes next in the file.
pub(super) enum Front {
    Unfinished,
    Text {
        text: Stretch,
        stored_end: u64,
    },
    /// A decoder is to go on from `start`, of whose bytes some have been given.
    InOrder {
        start: u64,
        given: u64,
    },
}

struct Slot {
    /// `None` while a thread has it.
    job: Option<Unpacking>,
    end: u64,
    ends_stream: bool,
}

pub(super) struct SideBySide {
    packing: Packing,
    /// `None` once they have ended.
    units: Option<Box<dyn Units>>,
    slots: VecDeque<Slot>,
    most_slots: usize,
    /// The number of the first slot's job.
    first: usize,
    /// Where a decoder can start, and how many of its bytes have been given.
    restart: (u64, u64),
    /// To be used again, since fresh memory costs as much as decompressing into it.
    given_texts: Vec<Arc<Vec<u8>>>,
    idle_decoders: Vec<Decoded<Bytes<'static>>>,
}

impl SideBySide {
    pub fn new(StoredFile { file, range, packing }: StoredFile, threads: usize) -> Self {
        let units: Box<dyn Units> = match packing {
            Packing::Zstd => Box::new(ZstdFrames::new(file, range.clone())),
            _ => Box::new(Bzip2Blocks::new(Window::new(FileAt::new(&file, range.start), range.start))),
        };
        Self {
            packing,
            units: Some(units),
            slots: VecDeque::new(),
            // With one more, a thread that finishes early need not wait for the first.
            most_slots: threads.min(MAX_JOBS) + 1,
            first: 0,
            restart: (range.start, 0),
            given_texts: Vec::new(),
            idle_decoders: Vec::new(),
        }
    }

    pub fn take_front(&mut self) -> Front {
        if self.slots.is_empty() {
            self.add_slot();
        }
        if self.slots.front().is_some_and(|slot| slot.job.as_ref().is_none_or(|job| job.is_whole.is_none())) {
            return Front::Unfinished;
        }
        let (start, given) = self.restart;
        match self.slots.pop_front() {
            Some(Slot { job: Some(job), end, ends_stream }) if job.is_whole == Some(true) => {
                let (plain, len) = (Arc::new(job.plain), job.filled as u64);
                self.first += 1;
                self.restart = if ends_stream { (end, 0) } else { (start, given + len) };
                self.given_texts.push(Arc::clone(&plain));
                self.idle_decoders.push(job.decoded);
                Front::Text {
                    text: Stretch { store: Store::Unpacked(plain), range: 0..len },
                    stored_end: end,
                }
            }
            _ => Front::InOrder { start, given },
        }
    }

    /// The first job that waits for a thread, if memory allows one.
    pub fn next_unpacking(&mut self) -> Option<Unpacking> {
        let take = |slot: &mut Slot| slot.job.take_if(|job| job.is_whole.is_none());
        let mut job = self.slots.iter_mut().find_map(take).or_else(|| take(self.add_slot()?))?;
        if job.plain.is_empty() {
            let unused = self.given_texts.extract_if(.., |text| Arc::strong_count(text) == 1).next();
            job.plain = unused.and_then(Arc::into_inner).unwrap_or_default();
        }
        Some(job)
    }

    pub fn put_back(&mut self, job: Unpacking) {
        let index = job.number - self.first;
        self.slots[index].job = Some(job);
    }

    fn add_slot(&mut self) -> Option<&mut Slot> {
        (self.slots.len() < self.most_slots).then_some(())?;
        let mut units = self.units.take()?;
        let Unit { stored, end, ends_stream } = units.next()?;
        let decoded = match self.idle_decoders.pop() {
            Some(idle) => idle.go_on_with(stored),
            None => Decoded::of(self.packing, stored).ok()?,
        };
        let number = self.first + self.slots.len();
        let job = Some(Unpacking { number, decoded, plain: Vec::new(), filled: 0, is_whole: None });
        self.units = Some(units);
        self.slots.push_back(Slot { job, end, ends_stream });
        self.slots.back_mut()
    }
}
