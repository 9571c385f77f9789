//! Reading a catalogue of openings, from tab-separated lines or from PGN.

use super::line::Line;
use super::{invalid, known};
use crate::{
    CastlingStyle, Error, FenOptions, Game, Kind, Position, ReadOptions, Result, Variant, parse_pgn,
};

const FORMS: &str = "a catalogue is TSV with the columns eco, name and pgn, or PGN with ECO and Opening tags";

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Entry {
    pub eco: String,
    pub name: String,
    pub epd: String,
}

pub(super) type Named = (Entry, Position);

impl Entry {
    fn of(eco: &str, name: &str, position: Position) -> Result<Named> {
        let is_unseen = |letter: char| letter.is_control() || letter == '\u{feff}';
        let [eco, name] = [eco, name].map(|text| text.replace(is_unseen, " ").trim().to_owned());
        if eco.is_empty() && name.is_empty() {
            return Err(invalid(format!("the opening has neither a code nor a name; {FORMS}")));
        }
        if position.variant() != Variant::Chess {
            return Err(invalid("only the openings of chess can be named"));
        }
        // `KQkq` would not tell a reader that it is Chess960.
        let castling =
            if position.is_chess960() { CastlingStyle::Shredder } else { CastlingStyle::default() };
        let fen = position.fen_with(FenOptions { castling, ..FenOptions::default() });
        Ok((Self { eco, name, epd: fen.rsplitn(3, ' ').last().unwrap_or_default().into() }, position))
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Named>> {
    let (text, _, is_broken) = encoding_rs::UTF_8.decode(bytes);
    if is_broken {
        return Err(Error::new(Kind::BadEncoding, "the catalogue is not UTF-8 text; save it as that"));
    }
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    if first_line.contains('\t') && !first_line.starts_with(['[', '{', ';', '%']) {
        return read_table(&text);
    }
    let refused = |error: Error| match error.kind() {
        Kind::NoGame => invalid(format!("the text lists no opening; {FORMS}")),
        _ => placed("in the catalogue", &error),
    };
    let games = parse_pgn(text.as_bytes(), &ReadOptions::default()).map_err(refused)?;
    if games.is_empty() {
        return Err(refused(Error::new(Kind::NoGame, "")));
    }
    let entry = |(number, game)| read_game(game).map_err(|error| placed(&format!("game {number}"), &error));
    (1..).zip(&games).map(entry).collect()
}

fn placed(place: &str, error: &Error) -> Error {
    Error::new(error.kind(), format!("{place}: {error}"))
}

fn read_game(game: &Game) -> Result<Named> {
    let tag = |name| game.tags().get(name).and_then(known);
    let mut name = String::new();
    for (tag, joint) in [(tag("Opening"), ""), (tag("Variation"), ": "), (tag("SubVariation"), ", ")] {
        if let Some(part) = tag {
            name.extend([if name.is_empty() { "" } else { joint }, part]);
        }
    }
    Entry::of(tag("ECO").unwrap_or_default(), &name, game.end().position()?)
}

fn read_table(text: &str) -> Result<Vec<Named>> {
    let mut header: Vec<String> = ["eco", "name", "pgn"].map(Into::into).into();
    let mut entries = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        // Files that were joined have a header each, and perhaps a byte order mark.
        let fields: Vec<_> = line.trim_start_matches('\u{feff}').split('\t').map(unquoted).collect();
        let has = |column| fields.iter().any(|field| field.eq_ignore_ascii_case(column));
        if has("eco") && ["name", "pgn", "epd"].into_iter().any(has) {
            header = fields.iter().map(|field| field.to_ascii_lowercase()).collect();
        } else {
            entries
                .push(read_row(&header, &fields).map_err(|error| placed(&format!("line {number}"), &error))?);
        }
    }
    Ok(entries)
}

fn read_row(header: &[String], fields: &[String]) -> Result<Named> {
    let field = |name| Some(fields.get(header.iter().position(|column| column == name)?)?.as_str());
    let position = match (field("epd"), field("pgn")) {
        (Some(epd), _) => Position::from_fen(epd)?,
        (None, Some(moves)) => Line::new(moves)?.end().clone(),
        (None, None) => return Err(invalid(format!("the opening has no moves; {FORMS}"))),
    };
    Entry::of(field("eco").unwrap_or_default(), field("name").unwrap_or_default(), position)
}

/// A spreadsheet saves a field that holds a comma or a quote in quotes.
fn unquoted(field: &str) -> String {
    let inside = field.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.map_or_else(|| field.trim().to_owned(), |inside| inside.replace("\"\"", "\""))
}

pub(super) fn quoted(field: &str) -> String {
    if field.contains('"') { format!("\"{}\"", field.replace('"', "\"\"")) } else { field.to_owned() }
}
