//! Why no piece can make a move: the first thing in its way, from its absence to its king's safety.

use super::{by_file, in_check, pieces_on, variant};
use crate::notation::{Body, Pattern};
use crate::rules::attacks::{self, PAWN_CAPTURE, between};
use crate::rules::{file_mask, rank_mask, squares};
use crate::{Position, Role, Square};

/// A pattern's move, with the pieces that its words name.
struct Attempt<'a> {
    position: &'a Position,
    role: Role,
    to: Square,
    /// The mover's pieces of that role that stand where the pattern says.
    named: u64,
}

impl<'a> Attempt<'a> {
    /// Fails with the cause if the pattern names no piece of the side to move.
    fn new(position: &'a Position, pattern: &Pattern) -> Result<Self, String> {
        let Body::Piece { role, file, rank, to, .. } = pattern.body else { return Err(String::new()) };
        let us = position.turn();
        let is_push = role == Some(Role::Pawn) && !pattern.takes;
        let file = file.or(is_push.then_some(to.file()));
        let place = file.map_or(!0, file_mask) & rank.map_or(!0, rank_mask);
        let from = Square::first_of(place);
        let role = match (role, position.piece_at(from)) {
            (Some(role), _) => role,
            (None, Some(piece)) if piece.color == us => piece.role,
            (None, Some(piece)) => {
                let (owner, mover) = (piece.color.title(), us.title());
                return Err(format!("the {} on {from} is {owner}'s, and it is {mover}'s turn", piece.role));
            }
            (None, None) => return Err(format!("there is no piece on {from}")),
        };
        let named = position.set_of(us, role) & place;
        if named != 0 {
            return Ok(Self { position, role, to, named });
        }
        let place = match (file, rank) {
            _ if position.set_of(us, role) == 0 => String::new(),
            (Some(_), Some(_)) => format!(" on {from}"),
            (Some(_), None) => format!(" on the {}-file", from.file_letter()),
            (None, _) => format!(" on rank {}", from.rank_digit()),
        };
        Err(format!("{} has no {role}{place}", us.title()))
    }

    fn is_en_passant(&self) -> bool {
        self.role == Role::Pawn && self.position.en_passant() == Some(self.to)
    }

    fn aligned_as(&self, mover: u8) -> u64 {
        attacks::origins(self.position.turn(), mover, self.to) & self.named
    }

    /// The named pieces that move that way.
    fn aligned(&self) -> u64 {
        let takes = self.is_en_passant() || self.position.occupied() & self.to.bit() != 0;
        self.aligned_as(if self.role == Role::Pawn && takes { PAWN_CAPTURE } else { self.role as u8 })
    }

    fn blockers(&self, from: Square) -> u64 {
        between(from, self.to) & self.position.occupied()
    }

    fn is_onto_own_piece(&self) -> bool {
        self.position.side(self.position.turn()) & self.to.bit() != 0
    }

    fn wrong_way(&self) -> String {
        let Self { role, to, named, .. } = *self;
        let rule = match role {
            Role::Pawn => return self.wrong_way_for_pawn(),
            Role::Knight => "a knight jumps two squares one way and one across",
            Role::Bishop => "a bishop moves along diagonals",
            Role::Rook => "a rook moves along ranks and files",
            Role::Queen => "a queen moves along ranks, files and diagonals",
            Role::King => "a king moves one square at a time",
        };
        format!("{} cannot reach {to}, since {rule}", pieces_on(role, named))
    }

