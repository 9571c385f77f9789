//! The typed setters for boards and reading.

use std::ffi::c_void;

use movetext::{Language, Notation, OnError, Result};

use crate::options::{mt_options, mt_progress, put};
use crate::tags::Tag;

/// How moves are spelled: one of `MT_NOTATION_...`.
pub type mt_notation = i32;
/// `Nf3`, the default.
pub const MT_NOTATION_SAN: mt_notation = 0;
/// `Ng1-f3`.
pub const MT_NOTATION_LONG: mt_notation = 1;
/// SAN with pictures for the pieces.
pub const MT_NOTATION_FIGURINE: mt_notation = 2;
/// `7163`.
pub const MT_NOTATION_ICCF: mt_notation = 3;
/// English descriptive: `N-KB3`.
pub const MT_NOTATION_DESCRIPTIVE: mt_notation = 4;
constants!(
    mt_notation,
    Notation,
    [
        MT_NOTATION_SAN = San,
        MT_NOTATION_LONG = Long,
        MT_NOTATION_FIGURINE = Figurine,
        MT_NOTATION_ICCF = Iccf,
        MT_NOTATION_DESCRIPTIVE = Descriptive
    ]
);

/// What a reader does with a game that has an error: one of `MT_ON_ERROR_...`.
pub type mt_on_error = i32;
/// The call for that game fails, and the next call reads on. The default.
pub const MT_ON_ERROR_RAISE: mt_on_error = 0;
/// The game is given with its diagnostics.
pub const MT_ON_ERROR_KEEP: mt_on_error = 1;
/// The game is left out and counted.
pub const MT_ON_ERROR_SKIP: mt_on_error = 2;
constants!(
    mt_on_error,
    OnError,
    [MT_ON_ERROR_RAISE = Raise, MT_ON_ERROR_KEEP = Keep, MT_ON_ERROR_SKIP = Skip]
);

/// ==== OPTIONS FOR BOARDS AND READING ======================================================
///
/// For boards and reading: accept only what the standard allows. The default is false.
pub fn mt_options_set_strict(options: &mut mt_options, strict: bool) -> Result<()> {
    options.set("strict", strict)
}

/// For boards, games, reading and `mt_board_uci`: whether it is Chess960. Until this is set, the
/// FEN and the tags decide. In a file they can still make a game Chess960 when it is false.
pub fn mt_options_set_chess960(options: &mut mt_options, chess960: bool) -> Result<()> {
    options.set("chess960", chess960)
}

/// For boards: accept null moves. The default is false.
pub fn mt_options_set_allow_null(options: &mut mt_options, allow_null: bool) -> Result<()> {
    options.set("allow_null", allow_null)
}

/// For `mt_game_new`: the game's tags, as `mt_game_update_tags` sets them. They are copied.
pub fn mt_options_set_tags(options: &mut mt_options, tags: Vec<Tag>) -> Result<()> {
    put(&mut options.game.value.tags, tags)
}

/// For moves read or written: the ISO 639-1 code of the piece letters, "en" by default. Readers
/// and checks also take "auto".
pub fn mt_options_set_language(options: &mut mt_options, code: &str) -> Result<()> {
    options.set("language", code)
}

/// Lists the codes that `mt_options_set_language` knows. They are static.
pub fn mt_language_codes() -> Result<impl Iterator<Item = &'static str>> {
    Ok(Language::all().map(|language| language.code()))
}

/// For moves read or written: their notation.
pub fn mt_options_set_notation(options: &mut mt_options, notation: Notation) -> Result<()> {
    options.set("notation", notation)
}

/// For PGN and EPD that is read: "utf-8" (the default), "latin-1" or any label that browsers know.
/// PGN is written only in the first two.
pub fn mt_options_set_encoding(options: &mut mt_options, label: &str) -> Result<()> {
    options.set("encoding", label)
}

/// For readers: what to do with a game or record that has an error.
pub fn mt_options_set_on_error(options: &mut mt_options, on_error: OnError) -> Result<()> {
    options.set("on_error", on_error)
}

/// For reading: the size of the largest game. The default is 64 MiB.
pub fn mt_options_set_max_game_bytes(options: &mut mt_options, limit: usize) -> Result<()> {
    options.set("max_game_bytes", limit)
}

/// For reading: how deep variations may nest. The default is 1,000.
pub fn mt_options_set_max_depth(options: &mut mt_options, limit: usize) -> Result<()> {
    options.set("max_depth", limit)
}

/// For reading: how many diagnostics a game keeps. The default is 100.
pub fn mt_options_set_max_diagnostics(options: &mut mt_options, limit: usize) -> Result<()> {
    options.set("max_diagnostics", limit)
}

/// For checks: how many diagnostics a report keeps. The default is 1,000. Its counts stay exact.
pub fn mt_options_set_max_report_diagnostics(options: &mut mt_options, limit: usize) -> Result<()> {
    options.set("max_report_diagnostics", limit)
}

/// For checks: how many threads to use, from 1. The default is one for each core. They all end
/// before the call returns.
pub fn mt_options_set_threads(options: &mut mt_options, threads: usize) -> Result<()> {
    options.set("threads", threads)
}

/// For checks and perft: a function that sees the progress and can cancel; null for none.
/// `context` stays the caller's, and is only passed on.
pub fn mt_options_set_progress(
    options: &mut mt_options,
    progress: mt_progress,
    context: *mut c_void,
) -> Result<()> {
    put(&mut options.progress, (progress, context))
}
