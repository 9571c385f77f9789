//! Racing Kings: the first king on the eighth rank wins, but Black may draw level at once.

use crate::rules::attacks::{between, reach};
use crate::rules::{rank_mask, squares};
use crate::{Color, Position, Role, Square};

const GOAL: u64 = rank_mask(7);

pub(super) fn start() -> Position {
    use Role::{Bishop, King, Knight, Queen, Rook};
    let mut start = Position::VACANT;
    for (rank, outermost) in [(0, Queen), (1, King)] {
        for (file, role) in (0..).zip([outermost, Rook, Bishop, Knight]) {
            start.put(Square::at(file, rank), Color::Black, role as u8);
            start.put(Square::at(7 - file, rank), Color::White, role as u8);
        }
    }
    start
}

#[inline]
pub(super) fn allows(position: &Position, role: Role, from: Square, to: Square) -> bool {
    let (us, occupied) = (position.turn, position.occupied() & !from.bit() | to.bit());
    let king = position.king_square(!us);
    let gives_check = reach(role, to) & king.bit() != 0 && between(to, king) & occupied == 0
        || position.is_attacked_from(us, king, position.side(us) & !from.bit(), occupied);
    !gives_check && position.keeps_king_safe(from, to, to)
}

/// Both sides have won a race that ends level.
#[inline]
pub(super) fn has_won(position: &Position, color: Color) -> bool {
    let has_arrived = |color| position.set_of(color, Role::King) & GOAL != 0;
    let black_can_follow = || {
        let king = position.king_square(Color::Black);
        let goals = reach(Role::King, king) & GOAL & !position.side(Color::Black);
        !has_arrived(Color::Black) && squares(goals).any(|to| allows(position, Role::King, king, to))
    };
    has_arrived(color) && !(color == Color::White && position.turn == Color::Black && black_can_follow())
}

pub(super) fn fault(position: &Position) -> Option<String> {
    if position.all(Role::Pawn) != 0 {
        return Some("Racing Kings has no pawns".to_owned());
    }
    let checkers = position.checkers().bits();
    (checkers != 0).then(|| {
        format!("there is a check from {}, and Racing Kings allows none", position.name_all(checkers))
    })
}
