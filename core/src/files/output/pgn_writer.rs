//! Writing games to a file.

use std::borrow::Borrow;
use std::io::Write;
use std::path::Path;

use super::SafeFile;
use super::appender::Appender;
use crate::{Game, Result, WriteOptions};

/// Writes games to a file, one at a time. A path that ends in `.gz`, `.bz2` or `.zst` is compressed.
///
/// ```
/// use movetext::{Game, PgnWriter, WriteOptions};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("games.pgn");
/// let game = Game::default();
/// let mut writer = PgnWriter::append(&path, &WriteOptions::default())?;
/// writer.write(&game)?;
/// writer.close()?;
/// assert_eq!(std::fs::read_to_string(&path)?, game.pgn());
/// # Ok::<(), movetext::Error>(())
/// ```
#[derive(Debug)]
pub struct PgnWriter {
    target: Target,
    options: WriteOptions,
}

#[derive(Debug)]
enum Target {
    New(Box<SafeFile>),
    End(Box<Appender>),
}

impl PgnWriter {
    /// Starts a file that replaces `path` on [`close`](Self::close). Dropping the writer instead
    /// leaves the old file.
    pub fn create(path: impl AsRef<Path>, options: &WriteOptions) -> Result<Self> {
        options.check()?;
        let mut file = SafeFile::create(path)?;
        file.write_all(options.encoding.mark())?;
        Ok(Self { target: Target::New(Box::new(file)), options: options.clone() })
    }

    /// Opens `path`, or creates it, to add games after a blank line at its end. Each game is in the
    /// file when [`write`](Self::write) returns, and one that cannot be written whole is taken out.
    ///
    /// Processes can append to one file side by side. A file from which the game would not read
    /// back is refused: one that is cut short, in another encoding, or ends in an unfinished game.
    pub fn append(path: impl AsRef<Path>, options: &WriteOptions) -> Result<Self> {
        options.check()?;
        let file = Appender::open(path.as_ref(), options.encoding.mark())?;
        Ok(Self { target: Target::End(Box::new(file)), options: options.clone() })
    }

    /// Writes a game. If it does not fit the encoding, nothing is written and the writer can go on.
    pub fn write(&mut self, game: &Game) -> Result<()> {
        let bytes = game.pgn_bytes(&self.options)?;
        match &mut self.target {
            Target::New(file) => file.write_all(&bytes)?,
            Target::End(file) => file.append(&bytes)?,
        }
        Ok(())
    }

    /// Completes the file and puts it on the disk.
    pub fn close(self) -> Result<()> {
        match self.target {
            Target::New(file) => file.commit(),
            Target::End(file) => file.close(),
        }
    }
}

/// Replaces the file at `path` with `games`, and counts them. If it fails, the old file stays.
pub fn write_pgn(
    path: impl AsRef<Path>,
    games: impl IntoIterator<Item = impl Borrow<Game>>,
    options: &WriteOptions,
) -> Result<u64> {
    let mut writer = PgnWriter::create(path, options)?;
    let mut count = 0;
    for game in games {
        writer.write(game.borrow())?;
        count += 1;
    }
    writer.close()?;
    Ok(count)
}
