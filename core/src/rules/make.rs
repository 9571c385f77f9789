//! Playing a move that is known to be legal, and taking it back.

use std::hint::select_unpredictable;

use super::attacks::BACK_RANKS;
use super::position::EMPTY;
use super::{Wing, rank_mask};
use crate::{Color, Move, Position, Role, Square};

/// A move, and what is needed to take it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Undo {
    /// The rights, which are on the back ranks. The bits between hold a variant's note.
    castling: u64,
    halfmove: u32,
    pub mv: Move,
    /// The code of what stood on the destination, `CASTLED` or `EN_PASSANT`.
    taken: u8,
    skipped: u8,
}

const CASTLED: u8 = 8;
const EN_PASSANT: u8 = 9;

impl Undo {
    /// Stands where no move has been played yet.
    pub const NONE: Self = Self { castling: 0, halfmove: 0, mv: Move::NULL, taken: EMPTY, skipped: 0 };

    pub fn was_en_passant(&self) -> bool {
        self.taken == EN_PASSANT
    }

    #[inline]
    pub(super) fn captured(&self) -> Option<Role> {
        if self.was_en_passant() { Some(Role::Pawn) } else { Role::from_code(self.taken) }
    }

    /// Keeps up to 48 more bits, so that variants cost chess no room.
    #[inline]
    pub(super) fn with_note(self, note: u64) -> Self {
        Self { castling: self.castling | note << 8, ..self }
    }

    pub(super) fn without_note(self) -> (Self, u64) {
        (Self { castling: self.castling & BACK_RANKS, ..self }, (self.castling & !BACK_RANKS) >> 8)
    }
}

impl Position {
    /// Plays a legal move in its canonical form, or a null move out of check.
    #[inline]
    pub(crate) fn make(&mut self, mv: Move) -> Undo {
        if self.is_chess() { self.make_as_in_chess(mv) } else { self.make_in_variant(mv) }
    }

    #[inline(always)]
    pub(super) fn make_as_in_chess(&mut self, mv: Move) -> Undo {
        let (from, to) = (mv.from_square(), mv.to_square());
        if self.is_special(mv) {
            self.make_special(mv)
        } else {
            self.make_ordinary(from, to, self.code_at(from))
        }
    }

    /// Whether a legal move is castling, en passant, a promotion or a null move.
    #[inline(always)]
    pub(crate) fn is_special(&self, mv: Move) -> bool {
        let (from, to) = (mv.from_square(), mv.to_square());
        let code = self.code_at(from);
        (code == Role::King as u8) & self.king_castles(from, to)
            | (code == Role::Pawn as u8) & (self.en_passant() == Some(to))
            | mv.is_null()
            | mv.is_more_than_squares()
    }

    /// Moves a piece and takes what is there, without a branch.
    #[inline(always)]
    pub(crate) fn make_ordinary(&mut self, from: Square, to: Square, code: u8) -> Undo {
        let undo = self.undo(Move::plain(from, to), self.code_at(to));
        let is_quiet = (code != Role::Pawn as u8) & (undo.taken == EMPTY);
        self.halfmove = select_unpredictable(is_quiet, self.halfmove.saturating_add(1), 0);
        self.make_ordinary_without_clock(self.turn, from, to, code);
        undo
    }

    /// All of an ordinary move but the halfmove clock, on which no move's legality depends. `us` is to move.
    #[inline(always)]
    pub(crate) fn make_ordinary_without_clock(&mut self, us: Color, from: Square, to: Square, code: u8) {
        self.shift_piece(us, from.bit(), to, code);
        self.drop_rights(us, from, to, code);
        self.note_double_push(from, to, code);
        self.pass_turn(us);
    }

    /// `origin` is a set of one square.
    #[inline(always)]
    pub(super) fn shift_piece(&mut self, us: Color, origin: u64, to: Square, code: u8) {
        let path = origin | to.bit();
        self.by_color[us as usize] ^= path;
        self.by_color[!us as usize] &= !to.bit();
        self.by_code[EMPTY as usize] ^= origin;
        self.by_code[self.code_at(to) as usize & 7] ^= to.bit();
        self.by_code[code as usize & 7] ^= path;
        self.codes[Square::first_of(origin).slot()] = EMPTY;
        self.codes[to.slot()] = code & 7;
    }

    #[inline(always)]
    pub(super) fn drop_rights(&mut self, us: Color, from: Square, to: Square, code: u8) {
        // Rights are gone for most of a game, and then this is one branch that is never missed.
        if self.castling != 0 {
            let both_rooks = select_unpredictable(code & 7 == Role::King as u8, rank_mask(us.back_rank()), 0);
            self.castling &= !(from.bit() | to.bit() | both_rooks);
        }
    }

