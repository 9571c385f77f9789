//! Castling, where a right is a rook's square.

use super::attacks::{between, reach};
use super::{Undo, rank_mask, squares};
use crate::{Color, Move, Position, Role, Square, Variant};

/// The side of the king on which a rook castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wing {
    King,
    Queen,
}

impl Wing {
    pub const BOTH: [Self; 2] = [Self::King, Self::Queen];

    pub fn towards(king: Square, target: Square) -> Self {
        if target > king { Self::King } else { Self::Queen }
    }

    pub fn pick<T>(self, kingside: T, queenside: T) -> T {
        if self == Self::King { kingside } else { queenside }
    }

    pub fn king_target(self, color: Color) -> Square {
        Square::at(self.pick(6, 2), color.back_rank())
    }

    pub fn rook_target(self, color: Color) -> Square {
        Square::at(self.pick(5, 3), color.back_rank())
    }

    pub fn corner(self, color: Color) -> Square {
        Square::at(self.pick(7, 0), color.back_rank())
    }

    /// The squares of the king's rank on this side of it.
    pub fn beside(self, king: Square) -> u64 {
        let below = king.bit() - 1;
        rank_mask(king.rank()) & self.pick(!below ^ king.bit(), below)
    }
}

impl Position {
    /// The rook with which `color` still has the right to castle on `wing`.
    #[inline]
    pub(crate) fn castling_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        squares(self.castling & self.side(color) & wing.beside(self.king_square(color))).next()
    }

    /// The squares that must be empty for the side to move to castle with `rook`.
    #[inline]
    pub(crate) fn castling_path(&self, wing: Wing, rook: Square) -> u64 {
        let king = self.king_square(self.turn);
        let span = |from, to: Square| between(from, to) | to.bit();
        (span(king, wing.king_target(self.turn)) | span(rook, wing.rook_target(self.turn)))
            & !(king.bit() | rook.bit())
    }

    /// Castling on `wing`, if it is legal.
    pub(crate) fn castling_move(&self, wing: Wing) -> Option<Move> {
        self.castling_with(wing, self.castling_rook(self.turn, wing)?)
    }

    /// Plays that move in chess.
    #[cfg_attr(not(movetext_web), inline(always))]
    pub(crate) fn castle(&mut self, wing: Wing) -> Option<Undo> {
        let rook = self.castling_rook(self.turn, wing)?;
        let mv = self.castling_with(wing, rook)?;
        Some(self.make_castling(mv, wing, rook))
    }

    #[cfg_attr(not(movetext_web), inline(always))]
    fn castling_with(&self, wing: Wing, rook: Square) -> Option<Move> {
        if self.castling_path(wing, rook) & self.occupied() != 0 || !self.is_chess() && self.is_decided() {
            return None;
        }
        let (king, target) = (self.king_square(self.turn), wing.king_target(self.turn));
        let them = self.side(!self.turn);
        let is_unsafe = |square, occupied| {
            self.is_attacked(square, them, occupied)
                && !(self.variant == Variant::Atomic && self.is_beyond_atomic_check(square, self.turn))
        };
        let attacked = |square| is_unsafe(square, self.occupied() ^ king.bit());
        // In Chess960 the rook may have been all that shielded the king's destination.
        let afterwards = self.occupied() & !(king.bit() | rook.bit()) | wing.rook_target(self.turn).bit();
        if squares(between(king, target) | king.bit()).any(attacked) || is_unsafe(target, afterwards) {
            return None;
        }
        Some(Move::plain(king, if self.chess960 { rook } else { target }))
    }

    /// Whether a legal move of the king is castling: it goes to its own rook, or more than a step.
    #[inline]
    pub(crate) fn king_castles(&self, from: Square, to: Square) -> bool {
        (self.side(self.turn) | !reach(Role::King, from)) & to.bit() != 0
    }

    /// The wing that a move means, if it spells castling in either form, legal or not.
    pub(crate) fn castling_wing(&self, from: Square, to: Square) -> Option<Wing> {
        let us = self.turn;
        if self.set_of(us, Role::King) & from.bit() == 0
            || from.rank() != us.back_rank()
            || !self.king_castles(from, to)
        {
            return None;
        }
        let to_rook = Wing::BOTH.into_iter().find(|&wing| self.castling_rook(us, wing) == Some(to));
        let is_leap = from.file().abs_diff(to.file()) > 1 && (self.chess960 || from.file() == 4);
        to_rook.or_else(|| Wing::BOTH.into_iter().find(|wing| is_leap && wing.king_target(us) == to))
    }
}
