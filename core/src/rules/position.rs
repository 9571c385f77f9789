//! A playable position, and what stands where.

use super::attacks::{self, PAWN_CAPTURE};
use super::{Rights, squares};
use crate::{BoardOptions, Color, Error, Kind, Piece, Result, Role, Setup, Square, Variant};

/// The code of an empty square, after those of the roles.
pub(super) const EMPTY: u8 = 6;
/// Set beside the code of a promoted piece in Crazyhouse.
pub(super) const PROMOTED: u8 = 8;

/// A position that can be played from: one king a side, no pawn on a back rank, and the side that
/// just moved not in check, as far as its [`Variant`] agrees. A [`Board`](crate::Board) adds the history.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    /// The squares of each role, then the empty ones: a capture and a quiet move update it alike.
    /// The last word holds a variant's counters.
    pub(super) by_code: [u64; 8],
    pub(super) by_color: [u64; 2],
    pub(super) codes: [u8; 64],
    /// The rooks that may still castle.
    pub(super) castling: u64,
    pub(super) fullmove: u64,
    pub(super) halfmove: u32,
    /// The square behind a pawn that just moved two; 0 for none.
    pub(super) skipped: u8,
    pub(super) turn: Color,
    pub(super) chess960: bool,
    pub(super) variant: Variant,
}

impl Default for Position {
    /// The standard starting position.
    fn default() -> Self {
        Self::START
    }
}

impl Position {
    pub(super) const VACANT: Self = Self {
        by_code: [0, 0, 0, 0, 0, 0, !0, 0],
        by_color: [0; 2],
        codes: [EMPTY; 64],
        castling: 0,
        fullmove: 1,
        halfmove: 0,
        skipped: 0,
        turn: Color::White,
        chess960: false,
        variant: Variant::Chess,
    };

    pub(crate) const START: Self = {
        use Role::{Bishop, King, Knight, Queen, Rook};
        Self::with_back_rank([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook])
    };

    /// The start under the options `variant` and `chess960`.
    pub(crate) fn start_with(options: &BoardOptions) -> Self {
        Self { chess960: options.chess960 == Some(true), ..Self::start(options.variant.unwrap_or_default()) }
    }

    /// The position of a setup, if it can be played. Castling rights and an en passant square that
    /// cannot be true are dropped, or refused when `options.strict` is set.
    pub fn from_setup(setup: &Setup, options: &BoardOptions) -> Result<Self> {
        let (position, dropped) = match options.variant.filter(|&variant| variant != setup.variant()) {
            None => Self::salvage(setup, options.chess960)?,
            Some(variant) => Self::salvage(&setup.with_variant(variant)?, options.chess960)?,
        };
        match dropped {
            Some(why) if options.strict => Err(Error::new(Kind::IllegalPosition, why)),
            _ => Ok(position),
        }
    }

    /// The position of a setup, and why any of its rights were dropped.
    pub(crate) fn salvage(setup: &Setup, chess960: Option<bool>) -> Result<(Self, Option<String>)> {
        let mut position = Self::unchecked(setup);
        let mut problems = Vec::new();
        position.find_fatal_problems(&mut problems);
        let fatal = !problems.is_empty();
        position.adopt_rights(setup, chess960, &mut problems);
        let why = || {
            let told = problems.iter().filter(|problem| problem.kind.is_fatal() == fatal);
            told.map(|problem| problem.message.as_str()).collect::<Vec<_>>().join("; ")
        };
        if fatal {
            return Err(Error::new(
                Kind::IllegalPosition,
                format!("the position cannot be played: {}", why()),
            ));
        }
        Ok((position, (!problems.is_empty()).then(why)))
    }

    /// The pieces, turn and clocks of a setup, playable or not, without its rights.
    pub(super) fn unchecked(setup: &Setup) -> Self {
        let mut position = Self::VACANT;
        for (square, piece) in setup.pieces() {
            position.put(square, piece.color, piece.role as u8);
        }
        squares(setup.promoted).for_each(|square| position.codes[square.slot()] |= PROMOTED);
        position.variant = setup.variant();
        position.set_counters(setup.counters);
        position.turn = setup.turn();
        position.halfmove = setup.halfmove_clock();
        position.fullmove = setup.fullmove_number().into();
        position
    }

    /// This position as a setup, to edit or draw.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup::empty_in(self.variant);
        for (square, piece) in self.pieces() {
            setup.set_piece_at(square, Some(piece));
        }
        setup.promoted = self.promoted().bits();
        setup.counters = self.counters();
        setup.turn = self.turn;
        setup.rights = Rights::of(self, false);
        setup.en_passant = self.en_passant();
        setup.halfmove_clock = self.halfmove;
        setup.fullmove_number = self.fullmove_number();
        setup
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Whether Chess960's castling applies.
    pub fn is_chess960(&self) -> bool {
        self.chess960
    }

