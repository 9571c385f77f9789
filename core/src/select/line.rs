//! A line of moves that a user typed, or that a catalogue of openings lists.

use super::invalid;
use super::pattern::placement;
use crate::{Error, Move, Position, ReadOptions, Result, Shown, parse_pgn};

#[derive(Debug)]
pub(super) struct Line {
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Line {
    /// Reads movetext, perhaps after a `FEN` or `Variant` tag.
    pub fn new(text: &str) -> Result<Self> {
        let options = ReadOptions { variants: true, ..ReadOptions::default() };
        // Only Crazyhouse has drops.
        let tag = if text.contains('@') && !text.contains('[') { "[Variant \"Crazyhouse\"] " } else { "" };
        let games = parse_pgn(format!("{tag}{text}"), &options).map_err(|error| {
            // The advice to set the language is for a reader.
            let message = error
                .message()
                .split_once(", set the language")
                .map(|(start, _)| format!("{start}, write these moves in English"));
            Error::new(error.kind(), message.unwrap_or_else(|| error.message().into()))
        })?;
        // The reader takes what stands before a move number for a title.
        let is_all_read =
            |game: &crate::Game| game.preamble().is_none() && game.walk().count() == game.ply_count();
        let game = match &games[..] {
            [game] if game.ply_count() > 0 && is_all_read(game) => game,
            _ => {
                return Err(invalid(format!(
                    "\"{}\" is not one line of moves, such as 1. e4 c5",
                    Shown(text)
                )));
            }
        };
        let mut position = game.start()?.clone();
        let mut positions = vec![position.clone()];
        for mv in game.moves() {
            position.make(mv);
            positions.push(position.clone());
        }
        Ok(Self { positions, moves: game.moves().collect() })
    }

    pub fn plies(&self) -> usize {
        self.moves.len()
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.plies()]
    }

    /// Whether a game that has followed the line so far still does at `ply`, which `mv` led to.
    pub fn is_followed(&self, ply: usize, mv: Move, position: &Position) -> bool {
        let Some(own) = self.positions.get(ply) else { return true };
        // The move alone tells in a variant, and the board alone where Chess960 spells castling otherwise.
        ply > 0 && self.moves[ply - 1] == mv
            || placement(own) == placement(position) && own.turn() == position.turn()
    }
}
