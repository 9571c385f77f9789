//! Putting a game together from what the reader finds. Nothing is checked here.

use super::commands::Command;
use super::comments::CommentsBuilder;
use super::{Game, NoStart, Origin, ROOT, Tags, Tree};
use crate::{Error, Move, Position};

/// Builds one game after another in buffers that it keeps, so each costs only a few allocations.
#[derive(Debug, Default)]
pub(crate) struct Builder {
    pub tags: Tags,
    tree: Tree,
    comments: CommentsBuilder,
    /// Those after a variation, each with its node and the id that the next node then had.
    late_comments: Vec<(u32, String, u32)>,
    start: Option<Result<Position, NoStart>>,
    raw_movetext: Option<String>,
    /// The node that the next move follows.
    parent: u32,
    /// The node that annotations go to: `parent`, except in a variation that has no move yet.
    last: u32,
    /// `parent` and `last` of each line that an open variation interrupts.
    interrupted: Vec<(u32, u32)>,
}

impl Builder {
    pub fn begin(&mut self, start: Result<Position, Error>) {
        let why = |error: Error| NoStart { kind: error.kind(), message: error.message().to_owned() };
        self.start = Some(start.map_err(why));
    }

    #[inline(always)]
    pub fn play(&mut self, mv: Move) {
        self.last = self.tree.push(self.parent, mv);
        self.parent = self.last;
    }

    /// Starts an alternative to the last move, or to the move that a variation with no move replaces.
    pub fn open_variation(&mut self) {
        self.interrupted.push((self.parent, self.last));
        self.parent = self.tree.parent(self.last);
    }

    pub fn close_variation(&mut self) {
        if let Some(line) = self.interrupted.pop() {
            (self.parent, self.last) = line;
        }
    }

    /// `text` is UTF-8, trimmed and not empty, and has LF for its line ends.
    #[inline]
    pub fn comment(&mut self, text: &[u8]) {
        let place = self.tree.next_id();
        if place != self.last + 1 {
            self.late_comments.push((self.last, String::from_utf8_lossy(text).into(), place));
        } else {
            self.comments.push(self.last, text);
        }
    }

    /// A comment that stood before the move just played.
    pub fn starting_comment(&mut self, text: &str) {
        self.tree.notes_mut(self.last).rare_mut().starting_comments.push(text.to_owned());
    }

    pub fn nag(&mut self, nag: u8) {
        self.tree.notes_mut(self.last).push_nag(nag);
    }

    #[inline(always)]
    pub fn command(&mut self, command: Command) {
        self.tree.notes_mut(self.last).apply(command);
    }

    pub fn unread(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.tree.notes_mut(self.last).rare_mut().unread.push(text.trim().to_owned());
        }
    }

    /// The movetext of another variant, with its result marker.
    pub fn raw_movetext(&mut self, text: &str) {
        let (gap, moves) = text.trim_end().split_at(text.trim_end().len() - text.trim().len());
        // It is written at the start of a line, where a `%` that stood elsewhere would hide that line.
        let indent = moves.trim_start_matches('\u{feff}').starts_with('%') && !gap.ends_with('\n');
        self.raw_movetext = Some(format!("{}{moves}", if indent { " " } else { "" }));
    }

    /// Hands over the game, and is ready for the next.
    pub fn finish(&mut self, origin: Origin) -> Game {
        let end = self.interrupted.first().map_or(self.last, |&(_, last)| last);
        self.interrupted.clear();
        (self.parent, self.last) = (ROOT, ROOT);
        let mut tree = self.tree.take(end, self.comments.finish());
        for (id, text, place) in std::mem::take(&mut self.late_comments) {
            tree.notes_mut(id).push_late_comment(text, place);
        }
        Game {
            tags: std::mem::take(&mut self.tags),
            start: self.start.take().unwrap_or_else(|| Ok(Position::default())),
            tree,
            raw_movetext: self.raw_movetext.take(),
            origin,
            cursor: super::replay::Cache::default(),
        }
    }
}
