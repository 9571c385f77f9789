//! Questions to a board or a setup: attacks, squares, a move's details and a variant's state.

use movetext::{Color, Language, Move, MoveDetails, Role, Square, SquareSet};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::arguments::{from_python, style};
use crate::board::Board;
use crate::package::Object;
use crate::results::{Converted, Dict};
use crate::setup::Setup;
use crate::strings::Strings;

to_python! {
    SquareSet => |squares, py| PyList::new(py, squares.map(Converted))?;
    MoveDetails => |details, py| {
        let [san, uci] = [&details.san, &details.uci].map(|text| Strings::new(py).get(text));
        let MoveDetails { mv, color, role, from_square, to_square, captured, promotion, .. } = details;
        let MoveDetails { is_castling, is_en_passant, is_check, is_checkmate, drop, .. } = details;
        let fields = fields!(py, [
            mv, san, uci, color, role, from_square, to_square, captured, promotion,
            is_castling, is_en_passant, is_check, is_checkmate, drop
        ]);
        // The named tuple's own constructor is Python code, and takes longer than all the rest.
        static NEW: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let new = NEW.get_or_try_init(py, || py.get_type::<PyTuple>().getattr("__new__").map(Bound::unbind))?;
        new.call1(py, (class!(py, "MoveDetails"), fields))?
    };
}

enum Played<'a> {
    Text(&'a str),
    Move(Move),
}

from_python! {
    Played<'a> => |object| match object.is_instance_of::<PyString>() {
        true => from_python(object).map(Played::Text),
        false => from_python(object).map(Played::Move),
    };
}

macro_rules! of_any_position {
    ($($Class:ident),+) => {$(
        members!(impl $Class, with(this, position) {
            /// The squares that the piece on a square attacks or defends; none for an empty square.
            fn attacks(square: Square) => position.attacks(square);
            /// The squares of a side's pieces that attack a square. Pinned pieces count.
            fn attackers(color: Color, square: Square) => position.attackers(color, square);
            /// Whether a side attacks a square.
            fn is_attacked_by(color: Color, square: Square) => position.is_attacked_by(color, square);
            /// The squares of the pieces that give check to the side to move.
            fn checkers() => position.checkers();
            /// Whether the piece on a square is pinned to its own king.
            fn is_pinned(square: Square) => position.is_pinned(square);

            /// The rules that apply.
            get variant => position.variant();
            /// In Crazyhouse, the squares of the pieces that were pawns.
            get promoted => position.promoted();
            /// In Crazyhouse, how many of each role a side can drop, without those that it lacks.
            fn pocket(color: Color) => Dict(position.pocket(color).iter().collect());
            /// In Three-check, the checks that a side must still give, and else `None`.
            fn remaining_checks(color: Color) => position.remaining_checks(color);
        });
    )+};
}

of_any_position!(Board, Setup);

members!(impl Board, with(this, board) {
    /// The squares of the rooks that still have the right to castle.
    get castling_rights => board.castling_rights();
    /// The square on which a pawn can legally take en passant, or `None`.
    get en_passant => board.legal_en_passant();
    /// The squares of the pieces of a colour and a role. `None` is any.
    fn squares(color: Option<Color> = None, role: Option<Role> = None) => board.squares(color, role);
    /// `squares` as a number, whose bit 0 is a1.
    fn bitboard(color: Option<Color> = None, role: Option<Role> = None) => board.bitboard(color, role);
    /// For each piece that can move, by its square, the squares that it can go to.
    fn destinations() => Dict(board.destinations());
    /// A new board, without moves, with the ranks and the colours swapped.
    fn mirror() => board.mirror();
    /// Which start of Chess960 this is, or `None`.
    fn chess960_number() => board.chess960_number();

    /// Whether a legal move gives check.
    fn gives_check(r#move: Move) => board.gives_check(r#move);
    /// What a legal move is and does. It is not played.
    fn details(r#move: Move) => board.details(r#move);
    /// Plays a move, or its SAN or UCI, and returns its details.
    fn play(r#move: Played<'_>; language: Option<Language> = None, notation: &str = "san") => match r#move {
        Played::Text(text) => board.play_with(text, style(language, notation)?),
        Played::Move(mv) => board.play_move(mv),
    };
});
