//! The classes that are written in Python. The package hands them over as it loads, so that this
//! module imports nothing of the package that imports it.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyDict;

pub type Object<'py> = Bound<'py, PyAny>;

pub fn classes(py: Python<'_>) -> &Bound<'_, PyDict> {
    static CLASSES: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
    CLASSES.get_or_init(py, || PyDict::new(py).unbind()).bind(py)
}

macro_rules! class {
    ($py:expr, $name:expr) => {
        $crate::package::classes($py).as_any().get_item(pyo3::intern!($py, $name))?
    };
}
