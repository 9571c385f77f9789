//! What a variant counts, in one word.

use super::CHECKS_TO_WIN;
use crate::{Color, Position, Role, Variant};

/// Where a position keeps its counters: no code has this set of squares.
const SPARE_CODE: usize = 7;

/// Five counts of six bits for each side: Crazyhouse's pocket by role, or in the first of them the
/// checks that Three-check still wants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Counters(pub u64);

impl Counters {
    pub const MAX: u8 = 63;
    pub const CHECKS: Role = Role::Pawn;

    pub fn at_start(variant: Variant) -> Self {
        let checks = if variant == Variant::ThreeCheck { CHECKS_TO_WIN } else { 0 };
        Self(0).with(Color::White, Self::CHECKS, checks).with(Color::Black, Self::CHECKS, checks)
    }

    /// The bits that a variant can have set.
    pub fn used_by(variant: Variant) -> u64 {
        match variant {
            Variant::Crazyhouse => 0x3fff_ffff_3fff_ffff,
            _ => Self::at_start(variant).0,
        }
    }

    /// There is no count of kings.
    #[inline]
    pub fn get(self, color: Color, role: Role) -> u8 {
        (self.0 >> Self::shift(color, role)) as u8 & if role == Role::King { 0 } else { Self::MAX }
    }

    #[inline]
    pub fn with(self, color: Color, role: Role, count: u8) -> Self {
        Self(self.0 ^ u64::from(self.get(color, role) ^ count) << Self::shift(color, role))
    }

    pub fn swapped(self) -> Self {
        Self(self.0.rotate_left(32))
    }

    #[inline]
    fn shift(color: Color, role: Role) -> u32 {
        32 * color as u32 + 6 * role as u32
    }
}

impl Position {
    #[inline]
    pub(crate) fn counters(&self) -> Counters {
        Counters(self.by_code[SPARE_CODE])
    }

    #[inline]
    pub(crate) fn set_counters(&mut self, counters: Counters) {
        self.by_code[SPARE_CODE] = counters.0;
    }

    /// Changes a count by one. No playable position lets it leave its six bits.
    #[inline]
    pub(super) fn count(&mut self, color: Color, role: Role, change: i64) {
        self.set_counters(Counters(
            self.counters().0.wrapping_add_signed(change << Counters::shift(color, role)),
        ));
    }
}
