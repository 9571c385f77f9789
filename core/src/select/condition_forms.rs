//! A condition as people write it: `WhiteElo>=2400`, or a list of its three parts.

use std::str::FromStr;

use serde_json::Value;

use super::{Comparison, Condition, TagValue, invalid, values};
use crate::options::wrong_type;
use crate::{Error, FromOption, OptionError, Result, Shown};

/// Of two that start alike, the longer comes first.
const SIGNS: [&str; 11] = ["==", "!=", "<=", ">=", "=", "<", ">", "~", " not in ", " in ", " contains "];

fn comparison(sign: &str) -> Result<Comparison> {
    match sign {
        // pyarrow has both spellings.
        "=" => Ok(Comparison::Equal),
        "~" => Ok(Comparison::Contains),
        name => name.parse(),
    }
}

fn takes_list(comparison: Comparison) -> bool {
    matches!(comparison, Comparison::In | Comparison::NotIn)
}

impl FromStr for Condition {
    type Err = Error;

    /// Reads a tag, a comparison and a value, which may stand in quotes. After `in` and `not in`,
    /// `|` parts the values.
    fn from_str(text: &str) -> Result<Self> {
        let fault = |why: &str| {
            let examples = "WhiteElo>=2400, Event~open or Result in 1-0|0-1";
            invalid(format!("the condition \"{}\" {why}; write as in {examples}", Shown(text)))
        };
        let signs = SIGNS.iter().filter_map(|&sign| Some((text.find(sign)?, sign)));
        let (at, sign) = signs.min_by_key(|&(at, _)| at).ok_or_else(|| fault("has no comparison"))?;
        let (tag, comparison) = (text[..at].trim(), comparison(sign.trim())?);
        if tag.is_empty() {
            return Err(fault("names no tag"));
        }
        let wants_rating = |value: &str| {
            tag.ends_with("Elo")
                && (sign.starts_with(['<', '>']) || value.starts_with(|c: char| c.is_ascii_digit()))
        };
        let read = |value: &str| match unquoted(value) {
            Some(inside) => Ok(TagValue::from(inside)),
            None if value.is_empty() => Err(fault("lacks a value")),
            None if value.starts_with(['=', '<', '>', '~']) => {
                Err(fault("has a comparison that is not known"))
            }
            None if holds_another(value) => Err(fault(
                "is several; give each by itself, or put the value in quotes if it is all one text",
            )),
            None if wants_rating(value) && values::number(value).is_none() => {
                Err(fault("compares a rating with what is no number"))
            }
            None => Ok(value.into()),
        };
        let parts = text[at + sign.len()..].split(|c| c == '|' && takes_list(comparison));
        Self::new(tag, comparison, parts.map(str::trim).map(read).collect::<Result<Vec<_>>>()?)
    }
}

/// As in `1-0, Date>2010` or `open and Round=1`, which as one value would find nothing.
fn holds_another(value: &str) -> bool {
    let is_condition = |rest: &str| {
        let after_tag = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_').trim_start();
        rest.starts_with(|c: char| c.is_ascii_uppercase())
            && SIGNS.iter().any(|sign| !sign.starts_with(' ') && after_tag.starts_with(sign))
    };
    [",", ";", "&", " and ", " AND ", " or ", " OR "]
        .iter()
        .any(|joint| value.split(joint).skip(1).any(|rest| is_condition(rest.trim_start())))
}

fn unquoted(value: &str) -> Option<&str> {
    ['"', '\''].into_iter().find_map(|quote| value.strip_prefix(quote)?.strip_suffix(quote))
}

impl FromOption for Condition {
    fn from_option(value: &Value) -> Result<Self, OptionError> {
        let shape = "where is a list of conditions such as (\"WhiteElo\", \">=\", 2400), which must all hold";
        let (tag, sign, value) = match (value, value.as_array().map(Vec::as_slice)) {
            // A word alone is more likely the first part of a condition that lacks its list.
            (Value::String(text), _) if SIGNS.iter().any(|sign| text.contains(sign)) => {
                return Ok(text.parse()?);
            }
            (_, Some([Value::String(tag), sign, value])) => (tag, sign, value),
            _ => return Err(invalid(shape).into()),
        };
        let comparison = comparison(&String::from_option(sign)?)?;
        let values = if takes_list(comparison) {
            Vec::from_option(value)?
        } else {
            vec![TagValue::from_option(value)?]
        };
        Ok(Self::new(tag, comparison, values)?)
    }
}

impl FromOption for TagValue {
    fn from_option(value: &Value) -> Result<Self, OptionError> {
        let given = value.as_str().map(Self::from).or(value.as_f64().map(Self::Number));
        given.ok_or_else(|| wrong_type(value, "a string, a number or a date"))
    }
}
