//! The shortcut for nearly all moves: no castling, promotion or en passant, and one piece that fits.
//!
//! No moves are generated. The destination's attack pattern is intersected with the pieces of the
//! named kind, and what survives is tested for a clear path and a safe king. `None` decides nothing.
//! The caller names the side to move, so that a loop can be compiled for each colour.

use std::hint::select_unpredictable;

use super::attacks::{self, BACK_RANKS, PAWN_CAPTURE, between_first};
use crate::{Color, Position, Role, Square};

/// What a written move says of the piece that makes it.
#[derive(Clone, Copy)]
pub(crate) struct Mover {
    /// The squares that it may come from.
    pub(super) allowed: u64,
    /// The squares that it may go to, if what stands there fits `takes`.
    targets: u64,
    pub role: Role,
    /// Its row in the table of origins.
    gait: u8,
    pub(super) takes: bool,
}

impl Mover {
    pub const fn new(role: Role, takes: bool, allowed: u64) -> Self {
        let is_pawn = matches!(role, Role::Pawn);
        let gait = if is_pawn && takes { PAWN_CAPTURE } else { role as u8 };
        Self { allowed, targets: if is_pawn { !BACK_RANKS } else { !0 }, role, gait, takes }
    }
}

impl Position {
    /// Whether what stands on `to` fits what is written, and the move is no promotion.
    #[inline(always)]
    pub(super) fn is_target_of(&self, us: Color, mover: &Mover, to: Square) -> bool {
        let (theirs, occupied) = (self.side(!us), self.side(us) | self.side(!us));
        select_unpredictable(mover.takes, theirs, !occupied) & mover.targets & to.bit() != 0
    }

    /// Where the move starts, if it is legal in chess and the shortcut covers it.
    #[inline(always)]
    pub(crate) fn shortcut_origin(&self, us: Color, mover: &Mover, to: Square) -> Option<Square> {
        let (ours, theirs) = (self.side(us), self.side(!us));
        let occupied = ours | theirs;
        if !self.is_target_of(us, mover, to) {
            return None;
        }
        let mut origins = attacks::origins(us, mover.gait, to) & self.all(mover.role) & ours & mover.allowed;
        if origins & origins.wrapping_sub(1) != 0 {
            origins = sole_unblocked(origins, to, occupied);
        }
        if between_first(to, origins) & occupied != 0 {
            return None;
        }
        let king = select_unpredictable(mover.role == Role::King, to.bit(), self.all(Role::King) & ours);
        let is_exposed = self.is_attacked_from(
            !us,
            Square::first_of(king),
            theirs & !to.bit(),
            occupied ^ origins | to.bit(),
        );
        (!is_exposed).then(|| Square::first_of(origins))
    }
}

/// The one of `origins` with a clear path, or none. Mostly they are two rooks, one behind something.
#[inline(always)]
fn sole_unblocked(origins: u64, to: Square, occupied: u64) -> u64 {
    let (first, others) = (origins & origins.wrapping_neg(), origins & (origins - 1));
    let is_clear = |set| between_first(to, set) & occupied == 0;
    let is_sole = others.is_power_of_two() & (is_clear(first) != is_clear(others));
    select_unpredictable(is_sole, select_unpredictable(is_clear(first), first, others), 0)
}
