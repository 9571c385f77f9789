//! The native half of `_writing.py`: regular files, and games as bytes.

use std::io::Write;
use std::path::{Path, PathBuf};

use movetext::{PgnWriter, SafeFile, WriteOptions};
use pyo3::prelude::*;

use crate::arguments::{FromPython, from_python};
use crate::epd::Record;
use crate::errors::Raise;
use crate::game::{Snapshot, long};
use crate::options::{self, Keywords};
use crate::package::Object;

/// How games are written, and where, if that is a regular file. Python's lock guards it.
#[pyclass(module = "movetext._native", name = "_Writer")]
pub struct Writer {
    options: WriteOptions,
    file: Option<(PgnWriter, PathBuf)>,
}

#[pymethods]
impl Writer {
    #[new]
    fn new(py: Python<'_>, path: Option<PathBuf>, append: bool, options: &Keywords) -> PyResult<Self> {
        let options = options::parse(Some(options))?;
        let open = |path: PathBuf| {
            let open = if append { PgnWriter::append } else { PgnWriter::create };
            py.detach(|| open(path.clone(), &options)).raise_at(Some(&path)).map(|writer| (writer, path))
        };
        Ok(Self { file: path.map(open).transpose()?, options })
    }

    /// What a file in this encoding starts with.
    fn mark(&self) -> &[u8] {
        self.options.encoding.mark()
    }

    fn text(&self, game: &Object<'_>) -> PyResult<String> {
        let (py, game): (_, Snapshot) = (game.py(), from_python(game)?);
        long(py, &game, || game.pgn_with(&self.options)).raise()
    }

    fn encode(&self, game: &Object<'_>) -> PyResult<Vec<u8>> {
        let (py, game): (_, Snapshot) = (game.py(), from_python(game)?);
        long(py, &game, || game.pgn_bytes(&self.options)).raise()
    }

    fn write(&mut self, games: &Object<'_>) -> PyResult<u64> {
        /// About what a move takes in PGN.
        const BYTES_A_PLY: usize = 6;
        let Some((writer, path)) = &mut self.file else { return Ok(0) };
        let size = |game: &Snapshot| game.source().map_or(0, str::len).max(game.ply_count() * BYTES_A_PLY);
        in_batches(games, path, size, |game| writer.write(game))
    }

    /// Without `keep`, a file that was to be replaced stays as it was.
    fn close(&mut self, py: Python<'_>, keep: bool) -> PyResult<()> {
        let Some((writer, path)) = self.file.take().filter(|_| keep) else { return Ok(()) };
        py.detach(|| writer.close()).raise_at(Some(&path))
    }
}

#[pyfunction]
pub fn _write_epd(path: PathBuf, records: &Object<'_>) -> PyResult<u64> {
    let py = records.py();
    let mut file = py.detach(|| SafeFile::create(&path)).raise_at(Some(&path))?;
    let size = |held: &Record| held.record.source().map_or(0, str::len);
    let count = in_batches(records, &path, size, |held| Ok(writeln!(file, "{}", held.record.epd())?))?;
    py.detach(|| file.commit()).raise_at(Some(&path)).map(|()| count)
}

/// `data` in the compression that the name asks for.
#[pyfunction]
pub fn _compress(path: PathBuf, data: &[u8]) -> PyResult<Vec<u8>> {
    movetext::compress_for(&path, data).raise()
}

/// Writes the items as they were when they were given, a batch at a time, and counts them.
/// Taking the GIL back from a busy thread costs milliseconds, too much to pay for each item.
fn in_batches<T: for<'a> FromPython<'a> + Sync>(
    items: &Object<'_>,
    path: &Path,
    size: impl Fn(&T) -> usize,
    mut write: impl FnMut(&T) -> movetext::Result<()> + Send,
) -> PyResult<u64> {
    const BATCH_ITEMS: usize = 256;
    const BATCH_BYTES: usize = 256 * 1024;
    let (py, mut items, mut count) = (items.py(), items.try_iter()?.fuse(), 0);
    loop {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while batch.len() < BATCH_ITEMS
            && bytes < BATCH_BYTES
            && let Some(item) = items.next()
        {
            let item = from_python(&item?)?;
            bytes += size(&item);
            batch.push(item);
            py.check_signals()?;
        }
        count += batch.len() as u64;
        if batch.is_empty() {
            return Ok(count);
        }
        py.detach(|| batch.iter().try_for_each(&mut write)).raise_at(Some(path))?;
    }
}
