//! The shortcut: a loop over the tokens that nearly all movetext is made of.
//!
//! Nothing is decided here. At any token that is not exactly as expected the loop stops, and the
//! lexer reads that one. The two agree wherever this one answers.

mod comments;
mod variants;
mod words;

use std::convert::Infallible;

use super::Replay;
use crate::Color::{self, Black, White};
use crate::cpu::with_best_instructions;
use crate::game::commands::Command;
use crate::notation::{shortcut_len, shortcut_move};
use crate::pgn::read::Sink;
use crate::rules::{Undo, Wing};
use words::{Ahead, CLOCK_LEN, Ply, first_word, gap_after_move, is_space, number_len};

impl<'a, S: Sink> Replay<'a, '_, S> {
    pub(super) fn take_shortcut(&mut self) {
        if !self.line.position.is_chess() {
            return self.take_variants_shortcut();
        }
        with_best_instructions(
            #[inline(always)]
            || {
                let mut rest = &self.text.bytes[self.lexer.at..];
                loop {
                    self.shortcut_moves(&mut rest);
                    if self.sink.has_enough()
                        || self.rarer_token(&mut rest).is_none()
                        || self.sink.has_enough()
                    {
                        break;
                    }
                }
                self.lexer.at = self.place_of(rest);
            },
        );
    }

    #[inline(always)]
    fn place_of(&self, rest: &[u8]) -> usize {
        self.text.bytes.len() - rest.len()
    }

    /// Takes moves off `rest` for as long as they come.
    #[inline(always)]
    fn shortcut_moves(&mut self, rest: &mut &'a [u8]) -> Option<Infallible> {
        let number = self.line.position.fullmove();
        // With a copy of the code for each colour, each copy's branches are easy to predict.
        let mut white = match self.line.position.turn() {
            White => Ply::read(White, number, rest)?,
            Black => self.shortcut_turn(Black, Ply::read(Black, number, rest)?, rest)?,
        };
        loop {
            let black = self.shortcut_turn(White, white, rest)?;
            white = self.shortcut_turn(Black, black, rest)?;
        }
    }

    /// Plays the move that `rest` starts with, takes it off with its clock, and gives the reply.
    #[inline(always)]
    fn shortcut_turn(&mut self, us: Color, ply: Ply, rest: &mut &'a [u8]) -> Option<Ply> {
        let after = rest.get(ply.len..)?;
        // Reading the reply first lets the processor work on the text and the board side by side.
        let number = self.line.position.fullmove() + u64::from(us == Black);
        let reply = Ply::read(!us, number, after);

        self.play_ply(us, ply, rest, after)?;
        *rest = after;
        if self.sink.has_enough() { None } else { reply }
    }

    /// Plays the move that `rest` starts with, and that ends where `after` starts.
    #[inline(always)]
    fn play_ply(&mut self, us: Color, ply: Ply, rest: &[u8], after: &[u8]) -> Option<()> {
        let from = self.line.position.shortcut_origin(us, ply.mover, ply.to)?;
        // Noting the move first frees the registers that hold what it changes.
        self.note_move(self.line.position.undo_of(from, ply.to));
        self.line.position.make_ordinary_without_clock(us, from, ply.to, ply.mover.role as u8);
        self.sink.reached(&self.line.position);
        if ply.says_check && !self.line.position.is_check_as_in_chess() {
            self.untrue_check(rest);
        }
        self.keep_clock(ply.clock, after);
        Some(())
    }

    /// Takes a comment, a bracket, a space or a rarer move off `rest`.
    #[inline(always)]
    fn rarer_token(&mut self, rest: &mut &'a [u8]) -> Option<()> {
        let (ahead, at): (&Ahead, _) = (rest.first_chunk()?, self.place_of(rest));
        let len = match ahead[0] {
            b'{' if self.line.lead.is_none() => self.commented_moves(at)?,
            b'(' if ahead[1].is_ascii_digit()
                && self.line.plies > 0
                && self.outer.len() < self.options.max_depth =>
            {
                self.open_variation(at..at + 1);
                1
            }
            b')' if self.line.plies > 0 && !self.outer.is_empty() => {
                self.close_variation(at..at + 1);
                1 + usize::from(ahead[1] == b' ')
            }
            b'1'..=b'h' => {
                // The number is left for the lexer unless its move is read too.
                let position = &self.line.position;
                let start = number_len(position.turn(), position.fullmove(), ahead)?;
                let end = start + self.rarer_move(ahead[start..].first_chunk()?, at + start)?;
                let (clock, gap) = gap_after_move(ahead[end..].first_chunk()?);
                self.keep_clock(clock, &rest[end + gap..]);
                end + gap
            }
            byte => is_space(byte).then_some(1)?,
        };
        *rest = &rest[len..];
        Some(())
    }

    /// Keeps the clock, if there is one, whose comment ends where `rest` starts.
    #[inline(always)]
    fn keep_clock(&mut self, clock: Option<u64>, rest: &[u8]) {
        if let Some(micros) = clock {
            self.keep_command(Command::Clock(micros), self.place_of(rest) - CLOCK_LEN + "{ ".len());
        }
    }

    /// The move that `rest` starts with has a `+` and gives no check.
    #[cold]
    fn untrue_check(&mut self, rest: &[u8]) {
        let start = rest.iter().take_while(|byte| !byte.is_ascii_alphabetic()).count();
        let len = rest[start..].iter().take_while(|&&byte| byte != b'+').count();
        self.apply_suffix(self.place_of(rest) + start, len, len + 1);
    }

    /// Plays castling, or a move with `#`, `!`, `?` or `)` after it, and gives its length.
    #[inline(never)]
    fn rarer_move(&mut self, ahead: &[u8; 16], at: usize) -> Option<usize> {
        // A CRLF may part a move from its number.
        let start = usize::from(ahead[0] == b'\n');
        let ahead: &[u8; 15] = ahead[start..].first_chunk()?;
        let (position, word) = (&mut self.line.position, first_word(ahead));
        let (wing, len) = match ahead {
            [b'O', b'-', b'O', b'-', b'O', ..] => (Some(Wing::Queen), 5),
            [b'O', b'-', b'O', ..] => (Some(Wing::King), 3),
            _ => (None, ahead[..shortcut_len(word)].iter().take_while(|&&byte| byte != b'?').count()),
        };
        let end = len
            + ahead[len..len + 3].iter().take_while(|byte| matches!(byte, b'+' | b'#' | b'!' | b'?')).count();
        (ahead[end] == b')' || is_space(ahead[end])).then_some(())?;
        let played = match wing {
            Some(wing) if !position.is_chess() => position.make(position.castling_move(wing)?),
            None if !position.is_chess() => position.make_shortcut(word, len)?,
            Some(wing) => position.make_special(position.castling_move(wing)?),
            None => {
                let (mover, to) = shortcut_move(word, len)?;
                position.make_ordinary(
                    position.shortcut_origin(position.turn(), mover, to)?,
                    to,
                    mover.role as u8,
                )
            }
        };
        self.note_move(played);
        self.sink.reached(&self.line.position);
        if len < end {
            self.apply_suffix(at + start, len, end);
        }
        Some(start + end + usize::from(ahead[end] != b')'))
    }

    /// The move at `at` has signs from `len` to `end` bytes after that.
    #[inline(never)]
    fn apply_suffix(&mut self, at: usize, len: usize, end: usize) {
        let has_true_check = self.text.bytes[at + len] == b'+' && self.line.position.is_check();
        let nag = match self.text.bytes[at + len + usize::from(has_true_check)..at + end] {
            [] => return,
            [b'?'] => 2,
            [b'?', b'?'] => 4,
            [b'?', b'!'] => 6,
            _ => return self.apply_signs(&self.text.str(at + len..at + end), at..at + end),
        };
        self.sink.nag(nag);
    }

    #[inline(always)]
    pub(super) fn note_move(&mut self, played: Undo) {
        let line = &mut self.line;
        (line.last, line.plies, line.lead, line.commands_seen) = (played, line.plies + 1, None, 0);
        self.sink.play(played.mv);
    }
}
