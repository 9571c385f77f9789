//! Players' names as people type them: in any order and case, and without accents.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{invalid, known};
use crate::{Result, Shown};

/// Words that belong to the surname after them.
const PARTICLES: [&str; 16] = [
    "al", "da", "de", "del", "della", "den", "der", "di", "dos", "du", "el", "la", "le", "ten", "van", "von",
];

/// The text in lower case and without accents.
pub(super) fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for letter in text.nfkd().flat_map(char::to_lowercase).filter(|&c| !is_combining_mark(c)) {
        // Unicode does not take these apart.
        match letter {
            'đ' | 'ð' => folded.push('d'),
            'ħ' => folded.push('h'),
            'ı' => folded.push('i'),
            'ł' => folded.push('l'),
            'ø' => folded.push('o'),
            'ς' => folded.push('σ'),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ß' => folded.push_str("ss"),
            'þ' => folded.push_str("th"),
            _ => folded.push(letter),
        }
    }
    folded
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// How well a game's tags fit what is wanted, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    No,
    /// As `Carlsen,M` fits `magnus carlsen`. That is no match, since it could be another player.
    ButForInitial,
    Yes,
}

/// A name to look for.
#[derive(Debug)]
pub(super) struct Name(Vec<String>);

impl Name {
    pub fn new(option: &str, typed: &str) -> Result<Self> {
        let wanted: Vec<_> = words(&fold(typed)).map(str::to_owned).collect();
        if wanted.is_empty() {
            return Err(invalid(format!("{option} needs a name, and \"{}\" has no word", Shown(typed))));
        }
        Ok(Self(wanted))
    }

    pub fn fit(&self, name: &str) -> Fit {
        match name.trim_end_matches(['.', ' ']).as_bytes() {
            _ if self.fits(name) => Fit::Yes,
            [.., b',' | b' ' | b'.', _] if self.0.len() > 1 && self.fits_but_for_initial(name) => {
                Fit::ButForInitial
            }
            _ => Fit::No,
        }
    }

    fn fits_but_for_initial(&self, name: &str) -> bool {
        let name = fold(name);
        let is_whole = |wanted: &String| words(&name).any(|word| word.starts_with(wanted));
        let is_initial =
            |wanted: &String| words(&name).any(|word| word.len() == 1 && wanted.starts_with(word));
        self.0.iter().all(|wanted| is_initial(wanted) || is_whole(wanted))
            && self.0.iter().any(|wanted| wanted.len() > 1 && is_whole(wanted))
    }

    /// Whether each of its words starts a word of `name`.
    fn fits(&self, name: &str) -> bool {
        if !name.is_ascii() {
            let name = fold(name);
            return self.0.iter().all(|wanted| words(&name).any(|word| word.starts_with(wanted)));
        }
        // Most names need no copy, and only a first letter that fits needs a second look.
        let name = name.as_bytes();
        self.0.iter().map(String::as_bytes).all(|wanted| {
            name.windows(wanted.len()).enumerate().any(|(at, part)| {
                part[0] | 0x20 == wanted[0]
                    && part.eq_ignore_ascii_case(wanted)
                    && !name[..at].last().is_some_and(u8::is_ascii_alphanumeric)
            })
        })
    }
}

/// The folded letters of the surname in `Van Wely, Loek`, `Loek van Wely` or `Van Wely L.`.
pub(super) fn surname(name: &str) -> String {
    let name = fold(known(name).unwrap_or_default());
    if let Some((surname, _)) = name.split_once(',') {
        return words(surname).collect();
    }
    // An engine's version is no surname: `Stockfish 16` is not `Komodo 16`.
    if name.contains(|c: char| c.is_ascii_digit()) {
        return words(&name).collect();
    }
    let is_initial = |part: &str| part.chars().filter(|c| c.is_alphanumeric()).count() < 2;
    let parts: Vec<_> = name.split(|c: char| c.is_whitespace() || c == '.').collect();
    let Some(last) = parts.iter().rposition(|part| !is_initial(part)) else { return words(&name).collect() };
    let first = parts[..last].iter().rposition(|part| !PARTICLES.contains(part)).map_or(0, |given| given + 1);
    parts[first..=last].iter().flat_map(|part| words(part)).collect()
}
