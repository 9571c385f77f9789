//! Which moves a variant allows. Pieces move as in chess, and each such move is put to the variant.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{antichess, atomic, racing_kings};
use crate::rules::attacks::BACK_RANKS;
use crate::rules::{Mover, Wing, file_mask, squares};
use crate::{Color, Move, Position, Role, Square, Variant};

impl Position {
    /// The pieces that give check to a king of `color` on `king`, when only `occupied` blocks.
    #[inline]
    pub(crate) fn checkers_through(&self, king: Square, color: Color, occupied: u64) -> u64 {
        match self.variant {
            Variant::Antichess => 0,
            Variant::Atomic if self.is_beyond_atomic_check(king, color) => 0,
            _ => self.attackers_through(king, !color, occupied),
        }
    }

    #[inline(never)]
    pub(in crate::rules) fn is_check_in_variant(&self) -> bool {
        match self.variant {
            Variant::Antichess | Variant::RacingKings => false,
            Variant::Atomic if self.is_beyond_atomic_check(self.king_square(self.turn), self.turn) => false,
            _ => self.set_of(self.turn, Role::King) != 0 && self.is_check_as_in_chess(),
        }
    }

    /// Whether a piece that moves that way, and has a clear path, may go.
    #[inline(always)]
    fn allows(&self, role: Role, from: Square, to: Square, victim: Square) -> bool {
        match self.variant {
            Variant::Antichess => true,
            Variant::Atomic => atomic::allows(self, from, to, victim),
            Variant::RacingKings => racing_kings::allows(self, role, from, to),
            _ => self.set_of(self.turn, Role::King) == 0 || self.keeps_king_safe(from, to, victim),
        }
    }

    #[inline]
    fn must_capture(&self) -> bool {
        self.variant == Variant::Antichess && antichess::must_capture(self)
    }

    #[inline(never)]
    pub(in crate::rules) fn legal_origins_in_variant(&self, role: Role, to: Square, allowed: u64) -> u64 {
        let takes = self.side(!self.turn) & self.victim_square(role, to).bit() != 0;
        if self.is_decided() || !takes && self.must_capture() {
            return 0;
        }
        self.origins_where(role, to, allowed, |from, victim| self.allows(role, from, to, victim))
    }

    /// Where a plain move starts, if it is legal. `None` decides nothing.
    #[inline(always)]
    pub(crate) fn shortcut_origin_in_variant(&self, mover: &Mover, to: Square) -> Option<Square> {
        match self.variant {
            Variant::Crazyhouse | Variant::KingOfTheHill | Variant::ThreeCheck => {
                self.shortcut_origin(self.turn, mover, to).filter(|_| !self.is_decided())
            }
            _ => {
                let is_push = mover.role == Role::Pawn && !mover.takes;
                let allowed =
                    mover.allowed[self.turn as usize] & if is_push { file_mask(to.file()) } else { !0 };
                let origins = self.legal_origins_in_variant(mover.role, to, allowed);
                (self.is_target_of(self.turn, mover, to) && origins.is_power_of_two())
                    .then(|| Square::first_of(origins))
            }
        }
    }

    /// Whether there is a move, whether or not the variant's own rule has ended the game.
    #[inline(never)]
    pub(in crate::rules) fn has_move_in_variant(&self) -> bool {
        self.generate_in_variant(&mut |_| Break(())).is_break()
    }

    #[inline(never)]
    pub(in crate::rules) fn append_moves_in_variant(&self, moves: &mut Vec<Move>) {
        if !self.is_decided() {
            let _ = self.generate_in_variant(&mut |mv| {
                moves.push(mv);
                Continue(())
            });
        }
    }

    fn generate_in_variant(&self, visit: &mut impl FnMut(Move) -> ControlFlow<()>) -> ControlFlow<()> {
        let (us, theirs) = (self.turn, self.side(!self.turn));
        let free = if self.must_capture() { 0 } else { !self.occupied() };
        for &role in Role::ALL.iter().rev() {
            for from in squares(self.set_of(us, role)) {
                let attacks = self.attacks(from).bits();
                let targets = match role {
                    Role::Pawn => {
                        attacks & (theirs | self.en_passant().map_or(0, Square::bit))
                            | self.pushes(from) & free
                    }
                    _ => attacks & (theirs | free),
                };
                for to in
                    squares(targets).filter(|&to| self.allows(role, from, to, self.victim_square(role, to)))
                {
                    let mv = Move::plain(from, to);
                    if role == Role::Pawn && to.bit() & BACK_RANKS != 0 {
                        self.variant
                            .promotions()
                            .iter()
                            .try_for_each(|&role| visit(mv.promoting(Some(role))))?;
                    } else {
                        visit(mv)?;
                    }
                }
            }
            squares(self.drop_targets(role)).try_for_each(|to| visit(Move::dropping(role, to)))?;
        }
        Wing::BOTH.into_iter().filter_map(|wing| self.castling_move(wing)).try_for_each(visit)
    }

    /// Where the pawn on `from` can step. The horde's first rank steps twice, as its second does.
    fn pushes(&self, from: Square) -> u64 {
        let step = |set: u64| set.rotate_left(self.turn.pick(8, 56)) & !self.occupied();
        let once = step(from.bit());
        if from.rank().abs_diff(self.turn.back_rank()) < 2 { once | step(once) } else { once }
    }
}
