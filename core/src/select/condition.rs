//! Conditions on tags, which pick games before any is replayed.

use std::cmp::Ordering;

use super::names::fold;
use super::values::{self, Date};
use super::{check_tag, invalid};
use crate::game::whole_result;
use crate::{Result, Shown};

named_enum! {
    /// How a [`Condition`] compares a tag with its values.
    #[non_exhaustive]
    pub enum Comparison as "comparison" {
        /// The tag equals the value.
        Equal = "==",
        /// The tag is known, and differs from the value.
        NotEqual = "!=",
        /// The tag is below the value.
        Less = "<",
        /// The tag is not above the value.
        LessOrEqual = "<=",
        /// The tag is above the value.
        Greater = ">",
        /// The tag is not below the value.
        GreaterOrEqual = ">=",
        /// The tag equals one of the values.
        In = "in",
        /// The tag equals none of the values, or is unknown.
        NotIn = "not in",
        /// The value is part of the tag, whatever their case and accents.
        Contains = "contains",
    }
}

/// What a [`Condition`] compares a tag with.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum TagValue {
    /// Text. For a tag whose name ends in `Date`, a day, a month or a year: `2024-03-01`, `2024.03`.
    Text(String),
    /// A number, or a year. A tag that is not a number counts as unknown.
    Number(f64),
}

impl From<&str> for TagValue {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<i32> for TagValue {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

/// A test on one tag of a game, without its outer spaces. A tag that is missing or `?` passes only `not in`.
///
/// ```
/// use movetext::{Comparison, Condition};
///
/// let strong = Condition::new("WhiteElo", Comparison::GreaterOrEqual, [2400])?;
/// let decisive = Condition::new("Result", "in".parse()?, ["1-0", "0-1"])?;
/// let open: Condition = "Event~open".parse()?;
/// # Ok::<(), movetext::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    tag: String,
    comparison: Comparison,
    /// Texts and numbers are sorted, since a list of players can be long.
    texts: Vec<String>,
    numbers: Vec<f64>,
    dates: Vec<Date>,
}

/// No value is NaN.
impl Eq for Condition {}

impl Condition {
    /// `in` and `not in` take any number of values, and the other comparisons exactly one.
    pub fn new(
        tag: &str,
        comparison: Comparison,
        values: impl IntoIterator<Item = impl Into<TagValue>>,
    ) -> Result<Self> {
        check_tag(tag)?;
        let (mut texts, mut numbers, mut dates) = (Vec::new(), Vec::new(), Vec::new());
        for value in values {
            match value.into() {
                TagValue::Number(number) if number.is_nan() => {
                    return Err(invalid(format!("{tag} cannot be compared with NaN")));
                }
                TagValue::Number(number) if comparison == Comparison::Contains => {
                    texts.push(number.to_string())
                }
                TagValue::Text(text) if comparison == Comparison::Contains => texts.push(fold(text.trim())),
                TagValue::Number(year) if values::holds_date(tag) => {
                    dates.push(date(tag, &year.to_string())?)
                }
                TagValue::Text(text) if values::holds_date(tag) => dates.push(date(tag, &text)?),
                TagValue::Number(number) => numbers.push(number),
                TagValue::Text(text) => texts.push(spelled_alike(tag, text.trim()).to_owned()),
            }
        }
        let count = texts.len() + numbers.len() + dates.len();
        if count != 1 && !matches!(comparison, Comparison::In | Comparison::NotIn) {
            return Err(invalid(format!(
                "\"{comparison}\" compares {tag} with one value, not {count}; \"in\" takes a list"
            )));
        }
        texts.sort_unstable();
        numbers.sort_unstable_by(f64::total_cmp);
        Ok(Self { tag: tag.to_owned(), comparison, texts, numbers, dates })
    }

    pub(super) fn tag(&self) -> &str {
        &self.tag
    }

    pub(super) fn holds(&self, value: Option<&str>) -> bool {
        let Some(value) = value.and_then(values::known).map(|value| spelled_alike(&self.tag, value)) else {
            return self.comparison == Comparison::NotIn;
        };
        let passes = match self.comparison {
            Comparison::Equal | Comparison::In => return self.lists(value),
            Comparison::Contains => return fold(value).contains(&self.texts[0]),
            Comparison::NotIn => return !self.lists(value),
            Comparison::NotEqual if !self.texts.is_empty() => return !self.lists(value),
            Comparison::NotEqual => Ordering::is_ne,
            Comparison::Less => Ordering::is_lt,
            Comparison::LessOrEqual => Ordering::is_le,
            Comparison::Greater => Ordering::is_gt,
            Comparison::GreaterOrEqual => Ordering::is_ge,
        };
        self.order(value).is_some_and(|[lowest, highest]| {
            [Ordering::Less, Ordering::Equal, Ordering::Greater]
                .into_iter()
                .filter(|order| (lowest..=highest).contains(order))
                .all(passes)
        })
    }

    fn lists(&self, value: &str) -> bool {
        let has_number = |number: f64| {
            self.numbers.get(self.numbers.partition_point(|&listed| listed < number)) == Some(&number)
        };
        let has_date =
            |date: Date| self.dates.iter().any(|&listed| date.compare(listed) == [Ordering::Equal; 2]);
        self.texts.binary_search_by(|text| text.as_str().cmp(value)).is_ok()
            || (!self.numbers.is_empty() && values::number(value).is_some_and(has_number))
            || (!self.dates.is_empty() && Date::parse(value).is_some_and(has_date))
    }

    /// How the tag stands to the one value, at its lowest and at its highest: these differ for a
    /// date such as `1992.??.??`.
    fn order(&self, value: &str) -> Option<[Ordering; 2]> {
        if let Some(&date) = self.dates.first() {
            return Some(Date::parse(value)?.compare(date));
        }
        let order = match self.texts.first().map(|text| (text, values::number(text))) {
            // As text, "900" would stand above "2400".
            Some((_, Some(bound))) => values::number(value)?.partial_cmp(&bound)?,
            Some((text, None)) => value.cmp(text),
            None => values::number(value)?.partial_cmp(self.numbers.first()?)?,
        };
        Some([order; 2])
    }
}

fn date(tag: &str, text: &str) -> Result<Date> {
    Date::parse(text).filter(|date| date.is_all_of(text)).ok_or_else(|| {
        invalid(format!(
            "{tag} is compared with a date such as 2024-03-01, 2024-03 or 2024, not \"{}\"",
            Shown(text)
        ))
    })
}

/// Makes `½-½` equal `1/2-1/2`.
pub(super) fn spelled_alike<'a>(tag: &str, value: &'a str) -> &'a str {
    let result = if tag == "Result" { whole_result(value.as_bytes()) } else { None };
    result.map_or(value, |result| result.as_str())
}
