//! Ordinary moves of chess in a row, with no more done for each than its legality needs.
//!
//! While a run lasts, only the position's pieces, turn and move number are kept up. The rights, the
//! en passant square and what takes back the last move are worked out once, at its end.

use super::position::EMPTY;
use super::{Mover, Undo};
use crate::{Color, Move, Position, Role, Square};

#[derive(Clone, Copy)]
struct Step {
    from: Square,
    to: Square,
    code: u8,
    taken: u8,
}

pub(crate) struct Run {
    /// Each colour's last.
    steps: [Step; 2],
    /// The kings and rooks that may still castle.
    castlers: u64,
}

impl Run {
    pub const NONE: Self = {
        let step = Step { from: Square::wrapping(0), to: Square::wrapping(0), code: EMPTY, taken: EMPTY };
        Self { steps: [step; 2], castlers: 0 }
    };

    #[inline(always)]
    pub fn start(&mut self, position: &Position) {
        let king = |color| {
            let has_right = position.castling & position.side(color) != 0;
            if has_right { position.set_of(color, Role::King) } else { 0 }
        };
        self.castlers = position.castling | king(Color::White) | king(Color::Black);
    }

    /// Plays a move of `us`, if the shortcut finds it legal. With it comes whether it ends a right to
    /// castle, and so must be the run's last.
    #[inline(always)]
    pub fn play(
        &mut self,
        position: &mut Position,
        us: Color,
        mover: &Mover,
        to: Square,
    ) -> Option<(Move, bool)> {
        let origin = position.legal_origin(us, mover, to)?;
        let step =
            Step { from: Square::first_of(origin), to, code: mover.role as u8, taken: position.code_at(to) };
        let ends_right = (origin | to.bit()) & self.castlers != 0;
        self.steps[us as usize] = step;
        position.shift_piece(us, origin, to, step.code);
        position.pass_turn(us);
        Some((Move::plain(step.from, to), ends_right))
    }

    /// Makes the position whole after one or more moves, and gives what takes back the last.
    #[inline(always)]
    pub fn end(&self, position: &mut Position, plies: u64) -> Undo {
        let turn = position.turn;
        if plies > 1 {
            let Step { from, to, code, .. } = self.steps[turn as usize];
            position.note_double_push(from, to, code);
        }
        let Step { from, to, code, taken } = self.steps[!turn as usize];
        let undo = position.undo(Move::plain(from, to), taken);
        position.drop_rights(!turn, from, to, code);
        position.note_double_push(from, to, code);
        undo
    }
}
