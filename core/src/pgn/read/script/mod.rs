//! A game's moves as they are written, line by line, for those who must look ahead: the reader of
//! descriptive notation, and repair.

mod settle;
mod transcribe;

pub(crate) use settle::settle;

use super::lex::Span;
use crate::Move;
use crate::notation::descriptive::{Phrase, Stand};
use crate::notation::{Pattern, Sign};

/// The main line comes first, and the variations in the order of the text.
pub(crate) struct Script {
    pub lines: Vec<Line>,
    /// Some move is marked as a check, so one with no mark is probably none.
    pub marks_checks: bool,
    pub marks_captures: bool,
    pub has_result: bool,
}

#[derive(Default)]
pub(crate) struct Line {
    pub entries: Vec<Entry>,
    /// Each variation's index among the lines, after that of the entry which it replaces.
    variations: Vec<(usize, usize)>,
}

pub(crate) struct Entry {
    pub span: Span,
    pub number: Option<Number>,
    pub written: Written,
}

#[derive(Clone)]
pub(crate) struct Number {
    pub span: Span,
    /// Twice its value, and one more if its dots say that Black moves.
    pub ply: i64,
}

#[derive(Clone, Copy)]
pub(crate) enum Written {
    Algebraic(Pattern, Option<Sign>),
    Descriptive(Phrase),
    /// A move that was never text.
    Chosen(Move),
    Unreadable,
}

impl Written {
    pub fn check(&self) -> Option<Sign> {
        match self {
            Self::Algebraic(_, check) => *check,
            Self::Descriptive(phrase) => phrase.marks.check,
            Self::Chosen(_) | Self::Unreadable => None,
        }
    }

    /// The move, unless it is descriptive and so may have several readings.
    #[inline]
    pub fn resolve(&self, stand: &Stand) -> Option<Move> {
        match self {
            Self::Algebraic(pattern, _) => pattern.resolve(&stand.position),
            Self::Chosen(mv) => stand.position.is_legal(*mv).then_some(*mv),
            Self::Descriptive(_) | Self::Unreadable => None,
        }
    }
}

impl Script {
    /// Visits each line that starts from a known position, with that and the moves that lead to it.
    /// `visit` gives the line's moves as far as they are known, each with the index of its entry.
    pub fn walk(&self, start: Stand, mut visit: impl FnMut(usize, &Stand, &[Move]) -> Vec<(usize, Move)>) {
        let (mut waiting, mut lead) = (vec![(0, start, 0)], Vec::new());
        // The last variation is taken first, so that the moves before each are still in `lead`.
        while let Some((index, mut stand, lead_len)) = waiting.pop() {
            lead.truncate(lead_len);
            let mut moves = visit(index, &stand, &lead).into_iter().peekable();
            for &(replaced, variation) in &self.lines[index].variations {
                while let Some((_, mv)) = moves.next_if(|&(entry, _)| entry < replaced) {
                    stand.play(mv);
                    lead.push(mv);
                }
                if moves.peek().is_some() {
                    waiting.push((variation, stand.clone(), lead.len()));
                }
            }
        }
    }
}
