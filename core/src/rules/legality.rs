//! Whether one move is legal, found from its destination without generating any others.

use std::hint::select_unpredictable;

use super::attacks::{self, BACK_RANKS, PAWN_CAPTURE, between, between_first};
use super::squares;
use crate::{Color, Move, Position, Role, Square, Variant};

impl Position {
    /// Whether the move can be played. Castling may be in either form; a null move never can.
    pub fn is_legal(&self, mv: Move) -> bool {
        self.canonical(mv).is_some()
    }

    /// Whether the move takes a piece, en passant included.
    #[inline]
    pub fn is_capture(&self, mv: Move) -> bool {
        !mv.is_null() && self.side(!self.turn) & mv.to_square().bit() != 0 || self.is_en_passant(mv)
    }

    /// Whether the move is castling, in either form.
    pub fn is_castling(&self, mv: Move) -> bool {
        !mv.is_null() && self.castling_wing(mv.from_square(), mv.to_square()).is_some()
    }

    /// Whether the move takes a pawn en passant.
    #[inline]
    pub fn is_en_passant(&self, mv: Move) -> bool {
        self.en_passant() == Some(mv.to_square()) && self.en_passant_takers() & mv.from_square().bit() != 0
    }

    /// Whether a null move can be played: not in check, nor once a variant's goal is reached.
    #[inline]
    pub(crate) fn can_pass(&self) -> bool {
        !self.is_check() && !self.is_decided()
    }

    /// What makes a legal move; nothing makes the null move.
    #[inline]
    pub(crate) fn moving_role(&self, mv: Move) -> Option<Role> {
        mv.dropped().or(self.role_at(mv.from_square())).filter(|_| !mv.is_null())
    }

    /// What a legal move takes.
    #[inline]
    pub(crate) fn captured_role(&self, mv: Move) -> Option<Role> {
        self.is_capture(mv).then(|| self.role_at(mv.to_square()).unwrap_or(Role::Pawn))
    }

    /// The form of a legal move that `make` and the move list use.
    pub(crate) fn canonical(&self, mv: Move) -> Option<Move> {
        let (from, to) = (mv.from_square(), mv.to_square());
        if mv.is_only_in_variants() {
            match mv.dropped() {
                Some(role) => return (self.drop_targets(role) & to.bit() != 0).then_some(mv),
                None if self.variant != Variant::Antichess => return None,
                None => {}
            }
        }
        let role = self.role_at(from).filter(|_| !mv.is_null())?;
        if mv.promotion().is_some() != (role == Role::Pawn && to.bit() & BACK_RANKS != 0) {
            return None;
        }
        if role == Role::King && self.king_castles(from, to) {
            return self.castling_move(self.castling_wing(from, to)?);
        }
        (self.legal_origins(role, to, from.bit()) != 0).then_some(mv)
    }

    /// The pieces of a role, among `allowed`, that can legally go to `to`. Castling is left out.
    #[inline]
    pub(crate) fn legal_origins(&self, role: Role, to: Square, allowed: u64) -> u64 {
        if !self.is_chess() {
            return self.legal_origins_in_variant(role, to, allowed);
        }
        self.origins_where(role, to, allowed, |from, victim| self.keeps_king_safe(from, to, victim))
    }

    /// Those that have a clear path, and that `may_go` passes by their square and their victim's.
    #[inline(always)]
    pub(super) fn origins_where(
        &self,
        role: Role,
        to: Square,
        allowed: u64,
        may_go: impl Fn(Square, Square) -> bool,
    ) -> u64 {
        if self.side(self.turn) & to.bit() != 0 {
            return 0;
        }
        let victim = self.victim_square(role, to);
        let takes = self.side(!self.turn) & victim.bit() != 0;
        let mover = if role == Role::Pawn && takes { PAWN_CAPTURE } else { role as u8 };
        squares(attacks::origins(self.turn, mover, to) & self.set_of(self.turn, role) & allowed)
            .filter(|&from| between(from, to) & self.occupied() == 0 && may_go(from, victim))
            .fold(0, |set, from| set | from.bit())
    }

    /// Where the piece stands, if any, that a move to `to` takes.
    #[inline(always)]
    pub(crate) fn victim_square(&self, role: Role, to: Square) -> Square {
        if role == Role::Pawn && self.en_passant() == Some(to) {
            Square::wrapping(to.index() ^ 8)
        } else {
            to
        }
    }

    /// Whether the mover's king is out of check once `from` is on `to` and `victim` is gone.
    #[inline(always)]
    pub(crate) fn keeps_king_safe(&self, from: Square, to: Square, victim: Square) -> bool {
        let king = self.king_square(self.turn);
        let occupied = self.occupied() & !(from.bit() | victim.bit()) | to.bit();
        let survivors = self.side(!self.turn) & !victim.bit();
        !self.is_attacked(select_unpredictable(from == king, to, king), survivors, occupied)
    }

    /// Whether any of `enemies`, of the side not to move, attacks `target`.
    #[inline(always)]
    pub(super) fn is_attacked(&self, target: Square, enemies: u64, occupied: u64) -> bool {
        self.is_attacked_from(!self.turn, target, enemies, occupied)
    }

    /// Whether any of `enemies`, of the colour `by`, attacks `target`.
    #[inline(always)]
    pub(super) fn is_attacked_from(&self, by: Color, target: Square, enemies: u64, occupied: u64) -> bool {
        // No such piece or one takes the same branches, and more rarely aim at one square.
        let mut aiming = (self.steppers(target, by) | self.snipers(target)) & enemies;
        while between_first(target, aiming) & occupied != 0 {
            aiming &= aiming.wrapping_sub(1);
            if aiming == 0 {
                return false;
            }
        }
        true
    }

    /// The pawns that stand ready to take en passant, pinned or not.
    #[inline]
    pub(crate) fn en_passant_takers(&self) -> u64 {
        let takers =
            |square| attacks::origins(self.turn, PAWN_CAPTURE, square) & self.set_of(self.turn, Role::Pawn);
        self.en_passant().map_or(0, takers)
    }

    /// The en passant square, if the capture is legal.
    pub fn legal_en_passant(&self) -> Option<Square> {
        self.en_passant().filter(|&square| self.legal_origins(Role::Pawn, square, !0) != 0)
    }
}
