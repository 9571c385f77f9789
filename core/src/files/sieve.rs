//! Picking games on all cores and taking them in order, which finding and converting share.

use std::sync::Arc;

use super::{Part, Pieces, Source};
use crate::pgn::{Collect, Filtered, GameSink, Gate, Sink};
use crate::{Diagnostic, Error, Fate, Game, ReadOptions, Result, Sifted};

/// Told the bytes read so far and the diagnostics since its last call. False cancels.
pub(super) type GoOn<'a> = &'a mut dyn FnMut(u64, &[Diagnostic]) -> bool;

/// What a thread has made of a game that passed the filter.
pub(super) struct Picked<T> {
    pub number: u64,
    pub diagnostics: Vec<Diagnostic>,
    pub made: T,
}

pub(super) enum Step<T> {
    Game(Picked<T>),
    /// Reading may now wait for input, so whatever is buffered should go out.
    Pause,
}

/// The state that lasts from one input to the next.
pub(super) struct Sieve {
    pub read: ReadOptions,
    threads: Option<usize>,
    gates: Vec<Arc<dyn Gate>>,
    /// How many more games are wanted.
    room: u64,
    sifted: Sifted,
    pub games_read: u64,
    pub matched: u64,
    pub skipped: u64,
}

impl Sieve {
    pub fn new(
        read: &ReadOptions,
        threads: Option<usize>,
        gates: Vec<Arc<dyn Gate>>,
        limit: Option<u64>,
    ) -> Self {
        let (read, room) = (read.clone(), limit.unwrap_or(u64::MAX));
        Self { read, threads, gates, room, sifted: Sifted::default(), games_read: 0, matched: 0, skipped: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.room == 0
    }

    /// None after the limit, since a tag may still have come in what was not read.
    pub fn notes(&self) -> Vec<String> {
        if self.is_full() { Vec::new() } else { self.sifted.notes() }
    }

    /// As [`run`](Self::run), with each match built as a game for `make`.
    pub fn run_games<T: Send>(
        &mut self,
        source: Source<'_>,
        make: &(dyn Fn(Game) -> T + Sync),
        take: impl FnMut(Step<T>) -> Result<bool>,
        go_on: GoOn<'_>,
    ) -> Result<()> {
        self.run(source, || GameSink::new(Picker { make, picked: Vec::new() }), take, go_on)
    }

    /// Gives `take` the matches that `on_error` lets through. It says whether one counts towards the limit.
    pub fn run<T: Send, S: Sink<Batch = Vec<Picked<T>>> + Send>(
        &mut self,
        source: Source<'_>,
        new_sink: impl Fn() -> S + Send + Sync,
        mut take: impl FnMut(Step<T>) -> Result<bool>,
        go_on: GoOn<'_>,
    ) -> Result<()> {
        let (gates, earlier) = (self.gates.clone(), self.games_read);
        let filtered = move || Filtered::new(gates.iter().cloned(), new_sink());
        let mut pieces = Pieces::new(source, &self.read, self.threads, filtered)?;
        if self.is_full() {
            return Ok(());
        }
        let leftover = pieces.run(|Part { batch: (picked, sifted), shift, bytes_read }| {
            self.games_read += sifted.games;
            self.sifted.add(sifted);
            let mut told = Vec::new();
            let taken = picked.into_iter().try_for_each(|mut game| {
                game.number += shift.games;
                shift.apply(&mut game.diagnostics);
                self.offer(game, earlier, &mut take, &mut told)
            });
            pause(taken, &mut take, || go_on(bytes_read, &told)).map(|()| !self.is_full())
        })?;
        let Some(leftover) = leftover else { return Ok(()) };
        let mut told = Vec::new();
        let admitted = self.admit(&leftover.diagnostics, &mut told).map(drop);
        pause(admitted, &mut take, || go_on(pieces.bytes_read(), &told))
    }

    fn offer<T>(
        &mut self,
        game: Picked<T>,
        earlier: u64,
        take: &mut impl FnMut(Step<T>) -> Result<bool>,
        told: &mut Vec<Diagnostic>,
    ) -> Result<()> {
        if self.is_full() {
            return Ok(());
        }
        self.matched += 1;
        let number = game.number;
        if !self.admit(&game.diagnostics, told)? {
            self.skipped += 1;
        } else if take(Step::Game(game))? {
            self.room -= 1;
        }
        if self.is_full() {
            // How far the threads had read ahead must not show in the counts.
            self.games_read = earlier + number;
        }
        Ok(())
    }

    /// Takes note of diagnostics, unless one must be raised, and says whether their game is given.
    fn admit(&self, diagnostics: &[Diagnostic], told: &mut Vec<Diagnostic>) -> Result<bool> {
        let is_given = match self.read.on_error.fate(diagnostics) {
            Fate::Raise(error) => return Err(error),
            fate => matches!(fate, Fate::Give),
        };
        told.extend_from_slice(diagnostics);
        Ok(is_given)
    }
}

/// What came before a failure is written and told too, wherever the pieces were cut.
fn pause<T>(
    outcome: Result<()>,
    take: &mut impl FnMut(Step<T>) -> Result<bool>,
    tell: impl FnOnce() -> bool,
) -> Result<()> {
    let paused = take(Step::Pause);
    let goes_on = tell();
    outcome.and(paused)?;
    if goes_on { Ok(()) } else { Err(Error::cancelled()) }
}

struct Picker<'a, T> {
    make: &'a (dyn Fn(Game) -> T + Sync),
    picked: Vec<Picked<T>>,
}

impl<T> Collect for Picker<'_, T> {
    type Batch = Vec<Picked<T>>;

    fn add(&mut self, game: Game, number: u64) {
        self.picked.push(Picked {
            number,
            diagnostics: game.diagnostics().to_vec(),
            made: (self.make)(game),
        });
    }

    fn take(&mut self) -> Self::Batch {
        std::mem::take(&mut self.picked)
    }
}
