//! Positions as text.

mod buffer;
mod line;
mod options;
mod pasted;
mod placement;
mod read;
mod variants;
mod write;

pub(crate) use line::FenLine;
pub use options::{CastlingStyle, EnPassantMode, FenOptions};
