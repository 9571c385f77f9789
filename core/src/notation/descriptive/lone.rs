//! One descriptive move, with no later ones to settle it.

use super::{Phrase, Stand};
use crate::notation::{Pattern, Sign, signs};
use crate::{Board, Error, Kind, Move, Notation, Result, Style};

impl Stand {
    /// As `Position::read_move`. `None` if the text is not descriptive.
    pub fn read_descriptive(
        &self,
        text: &str,
        strict: bool,
    ) -> Option<Result<(Move, Pattern, &'static str)>> {
        let (phrase, _) = Phrase::parse(text).filter(|(_, rest)| signs(rest).all(|sign| sign.is_some()))?;
        let mut readings = phrase.readings(self);
        if readings.iter().any(|reading| !reading.is_loose) {
            readings.retain(|reading| !reading.is_loose);
        }
        let [only] = readings[..] else { return Some(Err(phrase.failure(self, text, ""))) };
        let pattern = Pattern::coordinates(only.mv.from_square(), only.mv.to_square(), only.mv.promotion());
        let tail = match phrase.marks.check {
            Some(Sign::Mate) => "#",
            Some(_) => "+",
            None if phrase.marks.en_passant => "e.p.",
            None => "",
        };
        let refusal = strict.then(|| self.not_canonical(only.mv, text)).flatten();
        Some(refusal.map_or(Ok((only.mv, pattern, tail)), Err))
    }

    /// Why strict reading refuses this spelling of a move, if it does.
    pub fn not_canonical(&self, mv: Move, text: &str) -> Option<Error> {
        let canonical = self.descriptive(mv);
        (text.trim_end_matches(['!', '?']) != canonical).then(|| {
            let named = self.position.numbered(text);
            Error::new(
                Kind::InvalidMove,
                format!("{named} is not canonical; strict reading wants {canonical}"),
            )
        })
    }
}

/// These stand in for those of `Position`, since descriptive names a piece by its history.
impl Board {
    /// A legal move in a given language and notation.
    pub fn san_with(&self, mv: Move, style: Style) -> Result<String> {
        if style.notation != Notation::Descriptive {
            return self.position().san_with(mv, style);
        }
        Ok(Stand::of_board(self).descriptive(self.checked(mv)?))
    }

    /// A line of play in a given language and notation.
    pub fn variation_san_with(&self, moves: &[Move], style: Style) -> Result<String> {
        let stand = (style.notation == Notation::Descriptive).then(|| Stand::of_board(self));
        self.numbered_line(moves, style, stand)
    }

    #[cold]
    pub(crate) fn parse_descriptive(&self, text: &str) -> Option<Result<Move>> {
        let strict = self.options().strict;
        let read = Stand::of_board(self).read_descriptive(if strict { text } else { text.trim() }, strict)?;
        Some(read.map(|(mv, ..)| mv))
    }
}
