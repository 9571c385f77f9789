//! The shortcut for commands as servers and engines write them after every move, each read from a
//! machine word or two. `None` decides nothing: `read` knows every spelling, and agrees with this.

use std::hint::select_unpredictable;

use wide::u8x16;

use super::{Command, MICROS};
use crate::Eval;

/// The microseconds of `h:mm:ss]`.
#[inline(always)]
fn shortcut_time(text: &[u8; 8]) -> Option<u64> {
    const DIGITS: u64 = u64::from_le_bytes([1, 0, 1, 1, 0, 1, 1, 0]);
    let values = u64::from_le_bytes(*text) ^ u64::from_le_bytes(*b"0:00:00]");
    // Adding these carries out of the low four bits of any digit that is too large for its place.
    const CARRIES: u64 = u64::from_le_bytes([6, 0, 10, 6, 0, 10, 6, 0]);
    let misfits = (values | values.wrapping_add(CARRIES)) & !(DIGITS * 0x0f);
    (misfits == 0).then(|| time_of_digits(text))
}

/// The same for text that is known to have that form.
#[inline(always)]
pub(crate) fn time_of_digits(text: &[u8; 8]) -> u64 {
    let values = u64::from_le_bytes(*text) ^ u64::from_le_bytes(*b"0:00:00]");
    let [hours, _, m10, m1, _, s10, s1, _] = values.to_le_bytes().map(u64::from);
    (((hours * 6 + m10) * 10 + m1) * 60 + s10 * 10 + s1) * MICROS
}

/// The value of the first `len` bytes, which are one to four digits.
#[inline(always)]
fn number(bytes: &[u8; 4], len: usize) -> u32 {
    let digits = (u32::from_le_bytes(*bytes) & 0x0f0f_0f0f) << (32 - 8 * len);
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff;
    pairs.wrapping_mul(100 << 16 | 1) >> 16
}

/// An evaluation or a time, and its length.
#[inline(always)]
pub(crate) fn shortcut_command(bytes: &[u8; 32]) -> Option<(Command, usize)> {
    match shortcut_eval(bytes) {
        Some((eval, len)) => Some((Command::Eval(eval), len)),
        None => shortcut_time_command(bytes).map(|Time { is_clock, micros, len }| {
            (if is_clock { Command::Clock(micros) } else { Command::Emt(micros) }, len)
        }),
    }
}

/// A clock, or else an elapsed time.
#[derive(Clone, Copy)]
pub(crate) struct Time {
    pub is_clock: bool,
    pub micros: u64,
    pub len: usize,
}

/// A time as `h:mm:ss` or `hh:mm:ss`.
#[inline(always)]
pub(crate) fn shortcut_time_command(bytes: &[u8; 32]) -> Option<Time> {
    let starts_with = |name: &[u8; 8]| (u64::from_le_bytes(*name) ^ first_word(bytes)) << 16 == 0;
    let is_clock = starts_with(b"[%clk   ");
    (is_clock || starts_with(b"[%emt   ")).then_some(())?;
    if let Some(micros) = shortcut_time(bytes[6..].first_chunk()?) {
        return Some(Time { is_clock, micros, len: 14 });
    }
    let ten_hours = u64::from(char::from(bytes[6]).to_digit(10)?);
    Some(Time {
        is_clock,
        micros: ten_hours * 36_000 * MICROS + shortcut_time(bytes[7..].first_chunk()?)?,
        len: 15,
    })
}

#[inline(always)]
fn first_word(bytes: &[u8; 32]) -> u64 {
    u64::from_le_bytes(*bytes.first_chunk().expect("eight bytes"))
}

/// An evaluation as `-0.25`, `-25,18` or `#-3`, and its length.
#[inline(always)]
pub(crate) fn shortcut_eval(bytes: &[u8; 32]) -> Option<(Eval, usize)> {
    (first_word(bytes) << 8 == u64::from_le_bytes(*b"\0[%eval ")).then_some(())?;
    if bytes[7] == b'#' {
        let Whole { size, is_negative, end, .. } = Whole::read(bytes, 8)?;
        let mate = Some(if is_negative { -size } else { size });
        return (bytes[end] == b']').then_some((Eval { cp: None, mate, depth: None }, end + 1));
    }
    let Whole { size, is_negative, end, next_len } = Whole::read(bytes, 7)?;
    let next: &[u8; 4] = bytes[end + 1..].first_chunk()?;
    let (size, depth) = match (bytes[end], next_len) {
        (b'.', 1..=2) => {
            let hundredths = select_unpredictable(next_len == 2, next[1] & 15, 0);
            (size * 100 + i32::from((next[0] & 15) * 10 + hundredths), None)
        }
        (b',', 1..=3) => (size, Some(number(next, next_len))),
        _ => return None,
    };
    let (cp, end) = (Some(select_unpredictable(is_negative, -size, size)), end + 1 + (next_len & 3));
    (bytes[end] == b']').then_some((Eval { cp, mate: None, depth }, end + 1))
}

/// One to four digits, with perhaps a minus before them.
struct Whole {
    size: i32,
    is_negative: bool,
    end: usize,
    /// How many digits follow the byte that ends it.
    next_len: usize,
}

impl Whole {
    #[inline(always)]
    fn read(bytes: &[u8; 32], at: usize) -> Option<Self> {
        let is_negative = bytes[at] == b'-';
        let start = at + usize::from(is_negative);
        let values = u8x16::from(*bytes[start..].first_chunk::<16>()?) - u8x16::splat(b'0');
        let digits = values.min(u8x16::splat(9)).simd_eq(values).to_bitmask();
        let len = digits.trailing_ones() as usize;
        (1..=4).contains(&len).then_some(())?;
        let next_len = (digits >> 1 >> len).trailing_ones() as usize;
        Some(Self {
            size: number(bytes[start..].first_chunk()?, len) as i32,
            is_negative,
            end: start + len,
            next_len,
        })
    }
}
