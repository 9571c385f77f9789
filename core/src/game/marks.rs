//! Evaluations, arrows and highlights.

use serde::Serialize;

use crate::{Error, Kind, Result, Square};

/// An engine's evaluation from White's side: centipawns or moves to mate, and perhaps its depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Eval {
    pub(super) cp: Option<i32>,
    pub(super) mate: Option<i32>,
    pub(super) depth: Option<u32>,
}

impl Eval {
    /// An evaluation with exactly one of `cp` and `mate`.
    pub fn new(cp: Option<i32>, mate: Option<i32>, depth: Option<u32>) -> Result<Self> {
        if cp.is_some() == mate.is_some() {
            return Err(Error::new(Kind::InvalidArgument, "an evaluation needs exactly one of cp and mate"));
        }
        Ok(Self { cp, mate, depth })
    }

    /// White's advantage in hundredths of a pawn.
    pub fn cp(&self) -> Option<i32> {
        self.cp
    }

    /// The moves to mate; negative when Black mates.
    pub fn mate(&self) -> Option<i32> {
        self.mate
    }

    /// The depth of the search, in plies.
    pub fn depth(&self) -> Option<u32> {
        self.depth
    }

    /// The same evaluation from the other side.
    pub(crate) fn negated(self) -> Self {
        Self { cp: self.cp.map(i32::saturating_neg), mate: self.mate.map(i32::saturating_neg), ..self }
    }
}

named_enum! {
    /// The colour of an arrow or a highlight.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum MarkColor as "color" {
        /// `G` in a command.
        #[default]
        Green = "green",
        /// `R` in a command.
        Red = "red",
        /// `Y` in a command.
        Yellow = "yellow",
        /// `B` in a command.
        Blue = "blue",
        /// `O` in a command.
        Orange = "orange",
        /// `C` in a command.
        Cyan = "cyan",
    }
}

impl MarkColor {
    pub(super) fn letter(self) -> u8 {
        self.as_str().as_bytes()[0].to_ascii_uppercase()
    }
}

/// An arrow on the board, as `[%cal]` gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Arrow {
    /// Its tail.
    pub from_square: Square,
    /// Its head.
    pub to_square: Square,
    /// Its colour.
    pub color: MarkColor,
}

impl Arrow {
    /// An arrow between two squares.
    pub fn new(from_square: Square, to_square: Square, color: MarkColor) -> Self {
        Self { from_square, to_square, color }
    }
}

/// A coloured square, as `[%csl]` gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Highlight {
    /// The square.
    pub square: Square,
    /// Its colour.
    pub color: MarkColor,
}

impl Highlight {
    /// A highlight of one square.
    pub fn new(square: Square, color: MarkColor) -> Self {
        Self { square, color }
    }
}
