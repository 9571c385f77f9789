//! The conditions of a filter, as they are given.

use crate::{Condition, Termination};

options! {
    /// What a [`Filter`](crate::Filter) asks of a game. All conditions must hold, and those on the board
    /// (`position`, `pieces` and `material`) in one position of the main line, the start included.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub struct FilterOptions {
        /// Conditions on tags. As an option, its name is `where`.
        pub conditions as "where": Vec<Condition> = Vec::new(),
        /// Each word of it starts a word of one player's name, whatever their order, case and accents.
        /// A given name also fits its initial.
        pub player: Option<String> = None,
        /// As `player`, for White alone.
        pub white: Option<String> = None,
        /// As `player`, for Black alone.
        pub black: Option<String> = None,
        /// The `ECO` tag is this code, is in this range (`B90-B99`), or starts so (`B9`).
        pub eco: Option<String> = None,
        /// The main line begins with these, such as `1. e4 c5`.
        pub moves: Option<String> = None,
        /// The fewest moves, by either side, of the main line.
        pub min_plies: Option<usize> = None,
        /// The most moves, by either side, of the main line.
        pub max_plies: Option<usize> = None,
        /// The last position has this termination.
        pub ending: Option<Termination> = None,
        /// A FEN. The placement is the same, and the side to move if it gives one.
        pub position: Option<String> = None,
        /// Pieces that stand on their squares, such as `Nd5 pd6`. Capitals are White's.
        pub pieces: Option<String> = None,
        /// Exactly these pieces, White's first: `KRPvKR`. `P*` is any number of pawns, or none.
        pub material: Option<String> = None,
        /// In how many positions in a row the board's conditions must hold: 1.
        pub lasting: usize = 1,
        /// They may hold on the board with ranks and colours swapped instead.
        pub either_color: bool = false,
        /// They may hold in a variation instead.
        pub variations: bool = false,
        /// Takes the games of which the rest does not hold.
        pub invert: bool = false,
    }
}
