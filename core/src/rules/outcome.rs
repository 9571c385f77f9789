//! How a game ends.

use serde::ser::SerializeStruct;

use super::attacks::DARK_SQUARES;
use crate::{Board, Color, Position, Role, Variant};

named_enum! {
    /// One of PGN's four results.
    #[derive(Default)]
    pub enum GameResult as "result" {
        /// White won.
        WhiteWins = "1-0",
        /// Black won.
        BlackWins = "0-1",
        /// The game was drawn.
        Draw = "1/2-1/2",
        /// The game goes on, or its result is not known.
        #[default]
        Unknown = "*",
    }
}

named_enum! {
    /// Why a game is over.
    #[non_exhaustive]
    pub enum Termination as "termination" {
        /// The side to move is mated.
        Checkmate = "checkmate",
        /// The side to move has no move and is not in check.
        Stalemate = "stalemate",
        /// Neither side has the material to mate.
        InsufficientMaterial = "insufficient-material",
        /// 150 plies passed without a capture or a pawn move.
        SeventyfiveMoves = "seventyfive-moves",
        /// The position stands for the fifth time.
        FivefoldRepetition = "fivefold-repetition",
        /// A draw is claimed after 100 plies without a capture or a pawn move.
        FiftyMoves = "fifty-moves",
        /// A draw is claimed as the position stands for the third time.
        ThreefoldRepetition = "threefold-repetition",
        /// A flag fell.
        Timeout = "timeout",
        /// A flag fell, and the other side lacks the material to mate.
        TimeoutVsInsufficientMaterial = "timeout-vs-insufficient-material",
        /// The variant's own rule ended the game.
        VariantEnd = "variant-end",
    }
}

/// Who won a finished game, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// The winner; `None` for a draw.
    pub winner: Option<Color>,
    /// Why the game is over.
    pub termination: Termination,
}

impl Outcome {
    /// The result as PGN gives it.
    pub fn result(&self) -> GameResult {
        self.winner.map_or(GameResult::Draw, GameResult::win_for)
    }
}

impl serde::Serialize for Outcome {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut fields = to.serialize_struct("Outcome", 3)?;
        fields.serialize_field("winner", &self.winner)?;
        fields.serialize_field("result", &self.result())?;
        fields.serialize_field("termination", &self.termination)?;
        fields.end()
    }
}

impl GameResult {
    pub(crate) fn win_for(winner: Color) -> Self {
        winner.pick(Self::WhiteWins, Self::BlackWins)
    }
}

impl Position {
    /// The side that has won on the board: by mate, or by the variant's own rule.
    #[inline]
    pub fn winner(&self) -> Option<Color> {
        if self.is_checkmate() {
            return Some(!self.turn);
        }
        if self.is_chess() { None } else { self.variant_outcome()?.winner }
    }

    /// Whether `color` could not mate with its material, even with the other side's help.
    /// Blocked positions are not recognised. In a variant: whether Lichess holds that it cannot win.
    pub fn has_insufficient_material(&self, color: Color) -> bool {
        if !self.is_chess() {
            return self.cannot_win_variant(color);
        }
        let men = self.side(color) & !self.all(Role::King);
        let (knights, bishops) = (self.all(Role::Knight), self.all(Role::Bishop));
        if men == 0 {
            true
        } else if men & !knights == 0 {
            // A lone knight mates a king hemmed in by its own men, but a queen could always take it.
            let helpers = self.side(!color) & !(self.all(Role::King) | self.all(Role::Queen));
            men.is_power_of_two() && helpers == 0
        } else {
            let on_one_colour = bishops & DARK_SQUARES == 0 || bishops & !DARK_SQUARES == 0;
            men & !bishops == 0 && on_one_colour && knights | self.all(Role::Pawn) == 0
        }
    }

    /// Whether the two count as the same position for repetition.
    pub(super) fn repeats(&self, other: &Self) -> bool {
        (self.by_code, self.by_color, self.turn, self.castling)
            == (other.by_code, other.by_color, other.turn, other.castling)
            && self.codes == other.codes
            && self.legal_en_passant() == other.legal_en_passant()
    }
}

impl Board {
    /// How the game has ended, if it has. With `claim_draw`, threefold repetition and 100 quiet
    /// plies count too, judged on the position on the board and not on the next move.
    /// Crazyhouse has no limit on quiet plies.
    pub fn outcome(&self, claim_draw: bool) -> Option<Outcome> {
        let is_stuck = !self.has_legal_move();
        if is_stuck && self.is_checkmate() {
            return Some(Outcome { winner: Some(!self.turn()), termination: Termination::Checkmate });
        }
        if is_stuck && let Some(outcome) = self.variant_outcome() {
            return Some(outcome);
        }
        let is_dead = if self.is_chess() {
            Color::ALL.iter().all(|&color| self.has_insufficient_material(color))
        } else {
            !is_stuck && self.is_dead_in_variant()
        };
        let quiet_plies = if self.variant() == Variant::Crazyhouse { 0 } else { self.halfmove_clock() };
        let termination = if is_dead {
            Termination::InsufficientMaterial
        } else if is_stuck {
            Termination::Stalemate
        } else if quiet_plies >= 150 {
            Termination::SeventyfiveMoves
        } else {
            match self.occurrences(5) {
                5 => Termination::FivefoldRepetition,
                _ if claim_draw && quiet_plies >= 100 => Termination::FiftyMoves,
                3.. if claim_draw => Termination::ThreefoldRepetition,
                _ => return None,
            }
        };
        Some(Outcome { winner: None, termination })
    }

    /// The outcome if the flag of `flagged` falls now. A game that is already over stays as it is.
    pub fn timeout_outcome(&self, flagged: Color) -> Outcome {
        self.outcome(false).unwrap_or(if self.has_insufficient_material(!flagged) {
            Outcome { winner: None, termination: Termination::TimeoutVsInsufficientMaterial }
        } else {
            Outcome { winner: Some(!flagged), termination: Termination::Timeout }
        })
    }

    /// Whether this position has stood on the board at least `count` times.
    pub fn is_repetition(&self, count: u32) -> bool {
        self.occurrences(count) >= count
    }

    fn occurrences(&self, enough: u32) -> u32 {
        let mut earlier = self.position().clone();
        let mut count = 1;
        // Nothing before the last capture or pawn move can come again, unless pieces are dropped.
        let plies =
            if self.variant() == Variant::Crazyhouse { usize::MAX } else { self.halfmove_clock() as usize };
        for undo in self.history.newest_first().take(plies) {
            if count >= enough {
                break;
            }
            earlier.unmake(undo);
            count += u32::from(earlier.repeats(self));
        }
        count
    }
}
