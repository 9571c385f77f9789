//! What each thread does: parse the next piece or, if its text is not there yet, decompress.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::cutter::{Cutter, Piece};
use super::desk::{Desk, Seen};
use crate::files::CHUNK_BYTES;
use crate::files::input::Unpacking;
use crate::pgn::{Machine, Sink};

/// How far the threads may get ahead of the joining.
const PIECES_PER_THREAD: usize = 8;
const MAX_PIECES: usize = 512;
/// The first pieces are small, and a short input needs no second thread.
pub(super) const FIRST_PIECES: usize = 3;

pub(super) struct Parsed<S: Sink> {
    pub piece: Piece,
    /// What came of parsing it as if a game started there. The machine then holds the piece's text.
    pub guess: Option<(Box<Machine<S>>, S::Batch)>,
    pub thread: usize,
}

pub(super) struct Crew<'a, S: Sink> {
    pub desk: Desk<Parsed<S>>,
    cutter: Mutex<Cutter<'a>>,
    new_machine: Box<dyn Fn() -> Machine<S> + Send + Sync + 'a>,
    most_pieces: usize,
}

impl<'a, S: Sink> Crew<'a, S> {
    pub fn new(
        cutter: Cutter<'a>,
        threads: usize,
        new_machine: impl Fn() -> Machine<S> + Send + Sync + 'a,
    ) -> Self {
        Self {
            desk: Desk::new(threads),
            cutter: Mutex::new(cutter),
            new_machine: Box::new(new_machine),
            most_pieces: MAX_PIECES.min(PIECES_PER_THREAD * threads),
        }
    }

    pub fn worker(&self, thread: usize) -> Worker<'_, 'a, S> {
        Worker { crew: self, thread, buffer: Vec::new(), unpacking: None }
    }

    fn cutter(&self) -> MutexGuard<'_, Cutter<'a>> {
        self.cutter.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

enum Job {
    /// With its number.
    Parse(usize, Piece),
    Unpack(Unpacking),
    Wait(Seen),
    Stop,
}

/// One thread. When it ends, by a panic too, all the others do.
pub(super) struct Worker<'c, 'a, S: Sink> {
    crew: &'c Crew<'a, S>,
    thread: usize,
    buffer: Vec<u8>,
    /// It keeps a unit to the end, since the decoder looks back at what is in this core's cache.
    unpacking: Option<Unpacking>,
}

impl<S: Sink> Worker<'_, '_, S> {
    /// Does a short job, or waits for news if there is none. False once the work has stopped.
    pub fn step(&mut self) -> bool {
        let desk = &self.crew.desk;
        if let Some(job) = &mut self.unpacking {
            if job.step() {
                self.put_back();
            }
            return !desk.look().is_closed;
        }
        self.prepare_buffer();
        match self.take_job() {
            Job::Parse(number, piece) => desk.hand_in(number, self.parse(piece)),
            Job::Unpack(job) => self.unpacking = Some(job),
            Job::Wait(seen) => desk.wait(self.thread, seen),
            Job::Stop => return false,
        }
        true
    }

    /// Only one thread at a time can be here. It is not inlined, so that a profile shows its share.
    #[inline(never)]
    fn take_job(&mut self) -> Job {
        let mut cutter = self.crew.cutter();
        let seen = self.crew.desk.look();
        // Before waiting for a live stream, all that it has given goes out.
        let most_pieces = if cutter.has_waited { 1 } else { self.crew.most_pieces };
        let has_room = cutter.pieces < seen.joined + most_pieces;
        if seen.is_closed {
            Job::Stop
        } else if has_room && !cutter.has_ended && cutter.source.is_ready() {
            Job::Parse(cutter.pieces, cutter.next_piece(std::mem::take(&mut self.buffer)))
        } else {
            cutter.source.next_unpacking().map_or(Job::Wait(seen), Job::Unpack)
        }
    }

    /// Fresh memory is slow to touch, so that is done before others have to wait for it.
    fn prepare_buffer(&mut self) {
        if self.buffer.is_empty() {
            self.buffer = self.crew.desk.spare_buffer(self.thread);
        }
        if self.buffer.len() < CHUNK_BYTES / 2 && self.crew.desk.look().joined >= FIRST_PIECES {
            self.buffer.reserve(2 * CHUNK_BYTES);
            self.buffer.resize(CHUNK_BYTES, 0);
        }
    }

    fn parse(&self, mut piece: Piece) -> Parsed<S> {
        let is_valid = piece.complete();
        let guess = (piece.starts_at_cut && piece.ending.is_none()).then(|| {
            let mut machine = Box::new((self.crew.new_machine)());
            machine.start_with(std::mem::take(&mut piece.text), piece.offset, is_valid);
            machine.run();
            // This counts the lines, while the text is in this core's cache.
            machine.settled();
            let batch = machine.sink.take();
            (machine, batch)
        });
        Parsed { piece, guess, thread: self.thread }
    }

    fn put_back(&mut self) {
        if let Some(job) = self.unpacking.take() {
            self.crew.cutter().source.put_back(job);
            self.crew.desk.note_unpacked();
        }
    }
}

impl<S: Sink> Drop for Worker<'_, '_, S> {
    fn drop(&mut self) {
        self.crew.desk.set_closed(true);
        self.put_back();
    }
}
