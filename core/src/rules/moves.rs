//! A move as a small value.

use crate::{Error, Kind, Result, Role, Square};

/// A move: two squares and perhaps a promotion, or a drop. It is checked whenever it is played.
///
/// Castling goes to the king's destination in chess (`e1g1`) and to the rook's square in Chess960
/// (`e1h1`). Either form can be played in both.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u16);

/// Added to a role's code where a promotion's would stand.
const DROP: u16 = 8;

impl Move {
    /// The move that only passes the turn.
    pub const NULL: Self = Self(0);

    /// A move between two different squares. A pawn promotes to a queen, rook, bishop or knight, and in
    /// Antichess to a king too.
    pub fn new(from: Square, to: Square, promotion: Option<Role>) -> Result<Self> {
        let fault = match promotion {
            Some(Role::Pawn) => "a pawn cannot promote to a pawn".to_owned(),
            _ if from == to => format!("a move cannot start and end on {from}"),
            _ => return Ok(Self::plain(from, to).promoting(promotion)),
        };
        Err(Error::new(Kind::InvalidMove, fault))
    }

    /// Crazyhouse's move of a piece from the pocket. Both of its squares are `to`.
    pub fn new_drop(role: Role, to: Square) -> Result<Self> {
        if role == Role::King {
            return Err(Error::new(Kind::InvalidMove, "a king cannot be dropped"));
        }
        Ok(Self::dropping(role, to))
    }

    #[inline]
    pub(crate) const fn dropping(role: Role, to: Square) -> Self {
        Self(Self::plain(to, to).0 | (DROP + role as u16) << 12)
    }

    /// Whether it promotes or drops.
    #[inline(always)]
    pub(crate) const fn is_more_than_squares(self) -> bool {
        self.0 >> 12 != 0
    }

    /// Whether it is a drop, or promotes to a king.
    #[inline]
    pub(crate) const fn is_only_in_variants(self) -> bool {
        self.0 >> 12 > Role::Queen as u16
    }

    #[inline]
    pub(crate) const fn plain(from: Square, to: Square) -> Self {
        Self(from.index() as u16 | (to.index() as u16) << 6)
    }

    #[inline]
    pub(crate) fn promoting(self, promotion: Option<Role>) -> Self {
        Self(self.0 | promotion.map_or(0, |role| role as u16) << 12)
    }

    /// Whether this is [`Move::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0 == 0
    }

    /// Where the piece starts; a1 for the null move.
    #[inline]
    pub const fn from_square(self) -> Square {
        Square::wrapping(self.0 as u8)
    }

    /// Where the piece goes; a1 for the null move.
    #[inline]
    pub const fn to_square(self) -> Square {
        Square::wrapping((self.0 >> 6) as u8)
    }

    /// What the pawn becomes.
    #[inline]
    pub const fn promotion(self) -> Option<Role> {
        match self.0 >> 12 {
            0 => None,
            code => Role::from_code(code as u8),
        }
    }

    /// What is dropped, in Crazyhouse.
    #[inline]
    pub const fn dropped(self) -> Option<Role> {
        Role::from_code((self.0 >> 12).wrapping_sub(DROP) as u8)
    }

    /// A stable code: the start's index, plus 64 times the destination's, plus 4096 times the
    /// promotion (knight 1, bishop 2, rook 3, queen 4, king 5) or the drop (pawn 8 to queen 12).
    #[inline]
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// The move with this code from [`Move::to_bits`].
    #[inline]
    pub fn from_bits(bits: u16) -> Option<Self> {
        let mv = Self(bits);
        let well_formed = match mv.dropped() {
            Some(role) => role != Role::King && mv.from_square() == mv.to_square(),
            None => bits >> 12 <= Role::King as u16 && mv.from_square() != mv.to_square(),
        };
        (well_formed || mv.is_null()).then_some(mv)
    }
}
