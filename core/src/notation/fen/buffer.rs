//! The bytes of a FEN, put together on the stack.

use crate::rules::{Rights, squares};
use crate::{Color, Square};

/// ASCII on the stack. The longest FEN, with all twenty castling letters, has 119 bytes.
pub(super) struct Fen {
    bytes: [u8; 128],
    len: usize,
}

impl Fen {
    pub const EMPTY: Self = Self { bytes: [0; 128], len: 0 };

    /// Appends a rank, and the slash after any but the first.
    #[inline(always)]
    pub fn push_rank(&mut self, rank: usize, text: &[u8; 8], len: u8) {
        self.bytes[self.len & 63..][..8].copy_from_slice(text);
        self.len += usize::from(len);
        self.push_if(rank != 0, b'/');
    }

    #[inline(always)]
    fn push_if(&mut self, wanted: bool, byte: u8) {
        // Storing either way, and only then counting it, avoids a branch.
        self.bytes[self.len & 127] = byte;
        self.len += usize::from(wanted);
    }

    #[inline(always)]
    fn push(&mut self, byte: u8) {
        self.push_if(true, byte);
    }

    #[inline(always)]
    pub fn placement(occupied: u64, symbol: impl Fn(Square) -> u8) -> Self {
        let mut fen = Self::EMPTY;
        // One loop over all the pieces, eighth rank first; a rank's start and end are worked out
        // beforehand, so that no loop depends on how full a rank is.
        let mut next = [0; 8];
        for rank in (0..8).rev() {
            let row = &ROWS[usize::from((occupied >> (8 * rank)) as u8)];
            next[rank] = fen.len;
            fen.push_rank(rank, &row.text, row.len);
        }
        for square in squares(occupied) {
            let rank = usize::from(square.rank() & 7);
            let row = &ROWS[usize::from((occupied >> (8 * rank)) as u8)];
            fen.bytes[(next[rank] + usize::from(row.places[usize::from(square.file())])) & 127] =
                symbol(square);
        }
        fen
    }

    #[inline(always)]
    pub fn push_rights(&mut self, rights: Rights) {
        rights.iter().for_each(|(color, right)| self.push(right.letter(color) as u8));
        self.push_if(rights == Rights::default(), b'-');
    }

    #[inline(always)]
    pub fn push_state(&mut self, turn: Color, rights: Rights, en_passant: Option<Square>) {
        [b' ', turn.pick(b'w', b'b'), b' '].into_iter().for_each(|byte| self.push(byte));
        self.push_rights(rights);
        self.push(b' ');
        self.push(en_passant.map_or(b'-', |square| square.file_letter() as u8));
        self.push_if(en_passant.is_some(), en_passant.map_or(0, |square| square.rank_digit() as u8));
    }

    #[inline(always)]
    pub fn push_count(&mut self, count: u32) {
        self.push(b' ');
        if count >= 100 {
            (count / 100).to_string().bytes().for_each(|digit| self.push(digit));
        }
        self.push_if(count >= 10, b'0' + (count / 10 % 10) as u8);
        self.push(b'0' + (count % 10) as u8);
    }

    #[inline(always)]
    pub fn as_str(&self) -> &str {
        // Checking the whole buffer goes by words, and is quicker than stopping at the end.
        let whole = str::from_utf8(&self.bytes).expect("a FEN is ASCII");
        &whole[..self.len]
    }
}

/// One rank of a FEN with its digits filled in, and where each file's piece goes.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub text: [u8; 8],
    pub places: [u8; 8],
    pub len: u8,
}

/// A row for each set of occupied files.
pub(super) static ROWS: [Row; 256] = {
    let mut rows = [Row { text: [b'0'; 8], places: [0; 8], len: 0 }; 256];
    let mut i = 0;
    while i < 256 * 8 {
        let (occupied, file) = (i / 8, i % 8);
        let row = &mut rows[occupied];
        let is_empty = occupied >> file & 1 == 0;
        let extends_gap = is_empty && file > 0 && occupied >> (file - 1) & 1 == 0;
        row.len += !extends_gap as u8;
        row.places[file] = row.len - 1;
        row.text[row.len as usize - 1] += is_empty as u8;
        i += 1;
    }
    rows
};
