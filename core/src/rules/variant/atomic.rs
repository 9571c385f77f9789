//! Atomic: a capture explodes, with the piece that makes it and all but the pawns around it.

use crate::rules::attacks::{DARK_SQUARES, reach};
use crate::rules::position::EMPTY;
use crate::rules::{Undo, rank_mask, squares};
use crate::{Color, Move, Position, Role, Square};

impl Position {
    /// The pieces next to `centre` that a capture there blows up.
    #[inline]
    pub(crate) fn blast_around(&self, centre: Square) -> u64 {
        reach(Role::King, centre) & self.occupied() & !self.all(Role::Pawn)
    }

    /// Whether a king of `color` on `square` is safe from any attack, since to take it the other side
    /// would blow up its own king, or has lost that already.
    #[inline]
    pub(crate) fn is_beyond_atomic_check(&self, square: Square, color: Color) -> bool {
        let other = self.set_of(!color, Role::King);
        other == 0 || reach(Role::King, square) & other != 0
    }
}

#[inline]
pub(super) fn allows(position: &Position, from: Square, to: Square, victim: Square) -> bool {
    let (us, theirs) = (position.turn, position.side(!position.turn));
    let king = position.king_square(us);
    if theirs & victim.bit() == 0 {
        return position.keeps_king_safe(from, to, victim)
            || position.is_beyond_atomic_check(if from == king { to } else { king }, us);
    }
    let gone = position.blast_around(to) | from.bit() | victim.bit();
    gone & king.bit() == 0
        && (gone & position.all(Role::King) != 0
            || position.is_beyond_atomic_check(king, us)
            || !position.is_attacked(king, theirs & !gone, position.occupied() & !gone))
}

fn crater(centre: Square) -> impl Iterator<Item = (u32, Square)> {
    (0..).step_by(4).zip(squares(reach(Role::King, centre) | centre.bit()))
}

/// The undo's note has four bits for each square of the crater: the colour and code of what blew up.
#[inline]
pub(super) fn make(position: &mut Position, mv: Move) -> Undo {
    let undo = position.make_as_in_chess(mv);
    if undo.captured().is_none() {
        return undo;
    }
    let gone = position.blast_around(mv.to_square()) | mv.to_square().bit();
    let mut note = 0;
    for (shift, square) in crater(mv.to_square()) {
        let Some(piece) = position.piece_at(square).filter(|_| gone & square.bit() != 0) else {
            note |= u64::from(EMPTY) << shift;
            continue;
        };
        note |= ((piece.color as u64) << 3 | piece.role as u64) << shift;
        position.lift(square, piece.color);
        position.castling &=
            !if piece.role == Role::King { rank_mask(piece.color.back_rank()) } else { square.bit() };
    }
    undo.with_note(note)
}

pub(super) fn unmake(position: &mut Position, undo: Undo, note: u64) {
    if undo.captured().is_some() {
        for (shift, square) in crater(undo.mv.to_square()) {
            let piece = (note >> shift) as u8;
            if piece & 7 != EMPTY {
                position.put(square, Color::ALL[usize::from(piece >> 3 & 1)], piece & 7);
            }
        }
    }
    position.unmake_as_in_chess(undo);
}

#[inline]
pub(super) fn has_won(position: &Position, color: Color) -> bool {
    position.set_of(!color, Role::King) == 0
}

/// Whether Lichess calls the game drawn: there is nothing to blow up, and too little to mate with.
pub(super) fn is_dead(position: &Position) -> bool {
    let men = position.occupied() & !position.all(Role::King);
    let (knights, bishops, pawns) =
        (position.all(Role::Knight), position.all(Role::Bishop), position.all(Role::Pawn));
    let is_too_little = if Color::ALL.iter().all(|&color| men & position.side(color) != 0) {
        men == bishops && men.count_ones() == 2 && (men & DARK_SQUARES).is_power_of_two()
    } else {
        men.count_ones() <= if men == knights { 2 } else { 1 }
            && men & (pawns | position.all(Role::Queen)) == 0
    };
    // One side may have bishops, on squares of a colour that none of the other's pawns stands on.
    let are_harmless = |owner: Color, shade: u64| {
        bishops & !(position.side(owner) & shade) == 0 && position.set_of(!owner, Role::Pawn) & shade == 0
    };
    let no_bishop_takes = bishops == 0
        || Color::ALL
            .iter()
            .any(|&owner| are_harmless(owner, DARK_SQUARES) || are_harmless(owner, !DARK_SQUARES));
    is_too_little || men == bishops | pawns && no_bishop_takes && position.are_pawns_locked()
}
