//! Which of the castling rights and the en passant square that a setup claims can be true.

use super::{Right, Rights, Wing, squares};
use crate::{Color, Position, Problem, ProblemKind, Role, Setup, Square};

impl Position {
    /// Takes over the castling rights and en passant square that can be true, and notes the rest.
    pub(super) fn adopt_rights(
        &mut self,
        setup: &Setup,
        chess960: Option<bool>,
        problems: &mut Vec<Problem>,
    ) {
        self.chess960 = chess960.unwrap_or_else(|| self.implies_chess960(setup.rights));
        for (color, right) in setup.rights.iter() {
            match self.rook_for(color, right) {
                Ok(rook) => self.castling |= rook.bit(),
                Err(why) => problems.push(Problem {
                    kind: ProblemKind::BadCastlingRights,
                    message: format!(
                        "{}'s castling right {} cannot be true: {why}",
                        color.title(),
                        right.letter(color)
                    ),
                }),
            }
        }
        if let Some(square) = setup.en_passant() {
            match self.en_passant_fault(square) {
                None => self.skipped = square.index(),
                Some(why) => problems.push(Problem {
                    kind: ProblemKind::BadEnPassant,
                    message: format!("the en passant square {square} cannot be true: {why}"),
                }),
            }
        }
    }

    /// Whether the rights make this Chess960: they name a file, or they are `KQkq` at a shuffled start.
    fn implies_chess960(&self, rights: Rights) -> bool {
        let is_true =
            |chess960, (color, right)| Self { chess960, ..self.clone() }.rook_for(color, right).is_ok();
        let needs_it = || rights.iter().any(|claim| is_true(true, claim) && !is_true(false, claim));
        let mut files = rights.iter().filter(|(_, right)| matches!(right, Right::File(_))).peekable();
        if files.peek().is_some() {
            return files.any(|claim| is_true(true, claim)) || needs_it();
        }
        rights == Rights::FULL
            && self.army_numbers().iter().all(Option::is_some)
            && (self.is_shuffled_start() || needs_it())
    }

    pub(super) fn rook_for(&self, color: Color, right: Right) -> Result<Square, String> {
        let (king, rank) = (self.king_square(color), color.back_rank());
        let home = Square::at(4, rank);
        if !self.variant.has_castling() {
            return Err(format!("{} has no castling", self.variant.title()));
        }
        if !self.chess960 && self.set_of(color, Role::King) != home.bit() {
            return Err(format!("the king is not on {home}"));
        }
        if self.set_of(color, Role::King) == 0 || king.rank() != rank {
            return Err("the king is not on its back rank".into());
        }
        let rooks = self.set_of(color, Role::Rook);
        let rook = match right {
            Right::File(file) => Square::at(file, rank),
            Right::Wing(wing) if !self.chess960 => wing.corner(color),
            Right::Wing(wing) => {
                let mut on_wing = squares(rooks & wing.beside(king));
                wing.pick(on_wing.clone().last(), on_wing.next())
                    .ok_or("no rook stands on that side of the king")?
            }
        };
        let wing = Wing::towards(king, rook);
        if rooks & rook.bit() == 0 {
            Err(format!("there is no {color} rook on {rook}"))
        } else if self.promoted().contains(rook) {
            Err(format!("the rook on {rook} is a promoted pawn"))
        } else if !self.chess960 && rook != wing.corner(color) {
            Err(format!("a rook castles from {rook} only in Chess960"))
        } else if self.castling_rook(color, wing).is_some_and(|other| other != rook) {
            Err("another rook already has the right on that side".into())
        } else {
            Ok(rook)
        }
    }

    pub(super) fn en_passant_fault(&self, square: Square) -> Option<String> {
        let them = !self.turn;
        let on_rank = |white, black| Square::at(square.file(), them.pick(white, black));
        let (origin, skipped, pawn) = (on_rank(1, 6), on_rank(2, 5), on_rank(3, 4));
        if square != skipped {
            return Some(format!(
                "with {} to move it would be on rank {}",
                self.turn.title(),
                skipped.rank_digit()
            ));
        }
        if self.set_of(them, Role::Pawn) & pawn.bit() == 0 {
            return Some(format!("there is no {them} pawn on {pawn}"));
        }
        let blocker = squares(self.occupied() & (origin.bit() | skipped.bit())).next()?;
        Some(format!("the pawn on {pawn} cannot just have left {origin}, since {blocker} is occupied"))
    }
}
