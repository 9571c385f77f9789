//! Piece letters in each language.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Result, Role};

/// The ISO 639-1 code, the name, and the letters for knight, bishop, rook, queen and king.
/// Of languages that read a game alike, `auto` reports the first.
const LANGUAGES: &[(&str, &str, [&str; 5])] = &[
    ("en", "English", ["N", "B", "R", "Q", "K"]),
    ("de", "German", ["S", "L", "T", "D", "K"]),
    ("fr", "French", ["C", "F", "T", "D", "R"]),
    ("es", "Spanish", ["C", "A", "T", "D", "R"]),
    ("it", "Italian", ["C", "A", "T", "D", "R"]),
    ("pt", "Portuguese", ["C", "B", "T", "D", "R"]),
    ("nl", "Dutch", ["P", "L", "T", "D", "K"]),
    ("pl", "Polish", ["S", "G", "W", "H", "K"]),
    ("cs", "Czech", ["J", "S", "V", "D", "K"]),
    ("hu", "Hungarian", ["H", "F", "B", "V", "K"]),
    ("sv", "Swedish", ["S", "L", "T", "D", "K"]),
    ("tr", "Turkish", ["A", "F", "K", "V", "Ş"]),
    ("ru", "Russian", ["К", "С", "Л", "Ф", "Кр"]),
    ("ca", "Catalan", ["C", "A", "T", "D", "R"]),
    ("da", "Danish", ["S", "L", "T", "D", "K"]),
    ("et", "Estonian", ["R", "O", "V", "L", "K"]),
    ("fi", "Finnish", ["R", "L", "T", "D", "K"]),
    ("is", "Icelandic", ["R", "B", "H", "D", "K"]),
    ("no", "Norwegian", ["S", "L", "T", "D", "K"]),
    ("ro", "Romanian", ["C", "N", "T", "D", "R"]),
    ("sk", "Slovak", ["J", "S", "V", "D", "K"]),
    ("uk", "Ukrainian", ["К", "С", "Т", "Ф", "Кр"]),
];

/// A language of piece letters, named by its ISO 639-1 code.
///
/// ```
/// use movetext::{Notation, Position, Style};
///
/// let german = Style::new("de".parse()?, Notation::San);
/// assert_eq!(Position::default().parse_san_with("Sf3", german)?.uci(), "g1f3");
/// # Ok::<(), movetext::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language(u8);

impl Language {
    /// The language of the PGN standard.
    pub const ENGLISH: Self = Self(0);

    /// Every known language, English first.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..LANGUAGES.len() as u8).map(Self)
    }

    /// The ISO 639-1 code, such as `"de"`.
    pub fn code(self) -> &'static str {
        LANGUAGES[usize::from(self.0)].0
    }

    /// The name in English, such as `"German"`.
    pub fn name(self) -> &'static str {
        LANGUAGES[usize::from(self.0)].1
    }

    /// What stands for a role in a move; nothing for the pawn.
    #[inline]
    pub fn letter(self, role: Role) -> &'static str {
        let letters = &LANGUAGES[usize::from(self.0)].2;
        (role as usize).checked_sub(1).map_or("", |i| letters[i])
    }

    /// What stands for a pawn where a writer names it.
    pub(crate) fn pawn_letter(self) -> char {
        match self.code() {
            "da" | "de" | "no" | "sv" => 'B',
            "hu" => 'G',
            "nl" => 'O',
            "ru" | "uk" => 'П',
            _ => 'P',
        }
    }

    /// Whether no earlier language has the same letters.
    pub(crate) fn is_first_of_its_letters(self) -> bool {
        let (earlier, own) = LANGUAGES.split_at(self.0.into());
        earlier.iter().all(|other| other.2 != own[0].2)
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self> {
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code)).ok_or_else(|| {
            if code == "auto" {
                let message = "the language \"auto\" is only for reading whole games; name one here";
                return Error::new(crate::Kind::InvalidArgument, message);
            }
            let mut known: Vec<_> = Self::all().map(Self::code).collect();
            known.sort_unstable();
            Error::unknown_name("language", code, &known)
        })
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl serde::Serialize for Language {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.code())
    }
}

option_from_str!(Language);
