//! The shortcut for comments as programs write them after every move.

use super::words::{CLOCK_LEN, clock_comment, past_spaces};
use crate::Eval;
use crate::cpu::with_best_instructions_on;
use crate::game::commands::{Command, shortcut_eval, shortcut_time_command};
use crate::pgn::read::Sink;
use crate::pgn::read::lex::Block;
use crate::pgn::read::replay::Replay;

/// Enough for a little prose, an evaluation and a time.
type Ahead = [u8; 128];

impl<'a, S: Sink> Replay<'a, '_, S> {
    /// Takes a server's clock off `rest`, if one stands there. It must come straight after a move.
    #[inline(always)]
    pub(super) fn take_clock(&mut self, rest: &mut &'a [u8]) -> bool {
        let Some(micros) = rest.first_chunk().and_then(clock_comment) else { return false };
        if self.sink.wants_comments() {
            self.keep_command(Command::Clock(micros), self.place_of(rest) + "{ ".len());
        }
        *rest = &rest[CLOCK_LEN..];
        true
    }

    /// Takes closed comments off `rest`, with the white space after them.
    #[inline(always)]
    pub(super) fn take_comments(&mut self, rest: &mut &'a [u8]) {
        while let [b'{', ..] = rest {
            let len = match self.shortcut_comment(rest) {
                Some(len) => len,
                None => self.any_comment(rest),
            };
            if len == 0 {
                return;
            }
            *rest = past_spaces(&rest[len..]);
        }
    }

    /// Takes comments outside a run of moves, and gives their length.
    #[inline(never)]
    pub(super) fn comment_apart(&mut self, text: &'a [u8]) -> Option<usize> {
        with_best_instructions_on(
            self,
            #[inline(always)]
            |replay| {
                let mut rest = text;
                replay.take_comments(&mut rest);
                (rest.len() < text.len()).then_some(text.len() - rest.len())
            },
        )
    }

    /// The length of a comment that holds prose, an evaluation and a time, or some of them,
    /// in that order.
    #[inline(always)]
    fn shortcut_comment(&mut self, rest: &[u8]) -> Option<usize> {
        if !self.sink.wants_comments() {
            // With no line end in it, it holds no first tag of the next game.
            let close = Block::find(rest, 0, [b'}', b'\n', b'\r']).ok()?;
            return (rest[close] == b'}').then_some(close + 1);
        }
        let (ahead, at): (&Ahead, _) = (rest.first_chunk()?, self.place_of(rest));
        let open = Block::new(ahead.first_chunk()?).any_of([b'}', b'[']).trailing_zeros() as usize;
        if ahead[open] != b'[' {
            // With no `[` in it, a comment holds neither a command nor the next game's first tag.
            let close = Block::find(rest, open, [b'}', b'[']).ok().filter(|&close| rest[close] == b'}')?;
            self.keep_prose(at + 1..at + close, at + close);
            return Some(close + 1);
        }
        (self.line.commands_seen == 0).then_some(())?;
        let (eval, time_at) = match shortcut_eval(ahead[open..].first_chunk()?) {
            Some((eval, len)) => (eval, past_space(ahead, open + len)),
            None => return self.end_of_comment(ahead, None, open, open),
        };
        self.end_of_comment(ahead, Some(eval), open, time_at)
    }

    /// Reads on from where the time may stand, and keeps all if the comment closes after that.
    #[inline(always)]
    fn end_of_comment(
        &mut self,
        ahead: &Ahead,
        eval: Option<Eval>,
        open: usize,
        time_at: usize,
    ) -> Option<usize> {
        let time = shortcut_time_command(ahead[time_at..].first_chunk()?);
        let end = time.map_or(time_at, |time| past_space(ahead, time_at + time.len));
        // Found by itself, the brace need not wait for the lengths of the numbers before it.
        let braces =
            |at: usize| ahead[at..].first_chunk().map_or(0, |block| Block::new(block).any_of([b'}']));
        let close =
            (u64::from(braces(0)) | u64::from(braces(Block::LEN)) << Block::LEN).trailing_zeros() as usize;
        (ahead[end] == b'}' && close < 2 * Block::LEN).then_some(())?;
        let at = self.place_of(ahead);
        if let Some(eval) = eval {
            self.keep_command(Command::Eval(eval), at + open);
        }
        match time {
            Some(time) if time.is_clock => self.keep_command(Command::Clock(time.micros), at + time_at),
            Some(time) => self.keep_command(Command::Emt(time.micros), at + time_at),
            None => {}
        }
        self.keep_prose(at + 1..at + open, at + close);
        Some(close + 1)
    }

    /// The length of any comment, or 0 if it is not closed.
    #[inline(never)]
    fn any_comment(&mut self, rest: &[u8]) -> usize {
        let at = self.place_of(rest);
        let (comment, end) = self.text.comment(at);
        if !comment.is_closed {
            return 0;
        }
        self.comment_on_last_move(comment);
        end - at
    }
}

#[inline(always)]
fn past_space(ahead: &Ahead, at: usize) -> usize {
    at + usize::from(ahead[at] == b' ')
}
