//! Tag text as the typed values that columns hold and conditions compare.

use std::cmp::Ordering;

const SEPARATORS: [char; 3] = ['.', '-', '/'];

/// The text without its outer spaces, unless it is PGN's way to say "unknown": empty, `?` or `????.??.??`.
pub(crate) fn known(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !matches!(*text, "" | "?" | "??" | "????.??.??" | "??:??:??"))
}

/// Whether a tag's values are compared as dates.
pub(crate) fn holds_date(tag: &str) -> bool {
    tag.ends_with("Date")
}

/// A rating: digits and nothing else.
pub(crate) fn rating(text: &str) -> Option<i32> {
    digits(text.trim())
}

/// A finite number in plain decimal spelling.
pub(crate) fn number(text: &str) -> Option<f64> {
    crate::decimal::parse_decimal(text.trim())
}

fn digits(text: &str) -> Option<i32> {
    text.parse().ok().filter(|_| text.bytes().all(|byte| byte.is_ascii_digit()))
}

/// A date that is known to the year, the month or the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Date {
    pub year: i32,
    month: Option<i32>,
    day: Option<i32>,
}

impl Date {
    /// Reads `1992.11.04`, `1992.??.??` and `1992`, also with `-` or `/`. The year must come first,
    /// since `04.11.1992` has two readings. A month or day that does not exist is unknown.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.trim().splitn(3, SEPARATORS);
        let year = parts.next().filter(|year| year.len() == 4).and_then(digits).filter(|&year| year > 0)?;
        let month = parts.next().and_then(digits).filter(|month| (1..=12).contains(month));
        let last_day = month.map_or(0, |month| days_in_month(year, month));
        let day = parts.next().and_then(digits).filter(|day| (1..=last_day).contains(day));
        Some(Self { year, month, day })
    }

    /// Days since 1970-01-01, if the day is known.
    pub fn day_number(self) -> Option<i32> {
        Some(day_number(self.year, self.month?, self.day?))
    }

    /// A number that grows with the date. A year comes before its months, and a month before its days.
    pub fn rank(self) -> i32 {
        self.year * 10_000 + self.month.unwrap_or(0) * 100 + self.day.unwrap_or(0)
    }

    /// How its first and its last possible day stand to `other`, within which they are equal.
    pub fn compare(self, other: Self) -> [Ordering; 2] {
        let (first, last) = other.bounds();
        <[i32; 2]>::from(self.bounds()).map(|day| day.cmp(&day.clamp(first, last)))
    }

    /// Whether `text`, which gave this date, says nothing that the date leaves out.
    pub fn is_all_of(self, text: &str) -> bool {
        let said = text.trim().split(SEPARATORS).filter(|part| part.bytes().any(|byte| byte != b'?'));
        said.count() == 1 + usize::from(self.month.is_some()) + usize::from(self.day.is_some())
    }

    fn bounds(self) -> (i32, i32) {
        let last_month = self.month.unwrap_or(12);
        let last_day = self.day.unwrap_or(days_in_month(self.year, last_month));
        (
            day_number(self.year, self.month.unwrap_or(1), self.day.unwrap_or(1)),
            day_number(self.year, last_month, last_day),
        )
    }
}

fn days_in_month(year: i32, month: i32) -> i32 {
    match month {
        2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

fn day_number(year: i32, month: i32, day: i32) -> i32 {
    let days_before = |year: i32| (year - 1) * 365 + (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
    let earlier_months: i32 = (1..month).map(|month| days_in_month(year, month)).sum();
    days_before(year) - days_before(1970) + earlier_months + day - 1
}
