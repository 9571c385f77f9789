//! The shortcut for reading English SAN: from one machine word, without a branch on what kind of move it is.

use crate::rules::{Mover, file_mask, rank_mask};
use crate::{Role, Square};

/// What the characters before the destination say: nothing, `ex`, `N`, `Nbx`, `R1` and the like.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Prefix {
    mover: Mover,
    /// Its characters from the lowest byte up, each flipped by [`FLIP`].
    text: u32,
}

/// No text holds this byte, so no flipped character is zero and a prefix's length needs no test.
const FLIP: u8 = 0xfe;

/// Gives each prefix a slot of its own; building the table fails if it does not.
const MULTIPLIER: u32 = 0xa8e4_92b3;
const SLOT_BITS: u32 = 9;

const fn slot(text: u32) -> usize {
    (text.wrapping_mul(MULTIPLIER) >> (32 - SLOT_BITS)) as usize
}

static PREFIXES: [Prefix; 1 << SLOT_BITS] = {
    const fn add(table: &mut [Prefix], characters: [u8; 3], mover: Mover) {
        let (mut text, mut i) = (0, characters.len());
        while i > 0 {
            i -= 1;
            if characters[i] != 0 {
                text = text << 8 | (characters[i] ^ FLIP) as u32;
            }
        }
        assert!(table[slot(text)].text == 0 && (text == 0 || slot(text) != slot(0)));
        table[slot(text)] = Prefix { mover, text };
    }
    // A free slot holds the pawn's push, whose text never leads there.
    let mut table = [Prefix { mover: Mover::new(Role::Pawn, false, !0), text: 0 }; 1 << SLOT_BITS];
    let mut file = 0;
    while file < 8 {
        add(&mut table, [b'a' + file, b'x', 0], Mover::new(Role::Pawn, true, file_mask(file)));
        file += 1;
    }
    // Five pieces, each with one of eight files, eight ranks or neither, taking or not.
    let mut i = 0;
    while i < 5 * 17 * 2 {
        let (code, hint, takes) = (1 + i as usize / 34, i / 2 % 17, i % 2 == 1);
        let (hint, allowed) = match hint {
            0..8 => (b'a' + hint, file_mask(hint)),
            8..16 => (b'1' + hint - 8, rank_mask(hint - 8)),
            _ => (0, !0),
        };
        let characters = [b"PNBRQK"[code], hint, if takes { b'x' } else { 0 }];
        add(&mut table, characters, Mover::new(Role::ALL[code], takes, allowed));
        i += 1;
    }
    table
};

/// The length of the move that `word` starts with, from 2 to 6. It ends at the first byte below `1`:
/// white space, `+`, `#`, `)` and so on. Some bytes beyond ASCII end it too.
#[inline(always)]
pub(crate) fn shortcut_len(word: u64) -> usize {
    let below = ((word >> 16) as u32).wrapping_sub(u32::from_le_bytes(*b"1111")) & 0x8080_8080;
    2 + below.trailing_zeros() as usize / 8
}

/// The mover and destination in the first `len` bytes of `word`, where `len` is at most
/// [`shortcut_len`]. `None` decides nothing: the move goes to the full reader.
#[inline(always)]
pub(crate) fn shortcut_move(word: u64, len: usize) -> Option<(&'static Mover, Square)> {
    let prefix_bits = 8 * len.checked_sub(2)?;
    let text = (u64::from(word as u32 ^ u32::from_le_bytes([FLIP; 4])) & ((1 << prefix_bits) - 1)) as u32;
    let prefix = &PREFIXES[slot(text)];
    (prefix.text == text).then_some(())?;
    let square = ((word >> prefix_bits) as u32).wrapping_sub(u32::from_le_bytes(*b"a1\0\0"));
    // The product has the rank and the file side by side in its top six bits, and nothing of later bytes.
    let index = square.wrapping_mul(1 << 26 | 1 << 21) >> 26;
    (square & 0xf8f8 == 0).then_some((&prefix.mover, Square::wrapping(index as u8)))
}

/// The role and square of a drop, `N@f3` or `@e4`, in the first `len` bytes of `word`.
#[inline(always)]
pub(super) fn shortcut_drop(word: u64, len: usize) -> Option<(Role, Square)> {
    let (letter, file, rank) = match (word.to_le_bytes(), len) {
        ([letter, b'@', file, rank, ..], 4) => (letter, file, rank),
        ([b'@', file, rank, ..], 3) => (b'P', file, rank),
        _ => return None,
    };
    let role = Role::ALL.iter().find(|role| role.letter() as u8 == letter)?;
    Some((*role, Square::from_ascii(file, rank)?))
}
