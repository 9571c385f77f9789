//! Following a game's movetext until it is known whether it meets a goal.

use super::goal::{Goal, Runs};
use super::pattern::Sieve;
use crate::cpu::with_best_instructions;
use crate::pgn::{Ending, Sink};
use crate::{Move, Position};

/// The fewest plies between two looks at whether a game can still match. Giving up late is safe.
const PLIES_BETWEEN_LOOKS: usize = 8;
/// About how long a side takes to lose a piece.
const PLIES_PER_LOSS: usize = 10;

/// The main line or a variation, as far as a search has followed it.
#[derive(Clone, Copy, Default)]
struct Branch {
    first_ply: usize,
    ply: usize,
    /// The ply at which more than the sieve must look. In a variation there is none.
    next_look: usize,
    runs: Runs,
}

/// The sink of a rehearsal. It has enough as soon as the answer is known, unless it is to play on.
pub(super) struct Search<'a> {
    goal: &'a Goal,
    /// Closed once the board's conditions are met.
    sieve: Sieve,
    branch: Branch,
    /// The branches that open variations interrupt.
    outer: Vec<Branch>,
    /// The main line, if its ending matters.
    moves: Option<Vec<Move>>,
    seeks_position: bool,
    /// Only a variation to the last move can still hold the position.
    is_nearly_lost: bool,
    pub verdict: Option<bool>,
    /// The verdict after which the rest of the game is still played.
    plays_on_at: Option<bool>,
    has_enough: bool,
}

impl<'a> Search<'a> {
    pub fn new(goal: &'a Goal, start: &Position, plays_on_at: Option<bool>) -> Self {
        let mut search = Self {
            goal,
            sieve: goal.sieve,
            branch: Branch::default(),
            outer: Vec::new(),
            moves: goal.ending.map(|_| Vec::with_capacity(128)),
            seeks_position: !goal.patterns.is_empty(),
            is_nearly_lost: false,
            verdict: None,
            plays_on_at,
            has_enough: false,
        };
        search.has_enough = search.look(Move::NULL, start);
        search
    }

    /// The answer for a game that has been followed to its end.
    pub fn is_met_at_end(&self, start: &Position) -> bool {
        !self.seeks_position
            && self.goal.fits_whole_line(start, self.branch.ply, self.moves.iter().flatten().copied())
    }

    /// Whether it has enough now.
    #[cold]
    #[inline(never)]
    fn look(&mut self, last_move: Move, position: &Position) -> bool {
        with_best_instructions(
            #[inline(always)]
            || {
                let (goal, is_main) = (self.goal, self.outer.is_empty());
                if (is_main || goal.in_variations)
                    && self.sieve.passes(position)
                    && goal.complete_run(&mut self.branch.runs, self.branch.ply, position).is_some()
                {
                    (self.seeks_position, self.sieve) = (false, Sieve::CLOSED);
                }
                if is_main {
                    self.verdict = self.judge_main_line(last_move, position);
                    if self.verdict.is_some() {
                        (self.branch.next_look, self.sieve) = (0, Sieve::CLOSED);
                    }
                }
            },
        );
        self.verdict.is_some() && self.verdict != self.plays_on_at
    }

    #[inline(always)]
    fn judge_main_line(&mut self, last_move: Move, position: &Position) -> Option<bool> {
        let (goal, ply) = (self.goal, self.branch.ply);
        if let Some(moves) = self.moves.as_mut().filter(|_| ply > 0) {
            moves.push(last_move);
        }
        let opening = goal.opening.as_ref().filter(|line| ply <= line.plies());
        if opening.is_some_and(|line| !line.is_followed(ply, last_move, position))
            || goal.max_plies.is_some_and(|most| ply > most)
        {
            return Some(false);
        }
        let mut spare = 0;
        if self.seeks_position {
            if self.is_nearly_lost {
                return Some(false);
            }
            // `Iterator::max` is not inlined, and so would count bits without the instruction for it.
            let mut most = None;
            for pattern in &goal.patterns {
                most = most.max(pattern.spare_pieces(position));
            }
            (self.is_nearly_lost, spare) = (most.is_none(), most.unwrap_or(0));
            if self.is_nearly_lost && !goal.in_variations {
                return Some(false);
            }
        } else if ply >= goal.fewest_plies() && goal.max_plies.is_none() && goal.ending.is_none() {
            return Some(true);
        }
        // A game that has lasted, or has pieces to spare, is less likely to be lost soon.
        let gap = if opening.is_some() || self.moves.is_some() {
            1
        } else {
            PLIES_BETWEEN_LOOKS.max(ply / 2).max(PLIES_PER_LOSS * spare as usize)
        };
        self.branch.next_look = ply + gap;
        None
    }
}

impl Sink for Search<'_> {
    type Batch = ();

    #[inline(always)]
    fn wants_comments(&self) -> bool {
        false
    }

    #[inline(always)]
    fn play(&mut self, mv: Move, reached: &Position) {
        self.branch.ply += 1;
        let is_due = self.branch.ply == self.branch.next_look || self.sieve.passes(reached);
        self.has_enough = is_due && self.look(mv, reached);
    }

    #[inline(always)]
    fn has_enough(&self) -> bool {
        self.has_enough
    }

    fn wants_winner(&self) -> bool {
        self.verdict.is_some()
    }

    fn open_variation(&mut self) {
        let Branch { first_ply, ply, runs, .. } = self.branch;
        self.outer.push(self.branch);
        // It replaces the last move, or the one that a variation with no move yet replaces.
        let ply = ply - usize::from(ply > first_ply);
        self.branch = Branch { first_ply: ply, ply, next_look: 0, runs: runs.taken_back_to(ply) };
    }

    fn close_variation(&mut self) {
        self.branch = self.outer.pop().unwrap_or(self.branch);
    }

    fn end(&mut self, _: Ending<'_>) {}

    fn take(&mut self) {}
}
