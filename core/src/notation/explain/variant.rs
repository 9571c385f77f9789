//! What a variant's own rules have against a move.

use super::in_check;
use crate::rules::attacks::BACK_RANKS;
use crate::{Outcome, Position, Role, Square, Variant};

/// Why the variant's rule has ended the game with this outcome.
pub(crate) fn why_over(position: &Position, outcome: Outcome) -> String {
    let Some(color) = outcome.winner else { return "both kings have reached the eighth rank".to_owned() };
    let (winner, loser) = (color.title(), (!color).title());
    match position.variant() {
        Variant::Atomic => format!("{loser}'s king has exploded"),
        Variant::Antichess if position.side(color) == 0 => format!("{winner} has no pieces left"),
        Variant::Antichess => format!("{winner} has no move"),
        Variant::KingOfTheHill => format!("{winner}'s king has reached the centre"),
        Variant::ThreeCheck => format!("{winner} has given three checks"),
        Variant::RacingKings => format!("{winner}'s king has reached the eighth rank"),
        _ => format!("{loser} has no pieces left"),
    }
}

pub(super) fn drop_cause(position: &Position, role: Role, to: Square) -> String {
    let us = position.turn();
    if position.pocket(us).count(role) == 0 {
        format!("{} has no {role} in the pocket", us.title())
    } else if position.occupied() & to.bit() != 0 {
        format!(
            "{} is in the way, and a piece is dropped only on an empty square",
            position.name_all(to.bit())
        )
    } else if role == Role::Pawn && to.bit() & BACK_RANKS != 0 {
        "a pawn cannot be dropped on the first or last rank".to_owned()
    } else {
        format!("{}, and would still be", in_check(position))
    }
}

/// Why a piece with a clear path cannot go, where the cause is not one that chess has.
pub(super) fn obstacle(position: &Position, role: Role, from: Square, to: Square) -> Option<String> {
    let victim = position.victim_square(role, to);
    match position.variant() {
        Variant::Antichess => {
            let taker = position.legal_moves().first()?.from_square();
            Some(format!(
                "{} can take, and in Antichess a capture is compulsory",
                position.name_all(taker.bit())
            ))
        }
        Variant::Atomic if position.occupied() & victim.bit() != 0 => {
            Some(explosion(position, from, to, victim))
        }
        Variant::RacingKings if position.keeps_king_safe(from, to, victim) => {
            Some("it would give check, which Racing Kings does not allow".to_owned())
        }
        _ => None,
    }
}

fn explosion(position: &Position, from: Square, to: Square, victim: Square) -> String {
    let (us, gone) = (position.turn(), position.blast_around(to) | from.bit() | victim.bit());
    let king = position.king_square(us);
    if from == king {
        "a king cannot take in Atomic, since it would explode".to_owned()
    } else if gone & king.bit() != 0 {
        format!("the explosion at {to} would blow up {}'s own king", us.title())
    } else {
        let checkers = position.checkers_through(king, us, position.occupied() & !gone) & !gone;
        format!("after the explosion at {to} the king would be in check from {}", position.name_all(checkers))
    }
}
