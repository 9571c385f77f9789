//! The options that all readers share.

use std::fmt;
use std::str::FromStr;

use crate::{Encoding, Error, Language, Notation, OnError, Result, Variant};

named_enum! {
    /// The side that the input's evaluations count from.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum EvalPov as "eval_pov value" {
        /// White's, as the supplement to the standard says.
        #[default]
        White = "white",
        /// The side that made the move.
        Mover = "mover",
    }
}

/// The language of the piece letters in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadLanguage {
    /// This one, for every game.
    Fixed(Language),
    /// For each game, the one under which all its moves are legal.
    Auto,
}

impl Default for ReadLanguage {
    fn default() -> Self {
        Self::Fixed(Language::ENGLISH)
    }
}

impl From<Language> for ReadLanguage {
    fn from(language: Language) -> Self {
        Self::Fixed(language)
    }
}

impl FromStr for ReadLanguage {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self> {
        if code == "auto" {
            return Ok(Self::Auto);
        }
        let or_auto = |error: Error| Error::new(error.kind(), format!("{}, or auto", error.message()));
        code.parse().map(Self::Fixed).map_err(or_auto)
    }
}

option_from_str!(ReadLanguage);

impl fmt::Display for ReadLanguage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Fixed(language) => language.code(),
            Self::Auto => "auto",
        })
    }
}

impl ReadLanguage {
    /// The languages that a game may be in, without those that repeat another's letters.
    pub(super) fn candidates(self) -> impl Iterator<Item = Language> {
        Language::all().filter(move |&language| match self {
            Self::Fixed(fixed) => language == fixed,
            Self::Auto => language.is_first_of_its_letters(),
        })
    }
}

options! {
    /// How to read PGN or EPD.
    ///
    /// ```
    /// let mut options = movetext::ReadOptions::default();
    /// options.language = "de".parse()?;
    /// assert_eq!(movetext::parse_pgn("1. Sf3 *", &options)?[0].sans(), ["Nf3"]);
    /// # Ok::<(), movetext::Error>(())
    /// ```
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub struct ReadOptions {
        /// What to do with a game that has an error.
        pub on_error: OnError = OnError::default(),
        /// Accepts only the standard's import format, with canonical SAN and six-field FEN.
        pub strict: bool = false,
        /// The encoding of the bytes.
        pub encoding: Encoding = Encoding::default(),
        /// The language of the piece letters.
        pub language: ReadLanguage = ReadLanguage::default(),
        /// [`Notation::Iccf`] reads numeric moves too, and [`Notation::Descriptive`] descriptive ones. The
        /// others are always read, unless `strict`.
        pub notation: Notation = Notation::default(),
        /// Reads every game as Chess960, whatever its tags say.
        pub chess960: bool = false,
        /// Plays the games of Lichess's variants, which are else `unsupported-variant`.
        pub variants: bool = false,
        /// The rules of EPD records, and of games with no `Variant` tag. It turns `variants` on.
        pub variant: Option<Variant> = None,
        /// The side that `[%eval]` counts from. What is read is always turned to White's.
        pub eval_pov: EvalPov = EvalPov::White,
        /// Takes evaluations and times from match tools' comments, such as `{+0.31/14 0.89s}`.
        pub engine_comments: bool = false,
        /// The longest game, with any text before it: 64 MiB.
        pub max_game_bytes: usize = 64 << 20,
        /// How deep variations may nest: 1,000.
        pub max_depth: usize = 1000,
        /// How many diagnostics a game keeps: 100. One more then says that there were others.
        pub max_diagnostics: usize = 100,
        /// How many diagnostics a report keeps: 1,000. Its counts stay exact.
        pub max_report_diagnostics: usize = 1000,
    }
}

impl ReadOptions {
    /// Those that change what a text means, as JSON for [`from_json`](crate::Options::from_json), or
    /// nothing where all have their defaults.
    #[cold]
    pub(crate) fn meaning(&self) -> Box<str> {
        let json = |options: &Self| {
            let Self { strict, notation, chess960, variants, variant, eval_pov, engine_comments, .. } =
                options;
            serde_json::json!({
                "strict": strict, "language": options.language.to_string(), "notation": notation,
                "chess960": chess960, "variants": variants, "variant": variant, "eval_pov": eval_pov,
                "engine_comments": engine_comments, "max_depth": options.max_depth, "max_game_bytes": options.max_game_bytes,
            })
        };
        let own = json(self);
        if own == json(&Self::default()) { Box::default() } else { own.to_string().into() }
    }
}
