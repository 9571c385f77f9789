//! The sink that builds each `Game`.

use super::{Ending, Head, Sink};
use crate::game::commands::Command;
use crate::game::{Builder, Origin};
use crate::{Error, Game, Move, Position};

/// Takes whole games, on the thread that read them.
pub(crate) trait Collect {
    type Batch;

    /// This and the next are the [`Sink`]'s, for a collector that follows the replay.
    fn begin(&mut self, _head: &Head<'_>) {}

    #[inline(always)]
    fn play(&mut self, _mv: Move, _reached: &Position) {}

    /// Whether a game is to keep the text that it was read from.
    fn wants_source(&self) -> bool {
        true
    }

    /// `number` counts from the start of the piece.
    fn add(&mut self, game: Game, number: u64);

    fn take(&mut self) -> Self::Batch;
}

/// Holds one game, for a reader that takes each before it reads the next.
impl Collect for Option<Game> {
    type Batch = Self;

    fn add(&mut self, game: Game, _number: u64) {
        *self = Some(game);
    }

    fn take(&mut self) -> Self {
        Option::take(self)
    }
}

pub(crate) struct GameSink<C> {
    builder: Builder,
    collector: C,
}

impl<C> GameSink<C> {
    pub fn new(collector: C) -> Self {
        Self { builder: Builder::default(), collector }
    }
}

impl<C: Collect> Sink for GameSink<C> {
    type Batch = C::Batch;

    #[inline(always)]
    fn wants_text(&self) -> bool {
        true
    }

    fn begin(&mut self, head: &Head<'_>) -> bool {
        self.collector.begin(head);
        self.builder
            .begin(head.start.as_ref().cloned().map_err(|error| Error::new(error.kind(), error.message())));
        self.builder.tags = head.all_tags();
        true
    }

    #[inline(always)]
    fn play(&mut self, mv: Move, reached: &Position) {
        self.builder.play(mv);
        self.collector.play(mv, reached);
    }

    fn open_variation(&mut self) {
        self.builder.open_variation();
    }

    fn close_variation(&mut self) {
        self.builder.close_variation();
    }

    #[inline(always)]
    fn command(&mut self, command: Command) {
        self.builder.command(command);
    }

    fn nag(&mut self, nag: u8) {
        self.builder.nag(nag);
    }

    fn comment(&mut self, text: &[u8]) {
        self.builder.comment(text);
    }

    fn starting_comment(&mut self, text: &str) {
        self.builder.starting_comment(text);
    }

    fn unread(&mut self, text: &str) {
        self.builder.unread(text);
    }

    fn raw_movetext(&mut self, text: &str) {
        self.builder.raw_movetext(text);
    }

    fn end(&mut self, ending: Ending<'_>) {
        let game = self.builder.finish(Origin {
            source: if self.collector.wants_source() { ending.source().into_owned() } else { String::new() },
            preamble: ending.preamble().map(Into::into),
            result: ending.result,
            offset: ending.offset,
            language: ending.language,
            read_options: if ending.findings.errors > 0 {
                ending.head.options().meaning()
            } else {
                Box::default()
            },
            diagnostics: ending.findings.diagnostics,
        });
        self.collector.add(game, ending.number);
    }

    fn abandon(&mut self) {
        self.builder.finish(Origin::default());
    }

    fn take(&mut self) -> C::Batch {
        self.collector.take()
    }
}
