//! The shortcut's loop for the variants, whose moves have consequences that chess need not look for.

use super::words::{Ahead, is_space, number_len};
use crate::cpu::with_best_instructions;
use crate::notation::shortcut_len;
use crate::pgn::read::Sink;
use crate::pgn::read::replay::Replay;

impl<'a, S: Sink> Replay<'a, '_, S> {
    #[inline(never)]
    pub(super) fn take_variants_shortcut(&mut self) {
        with_best_instructions(
            #[inline(always)]
            || {
                let mut rest = &self.text.bytes[self.lexer.at..];
                while !self.sink.has_enough()
                    && (self.variant_move(&mut rest).is_some() || self.rarer_token(&mut rest).is_some())
                {
                }
                self.lexer.at = self.place_of(rest);
            },
        );
    }

    /// Plays the move that `rest` starts with, and takes it off with its number and its clock.
    #[inline(always)]
    fn variant_move(&mut self, rest: &mut &'a [u8]) -> Option<()> {
        let (ahead, position): (&Ahead, _) = (rest.first_chunk()?, &mut self.line.position);
        let start = number_len(position.turn(), position.fullmove(), ahead)?;
        let word = u64::from_le_bytes(*ahead[start..].first_chunk()?);
        let len = shortcut_len(word);
        let says_check = ahead[start + len] == b'+';
        let end = start + len + usize::from(says_check);
        is_space(ahead[end]).then_some(())?;
        let played = position.make_shortcut(word, len)?;
        self.note_move(played);
        if says_check && !self.line.position.is_check() {
            self.apply_suffix(self.place_of(rest) + start, len, len + 1);
        }
        *rest = &rest[end + 1..];
        self.take_clock(rest);
        Some(())
    }
}
