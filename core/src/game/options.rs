//! A new game from its start and its tags together.

use super::Rules;
use crate::{Error, Game, Kind, Position, Result, Variant};

options! {
    /// What a new game is made of.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub struct GameOptions {
        /// The start, if it is not the usual one.
        pub fen: Option<String> = None,
        /// Whether it is Chess960. By default the FEN and the tags decide.
        pub chess960: Option<bool> = None,
        /// The rules, if they are not those of chess.
        pub variant: Option<Variant> = None,
        /// Names and values, in their order. They come after the tags that `fen` needs.
        pub tags: Vec<(String, String)> = Vec::new(),
    }
}

impl Game {
    /// A game with no moves. Tags that contradict another option are an `invalid-argument`.
    ///
    /// ```
    /// let mut options = movetext::GameOptions::default();
    /// options.tags.push(("Variant".into(), "Chess960".into()));
    /// assert!(movetext::Game::from_options(&options)?.is_chess960());
    /// options.chess960 = Some(false);
    /// assert!(movetext::Game::from_options(&options).is_err());
    /// # Ok::<(), movetext::Error>(())
    /// ```
    pub fn from_options(options: &GameOptions) -> Result<Self> {
        let contradiction = |what, option| {
            Err(Error::new(Kind::InvalidArgument, format!("the tags give another {what} than {option} does")))
        };
        let rules = Rules { variant: options.variant.unwrap_or_default(), chess960: options.chess960 };
        let mut game = Self::under(options.fen.as_deref(), rules)?;
        if options.tags.is_empty() {
            return Ok(game);
        }
        let tagged = options
            .tags
            .iter()
            .rfind(|(name, _)| name == "Variant")
            .and_then(|(_, value)| Rules::tagged(value));
        if options.variant.zip(tagged).is_some_and(|(variant, tagged)| variant != tagged.variant) {
            return contradiction("variant", "the option");
        }
        let asked = game.start().map(Position::epd)?;
        game.update_tags(options.tags.iter().map(|(name, value)| (name, value)))?;
        let has_fen_tag = options.tags.iter().any(|(name, _)| name == "FEN");
        if options.fen.is_some() && has_fen_tag && game.start().map(Position::epd)? != asked {
            return contradiction("start", "fen");
        }
        if options.chess960.is_some_and(|chess960| chess960 != game.is_chess960()) {
            return contradiction("variant", "chess960");
        }
        Ok(game)
    }
}
