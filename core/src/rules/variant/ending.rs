//! How a variant's own rule ends a game, and what material is too little in it.

use super::{antichess, atomic, horde, king_of_the_hill, racing_kings, three_check};
use crate::rules::squares;
use crate::{Color, Outcome, Position, Role, Termination, Variant};

impl Position {
    #[inline(always)]
    fn has_reached_goal(&self, color: Color) -> bool {
        match self.variant {
            Variant::Chess | Variant::Crazyhouse => false,
            Variant::Atomic => atomic::has_won(self, color),
            Variant::Antichess => self.side(color) == 0,
            Variant::KingOfTheHill => king_of_the_hill::has_won(self, color),
            Variant::ThreeCheck => three_check::has_won(self, color),
            Variant::Horde => horde::has_won(self, color),
            Variant::RacingKings => racing_kings::has_won(self, color),
        }
    }

    /// Whether a side has reached the variant's goal, after which no move is legal.
    #[inline(always)]
    pub(crate) fn is_decided(&self) -> bool {
        self.has_reached_goal(Color::White) || self.has_reached_goal(Color::Black)
    }

    /// The outcome, if the variant's own rule ends the game here.
    pub(crate) fn variant_outcome(&self) -> Option<Outcome> {
        let winner = match (self.has_reached_goal(Color::White), self.has_reached_goal(Color::Black)) {
            (true, true) => None,
            (true, false) => Some(Color::White),
            (false, true) => Some(Color::Black),
            _ if self.variant == Variant::Antichess && !self.has_move_in_variant() => Some(self.turn),
            _ => return None,
        };
        Some(Outcome { winner, termination: Termination::VariantEnd })
    }

    /// Whether Lichess draws the game because neither side can win.
    pub(in crate::rules) fn is_dead_in_variant(&self) -> bool {
        match self.variant {
            Variant::Atomic => atomic::is_dead(self),
            Variant::Antichess => antichess::is_dead(self),
            Variant::ThreeCheck => self.occupied() == self.all(Role::King),
            Variant::Horde => horde::is_dead(self),
            _ => false,
        }
    }

    pub(in crate::rules) fn cannot_win_variant(&self, color: Color) -> bool {
        if let Some(outcome) = self.variant_outcome() {
            let is_by_material = matches!(self.variant, Variant::Atomic | Variant::Horde);
            if is_by_material || outcome.winner == Some(color) {
                return outcome.winner != Some(color);
            }
        }
        self.is_dead_in_variant()
            || match self.variant {
                Variant::Atomic | Variant::ThreeCheck => self.side(color) == self.set_of(color, Role::King),
                Variant::Antichess => antichess::cannot_lose_last_knight(self, color),
                Variant::Horde => self.set_of(color, Role::King) == 0 && !horde::can_mate(self, color),
                _ => false,
            }
    }

    /// Whether each pawn has a pawn in front of it, and nothing to take.
    pub(super) fn are_pawns_locked(&self) -> bool {
        let pawns = self.all(Role::Pawn);
        let is_locked = |&color: &Color| {
            let (own, prey) = (pawns & self.side(color), self.side(!color) & !self.all(Role::King));
            own.rotate_left(color.pick(8, 56)) & !pawns == 0
                && squares(own).all(|pawn| self.attacks(pawn).bits() & prey == 0)
        };
        Color::ALL.iter().all(is_locked) && self.en_passant_takers() == 0
    }
}
