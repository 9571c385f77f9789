//! Pickles: a call to `_restore` with a format version, a type's name and its fields.
//!
//! Stored pickles must keep opening. A change of fields takes a new version beside the old one.

use movetext::{BoardOptions, Kind, NodeId, Variant};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;

use crate::arguments::from_python;
use crate::board::Board;
use crate::epd::{EpdRecord, Record};
use crate::errors::{Raise, refusal};
use crate::finding::{Filter, Openings};
use crate::game::{Game, long};
use crate::moves::Move;
use crate::node::{Node, node_of};
use crate::package::Object;
use crate::results::ToPython;
use crate::setup::Setup;

macro_rules! pickles {
    ($($Class:ident as $name:literal $version:literal => |$this:ident, $py:ident| $fields:expr;)+) => {$(
        #[pymethods]
        impl $Class {
            fn __reduce__<'py>(&self, $py: Python<'py>) -> PyResult<Object<'py>> {
                static RESTORE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
                let ($this, restore) = (self, RESTORE.import($py, "movetext._native", "_restore")?);
                (restore, ($version, $name, $fields)).into_bound_py_any($py)
            }
        }
    )+};
}

pickles! {
    Move as "move" 1 => |this, py| (this.with(py, |mv| mv.uci()),);
    Setup as "setup" 2 => |this, py| this.with(py, |setup| (setup.fen(), setup.variant().as_str()));
    Game as "game" 1 => |this, py| (this.read(py, |game| long(py, game, || game.to_bytes())),);
    Node as "node" 1 => |this, py| (&this.game, this.id.index());
    Board as "board" 2 => |this, py| (this.with(py, |board| board.to_json()),);
    EpdRecord as "epd" 2 => |this, py| {
        let record = this.snapshot(py).record;
        (record.epd(), record.is_chess960(), this.source(py), this.diagnostics(py)?, record.variant().as_str())
    };
    Filter as "filter" 1 => |this, py| (&this.conditions,);
    Openings as "openings" 1 => |this, py| (this.0.to_tsv(),);
}

#[pyfunction]
pub fn _restore<'py>(version: u32, name: &str, fields: &Object<'py>) -> PyResult<Object<'py>> {
    let (py, first) = (fields.py(), || fields.get_item(0));
    // Format 1 knew only chess.
    let variant =
        |index| if version == 1 { Ok(Variant::Chess) } else { from_python(&fields.get_item(index)?) };
    match (version, name) {
        (1, "move") => first()?.extract::<&str>()?.parse::<movetext::Move>().to_python(py),
        (1 | 2, "setup") => movetext::Setup::new(first()?.extract()?, variant(1)?).to_python(py),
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
        (2, "board") => movetext::Board::from_json(first()?.extract()?).to_python(py),
        (1 | 2, "epd") => {
            let (line, chess960, source, diagnostics): (String, _, _, _) =
                fields.cast::<PyTuple>()?.get_slice(0, 4).extract()?;
            let record = movetext::EpdRecord::restore(&line, chess960, variant(4)?).raise()?;
            Record { record, origin: Some((source, diagnostics).into()) }.to_python(py)
        }
        (1, "filter") => Filter::from_json(first()?.extract()?)?.into_bound_py_any(py),
        (1, "openings") => {
            let mut openings = movetext::Openings::default();
            openings.add(first()?.extract::<&str>()?).raise()?;
            Openings(openings).into_bound_py_any(py)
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
            fn __copy__(&self, py: Python<'_>) -> Self {
                Self::of(self.snapshot(py))
            }

            fn __deepcopy__(&self, py: Python<'_>, _memo: &Object<'_>) -> Self {
                self.__copy__(py)
            }
        }
    )+};
}

copies!(Board, Game);
