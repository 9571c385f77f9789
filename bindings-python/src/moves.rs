//! `Move`.

use movetext::{Role, Square};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyList;

use crate::arguments::from_python;
use crate::errors::{Raise, wrong_type};
use crate::package::Object;
use crate::results::Converted;

/// A move from one square to another: a hashable value that a board checks when it is played.
#[pyclass(module = "movetext", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Move(movetext::Move);

/// An object for each move that does not promote, by its `to_bits`. They are made once, so a list
/// of moves allocates only itself.
#[inline]
fn plain_moves(py: Python<'_>) -> PyResult<&'static [Py<Move>]> {
    static MOVES: PyOnceLock<Vec<Py<Move>>> = PyOnceLock::new();
    let made = MOVES.get_or_try_init(py, || {
        let moves = (0..64 * 64).map(|bits| movetext::Move::from_bits(bits).unwrap_or(movetext::Move::NULL));
        moves.map(|mv| Py::new(py, Move(mv))).collect()
    });
    made.map(Vec::as_slice)
}

/// A list that is made faster than one of any other items.
pub struct Moves(pub Vec<movetext::Move>);

to_python! {
    movetext::Move => |mv, py| match plain_moves(py)?.get(usize::from(mv.to_bits())) {
        Some(shared) => shared.bind(py).clone(),
        None => Bound::new(py, Move(mv))?,
    };
    Moves => |Moves(moves), py| {
        let (plain, index) = (plain_moves(py)?, |mv: &movetext::Move| usize::from(mv.to_bits()));
        // Without a promotion no item can fail, and the loop is only a table lookup.
        if moves.iter().map(index).max() < Some(plain.len()) {
            PyList::new(py, moves.iter().map(|mv| &plain[index(mv)]))?
        } else {
            PyList::new(py, moves.iter().copied().map(Converted))?
        }
    };
}

from_python! {
    movetext::Move => |object| match object.cast::<Move>() {
        Ok(mv) => Ok(mv.get().0),
        Err(_) => Err(wrong_type("a Move (parse_san and parse_uci make one from text)", object)),
    };
}

impl Move {
    pub fn with<R>(&self, _: Python<'_>, work: impl FnOnce(movetext::Move) -> R) -> R {
        work(self.0)
    }
}

#[pymethods]
impl Move {
    #[new]
    #[pyo3(signature = (from_square, to_square, promotion=None))]
    fn new(
        #[pyo3(from_py_with = from_python)] from_square: Square,
        #[pyo3(from_py_with = from_python)] to_square: Square,
        #[pyo3(from_py_with = from_python)] promotion: Option<Role>,
    ) -> PyResult<Self> {
        movetext::Move::new(from_square, to_square, promotion).map(Self).raise()
    }

    /// Reads UCI, such as `e7e8q`, without a board.
    #[staticmethod]
    fn from_uci(uci: &Object<'_>) -> PyResult<Converted<movetext::Move>> {
        from_python::<&str>(uci)?.parse().map(Converted).raise()
    }

    /// The move that passes the turn.
    #[staticmethod]
    fn null() -> Converted<movetext::Move> {
        Converted(movetext::Move::NULL)
    }
}

members!(impl Move, with(this, mv) {
    /// The square that the piece leaves.
    get from_square => mv.from_square();
    /// The square that it goes to. Castling in Chess960 goes to the rook's square.
    get to_square => mv.to_square();
    /// What a pawn becomes.
    get promotion => mv.promotion();
    /// What is dropped in Crazyhouse. Both squares of a drop are the one that it lands on.
    get drop => mv.dropped();
    /// Whether this is the null move.
    fn is_null() => mv.is_null();
    /// The move in UCI, such as `e7e8q`.
    fn uci() => mv.uci();
    fn __str__() => mv.uci();
    fn __repr__() => match (mv.from_square(), mv.to_square(), mv.promotion()) {
        _ if mv.is_null() => "Move.null()".into(),
        _ if mv.dropped().is_some() => format!("Move.from_uci('{}')", mv.uci()),
        (from, to, Some(role)) => format!("Move('{from}', '{to}', '{role}')"),
        (from, to, None) => format!("Move('{from}', '{to}')"),
    };
});
