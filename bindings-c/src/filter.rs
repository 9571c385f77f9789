//! Telling which games are wanted, and which have been seen.

use movetext::{Filter, FilterOptions, Game, Result, Unique, UniqueBy};

use crate::abi::convert::invalid;
use crate::game::mt_game;
use crate::node::mt_node;
use crate::options::{mt_options, put, set_by_name};
use crate::text::mt_str;

/// Conditions on a game's tags, moves and positions. Free it with `mt_filter_free`.
pub struct mt_filter(Filter);
owner!(mt_filter, Filter);

/// Remembers the games that it has seen, in a few dozen bytes each. Free it with `mt_unique_free`.
pub struct mt_unique(Unique);
owner!(mt_unique, Unique);

/// One keyword of a filter, such as `{MT_STR("player"), MT_STR("carlsen")}`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mt_keyword {
    /// The name that it has in Python.
    pub name: mt_str,
    /// As for `mt_options_set`. That of "where" is a list: `["WhiteElo>=2400"]`.
    pub value: mt_str,
}

type Keyword<'a> = (&'a str, Option<&'a str>);
from_c!(Keyword<'a>, |raw: mt_keyword, name| Ok((
    <&str>::from_c(raw.name, name)?,
    Option::from_c(raw.value, name)?
)));

/// What two games must share to be duplicates: one of `MT_UNIQUE_BY_...`.
pub type mt_unique_by = i32;
/// The start, the main line and both surnames.
pub const MT_UNIQUE_BY_GAME: mt_unique_by = 0;
/// The start and the main line.
pub const MT_UNIQUE_BY_MOVES: mt_unique_by = 1;
constants!(mt_unique_by, UniqueBy, [MT_UNIQUE_BY_GAME = Game, MT_UNIQUE_BY_MOVES = Moves]);

/// ==== FINDING GAMES =======================================================================
///
/// Makes a filter whose conditions must all hold. It fails, with the cause, if one cannot be read.
/// The caller frees it.
pub fn mt_filter_new(keywords: Vec<Keyword<'_>>) -> Result<mt_filter> {
    let mut options = FilterOptions::default();
    for (index, &(name, value)) in keywords.iter().enumerate() {
        set_by_name(&mut options, name, value)?;
        if keywords[..index].iter().any(|earlier| earlier.0 == name) {
            return Err(invalid(format!("`{name}` is given twice")));
        }
    }
    Filter::new(&options).map(mt_filter)
}

/// Copies a filter. The caller frees the copy.
pub fn mt_filter_copy(filter: &Filter) -> Result<mt_filter> {
    Ok(mt_filter(filter.clone()))
}

/// Frees a filter. Options and readers that were given it are not affected.
pub fn mt_filter_free(filter: Option<Box<mt_filter>>) {
    drop(filter);
}

/// Asks whether a game meets the conditions.
pub fn mt_filter_matches(filter: &Filter, game: &Game) -> Result<bool> {
    Ok(filter.matches(game))
}

/// Gives the first node where the conditions hold; no node if the game does not match.
pub fn mt_filter_find(filter: &Filter, game: &mt_game) -> Result<mt_node> {
    Ok(game.handle_or_none(filter.find(&game.0)))
}

/// For readers of PGN: give only the games that match; null for all. The others are left out
/// whatever their errors, and most are never built.
pub fn mt_options_set_filter(options: &mut mt_options, filter: Option<&mt_filter>) -> Result<()> {
    put(&mut options.filter, filter.map(|filter| filter.0.clone()))
}

/// Starts a search for duplicates. The caller frees it.
pub fn mt_unique_new(by: UniqueBy) -> Result<mt_unique> {
    Ok(mt_unique(Unique::new(by)))
}

/// Notes a game, and asks whether it is the first of its kind. No pointer to it is kept.
pub fn mt_unique_is_new(unique: &mut Unique, game: &Game) -> Result<bool> {
    Ok(unique.is_new(game))
}

/// Frees a search for duplicates.
pub fn mt_unique_free(unique: Option<Box<mt_unique>>) {
    drop(unique);
}
