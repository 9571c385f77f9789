//! Move numbers, clocks and evaluations as machine words, and lines filled with those.

use std::hint::select_unpredictable;

use crate::game::commands::MICROS;
use crate::{Color, Eval};

const ROOM: usize = 2048;
/// When the text is handed over. Two more moves always fit after that.
const FULL: usize = ROOM - 128;
pub const CLOCK_LEN: usize = 16;

/// Each move number with its dot, and its length in the last byte.
static NUMBERS: [u64; 1000] = {
    let mut numbers = [0; 1000];
    let mut value = 1;
    while value < numbers.len() {
        let (mut word, mut len, mut rest) = (b'.' as u64, 1, value as u64);
        while rest > 0 {
            (word, len, rest) = (word << 8 | (b'0' as u64 + rest % 10), len + 1, rest / 10);
        }
        numbers[value] = word | len << 56;
        value += 1;
    }
    numbers
};

const fn two_digits(value: usize) -> u16 {
    u16::from_le_bytes([b'0' + (value / 10) as u8, b'0' + (value % 10) as u8])
}

static TWO_DIGITS: [u16; 100] = {
    let mut digits = [0; 100];
    let mut value = 0;
    while value < digits.len() {
        digits[value] = two_digits(value);
        value += 1;
    }
    digits
};

/// `h:mm` for each number of minutes under ten hours.
static MINUTES: [u32; 600] = {
    let mut texts = [0; 600];
    let mut minutes = 0;
    while minutes < texts.len() {
        let hours = u16::from_le_bytes([b'0' + (minutes / 60) as u8, b':']);
        texts[minutes] = hours as u32 | (two_digits(minutes % 60) as u32) << 16;
        minutes += 1;
    }
    texts
};

/// The number with its dots, and its length.
#[inline(always)]
pub fn move_number(number: u64, turn: Color) -> Option<([u8; 8], usize)> {
    let word = *NUMBERS.get(usize::try_from(number).ok()?)?;
    let len = (word >> 56) as usize & 7;
    let dots = turn.pick(0, u64::from(u16::from_le_bytes(*b"..")) << (8 * len));
    Some(((word | dots).to_le_bytes(), len + turn.pick(0, 2)))
}

/// For whole seconds under ten hours.
#[inline(always)]
pub fn clock_comment(micros: u64) -> Option<u128> {
    let (minutes, seconds) = (micros / (60 * MICROS), micros / MICROS);
    let hours_and_minutes =
        *MINUTES.get(usize::try_from(minutes).ok()?).filter(|_| seconds * MICROS == micros)?;
    let time = u64::from(hours_and_minutes) | u64::from(TWO_DIGITS[(seconds - 60 * minutes) as usize]) << 40;
    Some(u128::from_le_bytes(*b"{[%clk \0\0\0\0:\0\0]}") | u128::from(time) << 56)
}

/// With its length, for under a hundred pawns and no depth.
#[inline(always)]
pub fn eval_comment(eval: Eval) -> Option<(u128, usize)> {
    let (Some(cp @ -9999..=9999), None) = (eval.cp(), eval.depth()) else { return None };
    let size = cp.unsigned_abs() as usize;
    let digits = u64::from(TWO_DIGITS[size / 100]) | u64::from(TWO_DIGITS[size % 100]) << 24;
    let (is_short, is_negative) = (usize::from(size < 1000), usize::from(cp < 0));
    let number = (u64::from_le_bytes(*b"\0\0.\0\0]}\0") | digits) >> (8 * is_short);
    let signed = select_unpredictable(cp < 0, number << 8 | u64::from(b'-'), number);
    let opening = u64::from_le_bytes(*b"{[%eval ");
    Some((u128::from(opening) | u128::from(signed) << 64, 15 - is_short + is_negative))
}

pub type Buffer = [u8; ROOM + 1 + CLOCK_LEN];

/// Fills lines in a buffer, with no branch.
pub struct Lines<'a> {
    pub buffer: &'a mut Buffer,
    pub len: usize,
    /// The characters on the last line. Before the very first token it is one less than none.
    pub column: usize,
    pub width: usize,
}

impl Lines<'_> {
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.len >= FULL
    }

    /// Adds the first `len` of `bytes`, after a space or a line end.
    #[inline(always)]
    pub fn add<const N: usize>(&mut self, bytes: [u8; N], len: usize) {
        let further = self.column.wrapping_add(1 + len);
        // The remainder changes nothing, and spares a check of the bounds.
        let room = &mut self.buffer[self.len % ROOM..][..1 + N];
        room[0] = select_unpredictable(further <= self.width, b' ', b'\n');
        room[1..].copy_from_slice(&bytes);
        self.column = select_unpredictable(further <= self.width, further, len);
        self.len += 1 + len;
    }
}
