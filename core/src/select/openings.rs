//! Naming a game's opening, from a catalogue that the user supplies.

use std::collections::HashMap;
use std::fmt::{self, Write};
use std::sync::Arc;

use serde::Serialize;

use super::catalogue::{self, Entry, Named};
use crate::cpu::with_best_instructions;
use crate::{Board, Color, Game, Move, Position, Result, Role, Variant};

/// The bits of a hash of the occupied squares, which most positions are turned away by.
const SIEVE_BITS: u32 = 18;

/// How many positions wait to be looked up.
const CANDIDATES: usize = 16;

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
    /// For each set of pawns that have never moved, the fewest pieces of a position that can still follow.
    fewest_pieces: Vec<u8>,
}

/// A word of the sieve, and a bit of it.
fn sieve_place(position: &Position) -> (usize, u64) {
    let hash = position.occupied().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SIEVE_BITS);
    ((hash / 64) as usize, 1 << (hash % 64))
}

/// The pawns on their first squares: White's files, then Black's. No pawn of chess comes back to them.
#[inline(always)]
fn home_pawns(position: &Position) -> usize {
    let [white, black] = [Color::White, Color::Black].map(|color| position.set_of(color, Role::Pawn));
    (white >> 8 & 0xff | black >> 40 & 0xff00) as usize
}

impl Index {
    fn insert(&mut self, (entry, position): Named) {
        let next = self.entries.len();
        if *self.by_hash.entry(position.polyglot_hash()).or_insert(next) == next {
            let (word, bit) = sieve_place(&position);
            self.sieve[word] |= bit;
            let fewest = &mut self.fewest_pieces[home_pawns(&position)];
            *fewest = (position.occupied().count_ones() as u8).min(*fewest);
            self.entries.push(entry);
        }
    }

    /// What can follow a set of pawns can follow any larger set.
    fn spread_to_larger_sets(&mut self) {
        for pawn in 0..16 {
            for sets in self.fewest_pieces.chunks_mut(2 << pawn) {
                let (without, with) = sets.split_at_mut(1 << pawn);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = (*with).min(*without));
            }
        }
    }

    /// The entry and the ply of the last position that has one.
    #[inline(always)]
    fn last_named(&self, start: &Position, mut moves: impl Iterator<Item = Move>) -> Option<(usize, usize)> {
        let (mut position, mut last) = (start.clone(), None);
        // Only the last of the positions that pass the sieve is likely to need its hash.
        let mut candidates = Vec::with_capacity(CANDIDATES);
        let named =
            |(ply, position): (usize, Position)| Some((*self.by_hash.get(&position.polyglot_hash())?, ply));
        for ply in 0.. {
            if position.occupied().count_ones() < u32::from(*self.fewest_pieces.get(home_pawns(&position))?) {
                break;
            }
            let (word, bit) = sieve_place(&position);
            if self.sieve[word] & bit != 0 {
                if candidates.len() == CANDIDATES {
                    last = candidates.drain(..).rev().find_map(named).or(last);
                }
                candidates.push((ply, position.clone()));
            }
            let Some(mv) = moves.next() else { break };
            position.make(mv);
        }
        candidates.into_iter().rev().find_map(named).or(last)
    }
}

impl Openings {
    /// Adds the text of a catalogue, whole or not at all. A position keeps the first name that it was given.
    pub fn add(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        let entries = catalogue::read(text.as_ref())?;
        let index = Arc::make_mut(&mut self.0);
        index.sieve.resize((1 << SIEVE_BITS) / 64, 0);
        index.fewest_pieces.resize(1 << 16, u8::MAX);
        entries.into_iter().for_each(|entry| index.insert(entry));
        index.spread_to_larger_sets();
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
        for Entry { eco, name, epd } in &self.0.entries {
            let _ = writeln!(text, "{}\t{}\t{}", catalogue::quoted(eco), catalogue::quoted(name), epd);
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
        moves: impl Iterator<Item = Move>,
    ) -> Option<Opening> {
        (start.variant() == Variant::Chess).then_some(())?;
        let (entry, ply) = with_best_instructions(
            #[inline(always)]
            || self.0.last_named(start, moves),
        )?;
        let Entry { eco, name, .. } = &self.0.entries[entry];
        Some(Opening { eco: eco.clone(), name: name.clone(), ply })
    }
}

impl fmt::Debug for Openings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Openings").field("len", &self.len()).finish()
    }
}
