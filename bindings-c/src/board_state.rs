//! What stands on a board, and how the game stands.

use movetext::{Board, Color, Outcome, Piece, Result, Square};

use crate::text::mt_str;
use crate::values::mt_color;

/// How a game has ended. Its texts are static.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mt_outcome {
    /// False while the game goes on; then the texts are absent.
    pub is_over: bool,
    /// `MT_NO_COLOR` unless someone has won.
    pub winner: mt_color,
    /// "1-0", "0-1" or "1/2-1/2".
    pub result: mt_str,
    /// The reason, such as "checkmate" or "fivefold-repetition".
    pub termination: mt_str,
}

to_c!(mt_outcome, |outcome: Option<Outcome>| mt_outcome {
    is_over: outcome.is_some(),
    winner: outcome.and_then(|outcome| outcome.winner).to_c(),
    result: outcome.map(|outcome| outcome.result().as_str()).to_c(),
    termination: outcome.map(|outcome| outcome.termination.as_str()).to_c(),
});

/// ==== BOARDS: PIECES AND OUTCOMES =========================================================
///
/// The side to move.
pub fn mt_board_turn(board: &Board) -> Color {
    board.turn()
}

/// Whether the board follows the rules of Chess960.
pub fn mt_board_is_chess960(board: &Board) -> bool {
    board.is_chess960()
}

/// The number of plies since the last capture or pawn move.
pub fn mt_board_halfmove_clock(board: &Board) -> u32 {
    board.halfmove_clock()
}

/// The number of the move to be played, from 1.
pub fn mt_board_fullmove_number(board: &Board) -> u32 {
    board.fullmove_number()
}

/// The position's key in Polyglot opening books.
pub fn mt_board_polyglot_hash(board: &Board) -> u64 {
    board.polyglot_hash()
}

/// Whether the side to move is in check.
pub fn mt_board_is_check(board: &Board) -> bool {
    board.is_check()
}

/// Whether the side to move is mated.
pub fn mt_board_is_checkmate(board: &Board) -> bool {
    board.is_checkmate()
}

/// Whether the side to move has no move and is not in check.
pub fn mt_board_is_stalemate(board: &Board) -> bool {
    board.is_stalemate()
}

/// Whether the position has stood on the board at least `count` times.
pub fn mt_board_is_repetition(board: &Board, count: u32) -> bool {
    board.is_repetition(count)
}

/// Gives what stands on a square.
pub fn mt_board_piece_at(board: &Board, square: Square) -> Result<Option<Piece>> {
    Ok(board.piece_at(square))
}

/// Lists what stands on each of the 64 squares, from `MT_A1`.
pub fn mt_board_pieces(board: &Board) -> Result<impl Iterator<Item = Option<Piece>>> {
    Ok(Square::all().map(|square| board.piece_at(square)))
}

/// Gives the square of a side's king. It fails if a variant leaves the side with none, or several.
pub fn mt_board_king(board: &Board, color: Color) -> Result<Square> {
    board.find_king(color)
}

/// Asks whether a side lacks the material to mate.
pub fn mt_board_has_insufficient_material(board: &Board, color: Color) -> Result<bool> {
    Ok(board.has_insufficient_material(color))
}

/// Gives how the game stands. With `claim_draw`, a threefold repetition or 100 quiet plies end it.
pub fn mt_board_outcome(board: &Board, claim_draw: bool) -> Result<Option<Outcome>> {
    Ok(board.outcome(claim_draw))
}

/// Gives how the game ends if the flag of `color` falls now.
pub fn mt_board_timeout_outcome(board: &Board, color: Color) -> Result<Option<Outcome>> {
    Ok(Some(board.timeout_outcome(color)))
}
