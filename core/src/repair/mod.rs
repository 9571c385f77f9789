//! Repairs for mistyped games. Reading never makes one.
//!
//! `search` finds the edits under which a line of the game's text is legal, `slip` and `spelling`
//! say how likely each is, and `patch` makes them in the text, which is then read again.

mod attempt;
mod hints;
mod mend;
mod offer;
mod patch;
mod places;
mod search;
mod sheet;
mod slip;
mod spelling;
mod survey;

use serde::Serialize;

pub use mend::{Fault, Mending};
use offer::Approach;
use patch::Patch;
use search::Search;
use sheet::Sheet;
pub use slip::Slip;

use crate::{Error, Game, Kind, Result};

options! {
    /// How far repairs are looked for.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub struct RepairOptions {
        /// How many repairs to give for a bad move: 5.
        pub limit: usize = 5,
        /// How many moves may be tried for one game: a million.
        pub max_steps: u64 = 1_000_000,
    }
}

/// One move that is changed, added or removed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// Counted from 1 at the game's start, as by [`Node::ply`](crate::Node::ply).
    pub ply: usize,
    /// What stands in the text; `None` if the move was left out.
    pub written: Option<String>,
    /// What was meant, in English SAN; `None` if the move is removed.
    pub san: Option<String>,
    /// The kind of mistake.
    pub slip: Slip,
    /// The change in words, as in `12. Nf3 for Nf4`.
    pub message: String,
    /// It is a single keystroke, and no likely repair does without it.
    pub certain: bool,
    /// The line of the input, from 1.
    pub line: u64,
    /// The column in characters, from 1.
    pub column: u64,
    /// The offset in bytes, as that of a [`Diagnostic`](crate::Diagnostic).
    pub offset: u64,
}

/// A way to make a whole line of play legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Repair {
    /// That of the first change.
    pub ply: usize,
    /// That of the first change.
    pub written: Option<String>,
    /// That of the first change.
    pub san: Option<String>,
    /// That of the first change.
    pub slip: Slip,
    /// All the changes in words.
    pub message: String,
    /// The first changed move's [`path`](crate::Node::path) in `game`; for a removal, that of the move before.
    pub path: Vec<usize>,
    /// Each of its changes is certain.
    pub certain: bool,
    /// False if the search stopped at `max_steps`. Then there may be better repairs, and none is certain.
    pub exhaustive: bool,
    /// In the order of the text. There are several if the line has a second slip.
    pub changes: Vec<Change>,
    /// The whole repaired game.
    #[serde(skip)]
    pub game: Game,
}

impl Game {
    /// The repairs for the first line that has a bad move, best first. The main line comes before
    /// the variations. There are none if no move is bad, or if there is no way out.
    ///
    /// It fails with `limit-exceeded` if `max_steps` are spent with none found, and with
    /// `invalid-argument` if the moves or annotations have been edited since the game was read.
    ///
    /// ```
    /// use movetext::{OnError, ReadOptions, parse_pgn};
    ///
    /// let mut options = ReadOptions::default();
    /// options.on_error = OnError::Keep;
    /// let games = parse_pgn("1. e4 e5 2. Nf6 Nc6 3. Nxe5 *", &options)?;
    /// let best = &games[0].repairs(&Default::default())?[0];
    /// assert_eq!((best.message.as_str(), best.certain), ("2. Nf3 for Nf6", true));
    /// assert_eq!(best.game.sans(), ["e4", "e5", "Nf3", "Nc6", "Nxe5"]);
    /// # Ok::<(), movetext::Error>(())
    /// ```
    pub fn repairs(&self, options: &RepairOptions) -> Result<Vec<Repair>> {
        let Some(sheet) = Sheet::of(self)? else { return Ok(Vec::new()) };
        let Some((line, start, lead)) = sheet.first_bad_line() else { return Ok(Vec::new()) };
        let mut steps = options.max_steps;
        let found = Search::new(&sheet, line, &start, &mut steps).run();
        if found.solutions.is_empty() && !found.exhaustive {
            return Err(past_limit(options));
        }
        Ok(sheet.offer(
            &found,
            &Approach { lead: &lead, patch: &Patch::default() },
            options.limit,
            &mut steps,
        ))
    }
}

fn past_limit(options: &RepairOptions) -> Error {
    let message =
        format!("no repair was found in {} steps; raise max_steps to look further", options.max_steps);
    Error::new(Kind::LimitExceeded, message)
}
