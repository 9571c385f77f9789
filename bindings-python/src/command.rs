//! The native half of the command line; `__main__.py` prepares the process.

use std::ffi::OsString;

use pyo3::prelude::*;

#[pyfunction]
pub fn _run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| movetext::run_command(arguments))
}
