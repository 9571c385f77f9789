//! The rules that a game is played by, and what a `Variant` tag says of them.

use crate::{Position, Variant};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    pub variant: Variant,
    /// `None` leaves it to the FEN.
    pub chess960: Option<bool>,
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

const VARIANTS: [(&str, Variant); 12] = [
    ("crazyhouse", Variant::Crazyhouse),
    ("atomic", Variant::Atomic),
    ("antichess", Variant::Antichess),
    ("kingofthehill", Variant::KingOfTheHill),
    ("koth", Variant::KingOfTheHill),
    ("threecheck", Variant::ThreeCheck),
    ("threechecks", Variant::ThreeCheck),
    ("3check", Variant::ThreeCheck),
    ("3checks", Variant::ThreeCheck),
    ("horde", Variant::Horde),
    ("racingkings", Variant::RacingKings),
    ("racingking", Variant::RacingKings),
];

impl Rules {
    pub fn of(position: &Position) -> Self {
        Self { variant: position.variant(), chess960: Some(position.is_chess960()) }
    }

    /// The rules that a `Variant` tag names, if they are known. Case, spaces and ASCII punctuation
    /// do not count, so `?` is chess too.
    #[inline]
    pub fn tagged(value: &str) -> Option<Self> {
        if value == "Standard" {
            return Some(Self::default());
        }
        let letters = value.chars().filter(|c| !c.is_ascii() || c.is_ascii_alphanumeric());
        let name: String = letters.take(40).map(|c| c.to_ascii_lowercase()).collect();
        let with = |variant, rest: &str| match rest {
            _ if CHESS960.contains(&rest) => Some(Self { variant, chess960: Some(true) }),
            "" | "chess" => Some(Self { variant, chess960: None }),
            _ => None,
        };
        let named = |&(known, variant): &(&str, Variant)| {
            with(variant, name.strip_prefix(known).or_else(|| name.strip_suffix(known))?)
        };
        let chess = CHESS.contains(&name.as_str()).then(Self::default);
        chess.or_else(|| with(Variant::Chess, &name)).or_else(|| VARIANTS.iter().find_map(named))
    }
}
