//! Writing a game as PGN.

mod comments;
mod encoding;
mod filler;
mod movetext;
mod numbering;
mod options;
mod sans;
mod shortcut;
mod tags;
mod words;

use std::fmt;

pub use encoding::WriteEncoding;
pub use options::{TagOrder, WriteOptions};

use crate::notation::SanWord;
use crate::{Error, Game, Kind, Result};

impl Game {
    /// The game in the standard's export format, with the blank line that ends it.
    ///
    /// ```
    /// use movetext::{Game, NodeId};
    ///
    /// let mut game = Game::default();
    /// let e4 = game.add_san(NodeId::ROOT, "e4")?;
    /// game.set_comments(e4, &["Best by test"])?;
    /// game.add_san(e4, "c5")?;
    /// assert!(game.pgn().ends_with("[Result \"*\"]\n\n1. e4 {Best by test} 1... c5 *\n\n"));
    /// # Ok::<(), movetext::Error>(())
    /// ```
    pub fn pgn(&self) -> String {
        self.pgn_text(&WriteOptions::default(), false, None)
    }

    /// The game as PGN text. It fails if the text does not fit the options' encoding.
    pub fn pgn_with(&self, options: &WriteOptions) -> Result<String> {
        options.check()?;
        let text = self.pgn_text(options, false, None);
        options.encoding.check(&text).map(|()| text)
    }

    /// The game as PGN in the options' encoding.
    pub fn pgn_bytes(&self, options: &WriteOptions) -> Result<Vec<u8>> {
        options.check()?;
        options.encoding.encode(self.pgn_text(options, false, None))
    }

    /// As [`pgn_bytes`](Self::pgn_bytes), but what an error left unread is written even without comments.
    /// `sans` are those of its nodes, if they are known.
    #[cfg(feature = "files")]
    pub(crate) fn converted_pgn(&self, options: &WriteOptions, sans: Option<&[SanWord]>) -> Result<Vec<u8>> {
        options.encoding.encode(self.pgn_text(options, self.has_errors(), sans))
    }

    fn pgn_text(&self, options: &WriteOptions, keeps_unread: bool, sans: Option<&[SanWord]>) -> String {
        let per_node = if self.tree().end_of_notes() > 0 { 28 } else { 7 };
        let guess = 32 * self.tags().len() + per_node * self.tree().next_id() as usize;
        let mut out = String::with_capacity(self.source().map_or(guess, str::len) + 128);
        tags::write(self, options, &mut out);
        movetext::write(self, options, keeps_unread, sans, &mut out);
        out.push_str("\n\n");
        out
    }
}

/// The same as [`Game::pgn`].
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.pgn())
    }
}

impl WriteOptions {
    pub(crate) fn check(&self) -> Result<()> {
        if self.width == Some(0) {
            let message = "width must be at least 1, or none for lines of any length";
            return Err(Error::new(Kind::InvalidArgument, message));
        }
        Ok(())
    }
}
