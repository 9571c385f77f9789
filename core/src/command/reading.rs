//! The arguments that `check`, `find` and `convert` share.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::ValueHint;
use clap::builder::{OsStringValueParser, TypedValueParser};

use crate::{Encoding, Error, EvalPov, Notation, ReadLanguage, ReadOptions, Variant};

use super::input::Input;
use super::status::Stop;
use super::wildcards;

/// Those that one argument names.
type Inputs = Vec<Input>;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct Reading {
    /// PGN: plain, in a zip archive, or compressed with gzip, bzip2 or zstd; - is standard input
    #[arg(value_name = "FILE", required = true, help_heading = None, value_hint = ValueHint::FilePath)]
    #[arg(value_parser = OsStringValueParser::new().try_map(inputs_named))]
    inputs: Vec<Inputs>,
    /// How many threads to use, if not one for each core
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Accept only the standard's import format
    #[arg(long)]
    strict: bool,
    /// The input's encoding, such as latin-1 for files from ChessBase; FILE=NAME sets one input's own, and may be repeated
    #[arg(long, value_name = "[FILE=]NAME", default_value = "utf-8", value_parser = encoding, allow_hyphen_values = true)]
    encoding: Vec<(Option<PathBuf>, Encoding)>,
    /// The language of the piece letters, such as de, or auto to find it for each game
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: ReadLanguage,
    /// The notation of the moves; only iccf needs to be named
    #[arg(long, value_name = "NAME", default_value = "san", value_parser = one_of!(Notation))]
    notation: Notation,
    /// Read every game as Chess960
    #[arg(long)]
    chess960: bool,
    /// Play and check the games of Lichess's seven variants
    #[arg(long)]
    variants: bool,
    /// The rules of EPD, FENs and games with no Variant tag; it implies --variants
    #[arg(long, value_name = "NAME", value_parser = one_of!(Variant))]
    variant: Option<Variant>,
    /// The side that the input's [%eval] counts from; what is written is always White's
    #[arg(long, value_name = "SIDE", default_value = "white", value_parser = one_of!(EvalPov))]
    eval_pov: EvalPov,
    /// Take evaluations and times from match tools' comments, such as {+0.31/14 0.89s}
    #[arg(long)]
    engine_comments: bool,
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

fn inputs_named(argument: OsString) -> Result<Inputs, glob::GlobError> {
    let names = if cfg!(windows) { wildcards::expand(argument)? } else { vec![argument] };
    Ok(names.into_iter().map(Input::from).collect())
}

fn encoding(text: &str) -> Result<(Option<PathBuf>, Encoding), Error> {
    let (file, name) = text.rsplit_once('=').map_or((None, text), |(file, name)| (Some(file.into()), name));
    Ok((file, name.parse()?))
}

impl Reading {
    /// Each with its encoding.
    pub fn inputs(&self) -> Result<Vec<(&Input, Encoding)>, Stop> {
        let mut files = self.encoding.iter().filter_map(|(file, _)| file.as_deref());
        if let Some(file) = files.find(|file| !self.inputs.iter().flatten().any(|input| input.is_at(file))) {
            return Err(Stop::could_not_run(format!(
                "--encoding names {}, which is no input",
                file.display()
            )));
        }
        let encoding_of = |input: &Input| {
            let fitting =
                self.encoding.iter().filter(|(file, _)| file.as_ref().is_none_or(|file| input.is_at(file)));
            fitting.max_by_key(|(file, _)| file.is_some()).map(|&(_, encoding)| encoding).unwrap_or_default()
        };
        Ok(self.inputs.iter().flatten().map(|input| (input, encoding_of(input))).collect())
    }

    pub fn threads(&self) -> Option<usize> {
        self.threads.map(NonZeroUsize::get)
    }

    /// All but the encoding.
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.strict = self.strict;
        options.language = self.language;
        options.notation = self.notation;
        options.chess960 = self.chess960;
        options.variants = self.variants;
        options.variant = self.variant;
        options.eval_pov = self.eval_pov;
        options.engine_comments = self.engine_comments;
        options.max_game_bytes = self.max_game_bytes;
        options.max_depth = self.max_depth;
        options.max_diagnostics = self.max_diagnostics;
        options
    }
}
