//! Where pieces reach: tables built at compile time, and sliding attacks.

use super::{file_mask, rank_mask};
use crate::{Color, Role, Square};

type Step = (i8, i8);

const STRAIGHT: [Step; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const DIAGONAL: [Step; 4] = [(1, 1), (-1, -1), (1, -1), (-1, 1)];
const AROUND: [Step; 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
const JUMPS: [Step; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// The squares up to `range` steps from `from`, ending at the first blocker.
const fn ray(from: usize, (file_step, rank_step): Step, mut range: u8, blockers: u64) -> u64 {
    let (mut file, mut rank) = ((from % 8) as i8 + file_step, (from / 8) as i8 + rank_step);
    let mut set = 0;
    while range > 0 && set & blockers == 0 && (file | rank) & !7 == 0 {
        set |= 1 << (rank * 8 + file);
        (file, rank, range) = (file + file_step, rank + rank_step, range - 1);
    }
    set
}

const fn table(steps: &[Step], range: u8) -> [u64; 64] {
    let mut table = [0; 64];
    let mut i = 0;
    while i < 64 * steps.len() {
        table[i % 64] |= ray(i % 64, steps[i / 64], range, 0);
        i += 1;
    }
    table
}

/// The squares that a pawn pushes from to get to each square. Only Horde has pawns on the first
/// rank, and they step twice too.
const fn push_origins(backwards: i8, double_push_ranks: u64) -> [u64; 64] {
    let mut table = [0; 64];
    let mut to = 0;
    while to < 64 {
        table[to] = ray(to, (0, backwards), 1 + (double_push_ranks >> to & 1) as u8, 0);
        to += 1;
    }
    table
}

/// A kind of mover beyond the roles: a pawn that captures. `Role::Pawn` is one that pushes.
pub(crate) const PAWN_CAPTURE: u8 = 6;

const fn origins_for(backwards: i8, double_push_ranks: u64) -> [[u64; 64]; 8] {
    [
        push_origins(backwards, double_push_ranks),
        table(&JUMPS, 1),
        table(&DIAGONAL, 7),
        table(&STRAIGHT, 7),
        table(&AROUND, 7),
        table(&AROUND, 1),
        table(&[(1, backwards), (-1, backwards)], 1),
        [0; 64],
    ]
}

static DIAGONALS: [[u64; 64]; 2] = [table(&[(1, 1), (-1, -1)], 7), table(&[(1, -1), (-1, 1)], 7)];

/// What is known of one square. It lies together, so that one address serves all that a move needs.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Surroundings {
    /// By kind, then colour. Were one colour's side by side, the compiler would load the position's sets
    /// as a vector too, which must wait for the last move's stores.
    origins: [[u64; 2]; 8],
    /// The last stands for no square, and is full: the way to it is never clear.
    between: [u64; 65],
}

static SURROUNDINGS: [Surroundings; 64] = {
    let origins = [origins_for(-1, rank_mask(2) | rank_mask(3)), origins_for(1, rank_mask(5) | rank_mask(4))];
    let mut table = [Surroundings { origins: [[0; 2]; 8], between: [0; 65] }; 64];
    let mut i = 0;
    while i < 64 * 8 {
        let (square, kind) = (i / 8, i % 8);
        table[square].origins[kind] = [origins[0][kind][square], origins[1][kind][square]];
        table[square].between[64] = !0;
        let mut line = ray(square, AROUND[kind], 7, 0);
        while line != 0 {
            let to = line.trailing_zeros() as usize;
            table[square].between[to] = ray(square, AROUND[kind], 7, 1 << to) ^ 1 << to;
            line &= line - 1;
        }
        i += 1;
    }
    table
};

/// Attacks along the first rank, by file and by the six inner blockers.
static RANK_ATTACKS: [[u8; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut i = 0;
    while i < 8 * 64 {
        let (file, blockers) = (i / 64, (i as u64 % 64) << 1);
        table[file][i % 64] = (ray(file, (1, 0), 7, blockers) | ray(file, (-1, 0), 7, blockers)) as u8;
        i += 1;
    }
    table
};

/// The squares from which `color` gets to `to` on an empty board. `mover` is a role's code or
/// [`PAWN_CAPTURE`].
#[inline(always)]
pub(crate) fn origins(color: Color, mover: u8, to: Square) -> u64 {
    SURROUNDINGS[to.slot()].origins[mover as usize & 7][color as usize]
}

/// Where a piece other than a pawn gets to on an empty board.
#[inline(always)]
pub(crate) fn reach(role: Role, from: Square) -> u64 {
    origins(Color::White, role as u8, from)
}

/// The squares strictly between two on one line; empty if they share none.
#[inline(always)]
pub(crate) fn between(a: Square, b: Square) -> u64 {
    SURROUNDINGS[a.slot()].between[b.slot()]
}

/// The squares between `from` and the first of `set`, or all squares if `set` is empty.
#[inline(always)]
pub(crate) fn between_first(from: Square, set: u64) -> u64 {
    SURROUNDINGS[from.slot()].between[set.trailing_zeros() as usize]
}

/// Hyperbola quintessence: a subtraction finds the first blocker upwards, and downwards once the
/// ranks are mirrored. `line` has one square a rank and leaves out `from`.
#[cfg_attr(not(movetext_web), inline(always))]
fn slide(from: Square, line: u64, occupied: u64) -> u64 {
    let blockers = occupied & line;
    let up = blockers.wrapping_sub(from.bit());
    let down = blockers.swap_bytes().wrapping_sub(from.bit().swap_bytes());
    (up ^ down.swap_bytes()) & line
}

#[inline(always)]
pub(crate) fn bishop_attacks(from: Square, occupied: u64) -> u64 {
    slide(from, DIAGONALS[0][from.slot()], occupied) | slide(from, DIAGONALS[1][from.slot()], occupied)
}

#[inline(always)]
pub(crate) fn rook_attacks(from: Square, occupied: u64) -> u64 {
    let shift = from.index() & 56;
    let blockers = (occupied >> (shift + 1)) as usize & 63;
    let along_rank = u64::from(RANK_ATTACKS[from.file() as usize][blockers]) << shift;
    along_rank | slide(from, file_mask(from.file()) ^ from.bit(), occupied)
}

pub(crate) const BACK_RANKS: u64 = rank_mask(0) | rank_mask(7);
pub(crate) const DARK_SQUARES: u64 = 0xaa55_aa55_aa55_aa55;
