//! One round of pieces, which threads take turns to read and then parse side by side.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::cutter::{Buffers, Cutter, Piece};
use crate::pgn::{Machine, Sink, mark_bad_bytes};

/// Slow work ends a round early, so that little output piles up and the caller can cancel.
const MAX_TIME: Duration = Duration::from_millis(20);

pub(super) enum Parsed<S: Sink> {
    /// Parsed as if a game started there. The machine holds the text unless that is known to be so.
    Guessed {
        machine: Box<Machine<S>>,
        offset: u64,
        batch: S::Batch,
    },
    Unread(Vec<u8>),
}

pub(super) struct Round<'r, 'a> {
    /// With the number of pieces that it has given.
    cutter: Mutex<(&'r mut Cutter<'a>, usize)>,
    began: Instant,
    starts_between_games: bool,
    /// For each piece, whether its own parser has ended between two games.
    settled: Vec<AtomicBool>,
}

impl<'r, 'a> Round<'r, 'a> {
    pub fn new(cutter: &'r mut Cutter<'a>, pieces: usize, starts_between_games: bool) -> Self {
        Self {
            cutter: Mutex::new((cutter, 0)),
            began: Instant::now(),
            starts_between_games,
            settled: (0..pieces).map(|_| AtomicBool::new(false)).collect(),
        }
    }

    /// Works with a thread for each of `buffers`, and gives the pieces in the order of the input.
    pub fn run<S: Sink<Batch: Send> + Send>(
        self,
        buffers: &mut [Buffers],
        new_machine: &(impl Fn() -> Machine<S> + Sync),
    ) -> impl Iterator<Item = Parsed<S>> {
        let (own, others) = buffers.split_first_mut().expect("at least one thread");
        let work = |buffers| self.work(buffers, new_machine);
        let mut pieces = thread::scope(|scope| {
            // Where the system grants fewer threads, the others do the work.
            let spawn = |buffers| thread::Builder::new().spawn_scoped(scope, move || work(buffers)).ok();
            let others: Vec<_> = others.iter_mut().map_while(spawn).collect();
            let mut pieces = work(own);
            for other in others {
                pieces.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            pieces
        });
        pieces.sort_unstable_by_key(|&(number, _)| number);
        pieces.into_iter().map(|(_, parsed)| parsed)
    }

    fn work<S: Sink>(
        &self,
        buffers: &mut Buffers,
        new_machine: impl Fn() -> Machine<S>,
    ) -> Vec<(usize, Parsed<S>)> {
        let (mut pieces, mut emptied) = (Vec::new(), 0);
        while let Some((number, Piece { mut text, offset, starts_at_cut, is_raw })) = self.take_turn(buffers)
        {
            if is_raw {
                mark_bad_bytes(&mut text);
            }
            if !starts_at_cut {
                pieces.push((number, Parsed::Unread(text)));
                continue;
            }
            let mut machine = Box::new(new_machine());
            machine.feed(|held| {
                *held = text;
                offset
            });
            machine.run();
            // This also counts the lines, while the text is in this core's cache.
            self.settled[number].store(machine.settled().is_some(), Relaxed);
            pieces.push((number, Parsed::Guessed { batch: machine.sink.take(), machine, offset }));
            // A piece that proves right needs its text no more, so the next one takes its buffer.
            if let (oldest, Parsed::Guessed { machine, .. }) = &mut pieces[emptied]
                && self.is_guess_right(*oldest)
            {
                buffers.text = machine.take_buffer();
                emptied += 1;
            }
        }
        pieces
    }

    fn take_turn(&self, buffers: &mut Buffers) -> Option<(usize, Piece)> {
        let (cutter, given) = &mut *self.cutter.lock().unwrap_or_else(PoisonError::into_inner);
        let number = *given;
        if number == self.settled.len() || number > 0 && self.began.elapsed() > MAX_TIME {
            return None;
        }
        *given += 1;
        Some((number, cutter.next_piece(buffers)?))
    }

    /// Whether a game is already known to start where this piece does.
    fn is_guess_right(&self, number: usize) -> bool {
        self.starts_between_games && self.settled[..number].iter().all(|settled| settled.load(Relaxed))
    }
}
