//! Playing a variant's move, and taking it back.

use super::{atomic, crazyhouse, horde, three_check};
use crate::rules::Undo;
use crate::{Move, Position, Variant};

impl Position {
    #[inline(never)]
    pub(in crate::rules) fn make_in_variant(&mut self, mv: Move) -> Undo {
        match self.variant {
            _ if mv.is_null() => self.make_special(mv),
            Variant::Crazyhouse => crazyhouse::make(self, mv),
            Variant::Atomic => atomic::make(self, mv),
            Variant::ThreeCheck => three_check::make(self, mv),
            Variant::Horde => horde::make(self, mv),
            _ => self.make_as_in_chess(mv),
        }
    }

    #[inline(never)]
    pub(in crate::rules) fn unmake_in_variant(&mut self, undo: Undo) {
        let (undo, note) = undo.without_note();
        match self.variant {
            _ if undo.mv.is_null() => self.restore_state(undo),
            Variant::Crazyhouse => crazyhouse::unmake(self, undo, note),
            Variant::Atomic => atomic::unmake(self, undo, note),
            Variant::ThreeCheck => three_check::unmake(self, undo),
            _ => self.unmake_as_in_chess(undo),
        }
    }
}
