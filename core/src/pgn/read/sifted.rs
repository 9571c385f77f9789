//! What a filter left out, and why what it found may not be what was meant.

use super::Head;
use crate::Game;

/// What a filter did with the games that were read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sifted {
    /// All of them.
    pub games: u64,
    /// Those that did not match.
    pub left_out: u64,
    /// Those left out that have an error, without which they might have matched.
    pub unsearched: u64,
    /// Those that matched, with only an initial for a word of the name that was asked for.
    pub abbreviated: u64,
    pub(super) missing: MissingTags,
    pub(super) is_last_left_out: bool,
}

impl Sifted {
    /// Adds what the same filter did with later games.
    pub fn add(&mut self, later: Self) {
        if later.games > 0 {
            self.is_last_left_out = later.is_last_left_out;
        }
        self.games += later.games;
        self.left_out += later.left_out;
        self.unsearched += later.unsearched;
        self.abbreviated += later.abbreviated;
        self.missing.merge(later.missing);
    }

    /// What a user should be told once all has been read, a sentence each.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.missing.notes();
        notes.extend(match self.unsearched {
            0 => None,
            1 => Some("1 game that was left out has an error, and was matched on what could be read".into()),
            count => Some(format!(
                "{count} games that were left out have errors, and were matched on what could be read"
            )),
        });
        if self.abbreviated > 0 {
            notes.push(format!(
                "in {} of the games found the player's name has only an initial, which could be another's",
                self.abbreviated
            ));
        }
        notes
    }

    /// Hands over the counts. The tags that were seen stay so.
    pub(super) fn take(&mut self) -> Self {
        let fresh = Self { missing: self.missing.clone(), ..Self::default() };
        std::mem::replace(self, fresh)
    }
}

/// The tags that were asked for, and that no game has had so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MissingTags {
    /// Each with the first tag seen that differs from it only in case.
    tags: Vec<(String, Option<String>)>,
    has_seen_game: bool,
}

impl MissingTags {
    /// It has seen no game.
    pub fn new<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut missing = Self::default();
        missing.look_for(names);
        missing
    }

    pub(super) fn look_for<'a>(&mut self, names: impl IntoIterator<Item = &'a str>) {
        self.tags.extend(names.into_iter().map(|name| (name.to_owned(), None)));
        self.tags.sort_unstable();
        self.tags.dedup();
    }

    /// Notes a game's tags.
    pub fn see(&mut self, game: &Game) {
        self.has_seen_game = true;
        if !self.tags.is_empty() {
            game.tags().iter().for_each(|(name, _)| self.see_tag(name));
        }
    }

    #[inline]
    pub(super) fn see_head(&mut self, head: &Head<'_>) {
        self.has_seen_game = true;
        if !self.tags.is_empty() {
            head.for_each_tag(|name, _| self.see_tag(name));
        }
    }

    fn see_tag(&mut self, seen: &str) {
        self.tags.retain_mut(|(name, like)| {
            if like.is_none() && name.eq_ignore_ascii_case(seen) {
                *like = Some(seen.to_owned());
            }
            name != seen
        });
    }

    /// Adds what another, made for the same tags, has seen of later games.
    pub fn merge(&mut self, later: Self) {
        if !self.has_seen_game {
            *self = later;
        } else if later.has_seen_game {
            self.tags.retain_mut(|(name, like)| {
                let still = later.tags.iter().find(|(other, _)| other == name);
                *like = like.take().or_else(|| still?.1.clone());
                still.is_some()
            });
        }
    }

    /// A sentence for each, if there was any game.
    pub fn notes(&self) -> Vec<String> {
        let note = |(name, like): &(String, Option<String>)| match like {
            Some(like) => format!("no game has the tag {name}; did you mean {like}?"),
            None => format!("no game has the tag {name}"),
        };
        self.tags.iter().filter(|_| self.has_seen_game).map(note).collect()
    }
}
