//! Passing over movetext that is not played. It ends where playing it would have ended.

use super::pass::pass_bare_text;
use super::{Played, Replay};
use crate::pgn::read::Sink;
use crate::pgn::read::lex::{Span, Token};
use crate::pgn::read::tags::Extra;

/// What ends a skim, besides the next game's tags and the end of the input.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Until {
    /// A result outside any variation.
    Marker,
    /// The bracket that closes this variation.
    Bracket,
    /// A result, whatever the brackets say.
    AnyResult,
}

impl<S: Sink> Replay<'_, '_, S> {
    /// Finds the end of a game that the sink does not want.
    pub fn pass_over(mut self) -> Played {
        self.skim(Until::Marker);
        self.end_skimmed(false);
        self.played
    }

    /// Keeps the text of a game that has no start to play from.
    pub fn keep_as_text(mut self, extras: &[Extra], is_other_variant: bool) -> Played {
        self.keep_extras(extras);
        // A diagram that cannot be played from still has its comments and marks.
        while let Some((token, span)) = (!is_other_variant).then(|| self.lexer.peek()) {
            match token {
                Token::Comment(comment) if comment.is_closed => self.comment(comment),
                Token::Nag(Some(nag)) => self.nag(nag),
                _ => break,
            }
            self.lexer.at = span.end;
        }
        let start = self.lexer.at;
        self.skim(Until::Marker);
        if !is_other_variant {
            self.unread(start..self.lexer.at);
        }
        self.end_skimmed(!is_other_variant);
        if self.sink.wants_text() && is_other_variant {
            // A bad byte was read as a space. Its stand-in would cut the last comments off the game.
            let marked = self.played.marker.as_ref().map_or(self.played.end, |(_, span)| span.end);
            let last = self.text.lines(marked..self.played.end).replace(char::REPLACEMENT_CHARACTER, " ");
            self.sink.raw_movetext(&(self.text.lines(start..marked).into_owned() + &last));
        }
        self.played
    }

    /// Ends this line of play at a bad move, and keeps the rest of it as text.
    pub(super) fn cut_line(&mut self, bad_move: Span) {
        let start = self.line.lead.take().unwrap_or(bad_move.start);
        self.early.clear();
        self.line.is_cut = true;
        self.skim(if self.outer.is_empty() { Until::Marker } else { Until::Bracket });
        self.unread(start..self.lexer.at);
    }

    pub(super) fn keep_variation_as_text(&mut self, bracket: Span) {
        self.skim(Until::Bracket);
        if let (Token::Close, span) = self.lexer.peek() {
            self.lexer.at = span.end;
        }
        self.unread(bracket.start..self.lexer.at);
    }

    #[cold]
    pub(super) fn give_up_too_deep(&mut self, bracket: Span) {
        let limit = self.options.max_depth;
        let message = format!("variations nest more than {limit} deep; raise max_depth to read them");
        self.log.past_limit(bracket.clone(), message);
        self.played.is_too_deep = true;
        self.close_variations();
        self.line.is_cut = true;
        self.skim(Until::AnyResult);
        self.unread(bracket.start..self.lexer.at);
    }

    fn end_skimmed(&mut self, keeps_comments: bool) {
        self.played.end = self.lexer.at;
        if let (Token::Result(result), span) = self.lexer.next()
            && !self.text.is_starved()
        {
            self.read_marker(result, span, keeps_comments);
        }
    }

    /// Leaves the lexer at the end of the last token that is passed over.
    fn skim(&mut self, until: Until) {
        let mut depth = 0usize;
        // A word that repeats the `Result` tag may be the marker, as may `Resigns`, so then each is looked at.
        let mut searched =
            if self.lexer.own_marker.is_some() || self.lexer.descriptive { usize::MAX } else { 0 };
        loop {
            if self.lexer.at >= searched {
                let passed = pass_bare_text(self.text.bytes, self.lexer.at);
                (self.lexer.at, searched) = (passed.end, passed.searched);
            }
            let before = self.lexer.at;
            let (token, span) = self.lexer.next();
            let stops = match token {
                Token::End => true,
                Token::Result(_) => until == Until::AnyResult || until == Until::Marker && depth == 0,
                Token::Close => until == Until::Bracket && depth == 0,
                _ => false,
            };
            if stops || self.text.is_starved() {
                self.lexer.at = before;
                return;
            }
            match token {
                Token::Open => depth += 1,
                Token::Close => depth = depth.saturating_sub(1),
                Token::Comment(comment) if !comment.is_closed => self.log.unclosed_comment(span.start),
                _ => {}
            }
        }
    }
}
