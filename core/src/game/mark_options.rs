//! Evaluations, arrows and highlights as callers give them.

use serde_json::Value;

use crate::{Arrow, Eval, FromOption, Highlight, MarkColor, OptionError, Result, Square, wrong_type};

/// An object with `cp` or `mate`, and perhaps `depth`.
impl FromOption for Eval {
    fn from_option(value: &Value) -> Result<Self, OptionError> {
        value.as_object().ok_or_else(|| wrong_type(value, "an evaluation"))?;
        let [cp, mate, depth] = fields(value, [&["cp"], &["mate"], &["depth"]], "an evaluation")?;
        Ok(Self::new(Option::from_option(cp)?, Option::from_option(mate)?, Option::from_option(depth)?)?)
    }
}

/// `[from, to]`, `[from, to, colour]`, or an object with the fields' names in either spelling.
impl FromOption for Arrow {
    fn from_option(value: &Value) -> Result<Self, OptionError> {
        let names = [&["from_square", "fromSquare"][..], &["to_square", "toSquare"], &["color"]];
        let [from, to, color] = fields(value, names, "an arrow")?;
        Ok(Self::new(square(from)?, square(to)?, mark_color(color)?))
    }
}

/// A square, `[square, colour]`, or an object with the fields' names.
impl FromOption for Highlight {
    fn from_option(value: &Value) -> Result<Self, OptionError> {
        let [at, color] = match value {
            Value::String(_) => [value, &Value::Null],
            _ => fields(value, [&["square"], &["color"]], "a highlight")?,
        };
        Ok(Self::new(square(at)?, mark_color(color)?))
    }
}

/// The items of a list, or the values of an object under each of `names`. What is left out is `null`.
fn fields<'a, const N: usize>(
    value: &'a Value,
    names: [&[&str]; N],
    expected: &str,
) -> Result<[&'a Value; N], OptionError> {
    let is_known = |key: &String| names.iter().any(|spellings| spellings.contains(&key.as_str()));
    match value {
        Value::Array(items) if items.len() <= N => Ok(std::array::from_fn(|index| &value[index])),
        Value::Object(entries) if entries.keys().all(is_known) => Ok(names
            .map(|spellings| spellings.iter().find_map(|&name| entries.get(name)).unwrap_or(&Value::Null))),
        _ => Err(wrong_type(value, expected)),
    }
}

fn square(value: &Value) -> Result<Square, OptionError> {
    Ok(String::from_option(value)?.parse()?)
}

fn mark_color(value: &Value) -> Result<MarkColor, OptionError> {
    Option::from_option(value).map(Option::unwrap_or_default)
}
