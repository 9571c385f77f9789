//! Asking a board about attacks, squares and moves.

use std::ffi::c_char;

use movetext::{Board, Color, Move, MoveDetails, Result, Role, Square, SquareSet};

use crate::abi::Discardable;
use crate::abi::convert::ToC;
use crate::options::mt_options;
use crate::values::{mt_color, mt_move, mt_role, mt_square};

/// In place of a number that a position does not have.
pub const MT_NO_NUMBER: i32 = -1;

/// Where the piece on a square can go.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mt_destinations {
    /// Where it stands.
    pub from_square: mt_square,
    /// A bitboard: bit 0 is `MT_A1`.
    pub to_squares: u64,
}

/// What a legal move does. It owns its texts, which end in a NUL.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mt_move_details {
    /// The move itself.
    pub r#move: mt_move,
    /// The move in SAN.
    pub san: [c_char; 32],
    /// The move in UCI.
    pub uci: [c_char; 8],
    /// The side that plays it.
    pub color: mt_color,
    /// The piece that moves.
    pub role: mt_role,
    /// Where it stands.
    pub from_square: mt_square,
    /// Where it goes.
    pub to_square: mt_square,
    /// What it takes, or `MT_NO_ROLE`.
    pub captured: mt_role,
    /// What a pawn becomes, or `MT_NO_ROLE`.
    pub promotion: mt_role,
    /// What is dropped from a pocket, or `MT_NO_ROLE`.
    pub drop: mt_role,
    /// Whether it castles.
    pub is_castling: bool,
    /// Whether it takes en passant.
    pub is_en_passant: bool,
    /// Whether it gives check.
    pub is_check: bool,
    /// Whether it mates.
    pub is_checkmate: bool,
}

fn chars<const N: usize>(text: &str) -> [c_char; N] {
    assert!(text.len() < N, "{text} is too long for mt_move_details");
    std::array::from_fn(|at| text.as_bytes().get(at).map_or(0, |&byte| byte as c_char))
}

to_c!(mt_move_details, |details: MoveDetails| mt_move_details {
    r#move: details.mv.to_c(),
    san: chars(&details.san),
    uci: chars(&details.uci),
    color: details.color.to_c(),
    role: details.role.to_c(),
    from_square: details.from_square.to_c(),
    to_square: details.to_square.to_c(),
    captured: details.captured.to_c(),
    promotion: details.promotion.to_c(),
    drop: details.drop.to_c(),
    is_castling: details.is_castling,
    is_en_passant: details.is_en_passant,
    is_check: details.is_check,
    is_checkmate: details.is_checkmate,
});

/// ==== BOARDS: QUESTIONS ===================================================================
///
/// Lists the squares that the piece on a square attacks; none for an empty square. Every list of
/// squares runs from `MT_A1` to `MT_H8`, so a capacity of 64 is enough.
pub fn mt_board_attacks(board: &Board, square: Square) -> Result<SquareSet> {
    Ok(board.attacks(square))
}

/// Lists the squares of a side's pieces that attack a square. Pinned pieces count.
pub fn mt_board_attackers(board: &Board, color: Color, square: Square) -> Result<SquareSet> {
    Ok(board.attackers(color, square))
}

/// Asks whether a side attacks a square.
pub fn mt_board_is_attacked_by(board: &Board, color: Color, square: Square) -> Result<bool> {
    Ok(board.is_attacked_by(color, square))
}

/// Lists the squares of the pieces that give check to the side to move.
pub fn mt_board_checkers(board: &Board) -> Result<SquareSet> {
    Ok(board.checkers())
}

/// Asks whether the piece on a square is pinned to its own king.
pub fn mt_board_is_pinned(board: &Board, square: Square) -> Result<bool> {
    Ok(board.is_pinned(square))
}

/// Lists the squares of the pieces of a colour and a role. `MT_NO_COLOR` and `MT_NO_ROLE` mean any.
pub fn mt_board_squares(board: &Board, color: Option<Color>, role: Option<Role>) -> Result<SquareSet> {
    Ok(board.squares(color, role))
}

/// As `mt_board_squares`, as a bitboard: bit 0 is `MT_A1`.
pub fn mt_board_bitboard(board: &Board, color: Option<Color>, role: Option<Role>) -> Result<u64> {
    Ok(board.bitboard(color, role))
}

/// Lists the squares of the rooks that may still castle.
pub fn mt_board_castling_rights(board: &Board) -> Result<SquareSet> {
    Ok(board.castling_rights())
}

/// Gives the en passant square if the capture is legal, and else `MT_NO_SQUARE`.
pub fn mt_board_en_passant(board: &Board) -> Result<Option<Square>> {
    Ok(board.legal_en_passant())
}

/// Gives the number of a starting position of Chess960, and else `MT_NO_NUMBER`.
pub fn mt_board_chess960_number(board: &Board) -> Result<i32> {
    Ok(board.chess960_number().map_or(MT_NO_NUMBER, u32::cast_signed))
}

/// Lists each square that has a legal move, with the squares that its piece can go to.
pub fn mt_board_destinations(board: &Board) -> Result<impl Iterator<Item = mt_destinations>> {
    let all = board.destinations().into_iter();
    Ok(all.map(|(from, to)| mt_destinations { from_square: from.to_c(), to_squares: to.bits() }))
}

/// Asks whether a legal move gives check.
pub fn mt_board_gives_check(board: &Board, r#move: Move) -> Result<bool> {
    board.gives_check(r#move)
}

/// Gives what a legal move does, without playing it.
pub fn mt_board_details(board: &Board, r#move: Move) -> Result<MoveDetails> {
    board.details(r#move)
}

/// Plays a move given in SAN or UCI, and gives what it did. `out` may be null.
/// Options: language, notation.
pub fn mt_board_play(
    board: &mut Board,
    text: &str,
    options: &mt_options,
) -> Result<Discardable<MoveDetails>> {
    board.play_with(text, *options.style.get()?)
}

/// As `mt_board_play`, for a move.
pub fn mt_board_play_move(board: &mut Board, r#move: Move) -> Result<Discardable<MoveDetails>> {
    board.play_move(r#move)
}

/// As `mt_board_play`, for a piece that is dragged. `promotion` is ignored on a move that does not
/// promote.
pub fn mt_board_play_squares(
    board: &mut Board,
    from: Square,
    to: Square,
    promotion: Option<Role>,
) -> Result<Discardable<MoveDetails>> {
    board.play_squares(from, to, promotion)
}
