//! Telling a tag's name from a table column's, which would quietly find nothing in any game.

use super::invalid;
use crate::game::is_tag_name;
use crate::{Result, Shown};

/// The default columns that come from a tag, each with that tag.
const FROM_TAGS: [(&str, &str); 12] = [
    ("event", "Event"),
    ("site", "Site"),
    ("date", "Date"),
    ("year", "Date"),
    ("round", "Round"),
    ("white", "White"),
    ("black", "Black"),
    ("result", "Result"),
    ("white_elo", "WhiteElo"),
    ("black_elo", "BlackElo"),
    ("eco", "ECO"),
    ("time_control", "TimeControl"),
];

#[rustfmt::skip]
const COMPUTED: [&str; 18] = [
    "file", "offset", "game", "plies", "sans", "final_fen", "error", "ply", "color", "san", "uci",
    "fen_before", "fen_after", "hash", "clock", "emt", "eval_cp", "eval_mate",
];

pub(crate) fn check_tag(tag: &str) -> Result<()> {
    let advice = match FROM_TAGS.iter().find(|&&(column, _)| column == tag) {
        Some((_, meant)) => format!("write {meant}"),
        None if COMPUTED.contains(&tag) => "to test a column, filter the table".to_owned(),
        None if is_tag_name(tag) => return Ok(()),
        None => return Err(invalid(format!("\"{}\" cannot be the name of a tag", Shown(tag)))),
    };
    Err(invalid(format!("{tag} is a column, where a tag is wanted; {advice}")))
}
