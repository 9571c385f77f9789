//! Castling rights as a FEN spells them.

use super::{Wing, squares};
use crate::{Color, Position, Role};

/// One letter of a FEN's castling field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Right {
    /// `K` or `Q`: the outermost rook on that wing.
    Wing(Wing),
    /// A file letter.
    File(u8),
}

impl Right {
    /// Bits run in the order of writing: `K`, the files from h to a, `Q`.
    fn bit(self, color: Color) -> u32 {
        let place = match self {
            Self::Wing(wing) => wing.pick(0, 9),
            Self::File(file) => 8 - file,
        };
        1 << (place + color.pick(0, 10))
    }

    pub fn letter(self, color: Color) -> char {
        let capital = match self {
            Self::Wing(wing) => wing.pick('K', 'Q'),
            Self::File(file) => (b'A' + file) as char,
        };
        color.pick(capital, capital.to_ascii_lowercase())
    }
}

/// The letters of a castling field, true or not.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rights(u32);

impl Rights {
    /// `KQkq`.
    pub const FULL: Self = Self(1 | 1 << 9 | 1 << 10 | 1 << 19);

    /// A position's rights. X-FEN names a file only for a rook that is not the outermost.
    #[inline]
    pub fn of(position: &Position, always_files: bool) -> Self {
        let mut rights = Self::default();
        for rook in squares(position.castling) {
            let color = if rook.rank() == 0 { Color::White } else { Color::Black };
            let wing = Wing::towards(position.king_square(color), rook);
            let is_inner = position.set_of(color, Role::Rook) & wing.beside(rook) != 0;
            rights.insert(
                color,
                if always_files || is_inner { Right::File(rook.file()) } else { Right::Wing(wing) },
            );
        }
        rights
    }

    /// Adds a right, and says whether it is new.
    pub fn insert(&mut self, color: Color, right: Right) -> bool {
        let is_new = self.0 & right.bit(color) == 0;
        self.0 |= right.bit(color);
        is_new
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (Color, Right)> {
        squares(self.0.into()).map(|bit| {
            let color = if bit.index() < 10 { Color::White } else { Color::Black };
            let right = match bit.index() % 10 {
                0 => Right::Wing(Wing::King),
                9 => Right::Wing(Wing::Queen),
                place => Right::File(8 - place),
            };
            (color, right)
        })
    }
}
