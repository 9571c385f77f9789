//! The pieces of the input, joined in their order.

use std::collections::VecDeque;
use std::thread;

use super::cutter::{Buffers, Cutter};
use super::round::{Parsed, Round};
use crate::files::Foreign;
use crate::pgn::{Findings, Machine, Shift, Sink};
use crate::{Error, Kind, ReadOptions, Result, Source};

const MAX_THREADS: usize = 256;
/// Enough that starting the threads costs little beside a round.
const PIECES_PER_THREAD: usize = 64;
const MAX_PIECES: usize = 512;

/// An iterator over a sink's batches, in the order of the input. An I/O error is its last item.
///
/// Game and line numbers in a batch count from its piece's start: add the [`Shift`] beside it.
pub(crate) struct Pieces<'a, S: Sink> {
    cutter: Cutter<'a>,
    options: ReadOptions,
    new_sink: Box<dyn Fn() -> S + Send + Sync + 'a>,
    /// One for each thread.
    buffers: Vec<Buffers>,
    parsed: VecDeque<Parsed<S>>,
    /// The parser that has read up to here, the offset of its first byte, and what came before that.
    machine: Machine<S>,
    offset: Option<u64>,
    shift: Shift,
    rounds: usize,
    is_done: bool,
}

impl<'a, S: Sink<Batch: Send> + Send> Pieces<'a, S> {
    /// `threads` is all cores if `None`.
    pub fn new(
        mut source: Source<'a>,
        options: &ReadOptions,
        threads: Option<usize>,
        new_sink: impl Fn() -> S + Send + Sync + 'a,
    ) -> Result<Self> {
        check_threads(threads)?;
        let threads = thread_count(threads);
        source.share_among(threads);
        Ok(Self {
            cutter: Cutter::new(source, options.encoding),
            options: options.clone(),
            machine: Machine::new(options, new_sink()),
            new_sink: Box::new(new_sink),
            buffers: vec![Buffers::default(); threads],
            parsed: VecDeque::new(),
            offset: None,
            shift: Shift::default(),
            rounds: 0,
            is_done: false,
        })
    }

    pub fn bytes_read(&self) -> u64 {
        self.cutter.source.bytes_read()
    }

    /// What is wrong after the last game, already shifted. It is known once the iterator has ended.
    pub fn take_leftover(&mut self) -> Findings {
        let mut leftover = std::mem::take(&mut self.machine.leftover);
        self.shift.apply(&mut leftover.diagnostics);
        leftover
    }

    fn parse_round(&mut self) {
        self.rounds += 1;
        let is_between_games = self.machine.settled().is_some();
        // A short input needs no thread, and a game that has begun cannot be shared.
        let is_shared = self.rounds > 3 && is_between_games;
        let threads = if is_shared { self.buffers.len() } else { 1 };
        let count = if is_shared { MAX_PIECES.min(PIECES_PER_THREAD * threads) } else { 1 };
        let round = Round::new(&mut self.cutter, count, is_between_games);
        let new_machine = || Machine::new(&self.options, (self.new_sink)());
        self.parsed.extend(round.run(&mut self.buffers[..threads], &new_machine));
    }

    fn merge(&mut self, parsed: Parsed<S>) -> S::Batch {
        let text = match (parsed, self.machine.settled()) {
            (Parsed::Guessed { machine, offset, batch }, Some(before)) => {
                self.shift.games += before.games;
                self.shift.lines += before.lines;
                self.offset = Some(offset);
                self.machine = *machine;
                return batch;
            }
            (Parsed::Guessed { machine, .. }, None) => machine.into_text(),
            (Parsed::Unread(text), _) => text,
        };
        self.machine.feed(|held| {
            held.extend_from_slice(&text);
            self.offset.unwrap_or(self.cutter.first_offset())
        });
        self.read_on()
    }

    fn read_on(&mut self) -> S::Batch {
        self.machine.run();
        self.machine.sink.take()
    }

    fn next_batch(&mut self) -> Option<Result<S::Batch>> {
        if self.cutter.ending.is_none()
            && let [only] = &mut self.buffers[..]
        {
            self.machine.feed(|text| {
                self.cutter.read_into(&mut only.chunk, text);
                self.cutter.first_offset()
            });
            return Some(Ok(self.read_on()));
        }
        if self.cutter.ending.is_none() && self.parsed.is_empty() {
            self.parse_round();
        }
        if let Some(parsed) = self.parsed.pop_front() {
            return Some(Ok(self.merge(parsed)));
        }
        if std::mem::replace(&mut self.is_done, true) {
            let error = self.cutter.ending.replace(Ok(()))?.err()?;
            let Some(foreign) = Foreign::inside(&error) else { return Some(Err(error.into())) };
            self.machine.leftover = Foreign::findings(foreign.diagnostic());
            return None;
        }
        match self.cutter.ending {
            Some(Ok(())) => self.machine.end_text(),
            _ => self.machine.stop_waiting(),
        }
        Some(Ok(self.read_on()))
    }
}

/// All cores for `None`.
pub(crate) fn thread_count(threads: Option<usize>) -> usize {
    threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from)).min(MAX_THREADS)
}

pub(crate) fn check_threads(threads: Option<usize>) -> Result<()> {
    match threads {
        Some(0) => Err(Error::new(Kind::InvalidArgument, "threads must be 1 or more")),
        _ => Ok(()),
    }
}

impl<S: Sink<Batch: Send> + Send> Iterator for Pieces<'_, S> {
    type Item = Result<(S::Batch, Shift)>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_batch()?.map(|batch| (batch, self.shift)))
    }
}
