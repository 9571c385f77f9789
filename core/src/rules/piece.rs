//! Colours, roles and pieces.

use std::fmt;
use std::ops::Not;
use std::str::FromStr;

use serde::ser::SerializeStruct;
use serde_json::Value;

use crate::{Error, FromOption, Kind, OptionError, Result, Shown, wrong_type};

named_enum! {
    /// One of the two sides.
    pub enum Color as "color" {
        /// The side that moves first.
        White = "white",
        /// The side that moves second.
        Black = "black",
    }
}

impl Color {
    /// `white` for White and `black` for Black.
    #[inline]
    pub(crate) const fn pick<T: Copy>(self, white: T, black: T) -> T {
        match self {
            Self::White => white,
            Self::Black => black,
        }
    }

    #[inline]
    pub(crate) const fn back_rank(self) -> u8 {
        self.pick(0, 7)
    }

    /// The side as a sentence names it.
    pub(crate) const fn title(self) -> &'static str {
        self.pick("White", "Black")
    }
}

impl Not for Color {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.pick(Self::Black, Self::White)
    }
}

named_enum! {
    /// A kind of piece.
    pub enum Role as "role" {
        /// A pawn.
        Pawn = "pawn",
        /// A knight.
        Knight = "knight",
        /// A bishop.
        Bishop = "bishop",
        /// A rook.
        Rook = "rook",
        /// A queen.
        Queen = "queen",
        /// A king.
        King = "king",
    }
}

impl Role {
    /// Reads a role's name, or its English letter in either case: `queen`, `q` or `Q`.
    pub fn from_name_or_letter(text: &str) -> Result<Self> {
        text.parse().ok().and_then(Piece::from_symbol).map_or_else(|| text.parse(), |piece| Ok(piece.role))
    }

    pub(crate) const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// The role with `self as u8 == code`; 6 and up mean no piece.
    #[inline]
    pub(crate) const fn from_code(code: u8) -> Option<Self> {
        Some(match code {
            0 => Self::Pawn,
            1 => Self::Knight,
            2 => Self::Bishop,
            3 => Self::Rook,
            4 => Self::Queen,
            5 => Self::King,
            _ => return None,
        })
    }

    /// The English capital.
    #[inline]
    pub(crate) const fn letter(self) -> char {
        b"PNBRQK"[self as usize] as char
    }
}

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// Its letter in FEN: a capital for White.
    pub const fn symbol(self) -> char {
        self.color.pick(self.role.letter(), self.role.letter().to_ascii_lowercase())
    }

    /// The piece with this letter in FEN.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        let role = *Role::ALL.iter().find(|role| role.letter() == symbol.to_ascii_uppercase())?;
        let color = if symbol.is_ascii_uppercase() { Color::White } else { Color::Black };
        Some(Self { color, role })
    }
}

impl FromStr for Piece {
    type Err = Error;

    /// Reads a piece's letter in FEN.
    fn from_str(text: &str) -> Result<Self> {
        text.parse().ok().and_then(Self::from_symbol).ok_or_else(|| {
            let message = format!("\"{}\" is not a piece; use one of PNBRQK or pnbrqk", Shown(text));
            Error::new(Kind::InvalidArgument, message)
        })
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.color, self.role)
    }
}

impl serde::Serialize for Piece {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut fields = to.serialize_struct("Piece", 3)?;
        fields.serialize_field("color", &self.color)?;
        fields.serialize_field("role", &self.role)?;
        fields.serialize_field("symbol", &self.symbol())?;
        fields.end()
    }
}

impl FromOption for Piece {
    /// Its letter in FEN, or an object with its `color` and `role`.
    fn from_option(value: &Value) -> Result<Self, OptionError> {
        match (value, value.get("color"), value.get("role")) {
            (Value::String(symbol), ..) => Ok(symbol.parse()?),
            (_, Some(color), Some(role)) => {
                Ok(Self { color: Color::from_option(color)?, role: Role::from_option(role)? })
            }
            _ => Err(wrong_type(value, "a piece: its letter, or its color and role")),
        }
    }
}
