//! Counting and listing the games that match a filter.

use super::sieve::{GoOn, Picked, Sieve, Step};
use crate::pgn::{Ending, Sink};
use crate::{Diagnostic, Encoding, Filter, Game, GameResult, NextMoves, ReadOptions, Result, Source, Tags};

/// What a [`Finder`] looks for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FindOptions {
    /// What a game must match.
    pub filter: Filter,
    /// How the input is read, and what happens to a match that has an error.
    pub read: ReadOptions,
    /// All cores if `None`. No result depends on it.
    pub threads: Option<usize>,
    /// Reading stops after this many matches.
    pub limit: Option<u64>,
}

/// A game that matches, and where.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Found {
    /// The game's number in its input, from 1.
    pub game: u64,
    /// As [`Game::offset`].
    pub offset: u64,
    /// That of the node that [`Filter::find`] gives.
    pub ply: usize,
    /// The move that leads there, with its number.
    pub after: Option<String>,
    /// The node is not on the main line.
    pub is_in_variation: bool,
    /// As [`Game::result`].
    pub result: GameResult,
    /// As [`Game::tags`].
    pub tags: Tags,
}

/// Searches one input after another on several threads, in the order of the games.
///
/// Each search tells `go_on` the bytes read so far and the new diagnostics of matches, now and then,
/// and is cancelled when that says no.
///
/// ```
/// use movetext::{Filter, FilterOptions, FindOptions, Finder, Source};
///
/// let (mut wanted, mut options) = (FilterOptions::default(), FindOptions::default());
/// wanted.pieces = Some("Nf3".into());
/// options.filter = Filter::new(&wanted)?;
/// let mut finder = Finder::new(&options);
/// finder.count(Source::new("1. e4 *\n1. d4 d5 2. Nf3 *".as_bytes()), &mut |_, _| true)?;
/// assert_eq!((finder.found(), finder.games_read()), (1, 2));
/// # Ok::<(), movetext::Error>(())
/// ```
pub struct Finder {
    sieve: Sieve,
    filter: Filter,
}

impl Finder {
    /// It has read nothing.
    pub fn new(options: &FindOptions) -> Self {
        let sieve = Sieve::new(&options.read, options.threads, vec![options.filter.gate()], options.limit);
        Self { sieve, filter: options.filter.clone() }
    }

    /// Sets the encoding of the inputs that follow.
    pub fn set_encoding(&mut self, encoding: Encoding) {
        self.sieve.read.encoding = encoding;
    }

    /// Only adds to [`found`](Self::found), and builds no game. Unless reading is strict, the clocks and
    /// evaluations in comments are not read, and give no warnings.
    pub fn count(
        &mut self,
        source: Source<'_>,
        go_on: &mut dyn FnMut(u64, &[Diagnostic]) -> bool,
    ) -> Result<()> {
        let is_strict = self.sieve.read.strict;
        self.sieve.run(source, || Unbuilt { picked: Vec::new(), is_strict }, |_| Ok(true), go_on)
    }

    /// Gives `show` the matches, some at a time. An error of its own ends the search.
    pub fn list(
        &mut self,
        source: Source<'_>,
        show: &mut dyn FnMut(&[Found]) -> Result<()>,
        go_on: &mut dyn FnMut(u64, &[Diagnostic]) -> bool,
    ) -> Result<()> {
        let mut some = Vec::new();
        let take = |step| {
            match step {
                Step::Game(Picked { number, made, .. }) => some.push(Found { game: number, ..made }),
                Step::Pause if some.is_empty() => {}
                Step::Pause => show(&std::mem::take(&mut some))?,
            }
            Ok(true)
        };
        self.search(source, found, take, go_on)
    }

    /// Adds what was played after each match to `tally`.
    pub fn next_moves(
        &mut self,
        source: Source<'_>,
        tally: &mut NextMoves,
        go_on: &mut dyn FnMut(u64, &[Diagnostic]) -> bool,
    ) -> Result<()> {
        let of_one = |filter: &Filter, game: &Game| {
            let mut one = NextMoves::default();
            one.add(filter, game);
            one
        };
        let take = |step| {
            if let Step::Game(Picked { made, .. }) = step {
                tally.merge(made);
            }
            Ok(true)
        };
        self.search(source, of_one, take, go_on)
    }

    /// The matches so far, without those that [`OnError::Skip`](crate::OnError::Skip) left out.
    pub fn found(&self) -> u64 {
        self.sieve.matched - self.sieve.skipped
    }

    /// The matches that [`OnError::Skip`](crate::OnError::Skip) left out.
    pub fn skipped(&self) -> u64 {
        self.sieve.skipped
    }

    /// All the games so far, up to the one that reached the limit.
    pub fn games_read(&self) -> u64 {
        self.sieve.games_read
    }

    /// Whether the limit has been reached, so that no more input is read.
    pub fn is_full(&self) -> bool {
        self.sieve.is_full()
    }

    /// As [`Sifted::notes`](crate::Sifted::notes), unless the limit was reached.
    pub fn notes(&self) -> Vec<String> {
        self.sieve.notes()
    }

    fn search<T: Send>(
        &mut self,
        source: Source<'_>,
        make: fn(&Filter, &Game) -> T,
        take: impl FnMut(Step<T>) -> Result<bool>,
        go_on: GoOn<'_>,
    ) -> Result<()> {
        self.sieve.run_games(source, &|game| make(&self.filter, &game), take, go_on)
    }
}

fn found(filter: &Filter, game: &Game) -> Found {
    let node = filter.find(game).unwrap_or(game.root());
    Found {
        game: 0,
        offset: game.offset(),
        ply: node.ply(),
        after: node.numbered_san(),
        is_in_variation: node.path().iter().any(|&index| index > 0),
        result: game.result(),
        tags: game.tags().clone(),
    }
}

struct Unbuilt {
    picked: Vec<Picked<()>>,
    is_strict: bool,
}

impl Sink for Unbuilt {
    type Batch = Vec<Picked<()>>;

    fn wants_comments(&self) -> bool {
        self.is_strict
    }

    fn wants_moves(&self) -> bool {
        self.is_strict
    }

    fn end(&mut self, ending: Ending<'_>) {
        self.picked.push(Picked {
            number: ending.number,
            diagnostics: ending.findings.diagnostics,
            made: (),
        });
    }

    fn take(&mut self) -> Self::Batch {
        std::mem::take(&mut self.picked)
    }
}
