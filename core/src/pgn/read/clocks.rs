//! A clock of two parts is read as minutes and seconds. This finds the games that mean hours and minutes.

use super::lex::{Span, Text};
use super::log::Log;
use super::tags::TagList;
use crate::game::commands::{Command, MICROS, find};
use crate::{Kind, Shown};

struct Clock {
    span: Span,
    seconds: u64,
    is_short: bool,
}

/// Warns of the first short clock that fits as hours and minutes: the time control, if it is a
/// player's first, or else that player's clock a move earlier or later.
#[cold]
pub(super) fn check(text: &Text<'_>, movetext: Span, tags: &TagList, log: &mut Log<'_>) {
    let clocks = clocks(text, movetext);
    let base = tags.value(text, "TimeControl").and_then(|control| base_seconds(&control));
    let is_contradicted = |&(index, clock): &(usize, &Clock)| {
        let neighbours = [index.wrapping_sub(2), index + 2].into_iter().filter_map(|index| clocks.get(index));
        let mut known = neighbours
            .filter(|other| !other.is_short)
            .map(|other| other.seconds)
            .chain(base.filter(|_| index < 2));
        clock.is_short
            && known.any(|known| {
                known > 0 && (known / 2..=known.saturating_mul(2)).contains(&(clock.seconds * 60))
            })
    };
    if let Some((_, clock)) = clocks.iter().enumerate().find(is_contradicted) {
        log.remark(Kind::AmbiguousClock, clock.span.clone(), || {
            format!(
                "{} is read as minutes and seconds, but by this game's other times it is hours and minutes; write it as h:mm:ss",
                Shown(&text.str(clock.span.clone()))
            )
        });
    }
}

fn clocks(text: &Text<'_>, movetext: Span) -> Vec<Clock> {
    let (bytes, mut clocks) = (&text.bytes[..movetext.end], Vec::new());
    for found in std::iter::successors(find(bytes, movetext.start), |found| find(bytes, found.span.end)) {
        found.read(|command| {
            if let Command::Clock(micros) = command {
                clocks.push(Clock {
                    span: found.span.clone(),
                    seconds: micros / MICROS,
                    is_short: found.is_short_clock(),
                });
            }
        });
    }
    clocks
}

/// The seconds of the first period of `5400+30` or `40/7200:3600`.
fn base_seconds(control: &str) -> Option<u64> {
    control.split([':', '+']).next()?.rsplit('/').next()?.trim().parse().ok()
}
