//! A game's tags and its result.

use movetext::{Game, Result};

use crate::abi::convert::ToC;
use crate::text::mt_str;

/// A tag of a game.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mt_tag {
    /// Such as "White".
    pub name: mt_str,
    /// Without its quotes and escapes.
    pub value: mt_str,
}

pub(crate) type Tag = (String, String);
from_c!(Tag, |raw: mt_tag, name| Ok((String::from_c(raw.name, name)?, String::from_c(raw.value, name)?)));

/// ==== TAGS ================================================================================
///
/// "1-0", "0-1", "1/2-1/2" or "*". The text is static.
pub fn mt_game_result(game: &Game) -> &str {
    game.result().as_str()
}

/// Sets the result, and with it the `Result` tag.
pub fn mt_game_set_result(game: &mut Game, result: String) -> Result<()> {
    result.parse().map(|result| game.set_result(result))
}

/// Gives the value of a tag, borrowed from the game; absent if it has no such tag.
pub fn mt_game_tag<'a>(game: &'a Game, name: &str) -> Result<Option<&'a str>> {
    Ok(game.tags().get(name))
}

/// Lists the tags in the order in which they were read or set. They are borrowed from the game.
pub fn mt_game_tags(game: &Game) -> Result<impl Iterator<Item = mt_tag>> {
    Ok(game.tags().iter().map(|(name, value)| mt_tag { name: name.to_c(), value: value.to_c() }))
}

/// Sets a tag. Both texts are copied.
pub fn mt_game_set_tag(game: &mut Game, name: String, value: String) -> Result<()> {
    game.set_tag(&name, &value)
}

/// Sets several tags, all or none, whatever their order. They are copied.
pub fn mt_game_update_tags(game: &mut Game, tags: Vec<Tag>) -> Result<()> {
    game.update_tags(tags)
}

/// As `mt_game_update_tags`, and removes the others.
pub fn mt_game_replace_tags(game: &mut Game, tags: Vec<Tag>) -> Result<()> {
    game.replace_tags(tags)
}

/// Removes a tag, if the game has it.
pub fn mt_game_remove_tag(game: &mut Game, name: String) -> Result<()> {
    game.remove_tag(&name).map(drop)
}
