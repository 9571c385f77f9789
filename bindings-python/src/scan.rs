//! `PgnScan`, which hands out Arrow streams.

use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use movetext::{Kind, ScanOptions};
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use crate::arguments::from_python;
use crate::errors::{Raise, refusal};
use crate::finding::{Filter, Openings};
use crate::options::{self, Keywords};
use crate::package::Object;
use crate::scan_stream::{ALREADY_READ, Job, TableStream};

/// A table that has not been read yet, for anything that takes an Arrow stream.
///
/// A file on disk is read anew each time, and any other input only once.
#[pyclass(module = "movetext", frozen)]
pub struct PgnScan(pub Job);

#[pymethods]
impl PgnScan {
    #[staticmethod]
    fn _open(
        opened: &Object<'_>,
        name: Option<String>,
        options: &Keywords,
        filter: Option<&Filter>,
        openings: Option<&Openings>,
    ) -> PyResult<Self> {
        let mut options: ScanOptions = options::parse(Some(options))?;
        options.filter = filter.map(|given| given.filter.clone());
        options.openings = openings.map(|given| given.0.clone());
        let (input, schema) = (from_python(opened)?, options.schema().raise()?);
        Ok(Self(Job { input, started: Default::default(), name, part: None, options, schema }))
    }

    /// The names of the columns.
    #[getter]
    fn columns(&self) -> Vec<&str> {
        self.0.schema.fields().iter().map(|field| field.name().as_str()).collect()
    }

    /// Arrow's PyCapsule interface, which lets a producer keep to its own schema.
    #[pyo3(signature = (requested_schema=None))]
    fn __arrow_c_stream__<'py>(
        &self,
        py: Python<'py>,
        requested_schema: Option<Object<'py>>,
    ) -> PyResult<Object<'py>> {
        drop(requested_schema);
        if self.0.input.path.is_none() && self.0.started.get().is_some() {
            return Err(refusal(Kind::InvalidArgument, ALREADY_READ));
        }
        let stream = FFI_ArrowArrayStream::new(Box::new(TableStream::new(self.0.clone())));
        PyCapsule::new_with_value(py, stream, c"arrow_array_stream").map(Bound::into_any)
    }

    fn __repr__(&self) -> String {
        format!("<PgnScan of {}: {}>", self.0.options.table, self.columns().join(", "))
    }
}
