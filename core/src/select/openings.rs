//! Naming a game's opening, from a catalogue that the user supplies.

use std::collections::HashMap;
use std::fmt::{self, Write};
use std::sync::Arc;

use serde::Serialize;

use super::catalogue::{self, Entry};
use crate::{Board, Game, Move, Position, Result, Variant};

/// The bits of a hash of the occupied squares, which most positions are turned away by.
const SIEVE_BITS: u32 = 18;

/// A named opening, and where a game reached it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Opening {
    /// Such as `B90`.
    pub eco: String,
    /// Such as `Sicilian Defense: Najdorf Variation`.
    pub name: String,
    /// The moves that the game took to get there.
    pub ply: usize,
}

/// A catalogue of openings: Lichess's TSV files, or PGN such as pgn-extract's `eco.pgn`. It is cheap to clone.
///
/// ```
/// let mut openings = movetext::Openings::default();
/// openings.add("eco\tname\tpgn\nC00\tFrench Defense\t1. e4 e6 2. d4\n")?;
/// let games = movetext::parse_pgn("1. d4 e6 2. e4 d5 *", &Default::default())?;
/// let opening = openings.classify(&games[0]).unwrap();
/// assert_eq!((opening.eco.as_str(), opening.ply), ("C00", 3));
/// # Ok::<(), movetext::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Openings(Arc<Index>);

#[derive(Clone, Default, PartialEq, Eq)]
struct Index {
    entries: Vec<Entry>,
    by_hash: HashMap<u64, usize>,
    sieve: Vec<u64>,
    /// No game that has fewer pieces left is in the catalogue, or will be.
    fewest_pieces: Option<u32>,
}

/// A word of the sieve, and a bit of it.
fn sieve_place(position: &Position) -> (usize, u64) {
    let hash = position.occupied().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SIEVE_BITS);
    ((hash / 64) as usize, 1 << (hash % 64))
}

impl Openings {
    /// Adds the text of a catalogue, whole or not at all. A position keeps the first name that it was given.
    pub fn add(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        let entries = catalogue::read(text.as_ref())?;
        let index = Arc::make_mut(&mut self.0);
        index.sieve.resize((1 << SIEVE_BITS) / 64, 0);
        for entry in entries {
            let next = index.entries.len();
            if *index.by_hash.entry(entry.position.polyglot_hash()).or_insert(next) == next {
                let ((word, bit), pieces) =
                    (sieve_place(&entry.position), entry.position.occupied().count_ones());
                index.sieve[word] |= bit;
                index.fewest_pieces = Some(index.fewest_pieces.unwrap_or(pieces).min(pieces));
                index.entries.push(entry);
            }
        }
        Ok(())
    }

    /// How many positions have a name.
    pub fn len(&self) -> usize {
        self.0.entries.len()
    }

    /// Whether no position has a name.
    pub fn is_empty(&self) -> bool {
        self.0.entries.is_empty()
    }

    /// The catalogue with the columns `eco`, `name` and `epd`, which [`add`](Self::add) reads.
    pub fn to_tsv(&self) -> String {
        let mut text = String::from("eco\tname\tepd\n");
        for Entry { eco, name, position } in &self.0.entries {
            let _ =
                writeln!(text, "{}\t{}\t{}", catalogue::quoted(eco), catalogue::quoted(name), position.epd());
        }
        text
    }

    /// The opening of the last position of the main line that the catalogue has. A variant's game has none.
    pub fn classify(&self, game: &Game) -> Option<Opening> {
        self.classify_line(game.start().ok()?, game.moves())
    }

    /// As [`classify`](Self::classify), for the moves played on a board.
    pub fn classify_board(&self, board: &Board) -> Option<Opening> {
        self.classify_line(board.start(), board.moves())
    }

    /// Sets the game's `ECO` and `Opening` tags, and tells whether it has an opening.
    pub fn label(&self, game: &mut Game) -> bool {
        let Some(Opening { eco, name, .. }) = self.classify(game) else { return false };
        for (tag, value) in [("ECO", eco), ("Opening", name)].iter().filter(|(_, value)| !value.is_empty()) {
            game.set_tag(tag, value).expect("a catalogue's names are fit for tags");
        }
        true
    }

    pub(crate) fn classify_line(
        &self,
        start: &Position,
        mut moves: impl Iterator<Item = Move>,
    ) -> Option<Opening> {
        let index = &*self.0;
        let fewest_pieces = index.fewest_pieces.filter(|_| start.variant() == Variant::Chess)?;
        let (mut position, mut last) = (start.clone(), None);
        for ply in 0.. {
            let (word, bit) = sieve_place(&position);
            if index.sieve[word] & bit != 0 {
                last = index.by_hash.get(&position.polyglot_hash()).map(|&entry| (entry, ply)).or(last);
            }
            match moves.next() {
                Some(mv) if position.occupied().count_ones() >= fewest_pieces => position.make(mv),
                _ => break,
            };
        }
        last.map(|(entry, ply)| {
            let Entry { eco, name, .. } = &index.entries[entry];
            Opening { eco: eco.clone(), name: name.clone(), ply }
        })
    }
}

impl fmt::Debug for Openings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Openings").field("len", &self.len()).finish()
    }
}
