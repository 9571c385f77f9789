//! The FEN after each move of a line.

use super::buffer::{Fen, ROWS};
use crate::rules::Rights;
use crate::{Color, Move, Position, Square};

/// The FENs along a line of play. A move changes at most two ranks, so only those are spelled again.
pub(crate) struct FenLine {
    position: Position,
    /// Each rank's text and its length.
    ranks: [([u8; 8], u8); 8],
    rights: Rights,
}

impl FenLine {
    pub fn new(position: Position) -> Self {
        let ranks = std::array::from_fn(|rank| spell_rank(&position, rank as u8));
        Self { ranks, rights: Rights::of(&position, false), position }
    }

    /// Plays a legal move in its canonical form, or a null move out of check.
    #[inline]
    pub fn make(&mut self, mv: Move) {
        self.position.make(mv);
        for rank in [mv.from_square().rank(), mv.to_square().rank()] {
            self.ranks[usize::from(rank & 7)] = spell_rank(&self.position, rank);
        }
        if self.rights != Rights::default() {
            self.rights = Rights::of(&self.position, false);
        }
    }

    /// Lends the FEN of the position now.
    #[inline]
    pub fn with_fen(&self, read: impl FnOnce(&str)) {
        // An explosion changes three ranks, and other variants add to the FEN.
        if !self.position.is_chess() {
            return read(&self.position.fen());
        }
        let mut fen = Fen::EMPTY;
        for (rank, (text, len)) in self.ranks.iter().enumerate().rev() {
            fen.push_rank(rank, text, *len);
        }
        fen.push_state(self.position.turn(), self.rights, self.position.en_passant());
        fen.push_count(self.position.halfmove_clock());
        fen.push_count(self.position.fullmove_number());
        read(fen.as_str());
    }
}

#[inline(always)]
fn spell_rank(position: &Position, rank: u8) -> ([u8; 8], u8) {
    let row = &ROWS[usize::from((position.occupied() >> (8 * rank)) as u8)];
    let black = position.side(Color::Black) >> (8 * rank);
    // A row has `0` where a piece goes. An empty square's `0` cancels out and leaves its digit.
    let mut text = u64::from_le_bytes(row.text);
    for (file, place) in (0..8).zip(row.places) {
        let letter = b"PNBRQK00"[usize::from(position.code_at(Square::at(file, rank)) & 7)];
        let symbol = letter | ((black >> file) as u8 & 1) << 5;
        text ^= u64::from(symbol ^ b'0') << (8 * (place & 7));
    }
    (text.to_le_bytes(), row.len)
}
