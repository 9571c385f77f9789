//! Reading and writing a board's moves and its position.

use movetext::{Board, Move, Result, Role, Square};

use crate::options::mt_options;

/// ==== BOARDS: NOTATION ====================================================================
///
/// Finds the legal move that a text names, without playing it. Options: language, notation.
pub fn mt_board_parse_san(board: &Board, san: &str, options: &mt_options) -> Result<Move> {
    board.parse_san_with(san, *options.style.get()?)
}

/// Finds the legal move that a UCI text names, without playing it.
pub fn mt_board_parse_uci(board: &Board, uci: &str) -> Result<Move> {
    board.parse_uci(uci)
}

/// Finds the legal move that drags a piece from one square to another.
pub fn mt_board_find_move(board: &Board, from: Square, to: Square, promotion: Option<Role>) -> Result<Move> {
    board.find_move(from, to, promotion)
}

/// Writes a legal move in SAN. A capacity of 32 is enough. Options: language, notation.
pub fn mt_board_san(board: &Board, r#move: Move, options: &mt_options) -> Result<String> {
    board.san_with(r#move, *options.style.get()?)
}

/// Writes a legal move in UCI. A capacity of 6 is enough. Options: chess960, for how castling is
/// spelled.
pub fn mt_board_uci(board: &Board, r#move: Move, options: &mt_options) -> Result<String> {
    board.uci(r#move, options.board.get()?.chess960)
}

/// Writes a line of play from this position with its move numbers. Options: language, notation.
pub fn mt_board_variation_san(board: &Board, moves: Vec<Move>, options: &mt_options) -> Result<String> {
    board.variation_san_with(&moves, *options.style.get()?)
}

/// Writes a legal move in words: "knight from g8 to f6".
pub fn mt_board_describe(board: &Board, r#move: Move) -> Result<String> {
    board.describe(r#move)
}

/// Writes the position as FEN. A capacity of 128 is enough, but for Crazyhouse.
/// Options: en_passant, castling.
pub fn mt_board_fen(board: &Board, options: &mt_options) -> Result<String> {
    Ok(board.fen_with(*options.fen.get()?))
}

/// Writes the four fields of the position's EPD. A capacity of 128 is enough, but for Crazyhouse.
pub fn mt_board_epd(board: &Board) -> Result<String> {
    Ok(board.epd())
}

/// Writes the board and its history as JSON, in the same shape as in every language.
pub fn mt_board_json(board: &Board) -> Result<String> {
    Ok(board.to_json())
}

/// Draws the position as SVG, with its last move marked. Options: those for diagrams.
pub fn mt_board_svg(board: &Board, options: &mt_options) -> Result<String> {
    board.svg(options.diagram.get()?)
}

/// Draws the position for a terminal. Options: orientation, coordinates.
pub fn mt_board_text(board: &Board, options: &mt_options) -> Result<String> {
    Ok(board.text(options.diagram.get()?))
}
