//! The position that a game's tags start it from.

use super::lex::{Span, Tag, Text};
use super::log::Log;
use super::tags::TagList;
use crate::game::{TaggedRules, position_of};
use crate::{Error, Kind, Position, ReadOptions, Result, Setup, Shown};

/// The start. An error has been logged too.
#[inline]
pub(super) fn read(
    text: &Text<'_>,
    tags: &TagList,
    options: &ReadOptions,
    log: &mut Log<'_>,
) -> Result<Position> {
    let is_usual = !options.chess960
        && ["Variant", "FEN", "SetUp"].iter().all(|name| tags.get_any_case(text, name).is_none());
    if is_usual {
        return Ok(Position::START);
    }
    from_tags(text, tags, options, log).map_err(|(error, span)| {
        log.error(error.kind(), span, || error.message().into());
        error
    })
}

fn from_tags(
    text: &Text<'_>,
    tags: &TagList,
    options: &ReadOptions,
    log: &mut Log<'_>,
) -> Result<Position, (Error, Span)> {
    let read = |tag: &Tag| (Tag::unescape(text.str(tag.value.clone())), tag.value.clone());
    let tag = |name| tags.get(text, name).map(read);
    // A `variant` in another case may well name an opening.
    let is_variant = |tag: &&Tag| TaggedRules::of(&read(tag).0) != TaggedRules::Other;
    let variant = tags.get(text, "Variant").or_else(|| tags.get_any_case(text, "Variant").filter(is_variant));
    let fen = tags.get_any_case(text, "FEN");
    for (found, name) in [(variant, "Variant"), (fen, "FEN")] {
        found.inspect(|found| log.note_case(found, name));
    }
    let mut chess960 = options.chess960.then_some(true);
    if let Some((name, span)) = variant.map(read) {
        match TaggedRules::of(&name) {
            TaggedRules::Chess => {}
            TaggedRules::Chess960 => chess960 = Some(true),
            TaggedRules::Other => {
                let message = format!(
                    "the variant \"{}\" is not supported, only chess and Chess960; its moves are kept as text",
                    Shown(&name)
                );
                return Err((Error::new(Kind::UnsupportedVariant, message), span));
            }
        }
    }
    let set_up = tag("SetUp").filter(|(value, _)| value.trim() == "1");
    // Some programs write an empty FEN tag for the usual start.
    let Some((fen, span)) = fen.map(read).filter(|(fen, _)| options.strict || !fen.trim().is_empty()) else {
        if let Some((_, span)) = set_up {
            let message = "SetUp \"1\" promises a FEN tag with the starting position, and there is none";
            return Err((Error::new(Kind::MissingFen, message), span));
        }
        return position_of(None, chess960).map_err(|error| (error, 0..0));
    };
    let salvaged =
        Setup::read_fen(&fen, options.strict).and_then(|setup| Position::salvage(&setup, chess960));
    let (position, dropped) = salvaged.map_err(|error| (error, span.clone()))?;
    match dropped {
        Some(why) if options.strict => return Err((Error::new(Kind::IllegalPosition, why), span)),
        Some(why) => log.doubt(Kind::DroppedRights, span, || format!("{why}; the game is read without that")),
        None if set_up.is_none() => log.nonstandard(span, "[SetUp \"1\"] with a FEN tag"),
        None => {}
    }
    Ok(position)
}