    /// Sets the en passant square from the move of chess that led here.
    #[cfg(feature = "files")]
    pub(crate) fn note_last_move(&mut self, mv: Move) {
        self.note_double_push(mv.from_square(), mv.to_square(), self.code_at(mv.to_square()));
    }

    #[inline(always)]
    pub(super) fn note_double_push(&mut self, from: Square, to: Square, code: u8) {
        let is_double_push = from.index() ^ to.index() ^ 16 | code & 7 == Role::Pawn as u8;
        self.skipped = select_unpredictable(is_double_push, to.index() ^ 8, 0);
    }

    #[inline(never)]
    pub(crate) fn make_special(&mut self, mv: Move) -> Undo {
        let (us, from, to) = (self.turn, mv.from_square(), mv.to_square());
        let mut undo = self.undo(mv, EMPTY);
        if mv.is_null() {
            self.end_quiet_move();
            return undo;
        } else if self.role_at(from) == Some(Role::King) {
            let (wing, rook) = self.castling_parts(mv);
            return self.make_castling(mv, wing, rook);
        }
        undo.taken = self.make_ordinary(from, to, Role::Pawn as u8).taken;
        if let Some(role) = mv.promotion() {
            self.lift(to, us);
            self.put(to, us, role as u8);
        } else {
            self.lift(Square::at(to.file(), from.rank()), !us);
            undo.taken = EN_PASSANT;
        }
        undo
    }

    #[cfg_attr(not(movetext_web), inline(always))]
    pub(super) fn make_castling(&mut self, mv: Move, wing: Wing, rook: Square) -> Undo {
        let (us, undo) = (self.turn, self.undo(mv, CASTLED));
        self.lift(mv.from_square(), us);
        self.lift(rook, us);
        self.put(wing.king_target(us), us, Role::King as u8);
        self.put(wing.rook_target(us), us, Role::Rook as u8);
        self.castling &= !rank_mask(us.back_rank());
        self.end_quiet_move();
        undo
    }

    #[inline(always)]
    fn end_quiet_move(&mut self) {
        self.skipped = 0;
        self.halfmove = self.halfmove.saturating_add(1);
        self.pass_turn(self.turn);
    }

    /// Puts a piece on an empty square.
    #[inline]
    pub(super) fn make_drop(&mut self, mv: Move, role: Role) -> Undo {
        let undo = self.undo(mv, EMPTY);
        self.put(mv.to_square(), self.turn, role as u8);
        self.skipped = 0;
        self.halfmove = if role == Role::Pawn { 0 } else { self.halfmove.saturating_add(1) };
        self.pass_turn(self.turn);
        undo
    }

    /// Takes back the last move that was made.
    #[inline]
    pub(crate) fn unmake(&mut self, undo: Undo) {
        if self.is_chess() { self.unmake_as_in_chess(undo) } else { self.unmake_in_variant(undo) }
    }

    /// Takes back all of a move but its pieces.
    #[inline]
    pub(super) fn restore_state(&mut self, undo: Undo) {
        self.turn = !self.turn;
        self.fullmove -= u64::from(self.turn == Color::Black);
        (self.castling, self.halfmove, self.skipped) = (undo.castling, undo.halfmove, undo.skipped);
    }

    pub(super) fn unmake_as_in_chess(&mut self, undo: Undo) {
        self.restore_state(undo);
        let (us, from, to) = (self.turn, undo.mv.from_square(), undo.mv.to_square());
        if undo.taken == CASTLED {
            let (wing, rook) = self.castling_parts(undo.mv);
            self.lift(wing.king_target(us), us);
            self.lift(wing.rook_target(us), us);
            self.put(from, us, Role::King as u8);
            self.put(rook, us, Role::Rook as u8);
        } else if !undo.mv.is_null() {
            let code = if undo.mv.promotion().is_some() { Role::Pawn as u8 } else { self.code_at(to) };
            self.lift(to, us);
            self.put(from, us, code);
            match undo.taken {
                EMPTY => {}
                EN_PASSANT => self.put(Square::at(to.file(), from.rank()), !us, Role::Pawn as u8),
                taken => self.put(to, !us, taken),
            }
        }
    }

    fn castling_parts(&self, mv: Move) -> (Wing, Square) {
        let wing = Wing::towards(mv.from_square(), mv.to_square());
        (wing, if self.chess960 { mv.to_square() } else { wing.corner(self.turn) })
    }

    #[inline(always)]
    pub(super) fn undo(&self, mv: Move, taken: u8) -> Undo {
        Undo { castling: self.castling, halfmove: self.halfmove, mv, taken, skipped: self.skipped }
    }

    #[inline(always)]
    pub(super) fn pass_turn(&mut self, us: Color) {
        self.fullmove += u64::from(us == Color::Black);
        self.turn = !us;
    }
}
