//! The shortcut for commands as servers and engines write them after every move, each read from a
//! machine word or two. `None` decides nothing: `read` knows every spelling, and agrees with this.

use std::hint::select_unpredictable;

use super::{Command, MICROS};
use crate::Eval;

/// The microseconds of `h:mm:ss]`.
#[inline(always)]
pub(crate) fn shortcut_time(text: &[u8; 8]) -> Option<u64> {
    const DIGITS: u64 = u64::from_le_bytes([1, 0, 1, 1, 0, 1, 1, 0]);
    let values = u64::from_le_bytes(*text) ^ u64::from_le_bytes(*b"0:00:00]");
    // Adding these carries out of the low four bits of any digit that is too large for its place.
    const CARRIES: u64 = u64::from_le_bytes([6, 0, 10, 6, 0, 10, 6, 0]);
    let misfits = (values | values.wrapping_add(CARRIES)) & !(DIGITS * 0x0f);
    let [hours, _, m10, m1, _, s10, s1, _] = values.to_le_bytes().map(u64::from);
    (misfits == 0).then_some((((hours * 6 + m10) * 10 + m1) * 60 + s10 * 10 + s1) * MICROS)
}

/// The value and length of the one to three digits at `at`, found without a branch.
#[inline(always)]
fn number(bytes: &[u8; 32], at: usize) -> Option<(i32, usize)> {
    let values = u32::from_le_bytes(*bytes[at..].first_chunk()?) ^ u32::from_le_bytes(*b"0000");
    let others = (values | values.wrapping_add(0x0606_0606)) & 0xf0f0_f0f0;
    let len = (others | 1 << 31).trailing_zeros() / 8;
    let [hundreds, tens, ones, _] = (values << (24 - 8 * len)).to_le_bytes().map(i32::from);
    (len > 0).then_some((hundreds * 100 + tens * 10 + ones, len as usize))
}

/// An evaluation or a time, and its length.
#[inline(always)]
pub(crate) fn shortcut_command(bytes: &[u8; 32]) -> Option<(Command, usize)> {
    shortcut_eval(bytes).or_else(
        #[inline(always)]
        || shortcut_time_command(bytes),
    )
}

/// A clock or an elapsed time as `h:mm:ss` or `hh:mm:ss`, and its length.
#[inline(always)]
pub(crate) fn shortcut_time_command(bytes: &[u8; 32]) -> Option<(Command, usize)> {
    let is_clock = bytes.starts_with(b"[%clk ");
    (is_clock || bytes.starts_with(b"[%emt ")).then_some(())?;
    let (ten_hours, at) = match bytes[6..8] {
        [digit @ b'0'..=b'9', b'0'..=b'9'] => (u64::from(digit - b'0'), 7),
        _ => (0, 6),
    };
    let micros = ten_hours * 36_000 * MICROS + shortcut_time(bytes[at..].first_chunk()?)?;
    Some((if is_clock { Command::Clock(micros) } else { Command::Emt(micros) }, at + 8))
}

/// An evaluation as `-0.25`, `-25,18` or `#-3`, and its length.
#[inline(always)]
pub(crate) fn shortcut_eval(bytes: &[u8; 32]) -> Option<(Command, usize)> {
    bytes.starts_with(b"[%eval ").then_some(())?;
    if bytes[7] == b'#' {
        let is_negative = bytes[8] == b'-';
        let (moves, len) = number(bytes, 8 + usize::from(is_negative))?;
        let (end, mate) =
            (8 + usize::from(is_negative) + len, Some(if is_negative { -moves } else { moves }));
        return (bytes[end] == b']')
            .then_some((Command::Eval(Eval { cp: None, mate, depth: None }), end + 1));
    }
    let is_negative = bytes[7] == b'-';
    let start = 7 + usize::from(is_negative);
    let (first, first_len) = number(bytes, start)?;
    let (second, second_len) = number(bytes, start + first_len + 1)?;
    let (size, depth) = match bytes[start + first_len] {
        b'.' if second_len < 3 => (first * 100 + second * select_unpredictable(second_len == 1, 10, 1), None),
        b',' => (first, Some(second.try_into().ok()?)),
        _ => return None,
    };
    let end = start + first_len + 1 + second_len;
    let cp = Some(select_unpredictable(is_negative, -size, size));
    (bytes[end] == b']').then_some((Command::Eval(Eval { cp, mate: None, depth }), end + 1))
}
