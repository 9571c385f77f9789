//! An EPD record and its operations.

use std::slice;

use movetext::{Board, Diagnostic, EpdRecord as Epd, Error, Move, Operand, Result};

use crate::abi::convert::invalid;
use crate::board::mt_board;
use crate::diagnostic::item;
use crate::options::mt_options;

/// One line of EPD: a position and operations such as `bm Nf3;`. Free it with `mt_epd_free`.
pub struct mt_epd(pub(crate) Epd);
owner!(mt_epd, Epd);

/// What an EPD operation holds: one of `MT_OPERAND_...`.
pub type mt_operand_type = i32;
/// The record has no such operation.
pub const MT_OPERAND_ABSENT: mt_operand_type = 0;
/// The opcode stands alone.
pub const MT_OPERAND_NONE: mt_operand_type = 1;
/// One text: see `mt_epd_texts`.
pub const MT_OPERAND_TEXT: mt_operand_type = 2;
/// Several texts: see `mt_epd_texts`.
pub const MT_OPERAND_TEXTS: mt_operand_type = 3;
/// A whole number: see `mt_epd_integer`.
pub const MT_OPERAND_INTEGER: mt_operand_type = 4;
/// A number with a fraction: see `mt_epd_float`.
pub const MT_OPERAND_FLOAT: mt_operand_type = 5;
/// One move, as for `pm`: see `mt_epd_moves`.
pub const MT_OPERAND_MOVE: mt_operand_type = 6;
/// Any number of moves, as for `bm` and `pv`: see `mt_epd_moves`.
pub const MT_OPERAND_MOVES: mt_operand_type = 7;

fn lacks(opcode: &str, wanted: &str) -> Error {
    invalid(format!("the record has no operation {opcode:?} with {wanted}"))
}

/// ==== EPD RECORDS =========================================================================
///
/// Reads one line of EPD. The caller frees the record. Options: strict, variant, chess960, on_error.
pub fn mt_epd_parse(line: &str, options: &mt_options) -> Result<mt_epd> {
    Epd::parse(line, options.read.get()?).map(mt_epd)
}

/// Makes a record of a board's position. The caller frees it.
pub fn mt_epd_from_board(board: &Board) -> Result<mt_epd> {
    Ok(mt_epd(Epd::new(board)))
}

/// Copies a record. The caller frees the copy.
pub fn mt_epd_copy(epd: &Epd) -> Result<mt_epd> {
    Ok(mt_epd(epd.clone()))
}

/// Frees a record and all that was borrowed from it.
pub fn mt_epd_free(epd: Option<Box<mt_epd>>) {
    drop(epd);
}

/// Makes a board of the record's position. The caller frees it.
pub fn mt_epd_board(epd: &Epd) -> Result<mt_board> {
    epd.board().map(mt_board)
}

/// Writes the record as a line of EPD, with no line end.
pub fn mt_epd_line(epd: &Epd) -> Result<String> {
    Ok(epd.epd())
}

/// Lists the opcodes in the order in which they were read or set. They are borrowed from the
/// record.
pub fn mt_epd_opcodes(epd: &Epd) -> Result<impl Iterator<Item = &String>> {
    Ok(epd.operations().iter().map(|(opcode, _)| opcode))
}

/// Gives what an operation holds.
pub fn mt_epd_operand_type(epd: &Epd, opcode: &str) -> Result<mt_operand_type> {
    Ok(match epd.get(opcode) {
        None => MT_OPERAND_ABSENT,
        Some(Operand::None) => MT_OPERAND_NONE,
        Some(Operand::Text(_)) => MT_OPERAND_TEXT,
        Some(Operand::Texts(_)) => MT_OPERAND_TEXTS,
        Some(Operand::Integer(_)) => MT_OPERAND_INTEGER,
        Some(Operand::Float(_)) => MT_OPERAND_FLOAT,
        Some(Operand::Move(_)) => MT_OPERAND_MOVE,
        Some(Operand::Moves(_)) => MT_OPERAND_MOVES,
        Some(other) => unreachable!("{other:?} has no mt_operand_type"),
    })
}

/// Lists an operation's texts, borrowed from the record. It fails if it holds something else.
pub fn mt_epd_texts<'a>(epd: &'a Epd, opcode: &str) -> Result<&'a [String]> {
    match epd.get(opcode) {
        Some(Operand::Text(text)) => Ok(slice::from_ref(text)),
        Some(Operand::Texts(texts)) => Ok(texts),
        _ => Err(lacks(opcode, "text")),
    }
}

/// Lists an operation's moves. It fails if it holds something else.
pub fn mt_epd_moves(epd: &Epd, opcode: &str) -> Result<Vec<Move>> {
    match epd.get(opcode) {
        Some(Operand::Move(only)) => Ok(vec![*only]),
        Some(Operand::Moves(moves)) => Ok(moves.clone()),
        _ => Err(lacks(opcode, "moves")),
    }
}

/// Gives an operation's whole number. It fails if it holds something else.
pub fn mt_epd_integer(epd: &Epd, opcode: &str) -> Result<i64> {
    let Some(&Operand::Integer(number)) = epd.get(opcode) else { return Err(lacks(opcode, "an integer")) };
    Ok(number)
}

/// Gives an operation's number with a fraction. It fails if it holds something else.
pub fn mt_epd_float(epd: &Epd, opcode: &str) -> Result<f64> {
    let Some(&Operand::Float(number)) = epd.get(opcode) else { return Err(lacks(opcode, "a float")) };
    Ok(number)
}

/// Sets an operation to texts, which are copied; with none, the opcode stands alone. For an opcode
/// such as `bm` they are moves in SAN.
pub fn mt_epd_set_texts(epd: &mut Epd, opcode: String, mut texts: Vec<String>) -> Result<()> {
    epd.set(&opcode, if texts.len() == 1 { Operand::Text(texts.remove(0)) } else { Operand::Texts(texts) })
}

/// Sets an operation such as `bm` to moves, which must be legal.
pub fn mt_epd_set_moves(epd: &mut Epd, opcode: String, moves: Vec<Move>) -> Result<()> {
    epd.set(&opcode, Operand::Moves(moves))
}

/// Sets an operation to a whole number.
pub fn mt_epd_set_integer(epd: &mut Epd, opcode: String, number: i64) -> Result<()> {
    epd.set(&opcode, Operand::Integer(number))
}

/// Sets an operation to a number with a fraction.
pub fn mt_epd_set_float(epd: &mut Epd, opcode: String, number: f64) -> Result<()> {
    epd.set(&opcode, Operand::Float(number))
}

/// Removes an operation, if the record has it.
pub fn mt_epd_remove(epd: &mut Epd, opcode: String) -> Result<()> {
    epd.remove(&opcode);
    Ok(())
}

/// The record's line as it was read, borrowed from the record; absent if it was not read.
pub fn mt_epd_source(epd: &Epd) -> Option<&str> {
    epd.source()
}

/// The number of errors and warnings that the record keeps from being read.
pub fn mt_epd_diagnostic_count(epd: &Epd) -> usize {
    epd.diagnostics().len()
}

/// Gives a diagnostic, counted from 0. It is borrowed from the record.
pub fn mt_epd_diagnostic(epd: &Epd, index: usize) -> Result<&Diagnostic> {
    item(epd.diagnostics(), index)
}
