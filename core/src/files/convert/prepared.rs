//! What a thread makes of a game, so that little is left to do in the order of the input.

use std::io::Write;

use super::{ConvertOptions, OutputFormat};
use crate::select::known;
use crate::{Diagnostic, Error, Game, GameKey, Result};

/// JSON takes many times the bytes of PGN, so that of a longer game is written as a stream.
const MAX_JSON_SOURCE: usize = 1 << 20;

pub(super) struct Prepared {
    pub identity: Option<GameKey>,
    pub sort_key: Vec<u8>,
    /// The value of the tag to split by, if it is known.
    pub group: Option<String>,
    text: Text,
}

enum Text {
    /// An error counts only if the game is to be written.
    Written(Result<Vec<u8>>),
    /// Its JSON is long, or shows the places of its diagnostics, which a thread cannot know.
    Held(Box<Game>),
}

impl Prepared {
    /// `is_dropped` tells a game that is already known to go nowhere.
    pub fn new(
        mut game: Game,
        options: &ConvertOptions,
        is_dropped: impl Fn(Option<GameKey>) -> bool,
    ) -> Self {
        let identity = options.unique.and_then(|by| by.key(&game));
        let mut prepared =
            Self { identity, sort_key: Vec::new(), group: None, text: Text::Written(Ok(Vec::new())) };
        if !is_dropped(identity) {
            prepared.text = match prepared.edit(&mut game, options) {
                Err(error) => Text::Written(Err(error)),
                Ok(()) if options.to == OutputFormat::Json && must_wait(&game) => Text::Held(Box::new(game)),
                Ok(()) => Text::Written(options.to.write(&game, &options.write)),
            };
        }
        prepared
    }

    /// Changes the tags, and takes the keys from them before any is dropped.
    fn edit(&mut self, game: &mut Game, options: &ConvertOptions) -> Result<()> {
        if let Some(openings) = &options.openings {
            openings.label(game);
        }
        if !options.set_tags.is_empty() {
            game.update_tags(options.new_tags())?;
        }
        self.sort_key = options.sort.as_ref().map(|order| order.key(game)).unwrap_or_default();
        self.group = options.split_tag().and_then(|tag| known(game.tags().get(tag)?)).map(str::to_owned);
        options.drop_tags.iter().try_for_each(|name| game.remove_tag(name).map(drop))
    }

    /// Writes the game, which has this number and these diagnostics in the whole input.
    pub fn write(&mut self, number: u64, diagnostics: Vec<Diagnostic>, out: &mut impl Write) -> Result<()> {
        match &mut self.text {
            Text::Written(Ok(text)) => Ok(out.write_all(text)?),
            Text::Written(Err(error)) => Err(Error::new(error.kind(), format!("game {number}: {error}"))),
            Text::Held(game) => {
                game.origin_mut().diagnostics = diagnostics;
                game.write_json(&mut *out)?;
                Ok(out.write_all(b"\n")?)
            }
        }
    }
}

fn must_wait(game: &Game) -> bool {
    !game.diagnostics().is_empty() || game.source().is_some_and(|source| source.len() > MAX_JSON_SOURCE)
}
