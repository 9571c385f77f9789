//! Finding the one legal move that a pattern means.

use super::descriptive::Stand;
use super::shortcut_read::shortcut_drop;
use super::{Body, Pattern, Sign, explain, shortcut_len, shortcut_move, signs};
use crate::rules::attacks::BACK_RANKS;
use crate::rules::{Undo, file_mask, rank_mask};
use crate::{Error, Kind, Language, Move, Notation, Position, Result, Role, Shown, Square, Style};

impl Pattern {
    /// The role that moves, and the pieces of it that fit and can legally go there. Castling and
    /// the promotion are not looked at.
    pub(crate) fn origins(&self, position: &Position) -> Option<(Role, u64)> {
        let Body::Piece { role, file, rank, to, .. } = self.body else { return None };
        let mut allowed = file.map_or(!0, file_mask) & rank.map_or(!0, rank_mask);
        let role = role.or_else(|| position.role_at(Square::first_of(allowed)))?;
        if role == Role::Pawn && file.is_none() && !self.takes {
            allowed &= file_mask(to.file());
        }
        Some((role, position.legal_origins(role, to, allowed)))
    }

    /// The move, in its canonical form, if exactly one is meant. A null move is one out of check.
    pub(crate) fn resolve(&self, position: &Position) -> Option<Move> {
        match self.body {
            Body::Null => position.can_pass().then_some(Move::NULL),
            Body::Castle(wing) => position.castling_move(wing),
            Body::Drop { role, to } => {
                (position.drop_targets(role) & to.bit() != 0).then(|| Move::dropping(role, to))
            }
            Body::Piece { promotion: Some(_), .. } if self.foreign_to(position.variant()).is_some() => None,
            Body::Piece { role, file, rank, to, promotion } => {
                if let (None | Some(Role::King), Some(file), Some(rank), None) = (role, file, rank, promotion)
                    && let Some(wing) = position.castling_wing(Square::at(file, rank), to)
                {
                    return position.castling_move(wing);
                }
                let (role, origins) = self.origins(position)?;
                let promotes = role == Role::Pawn && to.bit() & BACK_RANKS != 0;
                (origins.is_power_of_two() && promotes == promotion.is_some())
                    .then(|| Move::plain(Square::first_of(origins), to).promoting(promotion))
            }
        }
    }
}

impl Position {
    /// Reads a move in English SAN, or in any usual spelling of it.
    ///
    /// ```
    /// let position = movetext::Position::default();
    /// assert_eq!(position.parse_san("Nf3")?, position.parse_san("Ng1-f3")?);
    /// assert_eq!(position.parse_san("Sf3").unwrap_err().kind(), movetext::Kind::InvalidMove);
    /// # Ok::<(), movetext::Error>(())
    /// ```
    pub fn parse_san(&self, text: &str) -> Result<Move> {
        self.parse_san_with(text, Style::default())
    }

    /// Reads a move in a given language and notation.
    pub fn parse_san_with(&self, text: &str, style: Style) -> Result<Move> {
        self.refuse_null(self.read_san(text, style, false)?, false)
    }

    /// Reads a lone move; a null move is left for the caller to refuse.
    #[inline]
    pub(crate) fn read_san(&self, text: &str, style: Style, strict: bool) -> Result<Move> {
        if !strict
            && style.language == Language::ENGLISH
            && let Some(mv) = self.read_shortcut(text)
        {
            return Ok(mv);
        }
        Ok(self.read_move(if strict { text } else { text.trim() }, style, strict)?.0)
    }

    /// An ordinary move of chess, from English SAN that need not be canonical. `None` decides nothing.
    #[inline(always)]
    pub(super) fn read_shortcut(&self, text: &str) -> Option<Move> {
        let ([body @ .., b'+'] | body) = text.as_bytes();
        ((2..=5).contains(&body.len()) && self.is_chess()).then_some(())?;
        // Two pairs that may overlap, and the middle: a loop's end would be mispredicted.
        let (first, last) =
            (u16::from_le_bytes(*body.first_chunk()?), u16::from_le_bytes(*body.last_chunk()?));
        let (middle, len) = (body.len() / 2, body.len());
        let word =
            u64::from(first) | u64::from(body[middle]) << (8 * middle) | u64::from(last) << (8 * (len - 2));
        (shortcut_len(word) == len).then_some(())?;
        let (mover, to) = shortcut_move(word, len)?;
        Some(Move::plain(self.shortcut_origin(self.turn(), mover, to)?, to))
    }

    /// Plays a variant's plain move or drop, which is the first `len` bytes of `word`, as in
    /// [`shortcut_move`]. `None` decides nothing.
    #[inline(always)]
    pub(crate) fn make_shortcut(&mut self, word: u64, len: usize) -> Option<Undo> {
        let mv = match shortcut_move(word, len) {
            Some((mover, to)) => Move::plain(self.shortcut_origin_in_variant(mover, to)?, to),
            None => {
                let (role, to) = shortcut_drop(word, len)?;
                (self.drop_targets(role) & to.bit() != 0).then(|| Move::dropping(role, to))?
            }
        };
        Some(self.make(mv))
    }

    /// Reads a move and gives its pattern and the signs after it too.
    pub(crate) fn read_move<'a>(
        &self,
        text: &'a str,
        style: Style,
        strict: bool,
    ) -> Result<(Move, Pattern, &'a str)> {
        if style.notation == Notation::Descriptive
            && let Some(read) = Stand::new(self).read_descriptive(text, strict)
        {
            return read;
        }
        let (pattern, tail) =
            Pattern::parse(text, style).ok_or_else(|| explain::not_notation(self, text, style))?;
        let mv = pattern.resolve(self).ok_or_else(|| explain::failure(self, &pattern, text, style))?;
        if strict && !mv.is_null() {
            let mut canonical = String::new();
            self.clone().push_san_and_make(mv, style, &mut canonical);
            let suffix = text.strip_prefix(&canonical);
            if !matches!(suffix, Some("" | "!" | "?" | "!!" | "??" | "!?" | "?!")) {
                let message =
                    format!("{} is not canonical; strict reading wants {canonical}", self.numbered(text));
                return Err(Error::new(Kind::InvalidMove, message));
            }
        }
        debug_assert!(signs(tail).all(|sign| sign.is_some()));
        Ok((mv, pattern, tail))
    }

    /// Why a mark is not true of the move that has just been made, if it is not. Lichess marks any
    /// move that decides a variant's game as mate, and other servers as check.
    pub(crate) fn untrue_mark(&self, played: &Undo, sign: Sign) -> Option<&'static str> {
        match sign {
            Sign::Check if !self.is_check() && self.winner().is_none() => {
                Some("is marked as check, but gives none")
            }
            Sign::DoubleCheck if self.checkers().len() < 2 && self.winner().is_none() => {
                Some("is marked ++, but is neither double check nor mate")
            }
            Sign::Mate if self.winner().is_none() => Some("is marked as mate, but is not mate"),
            Sign::EnPassant if !played.was_en_passant() => {
                Some("is marked e.p., but does not take en passant")
            }
            _ => None,
        }
    }

    /// A written move with its number, as messages name it: `12... Nd7`.
    pub(crate) fn numbered(&self, written: &str) -> String {
        format!("{}{} {}", self.fullmove_number(), self.turn().pick(".", "..."), Shown(written))
    }
}
