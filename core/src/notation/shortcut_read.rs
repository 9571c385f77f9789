//! The shortcut for reading English SAN: from one machine word, without a branch on what kind of move it is.

use crate::rules::{Mover, file_mask, rank_mask};
use crate::{Role, Square};

/// What the characters before the destination say: nothing, `ex`, `N`, `Nbx`, `R1` and the like.
#[derive(Clone, Copy)]
struct Prefix {
    mover: Mover,
    /// The last character is the top byte.
    text: u32,
}

/// Gives each prefix a slot of its own; building the table fails if it does not.
const MULTIPLIER: u32 = 0x0055_f2fa;
const SLOT_BITS: u32 = 9;

const fn slot(text: u32) -> usize {
    (text.wrapping_mul(MULTIPLIER) >> (32 - SLOT_BITS)) as usize
}

static PREFIXES: [Prefix; 1 << SLOT_BITS] = {
    const fn add(table: &mut [Prefix], characters: [u8; 3], mover: Mover) {
        let (mut text, mut i) = (0, 0);
        while i < characters.len() {
            if characters[i] != 0 {
                text = text >> 8 | (characters[i] as u32) << 24;
            }
            i += 1;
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

/// The length of the move that `word` starts with, up to 7. It ends at the first byte below `1`:
/// white space, `+`, `#`, `)` and so on.
#[inline(always)]
pub(crate) fn shortcut_len(word: u64) -> usize {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let below = word.wrapping_sub(EACH_BYTE * u64::from(b'1')) & !word & (EACH_BYTE * 0x80);
    (below | 1 << 63).trailing_zeros() as usize / 8
}

/// The mover and destination in the first `len` bytes of `word`, where `len` is at most
/// [`shortcut_len`]. `None` decides nothing: the move goes to the full reader.
#[inline(always)]
pub(crate) fn shortcut_move(word: u64, len: usize) -> Option<(&'static Mover, Square)> {
    let at_top = word << 8 << (56 - 8 * len);
    let text = (at_top >> 16) as u32;
    let prefix = &PREFIXES[slot(text)];
    let square = ((at_top >> 48) as u32).wrapping_sub(u32::from_le_bytes(*b"a1\0\0"));
    (prefix.text == text && square & !0x0707 == 0)
        .then(|| (&prefix.mover, Square::wrapping((square | square >> 5) as u8)))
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
