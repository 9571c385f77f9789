//! Reading and writing EPD files.

use std::path::Path;

use movetext::{Diagnostic, EpdReader, EpdRecord as Epd, Result, Source};

use crate::abi::worker;
use crate::diagnostic::item;
use crate::epd::mt_epd;
use crate::options::mt_options;

/// Gives the records of EPD one by one, plain or compressed. Free it with `mt_epd_reader_free`.
pub struct mt_epd_reader(EpdReader<'static>);

/// ==== EPD FILES ===========================================================================
///
/// Opens a file. The caller frees the reader. Options: those for reading, on_error, encoding.
pub fn mt_epd_reader_open(path: &Path, options: &mt_options) -> Result<mt_epd_reader> {
    EpdReader::open(path, options.read.get()?).map(mt_epd_reader)
}

/// As `mt_epd_reader_open`, for a file's contents. They are NOT copied: keep `data` alive and
/// unchanged until the reader is freed. The records do not depend on it.
pub fn mt_epd_reader_from_memory(data: &'static [u8], options: &mt_options) -> Result<mt_epd_reader> {
    Ok(mt_epd_reader(EpdReader::new(Source::new(data), options.read.get()?)))
}

/// Reads the next record, which the caller frees. `*out` is null at the end. Errors are as for
/// `mt_reader_next`.
pub fn mt_epd_reader_next(reader: &mut mt_epd_reader) -> Result<Option<mt_epd>> {
    Ok(reader.0.next().transpose()?.map(mt_epd))
}

/// The number of records that `MT_ON_ERROR_SKIP` has left out.
pub fn mt_epd_reader_skipped(reader: &mt_epd_reader) -> u64 {
    reader.0.skipped()
}

/// How much of the input has been taken in, in bytes as it is stored.
pub fn mt_epd_reader_bytes_read(reader: &mt_epd_reader) -> u64 {
    reader.0.bytes_read()
}

/// The size of the file as it is stored, or 0 if that is not known.
pub fn mt_epd_reader_bytes_total(reader: &mt_epd_reader) -> u64 {
    reader.0.bytes_total().unwrap_or(0)
}

/// The number of diagnostics that belong to no record.
pub fn mt_epd_reader_diagnostic_count(reader: &mt_epd_reader) -> usize {
    reader.0.diagnostics().len()
}

/// Gives one of the reader's own diagnostics, counted from 0. It is borrowed from the reader.
pub fn mt_epd_reader_diagnostic(reader: &mt_epd_reader, index: usize) -> Result<&Diagnostic> {
    item(reader.0.diagnostics(), index)
}

/// Closes and frees a reader.
pub fn mt_epd_reader_free(reader: Option<Box<mt_epd_reader>>) {
    drop(reader);
}

/// Writes records to a file, which is replaced only by a complete new one.
pub fn mt_write_epd(path: &Path, records: Vec<&Epd>) -> Result<()> {
    worker::run(|| movetext::write_epd(path, records)).map(drop)
}
