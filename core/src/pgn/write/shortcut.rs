//! The shortcut for writing a line of chess in English SAN, whose moves have at most a clock. Each token
//! is made in a machine word. At any other move it stops, and the writer goes on.

use std::hint::select_unpredictable;

use super::filler::Filler;
use crate::Color::{self, Black, White};
use crate::cpu::with_best_instructions;
use crate::game::Tree;
use crate::game::commands::MICROS;
use crate::{Move, Position, Style};

/// When the text is handed over, and what one move can add to that.
const FULL: usize = 1024;
const SPARE: usize = 64;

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

pub struct Shortcut<'a> {
    tree: &'a Tree,
    writes_clocks: bool,
    /// No node from this id on has a sibling, or an annotation other than a clock.
    end_of_rarities: usize,
    text: [u8; FULL + SPARE],
    /// For the SAN of a move that needs more care.
    san: String,
}

/// What changes with each token.
struct Run {
    next: Option<u32>,
    needs_number: bool,
    len: usize,
    column: usize,
    width: usize,
}

impl<'a> Shortcut<'a> {
    pub fn new(tree: &'a Tree, writes_clocks: bool) -> Self {
        let end_of_rarities = if tree.is_one_line() { tree.end_of_notes_but_clocks() } else { usize::MAX };
        Self { tree, writes_clocks, end_of_rarities, text: [0; FULL + SPARE], san: String::new() }
    }

    /// Writes and makes the moves from `first` on, and gives the one at which it stopped. The halfmove
    /// clock is not kept up.
    #[inline]
    pub fn write(
        &mut self,
        first: u32,
        position: &mut Position,
        needs_number: &mut bool,
        filler: &mut Filler<'_>,
    ) -> Option<u32> {
        let Some(column) = filler.column_within_line().filter(|_| self.is_bare(first)) else {
            return Some(first);
        };
        let width = filler.width().unwrap_or(usize::MAX);
        let mut run = Run { next: Some(first), needs_number: *needs_number, len: 0, column, width };
        loop {
            run = with_best_instructions(
                #[inline(always)]
                || self.fill(run, position),
            );
            filler.add_filled(str::from_utf8(&self.text[..run.len]).expect("SAN is ASCII"), run.column);
            if std::mem::take(&mut run.len) < FULL {
                *needs_number = run.needs_number;
                return run.next;
            }
        }
    }

    #[inline(always)]
    fn is_bare(&self, id: u32) -> bool {
        id as usize >= self.end_of_rarities
            || self.tree.next_sibling(id).is_none() && self.tree.notes(id).is_at_most_a_clock()
    }

    #[inline(always)]
    fn fill(&mut self, mut run: Run, position: &mut Position) -> Run {
        // With a copy of the code for each colour, each copy's branches are easy to predict.
        if position.turn() == White || self.ply(Black, &mut run, position).is_some() {
            while self.ply(White, &mut run, position).is_some()
                && self.ply(Black, &mut run, position).is_some()
            {}
        }
        run
    }

    #[inline(always)]
    fn ply(&mut self, us: Color, run: &mut Run, position: &mut Position) -> Option<()> {
        let id = run.next.filter(|&id| run.len < FULL && self.is_bare(id))?;
        let clock = match self.tree.notes(id).clock().filter(|_| self.writes_clocks) {
            Some(micros) => Some(clock_comment(micros)?),
            None => None,
        };
        if us == White || run.needs_number {
            let number = *NUMBERS.get(usize::try_from(position.fullmove()).ok()?)?;
            let len = (number >> 56) as usize;
            let dots = us.pick(0, u64::from(u16::from_le_bytes(*b"..")) << (8 * len));
            self.token(run, (number | dots).to_le_bytes(), len + us.pick(0, 2));
        }
        let mv = self.tree.mv(id);
        let (san, len) = position
            .make_with_san_word(us, mv)
            .unwrap_or_else(|| make_with_any_san(position, mv, &mut self.san));
        self.token(run, san.to_le_bytes(), len);
        if let Some(comment) = clock {
            self.token(run, comment, comment.len());
        }
        (run.next, run.needs_number) = (self.tree.first_child(id), clock.is_some());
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

/// No SAN of chess is longer than seven bytes.
#[inline(never)]
fn make_with_any_san(position: &mut Position, mv: Move, san: &mut String) -> (u64, usize) {
    san.clear();
    position.push_san_and_make(mv, Style::default(), san);
    (san.bytes().rfold(0, |word, byte| word << 8 | u64::from(byte)), san.len())
}

/// For whole seconds under ten hours.
#[inline(always)]
fn clock_comment(micros: u64) -> Option<[u8; 16]> {
    let seconds =
        (micros.is_multiple_of(MICROS) && micros < 36_000 * MICROS).then_some((micros / MICROS) as u32)?;
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    let digits = [hours, 0, minutes / 10, minutes % 10, 0, seconds / 10, seconds % 10];
    let time = digits.iter().rfold(0, |word, &digit| word << 8 | u64::from(digit));
    Some((u128::from_le_bytes(*b"{[%clk 0:00:00]}") | u128::from(time) << 56).to_le_bytes())
}
