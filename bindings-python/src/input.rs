//! An `Input` of `_files.py` as a `Source` of the core.

use std::io::{self, Cursor, Read};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use movetext::{Encoding, ReadOptions, Source};
use pyo3::exceptions::{PyBlockingIOError, PyRuntimeError, PyStopIteration, PyTypeError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyByteArray, PyBytes, PyMemoryView, PyString};

use crate::errors::wrong_type;
use crate::package::Object;

const CHUNK_BYTES: usize = 128 * 1024;

pub struct Input {
    pub object: Py<PyAny>,
    /// A regular file, which the core reads itself.
    pub path: Option<PathBuf>,
    is_text: OnceLock<bool>,
}

from_python! {
    Arc<Input> => |object| {
        let path = object.getattr("path")?.extract()?;
        Ok(Arc::new(Input { object: object.clone().unbind(), path, is_text: OnceLock::new() }))
    };
}

impl Input {
    /// The next bytes, or none at the end. Text comes as UTF-8.
    ///
    /// No Python code stands between this and the user's `read`, where Ctrl-C could lose a chunk.
    pub fn read(&self, py: Python<'_>) -> PyResult<PyBackedBytes> {
        let chunk =
            self.object.bind(py).call_method1("read", (CHUNK_BYTES,)).map_err(|error| unmask(py, error))?;
        let is_text = chunk.is_instance_of::<PyString>();
        let bytes: PyBackedBytes = if is_text {
            // A lone surrogate becomes invalid UTF-8, which the core reports at its place.
            chunk.call_method1("encode", ("utf-8", "surrogatepass"))?.extract()?
        } else if chunk.is_instance_of::<PyBytes>() || chunk.is_instance_of::<PyByteArray>() {
            chunk.extract()?
        } else if chunk.is_instance_of::<PyMemoryView>() {
            chunk.call_method0("tobytes")?.extract()?
        } else if chunk.is_none() {
            return Err(PyBlockingIOError::new_err("read() returned None: the file must block"));
        } else {
            return Err(wrong_type("read() to return str or bytes", &chunk));
        };
        if !self.is_text.get_or_init(|| is_text) && is_text && !bytes.is_empty() {
            return Err(PyTypeError::new_err("read() returned str after bytes"));
        }
        Ok(bytes)
    }

    /// The source, with the options that suit it. `fetch` brings what `read` gives.
    pub fn open(
        &self,
        options: &mut ReadOptions,
        fetch: impl FnMut() -> io::Result<PyBackedBytes> + Send + 'static,
    ) -> movetext::Result<Source<'static>> {
        if let Some(path) = &self.path {
            return Source::open(path);
        }
        let chunks = chunks(fetch)?;
        if self.is_text.get() == Some(&true) {
            // Text is decoded already, whatever the option says.
            options.encoding = Encoding::default();
        }
        Ok(Source::new(chunks))
    }
}

/// A `StopIteration` would end the loop over a reader as if the input had ended.
fn unmask(py: Python<'_>, error: PyErr) -> PyErr {
    if !error.is_instance_of::<PyStopIteration>(py) {
        return error;
    }
    let unmasked = PyRuntimeError::new_err("read() raised StopIteration; at the end it must return b''");
    unmasked.set_cause(py, Some(error));
    unmasked
}

/// What `fetch` brings, as a reader. The first chunk is fetched at once.
pub fn chunks(mut fetch: impl FnMut() -> io::Result<PyBackedBytes>) -> io::Result<impl Read> {
    Ok(Chunks { current: Cursor::new(fetch()?), fetch })
}

struct Chunks<F> {
    /// Empty at the end of the input.
    current: Cursor<PyBackedBytes>,
    fetch: F,
}

impl<F: FnMut() -> io::Result<PyBackedBytes>> Read for Chunks<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if (1..=self.current.position()).contains(&(self.current.get_ref().len() as u64)) {
            self.current = Cursor::new((self.fetch)()?);
        }
        self.current.read(buffer)
    }
}
