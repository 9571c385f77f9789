//! Telling a game that has been seen before, by a 128-bit hash of what is compared.

use std::collections::HashSet;
use std::hash::Hash;

use siphasher::sip128::{Hasher128, SipHasher13};

use super::names::surname;
use crate::game::whole_result;
use crate::{Game, Kind, Position};

/// Sets that grow one at a time never hold all their keys twice.
const SETS: usize = 16;

named_enum! {
    /// What two games must share to be duplicates.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum UniqueBy as "kind of duplicate" {
        /// The start, the main line and both surnames, whatever their case and accents.
        #[default]
        Game = "game",
        /// The start and the main line.
        Moves = "moves",
    }
}

/// Equal for duplicates. It may differ between versions and machines, so it is not for storing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameKey([u64; 2]);

impl UniqueBy {
    /// `None` for a game that is a duplicate of nothing.
    pub fn key(self, game: &Game) -> Option<GameKey> {
        // What lies past a limit was not kept, so it cannot be compared.
        if game.diagnostics().iter().any(|found| found.kind == Kind::LimitExceeded) {
            return None;
        }
        let mut hasher = SipHasher13::new();
        let tag = |name| game.tags().get(name).map(str::trim);
        match game.start() {
            Ok(start) if *start == Position::START => None,
            Ok(start) => Some(start.epd()).filter(|epd| *epd != Position::START.epd()),
            Err(_) => Some(format!("{:?}", [tag("Variant"), tag("FEN")])),
        }
        .hash(&mut hasher);
        game.start().ok().map(Position::variant).hash(&mut hasher);

        let moves: Vec<u16> = game.moves().map(|mv| mv.to_bits()).collect();
        // The moves that could not be played set a game apart from its own beginning.
        let unplayed = game.end().unread().iter().map(String::as_str).chain(game.raw_movetext());
        let unplayed: Vec<&str> = unplayed.flat_map(str::split_whitespace).collect();
        (&moves, &unplayed).hash(&mut hasher);

        let is_result = |word: &&str| whole_result(word.as_bytes()).is_some();
        match (self, moves.is_empty() && unplayed.iter().all(is_result)) {
            (Self::Moves, true) => return None,
            (Self::Moves, false) => {}
            // Two forfeits between the same players differ only in their other tags, and two notes in their text.
            (Self::Game, true) => {
                let mut tags: Vec<_> = game.tags().iter().map(|(name, value)| (name, value.trim())).collect();
                tags.sort_unstable();
                if tags.is_empty() {
                    return None;
                }
                (tags, game.result(), game.root().comments()).hash(&mut hasher);
            }
            (Self::Game, false) => {
                ["White", "Black"].map(|side| surname(tag(side).unwrap_or_default())).hash(&mut hasher);
            }
        }
        Some(GameKey(hasher.finish128().as_u64().into()))
    }
}

/// The games seen so far, in under 40 bytes each.
#[derive(Clone, Debug, Default)]
pub struct Unique {
    by: UniqueBy,
    seen: [HashSet<GameKey>; SETS],
}

impl Unique {
    /// It has seen no game.
    pub fn new(by: UniqueBy) -> Self {
        Self { by, seen: Default::default() }
    }

    /// Notes the game, and tells whether it is the first of its kind.
    pub fn is_new(&mut self, game: &Game) -> bool {
        self.insert(self.by.key(game))
    }

    /// Whether a game with this key has been noted.
    pub fn contains(&self, key: Option<GameKey>) -> bool {
        key.is_some_and(|key| self.seen[key.0[0] as usize % SETS].contains(&key))
    }

    /// As [`is_new`](Self::is_new), for a [key](UniqueBy::key) that another thread has made.
    pub fn insert(&mut self, key: Option<GameKey>) -> bool {
        key.is_none_or(|key| self.seen[key.0[0] as usize % SETS].insert(key))
    }
}

/// The first of each set of duplicates, in order.
///
/// ```
/// let games = movetext::parse_pgn("1. e4 e5 *\n1. d4 *\n1.e4 {again} e5 *", &Default::default())?;
/// assert_eq!(movetext::unique(games, movetext::UniqueBy::Moves).count(), 2);
/// # Ok::<(), movetext::Error>(())
/// ```
pub fn unique(games: impl IntoIterator<Item = Game>, by: UniqueBy) -> impl Iterator<Item = Game> {
    let mut seen = Unique::new(by);
    games.into_iter().filter(move |game| seen.is_new(game))
}
