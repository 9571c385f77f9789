//! A game as bytes that keep its node ids, for pickles and for hosts that own a game's memory.
//!
//! Stored snapshots must keep opening. A change of layout needs a new version, and the reader of
//! every older one stays. `write` shows the layout.

mod read;
mod wire;
mod write;

use super::Game;
use crate::Result;

const MAGIC: &[u8] = b"MTXG";
/// Version 2 adds a variant and the reading options before the rest. A game that has neither is version 1.
const VERSION: u64 = 2;

/// The kinds of start.
mod start {
    pub const USUAL: u64 = 0;
    pub const CHESS: u64 = 1;
    pub const CHESS960: u64 = 2;
    pub const NONE: u64 = 3;
}

/// The bits that say what a node's annotations hold. `LISTS` is everything from NAGs on.
mod has {
    pub const CLOCK: u64 = 1;
    pub const EMT: u64 = 2;
    pub const EVAL: u64 = 4;
    pub const COMMENTS: u64 = 8;
    pub const LISTS: u64 = 16;
}

impl Game {
    /// The whole game as bytes, with its node ids, source and diagnostics. Every later version of
    /// this library reads them.
    ///
    /// ```
    /// use movetext::{Game, NodeId};
    ///
    /// let mut game = Game::default();
    /// let e4 = game.add_san(NodeId::ROOT, "e4")?;
    /// let copy = Game::from_bytes(&game.to_bytes())?;
    /// assert_eq!(copy.node(e4)?.san().as_deref(), Some("e4"));
    /// # Ok::<(), movetext::Error>(())
    /// ```
    pub fn to_bytes(&self) -> Vec<u8> {
        write::game(self)
    }

    /// The game that [`to_bytes`](Self::to_bytes) wrote. Its shape and every move are checked, and
    /// bytes that are no such game are `invalid-data`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        read::game(bytes)
    }
}
