//! A move in words, for learners and screen readers.

use super::explain::{list, why_over};
use crate::{Move, Position, Result, Role, Square, SquareSet, Variant};

impl Position {
    /// Says a legal move in words: the piece, both squares, what it takes, castling, en passant,
    /// promotion, check and mate; in a variant also a drop, an explosion and the end of the game.
    ///
    /// ```
    /// let mut board = movetext::Board::default();
    /// assert_eq!(board.describe(board.parse_san("Nf3")?)?, "knight from g1 to f3");
    ///
    /// for san in ["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6"] {
    ///     board.push_san(san)?;
    /// }
    /// let mate = board.parse_san("Qxf7#")?;
    /// assert_eq!(board.describe(mate)?, "queen from h5 takes pawn on f7, checkmate");
    /// # Ok::<(), movetext::Error>(())
    /// ```
    pub fn describe(&self, mv: Move) -> Result<String> {
        if mv.is_null() {
            self.san(mv)?;
            return Ok("passes the turn".to_owned());
        }
        let mut after = self.clone();
        after.play(mv)?;

        let mut words =
            if self.is_castling(mv) { self.castling_in_words(mv, &after) } else { self.step_in_words(mv) };
        if let Some(role) = mv.promotion() {
            words += &format!(", promotes to {role}");
        }
        if self.variant() == Variant::Atomic && self.is_capture(mv) {
            let around = SquareSet(self.blast_around(mv.to_square()) & !mv.from_square().bit());
            let lost = around.filter_map(|square| Some(format!("{} on {square}", self.piece_at(square)?)));
            words += if around.is_empty() { ", explodes" } else { ", explodes with " };
            words += &list(lost, "and");
        }
        if after.is_checkmate() {
            words += ", checkmate";
        } else if let Some(outcome) = after.variant_outcome() {
            let verdict =
                outcome.winner.map_or("a draw".to_owned(), |winner| format!("{} wins", winner.title()));
            words += &format!(", {verdict}, since {}", why_over(&after, outcome));
        } else if after.is_check() {
            words += ", check";
        } else if after.is_stalemate() {
            words += ", stalemate";
        }
        Ok(words)
    }

    fn step_in_words(&self, mv: Move) -> String {
        let (from, to) = (mv.from_square(), mv.to_square());
        if let Some(role) = mv.dropped() {
            return format!("{role} dropped on {to}");
        }
        let role = self.piece_at(from).map_or(Role::Pawn, |piece| piece.role);
        if self.is_en_passant(mv) {
            let passed = Square::new(to.file(), from.rank()).unwrap_or(to);
            return format!("pawn from {from} to {to}, takes pawn on {passed} en passant");
        }
        match self.piece_at(to) {
            Some(taken) => format!("{role} from {from} takes {} on {to}", taken.role),
            None => format!("{role} from {from} to {to}"),
        }
    }

    fn castling_in_words(&self, mv: Move, after: &Position) -> String {
        let (from, to) = (mv.from_square(), after.king_square(self.turn()));
        let side = if mv.to_square().file() > from.file() { "kingside" } else { "queenside" };
        if from == to {
            format!("castles {side}, king stays on {from}")
        } else {
            format!("castles {side}, king from {from} to {to}")
        }
    }
}
