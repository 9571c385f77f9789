//! Players' names as people type them: in any order and case, and without accents.

use std::borrow::Cow;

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
    /// As `Carlsen,M` fits `magnus carlsen`. It is a match, though it could be another player.
    ByInitial,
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
        // Most names need no copy.
        let name = if name.is_ascii() { Cow::Borrowed(name) } else { Cow::Owned(fold(name)) };
        match self.0.iter().filter(|wanted| starts_word(wanted, &name)).count() {
            0 => Fit::No,
            found if found == self.0.len() => Fit::Yes,
            _ if self.fits_by_initial(&name.to_ascii_lowercase()) => Fit::ByInitial,
            _ => Fit::No,
        }
    }

    /// Whether `name` has the surname that is wanted, and a short form where it lacks a given name.
    fn fits_by_initial(&self, name: &str) -> bool {
        let (surname, given) = name.split_once(',').unwrap_or(("", name));
        // The Week in Chess tells `Polgar,Ju` from `Polgar,Je`, and puts no space after the comma.
        let longest_short = if surname.is_empty() || given.starts_with(' ') { 1 } else { 3 };
        let is_short =
            |part: &&str| part.chars().count() <= longest_short && part.chars().all(char::is_alphabetic);
        let parts = given.split([' ', '.', '-']).filter(|part| !part.is_empty());
        let (short, whole): (Vec<_>, Vec<_>) = parts.partition(is_short);

        let is_shortened = |wanted: &String| short.first().is_some_and(|first| wanted.starts_with(first));
        let is_asked = |part: &str| self.0.iter().any(|wanted| wanted.len() > 1 && starts_word(wanted, part));
        let missing = || self.0.iter().filter(|wanted| !starts_word(wanted, name));
        // Either may have more words: `Dominguez Perez,L` for `leinier dominguez`, `Duda,J` for `jan krzysztof duda`.
        let agrees = missing().all(|wanted| short.iter().any(|part| wanted.starts_with(part)))
            || !surname.is_empty() && words(surname).all(is_asked);
        agrees
            && missing().any(is_shortened)
            && whole.iter().all(|part| is_asked(part))
            && (is_asked(surname) || surname.is_empty() && !whole.is_empty())
    }
}

/// Whether `wanted`, which is folded, starts a word of `name`, which is folded unless it is ASCII.
fn starts_word(wanted: &str, name: &str) -> bool {
    if !name.is_ascii() {
        return words(name).any(|word| word.starts_with(wanted));
    }
    // Only a first letter that fits needs a second look.
    let (wanted, name) = (wanted.as_bytes(), name.as_bytes());
    name.windows(wanted.len()).enumerate().any(|(at, part)| {
        part[0] | 0x20 == wanted[0]
            && part.eq_ignore_ascii_case(wanted)
            && !name[..at].last().is_some_and(u8::is_ascii_alphanumeric)
    })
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
