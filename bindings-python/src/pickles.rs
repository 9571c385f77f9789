//! Pickles: a call to `_restore` with a format version, a type's name and its fields.
//!
//! Stored pickles must keep opening. A change of fields takes a new version beside the old one.

use movetext::{BoardOptions, Kind, NodeId};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::board::Board;
use crate::epd::{EpdRecord, Record};
use crate::errors::{Raise, refusal};
use crate::game::{Game, long};
use crate::moves::Move;
use crate::node::{Node, node_of};
use crate::package::Object;
use crate::results::ToPython;
use crate::setup::Setup;

macro_rules! pickles {
    ($($Class:ident as $name:literal => |$this:ident, $py:ident| $fields:expr;)+) => {$(
        #[pymethods]
        impl $Class {
            fn __reduce__<'py>(&self, $py: Python<'py>) -> PyResult<Object<'py>> {
                static RESTORE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
                let ($this, restore) = (self, RESTORE.import($py, "movetext._native", "_restore")?);
                (restore, (1, $name, $fields)).into_bound_py_any($py)
            }
        }
    )+};
}

pickles! {
    Move as "move" => |this, py| (this.with(|mv| mv.uci()),);
    Setup as "setup" => |this, py| (this.with(|setup| setup.fen()),);
    Game as "game" => |this, py| (this.read(|game| long(py, game, || game.to_bytes())),);
    Node as "node" => |this, py| (&this.game, this.id.index());
    Board as "board" => |this, py| this.with(|board| {
        let (moves, options) = (Vec::from_iter(board.moves().map(|mv| mv.uci())), board.options());
        (board.start().fen(), moves.join(" "), board.is_chess960(), options.strict, options.allow_null)
    });
    EpdRecord as "epd" => |this, py| {
        let (line, chess960) = this.edit(|record| (record.epd(), record.is_chess960()));
        (line, chess960, this.source(), this.diagnostics(py)?)
    };
}

#[pyfunction]
pub fn _restore<'py>(version: u32, name: &str, fields: &Object<'py>) -> PyResult<Object<'py>> {
    let (py, first) = (fields.py(), || fields.get_item(0));
    match (version, name) {
        (1, "move") => first()?.extract::<&str>()?.parse::<movetext::Move>().to_python(py),
        (1, "setup") => movetext::Setup::from_fen(first()?.extract()?).to_python(py),
        (1, "game") => movetext::Game::from_bytes(first()?.extract()?).to_python(py),
        (1, "node") => {
            node_of(first()?.cast()?, NodeId::from_index(fields.get_item(1)?.extract()?)).to_python(py)
        }
        (1, "board") => {
            let (mut options, start, moves): (_, String, String);
            options = BoardOptions::default();
            (start, moves, options.chess960, options.strict, options.allow_null) = fields.extract()?;
            let mut board = movetext::Board::from_fen_with(&start, &options).raise()?;
            moves.split_ascii_whitespace().try_for_each(|uci| board.push(uci.parse()?)).raise()?;
            board.to_python(py)
        }
        (1, "epd") => {
            let (line, chess960, source, diagnostics): (String, _, _, _) = fields.extract()?;
            let record = movetext::EpdRecord::restore(&line, chess960).raise()?;
            Record { record, origin: Some((source, diagnostics).into()) }.to_python(py)
        }
        _ => {
            let message = format!("this {name} was pickled by a newer movetext (format {version})");
            Err(refusal(Kind::InvalidData, message))
        }
    }
}

/// A copy through a pickle would replay every move.
macro_rules! copies {
    ($($Class:ident),+) => {$(
        #[pymethods]
        impl $Class {
            fn __copy__(&self) -> Self {
                Self::of(self.snapshot())
            }

            fn __deepcopy__(&self, _memo: &Object<'_>) -> Self {
                self.__copy__()
            }
        }
    )+};
}

copies!(Board, Game);
