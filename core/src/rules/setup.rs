//! Whatever a FEN says.

use super::{Counters, Rights};
use crate::{Color, Error, Kind, Piece, Position, Result, Square, Variant};

/// The six fields of any well-formed FEN, playable or not.
///
/// ```
/// let setup = movetext::Setup::from_fen("8/8/8/8/8/8/8/K7")?;
/// assert_eq!(setup.problems()[0].message, "Black has no king");
/// # Ok::<(), movetext::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Setup {
    board: [Option<Piece>; 64],
    variant: Variant,
    pub(crate) promoted: u64,
    pub(crate) counters: Counters,
    pub(crate) turn: Color,
    pub(crate) rights: Rights,
    pub(crate) en_passant: Option<Square>,
    pub(crate) halfmove_clock: u32,
    pub(crate) fullmove_number: u32,
}

impl Default for Setup {
    /// The standard starting position.
    fn default() -> Self {
        Position::START.setup()
    }
}

impl Setup {
    /// An empty board with White to move.
    pub fn empty() -> Self {
        Self::empty_in(Variant::Chess)
    }

    /// An empty board of a variant, with White to move.
    pub fn empty_in(variant: Variant) -> Self {
        Self {
            board: [None; 64],
            variant,
            promoted: 0,
            counters: Counters::at_start(variant),
            turn: Color::White,
            rights: Rights::default(),
            en_passant: None,
            halfmove_clock: 0,
            fullmove_number: 1,
        }
    }

    /// The rules by which its FEN is spelled and its problems are found.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// A setup of chess as one of a variant. That of another variant would lose what it counts.
    pub(super) fn with_variant(&self, variant: Variant) -> Result<Self> {
        if self.variant != Variant::Chess {
            let message = format!("a setup of {} cannot be played as {variant}", self.variant);
            return Err(Error::new(Kind::InvalidArgument, message));
        }
        Ok(Self { variant, counters: Counters::at_start(variant), ..self.clone() })
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board[square.slot()]
    }

    /// Every piece with its square, from a1 to h8.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::all().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The en passant square as given, true or not.
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The plies since the last capture or pawn move.
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// The number of the move to be played, from 1.
    pub fn fullmove_number(&self) -> u32 {
        self.fullmove_number
    }

    /// Puts a piece on a square, or clears it.
    pub fn set_piece_at(&mut self, square: Square, piece: Option<Piece>) {
        self.board[square.slot()] = piece;
        self.promoted &= !square.bit();
    }

    /// Sets the side to move.
    pub fn set_turn(&mut self, turn: Color) {
        self.turn = turn;
    }

    /// Sets the en passant square, which must be on the third or sixth rank.
    pub fn set_en_passant(&mut self, square: Option<Square>) -> Result<()> {
        if let Some(square) = square.filter(|square| !matches!(square.rank(), 2 | 5)) {
            let message = format!("the en passant square must be on rank 3 or 6, and {square} is not");
            return Err(Error::new(Kind::InvalidFen, message));
        }
        self.en_passant = square;
        Ok(())
    }

    /// Sets the plies since the last capture or pawn move.
    pub fn set_halfmove_clock(&mut self, plies: u32) {
        self.halfmove_clock = plies;
    }

    /// Sets the number of the move to be played; 0 means 1.
    pub fn set_fullmove_number(&mut self, number: u32) {
        self.fullmove_number = number.max(1);
    }
}
