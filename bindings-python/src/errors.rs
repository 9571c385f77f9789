//! The core's errors as Python exceptions.

use std::io;
use std::path::Path;

use movetext::{Diagnostic, Error, Kind};
use pyo3::exceptions::{PyKeyError, PyOSError, PyTypeError};
use pyo3::prelude::*;

use crate::package::Object;

pub trait Raise<T>: Sized {
    /// An `OSError` has `path` as its `filename`.
    fn raise_at(self, path: Option<&Path>) -> PyResult<T>;

    #[inline]
    fn raise(self) -> PyResult<T> {
        self.raise_at(None)
    }
}

impl<T> Raise<T> for movetext::Result<T> {
    #[inline]
    fn raise_at(self, path: Option<&Path>) -> PyResult<T> {
        self.map_err(|error| exception(error, path))
    }
}

#[cold]
fn exception(error: Error, path: Option<&Path>) -> PyErr {
    let made = Python::attach(|py| match error.into_io_error() {
        Ok(error) => os_error(py, error, path),
        Err(error) => match error.diagnostic() {
            Some(found) => class!(py, "PgnError").call1((diagnostic(py, found)?,)),
            None => class!(py, "MovetextError").call1((error.kind().as_str(), error.message())),
        }
        .map(PyErr::from_value),
    });
    made.unwrap_or_else(|failure| failure)
}

pub fn diagnostic<'py>(py: Python<'py>, diagnostic: &Diagnostic) -> PyResult<Object<'py>> {
    let Diagnostic { kind, severity, message, token, game, line, column, offset, .. } = diagnostic;
    let fields = (kind.as_str(), severity.as_str(), message, token, game, line, column, offset);
    class!(py, "Diagnostic").call1(fields)
}

fn os_error(py: Python<'_>, error: io::Error, path: Option<&Path>) -> PyResult<PyErr> {
    let path = path.map(|path| path.as_os_str().to_owned());
    // This also unwraps an exception of Python's that has passed through the core.
    let Some(code) = error.raw_os_error() else { return Ok(error.into()) };
    // `OSError` picks its subclass by the code, which on Windows is the fourth argument.
    Ok(if cfg!(windows) {
        PyOSError::new_err((0, error.to_string(), path, code))
    } else {
        let reason = py.import("os")?.call_method1("strerror", (code,))?;
        PyOSError::new_err((code, reason.unbind(), path))
    })
}

pub fn refusal(kind: Kind, message: impl Into<String>) -> PyErr {
    exception(Error::new(kind, message), None)
}

pub fn missing_key(key: &Object<'_>) -> PyErr {
    PyKeyError::new_err((key.clone().unbind(),))
}

#[cold]
pub fn wrong_type(expected: &str, found: &Object<'_>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {expected}, not {name}")),
        Err(error) => error,
    }
}

pub fn warn(py: Python<'_>, notes: &[String], depth: i32) -> PyResult<()> {
    notes
        .iter()
        .try_for_each(|note| py.import("warnings")?.call_method1("warn", (note, py.None(), depth)).map(drop))
}
