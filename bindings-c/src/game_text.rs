//! Writing a whole game as text.

use movetext::{Game, Result};

use crate::abi::Encoded;
use crate::options::mt_options;

/// ==== GAMES AS TEXT =======================================================================
///
/// Writes the main line in SAN, with "\n" after each move. Options: language, notation.
pub fn mt_game_sans(game: &Game, options: &mt_options) -> Result<String> {
    let mut lines = String::new();
    game.for_each_san(*options.style.get()?, |san| lines.extend([san, "\n"]));
    Ok(lines)
}

/// Writes the main line in UCI, with "\n" after each move.
pub fn mt_game_ucis(game: &Game) -> Result<String> {
    Ok(game.ucis().into_iter().map(|uci| uci + "\n").collect())
}

/// Writes the FEN at the start and after each move of the main line, with "\n" after each.
pub fn mt_game_fens(game: &Game) -> Result<String> {
    let mut lines = String::new();
    game.for_each_fen(|fen| lines.extend([fen, "\n"]));
    Ok(lines)
}

/// Writes the game as PGN, by default in the standard's export format.
/// Options: those for writing PGN, language, notation, encoding.
pub fn mt_game_pgn(game: &Game, options: &mt_options) -> Result<Encoded> {
    game.pgn_bytes(options.write.get()?)
}

/// Writes the game as JSON, in the same shape as in every language.
pub fn mt_game_json(game: &Game) -> Result<String> {
    Ok(game.to_json())
}
