//! A position seen from the other side.

use crate::{Board, Position};

impl Position {
    /// The position with its ranks and its colours swapped, and so the other side to move.
    pub fn mirror(&self) -> Self {
        let mut mirrored = Self {
            by_code: self.by_code.map(u64::swap_bytes),
            by_color: [self.by_color[1].swap_bytes(), self.by_color[0].swap_bytes()],
            castling: self.castling.swap_bytes(),
            skipped: if self.skipped == 0 { 0 } else { self.skipped ^ 56 },
            turn: !self.turn,
            ..self.clone()
        };
        mirrored.set_counters(self.counters().swapped());
        mirrored.codes.as_chunks_mut::<8>().0.reverse();
        mirrored
    }
}

impl Board {
    /// A new board, with no moves, at the position with its ranks and its colours swapped.
    pub fn mirror(&self) -> Self {
        Self::from_position(self.position().mirror(), &self.options())
    }
}
