//! Three-check: the third check wins. A double check counts once.

use super::Counters;
use crate::rules::Undo;
use crate::{Color, Error, Kind, Move, Position, Result, Setup, Variant};

pub(crate) const CHECKS_TO_WIN: u8 = 3;

impl Position {
    /// How many more checks a side must give to win; `None` outside Three-check.
    pub fn remaining_checks(&self, color: Color) -> Option<u8> {
        (self.variant == Variant::ThreeCheck).then(|| self.counters().get(color, Counters::CHECKS))
    }
}

impl Setup {
    /// How many more checks a side must give to win; `None` outside Three-check.
    pub fn remaining_checks(&self, color: Color) -> Option<u8> {
        (self.variant() == Variant::ThreeCheck).then(|| self.counters.get(color, Counters::CHECKS))
    }

    /// Sets how many more checks a side must give in Three-check, from 0 to 3.
    pub fn set_remaining_checks(&mut self, color: Color, checks: u32) -> Result<()> {
        self.variant().require(Variant::ThreeCheck, "counts of checks")?;
        let Ok(checks @ ..=CHECKS_TO_WIN) = u8::try_from(checks) else {
            let message = format!("from 0 to {CHECKS_TO_WIN} checks can remain, not {checks}");
            return Err(Error::new(Kind::InvalidArgument, message));
        };
        self.counters = self.counters.with(color, Counters::CHECKS, checks);
        Ok(())
    }
}

#[inline]
pub(super) fn make(position: &mut Position, mv: Move) -> Undo {
    let undo = position.make_as_in_chess(mv);
    position.count(!position.turn, Counters::CHECKS, -i64::from(position.is_check_as_in_chess()));
    undo
}

pub(super) fn unmake(position: &mut Position, undo: Undo) {
    position.count(!position.turn, Counters::CHECKS, position.is_check_as_in_chess().into());
    position.unmake_as_in_chess(undo);
}

#[inline]
pub(super) fn has_won(position: &Position, color: Color) -> bool {
    position.counters().get(color, Counters::CHECKS) == 0
}

pub(super) fn fault(position: &Position) -> Option<String> {
    (position.counters() == Counters::default()).then(|| "both sides have given three checks".to_owned())
}
