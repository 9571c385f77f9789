//! `PgnReader` and `EpdReader`.

use std::sync::atomic::Ordering::Relaxed;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use pyo3::{PyTraverseError, PyVisit};

use crate::arguments::from_python;
use crate::errors::Raise;
use crate::finding::Filter;
use crate::options::{self, Keywords};
use crate::package::Object;
use crate::results::{Converted, ToPython, tuple};
use crate::stream::Stream;

/// A Python class cannot be generic, so the two readers come from one macro.
macro_rules! reader {
    ($(#[$doc:meta])* $Class:ident($Reader:ident) -> $Item:ident) => {
        $(#[$doc])*
        #[pyclass(module = "movetext", frozen)]
        pub struct $Class(Stream<movetext::$Reader<'static>>);

        #[pymethods]
        impl $Class {
            #[staticmethod]
            #[pyo3(signature = (opened, options, filter=None))]
            fn _open(opened: &Object<'_>, options: &Keywords, filter: Option<&Filter>) -> PyResult<Self> {
                let filter = filter.map(|given| given.filter.clone());
                Stream::new(from_python(opened)?, options::parse(Some(options))?, filter).map(Self)
            }

            /// How many `on_error="skip"` has left out so far.
            #[getter]
            fn skipped(&self) -> u64 {
                self.0.skipped.load(Relaxed)
            }

            /// What the reader found outside any game, known once it has reached the end.
            #[getter]
            fn diagnostics<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
                tuple(py, self.0.diagnostics.get().into_iter().flatten())
            }

            /// Bytes taken from the input so far, as it is stored.
            #[getter]
            fn bytes_read(&self) -> u64 {
                self.0.bytes_read.load(Relaxed)
            }

            /// What `bytes_read` will reach, or `None` if that is not known.
            #[getter]
            fn bytes_total(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
                self.0.input.object.getattr(py, "size")
            }

            /// Whether `close` has been called.
            #[getter]
            fn closed(&self) -> bool {
                self.0.closed.load(Relaxed)
            }

            /// Stops reading. A file that the caller opened stays open.
            fn close(&self, py: Python<'_>) -> PyResult<()> {
                self.0.close(py)
            }

            fn __iter__(this: Py<Self>) -> Py<Self> {
                this
            }

            fn __next__(&self, py: Python<'_>) -> PyResult<Option<Converted<movetext::$Item>>> {
                Ok(self.0.next(py, 1)?.map(Converted))
            }

            fn __enter__(this: Py<Self>) -> PyResult<Py<Self>> {
                this.get().0.ensure_open().map(|()| this)
            }

            #[pyo3(signature = (*exception))]
            fn __exit__(&self, exception: &Bound<'_, PyTuple>) -> PyResult<()> {
                self.0.close(exception.py())
            }

            fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
                visit.call(&self.0.input.object)
            }

            fn __repr__(&self) -> String {
                let state = if self.closed() { " closed," } else { "" };
                format!("<{}{state} bytes_read={}>", stringify!($Class), self.bytes_read())
            }
        }
    };
}

reader! {
    /// An iterator over the games of a file, and a context manager. `read_pgn` makes it.
    PgnReader(Reader) -> Game
}

reader! {
    /// An iterator over the records of a file, and a context manager. `read_epd` makes it.
    EpdReader(EpdReader) -> EpdRecord
}

/// A list has no `diagnostics`, so its last game takes them.
#[pyfunction]
pub fn _parse_pgn<'py>(
    opened: &Object<'py>,
    options: &Keywords,
    filter: Option<&Filter>,
) -> PyResult<Object<'py>> {
    let (py, options): (_, movetext::ReadOptions) = (opened.py(), options::parse(Some(options))?);
    let (on_error, filter) = (options.on_error, filter.map(|given| given.filter.clone()));
    let stream = Stream::<movetext::Reader<'_>>::new(from_python(opened)?, options, filter)?;
    let mut games: Vec<_> = std::iter::from_fn(|| stream.next(py, 2).transpose()).collect::<PyResult<_>>()?;
    if let (Some(diagnostics), Some(sifted)) = (stream.diagnostics.get(), stream.sifted.get()) {
        movetext::close_games(&mut games, diagnostics, sifted, on_error).raise()?;
    }
    games.to_python(py)
}
