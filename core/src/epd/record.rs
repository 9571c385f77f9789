//! One record: looking at it, editing it and writing it.

use std::fmt;

use super::operand::{self, Shape};
use super::operation::OperationReader;
use super::split::{Cursor, is_opcode};
use crate::game::{Rules, position_of};
use crate::{
    Board, BoardOptions, CastlingStyle, Diagnostic, Error, FenOptions, Kind, Operand, Position, Result,
    Shown, Variant,
};

/// One line of EPD: a position and operations such as `bm Nf3;`.
///
/// ```
/// use movetext::{Board, EpdRecord, Operand};
///
/// let mut record = EpdRecord::new(&Board::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")?);
/// record.set("bm", Operand::Text("Ra8".into()))?;
/// assert_eq!(record.get("bm"), Some(&Operand::Moves(vec!["a1a8".parse()?])));
/// assert_eq!(record.epd(), "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;");
/// # Ok::<(), movetext::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct EpdRecord {
    /// The position's fields, as they are written.
    pub(super) fields: String,
    /// What the fields say, before `hmvc` and `fmvn`, or why they cannot be played from.
    pub(super) position: Result<Position, (Kind, String)>,
    pub(super) operations: Vec<(String, Operand)>,
    /// The operands of each operation, as they are written.
    pub(super) spellings: Vec<String>,
    /// The opcode and the whole text of each operation that could not be read.
    pub(super) unread: Vec<(String, String)>,
    pub(super) diagnostics: Vec<Diagnostic>,
    pub(super) source: Option<String>,
}

impl EpdRecord {
    /// A record of [`Position::epd`]'s four fields. It has no clocks until `hmvc` and `fmvn` are set.
    pub fn new(board: &Board) -> Self {
        let position =
            position_of(Some(&board.epd()), Rules::of(board)).expect("a board's EPD can be played from");
        Self::of(fields(&position, 4), Ok(position))
    }

    pub(super) fn of(fields: String, position: Result<Position, (Kind, String)>) -> Self {
        let (operations, spellings, unread, diagnostics) = Default::default();
        Self { fields, position, operations, spellings, unread, diagnostics, source: None }
    }

    /// A board of the position, with the clocks of `hmvc` and `fmvn`. It fails only for a record
    /// that was kept with an error in its position.
    pub fn board(&self) -> Result<Board> {
        let clock = |opcode| match self.get(opcode) {
            Some(&Operand::Integer(count)) => count.try_into().ok(),
            _ => None,
        };
        let position = self.position()?;
        let mut setup = position.setup();
        setup.set_halfmove_clock(clock("hmvc").unwrap_or(position.halfmove_clock()));
        setup.set_fullmove_number(clock("fmvn").unwrap_or(position.fullmove_number()));
        let options = BoardOptions { chess960: Some(position.is_chess960()), ..BoardOptions::default() };
        Ok(Board::from_position(Position::from_setup(&setup, &options)?, &options))
    }

    /// Whether Chess960's castling applies.
    pub fn is_chess960(&self) -> bool {
        self.position.as_ref().is_ok_and(Position::is_chess960)
    }

    /// The rules that its moves are played by.
    pub fn variant(&self) -> Variant {
        self.position.as_ref().map_or(Variant::Chess, Position::variant)
    }

    /// The opcodes and their values, in the order in which they were read or set. One that could
    /// not be read is not here, though [`EpdRecord::epd`] writes it back.
    pub fn operations(&self) -> &[(String, Operand)] {
        &self.operations
    }

    /// The value of an operation.
    pub fn get(&self, opcode: &str) -> Option<&Operand> {
        self.index_of(opcode).map(|index| &self.operations[index].1)
    }

