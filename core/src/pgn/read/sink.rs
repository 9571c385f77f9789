//! What the replay tells of each game. Counting, building a `Game` and filling a table differ only here.

use std::borrow::Cow;

use super::Findings;
use super::lex::{Span, Text};
use super::rehearsal::Movetext;
use super::tags::TagList;
use crate::game::commands::Command;
use crate::game::tagged_result;
use crate::{GameResult, Language, Move, Position, Result, Tags};

/// A game's tags and start.
pub(crate) struct Head<'a> {
    pub(super) text: &'a Text<'a>,
    pub(super) tags: &'a TagList,
    pub(super) movetext: &'a Movetext<'a>,
    /// An error for a bad `FEN` tag or an unsupported variant. Then no move follows.
    pub start: &'a Result<Position>,
}

impl<'a> Head<'a> {
    pub fn tag(&self, name: &str) -> Option<Cow<'a, str>> {
        let value = self.tags.value(self.text, name)?;
        Some(respelled(name, &value).map_or(value, Cow::Borrowed))
    }

    pub fn all_tags(&self) -> Tags {
        let Some((section, start)) = self.tags.plain_section(self.text) else {
            let mut tags = Tags::default();
            self.for_each_tag(|name, value| tags.push(name, value));
            return tags;
        };
        let within = |span: &Span| span.start - start..span.end - start;
        let mut tags =
            Tags::within(section, self.tags.iter().map(|tag| [within(&tag.name), within(&tag.value)]));
        if let Some(written) = self.tags.get(self.text, "Result").map(|tag| &section[within(&tag.value)])
            && let Some(standard) = respelled("Result", written).filter(|&standard| standard != written)
        {
            tags.set("Result", standard);
        }
        tags
    }

    /// Gives each name with its value.
    pub fn for_each_tag(&self, mut visit: impl FnMut(&str, &str)) {
        self.tags.for_each(self.text, |name, value| visit(name, respelled(name, value).unwrap_or(value)));
    }
}

/// The standard's spelling of a `Result` tag such as `½–½`, which must equal the written marker.
#[inline]
fn respelled(name: &str, value: &str) -> Option<&'static str> {
    (name == "Result").then(|| tagged_result(value.as_bytes()))?.map(GameResult::as_str)
}

/// A game that has been read to its end.
pub(crate) struct Ending<'a> {
    pub head: Head<'a>,
    /// From 1, counted from the start of the piece.
    pub number: u64,
    /// Of the game's first byte, in the whole input.
    pub offset: u64,
    pub result: GameResult,
    /// The moves of the main line.
    pub plies: u64,
    /// The language that `auto` chose.
    pub language: Option<Language>,
    pub findings: Findings,
    pub(super) source: Span,
    pub(super) preamble: Option<Span>,
}

impl<'a> Ending<'a> {
    pub fn source(&self) -> Cow<'a, str> {
        self.head.text.str(self.source.clone())
    }

    pub fn preamble(&self) -> Option<Cow<'a, str>> {
        self.preamble.clone().map(|span| self.head.text.lines(span))
    }
}

/// Each game is `begin`, its contents in the order of the text, then `end`. Where the text runs out
/// first, `abandon` comes in place of `end`, and the game begins again when more has come.
pub(crate) trait Sink {
    /// What the games that have ended add up to.
    type Batch
    where
        Self: Sized;

    /// Whether comments and unread text are wanted. They are made only if so.
    #[inline(always)]
    fn wants_text(&self) -> bool {
        false
    }

    /// Whether anything of a comment matters. If not, nor are its warnings given.
    #[inline(always)]
    fn wants_comments(&self) -> bool {
        true
    }

    /// False if only `end` matters, and no comment. Then a faultless rehearsal can stand for the replay.
    #[inline(always)]
    fn wants_moves(&self) -> bool {
        true
    }

    /// Whether it matters who has won on the board. Asked after the last move.
    #[inline(always)]
    fn wants_winner(&self) -> bool {
        true
    }

    /// False passes over the moves without playing or checking them. The game still ends.
    fn begin(&mut self, _head: &Head<'_>) -> bool {
        true
    }

    /// A legal move in its canonical form, in the innermost open variation or else the main line. The
    /// rights, en passant square and halfmove clock of the position that it has `reached` may be stale.
    #[inline(always)]
    fn play(&mut self, _mv: Move, _reached: &Position) {}

    /// True stops the replay where it is. Only the sink of a [rehearsal](Head::rehearse) may say so.
    #[inline(always)]
    fn has_enough(&self) -> bool {
        false
    }

    /// Starts an alternative to the last move.
    fn open_variation(&mut self) {}

    fn close_variation(&mut self) {}

    /// This and the next four are about the last move, or about the start if there is none.
    fn command(&mut self, _command: Command) {}

    fn nag(&mut self, _nag: u8) {}

    /// `text` is UTF-8, which a sink can check once for a whole game.
    fn comment(&mut self, _text: &[u8]) {}

    /// A comment that stood before the move.
    fn starting_comment(&mut self, _text: &str) {}

    fn unread(&mut self, _text: &str) {}

    /// The whole movetext of an unsupported variant.
    fn raw_movetext(&mut self, _text: &str) {}

    fn end(&mut self, ending: Ending<'_>);

    /// Forgets the game that has begun.
    fn abandon(&mut self) {}

    fn take(&mut self) -> Self::Batch
    where
        Self: Sized;
}
