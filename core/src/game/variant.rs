//! What a `Variant` tag means.

/// The rules that a `Variant` tag asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TaggedRules {
    Chess,
    Chess960,
    Other,
}

const CHESS: &[&str] = &[
    "standardchess",
    "normalchess",
    "regularchess",
    "classic",
    "classicchess",
    "classicalchess",
    "orthodox",
    "orthodoxchess",
    "std",
    "oddschess",
    "thematic",
    "standard",
    "fromposition",
    "normal",
    "regular",
    "chess",
    "classical",
    "",
];
const CHESS960: &[&str] = &[
    "fischerrandom960",
    "chess960fischerrandom",
    "fischerrandomchess960",
    "dfrc",
    "doublefischerrandom",
    "doublefischerrandomchess",
    "chess9lx",
    "chess960",
    "960",
    "fischerandom",
    "fischerrandom",
    "fischerandomchess",
    "fischerrandomchess",
    "frc",
    "freestyle",
    "freestylechess",
    "wildfr",
];

impl TaggedRules {
    /// Case, spaces and ASCII punctuation do not count, so `?` is chess too.
    pub fn of(value: &str) -> Self {
        let is = |name: &&str| {
            let letters = value.bytes().filter(|b| !b.is_ascii() || b.is_ascii_alphanumeric());
            letters.map(|b| b.to_ascii_lowercase()).eq(name.bytes())
        };
        if CHESS.iter().any(is) {
            Self::Chess
        } else if CHESS960.iter().any(is) {
            Self::Chess960
        } else {
            Self::Other
        }
    }
}
