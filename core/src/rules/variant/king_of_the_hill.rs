//! King of the Hill: a king wins by reaching the centre.

use crate::{Color, Position, Role};

/// d4, e4, d5 and e5.
const HILL: u64 = 0x0018_1800_0000;

#[inline]
pub(super) fn has_won(position: &Position, color: Color) -> bool {
    position.set_of(color, Role::King) & HILL != 0
}
