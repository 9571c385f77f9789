//! The arguments that `check` and `convert` share.

use std::num::NonZeroUsize;

use movetext::{Encoding, Notation, ReadLanguage, ReadOptions};

use crate::input::Input;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct Reading {
    /// PGN: plain, in a zip archive, or compressed with gzip, bzip2 or zstd; - is standard input
    #[arg(value_name = "FILE", required = true, help_heading = None)]
    pub inputs: Vec<Input>,
    /// How many threads to use, if not one for each core
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Accept only the standard's import format
    #[arg(long)]
    strict: bool,
    /// The input's encoding, such as latin-1 for files from ChessBase
    #[arg(long, value_name = "NAME", default_value = "utf-8")]
    encoding: Encoding,
    /// The language of the piece letters, such as de, or auto to find it for each game
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: ReadLanguage,
    /// The notation of the moves; only iccf needs to be named
    #[arg(long, value_name = "NAME", default_value = "san", value_parser = one_of!(Notation))]
    notation: Notation,
    /// Read every game as Chess960
    #[arg(long)]
    chess960: bool,
    /// The most bytes in a game
    #[arg(long, value_name = "N", default_value_t = ReadOptions::default().max_game_bytes)]
    max_game_bytes: usize,
    /// The deepest nesting of variations
    #[arg(long, value_name = "N", default_value_t = ReadOptions::default().max_depth)]
    max_depth: usize,
    /// The most diagnostics for a game
    #[arg(long, value_name = "N", default_value_t = ReadOptions::default().max_diagnostics)]
    max_diagnostics: usize,
}

impl Reading {
    pub fn threads(&self) -> Option<usize> {
        self.threads.map(NonZeroUsize::get)
    }

    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.strict = self.strict;
        options.encoding = self.encoding;
        options.language = self.language;
        options.notation = self.notation;
        options.chess960 = self.chess960;
        options.max_game_bytes = self.max_game_bytes;
        options.max_depth = self.max_depth;
        options.max_diagnostics = self.max_diagnostics;
        options
    }
}
