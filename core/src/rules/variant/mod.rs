//! Lichess's variants. Each has a file; `legality`, `play` and `ending` choose between them, and
//! chess enters none of this.

mod antichess;
mod atomic;
mod counters;
mod crazyhouse;
mod ending;
mod horde;
mod king_of_the_hill;
mod legality;
mod play;
mod racing_kings;
mod three_check;

pub(crate) use counters::Counters;
pub use crazyhouse::Pocket;
pub(crate) use three_check::CHECKS_TO_WIN;

use crate::{Error, Kind, Position, Result, Role};

named_enum! {
    /// The rules that a game is played by. Chess960's castling is a flag beside it.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Variant as "variant" {
        /// The usual rules.
        #[default]
        Chess = "chess",
        /// A captured piece changes sides, and may be dropped on an empty square.
        Crazyhouse = "crazyhouse",
        /// A capture explodes, and a side whose king explodes has lost.
        Atomic = "atomic",
        /// Captures are compulsory, and a side with no move has won.
        Antichess = "antichess",
        /// A king that reaches one of the four central squares wins.
        KingOfTheHill = "king-of-the-hill",
        /// The third check wins.
        ThreeCheck = "three-check",
        /// Thirty-six pawns with no king must mate before they are all taken.
        Horde = "horde",
        /// The kings race to the eighth rank, and no move may give check.
        RacingKings = "racing-kings",
    }
}

impl Variant {
    /// The name as Lichess spells it in a `Variant` tag, such as `"King of the Hill"`.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Chess => "Standard",
            Self::Crazyhouse => "Crazyhouse",
            Self::Atomic => "Atomic",
            Self::Antichess => "Antichess",
            Self::KingOfTheHill => "King of the Hill",
            Self::ThreeCheck => "Three-check",
            Self::Horde => "Horde",
            Self::RacingKings => "Racing Kings",
        }
    }

    pub(crate) fn has_castling(self) -> bool {
        !matches!(self, Self::Antichess | Self::RacingKings)
    }

    /// What a pawn can become, in the order of ICCF's digits.
    pub(crate) fn promotions(self) -> &'static [Role] {
        use Role::{Bishop, King, Knight, Queen, Rook};
        if self == Self::Antichess { &[Queen, Rook, Bishop, Knight, King] } else { &Role::PROMOTIONS }
    }

    /// Refuses `what` in any variant but `wanted`.
    fn require(self, wanted: Self, what: &str) -> Result<()> {
        let message = || format!("only {wanted} has {what}, and this is {self}");
        if self == wanted { Ok(()) } else { Err(Error::new(Kind::InvalidArgument, message())) }
    }
}

impl Position {
    /// The position that a variant's games start from.
    pub fn start(variant: Variant) -> Self {
        match variant {
            Variant::Horde => horde::start(),
            Variant::RacingKings => racing_kings::start(),
            _ => Self::START,
        }
        .starting(variant)
    }

    /// The rules that apply.
    #[inline(always)]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    #[inline(always)]
    pub(crate) fn is_chess(&self) -> bool {
        self.variant == Variant::Chess
    }

    /// These pieces as the start of a game of `variant`.
    pub(super) fn starting(mut self, variant: Variant) -> Self {
        self.variant = variant;
        self.set_counters(Counters::at_start(variant));
        if !variant.has_castling() {
            self.castling = 0;
        }
        self
    }

    /// What the variant's own rules say against playing from here, beyond its kings and back ranks.
    pub(super) fn variant_fault(&self) -> Option<String> {
        match self.variant {
            Variant::Crazyhouse => crazyhouse::fault(self),
            Variant::Antichess => antichess::fault(self),
            Variant::ThreeCheck => three_check::fault(self),
            Variant::Horde => horde::fault(self),
            Variant::RacingKings => racing_kings::fault(self),
            Variant::Chess | Variant::Atomic | Variant::KingOfTheHill => None,
        }
    }
}
