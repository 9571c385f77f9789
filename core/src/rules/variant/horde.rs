//! Horde: the side with no king must mate before it loses every piece. That side is White, unless
//! the board is mirrored.

use crate::rules::attacks::{BACK_RANKS, DARK_SQUARES};
use crate::rules::{Undo, rank_mask, squares};
use crate::{Color, Move, Position, Role};

/// The first four ranks, and b5, c5, f5 and g5.
const PAWNS_AT_START: u64 = 0x66_ffff_ffff;

pub(super) fn start() -> Position {
    let mut start = Position::START;
    squares(start.side(Color::White)).for_each(|square| start.lift(square, Color::White));
    squares(PAWNS_AT_START).for_each(|square| start.put(square, Color::White, Role::Pawn as u8));
    start.castling &= rank_mask(7);
    start
}

#[inline]
pub(super) fn make(position: &mut Position, mv: Move) -> Undo {
    let undo = position.make_as_in_chess(mv);
    // A double step from the first rank cannot be taken en passant.
    if mv.from_square().bit() & BACK_RANKS != 0 {
        position.skipped = 0;
    }
    undo
}

#[inline]
pub(super) fn has_won(position: &Position, color: Color) -> bool {
    position.side(!color) == 0
}

pub(super) fn fault(position: &Position) -> Option<String> {
    let has_king = |&color: &Color| position.set_of(color, Role::King) != 0;
    Color::ALL.iter().all(has_king).then(|| "both sides have a king, and in Horde only one has".to_owned())
}

/// Whether the horde is stuck, and stays so after every move of the other side, which are all the king's.
pub(super) fn is_dead(position: &Position) -> bool {
    let horde = if position.set_of(Color::White, Role::King) == 0 { Color::White } else { Color::Black };
    let with_turn = |turn| Position {
        turn,
        skipped: if turn == position.turn { position.skipped } else { 0 },
        ..position.clone()
    };
    let last_is_attacked = position.side(horde).is_power_of_two()
        && squares(position.side(horde)).any(|square| position.is_attacked_by(!horde, square));
    if last_is_attacked || with_turn(horde).has_legal_move() {
        return false;
    }
    let defence = with_turn(!horde);
    let changes_nothing =
        |mv| defence.moving_role(mv) == Some(Role::King) && !defence.after(mv).has_legal_move();
    defence.legal_moves().into_iter().all(changes_nothing)
}

/// One side's pieces but for its king.
#[derive(Clone, Copy)]
struct Army {
    pawns: u32,
    knights: u32,
    /// On the colour of the horde's bishops, and on the other.
    bishops: [u32; 2],
    rooks: u32,
    queens: u32,
}

impl Army {
    fn size(self) -> u32 {
        self.pawns + self.knights + self.bishops[0] + self.bishops[1] + self.rooks + self.queens
    }
}

/// Whether the horde has the pieces for a mate, with the king's own pieces in his way.
pub(super) fn can_mate(position: &Position, horde: Color) -> bool {
    let shade =
        if position.set_of(horde, Role::Bishop) & DARK_SQUARES != 0 { DARK_SQUARES } else { !DARK_SQUARES };
    let [mut ours, theirs] = [horde, !horde].map(|color| {
        let count = |role, among: u64| (position.set_of(color, role) & among).count_ones();
        Army {
            pawns: count(Role::Pawn, !0),
            knights: count(Role::Knight, !0),
            bishops: [count(Role::Bishop, shade), count(Role::Bishop, !shade)],
            rooks: count(Role::Rook, !0),
            queens: count(Role::Queen, !0),
        }
    });
    // A third bishop on one colour covers nothing more.
    ours.bishops = ours.bishops.map(|count| count.min(2));
    match ours.size() {
        0 => false,
        1 => one_can_mate(ours, theirs),
        2 => two_can_mate(ours, theirs),
        3 => (ours.knights, ours.bishops) != (1, [2, 0]) || theirs.size() > 0,
        _ => true,
    }
}

/// Each answer lists what can block the squares of a cornered king without taking or interposing.
fn one_can_mate(ours: Army, theirs: Army) -> bool {
    let Army { pawns, knights, bishops: [same, other], rooks, .. } = theirs;
    let by_queen = pawns + rooks > 0 || same > 1 || other > 1;
    let kinds = [pawns, knights, same + other, rooks].iter().filter(|&&count| count > 0).count();
    let by_knight = theirs.size() >= 3
        && (kinds > 1 || knights > 1 || pawns > 1)
        && [same, other].iter().all(|&bishops| bishops < 2 || theirs.size() - bishops >= 2);
    match ours {
        Army { pawns: 1, .. } => by_queen || by_knight,
        Army { queens: 1, .. } => by_queen,
        Army { knights: 1, .. } => by_knight,
        Army { rooks: 1, .. } => pawns + knights.min(1) + rooks.min(1) > 1,
        _ => pawns + other > 1,
    }
}

fn two_can_mate(ours: Army, theirs: Army) -> bool {
    let Army { pawns, knights, bishops: [same, other], rooks, queens } = theirs;
    match (ours.rooks, ours.knights, ours.bishops) {
        (1, 0, [1, 0]) => theirs.size() > same,
        (0, 2, _) => pawns + knights + same + other > 0,
        (0, 1, [1, 0]) => pawns + other > 0 || theirs.size() - same > 1,
        (0, 0, [1, 1]) => pawns + same + other > 0 || knights > 0 && rooks + queens > 0,
        (0, 0, [2, 0]) => pawns + knights + other > 1,
        _ => true,
    }
}
