//! The ways to spell a move.

use crate::Language;

named_enum! {
    /// A system of move notation.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Notation as "notation" {
        /// Standard algebraic: `Nf3`.
        #[default]
        San = "san",
        /// Long algebraic: `Ng1-f3`.
        Long = "long",
        /// Algebraic with pictures for letters: `♘f3`.
        Figurine = "figurine",
        /// ICCF numeric: `7163`. It is read only when asked for.
        Iccf = "iccf",
        /// English descriptive: `N-KB3`. It is read only when asked for.
        Descriptive = "descriptive",
    }
}

options! {
    /// A notation and the language of its piece letters. The default is English SAN.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub struct Style {
        /// The piece letters, which replace the English ones.
        pub language: Language = Language::ENGLISH,
        /// The system of notation.
        pub notation: Notation = Notation::San,
    }
}

impl Style {
    /// A style from its two parts.
    pub fn new(language: Language, notation: Notation) -> Self {
        Self { language, notation }
    }
}