    /// Sets an operation to the value that `operand` has when it is read back: so `bm` takes SAN
    /// as text, and gives moves. Moves must be legal.
    pub fn set(&mut self, opcode: &str, operand: Operand) -> Result<()> {
        if !is_opcode(opcode) {
            return Err(Error::new(Kind::InvalidEpd, not_an_opcode(opcode)));
        }
        let shape = Shape::of(opcode);
        if shape.takes_moves() {
            self.position()?;
        }
        let text = operand::write(&operand, shape, self.position())?;
        if text.contains(['\n', '\r', '\0']) {
            let message = format!(
                "the operand of {} has a line end or a NUL, and a record is one line of text",
                Shown(opcode)
            );
            return Err(Error::new(Kind::InvalidText, message));
        }
        let words = Cursor::new(&text).words();
        let mut reader = OperationReader::new(&text, self.position.as_ref().ok());
        let (operand, spelling) = reader.read(opcode, 0..0, &words).map_err(|fault| fault.error)?;
        self.unread.retain(|(other, _)| other != opcode);
        self.put(self.index_of(opcode), opcode, operand, spelling);
        Ok(())
    }

    /// Sets each of the operations or, if one is refused, none.
    pub fn update<S: AsRef<str>>(
        &mut self,
        operations: impl IntoIterator<Item = (S, Operand)>,
    ) -> Result<()> {
        let mut draft = self.clone();
        operations.into_iter().try_for_each(|(opcode, operand)| draft.set(opcode.as_ref(), operand))?;
        *self = draft;
        Ok(())
    }

    /// Removes an operation, and gives its value.
    pub fn remove(&mut self, opcode: &str) -> Option<Operand> {
        self.unread.retain(|(other, _)| other != opcode);
        let index = self.index_of(opcode)?;
        self.spellings.remove(index);
        Some(self.operations.remove(index).1)
    }

    /// The record as a line, with no line end. Moves are in canonical SAN.
    pub fn epd(&self) -> String {
        self.to_string()
    }

    /// The errors and warnings from reading it.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The line that it was read from.
    pub fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }

    /// Replaces the operation at `index`, or adds one.
    pub(super) fn put(&mut self, index: Option<usize>, opcode: &str, operand: Operand, spelling: String) {
        match index {
            Some(index) => (self.operations[index].1, self.spellings[index]) = (operand, spelling),
            None => {
                self.operations.push((opcode.to_owned(), operand));
                self.spellings.push(spelling);
            }
        }
    }

    fn position(&self) -> Result<&Position> {
        self.position.as_ref().map_err(|(kind, message)| Error::new(*kind, message))
    }

    fn index_of(&self, opcode: &str) -> Option<usize> {
        self.operations.iter().position(|(other, _)| other == opcode)
    }
}

/// The first `count` fields of the FEN, and Three-check's count.
/// `KQkq` would not tell a reader that it is Chess960.
pub(super) fn fields(position: &Position, count: usize) -> String {
    let castling = if position.is_chess960() { CastlingStyle::Shredder } else { CastlingStyle::XFen };
    let fen = position.fen_with(FenOptions { castling, ..FenOptions::default() });
    let count = count + usize::from(position.variant() == Variant::ThreeCheck);
    fen.split(' ').take(count).collect::<Vec<_>>().join(" ")
}

pub(super) fn not_an_opcode(text: &str) -> String {
    format!("\"{}\" is not an opcode, which is a letter and then letters, digits or _", Shown(text))
}

impl fmt::Display for EpdRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fields)?;
        for ((opcode, _), operands) in self.operations.iter().zip(&self.spellings) {
            write!(f, " {opcode}{}{operands};", if operands.is_empty() { "" } else { " " })?;
        }
        // Without a `;` before it, unread text such as `5 x` could become a clock.
        let fence =
            if self.operations.is_empty() && self.unread.first().is_some_and(|first| !is_opcode(&first.0)) {
                ";"
            } else {
                ""
            };
        f.write_str(fence)?;
        self.unread.iter().try_for_each(|(_, text)| write!(f, " {text}"))
    }
}

impl PartialEq for EpdRecord {
    /// Records are equal when they are written alike, and have the same rules.
    fn eq(&self, other: &Self) -> bool {
        self.epd() == other.epd() && self.variant() == other.variant()
    }
}
