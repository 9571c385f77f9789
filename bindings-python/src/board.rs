//! `Board`.

use std::cell::RefCell;

use movetext::{Color, FenOptions, Language, Move, Role, Square};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::{from_python, style};
use crate::errors::Raise;
use crate::interrupts;
use crate::moves::Moves;
use crate::options::{self, Keywords};
use crate::package::Object;
use crate::results::Dict;
use crate::strings::variant_keyword;

guarded! {
    /// A playable position and the moves that led to it. Without a FEN it is the start.
    Board(movetext::Board)
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (fen=None, **options))]
    fn new(
        #[pyo3(from_py_with = from_python)] fen: Option<&str>,
        options: Option<&Keywords>,
    ) -> PyResult<Self> {
        movetext::Board::new(fen, &options::parse(options)?).map(Self::of).raise()
    }

    /// The start of Chess960 with this number, from 0 to 959. The usual start is 518.
    #[staticmethod]
    #[pyo3(signature = (number, **options))]
    fn from_chess960(number: &Object<'_>, options: Option<&Keywords>) -> PyResult<Self> {
        movetext::Board::from_chess960(from_python(number)?, &options::parse(options)?).map(Self::of).raise()
    }

    /// The board that `to_json` wrote.
    #[staticmethod]
    fn from_json(text: &Object<'_>) -> PyResult<Self> {
        movetext::Board::from_json(from_python(text)?).map(Self::of).raise()
    }

    /// The position as FEN.
    #[pyo3(signature = (*, en_passant="always", castling="x-fen"))]
    fn fen<'py>(
        &self,
        py: Python<'py>,
        #[pyo3(from_py_with = from_python)] en_passant: &str,
        #[pyo3(from_py_with = from_python)] castling: &str,
    ) -> PyResult<Bound<'py, PyString>> {
        let mut options = FenOptions::default();
        (options.en_passant, options.castling) = (en_passant.parse().raise()?, castling.parse().raise()?);
        // The buffer is kept, to spare each call an allocation.
        thread_local!(static TEXT: RefCell<String> = const { RefCell::new(String::new()) });
        TEXT.with_borrow_mut(|text| {
            text.clear();
            self.with(py, |board| board.write_fen(text, options));
            Ok(PyString::new(py, text))
        })
    }

    /// Counts the legal lines of `depth` plies.
    fn perft(&self, depth: &Object<'_>) -> PyResult<u64> {
        let (py, depth) = (depth.py(), from_python(depth)?);
        let position = self.with(py, |board| board.position().clone());
        interrupts::run(py, |go_on| position.perft_with(depth, go_on))?.raise()
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> bool {
        self.with(py, |board| repr(board)) == other.with(py, |board| repr(board))
    }
}

fn repr(board: &movetext::Board) -> String {
    let chess960 = if board.is_chess960() { ", chess960=True" } else { "" };
    format!("Board('{}'{chess960}{})", board.fen(), variant_keyword(board.variant()))
}

members!(impl Board, with(this, board) {
    /// The side to move.
    get turn => board.turn();
    /// Whether castling follows the rules of Chess960.
    get chess960 => board.is_chess960();
    /// Plies since the last capture or pawn move.
    get halfmove_clock => board.halfmove_clock();
    /// The number of the move to be played.
    get fullmove_number => board.fullmove_number();
    /// The moves played, as a new list.
    get moves => Moves(board.moves().collect());
    /// The move played last, or `None`.
    get last_move => board.last_move();

    /// Plays a move, if it is legal.
    fn push(r#move: Move) => board.push(r#move);
    /// Plays a move written in SAN, and returns it.
    fn push_san(san: &str; language: Option<Language> = None, notation: &str = "san") =>
        board.push_san_with(san, style(language, notation)?)?;
    /// Plays a move written in UCI, and returns it.
    fn push_uci(uci: &str) => board.push_uci(uci);
    /// Takes the last move back, and returns it.
    fn pop() => board.pop();

    /// The legal move that this SAN names.
    fn parse_san(san: &str; language: Option<Language> = None, notation: &str = "san") =>
        board.parse_san_with(san, style(language, notation)?)?;
    /// The legal move that this UCI names.
    fn parse_uci(uci: &str) => board.parse_uci(uci);
    /// The legal move between two squares, as when a piece is dragged.
    fn find_move(from_square: Square, to_square: Square, promotion: Option<Role> = None) =>
        board.find_move(from_square, to_square, promotion);
    /// A legal move in SAN.
    fn san(r#move: Move; language: Option<Language> = None, notation: &str = "san") =>
        board.san_with(r#move, style(language, notation)?);
    /// A legal move in UCI. `chess960` chooses how castling is written.
    fn uci(r#move: Move, chess960: Option<bool> = None) => board.uci(r#move, chess960);
    /// A line of play from here, with move numbers.
    fn variation_san(moves: Vec<Move>; language: Option<Language> = None, notation: &str = "san") =>
        board.variation_san_with(&moves, style(language, notation)?);
    /// A legal move in words.
    fn describe(r#move: Move) => board.describe(r#move);

    /// A list of the legal moves, or of those from one square.
    fn legal_moves(from_square: Option<Square> = None) =>
        Moves(from_square.map_or_else(|| board.legal_moves(), |square| board.legal_moves_from(square)));
    /// Whether `push` would play the move.
    fn is_legal(r#move: Move) => board.is_legal(r#move);
    /// Whether the move takes a piece, en passant included.
    fn is_capture(r#move: Move) => board.is_capture(r#move);
    /// Whether the move castles.
    fn is_castling(r#move: Move) => board.is_castling(r#move);
    /// Whether the move takes en passant.
    fn is_en_passant(r#move: Move) => board.is_en_passant(r#move);

    /// The piece on a square, or `None`.
    fn piece_at(square: Square) => board.piece_at(square);
    /// Every piece, by its square.
    fn pieces() => Dict(board.pieces().collect());
    /// The square of a side's king. It is an error if a variant leaves it none, or several.
    fn king(color: Color) => board.find_king(color);

    /// Whether the side to move is in check.
    fn is_check() => board.is_check();
    /// Whether the side to move is mated.
    fn is_checkmate() => board.is_checkmate();
    /// Whether the side to move has no move and is not in check.
    fn is_stalemate() => board.is_stalemate();
    /// Whether this side could not mate by any series of moves, judged by material.
    fn has_insufficient_material(color: Color) => board.has_insufficient_material(color);
    /// Whether this position has stood on the board `count` times.
    fn is_repetition(count: u32 = 3) => board.is_repetition(count);
    /// How the game has ended, or `None`. `claim_draw` adds threefold repetition and fifty moves.
    fn outcome(claim_draw: bool = false) => board.outcome(claim_draw);
    /// How the game ends if this side's flag falls now.
    fn timeout_outcome(color: Color) => board.timeout_outcome(color);

    /// The first four fields of the FEN, with an en passant square only if the capture is legal.
    fn epd() => board.epd();
    /// The position's key in Polyglot opening books.
    fn polyglot_hash() => board.polyglot_hash();
    /// The position as a `Setup`, which can be edited.
    fn setup() => board.setup();
    /// The position and the moves that led to it, as JSON text.
    fn to_json() => board.to_json();
    /// An independent board with the same moves.
    fn copy() => board.clone();
    fn __repr__() => repr(board);
    fn __str__() => board.text(&Default::default());
});
