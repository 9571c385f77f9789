//! Settling a game's result between its tag, its final marker and its board.

use super::lex::{Span, Text};
use super::log::Log;
use super::replay::Played;
use crate::game::tagged_result;
use crate::{GameResult, Kind, Shown};

/// `tag` is the value of the `Result` tag.
#[inline]
pub(super) fn settle(
    text: &Text<'_>,
    tag: Option<Span>,
    played: &Played,
    is_chess: bool,
    log: &mut Log<'_>,
) -> GameResult {
    let tag = tag.filter(|span| !matches!(text.bytes[span.clone()].trim_ascii(), b"" | b"?"));
    let tagged = tag.clone().and_then(|span| tagged_result(&text.bytes[span]));
    let promised = tagged.filter(|&result| result != GameResult::Unknown);
    let marked = played.marker.as_ref().map(|&(result, _)| result);
    let result = promised.or(marked).unwrap_or_default();

    match (&played.marker, &tag) {
        (Some((marker, span)), Some(tag)) if tagged.unwrap_or_default() != *marker => {
            log.doubt(Kind::ResultMismatch, span.clone(), || {
                let tag = text.str(tag.clone());
                format!(
                    "the moves end with {marker}, but the Result tag says {}; {result} is taken",
                    Shown(&tag)
                )
            });
        }
        (Some((GameResult::Unknown, span)), _) if is_odd_score(text, span, tag.as_ref()) => {
            log.doubt(Kind::ResultMismatch, span.clone(), || {
                format!("{} is not the result of a game; * is taken", Shown(&text.str(span.clone())))
            });
        }
        (None, Some(tag)) if promised.is_some() => log.doubt(Kind::MissingResult, tag.clone(), || {
            format!(
                "the Result tag says {result}, but the game's text does not end with it; it may be cut short"
            )
        }),
        (None, _) => log.missing_marker(played.end..played.end),
        _ => {}
    }
    if let Some(winner) = played.winner
        && result != GameResult::Unknown
        && result != GameResult::win_for(winner)
    {
        let span = if promised.is_some() { tag } else { played.marker.clone().map(|(_, span)| span) };
        log.doubt(Kind::ResultMismatch, span.unwrap_or(played.end..played.end), || {
            let how = if is_chess { "gives mate" } else { "has won on the board" };
            format!("the result is {result}, but {} {how}", winner.pick("White", "Black"))
        });
    }
    result
}

/// Whether the marker is a score such as `0-1/2`, and no tag keeps it.
fn is_odd_score(text: &Text<'_>, marker: &Span, tag: Option<&Span>) -> bool {
    let is_star = |span: &Span| text.bytes[span.clone()].trim_ascii() == b"*";
    !is_star(marker) && tag.is_none_or(is_star)
}
