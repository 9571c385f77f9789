//! The shortcut: a loop over the tokens that nearly all movetext is made of.
//!
//! Nothing is decided here. At any token that is not exactly as expected the loop stops, and the
//! lexer reads that one. The two agree wherever this one answers.

mod comments;
mod moves;
mod variants;
mod words;

use super::Replay;
use crate::cpu::with_best_instructions_on;
use crate::notation::{shortcut_len, shortcut_move};
use crate::pgn::read::Sink;
use crate::rules::{Undo, Wing};
use words::{Ahead, first_word, is_space, number_len};

impl<'a, S: Sink> Replay<'a, '_, S> {
    pub(super) fn take_shortcut(&mut self) {
        if !self.line.position.is_chess() {
            return self.take_variants_shortcut();
        }
        if cfg!(movetext_web) {
            return self.take_moves::<true>();
        }
        self.take_moves::<false>();
        if self.text.bytes.get(self.lexer.at) == Some(&b'{') {
            self.take_moves::<true>();
        }
    }

    #[inline(always)]
    fn place_of(&self, rest: &[u8]) -> usize {
        rest.as_ptr().addr() - self.text.bytes.as_ptr().addr()
    }

    /// Takes a comment, a bracket, a space or a rarer move off `rest`.
    #[inline(always)]
    fn rarer_token(&mut self, rest: &mut &'a [u8]) -> Option<()> {
        let (ahead, at): (&Ahead, _) = (rest.first_chunk()?, self.place_of(rest));
        let len = match ahead[0] {
            b'{' if self.line.lead.is_none() => self.comment_apart(rest)?,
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
                let word: &[u8; 16] = ahead[start..].first_chunk()?;
                let len = if word.starts_with(b"O-O ") && position.is_chess() {
                    self.castle_short()?
                } else {
                    self.rarer_move(word, at + start)?
                };
                *rest = &rest[start + len..];
                self.take_clock(rest);
                return Some(());
            }
            byte => is_space(byte).then_some(1)?,
        };
        *rest = &rest[len..];
        Some(())
    }

    /// Plays the commonest of the rarer moves, and gives its length with the space after it.
    #[inline(never)]
    fn castle_short(&mut self) -> Option<usize> {
        with_best_instructions_on(
            self,
            #[inline(always)]
            |replay| {
                let played = replay.line.position.castle(Wing::King)?;
                replay.note_move(played);
                Some("O-O ".len())
            },
        )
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
            Some(wing) => position.castle(wing)?,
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
            [b'#'] if self.line.position.is_checkmate() => return,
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
        self.sink.play(played.mv, &line.position);
    }
}
