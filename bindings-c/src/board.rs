//! Making boards and playing moves on them.

use movetext::{Board, Move, Position, Result, Setup, Square};

use crate::abi::Discardable;
use crate::options::mt_options;

/// A playable position and the moves that led to it. Free it with `mt_board_free`.
pub struct mt_board(pub(crate) Board);
owner!(mt_board, Board);

/// ==== BOARDS: PLAYING =====================================================================
///
/// Makes a board from a FEN, or at the start if `fen` is null. The caller frees it.
/// Options: variant, chess960, strict, allow_null.
pub fn mt_board_new(fen: Option<&str>, options: &mt_options) -> Result<mt_board> {
    Board::new(fen, options.board.get()?).map(mt_board)
}

/// Makes a board from a setup that can be played. The caller frees it.
/// Options: chess960, strict, allow_null.
pub fn mt_board_from_setup(setup: &Setup, options: &mt_options) -> Result<mt_board> {
    let options = options.board.get()?;
    Ok(mt_board(Board::from_position(Position::from_setup(setup, options)?, options)))
}

/// Makes a board at a starting position of Chess960, from 0 to 959. The caller frees it.
/// Options: variant, strict, allow_null.
pub fn mt_board_from_chess960(number: u32, options: &mt_options) -> Result<mt_board> {
    Board::from_chess960(number, options.board.get()?).map(mt_board)
}

/// Makes a board, with its history, from what `mt_board_json` writes. The caller frees it.
pub fn mt_board_from_json(json: &str) -> Result<mt_board> {
    Board::from_json(json).map(mt_board)
}

/// Makes a board with the ranks and the colours swapped. The caller frees it.
pub fn mt_board_mirror(board: &Board) -> Result<mt_board> {
    Ok(mt_board(board.mirror()))
}

/// Copies a board with its history. The caller frees the copy.
pub fn mt_board_copy(board: &Board) -> Result<mt_board> {
    Ok(mt_board(board.clone()))
}

/// Frees a board.
pub fn mt_board_free(board: Option<Box<mt_board>>) {
    drop(board);
}

/// Plays a move if it is legal.
pub fn mt_board_push(board: &mut Board, r#move: Move) -> Result<()> {
    board.push(r#move)
}

/// Plays a move given in English SAN, such as "Nf3".
pub fn mt_board_push_san(board: &mut Board, san: &str) -> Result<()> {
    board.push_san(san).map(drop)
}

/// Plays a move given in any notation. Options: language, notation.
pub fn mt_board_push_san_with(board: &mut Board, san: &str, options: &mt_options) -> Result<()> {
    board.push_san_with(san, *options.style.get()?).map(drop)
}

/// Plays a move given in UCI, such as "g1f3".
pub fn mt_board_push_uci(board: &mut Board, uci: &str) -> Result<()> {
    board.push_uci(uci).map(drop)
}

/// Takes back the last move and gives it. `out` may be null.
pub fn mt_board_pop(board: &mut Board) -> Result<Discardable<Move>> {
    board.pop()
}

/// Lists the moves that have been played, from the first.
pub fn mt_board_moves(board: &Board) -> Result<impl Iterator<Item = Move>> {
    Ok(board.moves())
}

/// Lists the legal moves from a square, or all of them for `MT_NO_SQUARE`. A capacity of 256 is
/// enough unless there are drops, or more pieces than a game of chess can reach.
pub fn mt_board_legal_moves(
    board: &Board,
    from_square: Option<Square>,
) -> Result<impl Iterator<Item = Move>> {
    Ok(from_square.map_or_else(|| board.legal_moves(), |square| board.legal_moves_from(square)).into_iter())
}

/// Asks whether a move is legal. An illegal move is no failure; a malformed one is.
pub fn mt_board_is_legal(board: &Board, r#move: Move) -> Result<bool> {
    Ok(board.is_legal(r#move))
}

/// Asks whether a move takes a piece, en passant included.
pub fn mt_board_is_capture(board: &Board, r#move: Move) -> Result<bool> {
    Ok(board.is_capture(r#move))
}

/// Asks whether a move castles.
pub fn mt_board_is_castling(board: &Board, r#move: Move) -> Result<bool> {
    Ok(board.is_castling(r#move))
}

/// Asks whether a move takes en passant.
pub fn mt_board_is_en_passant(board: &Board, r#move: Move) -> Result<bool> {
    Ok(board.is_en_passant(r#move))
}

/// Counts the sequences of `depth` legal moves. Options: progress.
pub fn mt_board_perft(board: &Board, depth: u32, options: &mt_options) -> Result<u64> {
    board.perft_with(depth, &mut || options.go_on().is_none_or(|go_on| go_on(0)))
}
