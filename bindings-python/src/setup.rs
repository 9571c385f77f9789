//! `Setup`.

use movetext::{Color, Piece, Role, Square, Variant};
use pyo3::prelude::*;

use crate::arguments::from_python;
use crate::errors::Raise;
use crate::package::Object;
use crate::results::{Dict, tuple};
use crate::strings::variant_keyword;

guarded! {
    /// Whatever a well-formed FEN says, playable or not. Without a FEN it is the start.
    Setup(movetext::Setup)
}

#[pymethods]
impl Setup {
    #[new]
    #[pyo3(signature = (fen=None, *, variant=None))]
    fn new(
        #[pyo3(from_py_with = from_python)] fen: Option<&str>,
        #[pyo3(from_py_with = from_python)] variant: Option<Variant>,
    ) -> PyResult<Self> {
        movetext::Setup::new(fen, variant.unwrap_or_default()).map(Self::of).raise()
    }

    /// A board with no pieces.
    #[staticmethod]
    #[pyo3(signature = (*, variant=None))]
    fn empty(#[pyo3(from_py_with = from_python)] variant: Option<Variant>) -> Self {
        Self::of(movetext::Setup::empty_in(variant.unwrap_or_default()))
    }

    /// Everything that cannot be true of this position.
    #[getter]
    fn problems<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        tuple(py, self.snapshot(py).problems())
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> bool {
        self.snapshot(py) == other.snapshot(py)
    }
}

members!(impl Setup, with(this, setup) {
    /// The FEN's first field.
    get placement => setup.placement();
    /// The side to move.
    get turn => setup.turn();
    set set_turn(color: Color) => setup.set_turn(color);
    /// The castling rights as in FEN, such as `KQkq` or `-`.
    get castling => setup.castling();
    set set_castling(rights: String) => setup.set_castling(&rights);
    /// The square behind a pawn that has just advanced two.
    get en_passant => setup.en_passant();
    set set_en_passant(square: Option<Square>) => setup.set_en_passant(square);
    /// Plies since the last capture or pawn move.
    get halfmove_clock => setup.halfmove_clock();
    set set_halfmove_clock(plies: u32) => setup.set_halfmove_clock(plies);
    /// The number of the move to be played.
    get fullmove_number => setup.fullmove_number();
    set set_fullmove_number(number: u32) => setup.set_fullmove_number(number);

    /// The piece on a square, or `None`.
    fn piece_at(square: Square) => setup.piece_at(square);
    /// Every piece, by its square.
    fn pieces() => Dict(setup.pieces().collect());
    /// Puts a `Piece`, or the piece with a FEN letter, on a square. `None` empties it.
    fn set_piece_at(square: Square, piece: Option<Piece>) => setup.set_piece_at(square, piece);
    /// In Crazyhouse, sets how many of a role a side can drop.
    fn set_pocket(color: Color, role: Role, count: u32) => setup.set_pocket(color, role, count);
    /// In Three-check, sets the checks that a side must still give.
    fn set_remaining_checks(color: Color, checks: u32) => setup.set_remaining_checks(color, checks);
    /// The six fields as FEN.
    fn fen() => setup.fen();
    /// The side to move, castling rights, en passant square and clocks in words.
    fn describe() => setup.describe();
    /// An independent setup.
    fn copy() => setup.clone();
    fn __repr__() => format!("Setup('{}'{})", setup.fen(), variant_keyword(setup.variant()));
    fn __str__() => setup.text(&Default::default());
});
