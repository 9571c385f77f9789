//! What a thread makes of a game, so that little is left to do in the order of the input.

use std::io::Write;

use super::noted::Noted;
use super::{ConvertOptions, OutputFormat};
use crate::files::sieve::Picked;
use crate::notation::SanWord;
use crate::pgn::{Collect, Head};
use crate::select::known;
use crate::{Diagnostic, Error, Game, GameKey, Move, Position, Result, Style};

/// JSON takes many times the bytes of PGN, so that of a longer game is written as a stream.
const MAX_JSON_SOURCE: usize = 1 << 20;

/// Prepares each game as soon as it has been read.
pub(super) struct Preparer<'a> {
    options: &'a ConvertOptions,
    /// Tells a game that is already known to go nowhere.
    is_dropped: &'a (dyn Fn(Option<GameKey>) -> bool + Sync),
    noted: Noted,
    /// Noting was of use for the last game, or would have been.
    is_worth_noting: bool,
    picked: Vec<Picked<Prepared>>,
}

impl<'a> Preparer<'a> {
    pub fn new(
        options: &'a ConvertOptions,
        is_dropped: &'a (dyn Fn(Option<GameKey>) -> bool + Sync),
    ) -> Self {
        Self { options, is_dropped, noted: Noted::new(), is_worth_noting: true, picked: Vec::new() }
    }
}

impl Collect for Preparer<'_> {
    type Batch = Vec<Picked<Prepared>>;

    fn begin(&mut self, head: &Head<'_>) {
        let ConvertOptions { to, write, .. } = self.options;
        let writes_san =
            *to == OutputFormat::Pgn && Style::new(write.language, write.notation) == Style::default();
        self.noted.begin(head.start.as_ref().ok().filter(|_| writes_san && self.is_worth_noting));
    }

    #[inline(always)]
    fn play(&mut self, mv: Move, reached: &Position) {
        self.noted.play(mv, reached);
    }

    fn wants_source(&self) -> bool {
        self.options.to == OutputFormat::Json
    }

    fn add(&mut self, game: Game, number: u64) {
        let identity = self.options.unique.and_then(|by| by.key(&game));
        let mut made =
            Prepared { identity, sort_key: Vec::new(), group: None, text: Text::Written(Ok(Vec::new())) };
        let (diagnostics, is_dropped) = (game.diagnostics().to_vec(), (self.is_dropped)(identity));
        self.is_worth_noting = !is_dropped && game.tree().is_one_line();
        if !is_dropped {
            let sans = self.noted.finish(&game);
            made.fill(game, self.options, sans);
        }
        self.picked.push(Picked { number, diagnostics, made });
    }

    fn take(&mut self) -> Self::Batch {
        std::mem::take(&mut self.picked)
    }
}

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
    fn fill(&mut self, mut game: Game, options: &ConvertOptions, sans: Option<&[SanWord]>) {
        self.text = match self.edit(&mut game, options) {
            Err(error) => Text::Written(Err(error)),
            Ok(()) if options.to == OutputFormat::Json && must_wait(&game) => Text::Held(Box::new(game)),
            Ok(()) => Text::Written(options.to.write(&game, &options.write, sans)),
        };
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
