//! The shortcut for writing SAN, which is a table. Over nine moves in ten need nothing more.

use std::hint::select_unpredictable;

use crate::rules::attacks::{between, origins};
use crate::{Move, Position, Role, Square};

/// What stands before the destination: by role for a quiet move, by role for a capture, then by
/// file for a pawn's capture.
pub(super) const PREFIXES: [&str; 20] = [
    "", "N", "B", "R", "Q", "K", "", "Nx", "Bx", "Rx", "Qx", "Kx", "ax", "bx", "cx", "dx", "ex", "fx", "gx",
    "hx",
];
pub(super) const CAPTURES: u8 = 6;
pub(super) const PAWN_CAPTURES: u8 = 12;

/// The bytes that each entry takes up.
const ROOM: usize = 4;

static BYTES: [u8; PREFIXES.len() * 64 * ROOM] = {
    let mut bytes = [b' '; PREFIXES.len() * 64 * ROOM];
    let mut entry = 0;
    while entry < PREFIXES.len() * 64 {
        let prefix = PREFIXES[entry / 64].as_bytes();
        let (start, square) = bytes.split_at_mut(entry * ROOM).1.split_at_mut(prefix.len());
        start.copy_from_slice(prefix);
        (square[0], square[1]) = (b'a' + (entry % 8) as u8, b'1' + (entry / 8 % 8) as u8);
        entry += 1;
    }
    bytes
};

static TEXTS: &str = match str::from_utf8(&BYTES) {
    Ok(texts) => texts,
    Err(_) => panic!("SAN is ASCII"),
};

/// A move's English SAN, without its check mark.
#[derive(Clone, Copy)]
pub(super) struct ShortcutSan {
    at: usize,
    len: usize,
}

impl ShortcutSan {
    #[inline(always)]
    pub fn as_str(self) -> &'static str {
        &TEXTS[self.at..self.at + self.len]
    }

    #[inline(always)]
    pub fn push(self, out: &mut String) {
        if cfg!(movetext_web) {
            // There a copy is a call out of the module, which costs more than four pushes.
            return BYTES[self.at..][..self.len].iter().for_each(|&byte| out.push(char::from(byte & 0x7f)));
        }
        // Copying a fixed length and cutting it back needs no branch on the length.
        let end = out.len() + self.len;
        out.push_str(&TEXTS[self.at..][..ROOM]);
        out.truncate(end);
    }
}

impl Position {
    /// The SAN of a legal move in its canonical form, or `None` where more care is needed: castling,
    /// en passant, a promotion, a null move, or a second piece that may reach the same square.
    #[inline(always)]
    pub(super) fn shortcut_san(&self, mv: Move) -> Option<ShortcutSan> {
        let (us, from, to) = (self.turn(), mv.from_square(), mv.to_square());
        let code = self.code_at(from);
        let is_pawn = code == Role::Pawn as u8;
        let twins = self.set_of(us, Role::from_code(code)?) & !from.bit();
        let rivals = origins(us, code, to) & select_unpredictable(is_pawn, 0, twins);
        let first_is_clear = (rivals != 0) & (between(to, Square::first_of(rivals)) & self.occupied() == 0);
        if self.is_special(mv) | first_is_clear | (rivals & rivals.wrapping_sub(1) != 0) {
            return None;
        }
        let takes = self.occupied() & to.bit() != 0;
        let capture = select_unpredictable(is_pawn, PAWN_CAPTURES + from.file(), CAPTURES + code);
        let prefix = usize::from(select_unpredictable(takes, capture, code));
        Some(ShortcutSan { at: (prefix * 64 + to.slot()) * ROOM, len: PREFIXES[prefix].len() + 2 })
    }
}
