//! Noting the SAN of a game's moves as the reader plays them, which saves the writer a replay.

use crate::notation::SanWord;
use crate::{Game, Move, Position};

pub(super) struct Noted {
    is_on: bool,
    /// By node, if the game is one line.
    sans: Vec<SanWord>,
    last_move: Move,
    occupied: u64,
    /// The position after the last check, which may be mate.
    checked: Position,
}

impl Noted {
    pub fn new() -> Self {
        Self { is_on: false, sans: Vec::new(), last_move: Move::NULL, occupied: 0, checked: Position::START }
    }

    /// With no `start` nothing is noted.
    pub fn begin(&mut self, start: Option<&Position>) {
        self.is_on = start.is_some_and(|start| start.is_chess() && !start.is_chess960());
        self.occupied = start.map_or(0, Position::occupied);
        self.sans.clear();
        self.sans.push(SanWord::default());
    }

    #[inline(always)]
    pub fn play(&mut self, mv: Move, reached: &Position) {
        if self.is_on {
            let before = std::mem::replace(&mut self.occupied, reached.occupied());
            self.last_move = mv;
            self.sans.push(reached.san_of_played(mv, before, |checked| self.checked.clone_from(checked)));
        }
    }

    /// Those of the game that has been read, unless it has variations.
    pub fn finish(&mut self, game: &Game) -> Option<&[SanWord]> {
        let tree = game.tree();
        (self.is_on && tree.is_one_line() && self.sans.len() == tree.next_id() as usize).then_some(())?;
        let last = self.sans.last_mut()?;
        // The reader does not keep the en passant square up, and that capture may be the only way out.
        self.checked.note_last_move(self.last_move);
        *last = last.at_end_of_line(&self.checked);
        Some(&self.sans)
    }
}
