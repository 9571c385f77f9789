//! The filter: conditions on tags first, then those on the moves.

use std::borrow::Cow;
use std::sync::Arc;

use super::FilterOptions;
use super::eco::EcoRange;
use super::goal::{Found, Goal};
use super::names::{Fit, Name};
use super::search::Search;
use crate::pgn::{Gate, Head, Verdict};
use crate::{Game, Node, Parser, ReadOptions, Result};

/// Conditions that a game must all meet. It is cheap to clone.
///
/// ```
/// use movetext::{Filter, FilterOptions};
///
/// let mut wanted = FilterOptions::default();
/// wanted.player = Some("judit polgar".into());
/// wanted.pieces = Some("Nf3 pc5".into());
/// let filter = Filter::new(&wanted)?;
///
/// let text = "[White \"Polgár, Judit\"] 1. e4 c5 2. Nf3 d6 *\n[White \"Polgár, Judit\"] 1. e4 e5 *";
/// let games = filter.parse_pgn(text, &Default::default())?;
/// assert_eq!(games.len(), 1);
/// assert_eq!(filter.find(&games[0]).map(|node| node.ply()), Some(3));
/// # Ok::<(), movetext::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Filter(Arc<Plan>);

#[derive(Debug, Default)]
struct Plan {
    options: FilterOptions,
    /// Each with the tags of which it must fit one.
    names: Vec<(Name, &'static [&'static str])>,
    eco: Option<EcoRange>,
    goal: Option<Goal>,
}

impl Filter {
    /// Refuses a condition that cannot be read, and says why.
    pub fn new(options: &FilterOptions) -> Result<Self> {
        let players: [(_, _, &[_]); 3] = [
            ("player", &options.player, &["White", "Black"]),
            ("white", &options.white, &["White"]),
            ("black", &options.black, &["Black"]),
        ];
        let mut names = Vec::new();
        for (option, typed, tags) in players {
            if let Some(typed) = typed {
                names.push((Name::new(option, typed)?, tags));
            }
        }
        let eco = options.eco.as_deref().map(EcoRange::new).transpose()?;
        Ok(Self(Arc::new(Plan { options: options.clone(), names, eco, goal: Goal::new(options)? })))
    }

    /// What it was made from.
    pub fn options(&self) -> &FilterOptions {
        &self.0.options
    }

    /// Whether the game meets the conditions.
    pub fn matches(&self, game: &Game) -> bool {
        self.locate(game).is_some()
    }

    /// Where the game meets them: the first node at which the board's conditions hold, in the order
    /// of [`Game::walk`]. Without these it is the node after `moves`, the last for `ending`, or the root.
    pub fn find<'g>(&self, game: &'g Game) -> Option<Node<'g>> {
        self.locate(game).map(|found| found.node)
    }

    /// As [`parse_pgn`](crate::parse_pgn), for the games that match.
    pub fn parse_pgn(&self, text: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Vec<Game>> {
        Parser::new(options).with_filter(self).read_all(text.as_ref())
    }

    pub(super) fn locate<'g>(&self, game: &'g Game) -> Option<Found<'g>> {
        let (plan, root) = (&*self.0, Found { node: game.root(), is_mirrored: false });
        let found = match &plan.goal {
            _ if plan.fit_of_tags(|name| game.tags().get(name).map(Cow::Borrowed)) == Fit::No => None,
            Some(goal) => goal.find(game),
            None => Some(root),
        };
        if plan.options.invert { found.is_none().then_some(root) } else { found }
    }

    /// For a [`Filtered`](crate::pgn::Filtered) sink.
    pub(crate) fn gate(&self) -> Arc<dyn Gate> {
        self.0.clone()
    }
}

impl PartialEq for Filter {
    fn eq(&self, other: &Self) -> bool {
        self.options() == other.options()
    }
}

impl Eq for Filter {}

impl Parser {
    /// Gives only the games that match. The others are not built, nor checked further than it takes to
    /// tell, and no error of theirs is raised.
    pub fn with_filter(mut self, filter: &Filter) -> Self {
        self.add_gate(filter.gate());
        self
    }
}

impl Plan {
    fn fit_of_tags<'a>(&self, tag: impl Fn(&str) -> Option<Cow<'a, str>>) -> Fit {
        let holds =
            self.options.conditions.iter().all(|condition| condition.holds(tag(condition.tag()).as_deref()))
                && self.eco.as_ref().is_none_or(|range| tag("ECO").is_some_and(|code| range.holds(&code)));
        let fit_of_name = |(name, sides): &(Name, &[&str])| {
            sides.iter().filter_map(|side| Some(name.fit(&tag(side)?))).fold(Fit::No, Fit::max)
        };
        if holds { self.names.iter().map(fit_of_name).fold(Fit::Yes, Fit::min) } else { Fit::No }
    }
}

impl Gate for Plan {
    fn judge(&self, head: &Head<'_>) -> Verdict {
        let fit = self.fit_of_tags(|name| head.tag(name));
        let (holds, is_sure) = match (&self.goal, head.start) {
            _ if fit == Fit::No => (false, true),
            (None, _) => (true, true),
            (Some(goal), Err(_)) => (goal.is_met_without_start(), false),
            (Some(goal), Ok(start)) => {
                let plays_on_at = head.may_be_played_once().then_some(!self.options.invert);
                let mut search = Search::new(goal, start, plays_on_at);
                let is_read_whole = search.verdict.is_some() || head.rehearse(start, &mut search);
                match search.verdict {
                    Some(holds) => (holds, true),
                    None => (search.is_met_at_end(start), is_read_whole),
                }
            }
        };
        match holds != self.options.invert {
            true if holds && fit == Fit::ByInitial => Verdict::WantedByInitial,
            true => Verdict::Wanted,
            false if is_sure => Verdict::Unwanted,
            false => Verdict::Unsearched,
        }
    }

    fn tags(&self) -> Vec<&str> {
        let sides = self.names.iter().flat_map(|(_, sides)| sides.iter().copied());
        let tested = self.options.conditions.iter().map(super::Condition::tag);
        tested.chain(self.eco.as_ref().map(|_| "ECO")).chain(sides).collect()
    }
}
