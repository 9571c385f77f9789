//! What a filter asks of a game's moves, and where a game in hand meets that.

use super::line::Line;
use super::pattern::{Pattern, Sieve};
use super::{FilterOptions, invalid};
use crate::game::ROOT;
use crate::{Board, BoardOptions, Error, Game, Move, Node, Position, Result, Termination};

#[derive(Debug)]
pub(super) struct Goal {
    /// None, one, or one and its mirror image.
    pub patterns: Vec<Pattern>,
    pub sieve: Sieve,
    lasting: usize,
    pub in_variations: bool,
    pub opening: Option<Line>,
    min_plies: usize,
    pub max_plies: Option<usize>,
    pub ending: Option<Termination>,
}

/// Where a filter holds in a game.
#[derive(Clone, Copy)]
pub(super) struct Found<'g> {
    pub node: Node<'g>,
    pub is_mirrored: bool,
}

/// For each pattern, the plies of the last run of positions in which it held.
#[derive(Clone, Copy, Default)]
pub(super) struct Runs([(usize, usize); 2]);

impl Runs {
    /// As they stood at an earlier ply of the same line.
    pub fn taken_back_to(self, ply: usize) -> Self {
        Self(self.0.map(|(start, end)| (start, end.min(ply + 1))))
    }
}

impl Goal {
    /// `None` if the tags alone decide.
    pub fn new(options: &FilterOptions) -> Result<Option<Self>> {
        let &FilterOptions { lasting, max_plies, ending, .. } = options;
        let min_plies = options.min_plies.unwrap_or(0);
        if lasting == 0 {
            return Err(invalid("lasting must be 1 or more"));
        }
        if let Some(most) = max_plies.filter(|&most| most < min_plies) {
            return Err(invalid(format!("min_plies, {min_plies}, is above max_plies, {most}")));
        }
        if let Some(ending @ (Termination::Timeout | Termination::TimeoutVsInsufficientMaterial)) = ending {
            return Err(invalid(format!("no position shows the ending {ending}; test the Termination tag")));
        }
        let named = |error: Error| Error::new(error.kind(), format!("moves: {}", error.message()));
        let opening = options.moves.as_deref().map(Line::new).transpose().map_err(named)?;
        let mut patterns = Vec::from_iter(Pattern::new(options)?);
        patterns.extend(patterns.first().filter(|_| options.either_color).map(Pattern::mirrored));
        let is_idle =
            patterns.is_empty() && opening.is_none() && (min_plies, max_plies, ending) == (0, None, None);
        let (sieve, in_variations) = (Sieve::of(&patterns), options.variations);
        Ok((!is_idle).then_some(Self {
            patterns,
            sieve,
            lasting,
            in_variations,
            opening,
            min_plies,
            max_plies,
            ending,
        }))
    }

    /// Whether a game that has no start, and so no moves, meets it.
    pub fn is_met_without_start(&self) -> bool {
        self.patterns.is_empty() && self.opening.is_none() && self.min_plies == 0 && self.ending.is_none()
    }

    /// The first place where it is met, in the order of [`Game::walk`].
    pub fn find<'g>(&self, game: &'g Game) -> Option<Found<'g>> {
        let at = |node| Found { node, is_mirrored: false };
        let Ok(start) = game.start() else { return self.is_met_without_start().then(|| at(game.root())) };
        let mut position = start.clone();
        let opening_plies = self.opening.as_ref().map_or(0, Line::plies);
        if let Some(line) = &self.opening {
            let follows = |(ply, mv)| {
                position.make(mv);
                line.is_followed(ply, mv, &position)
            };
            (line.is_followed(0, Move::NULL, start) && (1..=opening_plies).zip(game.moves()).all(follows))
                .then_some(())?;
        }
        self.fits_whole_line(start, game.ply_count(), game.moves()).then_some(())?;
        match opening_plies {
            _ if !self.patterns.is_empty() => self.find_position(game, start),
            0 if self.ending.is_some() => Some(at(game.end())),
            0 => Some(at(game.root())),
            plies => game.mainline().nth(plies - 1).map(at),
        }
    }

    fn find_position<'g>(&self, game: &'g Game, start: &Position) -> Option<Found<'g>> {
        let tree = game.tree();
        // Each is the first node of a line, with what stood before its move.
        let mut lines = vec![(ROOT, start.clone(), Runs::default())];
        while let Some((first, mut position, mut runs)) = lines.pop() {
            for id in std::iter::successors(Some(first), |&id| tree.first_child(id)) {
                if id != ROOT {
                    let variation = tree.next_sibling(id).filter(|_| self.in_variations);
                    lines.extend(variation.map(|variation| (variation, position.clone(), runs)));
                    position.make(tree.mv(id));
                }
                if self.sieve.passes(&position)
                    && let Some(index) = self.complete_run(&mut runs, tree.ply(id), &position)
                {
                    let node = std::iter::successors(Some(game.at(id)), |node| node.parent())
                        .nth(self.lasting - 1)?;
                    return Some(Found { node, is_mirrored: index > 0 });
                }
            }
        }
        None
    }

    /// Notes the position at `ply`, and gives the index of a pattern that has now held for long enough.
    #[inline(always)]
    pub fn complete_run(&self, runs: &mut Runs, ply: usize, position: &Position) -> Option<usize> {
        self.patterns.iter().zip(&mut runs.0).position(|(pattern, (start, end))| {
            pattern.holds(position) && {
                (*start, *end) = (if *end == ply { *start } else { ply }, ply + 1);
                *end - *start >= self.lasting
            }
        })
    }

    /// Whether the main line's length and ending are right.
    pub fn fits_whole_line(&self, start: &Position, plies: usize, moves: impl Iterator<Item = Move>) -> bool {
        (self.fewest_plies()..=self.max_plies.unwrap_or(usize::MAX)).contains(&plies)
            && self.ending.is_none_or(|wanted| {
                let is_claimed = matches!(wanted, Termination::FiftyMoves | Termination::ThreefoldRepetition);
                termination(start, moves, is_claimed) == Some(wanted)
            })
    }

    pub fn fewest_plies(&self) -> usize {
        self.min_plies.max(self.opening.as_ref().map_or(0, Line::plies))
    }
}

/// How the board ends a game after these moves, if it does.
pub(crate) fn termination(
    start: &Position,
    moves: impl Iterator<Item = Move>,
    claim_draw: bool,
) -> Option<Termination> {
    let mut board = Board::from_position(start.clone(), &BoardOptions::default());
    moves.for_each(|mv| board.push_unchecked(mv));
    board.outcome(claim_draw).map(|outcome| outcome.termination)
}
