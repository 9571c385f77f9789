//! A lock for a reader, which stays locked while a user's file object runs.

use std::sync::{Mutex, PoisonError, TryLockError};
use std::thread::{self, ThreadId};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

pub struct Exclusive<T> {
    value: Mutex<T>,
    holder: Mutex<Option<ThreadId>>,
}

impl<T> Exclusive<T> {
    pub fn new(value: T) -> Self {
        Self { value: Mutex::new(value), holder: Mutex::new(None) }
    }

    /// Waits its turn without the GIL, answering Ctrl-C. A call from inside `work` is an error.
    pub fn with<R>(&self, py: Python<'_>, work: impl FnOnce(&mut T) -> PyResult<R>) -> PyResult<R> {
        let this_thread = Some(thread::current().id());
        let holder = || self.holder.lock().unwrap_or_else(PoisonError::into_inner);
        let mut value = loop {
            match self.value.try_lock() {
                Ok(value) => break value,
                Err(TryLockError::Poisoned(poisoned)) => break poisoned.into_inner(),
                Err(TryLockError::WouldBlock) if *holder() == this_thread => {
                    return Err(PyRuntimeError::new_err("reentrant call inside a reader"));
                }
                Err(TryLockError::WouldBlock) => {
                    py.detach(|| thread::sleep(Duration::from_micros(200)));
                    py.check_signals()?;
                }
            }
        };
        *holder() = this_thread;
        let result = work(&mut value);
        *holder() = None;
        result
    }
}
