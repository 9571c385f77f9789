//! Move numbers, moves and clocks as programs write them, each read from a machine word.

use wide::u8x16;

use crate::game::commands::time_of_digits;
use crate::notation::{shortcut_len, shortcut_move};
use crate::rules::Mover;
use crate::{Color, Square};

/// Enough for a number, a move and a clock. Nearer to the end of the text, the lexer reads them.
pub(super) type Ahead = [u8; 48];

const NUMBER_COUNT: usize = 1000;

/// Each move number with its dot, a mask of as many bytes, and that length.
struct Numbers {
    texts: [u32; NUMBER_COUNT],
    masks: [u32; NUMBER_COUNT],
    lens: [u8; NUMBER_COUNT],
}

static NUMBERS: Numbers = {
    let (mut texts, mut masks, mut lens) =
        ([b'.' as u32; NUMBER_COUNT], [0xff; NUMBER_COUNT], [1; NUMBER_COUNT]);
    let mut value = 1;
    while value < NUMBER_COUNT {
        let mut rest = value as u32;
        while rest > 0 {
            texts[value] = texts[value] << 8 | (b'0' as u32 + rest % 10);
            masks[value] = masks[value] << 8 | 0xff;
            lens[value] += 1;
            rest /= 10;
        }
        value += 1;
    }
    Numbers { texts, masks, lens }
};

static SPACES: [bool; 256] = {
    let mut spaces = [false; 256];
    spaces[b' ' as usize] = true;
    spaces[b'\n' as usize] = true;
    spaces[b'\r' as usize] = true;
    spaces
};

#[inline(always)]
pub(super) fn is_space(byte: u8) -> bool {
    SPACES[usize::from(byte)]
}

#[inline(always)]
pub(super) fn past_spaces(mut text: &[u8]) -> &[u8] {
    while let [byte, after @ ..] = text
        && is_space(*byte)
    {
        text = after;
    }
    text
}

#[inline(always)]
pub(super) fn first_word<const N: usize>(ahead: &[u8; N]) -> u64 {
    u64::from_le_bytes(*ahead.first_chunk().expect("eight bytes"))
}

/// A move with perhaps its number before it and a `+` after it, then white space or a closing bracket.
#[derive(Clone, Copy)]
pub(super) struct Ply {
    pub mover: &'static Mover,
    pub to: Square,
    pub says_check: bool,
    /// With the white space, but not the bracket.
    pub len: usize,
}

impl Ply {
    #[inline(always)]
    pub fn read(us: Color, number: u64, ahead: &Ahead) -> Option<Self> {
        let start = number_len(us, number, ahead)?;
        let word = u64::from_le_bytes(*ahead[start..].first_chunk()?);
        let (mover, to) = shortcut_move(word, shortcut_len(word))?;
        let end = start + shortcut_len(word);
        if ahead[end] == b' ' {
            return Some(Self { mover, to, says_check: false, len: end + 1 });
        }
        let says_check = ahead[end] == b'+';
        let end = end + usize::from(says_check);
        let len = match ahead[end] {
            byte if is_space(byte) => end + 1 + usize::from(ahead[end + 1] == b'\n'),
            b')' => end,
            _ => return None,
        };
        Some(Self { mover, to, says_check, len })
    }
}

/// The length of the right number with its dots and a space, or 0 where a letter comes first.
#[inline(always)]
pub(super) fn number_len(us: Color, number: u64, ahead: &Ahead) -> Option<usize> {
    let unnumbered = || (b':'..=b'h').contains(&ahead[0]).then_some(0);
    if us == Color::Black && ahead[0] > b'9' {
        return unnumbered();
    }
    let index = usize::try_from(number).ok().filter(|&index| index < NUMBER_COUNT);
    let Some(index) =
        index.filter(|&index| first_word(ahead) as u32 & NUMBERS.masks[index] == NUMBERS.texts[index])
    else {
        return unnumbered();
    };
    let mut len = usize::from(NUMBERS.lens[index] & 7);
    // A file keeps to one style, so as branches these cost nothing; as sums they delay the move.
    if us == Color::Black && ahead[len..len + 2] == *b".." {
        std::hint::black_box(());
        len += 2;
    }
    if ahead[len] == b' ' || ahead[len] < b' ' && is_space(ahead[len]) {
        std::hint::black_box(());
        len += 1;
    }
    Some(len)
}

pub(super) const CLOCK_LEN: usize = "{ [%clk h:mm:ss] } ".len();

/// The microseconds of `{ [%clk h:mm:ss] } `, as servers write it.
#[inline(always)]
pub(super) fn clock_comment(ahead: &[u8; CLOCK_LEN]) -> Option<u64> {
    (ahead[15..] == *b"] } ").then_some(())?;
    let [text, least, most] =
        [ahead.first_chunk()?, b"{ [%clk 0:00:00]", b"{ [%clk 9:59:59]"].map(|text| u8x16::from(*text));
    let is_clock = text.max(least).min(most).simd_eq(text).all();
    is_clock.then_some(time_of_digits(ahead[8..].first_chunk()?))
}
