//! Each way in which castling fails.

use super::in_check;
use crate::notation::{Body, Pattern};
use crate::rules::attacks::between;
use crate::rules::{Wing, squares};
use crate::{Position, Role, Square};

/// The wing on which a pattern tries to castle, in letters or as a move of the king.
pub(super) fn attempt(position: &Position, pattern: &Pattern) -> Option<Wing> {
    match pattern.body {
        Body::Castle(wing) => Some(wing),
        Body::Piece {
            role: None | Some(Role::King),
            file: Some(file),
            rank: Some(rank),
            to,
            promotion: None,
        } => {
            let (us, from) = (position.turn(), Square::at(file, rank));
            let is_home = position.set_of(us, Role::King) & from.bit() != 0
                && rank == us.back_rank()
                && to.rank() == rank;
            let is_rook = position.set_of(us, Role::Rook) & to.bit() != 0;
            let wing = Wing::towards(from, to);
            let could_have_had_right = position.is_chess960() || (file == 4 && to == wing.corner(us));
            position.castling_wing(from, to).or((is_home && is_rook && could_have_had_right).then_some(wing))
        }
        _ => None,
    }
}

pub(super) fn cause(position: &Position, wing: Wing) -> String {
    let us = position.turn();
    if !position.variant().has_castling() {
        return format!("{} has no castling", position.variant().title());
    }
    if let Err(no_king) = position.find_king(us) {
        return no_king.message().to_owned();
    }
    let Some(rook) = position.castling_rook(us, wing) else { return lost_right(position, wing) };
    let in_the_way = position.castling_path(wing, rook) & position.occupied();
    if in_the_way != 0 {
        return format!("{} {} in the way", position.name_all(in_the_way), agree("stand", in_the_way));
    }
    if position.is_check() {
        return format!("{}, and cannot castle out of check", in_check(position));
    }
    let (king, target) = (position.king_square(us), wing.king_target(us));
    let crossed = squares(between(king, target))
        .map(|square| (square, position.checkers_through(square, us, position.occupied() ^ king.bit())))
        .find(|&(_, attackers)| attackers != 0);
    let (verb, (square, attackers)) = match crossed {
        Some(crossed) => ("cross", crossed),
        None => {
            let afterwards = position.occupied() & !(king.bit() | rook.bit()) | wing.rook_target(us).bit();
            ("be in check on", (target, position.checkers_through(target, us, afterwards)))
        }
    };
    format!(
        "the king would {verb} {square}, which {} {}",
        position.name_all(attackers),
        agree("attack", attackers)
    )
}

fn lost_right(position: &Position, wing: Wing) -> String {
    let us = position.turn();
    let (king, corner) = (position.king_square(us), wing.corner(us));
    let rooks = position.set_of(us, Role::Rook);
    let why = if king.rank() != us.back_rank() || (king.file() != 4 && !position.is_chess960()) {
        format!("the king has moved to {king}")
    } else if !position.is_chess960() && rooks & corner.bit() == 0 {
        format!("its rook is not on {corner}")
    } else if rooks & wing.beside(king) == 0 {
        "it has no rook on that side of the king".to_owned()
    } else {
        "the king or that rook has moved, or the FEN gave no such right".to_owned()
    };
    format!("{} has no right to castle {}, since {why}", us.title(), wing.pick("kingside", "queenside"))
}

/// The verb for the pieces of a set.
fn agree(verb: &str, set: u64) -> String {
    format!("{verb}{}", if set.is_power_of_two() { "s" } else { "" })
}
