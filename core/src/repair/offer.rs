//! From the solutions of a search to repairs, each borne out by reading its game.

use std::cmp::Reverse;
use std::iter::successors;

use super::attempt::Attempt;
use super::patch::Patch;
use super::search::Found;
use super::sheet::{Sheet, is_bad_move};
use super::{Change, Repair};
use crate::{Game, Move, Node};

/// What reading a game again costs: steps for each written move, and one for so many bytes.
const STEPS_A_MOVE: usize = 20;
const BYTES_A_STEP: usize = 16;

/// What comes before a bad line.
pub(super) struct Approach<'a> {
    /// The moves from the game's start.
    pub lead: &'a [Move],
    /// The changes without which the reader would not get there.
    pub patch: &'a Patch,
}

impl Sheet<'_> {
    pub fn offer(
        &self,
        found: &Found,
        approach: &Approach<'_>,
        limit: usize,
        steps: &mut u64,
    ) -> Vec<Repair> {
        let moves = || self.script.lines.iter().map(|line| line.entries.len()).sum::<usize>();
        // One that the reader does not bear out is left out, and a few more are tried in its place.
        let solutions = found.solutions.iter().take(limit.saturating_mul(2));
        let repairs = solutions.filter_map(|solution| {
            *steps = steps.saturating_sub((STEPS_A_MOVE * moves() + self.source.len() / BYTES_A_STEP) as u64);
            self.repair(found, solution, approach)
        });
        repairs.take(limit).collect()
    }

    fn repair(&self, found: &Found, solution: &Attempt, approach: &Approach<'_>) -> Option<Repair> {
        let mut patch = approach.patch.clone();
        let mut changes = patch.edit(self, found, solution, approach.lead.len(), |_| true);
        let game = self.read(&patch.apply(self.source))?;
        let mut path = path_of(&game, &[approach.lead, &solution.moves].concat())?;

        // A sound variation may start between a legal slip and the bad move, and speak against the change.
        let entries = &self.script.lines[found.line].entries;
        let between =
            entries[solution.edits.first()?.at].span.start..entries[found.written.fault?].span.start;
        let bad_moves = |game: &Game, patch: &Patch| {
            let bad = game.diagnostics().iter().filter(|diagnostic| is_bad_move(diagnostic));
            bad.filter(|bad| between.contains(&patch.source_offset((bad.offset - game.offset()) as usize)))
                .count()
        };
        if bad_moves(&game, &patch) > bad_moves(self.game, &Patch::default()) {
            changes.iter_mut().for_each(|change| change.certain = false);
        }

        let Change { ply, written, san, slip, .. } = changes.first()?.clone();
        path.truncate(ply - usize::from(san.is_none()));
        let messages: Vec<_> = changes.iter().map(|change| change.message.as_str()).collect();
        let (message, certain) = (messages.join(", and "), changes.iter().all(|change| change.certain));
        Some(Repair {
            ply,
            written,
            san,
            slip,
            message,
            path,
            certain,
            exhaustive: found.exhaustive,
            changes,
            game,
        })
    }
}

/// The path along which a game has these moves.
fn path_of(game: &Game, moves: &[Move]) -> Option<Vec<usize>> {
    let (mut node, mut path) = (game.root(), Vec::new());
    for (ply, &mv) in moves.iter().enumerate() {
        let like = node.children().enumerate().filter(|(_, child)| child.mv() == Some(mv));
        // Two variations may start with the same move.
        let is_forked = like.clone().nth(1).is_some();
        let reach = |child: Node<'_>| {
            let line = successors(is_forked.then_some(child), |node| node.next());
            line.zip(&moves[ply..]).take_while(|(node, mv)| node.mv() == Some(**mv)).count()
        };
        let index;
        (index, node) = like.min_by_key(|&(_, child)| Reverse(reach(child)))?;
        path.push(index);
    }
    Some(path)
}
