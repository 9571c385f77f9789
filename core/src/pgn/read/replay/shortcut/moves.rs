//! The shortcut's inner loop: ordinary moves of chess, each with its comments.

use std::convert::Infallible;

use super::words::{Ply, past_spaces};
use crate::Color::{self, Black, White};
use crate::cpu::with_best_instructions_on;
use crate::pgn::read::Sink;
use crate::pgn::read::replay::Replay;

/// Why a run of moves ends.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    OtherToken,
    /// A right to castle is lost, or the sink has enough.
    Pause,
    UntrueCheck,
}

impl<'a, S: Sink> Replay<'a, '_, S> {
    /// Takes moves, and any other tokens that the shortcut knows. A game with no comments but
    /// clocks has a loop without the code for the others, which would crowd its registers.
    #[inline(always)]
    pub(super) fn take_moves<const COMMENTS: bool>(&mut self) {
        with_best_instructions_on(
            self,
            #[inline(always)]
            |replay| {
                let mut rest = past_spaces(&replay.text.bytes[replay.lexer.at..]);
                while !replay.sink.has_enough()
                    && (replay.run_of_moves::<COMMENTS>(&mut rest)
                        || (COMMENTS || !rest.starts_with(b"{")) && replay.rarer_token(&mut rest).is_some())
                {
                }
                replay.lexer.at = replay.place_of(rest);
            },
        );
    }

    /// Takes moves off `rest`. True if it stopped though more may come.
    #[inline(always)]
    fn run_of_moves<const COMMENTS: bool>(&mut self, rest: &mut &'a [u8]) -> bool {
        let first_ply = self.line.plies;
        self.run.start(&self.line.position);
        let Err(stop) = self.moves_in_turn::<COMMENTS>(rest);
        if self.line.plies > first_ply {
            self.line.last = self.run.end(&mut self.line.position, self.line.plies - first_ply);
            self.line.lead = None;
        }
        if stop == Stop::UntrueCheck {
            self.untrue_check(self.place_of(rest));
        }
        stop != Stop::OtherToken
    }

    #[inline(always)]
    fn moves_in_turn<const COMMENTS: bool>(&mut self, rest: &mut &'a [u8]) -> Result<Infallible, Stop> {
        // With a copy of the code for each colour, each copy's branches are easy to predict.
        let mut skips_white = self.line.position.turn() == Black;
        loop {
            if !std::mem::take(&mut skips_white) {
                self.take_move::<COMMENTS>(White, rest)?;
            }
            self.take_move::<COMMENTS>(Black, rest)?;
        }
    }

    #[inline(always)]
    fn take_move<const COMMENTS: bool>(&mut self, us: Color, rest: &mut &'a [u8]) -> Result<(), Stop> {
        let (ahead, line) = (rest.first_chunk().ok_or(Stop::OtherToken)?, &mut self.line);
        let ply = Ply::read(us, line.position.fullmove(), ahead).ok_or(Stop::OtherToken)?;
        let (mv, ends_right) =
            self.run.play(&mut line.position, us, ply.mover, ply.to).ok_or(Stop::OtherToken)?;
        line.plies += 1;
        if self.sink.wants_comments() {
            line.commands_seen = 0;
        }
        *rest = &rest[ply.len..];
        let sink = &mut *self.sink;
        sink.play(mv, &line.position);
        if sink.has_enough() {
            return Err(Stop::Pause);
        }
        if ply.says_check && !line.position.is_in_check(!us) {
            return Err(Stop::UntrueCheck);
        }
        if !self.take_clock(rest) && COMMENTS {
            self.take_comments(rest);
        }
        if ends_right { Err(Stop::Pause) } else { Ok(()) }
    }

    /// The last move, whose word and white space end at `end`, has a `+` and gives no check.
    #[cold]
    fn untrue_check(&mut self, end: usize) {
        let before = &self.text.bytes[..end];
        let plus = before.trim_ascii_end().len() - 1;
        let len = before[..plus].iter().rev().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        self.apply_suffix(plus - len, len, len + 1);
    }
}
