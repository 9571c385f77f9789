//! What becomes of a game or a record that has an error.

use super::{Diagnostic, Error};

named_enum! {
    /// What a reader does with a game that has an error.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum OnError as "on_error value" {
        /// Gives an [`Error`] that holds the game as far as it was read. Reading can go on.
        #[default]
        Raise = "raise",
        /// Gives the game, with its diagnostics.
        Keep = "keep",
        /// Leaves the game out, and counts it.
        Skip = "skip",
    }
}

/// What a reader is to do with one game or record.
pub(crate) enum Fate {
    Give,
    Skip,
    /// Its first error.
    Raise(Error),
}

impl OnError {
    #[inline]
    pub(crate) fn fate(self, diagnostics: &[Diagnostic]) -> Fate {
        match (diagnostics.iter().find(|diagnostic| diagnostic.is_error()), self) {
            (None, _) | (_, Self::Keep) => Fate::Give,
            (Some(_), Self::Skip) => Fate::Skip,
            (Some(error), Self::Raise) => Fate::Raise(error.clone().into()),
        }
    }
}
