//! Reading games from a file, from memory, or from bytes as they come.

use std::path::Path;
use std::slice;

use movetext::{Diagnostic, Reader, Result, Sifted, Source, StreamReader};

use crate::abi::convert::invalid;
use crate::diagnostic::item;
use crate::game::mt_game;
use crate::options::mt_options;

/// Gives the games of PGN one by one, plain or compressed with gzip, bzip2 or zstd. Its memory
/// depends on the largest game. Free it with `mt_reader_free`.
pub struct mt_reader(Input);

enum Input {
    Pulled(Box<Reader<'static>>),
    Fed { reader: Box<StreamReader>, bytes_read: u64, finished: bool },
}

fn pulled(source: Source<'static>, options: &mt_options) -> Result<mt_reader> {
    let reader = Reader::new(source, options.read.get()?);
    Ok(mt_reader(Input::Pulled(Box::new(options.filter.iter().fold(reader, Reader::with_filter)))))
}

fn diagnostics(reader: &mt_reader) -> &[Diagnostic] {
    match &reader.0 {
        Input::Pulled(reader) => reader.diagnostics(),
        Input::Fed { reader, .. } => reader.diagnostics(),
    }
}

fn sifted(reader: &mt_reader) -> &Sifted {
    match &reader.0 {
        Input::Pulled(reader) => reader.sifted(),
        Input::Fed { reader, .. } => reader.sifted(),
    }
}

const NOT_FED: &str = "only a reader from mt_reader_new takes bytes, until mt_reader_finish";

/// ==== READING PGN =========================================================================
///
/// Opens a file. The caller frees the reader.
/// Options: those for reading, variants, on_error, language, notation, encoding, filter.
pub fn mt_reader_open(path: &Path, options: &mt_options) -> Result<mt_reader> {
    pulled(Source::open(path)?, options)
}

/// As `mt_reader_open`, for a file's contents. They are NOT copied: keep `data` alive and
/// unchanged until the reader is freed. The games do not depend on it.
pub fn mt_reader_from_memory(data: &'static [u8], options: &mt_options) -> Result<mt_reader> {
    pulled(Source::new(data), options)
}

/// As `mt_reader_open`, for bytes that come through `mt_reader_feed`.
pub fn mt_reader_new(options: &mt_options) -> Result<mt_reader> {
    let reader = Box::new(
        options.filter.iter().fold(StreamReader::new(options.read.get()?), StreamReader::with_filter),
    );
    Ok(mt_reader(Input::Fed { reader, bytes_read: 0, finished: false }))
}

/// Gives a reader from `mt_reader_new` more bytes, cut anywhere. They are copied. Take the games
/// after each piece, or the pieces pile up.
pub fn mt_reader_feed(reader: &mut mt_reader, data: &[u8]) -> Result<()> {
    let Input::Fed { reader, bytes_read, finished: false } = &mut reader.0 else {
        return Err(invalid(NOT_FED));
    };
    reader.feed(data);
    *bytes_read += data.len() as u64;
    Ok(())
}

/// Tells a reader from `mt_reader_new` that no more bytes come, which completes the last game.
pub fn mt_reader_finish(reader: &mut mt_reader) -> Result<()> {
    let Input::Fed { reader, finished: finished @ false, .. } = &mut reader.0 else {
        return Err(invalid(NOT_FED));
    };
    reader.finish();
    *finished = true;
    Ok(())
}

/// Reads the next game. The caller frees it, and it may outlive the reader. `*out` is null at the
/// end, and when a fed reader needs more bytes.
///
/// By default a game with an error gives `MT_ERROR_INPUT`: see `mt_error_diagnostic` and
/// `mt_error_game`, and call again for the next game. `MT_ERROR_IO` ends the input.
pub fn mt_reader_next(reader: &mut mt_reader) -> Result<Option<mt_game>> {
    let game = match &mut reader.0 {
        Input::Pulled(reader) => reader.next(),
        Input::Fed { reader, .. } => reader.next(),
    };
    Ok(game.transpose()?.map(mt_game::from))
}

/// The number of games that `MT_ON_ERROR_SKIP` has left out.
pub fn mt_reader_skipped(reader: &mt_reader) -> u64 {
    match &reader.0 {
        Input::Pulled(reader) => reader.skipped(),
        Input::Fed { reader, .. } => reader.skipped(),
    }
}

/// The number of games that the filter has left out.
pub fn mt_reader_left_out(reader: &mt_reader) -> u64 {
    sifted(reader).left_out
}

/// Writes what may explain a filter's result once all is read, such as that no game has a tag that
/// it asks for, with "\n" after each note.
pub fn mt_reader_notes(reader: &mt_reader) -> Result<String> {
    Ok(sifted(reader).notes().into_iter().map(|note| note + "\n").collect())
}

/// How much of the input has been taken in, in bytes as it is stored.
pub fn mt_reader_bytes_read(reader: &mt_reader) -> u64 {
    match &reader.0 {
        Input::Pulled(reader) => reader.bytes_read(),
        Input::Fed { bytes_read, .. } => *bytes_read,
    }
}

/// The size of the file as it is stored, or 0 if that is not known.
pub fn mt_reader_bytes_total(reader: &mt_reader) -> u64 {
    if let Input::Pulled(reader) = &reader.0 { reader.bytes_total().unwrap_or(0) } else { 0 }
}

/// The number of diagnostics that belong to no game, such as for text after the last.
pub fn mt_reader_diagnostic_count(reader: &mt_reader) -> usize {
    diagnostics(reader).len()
}

/// Gives one of the reader's own diagnostics, counted from 0. It is borrowed from the reader.
pub fn mt_reader_diagnostic(reader: &mt_reader, index: usize) -> Result<&Diagnostic> {
    item(diagnostics(reader), index)
}

/// For a caller that keeps only the games: adds a finished reader's own diagnostics to those of
/// its `last` game. If that is null, an error among them is this call's. Options: on_error.
pub fn mt_reader_hand_over(
    reader: &mt_reader,
    last: Option<&mut mt_game>,
    options: &mt_options,
) -> Result<()> {
    let games = last.map(|game| slice::from_mut(&mut game.0)).unwrap_or_default();
    movetext::close_games(games, diagnostics(reader), sifted(reader), options.read.get()?.on_error)
}

/// Closes and frees a reader.
pub fn mt_reader_free(reader: Option<Box<mt_reader>>) {
    drop(reader);
}
