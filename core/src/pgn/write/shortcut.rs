//! The shortcut for writing a line of chess in English SAN, whose moves have at most what a server adds:
//! a NAG, an evaluation and a clock. Each token is made in a machine word or two. At any other move it
//! stops, and the writer goes on.

use std::hint::select_unpredictable;

use super::filler::Filler;
use super::numbering::Numbering;
use crate::Color::{self, Black, White};
use crate::Eval;
use crate::cpu::with_best_instructions;
use crate::game::Tree;
use crate::game::commands::MICROS;
use crate::notation::SanWord;

/// When the text is handed over, and what one move can add to that.
const FULL: usize = 1024;
const SPARE: usize = 128;

/// Each move number with its dot, and its length in the last byte.
static NUMBERS: [u64; 1000] = {
    let mut numbers = [0; 1000];
    let mut value = 1;
    while value < numbers.len() {
        let (mut word, mut len, mut rest) = (b'.' as u64, 1, value as u64);
        while rest > 0 {
            (word, len, rest) = (word << 8 | (b'0' as u64 + rest % 10), len + 1, rest / 10);
        }
        numbers[value] = word | len << 56;
        value += 1;
    }
    numbers
};

/// The kinds of annotation that are written.
#[derive(Clone, Copy)]
pub struct Shown {
    pub nags: bool,
    pub evals: bool,
    pub clocks: bool,
}

pub struct Shortcut<'a> {
    tree: &'a Tree,
    sans: &'a [SanWord],
    numbering: Numbering,
    shown: Shown,
    /// No node from this id on has a sibling, or an annotation other than a clock.
    end_of_rarities: usize,
    text: [u8; FULL + SPARE],
}

/// What changes with each token.
#[derive(Clone, Copy)]
struct Run {
    next: Option<u32>,
    /// That of the next move.
    number: u64,
    needs_number: bool,
    len: usize,
    column: usize,
    width: usize,
}

impl<'a> Shortcut<'a> {
    pub fn new(tree: &'a Tree, sans: &'a [SanWord], numbering: Numbering, shown: Shown) -> Self {
        let end_of_rarities = if tree.is_one_line() { tree.end_of_notes_but_clocks() } else { usize::MAX };
        Self { tree, sans, numbering, shown, end_of_rarities, text: [0; FULL + SPARE] }
    }

    /// Writes the moves from `first` on, and gives the one at which it stopped.
    #[inline]
    pub fn write(&mut self, first: u32, needs_number: &mut bool, filler: &mut Filler<'_>) -> Option<u32> {
        let Some(column) = filler.column_within_line().filter(|_| self.may_be_covered(first)) else {
            return Some(first);
        };
        let width = filler.width().unwrap_or(usize::MAX);
        let mut run =
            Run { next: Some(first), number: 0, needs_number: *needs_number, len: 0, column, width };
        while let Some(id) = run.next {
            run = with_best_instructions(
                #[inline(always)]
                || self.fill(run, id),
            );
            filler.add_filled(str::from_utf8(&self.text[..run.len]).expect("SAN is ASCII"), run.column);
            if std::mem::take(&mut run.len) < FULL {
                break;
            }
        }
        *needs_number = run.needs_number;
        run.next
    }

    #[inline(always)]
    fn may_be_covered(&self, id: u32) -> bool {
        id as usize >= self.end_of_rarities
            || self.tree.next_sibling(id).is_none() && self.tree.notes(id).has_only_usual_kinds()
    }

    #[inline(always)]
    fn fill(&mut self, mut run: Run, first: u32) -> Run {
        let turn;
        (run.number, turn) = self.numbering.of(self.tree.ply(first));
        // With a copy of the code for each colour, each copy's branches are easy to predict.
        if turn == White || self.ply(Black, &mut run).is_some() {
            while self.ply(White, &mut run).is_some() && self.ply(Black, &mut run).is_some() {}
        }
        run
    }

    #[inline(always)]
    fn ply(&mut self, us: Color, run: &mut Run) -> Option<()> {
        let id = run.next.filter(|_| run.len < FULL)?;
        let clock = match self.tree.notes(id).clock().filter(|_| self.shown.clocks) {
            Some(micros) => Some(clock_comment(micros)?),
            None => None,
        };
        if (id as usize) < self.end_of_rarities {
            *run = self.annotated_move(us, *run, id, clock)?;
        } else {
            self.numbered_move(us, run, id)?;
            if let Some(comment) = clock {
                self.token(run, comment.to_le_bytes(), size_of_val(&comment));
            }
            run.needs_number = clock.is_some();
        }
        run.next = self.tree.first_child(id);
        run.number += u64::from(us == Black);
        Some(())
    }

