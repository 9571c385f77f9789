//! A trial replay, by which a sink can decide whether it wants a game.

use std::cell::Cell;

use super::lex::Lexer;
use super::log::Log;
use super::replay::Replay;
use super::{Head, Sink, language};
use crate::{Position, ReadLanguage, ReadOptions};

/// The moves that follow a game's head.
pub(super) struct Movetext<'a> {
    lexer: Lexer<'a>,
    options: &'a ReadOptions,
    /// A place in the main line that a rehearsal has reached.
    reached: Cell<usize>,
}

impl<'a> Movetext<'a> {
    #[inline(always)]
    pub fn new(lexer: Lexer<'a>, options: &'a ReadOptions) -> Self {
        Self { reached: Cell::new(lexer.at), lexer, options }
    }

    /// From where the end of a game that is not wanted must still be looked for.
    pub fn unpassed(&self) -> usize {
        self.reached.get()
    }
}

impl Head<'_> {
    pub fn options(&self) -> &ReadOptions {
        self.movetext.options
    }

    /// Plays the game to another sink, without `begin`, `end` or diagnostics, until that has enough.
    /// False if it met moves that could not be read.
    pub fn rehearse(&self, start: &Position, sink: &mut impl Sink) -> bool {
        let Movetext { lexer, options, reached } = self.movetext;
        // If the text runs out, the replay that follows must find that out for itself.
        let text = lexer.text.clone();
        let (lexer, mut log) = (Lexer { text: &text, ..lexer.clone() }, Log::silent(&text));
        let language = match options.language {
            ReadLanguage::Fixed(language) => language,
            ReadLanguage::Auto => language::choose(&lexer, start, options, &mut log),
        };
        #[cfg(movetext_web)]
        let sink = &mut (sink as &mut dyn Sink);
        let played = Replay::new(lexer, start, language, options, &mut log, sink).run(&[]);
        if !text.is_starved() {
            reached.set(played.marker.map_or(played.end, |(_, span)| span.start));
        }
        log.errors == 0 && !text.is_starved()
    }
}
