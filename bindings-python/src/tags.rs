//! The native half of `game.tags`; `_mappings.py` makes it a mapping.

use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::{Entries, from_python};
use crate::errors::{Raise, missing_key};
use crate::game::Game;
use crate::package::Object;
use crate::results::{Dict, ToPython};

#[pyclass(module = "movetext._native", name = "_TagView", frozen, subclass, mapping)]
pub struct TagView(Py<Game>);

#[pymethods]
impl TagView {
    #[new]
    fn new(game: Py<Game>) -> Self {
        Self(game)
    }

    fn __len__(&self, py: Python<'_>) -> usize {
        self.0.get().with(py, |game| game.tags().len())
    }

    fn __getitem__<'py>(&self, name: &Object<'py>) -> PyResult<Object<'py>> {
        self.get(name, None).ok_or_else(|| missing_key(name))
    }

    /// The value of a tag, or `default`.
    #[pyo3(signature = (key, default=None))]
    fn get<'py>(&self, key: &Object<'py>, default: Option<Object<'py>>) -> Option<Object<'py>> {
        let game = self.0.get().snapshot(key.py());
        let value = key.extract().ok().and_then(|name| game.tags().get(name));
        value.map(|value| PyString::new(key.py(), value).into_any()).or(default)
    }

    fn __setitem__(&self, name: &Object<'_>, value: &Object<'_>) -> PyResult<()> {
        let (py, name, value) = (name.py(), from_python(name)?, from_python(value)?);
        self.0.get().edit(py, |game| game.set_tag(name, value)).raise()
    }

    fn __delitem__(&self, name: &Object<'_>) -> PyResult<()> {
        let text = name.extract().map_err(|_| missing_key(name))?;
        self.0
            .get()
            .edit(name.py(), |game| game.remove_tag(text))
            .raise()?
            .map(drop)
            .ok_or_else(|| missing_key(name))
    }

    /// The tags as a new dict.
    fn copy<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.0.get().read(py, |game| Dict(game.tags().iter().collect()).to_python(py))
    }

    fn _assign(&self, py: Python<'_>, tags: &Object<'_>, replace: bool) -> PyResult<()> {
        let Entries::<String>(tags) = from_python(tags)?;
        self.0
            .get()
            .edit(py, |game| if replace { game.replace_tags(tags) } else { game.update_tags(tags) })
            .raise()
    }
}
