//! What can be wrong with a well-formed FEN, in a player's words.

use std::fmt;

use super::attacks::{BACK_RANKS, DARK_SQUARES, between, reach};
use super::{rank_mask, squares};
use crate::{Color, Position, Role, Setup, Variant};

named_enum! {
    /// What is wrong with a [`Setup`].
    #[non_exhaustive]
    pub enum ProblemKind as "problem kind" {
        /// A side has no king.
        MissingKing = "missing-king",
        /// A side has several kings.
        TooManyKings = "too-many-kings",
        /// A pawn stands on the first or last rank.
        PawnOnBackRank = "pawn-on-back-rank",
        /// The side that just moved is in check.
        OppositeCheck = "opposite-check",
        /// A castling right cannot be true.
        BadCastlingRights = "bad-castling-rights",
        /// The en passant square cannot be true.
        BadEnPassant = "bad-en-passant",
        /// A side has more than promotions could give it.
        TooMuchMaterial = "too-much-material",
        /// No move could have given this check.
        ImpossibleCheck = "impossible-check",
        /// The halfmove clock is not 0, though the en passant square says that a pawn just moved.
        BadHalfmoveClock = "bad-halfmove-clock",
        /// The variant's own rules allow no such position, as with a pawn in Racing Kings.
        BreaksVariant = "breaks-variant",
    }
}

impl ProblemKind {
    /// Whether a position with this problem cannot be played at all.
    pub fn is_fatal(self) -> bool {
        matches!(
            self,
            Self::MissingKing
                | Self::TooManyKings
                | Self::PawnOnBackRank
                | Self::OppositeCheck
                | Self::BreaksVariant
        )
    }
}

/// One thing that is wrong with a [`Setup`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// What it is about.
    pub kind: ProblemKind,
    /// The cause in words.
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Setup {
    /// Everything that is wrong, the fatal problems first.
    pub fn problems(&self) -> Vec<Problem> {
        let mut position = Position::unchecked(self);
        let mut problems = Vec::new();
        position.find_fatal_problems(&mut problems);
        position.adopt_rights(self, None, &mut problems);
        let mut note =
            |kind, message: Option<String>| problems.extend(message.map(|message| Problem { kind, message }));
        for &color in Color::ALL {
            note(ProblemKind::TooMuchMaterial, position.surplus_material(color));
        }
        note(ProblemKind::ImpossibleCheck, position.impossible_check());
        note(ProblemKind::BadHalfmoveClock, position.impossible_clock());
        problems
    }
}

impl Position {
    pub(super) fn find_fatal_problems(&self, problems: &mut Vec<Problem>) {
        let mut note = |kind, message| problems.push(Problem { kind, message });
        for &color in Color::ALL {
            let faces_a_king = self.set_of(!color, Role::King) != 0;
            let is_horde = self.variant == Variant::Horde
                && (faces_a_king || self.all(Role::King) == 0 && color == Color::White);
            match self.set_of(color, Role::King).count_ones() {
                _ if self.variant == Variant::Antichess => {}
                0 if is_horde => {}
                // It has just exploded.
                0 if self.variant == Variant::Atomic && color == self.turn && faces_a_king => {}
                0 => note(ProblemKind::MissingKing, format!("{} has no king", color.title())),
                1 => {}
                kings => note(ProblemKind::TooManyKings, format!("{} has {kings} kings", color.title())),
            }
            let barred = if is_horde { rank_mask((!color).back_rank()) } else { BACK_RANKS };
            for square in squares(self.set_of(color, Role::Pawn) & barred) {
                let message =
                    format!("the {color} pawn on {square} stands on a back rank, where no pawn can be");
                note(ProblemKind::PawnOnBackRank, message);
            }
        }
        for king in squares(self.set_of(!self.turn, Role::King)) {
            let checkers = self.checkers_of(king, !self.turn);
            if checkers != 0 {
                let (mover, waiter, checkers) =
                    (self.turn.title(), (!self.turn).title(), self.name_all(checkers));
                let message = format!(
                    "{waiter}'s king on {king} is in check from {checkers}, but it is {mover}'s turn"
                );
                note(ProblemKind::OppositeCheck, message);
            }
        }
        if let Some(message) = self.variant_fault() {
            note(ProblemKind::BreaksVariant, message);
        }
    }

    fn surplus_material(&self, color: Color) -> Option<String> {
        let is_horde = self.variant == Variant::Horde && self.set_of(color, Role::King) == 0;
        if is_horde || self.variant == Variant::Crazyhouse {
            return None;
        }
        let count = |role, squares: u64| (self.set_of(color, role) & squares).count_ones();
        let beyond = |role, squares, at_start| count(role, squares).saturating_sub(at_start);
        let promoted = beyond(Role::Queen, !0, 1)
            + beyond(Role::Rook, !0, 2)
            + beyond(Role::Knight, !0, 2)
            + beyond(Role::Bishop, DARK_SQUARES, 1)
            + beyond(Role::Bishop, !DARK_SQUARES, 1);
        let (side, pawns) = (color.title(), count(Role::Pawn, !0));
        if pawns > 8 {
            return Some(format!("{side} has {pawns} pawns, and a side starts with 8"));
        }
        let missing = 8 - pawns;
        (promoted > missing).then(|| {
            format!("{side} has more pieces than promotions could give: {promoted} extra, with {missing} of its pawns gone")
        })
    }

    fn impossible_check(&self) -> Option<String> {
        // An explosion can open any number of lines.
        if self.set_of(self.turn, Role::King).count_ones() != 1 || self.variant == Variant::Atomic {
            return None;
        }
        let (king, checkers) = (self.king_square(self.turn), self.checkers().bits());
        let steppers = checkers & self.steppers(king, !self.turn);
        let is_impossible = match squares(checkers).collect::<Vec<_>>()[..] {
            [] | [_] => false,
            // One of two checks is discovered, and not from the far side of the other. No move leaves
            // one of the king's diagonals for the other, and only a promotion his rank for his file.
            [one, other] => {
                let may_be_promoted = checkers & rank_mask(self.turn.back_rank()) != 0;
                steppers == checkers
                    || between(one, other) & king.bit() != 0
                    || checkers & !reach(Role::Bishop, king) == 0
                    || checkers & !reach(Role::Rook, king) == 0 && !may_be_promoted
            }
            _ => true,
        };
        is_impossible.then(|| format!("no move could give check from {} at once", self.name_all(checkers)))
    }

    fn impossible_clock(&self) -> Option<String> {
        let (square, clock) = (self.en_passant()?, self.halfmove);
        (clock != 0).then(|| {
            format!("the en passant square {square} says that a pawn just moved, so the halfmove clock would be 0, not {clock}")
        })
    }

    /// "the rook on e1 and the knight on f6".
    pub(crate) fn name_all(&self, set: u64) -> String {
        let named =
            squares(set).filter_map(|square| Some(format!("the {} on {square}", self.role_at(square)?)));
        named.collect::<Vec<_>>().join(" and ")
    }
}
