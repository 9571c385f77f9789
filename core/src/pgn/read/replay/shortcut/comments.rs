//! The shortcut's loop for games with a comment after every move.

use super::words::{Ply, is_space};
use crate::Color::{self, Black, White};
use crate::cpu::with_best_instructions;
use crate::game::commands::{shortcut_eval, shortcut_time_command};
use crate::pgn::read::Sink;
use crate::pgn::read::lex::Block;
use crate::pgn::read::replay::Replay;

impl<S: Sink> Replay<'_, '_, S> {
    /// Takes the comment at `at`, then moves for as long as each has one, and gives the length of it all.
    #[inline(never)]
    pub(super) fn commented_moves(&mut self, start: usize) -> Option<usize> {
        with_best_instructions(
            #[inline(always)]
            || {
                let mut at = start;
                if !self.line.position.is_chess() {
                    self.take_comment(&mut at);
                } else if self.line.position.turn() == White
                    || self.comment_and_move(Black, &mut at).is_some()
                {
                    while self.comment_and_move(White, &mut at).is_some()
                        && self.comment_and_move(Black, &mut at).is_some()
                    {}
                }
                (at > start).then_some(at - start)
            },
        )
    }

    /// `None` unless another comment follows.
    #[inline(always)]
    fn comment_and_move(&mut self, us: Color, at: &mut usize) -> Option<()> {
        self.take_comment(at)?;
        let rest = &self.text.bytes[*at..];
        let ply = Ply::read(us, self.line.position.fullmove(), rest)?;
        let after = rest.get(ply.len..)?;
        self.play_ply(us, ply, rest, after)?;
        *at += ply.len;
        (after.first() == Some(&b'{') && !self.sink.has_enough()).then_some(())
    }

    /// Takes the comment at `at`, and the white space after it.
    #[inline(always)]
    fn take_comment(&mut self, at: &mut usize) -> Option<()> {
        *at = self.shortcut_comment(*at).or_else(|| self.any_comment(*at))?;
        while self.text.bytes.get(*at).is_some_and(|&byte| is_space(byte)) {
            *at += 1;
        }
        Some(())
    }

    /// The end of a comment that holds prose, an evaluation and a time, or some of them,
    /// in that order.
    #[inline(always)]
    fn shortcut_comment(&mut self, at: usize) -> Option<usize> {
        let ahead: &[u8; 128] = self.text.bytes[at..].first_chunk()?;
        let first = Block::new(ahead.first_chunk()?);
        let open = first.any_of([b'}', b'[']).trailing_zeros() as usize;
        if ahead[open] != b'[' {
            // With no `[` in it, a comment holds neither a command nor the next game's first tag.
            let rest = &self.text.bytes[at + open..];
            let close = at + open + if rest[0] == b'}' { 0 } else { memchr::memchr2(b'}', b'[', rest)? };
            (self.text.bytes[close] == b'}').then_some(())?;
            self.keep_prose(at + 1..close, close);
            return Some(close + 1);
        }
        // Found by itself, the end need not wait for the lengths of the numbers before it.
        let second = Block::new(ahead[Block::LEN..].first_chunk()?);
        let close =
            (u64::from(first.equal(b'}')) | u64::from(second.equal(b'}')) << Block::LEN).trailing_zeros();

        let past_space = |at: usize| at + usize::from(ahead[at] == b' ');
        let eval = shortcut_eval(ahead[open..].first_chunk()?);
        let time_at = eval.map_or(open, |(_, len)| past_space(open + len));
        let time = shortcut_time_command(ahead[time_at..].first_chunk()?);
        let end = time.map_or(time_at, |(_, len)| past_space(time_at + len));
        (ahead[end] == b'}' && close < 64 && self.line.commands_seen == 0).then_some(())?;
        if let Some((eval, _)) = eval {
            self.keep_command(eval, at + open);
        }
        if let Some((time, _)) = time {
            self.keep_command(time, at + time_at);
        }
        self.keep_prose(at + 1..at + open, at + close as usize);
        Some(at + close as usize + 1)
    }

    /// The end of any comment that is closed.
    #[inline(never)]
    fn any_comment(&mut self, at: usize) -> Option<usize> {
        let (comment, end) = self.text.comment(at);
        comment.is_closed.then(|| self.comment_on_last_move(comment)).map(|()| end)
    }
}
