//! Questions about a board: what stands where, what it attacks, and where it may go.

use super::attacks::{PAWN_CAPTURE, between, bishop_attacks, origins, reach, rook_attacks};
use super::squares;
use crate::{Color, Piece, Position, Role, Setup, Square, SquareSet, Variant};

impl Position {
    /// The squares that the piece on a square attacks or defends, pinned or not; none for an empty one.
    #[inline]
    pub fn attacks(&self, square: Square) -> SquareSet {
        let Some(Piece { color, role }) = self.piece_at(square) else { return SquareSet(0) };
        let occupied = self.occupied();
        SquareSet(match role {
            // A pawn attacks the squares from which one of the other colour would take it.
            Role::Pawn => origins(!color, PAWN_CAPTURE, square),
            Role::Knight | Role::King => reach(role, square),
            Role::Bishop => bishop_attacks(square, occupied),
            Role::Rook => rook_attacks(square, occupied),
            Role::Queen => bishop_attacks(square, occupied) | rook_attacks(square, occupied),
        })
    }

    /// The pieces of `color` that attack a square. Pinned ones count.
    #[inline]
    pub fn attackers(&self, color: Color, square: Square) -> SquareSet {
        SquareSet(self.attackers_through(square, color, self.occupied()))
    }

    /// Whether a piece of `color` attacks a square.
    #[inline]
    pub fn is_attacked_by(&self, color: Color, square: Square) -> bool {
        self.is_attacked_from(color, square, self.side(color), self.occupied())
    }

    /// The pieces that give check to the side to move.
    #[inline]
    pub fn checkers(&self) -> SquareSet {
        let kings = squares(self.set_of(self.turn, Role::King));
        SquareSet(kings.fold(0, |set, king| set | self.checkers_of(king, self.turn)))
    }

    /// Whether the piece on a square is all that shields its own king from a bishop, rook or queen.
    /// In Antichess nothing is.
    #[inline]
    pub fn is_pinned(&self, square: Square) -> bool {
        let Some(Piece { color, .. }) = self.piece_at(square) else { return false };
        self.variant != Variant::Antichess
            && squares(self.set_of(color, Role::King)).any(|king| {
                squares(self.snipers(king) & self.side(!color))
                    .any(|sniper| between(king, sniper) & self.occupied() == square.bit())
            })
    }

    /// The squares of the pieces of a colour and a role; `None` is any.
    #[inline]
    pub fn squares(&self, color: Option<Color>, role: Option<Role>) -> SquareSet {
        SquareSet(self.bitboard(color, role))
    }

    /// [`squares`](Self::squares) as a number, whose bit 0 is a1.
    #[inline]
    pub fn bitboard(&self, color: Option<Color>, role: Option<Role>) -> u64 {
        color.map_or(self.occupied(), |color| self.side(color)) & role.map_or(!0, |role| self.all(role))
    }

    /// The squares of the rooks that still have the right to castle.
    #[inline]
    pub fn castling_rights(&self) -> SquareSet {
        SquareSet(self.castling)
    }

    /// Each piece that can move, from a1 to h8, with the squares that it can go to. Castling goes
    /// where it does in [`legal_moves`](Self::legal_moves). Drops start nowhere, and are left out.
    pub fn destinations(&self) -> Vec<(Square, SquareSet)> {
        let (mut targets, mut movers) = ([0; 64], 0);
        for mv in self.legal_moves() {
            movers |= mv.from_square().bit();
            targets[mv.from_square().slot()] |= mv.to_square().bit();
        }
        SquareSet(movers & self.occupied()).map(|from| (from, SquareSet(targets[from.slot()]))).collect()
    }

    /// The pieces that give check to a king of `color` on `king`.
    #[inline]
    pub(super) fn checkers_of(&self, king: Square, color: Color) -> u64 {
        self.checkers_through(king, color, self.occupied())
    }
}

impl Setup {
    /// See [`Position::attacks`].
    pub fn attacks(&self, square: Square) -> SquareSet {
        Position::unchecked(self).attacks(square)
    }

    /// See [`Position::attackers`].
    pub fn attackers(&self, color: Color, square: Square) -> SquareSet {
        Position::unchecked(self).attackers(color, square)
    }

    /// See [`Position::is_attacked_by`].
    pub fn is_attacked_by(&self, color: Color, square: Square) -> bool {
        Position::unchecked(self).is_attacked_by(color, square)
    }

    /// The pieces that give check to any king of the side to move.
    pub fn checkers(&self) -> SquareSet {
        Position::unchecked(self).checkers()
    }

    /// Whether the piece on a square is pinned to any king of its own.
    pub fn is_pinned(&self, square: Square) -> bool {
        Position::unchecked(self).is_pinned(square)
    }

    /// The kings, of either side, that are in check.
    pub fn checked_kings(&self) -> Vec<Square> {
        let position = Position::unchecked(self);
        let is_checked = |&(square, piece): &(Square, Piece)| {
            piece.role == Role::King && position.checkers_of(square, piece.color) != 0
        };
        self.pieces().filter(is_checked).map(|(square, _)| square).collect()
    }
}
