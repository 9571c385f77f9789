//! How many pieces of each kind a side has, as in `KRP*vKR`.

use super::invalid;
use crate::{Color, Piece, Position, Result, Role, Shown, Variant};

const ANY: u32 = 64;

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

    /// The fewest and the most knights, bishops, rooks and queens that it may have.
    pub fn officers(&self) -> [u32; 2] {
        [self.fewest, self.most]
            .map(|counts| counts[Role::Knight as usize..=Role::Queen as usize].iter().sum())
    }

    #[inline(always)]
    pub fn holds(&self, position: &Position, color: Color) -> bool {
        Role::ALL.iter().all(|&role| {
            let (fewest, most) = (self.fewest[role as usize], self.most[role as usize]);
            // A king that cannot be missing need not be named.
            (fewest..=most).contains(&position.set_of(color, role).count_ones())
                || role == Role::King
                    && most == 0
                    && !matches!(position.variant(), Variant::Antichess | Variant::Atomic | Variant::Horde)
        })
    }

    /// Whether the side has too little left, even if its spare pawns promote.
    #[inline(always)]
    pub fn is_out_of_reach(&self, position: &Position, color: Color) -> bool {
        let count = |role| position.set_of(color, role).count_ones();
        let lacking: u32 =
            Role::ALL[1..].iter().map(|&role| self.fewest[role as usize].saturating_sub(count(role))).sum();
        count(Role::Pawn) < self.fewest[Role::Pawn as usize] + lacking
    }
}