    fn wrong_way_for_pawn(&self) -> String {
        let Self { position, to, named, .. } = *self;
        let us = position.turn();
        if self.aligned_as(PAWN_CAPTURE) != 0 {
            let passed = Square::wrapping(to.index() ^ 8);
            let has_passed =
                to.rank() == us.pick(5, 2) && position.set_of(!us, Role::Pawn) & passed.bit() != 0;
            return if has_passed {
                format!(
                    "it is too late to take the pawn on {passed} en passant, which is possible only \
                     directly after a pawn's double step"
                )
            } else {
                format!("a pawn moves diagonally only to take, and {to} is empty")
            };
        }
        if self.aligned_as(Role::Pawn as u8) != 0 {
            return format!(
                "{} is in the way, and a pawn takes only diagonally",
                position.name_all(to.bit())
            );
        }
        let advance = |from: Square| (i16::from(to.rank()) - i16::from(from.rank())) * us.pick(1, -1);
        let nearest =
            squares(named).min_by_key(|&from| (advance(from) <= 0, advance(from).abs())).unwrap_or(to);
        let rule = match advance(nearest) {
            ..=0 => "a pawn moves only forwards",
            _ if nearest.file() != to.file() => "a pawn takes one square diagonally forwards",
            _ => "a pawn moves one square, or two from its starting rank",
        };
        format!("the pawn on {nearest} cannot reach {to}, since {rule}")
    }

    /// Why the piece on `from`, which moves that way, cannot go.
    fn obstacle(&self, from: Square) -> String {
        let Self { position, role, to, .. } = *self;
        let blockers = self.blockers(from);
        if let Some(first) = squares(blockers).find(|&blocker| between(from, blocker) & blockers == 0) {
            return format!(
                "the path of the {role} on {from} is blocked by {}",
                position.name_all(first.bit())
            );
        }
        if let Some(why) = variant::obstacle(position, role, from, to) {
            return why;
        }
        let (us, victim) = (position.turn(), position.victim_square(role, to));
        let occupied = position.occupied() & !(from.bit() | victim.bit()) | to.bit();
        let king = if role == Role::King { to } else { position.king_square(us) };
        let attackers = position.attackers_through(king, !us, occupied) & !victim.bit();
        let names = position.name_all(attackers);
        if role == Role::King {
            return match position.king_square(!us) {
                other if attackers == other.bit() => {
                    format!("the king would stand next to the king on {other}")
                }
                _ => format!("the king would be in check on {to} from {names}"),
            };
        }
        let is_pinned = |pinner| between(king, pinner) & position.occupied() == from.bit();
        match position.checkers().bits() {
            checkers if checkers.count_ones() > 1 => format!("{}, so it must move", in_check(position)),
            checkers if checkers & attackers != 0 => format!("{}, and would still be", in_check(position)),
            _ if squares(attackers).any(is_pinned) => {
                format!("the {role} on {from} is pinned to the king by {names}")
            }
            _ => format!("taking en passant would expose the king to {names}"),
        }
    }
}

pub(super) fn cause(position: &Position, pattern: &Pattern) -> String {
    let attempt = match Attempt::new(position, pattern) {
        Ok(attempt) => attempt,
        Err(cause) => return cause,
    };
    let Attempt { role, to, named, .. } = attempt;
    if attempt.is_onto_own_piece() {
        let own = position.role_at(to).unwrap_or(role);
        return format!("{}'s own {own} stands on {to}", position.turn().title());
    }
    if position.legal_origins(role, to, named) != 0 {
        return match role {
            Role::Pawn => "a pawn promotes only on the last rank".to_owned(),
            _ => format!("only a pawn promotes, and this is a {role}"),
        };
    }
    if attempt.aligned() == 0 {
        return attempt.wrong_way();
    }
    let mut obstacles: Vec<_> = by_file(attempt.aligned()).map(|from| attempt.obstacle(from)).collect();
    obstacles.dedup();
    obstacles.join("; ")
}

/// Whether a piece could make the move if its king did not matter.
pub(super) fn fails_only_for_safety(position: &Position, pattern: &Pattern) -> bool {
    Attempt::new(position, pattern).is_ok_and(|attempt| {
        !attempt.is_onto_own_piece() && squares(attempt.aligned()).any(|from| attempt.blockers(from) == 0)
    })
}
