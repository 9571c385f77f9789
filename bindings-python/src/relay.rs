//! Runs a job whose threads pull from a file object.
//!
//! The calling thread stays free to answer Ctrl-C and to serve the job's reads, so a user's file
//! object is only ever called where the user called us.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use movetext::{ReadOptions, Source};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::input::Input;
use crate::interrupts::{self, SIGNAL_INTERVAL};

/// Where to send a chunk, or `None` when the job has ended.
type Request = Option<Sender<PyBackedBytes>>;

pub struct Relay {
    pub input: Arc<Input>,
    sender: Sender<Request>,
    requests: Mutex<Receiver<Request>>,
}

impl Relay {
    pub fn new(input: Arc<Input>) -> Self {
        let (sender, requests) = channel();
        Self { input, sender, requests: Mutex::new(requests) }
    }

    /// Unless the input is a path, it can be opened and read only inside `run`.
    pub fn open(&self, options: &mut ReadOptions) -> movetext::Result<Source<'static>> {
        let sender = self.sender.clone();
        self.input.open(options, move || {
            let (reply, chunk) = channel();
            sender.send(Some(reply)).ok();
            chunk.recv().map_err(io::Error::other)
        })
    }

    /// Like `interrupts::run`. An exception from the file object also stops the job.
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(&mut dyn FnMut() -> bool) -> T + Send,
    ) -> PyResult<T> {
        if self.input.path.is_some() {
            return interrupts::run(py, job);
        }
        let (mut served, go_on) = (Ok(()), AtomicBool::new(true));
        thread::scope(|scope| {
            let worker = thread::Builder::new().spawn_scoped(scope, || {
                let done = catch_unwind(AssertUnwindSafe(|| job(&mut || go_on.load(Relaxed))));
                self.sender.send(None).ok();
                done
            })?;
            loop {
                let requests = || self.requests.lock().unwrap_or_else(PoisonError::into_inner);
                let reply = match py.detach(|| requests().recv_timeout(SIGNAL_INTERVAL)) {
                    Ok(None) => break,
                    request => request.ok().flatten(),
                };
                // After a failure a request is dropped, which fails the job's read.
                served = served.and_then(|()| py.check_signals()).and_then(|()| match reply {
                    Some(reply) => self.input.read(py).map(|chunk| _ = reply.send(chunk)),
                    None => Ok(()),
                });
                go_on.store(served.is_ok(), Relaxed);
            }
            let done = worker.join().flatten().unwrap_or_else(|panic| resume_unwind(panic));
            served.map(|()| done)
        })
    }
}
