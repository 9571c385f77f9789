//! The order of games by their tags, as keys that compare byte by byte.

use std::str::FromStr;

use super::condition::spelled_alike;
use super::values::{self, Date};
use super::{check_tag, invalid, known};
use crate::{Error, Game, Result, Shown};

/// What a value is. In either direction these come in this order.
#[derive(Clone, Copy)]
enum Class {
    Number,
    Text,
    Unknown,
}

/// Tags to sort by, such as `Date,-WhiteElo`, where a `-` puts the highest first.
///
/// Values compare as in a [`Condition`](crate::Condition): as dates if the tag's name ends in `Date`, else
/// as numbers if they are, else as text. Numbers come before text, and what is missing or unknown last.
///
/// ```
/// let mut games = movetext::parse_pgn("[Round \"10\"] *\n[Round \"?\"] *\n[Round \"9\"] *", &Default::default())?;
/// let order: movetext::SortOrder = "Round".parse()?;
/// games.sort_by_cached_key(|game| order.key(game));
/// assert_eq!(games[0].tags().get("Round"), Some("9"));
/// # Ok::<(), movetext::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SortOrder(Vec<SortTag>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct SortTag {
    name: String,
    is_descending: bool,
}

impl FromStr for SortOrder {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = |part: &str| {
            let name = part.strip_prefix(['-', '+']).unwrap_or(part);
            if name.is_empty() {
                return Err(invalid(format!(
                    "\"{}\" lacks a tag to sort by; write as in Date,-WhiteElo",
                    Shown(text)
                )));
            }
            check_tag(name)?;
            Ok(SortTag { name: name.to_owned(), is_descending: part.starts_with('-') })
        };
        text.split(',').map(str::trim).map(read).collect::<Result<_>>().map(Self)
    }
}

impl SortOrder {
    /// The tags' names.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|tag| tag.name.as_str())
    }

    /// Bytes that are lower for a game that comes earlier.
    pub fn key(&self, game: &Game) -> Vec<u8> {
        let mut key = Vec::new();
        for SortTag { name, is_descending } in &self.0 {
            let at = key.len();
            key.push(0);
            let value = game.tags().get(name).and_then(known);
            key[at] = value.map_or(Class::Unknown, |value| push_value(name, value, &mut key)) as u8;
            if *is_descending {
                key[at + 1..].iter_mut().for_each(|byte| *byte = !*byte);
            }
        }
        key
    }
}

fn push_value(tag: &str, value: &str, key: &mut Vec<u8>) -> Class {
    if values::holds_date(tag) {
        let Some(date) = Date::parse(value) else { return Class::Unknown };
        key.extend(date.rank().to_be_bytes());
        Class::Number
    } else if let Some(number) = values::number(value) {
        // Adding zero makes -0 equal 0. The bits of a negative number grow as it falls.
        let bits = (number + 0.0).to_bits();
        key.extend(if number < 0.0 { !bits } else { bits | 1 << 63 }.to_be_bytes());
        Class::Number
    } else {
        // UTF-8 has no byte 255, which leaves 0 free to end the text.
        key.extend(spelled_alike(tag, value).bytes().map(|byte| byte + 1).chain([0]));
        Class::Text
    }
}
