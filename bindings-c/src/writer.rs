//! Writing PGN files.

use std::path::Path;

use movetext::{Game, PgnWriter, Result};

use crate::abi::convert::invalid;
use crate::abi::worker;
use crate::options::mt_options;

/// Writes games to a PGN file. End with `mt_writer_close`, then free it with `mt_writer_free`.
pub struct mt_writer(Option<PgnWriter>);

fn open<T>(writer: Option<T>) -> Result<T> {
    writer.ok_or_else(|| invalid("the writer is closed"))
}

/// ==== WRITING PGN =========================================================================
///
/// Starts a file that replaces `path` when it is closed, and not before. A name that ends in .gz,
/// .bz2 or .zst is compressed. The caller frees the writer.
/// Options: those for writing PGN, language, notation, encoding.
pub fn mt_writer_create(path: &Path, options: &mt_options) -> Result<mt_writer> {
    let options = options.write.get()?;
    Ok(mt_writer(Some(worker::run(|| PgnWriter::create(path, options))?)))
}

/// As `mt_writer_create`, but adds to the file. Each game is flushed whole.
pub fn mt_writer_append(path: &Path, options: &mt_options) -> Result<mt_writer> {
    Ok(mt_writer(Some(PgnWriter::append(path, options.write.get()?)?)))
}

/// Writes a game. No pointer to it is kept.
pub fn mt_writer_write(writer: &mut mt_writer, game: &Game) -> Result<()> {
    open(writer.0.as_mut())?.write(game)
}

/// Completes the file. The writer must still be freed.
pub fn mt_writer_close(writer: &mut mt_writer) -> Result<()> {
    open(writer.0.take())?.close()
}

/// Frees a writer. If it is from `mt_writer_create` and was not closed, its games are dropped and
/// the old file stays as it was.
pub fn mt_writer_free(writer: Option<Box<mt_writer>>) {
    drop(writer);
}
