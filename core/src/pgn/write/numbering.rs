//! The numbers of a game's moves.

use crate::{Color, Position};

/// The plies before the game's start, as if there had been a move 0.
#[derive(Clone, Copy)]
pub struct Numbering(u64);

impl Numbering {
    pub fn after(start: &Position) -> Self {
        Self(2 * start.fullmove() + u64::from(start.turn() == Color::Black))
    }

    /// The number of the move that leads to `ply`, and who makes it.
    #[inline(always)]
    pub fn of(self, ply: usize) -> (u64, Color) {
        let before = self.0 + ply as u64 - 1;
        (
            (before / 2).min(u32::MAX.into()),
            if before.is_multiple_of(2) { Color::White } else { Color::Black },
        )
    }
}
