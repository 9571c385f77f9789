//! English SAN of chess as a machine word, worked out from the position after the move. So a reader can
//! tell it of each move that it has played, and nothing is replayed.

use std::hint::select_unpredictable;

use super::shortcut_write::{CAPTURES, PAWN_CAPTURES, PREFIXES};
use crate::rules::attacks::{PAWN_CAPTURE, between, between_first, origins};
use crate::rules::{Wing, file_mask, rank_mask, squares};
use crate::{Move, Position, Role, Square, Style};

/// No SAN of chess is longer than seven bytes, and the eighth is the length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SanWord(u64);

static PREFIX_WORDS: [SanWord; 32] = {
    let mut words = [SanWord(0); 32];
    let mut prefix = 0;
    while prefix < PREFIXES.len() {
        words[prefix] = SanWord::of(PREFIXES[prefix]);
        prefix += 1;
    }
    words
};

impl SanWord {
    const fn of(text: &str) -> Self {
        let mut word = Self(0);
        while word.len() < text.len() {
            word = word.and(text.as_bytes()[word.len()] as u64, 1);
        }
        word
    }

    /// With the `len` bytes of `more` at its end.
    #[inline(always)]
    const fn and(self, more: u64, len: u64) -> Self {
        Self((self.0 | more.wrapping_shl(8 * self.len() as u32)) + (len << 56))
    }

    fn and_letter(self, letter: char) -> Self {
        self.and(letter.into(), 1)
    }

    #[inline(always)]
    fn and_square(self, square: Square) -> Self {
        self.and(u64::from(u16::from_le_bytes([b'a' + square.file(), b'1' + square.rank()])), 2)
    }

    #[inline(always)]
    pub const fn len(self) -> usize {
        (self.0 >> 56) as usize & 7
    }

    /// Only the first [`len`](Self::len) are its text.
    #[inline(always)]
    pub fn bytes(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    pub fn push_to(self, out: &mut String) {
        out.extend(self.bytes()[..self.len()].iter().map(|&byte| char::from(byte & 0x7f)));
    }

    /// With `#` for its `+`, if the move that led to `after` is mate. Only a line's last move can be.
    pub fn at_end_of_line(self, after: &Position) -> Self {
        let last = self.len().saturating_sub(1);
        let is_mate = self.bytes()[last] == b'+' && !after.has_legal_move();
        if is_mate { Self(self.0 ^ u64::from(b'+' ^ b'#') << (8 * last)) } else { self }
    }
}

impl Position {
    /// Makes a legal move of chess or Chess960, but for the halfmove clock. Mate may be written as a check.
    #[inline(always)]
    pub(crate) fn make_with_san_word(&mut self, mv: Move) -> SanWord {
        if self.is_special(mv) {
            return self.make_special_with_san_word(mv);
        }
        let (before, from) = (self.occupied(), mv.from_square());
        self.make_ordinary_without_clock(self.turn(), from, mv.to_square(), self.code_at(from));
        self.san_of_played(mv, before, |_| {})
    }

    #[inline(never)]
    fn make_special_with_san_word(&mut self, mv: Move) -> SanWord {
        let mut san = String::new();
        self.push_san_and_make(mv, Style::default(), &mut san);
        SanWord::of(&san)
    }

    /// The SAN of the move of chess, not Chess960, that has led here from a position in which the squares
    /// `before` were occupied. Mate is written as a check, and at either `on_check` is called.
    #[inline(always)]
    pub(crate) fn san_of_played(&self, mv: Move, before: u64, on_check: impl FnOnce(&Self)) -> SanWord {
        let (us, from, to) = (!self.turn(), mv.from_square(), mv.to_square());
        let code = self.code_at(to);
        let (is_pawn, takes) = (code == Role::Pawn as u8, before & to.bit() != 0);
        let ways = origins(us, select_unpredictable(is_pawn & takes, PAWN_CAPTURE, code), to);
        let twins = Role::from_code(code).map_or(0, |role| self.set_of(us, role));
        let rivals = ways & select_unpredictable(is_pawn, 0, twins);
        let may_be_ambiguous =
            (between_first(to, rivals) & before == 0) | (rivals & rivals.wrapping_sub(1) != 0);
        // Castling, en passant and a null move do not start where the piece's plain moves do.
        let san = if may_be_ambiguous | (ways & from.bit() == 0) | mv.is_more_than_squares() {
            self.rarer_san_of_played(mv, before)
        } else {
            let capture = select_unpredictable(is_pawn, PAWN_CAPTURES + from.file(), CAPTURES + code);
            PREFIX_WORDS[usize::from(select_unpredictable(takes, capture, code)) % 32].and_square(to)
        };
        if !self.is_check_as_in_chess() {
            return san;
        }
        on_check(self);
        san.and_letter('+')
    }

    #[inline(never)]
    fn rarer_san_of_played(&self, mv: Move, before: u64) -> SanWord {
        let (us, from, to) = (!self.turn(), mv.from_square(), mv.to_square());
        let Some(role) = self.role_at(to).filter(|_| !mv.is_null()) else { return SanWord::of("--") };
        if role == Role::King {
            return Wing::towards(from, to)
                .pick(const { SanWord::of("O-O") }, const { SanWord::of("O-O-O") });
        }
        if role == Role::Pawn || mv.promotion().is_some() {
            let prefix = if from.file() == to.file() { 0 } else { PAWN_CAPTURES + from.file() };
            let san = PREFIX_WORDS[usize::from(prefix)].and_square(to);
            return mv.promotion().map_or(san, |role| san.and_letter('=').and_letter(role.letter()));
        }
        let king = Square::first_of(self.set_of(us, Role::King));
        let could_have_moved = |rival: &Square| {
            between(*rival, to) & before == 0
                && self.attackers_through(king, !us, before ^ rival.bit() | to.bit()) == 0
        };
        let rivals = squares(origins(us, role as u8, to) & self.set_of(us, role)).filter(could_have_moved);
        let rivals = rivals.fold(0, |set, rival| set | rival.bit());
        let (shares_file, shares_rank) =
            (rivals & file_mask(from.file()) != 0, rivals & rank_mask(from.rank()) != 0);
        let letters = [
            (rivals != 0 && (shares_rank || !shares_file), from.file_letter()),
            (shares_file, from.rank_digit()),
            (before & to.bit() != 0, 'x'),
        ];
        let add =
            |san: SanWord, (is_needed, letter)| select_unpredictable(is_needed, san.and_letter(letter), san);
        letters.into_iter().fold(PREFIX_WORDS[role as usize], add).and_square(to)
    }
}
