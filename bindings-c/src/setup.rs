//! Any well-formed FEN, playable or not.

use std::sync::{Mutex, PoisonError};

use movetext::{Board, Color, Piece, Problem, Result, Setup, Square, SquareSet};

use crate::abi::convert::ToC;
use crate::options::mt_options;
use crate::text::mt_str;

/// Whatever a well-formed FEN says, playable or not: a position editor's state. Free it with
/// `mt_setup_free`.
pub struct mt_setup(Setup, Mutex<Listed>);
owner!(mt_setup, Setup);

/// The problems that were last listed, kept so that their messages can be borrowed.
type Listed = Vec<Problem>;

fn owned(setup: Setup) -> Result<mt_setup> {
    Ok(mt_setup(setup, Mutex::default()))
}

/// Something that is wrong with a setup.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mt_problem {
    /// A stable name such as "missing-king".
    pub kind: mt_str,
    /// The problem in words.
    pub message: mt_str,
}

to_c!(mt_problem, |it: &Problem| mt_problem {
    kind: it.kind.as_str().to_c(),
    message: it.message.as_str().to_c()
});

/// ==== SETUPS ==============================================================================
///
/// Makes a setup from a FEN, or the start if `fen` is null. The caller frees it.
pub fn mt_setup_new(fen: Option<&str>) -> Result<mt_setup> {
    owned(fen.map(Setup::from_fen).transpose()?.unwrap_or_default())
}

/// As `mt_setup_new`. Options: variant.
pub fn mt_setup_new_with(fen: Option<&str>, options: &mt_options) -> Result<mt_setup> {
    owned(Setup::new(fen, options.board.get()?.variant.unwrap_or_default())?)
}

/// Makes a setup of a board's position. The caller frees it.
pub fn mt_setup_from_board(board: &Board) -> Result<mt_setup> {
    owned(board.setup())
}

/// Copies a setup. The caller frees the copy.
pub fn mt_setup_copy(setup: &Setup) -> Result<mt_setup> {
    owned(setup.clone())
}

/// Frees a setup and all that was borrowed from it.
pub fn mt_setup_free(setup: Option<Box<mt_setup>>) {
    drop(setup);
}

/// Writes the setup as FEN. A capacity of 128 is enough, but for Crazyhouse.
pub fn mt_setup_fen(setup: &Setup) -> Result<String> {
    Ok(setup.fen())
}

/// Writes the FEN's first field.
pub fn mt_setup_placement(setup: &Setup) -> Result<String> {
    Ok(setup.placement())
}

/// Writes the FEN's castling field, such as "KQkq" or "-".
pub fn mt_setup_castling(setup: &Setup) -> Result<String> {
    Ok(setup.castling())
}

/// The side to move.
pub fn mt_setup_turn(setup: &Setup) -> Color {
    setup.turn()
}

/// The en passant square, or `MT_NO_SQUARE` (for a null setup too).
pub fn mt_setup_en_passant(setup: Option<&mt_setup>) -> Option<Square> {
    setup?.0.en_passant()
}

/// The number of plies since the last capture or pawn move.
pub fn mt_setup_halfmove_clock(setup: &Setup) -> u32 {
    setup.halfmove_clock()
}

/// The number of the move to be played, from 1.
pub fn mt_setup_fullmove_number(setup: &Setup) -> u32 {
    setup.fullmove_number()
}

/// Gives what stands on a square.
pub fn mt_setup_piece_at(setup: &Setup, square: Square) -> Result<Option<Piece>> {
    Ok(setup.piece_at(square))
}

/// Lists what stands on each of the 64 squares, from `MT_A1`.
pub fn mt_setup_pieces(setup: &Setup) -> Result<impl Iterator<Item = Option<Piece>>> {
    Ok(Square::all().map(|square| setup.piece_at(square)))
}

/// As `mt_board_attacks`.
pub fn mt_setup_attacks(setup: &Setup, square: Square) -> Result<SquareSet> {
    Ok(setup.attacks(square))
}

/// As `mt_board_attackers`.
pub fn mt_setup_attackers(setup: &Setup, color: Color, square: Square) -> Result<SquareSet> {
    Ok(setup.attackers(color, square))
}

/// As `mt_board_is_attacked_by`.
pub fn mt_setup_is_attacked_by(setup: &Setup, color: Color, square: Square) -> Result<bool> {
    Ok(setup.is_attacked_by(color, square))
}

/// As `mt_board_checkers`.
pub fn mt_setup_checkers(setup: &Setup) -> Result<SquareSet> {
    Ok(setup.checkers())
}

/// As `mt_board_is_pinned`.
pub fn mt_setup_is_pinned(setup: &Setup, square: Square) -> Result<bool> {
    Ok(setup.is_pinned(square))
}

/// Lists everything that is wrong with the setup. The texts are borrowed from it.
pub fn mt_setup_problems(setup: &mt_setup) -> Result<Vec<mt_problem>> {
    let (problems, mut listed) = (setup.0.problems(), setup.1.lock().unwrap_or_else(PoisonError::into_inner));
    if *listed != problems {
        *listed = problems;
    }
    Ok(listed.iter().map(ToC::to_c).collect())
}

/// Puts a piece on a square, or clears it if the role is `MT_NO_ROLE`.
pub fn mt_setup_set_piece_at(setup: &mut Setup, square: Square, piece: Option<Piece>) -> Result<()> {
    setup.set_piece_at(square, piece);
    Ok(())
}

/// Sets the side to move.
pub fn mt_setup_set_turn(setup: &mut Setup, turn: Color) -> Result<()> {
    setup.set_turn(turn);
    Ok(())
}

/// Sets the castling rights from a FEN's field, such as "Kq" or "-".
pub fn mt_setup_set_castling(setup: &mut Setup, rights: &str) -> Result<()> {
    setup.set_castling(rights)
}

/// Sets the en passant square, or clears it with `MT_NO_SQUARE`.
pub fn mt_setup_set_en_passant(setup: &mut Setup, square: Option<Square>) -> Result<()> {
    setup.set_en_passant(square)
}

/// Sets the number of plies since the last capture or pawn move.
pub fn mt_setup_set_halfmove_clock(setup: &mut Setup, plies: u32) -> Result<()> {
    setup.set_halfmove_clock(plies);
    Ok(())
}

/// Sets the number of the move to be played.
pub fn mt_setup_set_fullmove_number(setup: &mut Setup, number: u32) -> Result<()> {
    setup.set_fullmove_number(number);
    Ok(())
}

/// Writes the side to move, the castling rights, en passant and the clocks in words.
pub fn mt_setup_describe(setup: &Setup) -> Result<String> {
    Ok(setup.describe())
}

/// Draws the setup as SVG. Options: those for diagrams.
pub fn mt_setup_svg(setup: &Setup, options: &mt_options) -> Result<String> {
    setup.svg(options.diagram.get()?)
}

/// Draws the setup for a terminal. Options: orientation, coordinates.
pub fn mt_setup_text(setup: &Setup, options: &mt_options) -> Result<String> {
    Ok(setup.text(options.diagram.get()?))
}