    /// The plies since the last capture or pawn move.
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove
    }

    /// The number of the move to be played, from 1.
    #[inline]
    pub fn fullmove_number(&self) -> u32 {
        self.fullmove.try_into().unwrap_or(u32::MAX)
    }

    /// The move number as it is counted, with no cap to work out.
    #[inline(always)]
    pub(crate) fn fullmove(&self) -> u64 {
        self.fullmove
    }

    /// The square behind a pawn that just moved two, whether or not it can be taken.
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        (self.skipped != 0).then(|| Square::wrapping(self.skipped))
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = if self.side(Color::Black) & square.bit() == 0 { Color::White } else { Color::Black };
        self.role_at(square).map(|role| Piece { color, role })
    }

    /// Every piece with its square, from a1 to h8.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        squares(self.occupied()).filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Where a side's king stands.
    ///
    /// # Panics
    ///
    /// In a variant, if the side has no king or several. [`find_king`](Self::find_king) never does.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        self.find_king(color).unwrap_or_else(|error| panic!("{error}"))
    }

    /// Where a side's king stands. Horde, Atomic and Antichess may have none, and Antichess
    /// several: that is `invalid-argument`.
    #[inline]
    pub fn find_king(&self, color: Color) -> Result<Square> {
        let message = match self.set_of(color, Role::King).count_ones() {
            1 => return Ok(self.king_square(color)),
            0 => format!("{} has no king", color.title()),
            kings => format!("{} has {kings} kings", color.title()),
        };
        Err(Error::new(Kind::InvalidArgument, message))
    }

    /// The first of a side's kings; a1 if it has none.
    #[inline]
    pub(crate) fn king_square(&self, color: Color) -> Square {
        Square::first_of(self.set_of(color, Role::King))
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        if self.is_chess() { self.is_check_as_in_chess() } else { self.is_check_in_variant() }
    }

    #[inline]
    pub(crate) fn is_check_as_in_chess(&self) -> bool {
        self.is_in_check(self.turn)
    }

    /// By the rules of chess.
    #[inline(always)]
    pub(crate) fn is_in_check(&self, color: Color) -> bool {
        self.is_attacked_from(!color, self.king_square(color), self.side(!color), self.occupied())
    }

    #[inline]
    pub(crate) fn role_at(&self, square: Square) -> Option<Role> {
        Role::from_code(self.code_at(square) & !PROMOTED)
    }

    /// The role's code, or 6 on an empty square. In Crazyhouse it may have [`PROMOTED`] set.
    #[inline]
    pub(crate) fn code_at(&self, square: Square) -> u8 {
        self.codes[square.slot()]
    }

    #[inline]
    pub(crate) fn occupied(&self) -> u64 {
        !self.by_code[EMPTY as usize]
    }

    #[inline]
    pub(crate) fn side(&self, color: Color) -> u64 {
        self.by_color[color as usize]
    }

    #[inline]
    pub(crate) fn all(&self, role: Role) -> u64 {
        self.by_code[role as usize]
    }

    #[inline]
    pub(crate) fn set_of(&self, color: Color, role: Role) -> u64 {
        self.side(color) & self.all(role)
    }

    /// The pieces of `by` that attack `target` when only `occupied` blocks.
    #[inline]
    pub(crate) fn attackers_through(&self, target: Square, by: Color, occupied: u64) -> u64 {
        let queens = self.all(Role::Queen);
        let sliders = attacks::rook_attacks(target, occupied) & (self.all(Role::Rook) | queens)
            | attacks::bishop_attacks(target, occupied) & (self.all(Role::Bishop) | queens);
        (sliders | self.steppers(target, by)) & self.side(by)
    }

    /// The pawns, knights and kings that would attack `target` if they were of colour `by`.
    #[inline(always)]
    pub(super) fn steppers(&self, target: Square, by: Color) -> u64 {
        attacks::origins(by, PAWN_CAPTURE, target) & self.all(Role::Pawn)
            | attacks::reach(Role::Knight, target) & self.all(Role::Knight)
            | attacks::reach(Role::King, target) & self.all(Role::King)
    }

    /// The sliders of either colour that would attack `target` on an empty board.
    #[inline(always)]
    pub(super) fn snipers(&self, target: Square) -> u64 {
        let queens = self.all(Role::Queen);
        attacks::reach(Role::Rook, target) & (self.all(Role::Rook) | queens)
            | attacks::reach(Role::Bishop, target) & (self.all(Role::Bishop) | queens)
    }

    #[inline]
    pub(super) const fn put(&mut self, square: Square, color: Color, code: u8) {
        self.flip(square, color, code);
        self.codes[square.slot()] = code;
    }

    #[inline]
    pub(super) fn lift(&mut self, square: Square, color: Color) {
        self.flip(square, color, self.code_at(square));
        self.codes[square.slot()] = EMPTY;
    }

    #[inline]
    const fn flip(&mut self, square: Square, color: Color, code: u8) {
        self.by_code[code as usize & 7] ^= square.bit();
        self.by_code[EMPTY as usize] ^= square.bit();
        self.by_color[color as usize] ^= square.bit();
    }
}
