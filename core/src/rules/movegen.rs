//! Generating every legal move of chess.

use std::ops::ControlFlow::{self, Break, Continue};

use super::attacks::{self, BACK_RANKS, between, bishop_attacks, reach, rook_attacks};
use super::{Wing, file_mask, rank_mask, squares};
use crate::{Move, Position, Role, Square};

/// Legal moves in bulk, so that counting them needs no list.
#[derive(Clone, Copy)]
pub(super) enum Batch {
    /// One piece, to each of `targets`.
    Piece { from: Square, targets: u64 },
    /// A pawn to each of `targets`, from `step` indexes before it.
    Pawns { step: i8, targets: u64 },
}

impl Batch {
    #[inline(always)]
    pub fn count(self) -> u32 {
        match self {
            Self::Piece { targets, .. } => targets.count_ones(),
            Self::Pawns { targets, .. } if targets & BACK_RANKS == 0 => targets.count_ones(),
            Self::Pawns { targets, .. } => targets.count_ones() + 3 * (targets & BACK_RANKS).count_ones(),
        }
    }

    #[inline(always)]
    fn append_to(self, moves: &mut Vec<Move>) {
        match self {
            Self::Piece { from, targets } => {
                squares(targets).for_each(|to| moves.push(Move::plain(from, to)))
            }
            Self::Pawns { step, targets } => {
                let arriving =
                    |to: Square| Move::plain(Square::wrapping(to.index().wrapping_sub(step as u8)), to);
                squares(targets & !BACK_RANKS).for_each(|to| moves.push(arriving(to)));
                for to in squares(targets & BACK_RANKS) {
                    moves.extend(Role::PROMOTIONS.map(|role| arriving(to).promoting(Some(role))));
                }
            }
        }
    }
}

impl Position {
    /// Every legal move, in no promised order.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(64);
        self.append_legal_moves(&mut moves);
        moves
    }

    /// The legal moves of the piece on one square. A drop is none of those.
    pub fn legal_moves_from(&self, from: Square) -> Vec<Move> {
        let mut moves = self.legal_moves();
        moves.retain(|mv| mv.from_square() == from && mv.dropped().is_none());
        moves
    }

    /// Whether the side to move is mated. A win by a variant's own rule is no mate.
    #[inline]
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && !if self.is_chess() { self.has_legal_move() } else { self.has_move_in_variant() }
    }

    /// Whether the side to move has no move and is not in check, and no variant's rule has ended the game.
    pub fn is_stalemate(&self) -> bool {
        !self.is_check() && !self.has_legal_move() && self.variant_outcome().is_none()
    }

    #[inline(never)]
    pub(crate) fn has_legal_move(&self) -> bool {
        if !self.is_chess() {
            return !self.is_decided() && self.has_move_in_variant();
        }
        self.generate(|batch| if batch.count() == 0 { Continue(()) } else { Break(()) }).is_break()
    }

    pub(super) fn append_legal_moves(&self, moves: &mut Vec<Move>) {
        if !self.is_chess() {
            return self.append_moves_in_variant(moves);
        }
        let _ = self.generate(|batch| {
            batch.append_to(moves);
            Continue(())
        });
    }

    #[inline(always)]
    pub(super) fn generate(&self, mut visit: impl FnMut(Batch) -> ControlFlow<()>) -> ControlFlow<()> {
        let (us, king, occupied) = (self.turn, self.king_square(self.turn), self.occupied());
        let (ours, theirs) = (self.side(us), self.side(!us));
        let is_safe = |to: &Square| !self.is_attacked(*to, theirs & !to.bit(), occupied ^ king.bit());
        let steps = squares(reach(Role::King, king) & !ours).filter(is_safe);
        visit(Batch::Piece { from: king, targets: steps.fold(0, |set, to| set | to.bit()) })?;

        let mut checkers = self.steppers(king, !us) & theirs;
        let (mut pinned, mut pinners) = (0, 0);
        for sniper in squares(self.snipers(king) & theirs) {
            let shield = between(king, sniper) & occupied;
            if shield == 0 {
                checkers |= sniper.bit();
            } else if shield & (shield - 1) == 0 && shield & ours != 0 {
                pinned |= shield;
                pinners |= sniper.bit();
            }
        }
        if checkers & checkers.wrapping_sub(1) != 0 {
            return Continue(());
        }
        let allowed =
            if checkers == 0 { !ours } else { checkers | between(king, Square::first_of(checkers)) };
        self.generate_for(ours & !pinned, allowed, &mut visit)?;
        for pinner in squares(pinners) {
            let line = between(king, pinner) | pinner.bit();
            self.generate_for(line & pinned, line & allowed, &mut visit)?;
        }

        if let Some(to) = self.en_passant().filter(|_| self.en_passant_takers() != 0) {
            for from in squares(self.legal_origins(Role::Pawn, to, !0)) {
                visit(Batch::Piece { from, targets: to.bit() })?;
            }
        }
        if checkers == 0 && self.castling & ours != 0 {
            for mv in Wing::BOTH.into_iter().filter_map(|wing| self.castling_move(wing)) {
                visit(Batch::Piece { from: king, targets: mv.to_square().bit() })?;
            }
        }
        Continue(())
    }

    /// The moves of `movers` onto `allowed`, but for the king's and en passant.
    #[inline(always)]
    fn generate_for(
        &self,
        movers: u64,
        allowed: u64,
        visit: &mut impl FnMut(Batch) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (us, occupied, queens) = (self.turn, self.occupied(), self.all(Role::Queen));
        for from in squares(movers & self.all(Role::Knight)) {
            visit(Batch::Piece { from, targets: attacks::reach(Role::Knight, from) & allowed })?;
        }
        for from in squares(movers & (self.all(Role::Bishop) | queens)) {
            visit(Batch::Piece { from, targets: bishop_attacks(from, occupied) & allowed })?;
        }
        for from in squares(movers & (self.all(Role::Rook) | queens)) {
            visit(Batch::Piece { from, targets: rook_attacks(from, occupied) & allowed })?;
        }

        // No pawn stands on a back rank, so a rotation is a shift in either direction.
        let advance = |set: u64, step: i8| set.rotate_left(step as u32);
        let (pawns, step) = (movers & self.all(Role::Pawn), us.pick(8, -8));
        let single = advance(pawns, step) & !occupied;
        let double = advance(single & rank_mask(us.pick(2, 5)), step) & !occupied;
        visit(Batch::Pawns { step, targets: single & allowed })?;
        visit(Batch::Pawns { step: 2 * step, targets: double & allowed })?;
        for (edge, step) in [(0, step - 1), (7, step + 1)] {
            let targets = advance(pawns & !file_mask(edge), step) & self.side(!us) & allowed;
            visit(Batch::Pawns { step, targets })?;
        }
        Continue(())
    }
}
