//! What the conformance set cannot say of games: files on a disk, snapshots and very large trees.

#[cfg(feature = "files")]
mod convert;
#[cfg(feature = "files")]
mod files;
mod large;
mod shortcut;
mod snapshots;
#[cfg(feature = "files")]
mod systems;
#[cfg(feature = "files")]
mod written_lines;

use movetext::{Game, NodeId};

/// A game of these moves, which are in SAN with spaces between.
fn game_of(sans: &str) -> Game {
    let mut game = Game::default();
    sans.split_whitespace().fold(NodeId::ROOT, |parent, san| game.add_san(parent, san).unwrap());
    game
}
