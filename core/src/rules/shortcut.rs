//! The shortcut for nearly all moves: no castling, promotion or en passant, and one piece that fits.
//!
//! No moves are generated. The destination's attack pattern is intersected with the pieces of the
//! named kind, and what survives is tested for a clear path and a safe king. `None` decides nothing.
//! The caller names the side to move, so that a loop can be compiled for each colour.

use std::hint::select_unpredictable;

use super::attacks::{self, PAWN_CAPTURE, between_first};
use super::rank_mask;
use crate::{Color, Position, Role, Square};

/// What a written move says of the piece that makes it.
#[derive(Clone, Copy)]
pub(crate) struct Mover {
    /// The squares that it may come from, by colour. A pawn that would promote has none.
    pub(super) allowed: [u64; 2],
    pub role: Role,
    /// Its kind in the table of origins.
    gait: u8,
    pub(super) takes: bool,
}

impl Mover {
    pub const fn new(role: Role, takes: bool, allowed: u64) -> Self {
        if matches!(role, Role::Pawn) {
            let allowed = [allowed & !rank_mask(6), allowed & !rank_mask(1)];
            Self { allowed, role, gait: if takes { PAWN_CAPTURE } else { role as u8 }, takes }
        } else {
            Self { allowed: [allowed; 2], role, gait: role as u8, takes }
        }
    }
}

impl Position {
    /// Whether what stands on `to` fits what is written.
    #[inline(always)]
    pub(super) fn is_target_of(&self, us: Color, mover: &Mover, to: Square) -> bool {
        select_unpredictable(mover.takes, self.side(!us), !self.occupied()) & to.bit() != 0
    }

    /// Where the move starts, if it is legal in chess and the shortcut covers it.
    #[inline(always)]
    pub(crate) fn shortcut_origin(&self, us: Color, mover: &Mover, to: Square) -> Option<Square> {
        self.legal_origin(us, mover, to).map(Square::first_of)
    }

    /// The same square as a set.
    #[inline(always)]
    pub(super) fn legal_origin(&self, us: Color, mover: &Mover, to: Square) -> Option<u64> {
        self.is_target_of(us, mover, to).then_some(())?;
        let occupied = self.occupied();
        let mut origins =
            attacks::origins(us, mover.gait, to) & self.set_of(us, mover.role) & mover.allowed[us as usize];
        if origins & origins.wrapping_sub(1) != 0 {
            origins = sole_unblocked(origins, to, occupied);
        }
        (between_first(to, origins) & occupied == 0).then_some(())?;
        let king = select_unpredictable(mover.role == Role::King, to.bit(), self.set_of(us, Role::King));
        let (survivors, occupied) = (self.side(!us) & !to.bit(), occupied ^ origins | to.bit());
        (!self.is_attacked_from(!us, Square::first_of(king), survivors, occupied)).then_some(origins)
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
