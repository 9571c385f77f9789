//! `Filter`, `Openings`, and the memory of `unique`.

use std::path::PathBuf;

use movetext::{FilterOptions, Kind, Opening, Options, Spelling, UniqueBy};
use pyo3::prelude::*;

use crate::arguments::from_python;
use crate::errors::{Raise, refusal, wrong_type};
use crate::game::Game;
use crate::node::{Node, node_of};
use crate::options::{self, Keywords};
use crate::package::Object;
use crate::results::Converted;

/// Conditions on a game, which must all hold. See `FilterOptions`.
#[pyclass(module = "movetext", frozen)]
pub struct Filter {
    pub filter: movetext::Filter,
    /// What it was made from, as JSON.
    pub conditions: String,
}

impl Filter {
    pub fn from_json(conditions: String) -> PyResult<Self> {
        let options = FilterOptions::from_json(&conditions, Spelling::SnakeCase).raise()?;
        Ok(Self { filter: movetext::Filter::new(&options).raise()?, conditions })
    }
}

#[pymethods]
impl Filter {
    #[new]
    #[pyo3(signature = (**conditions))]
    fn new(conditions: Option<&Keywords>) -> PyResult<Self> {
        Self::from_json(options::to_json::<FilterOptions>(conditions)?)
    }

    /// Whether a game meets the conditions.
    fn matches(&self, py: Python<'_>, game: &Game) -> bool {
        game.read(py, |game| self.filter.matches(game))
    }

    /// The first node at which a game meets the conditions, or `None`.
    fn find(&self, game: &Bound<'_, Game>) -> Option<Node> {
        game.get().read(game.py(), |tree| self.filter.find(tree).map(|node| node_of(game, node.id())))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.filter == other.filter
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let given = py
            .import("json")?
            .call_method1("loads", (&self.conditions,))?
            .cast_into::<pyo3::types::PyDict>()?;
        let given = given.iter().map(|(name, value)| Ok(format!("{name}={}", value.repr()?)));
        Ok(format!("Filter({})", given.collect::<PyResult<Vec<_>>>()?.join(", ")))
    }
}

/// A catalogue of openings, from files in Lichess's TSV or in PGN, or from a list of them.
#[pyclass(module = "movetext", frozen, eq)]
#[derive(PartialEq)]
pub struct Openings(pub movetext::Openings);

to_python! { Opening => |Opening { eco, name, ply, .. }, py| dataclass!(py, Opening(eco, name, ply)); }

#[pymethods]
impl Openings {
    #[new]
    #[pyo3(signature = (path, /, *more))]
    fn new(py: Python<'_>, path: &Object<'_>, more: Vec<PathBuf>) -> PyResult<Self> {
        let several = |_| path.try_iter()?.map(|path| path?.extract()).collect::<PyResult<Vec<PathBuf>>>();
        let first = path.extract().map(|path| vec![path]).or_else(several)?;
        let paths = [first, more].concat();
        if paths.is_empty() {
            return Err(refusal(Kind::InvalidArgument, "there is no catalogue to read"));
        }
        // The core's error would not have the `filename` that Python's users expect.
        for path in &paths {
            movetext::Source::open(path).raise_at(Some(path))?;
        }
        py.detach(|| movetext::Openings::open(paths)).map(Self).raise()
    }

    /// The opening of the last position of a game's main line, or of a board's moves, that is known.
    fn classify(&self, subject: &Object<'_>) -> PyResult<Converted<Option<Opening>>> {
        Ok(Converted(match subject.cast::<Game>() {
            Ok(game) => game.get().read(game.py(), |game| self.0.classify(game)),
            Err(_) => {
                let board = from_python(subject).map_err(|_| wrong_type("a Game or a Board", subject))?;
                self.0.classify_board(&board)
            }
        }))
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __repr__(&self) -> String {
        format!("<Openings: {} positions>", self.0.len())
    }
}

/// The games that `unique` has seen.
#[pyclass(module = "movetext._native", name = "_Unique")]
pub struct Unique(movetext::Unique);

#[pymethods]
impl Unique {
    #[new]
    fn new(by: &Object<'_>) -> PyResult<Self> {
        Ok(Self(movetext::Unique::new(from_python::<UniqueBy>(by)?)))
    }

    fn is_new(&mut self, py: Python<'_>, game: &Game) -> bool {
        game.read(py, |game| self.0.is_new(game))
    }
}
