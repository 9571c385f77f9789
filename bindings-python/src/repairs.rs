//! `Game.repairs`.

use movetext::{Change, Repair};
use pyo3::prelude::*;

use crate::game::Game;
use crate::options::{self, Keywords};
use crate::package::Object;
use crate::results::{ToPython, tuple};

to_python! {
    Change => |Change { ply, written, san, slip, message, certain, line, column, offset, .. }, py| {
        dataclass!(py, Change(ply, written, san, slip.as_str(), message, certain, line, column, offset))
    };
    Repair => |Repair { ply, written, san, slip, message, path, certain, exhaustive, changes, game, .. }, py| {
        let (slip, path, changes) = (slip.as_str(), tuple(py, path), tuple(py, changes));
        dataclass!(py, Repair(ply, written, san, slip, message, path, certain, exhaustive, changes, game))
    };
}

#[pymethods]
impl Game {
    /// The ways to mend the first line that has a bad move, best first. The game stays as it is.
    #[pyo3(signature = (limit=None, **options))]
    fn repairs<'py>(
        &self,
        py: Python<'py>,
        limit: Option<Object<'_>>,
        options: Option<&Keywords>,
    ) -> PyResult<Object<'py>> {
        let mut options: movetext::RepairOptions = options::parse(options)?;
        options.limit = limit.map_or(Ok(options.limit), |limit| options::value(&limit))?;
        self.read(py, |game| py.detach(|| game.repairs(&options))).to_python(py)
    }
}
