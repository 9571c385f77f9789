//! What was played from where a filter holds: an opening explorer's table.

use std::collections::BTreeMap;

use super::values;
use crate::{Filter, Game, GameResult};

/// One move, and how it fared for the side that played it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct NextMove {
    /// `None` for the games that end there, which count for the side to move.
    pub san: Option<String>,
    /// With those that have no result.
    pub games: u64,
    /// The games that the side won.
    pub wins: u64,
    /// The games that were drawn.
    pub draws: u64,
    /// The games that the side lost.
    pub losses: u64,
    rated: u64,
    rating_sum: u64,
}

impl NextMove {
    /// The share of the points, from 0 to 1, in the games that have a result.
    pub fn score(&self) -> Option<f64> {
        let decided = self.wins + self.draws + self.losses;
        (decided > 0).then(|| (self.wins as f64 + self.draws as f64 / 2.0) / decided as f64)
    }

    /// Of the players who chose the move, where they have a rating.
    pub fn mean_rating(&self) -> Option<f64> {
        (self.rated > 0).then(|| self.rating_sum as f64 / self.rated as f64)
    }
}

/// A tally of the moves that follow a filter's matches.
///
/// ```
/// let (everything, mut tally) = (movetext::Filter::default(), movetext::NextMoves::default());
/// for game in movetext::parse_pgn("1. e4 1-0\n1. d4 1-0\n1. e4 1/2-1/2", &Default::default())? {
///     tally.add(&everything, &game);
/// }
/// let best = &tally.rows()[0];
/// assert_eq!((best.san.as_deref(), best.games, best.score()), (Some("e4"), 2, Some(0.75)));
/// # Ok::<(), movetext::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct NextMoves(BTreeMap<Option<String>, NextMove>);

impl NextMoves {
    /// Counts the game, if it matches. A match on the mirrored board counts for the mirrored move.
    pub fn add(&mut self, filter: &Filter, game: &Game) {
        let Some(found) = filter.locate(game) else { return };
        let Ok(position) = found.node.position() else { return };
        let san = found.node.next().and_then(|next| position.san(next.mv()?).ok());
        let row = self.row(if found.is_mirrored { san.as_deref().map(mirrored) } else { san });
        let us = position.turn();
        row.games += 1;
        row.wins += u64::from(game.result() == GameResult::win_for(us));
        row.draws += u64::from(game.result() == GameResult::Draw);
        row.losses += u64::from(game.result() == GameResult::win_for(!us));
        // Some programs write 0 for a player with no rating.
        if let Some(rating @ 1..) = game.tags().get(us.pick("WhiteElo", "BlackElo")).and_then(values::rating)
        {
            row.rated += 1;
            row.rating_sum += u64::from(rating.unsigned_abs());
        }
    }

    /// Adds the tally of other games.
    pub fn merge(&mut self, other: Self) {
        for (san, more) in other.0 {
            let row = self.row(san);
            row.games += more.games;
            row.wins += more.wins;
            row.draws += more.draws;
            row.losses += more.losses;
            row.rated += more.rated;
            row.rating_sum += more.rating_sum;
        }
    }

    /// The moves, the most played first.
    pub fn rows(&self) -> Vec<NextMove> {
        let mut rows: Vec<_> = self.0.values().cloned().collect();
        rows.sort_by_key(|row| (std::cmp::Reverse(row.games), row.san.is_none()));
        rows
    }

    fn row(&mut self, san: Option<String>) -> &mut NextMove {
        self.0.entry(san).or_insert_with_key(|san| NextMove { san: san.clone(), ..NextMove::default() })
    }
}

fn mirrored(san: &str) -> String {
    san.bytes()
        .map(|byte| char::from(if byte.is_ascii_digit() { b'1' + b'8' - byte } else { byte }))
        .collect()
}
