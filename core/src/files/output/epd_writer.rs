//! Writing EPD files.

use std::borrow::Borrow;
use std::io::Write;
use std::path::Path;

use super::SafeFile;
use crate::{EpdRecord, Result};

/// Replaces the file at `path` with `records`, and counts them. If it fails, the old file stays.
/// A path that ends in `.gz`, `.bz2` or `.zst` is compressed.
///
/// ```
/// use movetext::{Board, EpdRecord, read_epd, write_epd};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("suite.epd.gz");
/// let record = EpdRecord::new(&Board::default());
/// write_epd(&path, [&record])?;
/// assert_eq!(read_epd(&path, &Default::default())?.next().transpose()?, Some(record));
/// # Ok::<(), movetext::Error>(())
/// ```
pub fn write_epd(
    path: impl AsRef<Path>,
    records: impl IntoIterator<Item = impl Borrow<EpdRecord>>,
) -> Result<u64> {
    let mut file = SafeFile::create(path)?;
    let mut count = 0;
    for record in records {
        file.write_all((record.borrow().epd() + "\n").as_bytes())?;
        count += 1;
    }
    file.commit().map(|()| count)
}
