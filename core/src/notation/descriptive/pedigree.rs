//! Where each man began, which is what `KR` and `QKt` say.

use crate::rules::{Wing, squares};
use crate::{Board, Color, Move, Position, Role, Square};

const UNKNOWN: u8 = u8::MAX;

/// A position, with the origin of its men.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Stand {
    pub position: Position,
    /// For each square, the file that its pawn began on, or 0 or 7 for the side of its piece.
    homes: [u8; 64],
}

fn edge(wing: Wing) -> u8 {
    wing.pick(7, 0)
}

impl Stand {
    /// With no history, a piece is taken to have begun on the side where it stands.
    pub fn new(position: &Position) -> Self {
        let mut stand = Self { position: position.clone(), homes: [UNKNOWN; 64] };
        for (square, piece) in position.pieces() {
            stand.homes[square.slot()] = match piece.role {
                Role::Pawn => square.file(),
                Role::Bishop if !position.is_chess960() => edge(bishop_side(square, piece.color)),
                _ => match Wing::BOTH.map(|wing| stand.stands_on(wing, square)) {
                    [true, false] => edge(Wing::King),
                    [false, true] => edge(Wing::Queen),
                    _ => UNKNOWN,
                },
            };
        }
        stand
    }

    pub fn of_board(board: &Board) -> Self {
        let mut stand = Self::new(board.start());
        board.moves().for_each(|mv| stand.play(mv));
        stand
    }

    /// Plays a legal move in its canonical form, or a null move.
    #[inline]
    pub fn play(&mut self, mv: Move) {
        let (from, to, us) = (mv.from_square(), mv.to_square(), self.position.turn());
        let home = std::mem::replace(&mut self.homes[from.slot()], UNKNOWN);
        if mv.is_null() {
            self.homes[from.slot()] = home;
        } else if self.position.role_at(from) == Some(Role::King) && self.position.is_castling(mv) {
            let wing = Wing::towards(from, to);
            let rook = self.position.castling_rook(us, wing).unwrap_or(to);
            self.homes[wing.rook_target(us).slot()] =
                std::mem::replace(&mut self.homes[rook.slot()], UNKNOWN);
        } else {
            self.homes[to.slot()] = if mv.promotion().is_some() { UNKNOWN } else { home };
        }
        self.position.make(mv);
    }

    pub(super) fn began_on(&self, wing: Wing, square: Square) -> bool {
        self.homes[square.slot()] == edge(wing)
    }

    /// The file that the pawn on a square began on.
    pub(super) fn first_file(&self, square: Square) -> Option<u8> {
        Some(self.homes[square.slot()]).filter(|&file| file != UNKNOWN)
    }

    /// Whether no like piece stands nearer that side or, for a lone piece, it is in that half.
    pub(super) fn stands_on(&self, wing: Wing, square: Square) -> bool {
        let Some(piece) = self.position.piece_at(square) else { return false };
        let distance = |square: Square| square.file().abs_diff(edge(wing));
        let others = squares(self.position.set_of(piece.color, piece.role) & !square.bit());
        distance(square) <= others.map(distance).min().unwrap_or(3)
    }
}

/// A bishop keeps the colour of its first square.
fn bishop_side(square: Square, color: Color) -> Wing {
    let is_light = (square.file() + square.rank()) % 2 == 1;
    if is_light == (color == Color::White) { Wing::King } else { Wing::Queen }
}
