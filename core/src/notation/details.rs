//! All that there is to say about one move.

use crate::rules::attacks::BACK_RANKS;
use crate::{Board, Color, Error, Kind, Move, Position, Result, Role, Square, Style};

/// What a legal move is and does.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[non_exhaustive]
pub struct MoveDetails {
    /// The move, with castling in the form that the board uses.
    #[serde(rename = "move")]
    pub mv: Move,
    /// The move in English SAN.
    pub san: String,
    /// The move in UCI.
    pub uci: String,
    /// The side that moves.
    pub color: Color,
    /// What moves; the king in castling.
    pub role: Role,
    /// Where it starts.
    pub from_square: Square,
    /// Where it goes. In Chess960's castling, that is the rook's square.
    pub to_square: Square,
    /// What it takes.
    pub captured: Option<Role>,
    /// What the pawn becomes.
    pub promotion: Option<Role>,
    /// What is dropped, in Crazyhouse.
    pub drop: Option<Role>,
    /// Whether it is castling.
    pub is_castling: bool,
    /// Whether it takes en passant.
    pub is_en_passant: bool,
    /// Whether it gives check, mate included.
    pub is_check: bool,
    /// Whether it mates.
    pub is_checkmate: bool,
}

impl Position {
    /// Whether a legal move gives check.
    #[inline]
    pub fn gives_check(&self, mv: Move) -> Result<bool> {
        Ok(self.after(self.checked(mv)?).is_check())
    }

    /// The details of a legal move, which is not played. A null move has none.
    ///
    /// ```
    /// let board = movetext::Board::from_fen("4k3/8/8/3pP3/8/8/8/4K3 w - d6")?;
    /// let details = board.details("e5d6".parse()?)?;
    /// assert_eq!((details.san.as_str(), details.captured), ("exd6", Some(movetext::Role::Pawn)));
    /// # Ok::<(), movetext::Error>(())
    /// ```
    pub fn details(&self, mv: Move) -> Result<MoveDetails> {
        let mv = self.checked(mv)?;
        let Some(role) = self.moving_role(mv) else {
            let why = "is a null move, which has no details; a board with allow_null can push it";
            return Err(Error::new(Kind::IllegalMove, format!("{} {why}", self.numbered("--"))));
        };
        let (mut after, mut san) = (self.clone(), String::with_capacity(8));
        after.push_san_and_make(mv, Style::default(), &mut san);
        Ok(MoveDetails {
            mv,
            uci: mv.uci(),
            color: self.turn(),
            role,
            from_square: mv.from_square(),
            to_square: mv.to_square(),
            captured: self.captured_role(mv),
            promotion: mv.promotion(),
            drop: mv.dropped(),
            is_castling: role == Role::King && self.is_castling(mv),
            is_en_passant: self.is_en_passant(mv),
            is_check: after.is_check(),
            is_checkmate: san.ends_with('#') && after.is_checkmate(),
            san,
        })
    }
}

impl Board {
    /// Plays a move in English SAN or in UCI, and gives its details.
    ///
    /// ```
    /// let mut board = movetext::Board::default();
    /// assert_eq!(board.play("Nf3")?.uci, "g1f3");
    /// assert_eq!(board.play("g8f6")?.san, "Nf6");
    /// # Ok::<(), movetext::Error>(())
    /// ```
    pub fn play(&mut self, text: &str) -> Result<MoveDetails> {
        self.play_with(text, Style::default())
    }

    /// Plays a move in a given language and notation, or in UCI.
    pub fn play_with(&mut self, text: &str, style: Style) -> Result<MoveDetails> {
        // SAN's reader takes coordinates too, unless it is strict.
        let is_strict = self.options().strict;
        let uci = is_strict.then(|| text.parse().ok()).flatten();
        self.play_move(uci.map_or_else(|| self.read_own(text, style), Ok)?)
    }

    /// Plays a move, after checking it, and gives its details.
    pub fn play_move(&mut self, mv: Move) -> Result<MoveDetails> {
        self.details(mv).inspect(|details| self.push_unchecked(details.mv))
    }

    /// Plays the move of a piece that is dragged. `promotion` is ignored unless a pawn reaches the last rank.
    pub fn play_squares(&mut self, from: Square, to: Square, promotion: Option<Role>) -> Result<MoveDetails> {
        let promotes = self.role_at(from) == Some(Role::Pawn) && to.bit() & BACK_RANKS != 0;
        self.play_move(Move::new(from, to, promotion.filter(|_| promotes))?)
    }
}
