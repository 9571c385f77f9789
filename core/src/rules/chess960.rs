//! The starting positions of Chess960, by Scharnagl's numbers.

use super::{rank_mask, squares};
use crate::{Board, BoardOptions, Color, Error, Kind, Position, Result, Role, Square, Variant};

const STARTS: u32 = 960;
const USUAL_START: u32 = 518;
/// Each way to place two knights on five free squares.
const KNIGHTS: [u8; 10] = [0b11, 0b101, 0b1001, 0b10001, 0b110, 0b1010, 0b10010, 0b1100, 0b10100, 0b11000];

/// The number's digits place the light bishop, the dark one, the queen and the knights, in that order.
fn back_rank(number: u32) -> [Role; 8] {
    let number = number as usize;
    let mut rank = [None; 8];
    rank[number % 4 * 2 + 1] = Some(Role::Bishop);
    rank[number / 4 % 4 * 2] = Some(Role::Bishop);
    let mut place = |role, chosen: u8| {
        let free = rank.iter_mut().filter(|square| square.is_none()).enumerate();
        free.filter(|(index, _)| chosen >> index & 1 == 1).for_each(|(_, square)| *square = Some(role));
    };
    place(Role::Queen, 1 << (number / 16 % 6));
    place(Role::Knight, KNIGHTS[number / 96]);
    place(Role::King, 0b10);
    rank.map(|role| role.unwrap_or(Role::Rook))
}

impl Position {
    /// The start with these pieces on the back ranks, and every right to castle.
    pub(super) const fn with_back_rank(roles: [Role; 8]) -> Self {
        let mut start = Self::VACANT;
        let mut file = 0;
        while file < 8 {
            start.put(Square::at(file, 0), Color::White, roles[file as usize] as u8);
            start.put(Square::at(file, 1), Color::White, Role::Pawn as u8);
            start.put(Square::at(file, 6), Color::Black, Role::Pawn as u8);
            start.put(Square::at(file, 7), Color::Black, roles[file as usize] as u8);
            file += 1;
        }
        start.castling = start.by_code[Role::Rook as usize];
        start
    }

    /// The number of this position if it is one of Chess960's starts, with White to move and every
    /// right to castle. The usual start is 518. The clocks do not count.
    pub fn chess960_number(&self) -> Option<u32> {
        let number = self.back_rank_number()?;
        self.repeats(&Self::with_back_rank(back_rank(number)).starting(self.variant)).then_some(number)
    }

    /// Whether the pieces stand as at one of the 959 other starts.
    pub(super) fn is_shuffled_start(&self) -> bool {
        let [white, black] = self.army_numbers();
        white == black && white.is_some_and(|number| number != USUAL_START)
    }

    /// The number of the start at which each side's pieces stand, as in Double Chess960.
    pub(super) fn army_numbers(&self) -> [Option<u32>; 2] {
        [self, &self.mirror()].map(|position| {
            let number = position.back_rank_number()?;
            let start = Self::with_back_rank(back_rank(number));
            let is_same =
                |&role: &Role| position.set_of(Color::White, role) == start.set_of(Color::White, role);
            Role::ALL.iter().all(is_same).then_some(number)
        })
    }

    /// The only number that White's bishops, queen and knights allow.
    fn back_rank_number(&self) -> Option<u32> {
        let files = |role| self.set_of(Color::White, role) & rank_mask(0);
        let (bishops, queens) = (files(Role::Bishop), files(Role::Queen));
        // The places of `set` among the files that `taken` leaves.
        let among_free = |set, taken: u64| {
            squares(set).fold(0u8, |places, square| places | 1 << (!taken & (square.bit() - 1)).count_ones())
        };
        let knights = among_free(files(Role::Knight), bishops | queens);
        let knights = KNIGHTS.iter().position(|&places| places == knights)? as u32;
        let (light, dark) = ((bishops & 0xaa).trailing_zeros() / 2, (bishops & 0x55).trailing_zeros() / 2);
        let number = light + 4 * dark + 16 * among_free(queens, bishops).trailing_zeros() + 96 * knights;
        (number < STARTS).then_some(number)
    }
}

impl Board {
    /// A Chess960 board at the start with this number, from 0 to 959.
    ///
    /// ```
    /// let board = movetext::Board::from_chess960(0, &Default::default())?;
    /// assert!(board.fen().starts_with("bbqnnrkr/"));
    /// assert_eq!(board.chess960_number(), Some(0));
    /// # Ok::<(), movetext::Error>(())
    /// ```
    pub fn from_chess960(number: u32, options: &BoardOptions) -> Result<Self> {
        let refused = |why: String| Err(Error::new(Kind::InvalidArgument, why));
        if number >= STARTS {
            return refused(format!("Chess960's starts are numbered from 0 to 959, and {number} is not one"));
        }
        if options.chess960 == Some(false) {
            return refused("a board from a Chess960 number cannot have chess960 switched off".into());
        }
        let variant = options.variant.unwrap_or_default();
        if matches!(variant, Variant::Horde | Variant::RacingKings) {
            return refused(format!("{} has a start of its own, and none of Chess960's", variant.title()));
        }
        let start =
            Position { chess960: true, ..Position::with_back_rank(back_rank(number)).starting(variant) };
        Ok(Self::from_position(start, options))
    }
}
