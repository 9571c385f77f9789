//! Passing over moves, numbers and comments 64 bytes at a time. It stops before anything that could
//! end a game or a variation, and leaves that to the lexer.

use wide::u8x32;

use crate::cpu::with_best_instructions;

const BLOCK: usize = 64;

/// A block, and the two bytes after it.
type Ahead = [u8; BLOCK + 2];
type Half = [u8; BLOCK / 2 + 2];

/// How far a pass got.
pub(super) struct Passed {
    /// The end of the last token that was passed, or the start.
    pub end: usize,
    /// The end of what was looked at. Another pass that starts before it gets no further.
    pub searched: usize,
}

/// `start` is between two tokens.
pub(super) fn pass_bare_text(bytes: &[u8], start: usize) -> Passed {
    let Stop { at, after_brace, is_in_comment } = with_best_instructions(
        #[inline(always)]
        || find_stop(bytes, start),
    );
    let end_before = |at: usize| start + bytes[start..at].trim_ascii_end().len();
    let end = if is_in_comment {
        end_before(after_brace - 1)
    } else {
        // The last word may go on in other bytes, and in `1 - 0` it does so after a space.
        let gap = bytes[after_brace..at].trim_ascii_end().iter().rposition(u8::is_ascii_whitespace);
        end_before(after_brace + gap.unwrap_or(0))
    };
    Passed { end, searched: at }
}

struct Stop {
    at: usize,
    /// The place after the last brace before it, or the start.
    after_brace: usize,
    is_in_comment: bool,
}

#[inline(always)]
fn find_stop(bytes: &[u8], start: usize) -> Stop {
    // `within` is all ones inside a comment. `last_braces` are those of the last block that had any.
    let (mut at, mut within, mut last_braces) = (start, 0_u64, (start, 0_u64));
    while let Some(ahead) = bytes.get(at..).and_then(<[u8]>::first_chunk) {
        let mut stops = !bits(ahead, bare);
        if stops | within == 0 {
            at += BLOCK;
            continue;
        }
        let opening = bits(ahead, |half| equal(block(half, 0), b'{'));
        let closing = bits(ahead, |half| equal(block(half, 0), b'}'));
        // The bytes from an opening brace up to the closing one, as long as the two take turns.
        let inside = running_parity(opening | closing) ^ within;
        let out_of_turn = opening & !inside | closing & inside;
        stops = stops & !(inside | closing) | out_of_turn;
        if inside & bits(ahead, |half| line_ends(block(half, 0))) != 0 {
            stops |= inside & bits(ahead, may_precede_event_tag);
        }
        let braces = (opening | closing) & stops.wrapping_sub(1) & !stops;
        last_braces = if braces == 0 { last_braces } else { (at, braces) };
        if stops != 0 {
            within ^= u64::from(braces.count_ones() % 2).wrapping_neg();
            at += stops.trailing_zeros() as usize;
            break;
        }
        (at, within) = (at + BLOCK, (inside >> 63).wrapping_neg());
    }
    let after_brace = last_braces.0 + BLOCK - last_braces.1.leading_zeros() as usize;
    Stop { at, after_brace, is_in_comment: within != 0 }
}

/// A bit for each byte of the block that `test` finds.
#[inline(always)]
fn bits(ahead: &Ahead, test: impl Fn(&Half) -> u8x32) -> u64 {
    let [low, high] = [0, BLOCK / 2].map(|at| ahead[at..].first_chunk().expect("half a block"));
    u64::from(test(low).to_bitmask()) | u64::from(test(high).to_bitmask()) << (BLOCK / 2)
}

/// The bytes that moves, numbers and marks are made of, and no result alone. A dash counts before `O`.
#[inline(always)]
fn bare(ahead: &Half) -> u8x32 {
    let bytes = block(ahead, 0);
    let within = |first: u8, last: u8| {
        let index = bytes - u8x32::splat(first);
        index.min(u8x32::splat(last - first)).simd_eq(index)
    };
    let castles = equal(bytes, b'-') & equal(block(ahead, 1), b'O');
    let signs = within(b' ', b'$') | equal(bytes, b'+') | equal(bytes, b'.') | line_ends(bytes) | castles;
    signs | within(b'0', b'9') | within(b'=', b'Z') | within(b'a', b'z')
}

/// The line ends before `[E` or a byte order mark. An `Event` tag there ends even a comment.
#[inline(always)]
fn may_precede_event_tag(ahead: &Half) -> u8x32 {
    let (next, second) = (block(ahead, 1), block(ahead, 2));
    line_ends(block(ahead, 0)) & (equal(next, b'[') & equal(second, b'E') | equal(next, 0xef))
}

/// Each bit tells whether an odd number are set up to and with it.
#[inline(always)]
fn running_parity(bits: u64) -> u64 {
    [1, 2, 4, 8, 16, 32].iter().fold(bits, |bits, shift| bits ^ bits << shift)
}

#[inline(always)]
fn block(ahead: &Half, skip: usize) -> u8x32 {
    u8x32::from(*ahead[skip..].first_chunk::<{ BLOCK / 2 }>().expect("a block"))
}

#[inline(always)]
fn equal(bytes: u8x32, byte: u8) -> u8x32 {
    bytes.simd_eq(u8x32::splat(byte))
}

#[inline(always)]
fn line_ends(bytes: u8x32) -> u8x32 {
    equal(bytes, b'\n') | equal(bytes, b'\r')
}
