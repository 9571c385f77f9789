//! A position or a board as bytes, for a host that must own its memory. The layout is not for storage.

use super::position::PROMOTED;
use super::{Counters, Right, squares};
use crate::{Board, BoardOptions, Color, Error, Kind, Move, Position, Result, Role, Square, Variant};

const WORDS: usize = 12;
/// Chess needs no more.
const CHESS_WORDS: usize = 10;

impl Position {
    #[doc(hidden)]
    pub const BYTES: usize = 8 * WORDS;

    #[doc(hidden)]
    pub fn to_bytes(&self) -> [u8; Self::BYTES] {
        let [pawns, knights, bishops, rooks, queens, kings, ..] = self.by_code;
        let state = u64::from(self.halfmove)
            | u64::from(self.skipped) << 32
            | (self.turn as u64) << 40
            | u64::from(self.chess960) << 41
            | (self.variant as u64) << 42;
        let white = self.side(Color::White);
        let words = [
            pawns,
            knights,
            bishops,
            rooks,
            queens,
            kings,
            white,
            self.castling,
            self.fullmove,
            state,
            self.counters().0,
            self.promoted().bits(),
        ];
        let mut bytes = [0; Self::BYTES];
        bytes.copy_from_slice(words.map(u64::to_le_bytes).as_flattened());
        bytes
    }

    #[doc(hidden)]
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::unpack(bytes).ok_or_else(|| Error::new(Kind::InvalidData, "these bytes are not a position"))
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let (words, []) = bytes.as_chunks() else { return None };
        matches!(words.len(), CHESS_WORDS | WORDS).then_some(())?;
        let words: [u64; WORDS] =
            std::array::from_fn(|index| words.get(index).map_or(0, |&word| u64::from_le_bytes(word)));
        let [by_role @ .., white, castling, fullmove, state, counters, promoted] = words;
        let mut position = Self::VACANT;
        let mut occupied = 0;
        for (code, set) in by_role.into_iter().enumerate() {
            if set & occupied != 0 {
                return None;
            }
            occupied |= set;
            position.by_code[code] = set;
            squares(set).for_each(|square| position.codes[square.slot()] = code as u8);
        }
        position.by_code[by_role.len()] = !occupied;
        position.by_color = [occupied & white, occupied & !white];
        position.halfmove = state as u32;
        position.skipped = (state >> 32) as u8 & 63;
        position.turn = Color::ALL[(state >> 40) as usize & 1];
        position.chess960 = state >> 41 & 1 == 1;
        position.variant = *Variant::ALL.get((state >> 42) as usize)?;
        position.set_counters(Counters(counters & Counters::used_by(position.variant)));
        if position.variant == Variant::Crazyhouse {
            let officers = occupied & !(position.all(Role::Pawn) | position.all(Role::King));
            squares(promoted & officers).for_each(|square| position.codes[square.slot()] |= PROMOTED);
        }
        position.fullmove = fullmove.clamp(1, u32::MAX.into());
        for rook in squares(castling) {
            let color = Color::ALL[usize::from(rook.rank() != 0)];
            position.castling |= position.rook_for(color, Right::File(rook.file())).ok()?.bit();
        }
        position.is_playable().then_some(position)
    }

    fn is_playable(&self) -> bool {
        let mut problems = Vec::new();
        self.find_fatal_problems(&mut problems);
        problems.is_empty()
            && self.en_passant().is_none_or(|square: Square| self.en_passant_fault(square).is_none())
    }
}

impl Board {
    /// The start, the options and the moves.
    #[doc(hidden)]
    #[cfg_attr(movetext_web, optimize(speed))]
    pub fn to_bytes(&self) -> Vec<u8> {
        let BoardOptions { strict, allow_null, .. } = self.options();
        let moves = self.history.oldest_first(|undo| undo.mv.to_bits().to_le_bytes());
        [&self.start().to_bytes()[..], &[strict.into(), allow_null.into()], moves.as_flattened()].concat()
    }

    #[doc(hidden)]
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::unpack(bytes).ok_or_else(|| Error::new(Kind::InvalidData, "these bytes are not a board"))
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let (start, [strict, allow_null, moves @ ..]) = bytes.split_at_checked(Position::BYTES)? else {
            return None;
        };
        let (moves, []) = moves.as_chunks() else { return None };
        let options =
            BoardOptions { strict: *strict != 0, allow_null: *allow_null != 0, ..BoardOptions::default() };
        let mut board = Self::from_position(Position::unpack(start)?, &options);
        for &bits in moves {
            let mv = Move::from_bits(u16::from_le_bytes(bits))?;
            board.push_unchecked(if mv.is_null() {
                board.is_legal(mv).then_some(mv)
            } else {
                board.canonical(mv)
            }?);
        }
        Some(board)
    }
}
