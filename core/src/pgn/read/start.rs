//! The position that a game's tags start it from.

use super::lex::{Span, Tag, Text};
use super::log::Log;
use super::tags::TagList;
use crate::game::{Rules, position_of};
use crate::{Error, Kind, Position, ReadOptions, Result, Setup, Shown, Variant};

/// The start. An error has been logged too.
#[inline]
pub(super) fn read(
    text: &Text<'_>,
    tags: &TagList,
    options: &ReadOptions,
    log: &mut Log<'_>,
) -> Result<Position> {
    let is_usual = !options.chess960
        && options.variant.is_none()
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
    let is_variant = |tag: &&Tag| Rules::tagged(&read(tag).0).is_some();
    let variant = tags.get(text, "Variant").or_else(|| tags.get_any_case(text, "Variant").filter(is_variant));
    let fen = tags.get_any_case(text, "FEN");
    for (found, name) in [(variant, "Variant"), (fen, "FEN")] {
        found.inspect(|found| log.note_case(found, name));
    }
    let mut rules = match variant.map(read) {
        Some((name, span)) => supported(&name, options).map_err(|error| (error, span))?,
        None => Rules { variant: options.variant.unwrap_or_default(), chess960: None },
    };
    rules.chess960 = rules.chess960.or(options.chess960.then_some(true));
    let set_up = tag("SetUp").filter(|(value, _)| value.trim() == "1");
    // Some programs write an empty FEN tag for the usual start.
    let Some((fen, span)) = fen.map(read).filter(|(fen, _)| options.strict || !fen.trim().is_empty()) else {
        if let Some((_, span)) = set_up {
            let message = "SetUp \"1\" promises a FEN tag with the starting position, and there is none";
            return Err((Error::new(Kind::MissingFen, message), span));
        }
        return position_of(None, rules).map_err(|error| (error, 0..0));
    };
    let salvaged = Setup::read(&fen, rules.variant, options.strict)
        .and_then(|setup| Position::salvage(&setup, rules.chess960));
    let (position, dropped) = salvaged.map_err(|error| (error, span.clone()))?;
    match dropped {
        Some(why) if options.strict => return Err((Error::new(Kind::IllegalPosition, why), span)),
        Some(why) => log.doubt(Kind::DroppedRights, span, || format!("{why}; the game is read without that")),
        None if set_up.is_none() => log.nonstandard(span, "[SetUp \"1\"] with a FEN tag"),
        None => {}
    }
    Ok(position)
}

fn supported(name: &str, options: &ReadOptions) -> Result<Rules> {
    let why = match Rules::tagged(name) {
        Some(rules) if rules.variant == Variant::Chess || options.variants || options.variant.is_some() => {
            return Ok(rules);
        }
        Some(_) => "is played only with the option variants (--variants)",
        None => "is not supported, only chess, Chess960 and, with the option variants, Lichess's seven",
    };
    let message = format!("the variant \"{}\" {why}; its moves are kept as text", Shown(name));
    Err(Error::new(Kind::UnsupportedVariant, message))
}
