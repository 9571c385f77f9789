//! A position as bytes, for a host that must own its memory. The layout is not for storage.

use super::attacks::BACK_RANKS;
use super::{Right, squares};
use crate::{Color, Error, Kind, Position, Result, Role, Square};

impl Position {
    #[doc(hidden)]
    pub const BYTES: usize = 80;

    #[doc(hidden)]
    pub fn to_bytes(&self) -> [u8; Self::BYTES] {
        let [pawns, knights, bishops, rooks, queens, kings, ..] = self.by_code;
        let state = u64::from(self.halfmove)
            | u64::from(self.skipped) << 32
            | (self.turn as u64) << 40
            | u64::from(self.chess960) << 41;
        let white = self.side(Color::White);
        let words =
            [pawns, knights, bishops, rooks, queens, kings, white, self.castling, self.fullmove, state];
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
        let words = <[[u8; 8]; 10]>::try_from(words).ok()?.map(u64::from_le_bytes);
        let [by_role @ .., white, castling, fullmove, state] = words;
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
        position.fullmove = fullmove.clamp(1, u32::MAX.into());
        for rook in squares(castling) {
            let color = Color::ALL[usize::from(rook.rank() != 0)];
            position.castling |= position.rook_for(color, Right::File(rook.file())).ok()?.bit();
        }
        position.is_playable().then_some(position)
    }

    fn is_playable(&self) -> bool {
        Color::ALL.iter().all(|&color| self.set_of(color, Role::King).is_power_of_two())
            && self.all(Role::Pawn) & BACK_RANKS == 0
            && self.attackers_through(self.king(!self.turn), self.turn, self.occupied()) == 0
            && self.en_passant().is_none_or(|square: Square| self.en_passant_fault(square).is_none())
    }
}
