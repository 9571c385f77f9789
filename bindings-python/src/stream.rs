//! What the PGN and EPD readers share: reading a batch at a time without the GIL.

use std::collections::VecDeque;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use movetext::{Diagnostic, Filter, Kind, ReadOptions, Sifted, Source, Stepwise};
use pyo3::prelude::*;

use crate::errors::{Raise, refusal, warn};
use crate::exclusive::Exclusive;
use crate::input::Input;
use crate::results::{Converted, ToPython};

pub trait Reader: Stepwise<Item: Send + ToPython> {
    fn start(source: Source<'static>, options: &ReadOptions, filter: Option<&Filter>) -> Self;

    /// What its filter has left out.
    fn sifted(&self) -> Sifted {
        Sifted::default()
    }
}

impl Reader for movetext::Reader<'static> {
    fn start(source: Source<'static>, options: &ReadOptions, filter: Option<&Filter>) -> Self {
        filter.into_iter().fold(Self::new(source, options), Self::with_filter)
    }

    fn sifted(&self) -> Sifted {
        Self::sifted(self).clone()
    }
}

impl Reader for movetext::EpdReader<'static> {
    fn start(source: Source<'static>, options: &ReadOptions, _: Option<&Filter>) -> Self {
        Self::new(source, options)
    }
}

pub struct Stream<R: Reader> {
    pub input: Arc<Input>,
    /// `None` once the input is used up or closed.
    state: Exclusive<Option<State<R>>>,
    // These stand outside the lock, so that a progress bar's thread never waits for a read.
    pub closed: AtomicBool,
    pub skipped: AtomicU64,
    pub bytes_read: AtomicU64,
    pub diagnostics: OnceLock<Vec<Diagnostic>>,
    pub sifted: OnceLock<Sifted>,
}

struct State<R: Reader> {
    options: ReadOptions,
    filter: Option<Filter>,
    /// For a file object it is made at the first chunk, which tells text from bytes.
    reader: Option<R>,
    /// Items read ahead, each with the number that had been skipped before it.
    batch: VecDeque<(movetext::Result<R::Item>, u64)>,
}

impl<R: Reader> State<R> {
    fn open(&mut self, input: &Arc<Input>) -> movetext::Result<R> {
        let shared = Arc::clone(input);
        // The core takes `WouldBlock` for a pause, after which it can go on.
        let pause = |error| io::Error::new(io::ErrorKind::WouldBlock, error);
        let source =
            input.open(&mut self.options, move || Python::attach(|py| shared.read(py)).map_err(pause))?;
        Ok(R::start(source, &self.options, self.filter.as_ref()))
    }

    /// Reads once, and takes all the items that this completes. False at the end.
    fn advance(&mut self, input: &Arc<Input>) -> movetext::Result<bool> {
        let mut reader = self.reader.take().map_or_else(|| self.open(input), Ok)?;
        let filled = reader.fill();
        while let Some(item) = reader.ready() {
            self.batch.push_back((item, reader.skipped()));
        }
        self.reader = Some(reader);
        Ok(filled? || !self.batch.is_empty())
    }
}

impl<R: Reader> Stream<R> {
    pub fn new(input: Arc<Input>, options: ReadOptions, filter: Option<Filter>) -> PyResult<Self> {
        let mut state = State { options, filter, reader: None, batch: VecDeque::new() };
        if let Some(path) = &input.path {
            state.reader = Some(state.open(&input).raise_at(Some(path))?);
        }
        let (closed, skipped, bytes_read, diagnostics, sifted) = Default::default();
        let state = Exclusive::new(Some(state));
        Ok(Self { input, state, closed, skipped, bytes_read, diagnostics, sifted })
    }

    /// After any exception, even Ctrl-C, the next call goes on with nothing lost.
    /// A filter's notes are warnings, for the caller `depth` frames up.
    pub fn next(&self, py: Python<'_>, depth: i32) -> PyResult<Option<R::Item>> {
        let item = self.state.with(py, |slot| {
            self.ensure_open()?;
            while let Some(state) = slot {
                if let Some((item, skipped)) = state.batch.pop_front() {
                    self.skipped.store(skipped, Relaxed);
                    return Ok(Some(item));
                }
                py.check_signals()?;
                let has_more = py.detach(|| state.advance(&self.input)).raise()?;
                let Some(reader) = &state.reader else { continue };
                self.bytes_read.store(reader.bytes_read(), Relaxed);
                self.skipped.store(reader.skipped(), Relaxed);
                if !has_more {
                    self.diagnostics.get_or_init(|| reader.diagnostics().to_vec());
                    let notes = self.sifted.get_or_init(|| reader.sifted()).notes();
                    *slot = None;
                    self.input.object.call_method0(py, "close")?;
                    warn(py, &notes, depth)?;
                }
            }
            Ok(None)
        })?;
        item.map(|item| item.or_else(|error| self.raise(py, error))).transpose()
    }

    /// A `PgnError` has the game as far as it was read.
    fn raise<T>(&self, py: Python<'_>, error: movetext::Error) -> PyResult<T> {
        match error.diagnostic().cloned() {
            Some(found) => {
                let fields = (Converted(&found), Converted(error.into_game()));
                Err(PyErr::from_value(class!(py, "PgnError").call1(fields)?))
            }
            None => Err(error).raise_at(self.input.path.as_deref()),
        }
    }

    pub fn ensure_open(&self) -> PyResult<()> {
        if self.closed.load(Relaxed) {
            Err(refusal(Kind::InvalidArgument, "the reader is closed"))
        } else {
            Ok(())
        }
    }

    pub fn close(&self, py: Python<'_>) -> PyResult<()> {
        self.state.with(py, |slot| {
            self.closed.store(true, Relaxed);
            *slot = None;
            self.input.object.call_method0(py, "close").map(drop)
        })
    }
}
