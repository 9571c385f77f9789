//! The rules of chess and Chess960.

pub(crate) mod attacks;
mod board;
mod castling;
mod claims;
mod history;
mod legality;
mod make;
mod movegen;
mod moves;
mod outcome;
mod packed;
mod perft;
mod piece;
mod polyglot;
mod polyglot_keys;
mod position;
mod problems;
mod rights;
mod setup;
mod shortcut;
mod square;

pub use board::{Board, BoardOptions};
pub(crate) use castling::Wing;
pub(crate) use make::Undo;
pub use moves::Move;
pub use outcome::{GameResult, Outcome, Termination};
pub use piece::{Color, Piece, Role};
pub use position::Position;
pub use problems::{Problem, ProblemKind};
pub(crate) use rights::{Right, Rights};
pub use setup::Setup;
pub(crate) use shortcut::Mover;
pub use square::Square;
pub(crate) use square::{file_mask, rank_mask, squares};
