//! A set of squares, as the queries of a board give it.

use std::fmt;

use crate::Square;

/// A set of squares. It is its own iterator, from a1 to h8.
///
/// ```
/// let attacked = movetext::Board::default().attacks("g1".parse()?);
/// assert_eq!(attacked.map(|square| square.as_str()).collect::<Vec<_>>(), ["e2", "f3", "h3"]);
/// # Ok::<(), movetext::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub(crate) u64);

impl SquareSet {
    /// The set as a bitboard, whose bit 0 is a1.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How many squares it has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has this square.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }
}

impl Iterator for SquareSet {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = (self.0 != 0).then(|| Square::first_of(self.0));
        self.0 &= self.0.wrapping_sub(1);
        square
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (Self::len(*self), Some(Self::len(*self)))
    }
}

impl ExactSizeIterator for SquareSet {}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl serde::Serialize for SquareSet {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(*self)
    }
}
