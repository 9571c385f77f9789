//! Crazyhouse: pockets, drops, and promoted pieces, which go into a pocket as pawns.

use super::Counters;
use crate::rules::attacks::{BACK_RANKS, between};
use crate::rules::position::PROMOTED;
use crate::rules::{Undo, squares};
use crate::{Color, Error, Kind, Move, Position, Result, Role, Setup, Square, SquareSet, Variant};

const MAX_PIECES: u32 = 64;

/// The pieces that a side holds in Crazyhouse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pocket([u8; 6]);

impl Pocket {
    fn of(variant: Variant, counters: Counters, color: Color) -> Self {
        let counters = if variant == Variant::Crazyhouse { counters } else { Counters::default() };
        Self(std::array::from_fn(|code| counters.get(color, Role::ALL[code])))
    }

    /// How many it has of a role.
    pub fn count(self, role: Role) -> u8 {
        self.0[role as usize]
    }

    /// Each role that it has, from the pawn to the queen, with its count.
    pub fn iter(self) -> impl Iterator<Item = (Role, u8)> {
        Role::ALL.iter().copied().zip(self.0).filter(|&(_, count)| count > 0)
    }

    /// Whether it has nothing.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

impl serde::Serialize for Pocket {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.iter())
    }
}

impl Position {
    /// What a side can drop. It is empty outside Crazyhouse.
    pub fn pocket(&self, color: Color) -> Pocket {
        Pocket::of(self.variant, self.counters(), color)
    }

    /// The pieces that were pawns, which only Crazyhouse keeps track of.
    pub fn promoted(&self) -> SquareSet {
        let pieces = if self.variant == Variant::Crazyhouse { self.occupied() } else { 0 };
        SquareSet(
            squares(pieces)
                .filter(|&square| self.promoted_flag(square) != 0)
                .fold(0, |set, square| set | square.bit()),
        )
    }

    /// The squares on which the side to move can drop a piece of this role.
    #[inline]
    pub(crate) fn drop_targets(&self, role: Role) -> u64 {
        if self.variant != Variant::Crazyhouse || self.counters().get(self.turn, role) == 0 {
            return 0;
        }
        let free = !self.occupied() & if role == Role::Pawn { !BACK_RANKS } else { !0 };
        if !self.is_check_as_in_chess() {
            return free;
        }
        self.checkers().fold(free, |free, checker| free & between(self.king_square(self.turn), checker))
    }

    #[inline]
    fn promoted_flag(&self, square: Square) -> u8 {
        self.codes[square.slot()] & PROMOTED
    }
}

impl Setup {
    /// What a side can drop. It is empty outside Crazyhouse.
    pub fn pocket(&self, color: Color) -> Pocket {
        Pocket::of(self.variant(), self.counters, color)
    }

    /// Sets how many of a role a side holds in Crazyhouse, up to 63.
    pub fn set_pocket(&mut self, color: Color, role: Role, count: u32) -> Result<()> {
        self.variant().require(Variant::Crazyhouse, "pockets")?;
        let fault = match u8::try_from(count) {
            _ if role == Role::King => "a pocket cannot hold a king".to_owned(),
            Ok(count @ ..=Counters::MAX) => {
                self.counters = self.counters.with(color, role, count);
                return Ok(());
            }
            _ => format!("a pocket holds at most {} {role}s", Counters::MAX),
        };
        Err(Error::new(Kind::InvalidArgument, fault))
    }

    /// The pieces that the FEN marks with `~`.
    pub fn promoted(&self) -> SquareSet {
        SquareSet(self.promoted)
    }
}

/// The undo's note is the flag of the piece that was taken.
#[inline]
pub(super) fn make(position: &mut Position, mv: Move) -> Undo {
    let (us, from, to) = (position.turn, mv.from_square(), mv.to_square());
    if let Some(role) = mv.dropped() {
        position.count(us, role, -1);
        return position.make_drop(mv, role);
    }
    let (moved_flag, taken_flag) = (position.promoted_flag(from), position.promoted_flag(to));
    position.codes[from.slot()] &= !PROMOTED;
    position.codes[to.slot()] &= !PROMOTED;
    let undo = position.make_as_in_chess(mv);
    position.codes[to.slot()] |= if mv.promotion().is_some() { PROMOTED } else { moved_flag };
    if let Some(role) = undo.captured() {
        position.count(us, if taken_flag == 0 { role } else { Role::Pawn }, 1);
    }
    undo.with_note(taken_flag.into())
}

pub(super) fn unmake(position: &mut Position, undo: Undo, note: u64) {
    let (us, from, to) = (!position.turn, undo.mv.from_square(), undo.mv.to_square());
    if let Some(role) = undo.mv.dropped() {
        position.count(us, role, 1);
        position.lift(to, us);
        return position.restore_state(undo);
    }
    let moved_flag = if undo.mv.promotion().is_some() { 0 } else { position.promoted_flag(to) };
    position.unmake_as_in_chess(undo);
    position.codes[from.slot()] |= moved_flag;
    position.codes[to.slot()] |= note as u8;
    if let Some(role) = undo.captured() {
        position.count(us, if note == 0 { role } else { Role::Pawn }, -1);
    }
}

pub(super) fn fault(position: &Position) -> Option<String> {
    let held = Color::ALL.iter().flat_map(|&color| position.pocket(color).0).map(u32::from).sum::<u32>();
    let pieces = held + position.occupied().count_ones();
    (pieces > MAX_PIECES).then(|| {
        format!("the board and the pockets hold {pieces} pieces, and there are {MAX_PIECES} squares")
    })
}
