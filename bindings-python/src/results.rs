//! From the core's values to Python's objects.

use movetext::{Color, Format, GameResult, Language, MarkColor, Role, Square, Termination, Variant};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyTuple};

use crate::errors::Raise;
use crate::package::Object;
use crate::strings::{Names, interned};

pub trait ToPython {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>>;
}

/// Implements `ToPython` for each type before an arrow, from a value that pyo3 can convert.
macro_rules! to_python {
    ($($($Type:ty),+ => |$value:pat_param, $py:ident| $body:expr;)+) => {$($(
        impl $crate::results::ToPython for $Type {
            #[inline]
            fn to_python(self, $py: Python<'_>) -> PyResult<Object<'_>> {
                let $value = self;
                pyo3::IntoPyObjectExt::into_bound_py_any($body, $py)
            }
        }
    )+)+};
}

/// A tuple of values of any types.
macro_rules! fields {
    ($py:ident, [$($field:expr),+]) => {
        pyo3::types::PyTuple::new($py, [$($crate::results::ToPython::to_python($field, $py)?),+])?
    };
}

/// An instance of a class of `_values.py`.
macro_rules! dataclass {
    ($py:ident, $Class:ident($($field:expr),+)) => {
        class!($py, stringify!($Class)).call1(fields!($py, [$($field),+]))?
    };
}

to_python! {
    () => |(), py| py.None();
    bool, u8, &u8, i32, u32, i64, u64, usize, f64, &str, String, &String => |value, py| value;
    Language => |language, py| language.code();
    Square => |square, py| {
        static NAMES: Names = PyOnceLock::new();
        &interned(py, &NAMES, Square::all().map(Square::as_str))[usize::from(square.index())]
    };
    Color, Format, GameResult, MarkColor, Role, Termination, Variant => |value, py| {
        static NAMES: Names = PyOnceLock::new();
        &interned(py, &NAMES, Self::ALL.iter().map(|value| value.as_str()))[value as usize]
    };
}

impl<T> ToPython for Bound<'_, T> {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        Ok(self.into_any().unbind().into_bound(py))
    }
}

impl<T: ToPython> ToPython for Option<T> {
    #[inline]
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        self.map_or_else(|| py.None().into_bound_py_any(py), |value| value.to_python(py))
    }
}

impl<T: ToPython> ToPython for movetext::Result<T> {
    #[inline]
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        self.raise()?.to_python(py)
    }
}

impl<T: ToPython> ToPython for PyResult<T> {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        self?.to_python(py)
    }
}

impl<T: ToPython> ToPython for Vec<T> {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        PyList::new(py, self.into_iter().map(Converted)).map(Bound::into_any)
    }
}

pub fn tuple<'py>(py: Python<'py>, items: impl IntoIterator<Item: ToPython>) -> PyResult<Object<'py>> {
    PyTuple::new(py, items.into_iter().map(Converted).collect::<Vec<_>>()).map(Bound::into_any)
}

/// Pairs that become a `dict`.
pub struct Dict<K, V>(pub Vec<(K, V)>);

impl<K: ToPython, V: ToPython> ToPython for Dict<K, V> {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        let dict = PyDict::new(py);
        self.0.into_iter().try_for_each(|(key, value)| dict.set_item(Converted(key), Converted(value)))?;
        Ok(dict.into_any())
    }
}

/// A value of the core where pyo3 wants one that it can convert.
pub struct Converted<T>(pub T);

impl<'py, T: ToPython> IntoPyObject<'py> for Converted<T> {
    type Target = PyAny;
    type Output = Object<'py>;
    type Error = PyErr;

    #[inline]
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.0.to_python(py)
    }
}
