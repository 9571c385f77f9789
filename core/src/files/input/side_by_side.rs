//! Decompressing the frames of a zstd file, or the blocks of a bzip2 file, on several threads.
//!
//! Each unit has a thread that ends with it. Whatever goes wrong (damage, a unit too large, no thread
//! to be had, a fork), reading goes on in order from the last place where a decoder can start. So
//! every error is found and worded by the same code as on one thread.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, JoinHandle};
use std::{mem, process};

use super::decoded::Decoded;
use super::source::{Meter, Metered};
use super::units::{Bzip2Blocks, Unit, Units, ZstdFrames};
use super::{FileAt, Window};
use crate::files::Packing;

/// Twice a frame of `pzstd -19`.
const MAX_PLAIN_BYTES: usize = 64 << 20;
const GROWTH_BYTES: usize = 1 << 20;
const MAX_JOBS: usize = 64;

/// A buffer, which keeps its length when it is used again, and the bytes of it that are still to be given.
type Plain = (Vec<u8>, Range<usize>);

struct Job {
    thread: JoinHandle<Option<Plain>>,
    end: u64,
    ends_stream: bool,
}

pub(super) struct SideBySide {
    file: Arc<File>,
    packing: Packing,
    meter: Arc<Meter>,
    /// `None` once they have ended.
    units: Option<Box<dyn Units>>,
    jobs: VecDeque<Job>,
    most_jobs: usize,
    /// The process that the threads are in.
    owner: u32,
    plain: Plain,
    /// Where a decoder can start, and how many of its bytes have been given.
    restart: (u64, u64),
    in_order: Option<Decoded<Metered<FileAt>>>,
}

impl SideBySide {
    pub fn new(file: Arc<File>, start: u64, packing: Packing, threads: usize, meter: Arc<Meter>) -> Self {
        let window = Window::new(FileAt::new(&file, start), start);
        let units: Box<dyn Units> = match packing {
            Packing::Zstd => Box::new(ZstdFrames::new(window)),
            _ => Box::new(Bzip2Blocks::new(window)),
        };
        Self {
            file,
            packing,
            meter,
            units: Some(units),
            jobs: VecDeque::new(),
            most_jobs: threads.min(MAX_JOBS),
            owner: process::id(),
            plain: Plain::default(),
            restart: (start, 0),
            in_order: None,
        }
    }

    /// Moves on to the bytes of the next unit, if they can be had.
    fn advance(&mut self) -> Option<()> {
        let mut spare = mem::take(&mut self.plain).0;
        // One more than the threads, since this one is about to be taken.
        while self.owner == process::id() && self.jobs.len() <= self.most_jobs && self.units.is_some() {
            match self.start_job(mem::take(&mut spare)) {
                Some(job) => self.jobs.push_back(job),
                None => self.units = None,
            }
        }
        if self.owner != process::id() {
            return None;
        }
        let job = self.jobs.pop_front()?;
        self.plain = job.thread.join().ok()??;
        self.restart = if job.ends_stream {
            (job.end, 0)
        } else {
            (self.restart.0, self.restart.1 + self.plain.1.len() as u64)
        };
        self.meter.bytes.store(job.end, Relaxed);
        Some(())
    }

    fn start_job(&mut self, buffer: Vec<u8>) -> Option<Job> {
        let (Unit { stored, end, ends_stream }, packing) = (self.units.as_mut()?.next()?, self.packing);
        let thread = thread::Builder::new().spawn(move || decode(packing, stored, buffer)).ok()?;
        Some(Job { thread, end, ends_stream })
    }

    fn go_on_in_order(&mut self) -> io::Result<()> {
        self.units = None;
        self.end_jobs();
        let (start, given) = self.restart;
        self.meter.bytes.store(start, Relaxed);
        let mut rest =
            decoder(self.packing, Metered(FileAt::new(&self.file, start), Arc::clone(&self.meter)))?;
        io::copy(&mut (&mut rest).take(given), &mut io::sink())?;
        self.in_order = Some(rest);
        Ok(())
    }

    fn end_jobs(&mut self) {
        for job in self.jobs.drain(..) {
            // A forked child has none of the threads, and would wait for ever.
            if self.owner == process::id() { _ = job.thread.join() } else { mem::forget(job) }
        }
    }
}

impl Read for SideBySide {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.plain.1.is_empty() {
            if let Some(rest) = &mut self.in_order {
                return rest.read(buffer);
            }
            if self.advance().is_none() {
                self.go_on_in_order()?;
            }
        }
        let (bytes, unread) = &mut self.plain;
        (&bytes[unread.clone()]).read(buffer).inspect(|len| unread.start += len)
    }
}

impl Drop for SideBySide {
    fn drop(&mut self) {
        self.end_jobs();
    }
}

fn decoder<R: Read>(packing: Packing, stored: R) -> io::Result<Decoded<R>> {
    if packing == Packing::Zstd { Decoded::zstd(stored) } else { Decoded::bzip2(stored) }
}

fn decode(packing: Packing, stored: Vec<u8>, mut buffer: Vec<u8>) -> Option<Plain> {
    let (mut decoded, mut filled) = (decoder(packing, Cursor::new(stored)).ok()?, 0);
    while filled <= MAX_PLAIN_BYTES {
        if filled == buffer.len() {
            buffer.resize(filled + GROWTH_BYTES, 0);
        }
        match decoded.read(&mut buffer[filled..]).ok()? {
            0 => return Some((buffer, 0..filled)),
            len => filled += len,
        }
    }
    None
}
