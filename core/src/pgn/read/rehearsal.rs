//! A trial replay, by which a sink can decide whether it wants a game.

use std::cell::Cell;

use super::lex::Lexer;
use super::log::Log;
use super::replay::{Played, Replay};
use super::{Head, Sink, language};
use crate::{Position, ReadLanguage, ReadOptions};

/// The moves that follow a game's head.
pub(super) struct Movetext<'a> {
    lexer: Lexer<'a>,
    options: &'a ReadOptions,
    /// A place in the main line that a rehearsal has reached.
    reached: Cell<usize>,
    can_stand_in: bool,
    /// What a rehearsal came to that met no error before the game's end, and whether it stands for a replay.
    finished: Cell<Option<(Played, bool)>>,
}

impl<'a> Movetext<'a> {
    #[inline(always)]
    pub fn new(lexer: Lexer<'a>, options: &'a ReadOptions, wants_moves: bool) -> Self {
        let can_stand_in = !wants_moves && matches!(options.language, ReadLanguage::Fixed(_));
        Self { reached: Cell::new(lexer.at), lexer, options, can_stand_in, finished: Cell::new(None) }
    }

    /// What playing the moves or passing over them would come to, if a rehearsal has shown that.
    #[inline(always)]
    pub fn take_rehearsed(&self, is_wanted: bool) -> Option<Played> {
        let (played, stands_in) = self.finished.take()?;
        if is_wanted {
            stands_in.then_some(played)
        } else {
            Some(Played { end: played.end, marker: played.marker, ..Played::default() })
        }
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

    /// Whether a wanted game that is rehearsed to its end need not be played again.
    pub fn may_be_played_once(&self) -> bool {
        self.movetext.can_stand_in && self.tags.extras.is_empty()
    }

    /// Plays the game to another sink, without `begin`, `end` or diagnostics, until that has enough.
    /// False if it met moves that could not be read.
    pub fn rehearse(&self, start: &Position, sink: &mut impl Sink) -> bool {
        let Movetext { lexer, options, reached, finished, .. } = self.movetext;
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
            reached.set(played.marker.as_ref().map_or(played.end, |(_, span)| span.start));
        }
        let is_read = log.errors == 0 && !text.is_starved();
        if is_read && !sink.has_enough() {
            let stands_in = log.warnings == 0 && self.may_be_played_once() && sink.wants_winner();
            finished.set(Some((played, stands_in)));
        }
        is_read
    }
}
