//! A game's tag pairs.

use std::collections::HashMap;
use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

/// More tags than this are found through a hash map.
const FEW: usize = 32;

/// The tags of a game, in the order they were read or set. Names are unique and case sensitive.
///
/// Change them with [`Game::set_tag`](crate::Game::set_tag).
#[derive(Clone, Default)]
pub struct Tags {
    /// Every name and value, with what stood between them and those since replaced.
    text: String,
    pairs: Vec<Pair>,
    /// How many of `pairs` are removed.
    removed: usize,
    /// How many bytes of `text` are of tags since replaced.
    unused: usize,
    index: OnceLock<HashMap<Box<str>, usize>>,
}

/// Offsets into the text. A removed pair has an empty name.
#[derive(Clone, Copy, Default)]
struct Pair {
    name: usize,
    name_end: usize,
    value: usize,
    end: usize,
}

impl Tags {
    /// The value of the tag `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.find(name).map(|at| self.texts(self.pairs[at]).1)
    }

    /// The value of the first tag that differs from `name` only in case, if none has that very name.
    pub(crate) fn get_in_other_case(&self, name: &str) -> Option<&str> {
        let is_like = |pair: &&Pair| {
            pair.name_end - pair.name == name.len() && self.texts(**pair).0.eq_ignore_ascii_case(name)
        };
        let pair = self.pairs.iter().find(is_like)?;
        self.find(name).is_none().then(|| self.texts(*pair).1)
    }

    /// The name and value at `index` in the order of [`iter`](Self::iter).
    pub fn get_index(&self, index: usize) -> Option<(&str, &str)> {
        if self.removed == 0 {
            self.pairs.get(index).map(|&pair| self.texts(pair))
        } else {
            self.iter().nth(index)
        }
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&str, &str)> + Clone {
        self.pairs.iter().filter(|pair| pair.name < pair.name_end).map(|&pair| self.texts(pair))
    }

    /// How many tags there are.
    pub fn len(&self) -> usize {
        self.pairs.len() - self.removed
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The tags whose names, all different, and values stand at these places of `text`.
    #[inline]
    pub(crate) fn within(text: &str, places: impl Iterator<Item = [Range<usize>; 2]>) -> Self {
        let pair = |[name, value]: [Range<usize>; 2]| Pair {
            name: name.start,
            name_end: name.end,
            value: value.start,
            end: value.end,
        };
        Self { text: text.to_owned(), pairs: places.map(pair).collect(), ..Self::default() }
    }

    /// Adds a tag whose name is new, without keeping the index up to date.
    #[inline]
    pub(crate) fn push(&mut self, name: &str, value: &str) {
        let pair = self.store(name, value);
        self.pairs.push(pair);
    }

    pub(crate) fn set(&mut self, name: &str, value: &str) {
        if let Some(at) = self.find(name) {
            let new = self.store(name, value);
            self.replace(at, new);
        } else {
            if let Some(index) = self.index.get_mut() {
                index.insert(name.into(), self.pairs.len());
            }
            self.push(name, value);
        }
    }

    /// As [`set`](Self::set), but a new tag stands just before the one called `next`.
    pub(super) fn set_before(&mut self, next: &str, name: &str, value: &str) {
        let (None, Some(at)) = (self.find(name), self.find(next)) else { return self.set(name, value) };
        let pair = self.store(name, value);
        self.pairs.insert(at, pair);
        self.index.take();
    }

    pub(super) fn remove(&mut self, name: &str) -> Option<String> {
        let at = self.find(name)?;
        let value = self.texts(self.pairs[at]).1.to_owned();
        if let Some(index) = self.index.get_mut() {
            index.remove(name);
        }
        self.removed += 1;
        self.replace(at, Pair::default());
        Some(value)
    }

    #[inline]
    fn store(&mut self, name: &str, value: &str) -> Pair {
        let start = self.text.len();
        self.text.push_str(name);
        self.text.push_str(value);
        Pair { name: start, name_end: start + name.len(), value: start + name.len(), end: self.text.len() }
    }

    fn replace(&mut self, at: usize, new: Pair) {
        let old = std::mem::replace(&mut self.pairs[at], new);
        self.unused += old.end - old.name;
        if self.unused > self.text.len() / 2 {
            let mut packed = Self::default();
            self.iter().for_each(|(name, value)| packed.push(name, value));
            *self = packed;
        }
    }

    #[inline(always)]
    fn texts(&self, pair: Pair) -> (&str, &str) {
        (&self.text[pair.name..pair.name_end], &self.text[pair.value..pair.end])
    }

    fn find(&self, name: &str) -> Option<usize> {
        if name.is_empty() {
            return None;
        }
        if self.pairs.len() <= FEW {
            let text = self.text.as_bytes();
            return self.pairs.iter().position(|pair| {
                pair.name_end - pair.name == name.len() && text[pair.name..].starts_with(name.as_bytes())
            });
        }
        let names = || self.pairs.iter().map(|&pair| self.texts(pair).0.into()).zip(0..).collect();
        self.index.get_or_init(names).get(name).copied()
    }
}

/// The order does not count.
impl PartialEq for Tags {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.iter().all(|(name, value)| other.get(name) == Some(value))
    }
}

impl Eq for Tags {}

impl fmt::Debug for Tags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl serde::Serialize for Tags {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
