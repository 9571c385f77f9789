//! The tag pair section.

use super::{TagOrder, WriteOptions};
use crate::game::{Rules, StartTags};
use crate::{Game, GameResult, Position, Variant};

/// The Seven Tag Roster with its defaults.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

pub fn write(game: &Game, options: &WriteOptions, out: &mut String) {
    let mut tags: Vec<(&str, &str)> = Vec::with_capacity(game.tags().len() + 4);
    tags.extend(game.tags().iter());
    let has_usual_start = game.start().is_ok_and(|start| *start == Position::START)
        && !tags
            .iter()
            .any(|(name, _)| name.eq_ignore_ascii_case("FEN") || name.eq_ignore_ascii_case("Variant"));
    let needed = (!has_usual_start).then(|| start_tags(game));
    if let Some(StartTags { variant, fen }) = &needed {
        if let Some(variant) = variant {
            set(&mut tags, "Variant", variant);
        }
        if let Some(fen) = fen.as_deref().or(game.tags().get("FEN")) {
            set(&mut tags, "FEN", fen);
            set(&mut tags, "SetUp", "1");
        }
    }
    let export = options.tag_order == TagOrder::Export || options.reduced;
    let result = game.result().as_str();
    match tags.iter_mut().find(|tag| tag.0 == "Result") {
        // A value that is no result, such as `0-0` for a double forfeit, says more than the marker can.
        Some((_, value)) if *value == result || value.parse::<GameResult>().is_err() => {}
        Some((_, value)) => *value = result,
        None if export || stands_in(game, "Result").is_some() => tags.push(("Result", result)),
        None => {}
    }
    if options.reduced {
        tags.retain(|&(name, _)| roster_place(name).is_some() || gives_start(game, name));
    }
    let mut roster = ROSTER;
    if export {
        tags.retain(|&tag| roster_place(tag.0).map(|place| roster[place] = tag).is_none());
        // Names are short, and mostly differ at once.
        tags.sort_unstable_by(|one, other| one.0.bytes().cmp(other.0.bytes()));
    } else if tags.is_empty() {
        // With no tag before it, an opening comment would be read as text between games.
        tags.push(("Result", result));
    }
    write_section([if export { &roster } else { &[] }, &tags], out);
}

fn set<'a>(tags: &mut Vec<(&'a str, &'a str)>, name: &'a str, value: &'a str) {
    match tags.iter_mut().find(|tag| tag.0 == name) {
        Some(tag) => tag.1 = value,
        None => tags.push((name, value)),
    }
}

/// The value of a tag that a reader would take for `name`, which the game lacks, despite its case.
fn stands_in<'a>(game: &'a Game, name: &str) -> Option<&'a str> {
    game.tags().get_in_other_case(name)
}

fn roster_place(name: &str) -> Option<usize> {
    Some(match name {
        "Event" => 0,
        "Site" => 1,
        "Date" => 2,
        "Round" => 3,
        "White" => 4,
        "Black" => 5,
        "Result" => 6,
        _ => return None,
    })
}

/// Whether the game could not be read rightly without this tag.
fn gives_start(game: &Game, name: &str) -> bool {
    match (name, game.start()) {
        ("FEN" | "SetUp", Ok(start)) => start.is_chess960() || *start != Position::start(start.variant()),
        ("Variant", Ok(start)) => start.is_chess960() || start.variant() != Variant::Chess,
        (_, Err(_)) => ["FEN", "SetUp", "Variant"].iter().any(|known| known.eq_ignore_ascii_case(name)),
        _ => false,
    }
}

/// What the game's own tags lack to lead a reader to its start.
fn start_tags(game: &Game) -> StartTags {
    let Ok(start) = game.start() else { return StartTags { variant: None, fen: None } };
    let StartTags { variant, fen } = StartTags::of(start, game.tags().get("FEN"));
    let misleads =
        || stands_in(game, "Variant").and_then(Rules::tagged).is_some_and(|rules| rules != Rules::default());
    StartTags {
        variant: variant.or_else(|| misleads().then(|| Variant::Chess.title().into())),
        fen: fen.or_else(|| stands_in(game, "FEN").map(|_| start.fen())),
    }
}

fn write_section(tags: [&[(&str, &str)]; 2], out: &mut String) {
    let (start, all) = (out.len(), || tags.into_iter().flatten());
    all().for_each(|(name, value)| write_tag(name, value, out));
    // One look at the whole section is quicker than one at each value.
    let section = &out.as_bytes()[start..];
    let quotes = memchr::memchr_iter(b'"', section).count();
    if quotes > 2 * (tags[0].len() + tags[1].len()) || memchr::memchr(b'\\', section).is_some() {
        out.truncate(start);
        all().for_each(|(name, value)| {
            write_tag(name, &value.replace('\\', "\\\\").replace('"', "\\\""), out)
        });
    }
    out.push('\n');
}

#[inline(always)]
fn write_tag(name: &str, value: &str, out: &mut String) {
    out.push('[');
    out.push_str(name);
    out.push_str(" \"");
    out.push_str(value);
    out.push_str("\"]\n");
}
