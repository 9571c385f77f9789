//! Playing moves that callers give, each checked and any failure explained.

use super::{Body, Pattern, explain};
use crate::{Board, Error, Kind, Move, Notation, Position, Result, Role, Square, Style};

impl Position {
    /// The legal move between two squares, as when a piece is dragged. A pawn that reaches the last
    /// rank needs its `promotion`.
    pub fn find_move(&self, from: Square, to: Square, promotion: Option<Role>) -> Result<Move> {
        self.checked(Move::new(from, to, promotion)?)
    }

    /// Plays a legal move, or a null move out of check.
    pub fn play(&mut self, mv: Move) -> Result<()> {
        self.make(self.checked(mv)?);
        Ok(())
    }

    /// The canonical form of a legal move, or a null move out of check.
    #[inline]
    pub(crate) fn checked(&self, mv: Move) -> Result<Move> {
        let found = if mv.is_null() { self.can_pass().then_some(mv) } else { self.canonical(mv) };
        found.ok_or_else(|| {
            let pattern = match mv.dropped() {
                _ if mv.is_null() => Pattern::plain(Body::Null),
                Some(role) => Pattern::plain(Body::Drop { role, to: mv.to_square() }),
                None => Pattern::coordinates(mv.from_square(), mv.to_square(), mv.promotion()),
            };
            explain::failure(self, &pattern, &mv.uci(), Style::default())
        })
    }

    #[inline]
    pub(super) fn refuse_null(&self, mv: Move, allow_null: bool) -> Result<Move> {
        if mv.is_null() && !allow_null {
            let message =
                format!("{} is illegal: a null move needs a board with allow_null", self.numbered("--"));
            return Err(Error::new(Kind::IllegalMove, message));
        }
        Ok(mv)
    }
}

impl Board {
    /// Reads a move in English SAN: any usual spelling, or only the canonical one on a strict board.
    pub fn parse_san(&self, text: &str) -> Result<Move> {
        self.parse_san_with(text, Style::default())
    }

    /// Reads a move in a given language and notation.
    #[inline]
    pub fn parse_san_with(&self, text: &str, style: Style) -> Result<Move> {
        self.refuse_null(self.read_own(text, style)?, self.options().allow_null)
    }

    /// Reads a move under this board's options, and with its history; a null move is left for the caller.
    #[inline]
    pub(super) fn read_own(&self, text: &str, style: Style) -> Result<Move> {
        let descriptive = (style.notation == Notation::Descriptive).then(|| self.parse_descriptive(text));
        descriptive.flatten().unwrap_or_else(|| self.read_san(text, style, self.options().strict))
    }

    /// Reads a legal move in UCI.
    pub fn parse_uci(&self, text: &str) -> Result<Move> {
        self.refuse_null(self.checked(text.trim().parse()?)?, self.options().allow_null)
    }

    /// Plays a move, after checking it.
    pub fn push(&mut self, mv: Move) -> Result<()> {
        self.push_unchecked(self.refuse_null(self.checked(mv)?, self.options().allow_null)?);
        Ok(())
    }

    /// Reads and plays a move in English SAN.
    #[inline(always)]
    pub fn push_san(&mut self, text: &str) -> Result<Move> {
        match self.read_shortcut(text).filter(|_| !self.options().strict) {
            Some(mv) => Ok(self.push_ordinary(mv)),
            None => self.push_san_with(text, Style::default()),
        }
    }

    /// Reads and plays a move in a given language and notation.
    #[inline]
    pub fn push_san_with(&mut self, text: &str, style: Style) -> Result<Move> {
        self.parse_san_with(text, style).inspect(|&mv| self.push_unchecked(mv))
    }

    /// Reads and plays a move in UCI.
    pub fn push_uci(&mut self, text: &str) -> Result<Move> {
        self.parse_uci(text).inspect(|&mv| self.push_unchecked(mv))
    }
}
