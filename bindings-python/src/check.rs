//! The native half of `check_pgn` and `identify`: questions about a whole file.

use movetext::ReadOptions;
use pyo3::prelude::*;

use crate::arguments::from_python;
use crate::errors::Raise;
use crate::options::{self, Keywords};
use crate::package::Object;
use crate::relay::Relay;
use crate::results::ToPython;

#[pyfunction]
pub fn _check_pgn<'py>(
    opened: &Object<'py>,
    threads: &Object<'_>,
    options: &Keywords,
) -> PyResult<Object<'py>> {
    let (relay, threads) = (Relay::new(from_python(opened)?), from_python(threads)?);
    let mut options: ReadOptions = options::parse(Some(options))?;
    let report = relay.run(opened.py(), |go_on| {
        movetext::check_source(relay.open(&mut options)?, &options, threads, &mut |_| go_on())
    })?;
    report.raise_at(relay.input.path.as_deref()).to_python(opened.py())
}

#[pyfunction]
pub fn _identify<'py>(opened: &Object<'py>) -> PyResult<Object<'py>> {
    let relay = Relay::new(from_python(opened)?);
    let format =
        relay.run(opened.py(), |_| movetext::identify_source(relay.open(&mut Default::default())?))?;
    format.raise_at(relay.input.path.as_deref()).to_python(opened.py())
}

/// Whether a file that starts with `head` can be read only from a path.
#[pyfunction]
pub fn _needs_path(name: &str, head: &[u8]) -> bool {
    movetext::needs_path(name, head)
}
