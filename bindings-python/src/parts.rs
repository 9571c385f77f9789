//! How Dask cuts a file into parts that each hold whole games.

use std::io::{self, Read};
use std::sync::Arc;

use pyo3::prelude::*;

use crate::arguments::from_python;
use crate::errors::Raise;
use crate::input::{Input, chunks};
use crate::package::Object;
use crate::scan::PgnScan;
use crate::scan_stream::Job;

/// The bytes of a file object, as they are stored.
fn stored(opened: &Object<'_>) -> PyResult<impl Read + Send + use<>> {
    let input: Arc<Input> = from_python(opened)?;
    Ok(chunks(move || Python::attach(|py| input.read(py)).map_err(io::Error::other))?)
}

#[pymethods]
impl PgnScan {
    /// This scan, of an input that is the file `name` from `offset` on.
    fn _within(&self, name: String, offset: u64) -> Self {
        Self(Job { name: Some(name), part: Some(offset), ..self.0.clone() })
    }

    /// Whether a file that starts with `head` can be cut into ranges of bytes.
    fn _can_cut(&self, head: &[u8]) -> bool {
        movetext::can_cut(head, &self.0.options.read)
    }

    /// The first place in `stretch`, at `start` or later, where such a file can be cut.
    fn _first_cut(&self, py: Python<'_>, stretch: &[u8], start: usize) -> Option<usize> {
        py.detach(|| movetext::first_cut(stretch, start, &self.0.options.read))
    }

    /// Whether a file is zstd whose frames can be shared out.
    fn _can_split_zstd(&self, opened: &Object<'_>) -> PyResult<bool> {
        let stored = stored(opened)?;
        opened.py().detach(|| movetext::can_split_zstd(stored, &self.0.options.read)).raise()
    }

    /// The length of the text that belongs to a range of such a file and, with `keep`, the text.
    fn _zstd_part(&self, opened: &Object<'_>, start: u64, end: u64, keep: bool) -> PyResult<(u64, Vec<u8>)> {
        let (stored, mut text) = (stored(opened)?, Vec::new());
        let length = opened.py().detach(|| {
            let out: &mut dyn io::Write = if keep { &mut text } else { &mut io::sink() };
            movetext::zstd_part(stored, start..end, &self.0.options.read, out)
        });
        Ok((length.raise()?, text))
    }
}
