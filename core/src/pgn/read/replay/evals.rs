//! Whose side an evaluation counts from. Sinks get White's.

use std::hint::select_unpredictable;

use super::Replay;
use crate::game::commands::{Command, EngineReport, Side};
use crate::pgn::read::Sink;
use crate::pgn::read::lex::{Lexer, Span, Token};
use crate::{Color, Eval, EvalPov, Kind};

/// Counts how often a clear advantage changes sides from one ply to the next, and how often it stays.
#[derive(Default)]
pub(super) struct Swings {
    /// The ply after the last evaluation, and that in centipawns if it was clear.
    next_ply: u64,
    last: i32,
    swings: u32,
    holds: u32,
    /// Where the first swing stands.
    at: usize,
}

impl Swings {
    const CLEAR: u32 = 50;
    const DECIDED: i32 = 1000;

    #[inline(always)]
    fn add(&mut self, eval: Eval, ply: u64, at: usize) {
        let cp = eval.cp().unwrap_or_else(|| eval.mate().map_or(0, |moves| moves.signum() * Self::DECIDED));
        let cp = select_unpredictable(cp.unsigned_abs() >= Self::CLEAR, cp, 0);
        let last = std::mem::replace(&mut self.last, cp);
        if std::mem::replace(&mut self.next_ply, ply + 1) != ply {
            return;
        }
        let product = i64::from(last) * i64::from(cp);
        self.holds += u32::from(product > 0);
        if product < 0 {
            // Blunders swing it too, but seldom to its own opposite.
            let [last, size] = [last, cp].map(|cp| cp.unsigned_abs().min(Self::DECIDED as u32));
            self.at = if self.swings == 0 { at } else { self.at };
            self.swings += u32::from((last <= 3 * size) & (size <= 3 * last));
        }
    }

    fn are_plain(&self) -> bool {
        self.swings >= 5 && self.swings >= self.holds.saturating_mul(3)
    }
}

impl<S: Sink> Replay<'_, '_, S> {
    /// White's view of an evaluation of the last move, which counts from `pov`.
    #[inline(always)]
    pub(super) fn for_white(&mut self, eval: Eval, pov: EvalPov, at: usize) -> Eval {
        let by_black = || self.line.plies > 0 && self.line.position.turn() == Color::White;
        let eval = if pov == EvalPov::Mover && by_black() { eval.negated() } else { eval };
        if self.outer.is_empty() {
            self.swings.add(eval, self.line.plies, at);
        }
        eval
    }

    #[inline(always)]
    pub(super) fn warn_of_swings(&mut self) {
        if self.swings.are_plain() {
            let advice = match self.options.eval_pov {
                EvalPov::White => "the mover's side; if so, pass eval_pov=\"mover\" (--eval-pov mover)",
                EvalPov::Mover => "White's side; if so, pass eval_pov=\"white\" (--eval-pov white)",
            };
            let end = self.text.find(self.swings.at, [b']', b'}']);
            let end = self.text.eat(end, "]").unwrap_or(end);
            self.log.remark(Kind::SwingingEval, self.swings.at..end, || {
                ["this game's evaluations change sign with every move, so they seem to be from ", advice]
                    .concat()
            });
        }
    }

    /// Gives the last move what a match tool's comment says, unless a command has said it.
    #[inline(never)]
    pub(super) fn engine_comment(&mut self, inside: Span) {
        let Some(report) =
            EngineReport::read(&self.text.bytes[inside.clone()]).filter(|_| self.line.plies > 0)
        else {
            return;
        };
        if let Some(eval) = report.eval.filter(|&eval| !self.has_seen(Command::Eval(eval))) {
            let pov = match report.side {
                Side::White => EvalPov::White,
                Side::Mover => EvalPov::Mover,
                Side::Unknown if self.has_plus_signs() => EvalPov::Mover,
                Side::Unknown | Side::Unsigned => self.options.eval_pov,
            };
            let eval = self.for_white(eval, pov, inside.start);
            self.sink.command(Command::Eval(eval));
        }
        if let Some(emt) = report.micros.map(Command::Emt).filter(|&emt| !self.has_seen(emt)) {
            self.sink.command(emt);
        }
    }

    /// Whether the first of the game's comments that tells its tool is of one that counts from the mover.
    fn has_plus_signs(&mut self) -> bool {
        *self.has_plus_signs.get_or_insert_with(|| {
            let mut lexer = Lexer { at: self.movetext_start, ..self.lexer.clone() };
            loop {
                let report = match lexer.next().0 {
                    Token::Comment(comment) => EngineReport::read(&self.text.bytes[comment.inside()]),
                    Token::Result(_) | Token::End => return false,
                    _ => None,
                };
                match report.map(|report| report.side) {
                    None | Some(Side::Unknown) => {}
                    Some(side) => return side == Side::Mover,
                }
            }
        })
    }
}
