//! From Python's objects to the core's values. A wrong type is a `TypeError` and a wrong value a
//! `MovetextError`, where pyo3's own conversions would raise `OverflowError` or `UnicodeEncodeError`.

use movetext::{Color, GameResult, Kind, Language, Role, Square, Style, UniqueBy, Variant};
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyMapping, PyString};

use crate::errors::{Raise, refusal, wrong_type};
use crate::package::Object;
use crate::strings::{Names, interned};

pub trait FromPython<'a>: Sized {
    fn from_python(object: &'a Object<'_>) -> PyResult<Self>;
}

#[inline]
pub fn from_python<'a, T: FromPython<'a>>(object: &'a Object<'_>) -> PyResult<T> {
    T::from_python(object)
}

/// Implements `FromPython` for each type before an arrow.
macro_rules! from_python {
    ($($($Type:ty),+ => |$object:ident| $body:expr;)+) => {$($(
        impl<'a> $crate::arguments::FromPython<'a> for $Type {
            #[inline]
            fn from_python($object: &'a Object<'_>) -> PyResult<Self> {
                $body
            }
        }
    )+)+};
}

from_python! {
    bool => |object| object.extract();
    &'a str => |object| object.extract().map_err(|_| not_text(object));
    String => |object| from_python(object).map(str::to_owned);
    u8, i32, u32, i64, usize, f64 => |object| object.extract().map_err(|error| not_number(object, error));
    Color, Role => |object| {
        // A literal, or a name that we gave out, is known by its address.
        static NAMES: Names = PyOnceLock::new();
        let names = interned(object.py(), &NAMES, Self::ALL.iter().map(|value| value.as_str()));
        match names.iter().position(|name| name.is(object)) {
            Some(index) => Ok(Self::ALL[index]),
            None => from_python::<&str>(object)?.parse().raise(),
        }
    };
    GameResult, Language, Square, UniqueBy, Variant => |object| from_python::<&str>(object)?.parse().raise();
}

#[cold]
fn not_text(object: &Object<'_>) -> PyErr {
    if !object.is_instance_of::<PyString>() {
        return wrong_type("a str", object);
    }
    refusal(Kind::InvalidText, "the text holds a lone surrogate, which is no character")
}

#[cold]
fn not_number(object: &Object<'_>, error: PyErr) -> PyErr {
    if !error.is_instance_of::<PyOverflowError>(object.py()) {
        return error;
    }
    let number = object.extract::<i64>().map_or("the number".into(), |number| number.to_string());
    refusal(Kind::InvalidArgument, format!("{number} is out of range"))
}

impl<'a, T: FromPython<'a>> FromPython<'a> for Option<T> {
    #[inline]
    fn from_python(object: &'a Object<'_>) -> PyResult<Self> {
        (!object.is_none()).then(|| from_python(object)).transpose()
    }
}

/// Any iterable. A lone string is refused, not taken letter by letter.
impl<T: for<'a> FromPython<'a>> FromPython<'_> for Vec<T> {
    fn from_python(object: &Object<'_>) -> PyResult<Self> {
        if object.is_instance_of::<PyString>() || object.is_instance_of::<PyBytes>() {
            return Err(wrong_type("a list or another iterable", object));
        }
        object.try_iter()?.map(|item| from_python(&item?)).collect()
    }
}

/// The names and values of a mapping.
pub struct Entries<T>(pub Vec<(String, T)>);

impl<T: for<'a> FromPython<'a>> FromPython<'_> for Entries<T> {
    fn from_python(object: &Object<'_>) -> PyResult<Self> {
        let items = object.cast::<PyMapping>().map_err(|_| wrong_type("a mapping", object))?.items()?;
        let entry =
            |item: Object<'_>| Ok((from_python(&item.get_item(0)?)?, from_python(&item.get_item(1)?)?));
        items.iter().map(entry).collect::<PyResult<_>>().map(Self)
    }
}

/// These two are no `**options`, as a call that may take any keyword is a slower call.
#[inline]
pub fn style(language: Option<Language>, notation: &str) -> movetext::Result<Style> {
    Ok(Style::new(language.unwrap_or(Language::ENGLISH), notation.parse()?))
}