    #[inline(never)]
    fn annotated_move(&mut self, us: Color, mut run: Run, id: u32, clock: Option<u128>) -> Option<Run> {
        let notes = self.may_be_covered(id).then(|| self.tree.notes(id))?;
        let nag = match notes.nags() {
            [nag @ 0..=9] if self.shown.nags => Some([b'$', b'0' + nag]),
            [_, ..] if self.shown.nags => return None,
            _ => None,
        };
        let eval = match notes.eval().filter(|_| self.shown.evals) {
            Some(eval) => Some(eval_comment(eval)?),
            None => None,
        };
        self.numbered_move(us, &mut run, id)?;
        if let Some(nag) = nag {
            self.token(&mut run, nag, nag.len());
        }
        // An evaluation and a clock share their braces.
        let shared = usize::from(eval.is_some() && clock.is_some());
        if let Some((comment, len)) = eval {
            self.token(&mut run, comment.to_le_bytes(), len - shared);
        }
        if let Some(comment) = clock {
            self.token(&mut run, (comment >> (8 * shared)).to_le_bytes(), size_of_val(&comment) - shared);
        }
        run.needs_number = nag.is_some() || eval.is_some() || clock.is_some();
        Some(run)
    }

    #[inline(always)]
    fn numbered_move(&mut self, us: Color, run: &mut Run, id: u32) -> Option<()> {
        if us == White || run.needs_number {
            let number = *NUMBERS.get(usize::try_from(run.number).ok()?)?;
            let len = (number >> 56) as usize;
            let dots = us.pick(0, u64::from(u16::from_le_bytes(*b"..")) << (8 * len));
            self.token(run, (number | dots).to_le_bytes(), len + us.pick(0, 2));
        }
        let san = self.sans[id as usize];
        self.token(run, san.bytes(), san.len());
        Some(())
    }

    /// Adds the first `len` of `bytes`, after a space or a line end.
    #[inline(always)]
    fn token<const N: usize>(&mut self, run: &mut Run, bytes: [u8; N], len: usize) {
        let further = run.column + 1 + len;
        let room = &mut self.text[run.len..run.len + 1 + N];
        room[0] = select_unpredictable(further <= run.width, b' ', b'\n');
        room[1..].copy_from_slice(&bytes);
        run.column = select_unpredictable(further <= run.width, further, len);
        run.len += 1 + len;
    }
}

/// The two digits of each number under a hundred, without their `0`.
static DIGITS: [u16; 100] = {
    let mut digits = [0; 100];
    let mut value = 0;
    while value < 100 {
        digits[value as usize] = u16::from_le_bytes([value / 10, value % 10]);
        value += 1;
    }
    digits
};

/// For whole seconds under ten hours.
#[inline(always)]
fn clock_comment(micros: u64) -> Option<u128> {
    let seconds = (micros < 36_000 * MICROS).then_some((micros / MICROS) as u32)?;
    (u64::from(seconds) * MICROS == micros).then_some(())?;
    let [minutes, rest] = [seconds / 60 % 60, seconds % 60].map(|part| u64::from(DIGITS[part as usize]));
    let time = u64::from(seconds / 3600) | minutes << 16 | rest << 40;
    Some(u128::from_le_bytes(*b"{[%clk 0:00:00]}") | u128::from(time) << 56)
}

/// With its length, for under a hundred pawns and no depth.
#[inline(always)]
fn eval_comment(eval: Eval) -> Option<(u128, usize)> {
    let (Some(cp @ -9999..=9999), None) = (eval.cp(), eval.depth()) else { return None };
    let size = cp.unsigned_abs() as usize;
    let digits = u64::from(DIGITS[size / 100]) | u64::from(DIGITS[size % 100]) << 24;
    let (is_short, is_negative) = (usize::from(size < 1000), usize::from(cp < 0));
    let number = (u64::from_le_bytes(*b"00.00]}\0") | digits) >> (8 * is_short);
    let signed = select_unpredictable(cp < 0, number << 8 | u64::from(b'-'), number);
    let opening = u64::from_le_bytes(*b"{[%eval ");
    Some((u128::from(opening) | u128::from(signed) << 64, 15 - is_short + is_negative))
}
