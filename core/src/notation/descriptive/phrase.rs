//! A descriptive move as written, before any position gives it a meaning.

use std::fmt;

use crate::notation::Sign;
use crate::rules::Wing;
use crate::{Color, Role, Square};

/// A set of files, with the a-file as its lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Files(pub u8);

/// The piece that each file is named after.
const OWNERS: [Role; 8] = {
    use Role::{Bishop, King, Knight, Queen, Rook};
    [Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook]
};

impl Files {
    pub const ALL: Self = Self(0xff);

    /// The files that `B` or `KB` names.
    pub fn named(names: &[Role]) -> Option<Self> {
        let (role, side) = piece_named(names)?;
        let owned = (0..8).filter(|&file| OWNERS[file] == role).fold(0, |set, file| set | 1 << file);
        Some(Self(owned & side.map_or(0xff, |wing| wing.pick(0xf0, 0x0f))))
    }

    /// The names of a file, shortest first: `B` and `KB`.
    pub fn names_of(file: u8) -> impl Iterator<Item = Self> + Clone {
        let both = Self::named(&[OWNERS[usize::from(file)]]).filter(|files| files.0.count_ones() > 1);
        both.into_iter().chain([Self(1 << file)])
    }

    pub fn has(self, file: u8) -> bool {
        self.0 >> file & 1 != 0
    }
}

/// The piece that `R` or `KR` names.
fn piece_named(names: &[Role]) -> Option<(Role, Option<Wing>)> {
    match *names {
        [Role::Pawn] => None,
        [role] => Some((role, None)),
        [side @ (Role::King | Role::Queen), role @ (Role::Rook | Role::Knight | Role::Bishop)] => {
            Some((role, Some(if side == Role::King { Wing::King } else { Wing::Queen })))
        }
        _ => None,
    }
}

/// Some squares, as the player who moves sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub files: Files,
    /// From 0 for the mover's first rank.
    pub rank: Option<u8>,
}

impl Place {
    pub const ANY: Self = Self { files: Files::ALL, rank: None };

    pub fn rank_of(square: Square, mover: Color) -> u8 {
        square.rank() ^ mover.back_rank()
    }

    pub fn has(self, square: Square, mover: Color) -> bool {
        self.files.has(square.file()) && self.rank.is_none_or(|rank| rank == Self::rank_of(square, mover))
    }
}

/// What moves or is taken: `R`, `KR`, `BP` or `R(Q1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Man {
    pub role: Role,
    /// The side on which a piece began.
    pub side: Option<Wing>,
    /// What a pawn is named after.
    pub files: Files,
    pub place: Place,
}

impl Man {
    pub fn any(role: Role) -> Self {
        Self { role, side: None, files: Files::ALL, place: Place::ANY }
    }

    pub fn named(names: &[Role]) -> Option<Self> {
        match names {
            [Role::Pawn] => Some(Self::any(Role::Pawn)),
            [file @ .., Role::Pawn] => Some(Self { files: Files::named(file)?, ..Self::any(Role::Pawn) }),
            _ => piece_named(names).map(|(role, side)| Self { side, ..Self::any(role) }),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Castles(Option<Wing>),
    Goes(Man, Place),
    Takes(Man, Man),
    /// `B. checks` or `P. Queens`: only the marks say what the move is.
    Moves(Man),
}

/// What follows a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    pub check: Option<Sign>,
    pub en_passant: bool,
    pub(super) promotion: Option<Role>,
    pub nag: Option<u8>,
}

impl Marks {
    pub fn signs(self) -> impl Iterator<Item = Sign> {
        [self.en_passant.then_some(Sign::EnPassant), self.check, self.nag.map(Sign::Nag)]
            .into_iter()
            .flatten()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub(super) action: Action,
    pub marks: Marks,
}

impl Phrase {
    /// The phrase without what only remarks on its move.
    pub fn unmarked(self) -> Self {
        Self { marks: Marks { promotion: self.marks.promotion, ..Marks::default() }, ..self }
    }
}

fn side_letter(wing: Wing) -> &'static str {
    wing.pick("K", "Q")
}

impl fmt::Display for Files {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.0.trailing_zeros() as usize;
        if self.0.is_power_of_two() && !matches!(OWNERS[file], Role::King | Role::Queen) {
            f.write_str(if file > 3 { "K" } else { "Q" })?;
        }
        if *self == Self::ALL { Ok(()) } else { write!(f, "{}", OWNERS[file].letter()) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.files)?;
        self.rank.map_or(Ok(()), |rank| write!(f, "{}", rank + 1))
    }
}

impl fmt::Display for Man {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.side.map_or("", side_letter), self.files, self.role.letter())?;
        if self.place == Place::ANY { Ok(()) } else { write!(f, "({})", self.place) }
    }
}

/// The modern spelling, without the judgement.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.action {
            Action::Castles(wing) => f.write_str(wing.map_or("Castles", |wing| wing.pick("O-O", "O-O-O")))?,
            Action::Goes(man, place) => write!(f, "{man}-{place}")?,
            Action::Takes(man, victim) => write!(f, "{man}x{victim}")?,
            Action::Moves(man) => write!(f, "{man}")?,
        }
        if let Some(role) = self.marks.promotion {
            write!(f, "({})", role.letter())?;
        }
        f.write_str(if self.marks.en_passant { " e.p." } else { "" })?;
        f.write_str(self.marks.check.map_or("", |sign| if sign == Sign::Mate { " mate" } else { " ch" }))
    }
}
