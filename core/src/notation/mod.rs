//! Moves and positions as text.

mod board_json;
mod describe;
pub(crate) mod descriptive;
mod details;
pub(crate) mod explain;
mod fen;
mod language;
mod pattern;
mod play;
mod resolve;
mod san_word;
mod san_write;
mod shortcut_read;
mod shortcut_write;
mod signs;
mod style;
mod uci;

pub use details::MoveDetails;
pub(crate) use fen::FenLine;
pub use fen::{CastlingStyle, EnPassantMode, FenOptions};
pub use language::Language;
pub(crate) use pattern::{Body, Pattern};
pub(crate) use san_word::SanWord;
pub(crate) use shortcut_read::{shortcut_len, shortcut_move};
pub(crate) use signs::{Sign, is_dash, signs};
pub use style::{Notation, Style};
