//! Between the core's small values and the dataclasses of `_values.py`.

use movetext::{Arrow, Diagnostic, Eval, Highlight, Outcome, Piece, Problem, Report};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyString;

use crate::arguments::from_python;
use crate::errors::{self, Raise, wrong_type};
use crate::options;
use crate::package::Object;
use crate::results::{Converted, tuple};

to_python! {
    Piece => |piece, py| {
        static BY_SYMBOL: [PyOnceLock<Py<PyAny>>; 128] = [const { PyOnceLock::new() }; 128];
        let make = || PyResult::Ok(dataclass!(py, Piece(piece.color, piece.role)).unbind());
        BY_SYMBOL[piece.symbol() as usize].get_or_try_init(py, make)?
    };
    Outcome => |outcome, py| dataclass!(py, Outcome(outcome.winner, outcome.result(), outcome.termination));
    Problem => |problem, py| dataclass!(py, Problem(problem.kind.as_str(), problem.message));
    Eval => |eval, py| dataclass!(py, Eval(eval.cp(), eval.mate(), eval.depth()));
    &Arrow => |arrow, py| dataclass!(py, Arrow(arrow.from_square, arrow.to_square, arrow.color));
    &Highlight => |highlight, py| dataclass!(py, Highlight(highlight.square, highlight.color));
    &Diagnostic => |diagnostic, py| errors::diagnostic(py, diagnostic)?;
    Report => |Report { games, plies, errors, warnings, diagnostics, .. }, py| {
        dataclass!(py, Report(games, plies, errors, warnings, tuple(py, &diagnostics)))
    };
}

from_python! {
    Arrow, Highlight => |object| options::value(object);
    Piece => |object| if object.is_instance(&class!(object.py(), "Piece"))? {
        Ok(Piece { color: field(object, "color")?, role: field(object, "role")? })
    } else if object.is_instance_of::<PyString>() {
        from_python::<&str>(object)?.parse().raise()
    } else {
        Err(wrong_type("a Piece or its FEN letter", object))
    };
    Eval => |object| if object.is_instance(&class!(object.py(), "Eval"))? {
        Eval::new(field(object, "cp")?, field(object, "mate")?, field(object, "depth")?).raise()
    } else {
        Err(wrong_type("an Eval", object))
    };
}

fn field<T: for<'a> crate::arguments::FromPython<'a>>(object: &Object<'_>, name: &str) -> PyResult<T> {
    from_python(&object.getattr(name)?)
}

#[pyfunction]
pub fn _piece(symbol: &Object<'_>) -> PyResult<Converted<Piece>> {
    from_python(symbol).map(Converted)
}

#[pyfunction]
pub fn _symbol(piece: &Object<'_>) -> PyResult<char> {
    from_python(piece).map(Piece::symbol)
}

/// Refuses a value of the class `name` that the core would not take.
#[pyfunction]
pub fn _check(name: &str, value: &Object<'_>) -> PyResult<()> {
    match name {
        "Arrow" => from_python::<Arrow>(value).map(drop),
        "Highlight" => from_python::<Highlight>(value).map(drop),
        _ => from_python::<Eval>(value).map(drop),
    }
}
