//! Antichess: a side that can capture must, and the king is a piece like any other.

use crate::rules::attacks::DARK_SQUARES;
use crate::rules::{file_mask, squares};
use crate::{Color, Position, Role};

#[inline]
pub(super) fn must_capture(position: &Position) -> bool {
    let (us, theirs) = (position.turn, position.side(!position.turn));
    let pawns = position.set_of(us, Role::Pawn);
    let ahead = pawns.rotate_left(us.pick(8, 56));
    let pawns_attack = (ahead & !file_mask(0)) >> 1 | (ahead & !file_mask(7)) << 1;
    pawns_attack & (theirs | position.en_passant().map_or(0, |square| square.bit())) != 0
        || squares(position.side(us) ^ pawns).any(|from| position.attacks(from).bits() & theirs != 0)
}

/// Whether neither side can ever take: their bishops are on different colours, and any pawns are
/// locked out of the bishops' way.
pub(super) fn is_dead(position: &Position) -> bool {
    let keeps_to =
        |color, shade: u64| position.set_of(color, Role::Bishop) != 0 && position.side(color) & !shade == 0;
    let are_apart = |shade: u64| keeps_to(Color::White, shade) && keeps_to(Color::Black, !shade);
    position.occupied() == position.all(Role::Bishop) | position.all(Role::Pawn)
        && (are_apart(DARK_SQUARES) || are_apart(!DARK_SQUARES))
        && position.are_pawns_locked()
}

/// Of two lone knights, only one can ever stand attacked with the other to move.
pub(super) fn cannot_lose_last_knight(position: &Position, color: Color) -> bool {
    let knights = position.all(Role::Knight);
    let share_a_colour = !(knights & DARK_SQUARES).is_power_of_two();
    knights == position.occupied()
        && Color::ALL.iter().all(|&side| position.side(side).is_power_of_two())
        && share_a_colour != (color == position.turn)
}

pub(super) fn fault(position: &Position) -> Option<String> {
    (position.occupied() == 0).then(|| "the board is empty".to_owned())
}
