//! A position with its history.

use std::ops::Deref;

use super::history::History;
use crate::{Error, Kind, Move, Position, Result, Variant};

options! {
    /// How a [`Board`] or [`Position`] is set up and reads moves.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub struct BoardOptions {
        /// Whether Chess960's castling applies; `None` takes it from the FEN.
        pub chess960: Option<bool> = None,
        /// The rules; `None` is chess, or the variant of a [`Setup`](crate::Setup). A FEN never implies one.
        pub variant: Option<Variant> = None,
        /// Accept only canonical SAN and six-field FEN whose rights can be true.
        pub strict: bool = false,
        /// Accept null moves, except in check.
        pub allow_null: bool = false,
    }
}

/// A position and the moves that led to it. It has every query of [`Position`].
///
/// ```
/// let mut board = movetext::Board::default();
/// for san in ["f3", "e5", "g4", "Qh4#"] {
///     board.push_san(san)?;
/// }
/// assert!(board.is_checkmate());
/// assert_eq!(board.pop()?.uci(), "d8h4");
/// # Ok::<(), movetext::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Board {
    position: Position,
    start: Position,
    pub(super) history: History,
    strict: bool,
    allow_null: bool,
}

impl Board {
    /// A board that starts at `position`, which already settles the options `chess960` and `variant`.
    pub fn from_position(position: Position, options: &BoardOptions) -> Self {
        let BoardOptions { strict, allow_null, .. } = *options;
        Self { start: position.clone(), position, history: History::default(), strict, allow_null }
    }

    /// The options in force.
    #[inline(always)]
    pub fn options(&self) -> BoardOptions {
        BoardOptions {
            chess960: Some(self.is_chess960()),
            variant: Some(self.variant()),
            strict: self.strict,
            allow_null: self.allow_null,
        }
    }

    /// The position on the board.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The moves played, oldest first.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + use<> {
        self.history.oldest_first(|undo| undo.mv).into_iter()
    }

    /// The move that led to this position.
    pub fn last_move(&self) -> Option<Move> {
        self.history.newest_first().next().map(|undo| undo.mv)
    }

    /// Whether the move can be pushed.
    pub fn is_legal(&self, mv: Move) -> bool {
        if mv.is_null() { self.allow_null && self.can_pass() } else { self.position.is_legal(mv) }
    }

    /// Takes back the last move.
    pub fn pop(&mut self) -> Result<Move> {
        let undo = self
            .history
            .pop()
            .ok_or_else(|| Error::new(Kind::EmptyHistory, "there is no move to take back"))?;
        self.position.unmake(undo);
        Ok(undo.mv)
    }

    pub(crate) fn allowing_null(self, allow_null: bool) -> Self {
        Self { allow_null, ..self }
    }

    /// Plays a legal move in its canonical form, or a null move out of check.
    #[inline]
    pub(crate) fn push_unchecked(&mut self, mv: Move) {
        self.history.push(self.position.make(mv));
    }

    /// Plays a legal move of chess that is no castling, en passant or promotion, and gives it back.
    #[inline(always)]
    pub(crate) fn push_ordinary(&mut self, mv: Move) -> Move {
        let (from, to) = (mv.from_square(), mv.to_square());
        self.history.push(self.position.make_ordinary(from, to, self.position.code_at(from)));
        mv
    }
}

impl Deref for Board {
    type Target = Position;

    #[inline]
    fn deref(&self) -> &Position {
        &self.position
    }
}

impl PartialEq for Board {
    /// Boards are equal when they have the same start and the same moves.
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start && self.history.newest_first().eq(other.history.newest_first())
    }
}

impl Eq for Board {}
