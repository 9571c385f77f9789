//! Comments, and the typed commands in them.

use std::borrow::Cow;

use super::{Early, Replay};
use crate::game::commands::{self, Command, shortcut_command};
use crate::pgn::read::Sink;
use crate::pgn::read::lex::{Comment, Span, Text};
use crate::{Kind, Shown};

impl<'a, S: Sink> Replay<'a, '_, S> {
    pub(super) fn comment(&mut self, comment: Comment) {
        if !comment.is_closed {
            self.log.unclosed_comment(comment.inside().start - 1);
            self.unread(comment.inside());
        } else if self.line.lead.is_some() {
            self.early.push(Early::Comment(comment));
        } else {
            self.comment_on_last_move(comment);
        }
    }

    /// No move has come for what waited for one, so it goes to the move before.
    #[inline]
    pub(super) fn release_early(&mut self) {
        self.line.lead = None;
        if !self.early.is_empty() {
            self.give_early_to_last_move();
        }
    }

    #[cold]
    fn give_early_to_last_move(&mut self) {
        for early in std::mem::take(&mut self.early) {
            match early {
                Early::Comment(comment) => self.comment_on_last_move(comment),
                Early::Nag(nag) => self.sink.comment(format!("${nag}").as_bytes()),
            }
        }
    }

    /// Commands before a move stay text: they would say something else after it.
    pub(super) fn starting_comment(&mut self, comment: Comment) {
        if self.sink.wants_text()
            && let text = self.text.prose(comment.inside())
            && !text.trim().is_empty()
        {
            self.sink.starting_comment(text.trim());
        }
    }

    #[inline]
    pub(super) fn comment_on_last_move(&mut self, comment: Comment) {
        if !self.sink.wants_comments() {
            return;
        }
        let Span { start, end } = comment.inside();
        let inside = &self.text.bytes[start..end];
        // The text between the commands that were taken out, up to `kept_to`.
        let (mut prose, mut kept_to) = (Cow::Borrowed(&[][..]), start);
        let mut at = 0;
        while at + 1 < inside.len() {
            at += usize::from(inside.get(at) == Some(&b' '));
            if inside.get(at) != Some(&b'[') {
                let Some(found) = memchr::memchr(b'[', &inside[at..]) else { break };
                at += found;
            }
            // It holds no `}` or line end, so it lies inside the comment.
            if let Some((command, len)) =
                self.text.bytes[start + at..].first_chunk().and_then(shortcut_command)
            {
                self.add_prose(&mut prose, kept_to..start + at);
                self.command(command, start + at..start + at + len);
                at += len;
                kept_to = start + at;
                continue;
            }
            let Some(found) = commands::find(inside, at) else { break };
            at = found.span.end;
            let span = start + found.span.start..start + found.span.end;
            if found.read(|command| self.command(command, span.clone())) {
                self.add_prose(&mut prose, kept_to..span.start);
                kept_to = span.end;
                self.played.has_short_clock |= found.is_short_clock();
            } else {
                let written = self.text.str(span.clone());
                self.log.remark(Kind::InvalidCommand, span, || {
                    let example = found.name.example();
                    format!(
                        "{} cannot be read, and stays text; it should look like {example}",
                        Shown(&written)
                    )
                });
            }
        }
        self.add_prose(&mut prose, kept_to..end);
        self.end_comment(&prose, start..end);
    }

    /// Keeps a comment whose only prose is `span`, with which it starts, and which closes at `close`.
    #[inline(always)]
    pub(super) fn keep_prose(&mut self, span: Span, close: usize) {
        if self.sink.wants_text() && !matches!(self.text.bytes[span.clone()], [] | [b' ']) {
            return match self.text.bare_prose(span.clone()) {
                Some(prose) => self.end_comment(prose, span.start..close),
                None => self.end_comment(&tidied(self.text, span.clone()), span.start..close),
            };
        }
        self.end_comment(&[], span.start..close);
    }

    #[inline(always)]
    fn end_comment(&mut self, prose: &[u8], inside: Span) {
        if !prose.is_empty() {
            self.sink.comment(prose);
        }
        if self.options.engine_comments {
            self.engine_comment(inside);
        }
    }

    #[inline(always)]
    fn add_prose(&self, prose: &mut Cow<'a, [u8]>, span: Span) {
        if self.sink.wants_text() && !matches!(self.text.bytes[span.clone()], [] | [b' ']) {
            join_prose(prose, self.text, span);
        }
    }

    #[inline(always)]
    fn command(&mut self, command: Command, span: Span) {
        if let Some((slot, what)) = once_a_move(command)
            && self.line.commands_seen & 1 << slot != 0
            && !self.repeats(self.line.command_places[slot]..span.end, command)
        {
            self.log.remark(Kind::RepeatedCommand, span.clone(), || {
                format!("this move has a second {what}; the last is kept")
            });
        }
        self.keep_command(command, span.start);
    }

    /// Whether the command that `span` starts with says the same. Reading it again on this rare
    /// occasion spares a sink that keeps no commands from working out any value.
    #[cold]
    fn repeats(&self, span: Span, command: Command) -> bool {
        let mut is_same = false;
        let found = commands::find(&self.text.bytes[span], 0);
        found.is_some_and(|found| found.read(|earlier| is_same = earlier == command)) && is_same
    }

    #[inline(always)]
    pub(super) fn keep_command(&mut self, command: Command, at: usize) {
        if let Some((slot, _)) = once_a_move(command) {
            self.line.commands_seen |= 1 << slot;
            self.line.command_places[slot] = at;
        }
        let command = match command {
            Command::Eval(eval) => Command::Eval(self.for_white(eval, self.options.eval_pov, at)),
            other => other,
        };
        self.sink.command(command);
    }

    /// Whether the last move has had a command of this kind.
    pub(super) fn has_seen(&self, command: Command) -> bool {
        once_a_move(command).is_some_and(|(slot, _)| self.line.commands_seen & 1 << slot != 0)
    }
}

/// Adds the trimmed text of `span` to a comment's UTF-8.
#[inline(never)]
fn join_prose<'a>(prose: &mut Cow<'a, [u8]>, text: &Text<'a>, span: Span) {
    let part = text.bare_prose(span.clone()).map_or_else(|| tidied(text, span).into(), Cow::Borrowed);
    if prose.is_empty() {
        *prose = part;
    } else if !part.is_empty() {
        prose.to_mut().push(b' ');
        prose.to_mut().extend_from_slice(&part);
    }
}

#[cold]
fn tidied(text: &Text<'_>, span: Span) -> Vec<u8> {
    text.prose(span).trim().into()
}

/// For a command that a move has only one of, its index in a line's `command_places`, and its name.
#[inline(always)]
fn once_a_move(command: Command) -> Option<(usize, &'static str)> {
    match command {
        Command::Clock(_) => Some((0, "clock")),
        Command::Emt(_) => Some((1, "elapsed time")),
        Command::Eval(_) => Some((2, "evaluation")),
        Command::Arrow(_) | Command::Highlight(_) => None,
    }
}
