//! Keyword options, which the core reads by name. `_options.py` declares them for type checkers.

use movetext::{FromOption, Kind, OptionError, Options};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString};
use serde_json::Value;

use crate::arguments::from_python;
use crate::errors::{Raise, refusal, wrong_type};
use crate::package::Object;

/// What `**options` collects.
pub type Keywords<'py> = Bound<'py, PyDict>;

/// No option's lists lie deeper, and a list may hold itself.
const MAX_DEPTH: usize = 8;

pub fn parse<T: Options>(keywords: Option<&Keywords>) -> PyResult<T> {
    fill(keywords, |_, _| ())
}

/// The keywords as JSON, if `T` takes them. Unlike an iterator among them, that can be kept.
pub fn to_json<T: Options>(keywords: Option<&Keywords>) -> PyResult<String> {
    let mut given = serde_json::Map::new();
    fill::<T>(keywords, |name, value| _ = given.insert(name.into(), value))?;
    Ok(Value::Object(given).to_string())
}

fn fill<T: Options>(keywords: Option<&Keywords>, mut keep: impl FnMut(&str, Value)) -> PyResult<T> {
    let mut options = T::default();
    for (name, value) in keywords.into_iter().flatten() {
        let (py, name) = (value.py(), from_python(&name)?);
        let given = json(&fen_of_position(name, value)?, 0)
            .and_then(|given| set(py, &mut options, name, &given).map(|()| given));
        match given {
            Err(error) if error.is_instance_of::<PyTypeError>(py) => {
                return Err(PyTypeError::new_err(format!("argument '{name}': {}", error.value(py))));
            }
            given => keep(name, given?),
        }
    }
    Ok(options)
}

fn fen_of_position<'py>(name: &str, value: Object<'py>) -> PyResult<Object<'py>> {
    let py = value.py();
    let is_position = name == "position"
        && (value.is_instance(&class!(py, "Board"))? || value.is_instance(&class!(py, "Setup"))?);
    if is_position { value.call_method0("fen") } else { Ok(value) }
}

fn set<T: Options>(py: Python<'_>, options: &mut T, name: &str, value: &Value) -> PyResult<()> {
    let mut done = options.set(name, value);
    // Python has many names for an encoding, and the core knows the chief one.
    if let (Err(OptionError::Refused(_)), "encoding") = (&done, name)
        && let Ok(codec) = py.import("codecs")?.call_method1("lookup", (value.as_str(),))
    {
        done = options.set(name, &json(&codec.getattr("name")?, 0)?).or(done);
    }
    match done {
        Err(OptionError::UnknownName) => {
            Err(PyTypeError::new_err(format!("unexpected keyword; use one of: {}", T::names().join(", "))))
        }
        done => checked(done, name),
    }
}

/// A value that is spelled as it is in an option.
pub fn value<T: FromOption>(object: &Object<'_>) -> PyResult<T> {
    checked(T::from_option(&json(object, 0)?), "the value")
}

fn checked<T>(result: Result<T, OptionError>, name: &str) -> PyResult<T> {
    match result {
        Err(OptionError::WrongType(why)) => Err(PyTypeError::new_err(why)),
        other => other.map_err(|error| error.into_error(name, Vec::new)).raise(),
    }
}

fn json(object: &Object<'_>, depth: usize) -> PyResult<Value> {
    let py = object.py();
    let refused = || wrong_type("a str, a number, a datetime.date, a Move, a mark or a list", object);
    Ok(if object.is_none() && depth == 0 {
        Value::Null
    } else if object.is_instance_of::<PyString>() {
        from_python::<&str>(object)?.into()
    } else if let Ok(flag) = object.extract::<bool>() {
        flag.into()
    } else if let Ok(number) = object.extract::<i64>() {
        number.into()
    } else if object.is_instance_of::<PyBytes>() || depth == MAX_DEPTH {
        return Err(refused());
    } else if let Ok(items) = object.try_iter() {
        items.map(|item| json(&item?, depth + 1)).collect::<PyResult<_>>()?
    } else if object.hasattr("__float__")? {
        match from_python::<f64>(object)? {
            number if number.is_nan() => return Err(refusal(Kind::InvalidArgument, "NaN is not a number")),
            number => number.clamp(f64::MIN, f64::MAX).into(),
        }
    } else if let Ok(mv) = from_python::<movetext::Move>(object) {
        mv.uci().into()
    } else if object.is_instance(&class!(py, "_Value"))? {
        json(&object.call_method0("_fields")?, depth)?
    } else if object.get_type().is(py.import("datetime")?.getattr("date")?) {
        // Not a `datetime`, whose time of day no tag could be compared with.
        json(&object.call_method0("isoformat")?, depth)?
    } else {
        return Err(refused());
    })
}
