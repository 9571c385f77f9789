//! One pass over a table. Its consumer calls it through C, on any thread, with or without the GIL.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};
use std::thread::{self, ThreadId};

use arrow_array::{RecordBatch, RecordBatchReader};
use arrow_schema::{ArrowError, SchemaRef};
use movetext::{Error, Kind, Result, Scan, ScanOptions};
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;

use crate::errors::warn;
use crate::input::Input;
use crate::interrupts::{is_exiting, visit};
use crate::relay::Relay;

pub const ALREADY_READ: &str = "an open file or a pipe can be scanned only once; call scan_pgn again";

#[derive(Clone)]
pub struct Job {
    pub input: Arc<Input>,
    /// Set by the first stream that reads: DuckDB also opens one just for its schema.
    pub started: Arc<OnceLock<()>>,
    pub name: Option<String>,
    /// Where the input starts, if it is a part of a table that Dask puts together.
    pub part: Option<u64>,
    pub options: ScanOptions,
    pub schema: SchemaRef,
}

impl Job {
    fn start(&mut self, relay: &Relay) -> Result<Scan<'static>> {
        if self.started.set(()).is_err() && self.input.path.is_none() {
            return Err(Error::new(Kind::InvalidArgument, ALREADY_READ));
        }
        let source = relay.open(&mut self.options.read)?;
        Ok(Scan::new(source, self.name.as_deref(), &self.options)?.starting_at(self.part.unwrap_or(0)))
    }
}

/// Only text crosses Arrow's interface, so Ctrl-C is set off again, to arrive as itself.
fn pass_on(py: Python<'_>, error: &PyErr) -> Error {
    let text = error.to_string();
    if error.is_instance_of::<PyKeyboardInterrupt>(py) {
        py.import("_thread").and_then(|module| module.call_method0("interrupt_main")).ok();
    }
    io::Error::other(text).into()
}

pub struct TableStream {
    job: Job,
    relay: Relay,
    scan: Option<Scan<'static>>,
    python_thread: ThreadId,
    warned: Vec<String>,
    /// The error that ended it. It is given again, so that a cut table never passes for whole.
    failure: Option<(bool, String)>,
}

impl TableStream {
    pub fn new(job: Job) -> Self {
        let relay = Relay::new(Arc::clone(&job.input));
        Self {
            job,
            relay,
            scan: None,
            python_thread: thread::current().id(),
            warned: Vec::new(),
            failure: None,
        }
    }

    fn read_batch(&mut self) -> Result<Option<RecordBatch>> {
        let mut step = |go_on: &mut dyn FnMut() -> bool| {
            let scan = match &mut self.scan {
                Some(scan) => scan,
                unstarted => unstarted.insert(self.job.start(&self.relay)?),
            };
            scan.next_batch(&mut |_| go_on() && !is_exiting())
        };
        // A consumer's own thread may be one that Python's thread waits for while it holds the GIL.
        if self.relay.input.path.is_some() && thread::current().id() != self.python_thread {
            return step(&mut || true);
        }
        let next = visit(|py| self.relay.run(py, step).map_err(|error| pass_on(py, &error))?);
        next.unwrap_or_else(|| Err(io::Error::other("Python is shutting down").into()))
    }

    /// A table has no place for diagnostics, so those that cast doubt on it are Python's warnings.
    fn next_batch(&mut self) -> Result<Option<RecordBatch>> {
        let batch = self.read_batch()?;
        let Some(scan) = &self.scan else { return Ok(batch) };
        let mut notes = Vec::from_iter(scan.warnings().iter().map(ToString::to_string));
        if batch.is_none() && self.job.options.filter.is_some() && self.job.part.is_none() {
            notes.extend(scan.sifted().notes());
        }
        notes.retain(|note| !self.warned.contains(note));
        if notes.is_empty() {
            return Ok(batch);
        }
        self.warned.extend_from_slice(&notes);
        let tell =
            move || visit(|py| warn(py, &notes, 1).map_err(|error| pass_on(py, &error))).unwrap_or(Ok(()));
        if thread::current().id() == self.python_thread {
            return tell().map(|()| batch);
        }
        // As in `read_batch`, this thread must not wait for the GIL.
        thread::Builder::new().spawn(tell)?;
        Ok(batch)
    }
}

impl Iterator for TableStream {
    type Item = Result<RecordBatch, ArrowError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failure.is_none() {
            // A panic that reached C would end the process, and so would a NUL in a message.
            let (is_io, text) = match catch_unwind(AssertUnwindSafe(|| self.next_batch())) {
                Ok(Ok(batch)) => return batch.map(Ok),
                Ok(Err(error)) if error.kind() == Kind::Io => (true, error.to_string()),
                Ok(Err(error)) => (false, format!("{}: {error}", error.kind())),
                Err(_) => (false, "a bug in movetext stopped the scan".to_owned()),
            };
            let place = self.job.name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
            self.failure = Some((is_io, (place + &text).replace('\0', "\\0")));
        }
        self.failure.clone().map(|failure| match failure {
            (true, text) => Err(ArrowError::IoError(text, io::ErrorKind::Other.into())),
            (false, text) => Err(ArrowError::ParseError(text)),
        })
    }
}

impl RecordBatchReader for TableStream {
    fn schema(&self) -> SchemaRef {
        self.job.schema.clone()
    }
}
