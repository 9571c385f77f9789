//! The shortcut for writing a line of chess in English SAN, whose moves have at most what a server adds:
//! a NAG, an evaluation and a clock. At any other move it stops, and the writer goes on.

use super::filler::Filler;
use super::numbering::Numbering;
use super::words::{Buffer, CLOCK_LEN, Lines, clock_comment, eval_comment, move_number};
use crate::Color::{self, Black, White};
use crate::cpu::with_best_instructions;
use crate::game::Tree;
use crate::notation::SanWord;

/// The kinds of annotation that are written.
#[derive(Clone, Copy)]
pub struct Shown {
    pub nags: bool,
    pub evals: bool,
    pub clocks: bool,
}

pub struct Shortcut<'a> {
    moves: Moves<'a>,
    buffer: Buffer,
}

#[derive(Clone, Copy)]
struct Moves<'a> {
    tree: &'a Tree,
    /// By node, as are the clocks that are to be written.
    sans: &'a [SanWord],
    clocks: &'a [Option<u64>],
    numbering: Numbering,
    shown: Shown,
    /// From this id on the nodes are one line, with no annotation but clocks.
    first_plain: usize,
}

/// What changes with each move.
#[derive(Clone, Copy)]
struct Next {
    id: Option<u32>,
    /// Whether it would, if it is Black's.
    needs_number: bool,
}

impl<'a> Shortcut<'a> {
    #[inline]
    pub fn new(tree: &'a Tree, sans: &'a [SanWord], numbering: Numbering, shown: Shown) -> Self {
        let first_plain = if tree.is_one_line() { tree.end_of_notes_but_clocks() } else { usize::MAX };
        let clocks = if shown.clocks { tree.clocks() } else { &[] };
        Self {
            moves: Moves { tree, sans, clocks, numbering, shown, first_plain },
            buffer: [0; size_of::<Buffer>()],
        }
    }

    /// Writes the moves from `first` on, and gives the one at which it stopped.
    #[inline]
    pub fn write(&mut self, first: u32, needs_number: &mut bool, filler: &mut Filler<'_>) -> Option<u32> {
        let mut next = Next { id: Some(first), needs_number: *needs_number };
        while next.id.is_some_and(|id| self.moves.may_cover(id))
            && let Some(column) = filler.column_before_plain_token()
        {
            let (moves, buffer, width) = (self.moves, &mut self.buffer, filler.width().unwrap_or(usize::MAX));
            let lines;
            (lines, next) = with_best_instructions(
                #[inline(always)]
                move || {
                    let column = if column == 0 { usize::MAX } else { column };
                    let (mut lines, mut next) = (Lines { buffer, len: 0, column, width }, next);
                    moves.fill(&mut lines, &mut next);
                    (lines, next)
                },
            );
            if lines.len > 0 {
                let text = &lines.buffer[usize::from(column == 0)..lines.len];
                filler.add_filled(str::from_utf8(text).expect("SAN is ASCII"), lines.column);
            }
            if !lines.is_full() {
                break;
            }
        }
        *needs_number = next.needs_number;
        next.id
    }
}

impl Moves<'_> {
    #[inline(always)]
    fn may_cover(self, id: u32) -> bool {
        id as usize >= self.first_plain
            || self.tree.next_sibling(id).is_none() && self.tree.notes(id).has_only_usual_kinds()
    }

    #[inline(always)]
    fn fill(self, lines: &mut Lines<'_>, next: &mut Next) -> Option<()> {
        while (next.id? as usize) < self.first_plain {
            let id = next.id.filter(|&id| !lines.is_full() && self.may_cover(id))?;
            next.needs_number = self.annotated_move(id, next.needs_number, lines)?;
            next.id = self.tree.first_child(id);
        }
        let mut id = next.id? as usize;
        let (mut number, turn) = self.numbering.of(id);
        // With a copy of the code for each colour, each copy's branches are easy to predict.
        let mut skips_white = turn == Black;
        while (std::mem::take(&mut skips_white)
            || self.plain_move(White, number, &mut id, next, lines).is_some())
            && self.plain_move(Black, number, &mut id, next, lines).is_some()
            && !lines.is_full()
        {
            number += 1;
        }
        next.id = (id < self.sans.len()).then_some(id as u32);
        None
    }

    /// The comment, if the move has a clock.
    #[inline(always)]
    fn clock(self, id: usize) -> Option<Option<u128>> {
        match self.clocks.get(id) {
            Some(&Some(micros)) => clock_comment(micros).map(Some),
            _ => Some(None),
        }
    }

    #[inline(always)]
    fn plain_move(
        self,
        us: Color,
        number: u64,
        id: &mut usize,
        next: &mut Next,
        lines: &mut Lines<'_>,
    ) -> Option<()> {
        let (san, clock) = (*self.sans.get(*id)?, self.clock(*id)?);
        if us == White || next.needs_number {
            let (number, len) = move_number(number, us)?;
            lines.add(number, len);
        }
        lines.add(san.bytes(), san.len());
        if let Some(comment) = clock {
            lines.add(comment.to_le_bytes(), CLOCK_LEN);
        }
        (*id, next.needs_number) = (*id + 1, clock.is_some());
        Some(())
    }

    /// Tells whether it wrote an annotation.
    #[inline(always)]
    fn annotated_move(self, id: u32, needs_number: bool, lines: &mut Lines<'_>) -> Option<bool> {
        let (notes, san) = (self.tree.notes(id), self.sans[id as usize]);
        let eval = match notes.eval().filter(|_| self.shown.evals) {
            Some(eval) => Some(eval_comment(eval)?),
            None => None,
        };
        let nag = match notes.nags() {
            [nag @ 0..=9] if self.shown.nags => Some([b'$', b'0' + nag]),
            [_, ..] if self.shown.nags => return None,
            _ => None,
        };
        let (clock, (number, us)) = (self.clock(id as usize)?, self.numbering.of(self.tree.ply(id)));
        if us == White || needs_number {
            let (number, len) = move_number(number, us)?;
            lines.add(number, len);
        }
        lines.add(san.bytes(), san.len());
        if let Some(nag) = nag {
            lines.add(nag, nag.len());
        }
        // An evaluation and a clock share their braces.
        let shared = usize::from(eval.is_some() && clock.is_some());
        if let Some((comment, len)) = eval {
            lines.add(comment.to_le_bytes(), len - shared);
        }
        if let Some(comment) = clock {
            lines.add((comment >> (8 * shared)).to_le_bytes(), CLOCK_LEN - shared);
        }
        Some(nag.is_some() || eval.is_some() || clock.is_some())
    }
}
