//! Reads, checks and writes chess notation (SAN, FEN, PGN), with every move's legality checked.
//!
//! ```
//! let mut board = movetext::Board::default();
//! board.push_san("e4")?;
//! assert_eq!(board.fen(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1");
//! # Ok::<(), movetext::Error>(())
//! ```

// Parts of the reader serve only files and tables. The build with every feature finds dead code.
#![cfg_attr(not(feature = "arrow"), allow(dead_code, unused_imports))]
// The browser's build is optimised for size, but for the functions that are marked.
#![cfg_attr(movetext_web, feature(optimize_attribute))]

#[macro_use]
mod named;
#[macro_use]
mod options;

#[cfg(feature = "cli")]
mod command;
mod cpu;
mod decimal;
mod diagram;
mod epd;
mod error;
#[cfg(feature = "files")]
mod files;
mod game;
mod identify;
mod notation;
mod pgn;
mod repair;
mod rules;
mod select;
#[cfg(feature = "arrow")]
mod table;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use command::run_command;
pub use diagram::*;
pub use epd::*;
pub use error::*;
#[cfg(feature = "files")]
pub use files::*;
pub use game::*;
pub use identify::{Format, identify};
pub use notation::*;
pub use options::*;
pub use pgn::*;
pub use repair::*;
pub use rules::*;
pub use select::*;
#[cfg(feature = "arrow")]
pub use table::*;

/// The examples in the manual run as tests.
#[cfg(all(doctest, feature = "files"))]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/rust.md")]
#[doc = include_str!("../../docs/repair.md")]
#[doc = include_str!("../../docs/descriptive.md")]
struct Manual;

/// The version of this library, which every binding shares.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
