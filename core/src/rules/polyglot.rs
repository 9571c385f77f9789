//! The position key of Polyglot opening books.

use super::polyglot_keys::KEYS;
use super::{Wing, squares};
use crate::{Color, Position};

const CASTLING: usize = 768;
const EN_PASSANT: usize = 772;
const WHITE_TO_MOVE: usize = 780;

impl Position {
    /// The key under which a Polyglot book files this position. By Polyglot's rule the en passant
    /// square counts whenever a pawn stands ready to take, even a pinned one.
    ///
    /// ```
    /// assert_eq!(movetext::Position::default().polyglot_hash(), 0x463b_9618_1691_fc9c);
    /// ```
    pub fn polyglot_hash(&self) -> u64 {
        let mut hash = self.turn.pick(KEYS[WHITE_TO_MOVE], 0);
        for &color in Color::ALL {
            for square in squares(self.side(color)) {
                let piece = 2 * self.role_at(square).map_or(0, |role| role as usize) + color.pick(1, 0);
                hash ^= KEYS[64 * piece + square.slot()];
            }
            for rook in squares(self.castling & self.side(color)) {
                hash ^= KEYS
                    [CASTLING + color.pick(0, 2) + Wing::towards(self.king_square(color), rook).pick(0, 1)];
            }
        }
        match self.en_passant() {
            Some(square) if self.en_passant_takers() != 0 => {
                hash ^ KEYS[EN_PASSANT + usize::from(square.file())]
            }
            _ => hash,
        }
    }
}
