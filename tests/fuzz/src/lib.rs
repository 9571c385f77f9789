//! What the fuzz targets in `bin/` share: the laws of the core's property tests, and ways to read and play games.

#[path = "../../../core/tests/laws/chunking.rs"]
pub mod chunking;
#[path = "../../../core/tests/laws/counting.rs"]
pub mod counting;
#[path = "../../../core/tests/laws/dice.rs"]
pub mod dice;
#[path = "../../../core/tests/laws/edits.rs"]
pub mod edits;
#[path = "../../../core/tests/laws/filtering.rs"]
pub mod filtering;
#[path = "../../../core/tests/select/random_games.rs"]
pub mod random_games;
#[path = "../../../core/tests/laws/round_trip.rs"]
pub mod round_trip;
#[path = "../../../core/tests/laws/threads.rs"]
pub mod threads;

use dice::{Dice, FENS};
use movetext::{Board, BoardOptions, Game, OnError, ReadOptions, Variant, parse_pgn};

/// Parts an input into the sixteen bytes that make a target's choices, and the rest.
pub fn split(input: &[u8]) -> Option<(Dice<'_>, &[u8])> {
    input.split_at_checked(16).map(|(rolls, rest)| (Dice(rolls), rest))
}

/// Options that keep every game, and play the variants.
pub fn lenient() -> ReadOptions {
    let mut options = ReadOptions::default();
    (options.on_error, options.variants) = (OnError::Keep, true);
    options
}

/// The games of any bytes, under options that keep them all.
pub fn games_of(file: impl AsRef<[u8]>, options: &ReadOptions) -> Vec<Game> {
    // A fault in text with no game is the call's own.
    parse_pgn(file, options).inspect_err(|error| assert!(error.diagnostic().is_some())).unwrap_or_default()
}

/// A board of the variant, at its start or at an odd position.
pub fn start(dice: &mut Dice<'_>, variant: Variant) -> Board {
    let mut rules = BoardOptions::default();
    rules.variant = Some(variant);
    let fen = (dice.below(2) == 1).then(|| dice.pick(FENS));
    // Horde and Racing Kings refuse a position of chess.
    Board::new(fen, &rules).or_else(|_| Board::new(None, &rules)).unwrap()
}

/// Plays a legal move for each byte, until the game is over.
pub fn play(mut board: Board, choices: &[u8]) -> Board {
    for &choice in choices {
        let moves = board.legal_moves();
        let Some(&mv) = moves.get(usize::from(choice) % moves.len().max(1)) else { break };
        board.push(mv).unwrap();
    }
    board
}
