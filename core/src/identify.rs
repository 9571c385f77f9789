//! Telling a file's format from its first bytes.

use crate::epd::{Cursor, is_remark, is_space};
use crate::pgn::Decoder;
use crate::{Encoding, Game, OnError, Parser, ReadOptions, Setup};

/// How much of a file is looked at.
pub(crate) const HEAD_BYTES: usize = 64 * 1024;

const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];

named_enum! {
    /// What [`identify`] finds a file to be.
    #[non_exhaustive]
    pub enum Format as "format" {
        /// PGN that starts with the seven roster tags in order, each on its own line.
        PgnExport = "pgn-export",
        /// Any other PGN.
        Pgn = "pgn",
        /// A position with no operations, and not of exactly four fields.
        Fen = "fen",
        /// A position of four fields, or one with operations.
        Epd = "epd",
    }
}

/// The format that uncompressed bytes start with, judged by the first 64 KiB. It does not say that
/// the rest is free of errors.
///
/// ```
/// use movetext::{Format, identify};
///
/// assert_eq!(identify(b"1. e4 e5 2. Nf3"), Some(Format::Pgn));
/// assert_eq!(identify(b"1. Install it"), None);
/// ```
pub fn identify(bytes: &[u8]) -> Option<Format> {
    let mut decoded = Vec::new();
    Decoder::new(Encoding::default()).decode(&bytes[..bytes.len().min(HEAD_BYTES)], true, &mut decoded);
    let text = String::from_utf8_lossy(&decoded);
    let lines =
        text.split(['\n', '\r']).map(|line| line.trim_matches(is_space)).filter(|line| !line.is_empty());
    if lines.clone().next()?.contains('\0') {
        return None;
    }
    if starts_with_roster(lines.clone()) {
        return Some(Format::PgnExport);
    }
    let position = lines.clone().find(|line| !is_remark(line)).and_then(position_format);
    position.or_else(|| holds_game(&text).then_some(Format::Pgn))
}

fn starts_with_roster<'a>(mut lines: impl Iterator<Item = &'a str>) -> bool {
    let is_tag = |line: &str, name| {
        let value = line.strip_prefix('[')?.strip_prefix(name)?.strip_prefix(" \"")?.strip_suffix("\"]")?;
        (!value.replace("\\\"", "").contains("\"]")).then_some(())
    };
    ROSTER.into_iter().all(|name| lines.next().and_then(|line| is_tag(line, name)).is_some())
}

fn position_format(line: &str) -> Option<Format> {
    let mut cursor = Cursor::new(line);
    let fields = cursor.fields();
    Setup::read(&fields.join(" "), crate::Variant::Chess, false).ok()?;
    match (fields.len(), cursor.has_operation()) {
        (4, _) | (5.., true) => Some(Format::Epd),
        _ => Some(Format::Fen),
    }
}

fn holds_game(text: &str) -> bool {
    let mut parser = Parser::new(&ReadOptions { on_error: OnError::Keep, ..ReadOptions::default() });
    parser.feed_str(text);
    parser.finish();
    parser.flatten().any(|game| is_surely_chess(&game))
}

/// A Git configuration has lines like tags, and prose may start with "a4".
fn is_surely_chess(game: &Game) -> bool {
    let has_chess_tag = ROSTER.iter().chain(&["FEN"]).any(|name| game.tags().get(name).is_some());
    let is_clean = game.diagnostics().is_empty();
    has_chess_tag || game.ply_count() >= if is_clean { 1 } else { 2 }
}
