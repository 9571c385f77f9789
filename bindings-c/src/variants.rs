//! What only the variants have.

use movetext::{Board, Color, EpdRecord as Epd, Game, Move, Result, Role, Setup, SquareSet, Variant};

use crate::board_queries::MT_NO_NUMBER;

/// ==== VARIANTS ============================================================================
///
/// Lists the names that the option `variant` takes, such as "chess" and "king-of-the-hill". They
/// are static.
pub fn mt_variant_names() -> Result<impl Iterator<Item = &'static str>> {
    Ok(Variant::ALL.iter().map(|variant| variant.as_str()))
}

/// The piece that a move drops from a pocket, or `MT_NO_ROLE`.
pub fn mt_move_drop(r#move: Move) -> Option<Role> {
    r#move.dropped()
}

/// The name of a board's variant. The text is static.
pub fn mt_board_variant(board: &Board) -> &str {
    board.variant().as_str()
}

/// Gives how many pieces of a role a side can drop; 0 outside Crazyhouse.
pub fn mt_board_pocket(board: &Board, color: Color, role: Role) -> Result<u32> {
    Ok(board.pocket(color).count(role).into())
}

/// Lists the squares of the pieces that were pawns, which only Crazyhouse remembers.
pub fn mt_board_promoted(board: &Board) -> Result<SquareSet> {
    Ok(board.promoted())
}

/// Gives how many more checks a side needs to win; `MT_NO_NUMBER` outside Three-check.
pub fn mt_board_remaining_checks(board: &Board, color: Color) -> Result<i32> {
    Ok(board.remaining_checks(color).map_or(MT_NO_NUMBER, i32::from))
}

/// The name of a game's variant, which is static; absent if the variant is not played.
pub fn mt_game_variant(game: &Game) -> Option<&str> {
    game.variant().map(Variant::as_str)
}

/// The name of a record's variant. The text is static.
pub fn mt_epd_variant(epd: &Epd) -> &str {
    epd.variant().as_str()
}

/// The name of a setup's variant. The text is static.
pub fn mt_setup_variant(setup: &Setup) -> &str {
    setup.variant().as_str()
}

/// As `mt_board_pocket`.
pub fn mt_setup_pocket(setup: &Setup, color: Color, role: Role) -> Result<u32> {
    Ok(setup.pocket(color).count(role).into())
}

/// Sets how many pieces of a role a side can drop. It fails outside Crazyhouse.
pub fn mt_setup_set_pocket(setup: &mut Setup, color: Color, role: Role, pieces: u32) -> Result<()> {
    setup.set_pocket(color, role, pieces)
}

/// As `mt_board_promoted`.
pub fn mt_setup_promoted(setup: &Setup) -> Result<SquareSet> {
    Ok(setup.promoted())
}

/// As `mt_board_remaining_checks`.
pub fn mt_setup_remaining_checks(setup: &Setup, color: Color) -> Result<i32> {
    Ok(setup.remaining_checks(color).map_or(MT_NO_NUMBER, i32::from))
}

/// Sets how many more checks a side needs to win. It fails outside Three-check.
pub fn mt_setup_set_remaining_checks(setup: &mut Setup, color: Color, checks: u32) -> Result<()> {
    setup.set_remaining_checks(color, checks)
}
