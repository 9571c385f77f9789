//! How many pieces of each kind a side has, as in `KRP*vKR`.

use super::invalid;
use crate::{Color, Piece, Position, Result, Role, Shown, Variant};

const ANY: u32 = 64;
const PAWN: usize = Role::Pawn as usize;
const KING: usize = Role::King as usize;

/// One side's share, by role.
#[derive(Clone, Copy, Debug)]
pub(super) struct Material {
    fewest: [u32; 6],
    most: [u32; 6],
}

impl Material {
    pub const ANY: Self = Self { fewest: [0; 6], most: [ANY; 6] };

    /// White's and Black's.
    pub fn read(text: &str) -> Result<[Self; 2]> {
        let fault = |why: &str| {
            invalid(format!("the material \"{}\" {why}; write it as in KRPvKR or KRP*vKRP*", Shown(text)))
        };
        let letters = text.split_whitespace().collect::<String>().to_ascii_uppercase().replace("VS", "V");
        let [white, black] = letters.split('V').collect::<Vec<_>>()[..] else {
            return Err(fault("needs one v between White's pieces and Black's"));
        };
        if white.is_empty() && black.is_empty() {
            return Err(fault("names no piece"));
        }
        Ok([
            Self::read_side(white).map_err(|why| fault(&why))?,
            Self::read_side(black).map_err(|why| fault(&why))?,
        ])
    }

    fn read_side(letters: &str) -> Result<Self, String> {
        let mut side = Self { fewest: [0; 6], most: [0; 6] };
        if letters.chars().count() > 2 * ANY as usize {
            return Err("has more pieces than a board holds".into());
        }
        let mut letters = letters.chars().peekable();
        while let Some(letter) = letters.next() {
            let role = match Piece::from_symbol(letter) {
                Some(piece) => piece.role as usize,
                None if letter == '*' => return Err("has a * that follows no piece".into()),
                None => {
                    return Err(format!("has \"{}\", which is none of KQRBNP", Shown(&letter.to_string())));
                }
            };
            if letters.next_if_eq(&'*').is_some() {
                side.most[role] = ANY;
            } else {
                side.fewest[role] += 1;
                side.most[role] += 1;
            }
        }
        Ok(side)
    }

    /// Asks for at least as many pieces as these, by role.
    pub fn narrow(&mut self, pieces: &[u64; 6]) {
        for (fewest, set) in self.fewest.iter_mut().zip(pieces) {
            *fewest = set.count_ones().max(*fewest);
        }
    }

    /// The fewest and the most pieces that it may have of the roles from `first` to the queen.
    pub fn count_from(&self, first: Role) -> [u32; 2] {
        [self.fewest, self.most].map(|counts| counts[first as usize..=Role::Queen as usize].iter().sum())
    }

    pub fn bars(&self, role: Role) -> bool {
        self.most[role as usize] == 0
    }

    pub fn has_any_number_of(&self, role: Role) -> bool {
        self.most[role as usize] >= ANY
    }

    #[inline(always)]
    pub fn holds(&self, position: &Position, color: Color) -> bool {
        let counts = counts(position, color);
        let fits = |role: usize| (self.fewest[role] <= counts[role]) & (counts[role] <= self.most[role]);
        // A king that cannot be missing need not be named.
        let is_king_understood = self.most[KING] == 0
            && !matches!(position.variant(), Variant::Antichess | Variant::Atomic | Variant::Horde);
        (0..KING).fold(fits(KING) | is_king_understood, |all, role| all & fits(role))
    }

    /// The pawns that the side would have over if some promoted to what it lacks. `None` if it has too few.
    #[inline(always)]
    pub fn spare_pawns(&self, position: &Position, color: Color) -> Option<u32> {
        let counts = counts(position, color);
        let lacking: u32 = (PAWN + 1..=KING).map(|role| self.fewest[role].saturating_sub(counts[role])).sum();
        counts[PAWN].checked_sub(self.fewest[PAWN] + lacking)
    }
}

#[inline(always)]
fn counts(position: &Position, color: Color) -> [u32; 6] {
    let mut counts = [0; 6];
    for &role in Role::ALL {
        counts[role as usize] = position.set_of(color, role).count_ones();
    }
    counts
}
