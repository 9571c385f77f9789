//! Moves as the UCI protocol writes them.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Kind, Move, Piece, Position, Result, Shown, Square};

impl Move {
    /// The two squares and any promotion, such as `e7e8q`; `N@f3` for a drop, and `0000` for the null move.
    pub fn uci(self) -> String {
        let mut text = String::with_capacity(5);
        self.push_uci(&mut text);
        text
    }

    #[inline]
    pub(crate) fn push_uci(self, out: &mut String) {
        if self.is_null() {
            return out.push_str("0000");
        }
        match self.dropped() {
            Some(role) => out.extend([role.letter(), '@']),
            None => out.push_str(self.from_square().as_str()),
        }
        out.push_str(self.to_square().as_str());
        out.extend(self.promotion().map(|role| role.letter().to_ascii_lowercase()));
    }
}

impl FromStr for Move {
    type Err = Error;

    /// Reads UCI, with no position to check the move against.
    fn from_str(text: &str) -> Result<Self> {
        if let &[letter, b'@', file, rank] = text.as_bytes()
            && let (Some(piece), Some(to)) =
                (Piece::from_symbol(letter.into()), Square::from_ascii(file, rank))
        {
            return Self::new_drop(piece.role, to);
        }
        let parts = || {
            let (&[a, b, c, d], rest) = text.as_bytes().split_first_chunk()?;
            let promotion = match *rest {
                [] => None,
                [letter] => Some(Piece::from_symbol(letter.into())?.role),
                _ => return None,
            };
            Some((Square::from_ascii(a, b)?, Square::from_ascii(c, d)?, promotion))
        };
        match parts() {
            Some((from, to, promotion)) => Self::new(from, to, promotion),
            None if text == "0000" => Ok(Self::NULL),
            None => {
                let message =
                    format!("\"{}\" is not a UCI move, which looks like e2e4 or e7e8q", Shown(text));
                Err(Error::new(Kind::InvalidMove, message))
            }
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.uci())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.uci())
    }
}

option_from_str!(Move);

impl serde::Serialize for Move {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.uci())
    }
}

impl Position {
    /// Reads a legal move in UCI. Castling may go to the king's destination or to the rook.
    pub fn parse_uci(&self, text: &str) -> Result<Move> {
        self.refuse_null(self.checked(text.trim().parse()?)?, false)
    }

    /// A legal move in UCI. `chess960` chooses the form of castling: to the rook's square, or to
    /// the king's destination wherever that could not be read as another move. `None` follows the position.
    pub fn uci(&self, mv: Move, chess960: Option<bool>) -> Result<String> {
        let mv = self.checked(mv)?;
        let from = mv.from_square();
        let Some(wing) = self.castling_wing(from, mv.to_square()).filter(|_| !mv.is_null()) else {
            return Ok(mv.uci());
        };
        let target = wing.king_target(self.turn());
        let to = match self.castling_rook(self.turn(), wing) {
            Some(rook)
                if chess960.unwrap_or(self.is_chess960())
                    || self.castling_wing(from, target) != Some(wing) =>
            {
                rook
            }
            _ => target,
        };
        Ok(Move::plain(from, to).uci())
    }
}
