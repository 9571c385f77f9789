//! The pieces of the input, joined in their order.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::{io, panic, thread};

use super::crew::{Crew, FIRST_PIECES, Parsed};
use super::cutter::Cutter;
use super::desk::{CALLER, Desk};
use crate::files::Foreign;
use crate::files::input::{Meter, Shared};
use crate::pgn::{Findings, Machine, Shift, Sink};
use crate::{Error, Kind, ReadOptions, Result, Source};

const MAX_THREADS: usize = 256;

/// What a sink has made of one piece.
pub(crate) struct Part<B> {
    pub batch: B,
    /// Game and line numbers in the batch count from the piece's start, and need this added.
    pub shift: Shift,
    pub bytes_read: u64,
}

/// Gives a sink's batches in the order of the input.
pub(crate) struct Pieces<'a, S: Sink> {
    crew: Crew<'a, S>,
    joint: Joint<S>,
    meter: Arc<Meter>,
    threads: usize,
    /// How many pieces the calling thread reads before it starts others.
    pieces_alone: usize,
}

impl<'a, S: Sink<Batch: Send> + Send + 'a> Pieces<'a, S> {
    /// `threads` is all cores if `None`.
    pub fn new(
        source: Source<'a>,
        options: &ReadOptions,
        threads: Option<usize>,
        new_sink: impl Fn() -> S + Send + Sync + 'a,
    ) -> Result<Self> {
        check_threads(threads)?;
        let all_cores = || thread::available_parallelism().map_or(1, usize::from);
        let (threads, meter) =
            (threads.unwrap_or_else(all_cores).min(MAX_THREADS), Arc::clone(source.meter()));
        let source = Shared::new(source, threads);
        let pieces_alone = if source.is_unpacked_side_by_side() { 0 } else { FIRST_PIECES };
        let (cutter, options) = (Cutter::new(source, options.encoding, threads > 1), options.clone());
        let new_machine = move || Machine::new(&options, new_sink());
        let joint =
            Joint { machine: Box::new(new_machine()), offset: None, shift: Shift::default(), ending: None };
        Ok(Self { crew: Crew::new(cutter, threads, new_machine), joint, meter, threads, pieces_alone })
    }

    #[cfg(feature = "arrow")]
    pub fn threads(&self) -> usize {
        self.threads
    }

    pub fn bytes_read(&self) -> u64 {
        self.meter.bytes.load(Relaxed)
    }

    /// Gives `take` one part after another, on this thread, until that says no: then this gives `None`,
    /// and can be called again. At the end of the input it gives what is wrong after the last game.
    pub fn run(&mut self, mut take: impl FnMut(Part<S::Batch>) -> Result<bool>) -> Result<Option<Findings>> {
        let Self { crew, joint, meter, .. } = self;
        let (crew, desk) = (&*crew, &crew.desk);
        desk.set_closed(false);
        thread::scope(|scope| {
            let (mut worker, mut unstarted, mut helpers) = (crew.worker(CALLER), 1..self.threads, Vec::new());
            let outcome = loop {
                if let Some(ending) = joint.ending.take() {
                    break joint.leftover(ending).map(Some);
                }
                if !unstarted.is_empty() && desk.look().joined >= self.pieces_alone {
                    // Where the system grants fewer threads, the others do the work.
                    helpers.extend(std::mem::take(&mut unstarted).map_while(|thread| {
                        let help = move || {
                            let mut worker = crew.worker(thread);
                            while worker.step() {}
                        };
                        thread::Builder::new().spawn_scoped(scope, help).ok()
                    }));
                }
                match joint.join_next(desk, meter, &mut take) {
                    Some(Ok(true)) => {}
                    Some(stopped) => break stopped.map(|_| None),
                    None if worker.step() => {}
                    // A helper has panicked.
                    None => break Ok(None),
                }
            };
            drop(worker);
            for helper in helpers {
                helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            }
            outcome
        })
    }
}

/// Where the pieces so far end.
struct Joint<S> {
    /// The parser that has read up to here, the offset of its first byte, and what came before that.
    machine: Box<Machine<S>>,
    offset: Option<u64>,
    shift: Shift,
    ending: Option<io::Result<()>>,
}

impl<S: Sink> Joint<S> {
    /// What `take` says of the next piece, if that is there. It is not inlined, so that a profile shows its share.
    #[inline(never)]
    fn join_next(
        &mut self,
        desk: &Desk<Parsed<S>>,
        meter: &Meter,
        take: &mut impl FnMut(Part<S::Batch>) -> Result<bool>,
    ) -> Option<Result<bool>> {
        let parsed = desk.take_next()?;
        let thread = parsed.thread;
        let (batch, buffer) = self.join(parsed);
        let goes_on = take(Part { batch, shift: self.shift, bytes_read: meter.bytes.load(Relaxed) });
        if !matches!(goes_on, Ok(true)) {
            // Before there is room, or a thread might wait for input that nobody wants.
            desk.set_closed(true);
        }
        desk.note_joined(thread, buffer);
        Some(goes_on)
    }

    /// The piece's batch, and its buffer if that is free.
    fn join(&mut self, Parsed { piece, guess, .. }: Parsed<S>) -> (S::Batch, Option<Vec<u8>>) {
        let text = match (guess, self.machine.settled()) {
            (Some((mut machine, batch)), Some(before)) => {
                self.shift.games += before.games;
                self.shift.lines += before.lines;
                let buffer = machine.settled().map(|_| machine.take_buffer());
                (self.machine, self.offset) = (machine, Some(piece.offset));
                return (batch, buffer);
            }
            (Some((machine, _)), None) => machine.into_text(),
            (None, _) => piece.text,
        };
        // Until there is text, a byte order mark may be incomplete.
        if !text.is_empty() {
            self.machine.feed(|held| {
                held.extend_from_slice(&text);
                *self.offset.get_or_insert(piece.offset)
            });
        }
        match piece.ending {
            Some(Ok(())) => self.machine.end_text(),
            Some(Err(_)) => self.machine.stop_waiting(),
            None => {}
        }
        self.ending = piece.ending;
        self.machine.run();
        (self.machine.sink.take(), Some(text))
    }

    fn leftover(&mut self, ending: io::Result<()>) -> Result<Findings> {
        let mut leftover = match ending {
            Ok(()) => std::mem::take(&mut self.machine.leftover),
            Err(error) => match Foreign::inside(&error) {
                Some(foreign) => Foreign::findings(foreign.diagnostic()),
                None => return Err(error.into()),
            },
        };
        self.shift.apply(&mut leftover.diagnostics);
        Ok(leftover)
    }
}

pub(crate) fn check_threads(threads: Option<usize>) -> Result<()> {
    match threads {
        Some(0) => Err(Error::new(Kind::InvalidArgument, "threads must be 1 or more")),
        _ => Ok(()),
    }
}
