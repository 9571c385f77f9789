//! Squares, and sets of squares as the bits of a `u64`.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Kind, Result, Shown};

/// One of the 64 squares.
///
/// ```
/// let square: movetext::Square = "e4".parse()?;
/// assert_eq!((square.file(), square.rank()), (4, 3));
/// # Ok::<(), movetext::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

const NAMES: &str = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4\
                     a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";

impl Square {
    /// The square on a file and a rank, both counted from 0.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 8 && rank < 8 { Some(Self::at(file, rank)) } else { None }
    }

    /// The square with this index: a1 is 0, b1 is 1 and h8 is 63.
    pub const fn from_index(index: u8) -> Option<Self> {
        if index < 64 { Some(Self(index)) } else { None }
    }

    /// Every square, from a1 to h8.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (0..64).map(Self)
    }

    /// From 0 for a1 to 63 for h8.
    #[inline]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// From 0 for the a-file to 7 for the h-file.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    /// From 0 for the first rank to 7 for the eighth.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 >> 3
    }

    /// The name, such as `"e4"`.
    pub fn as_str(self) -> &'static str {
        &NAMES[2 * self.slot()..][..2]
    }

    #[inline]
    pub(crate) const fn at(file: u8, rank: u8) -> Self {
        Self::wrapping(rank * 8 + file)
    }

    #[inline]
    pub(crate) const fn wrapping(index: u8) -> Self {
        Self(index & 63)
    }

    /// The lowest square of a set; a1 for the empty set.
    #[inline]
    pub(crate) const fn first_of(set: u64) -> Self {
        Self::wrapping(set.trailing_zeros() as u8)
    }

    #[inline]
    pub(crate) const fn from_ascii(file: u8, rank: u8) -> Option<Self> {
        Self::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
    }

    /// The index for a table of 64; the mask lets the compiler drop the bounds check.
    #[inline]
    pub(crate) const fn slot(self) -> usize {
        (self.0 & 63) as usize
    }

    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.slot()
    }

    #[inline]
    pub(crate) const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    #[inline]
    pub(crate) const fn rank_digit(self) -> char {
        (b'1' + self.rank()) as char
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let square = match *text.as_bytes() {
            [file, rank] => Self::from_ascii(file, rank),
            _ => None,
        };
        square.ok_or_else(|| {
            let message = format!("\"{}\" is not a square; squares run from a1 to h8", Shown(text));
            Error::new(Kind::InvalidArgument, message)
        })
    }
}

option_from_str!(Square);

impl serde::Serialize for Square {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.as_str())
    }
}

#[inline]
pub(crate) const fn file_mask(file: u8) -> u64 {
    0x0101_0101_0101_0101 << file
}

#[inline]
pub(crate) const fn rank_mask(rank: u8) -> u64 {
    0xff << (8 * rank)
}

/// The squares of a set, lowest first.
#[inline]
pub(crate) fn squares(mut set: u64) -> impl Iterator<Item = Square> + Clone {
    std::iter::from_fn(move || {
        let square = (set != 0).then(|| Square::first_of(set));
        set &= set.wrapping_sub(1);
        square
    })
}
