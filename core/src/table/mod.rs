//! Games and moves as Arrow batches.

mod cells;
mod column;
mod cut;
mod game_row;
mod layout;
mod main_line;
mod move_rows;
mod options;
mod rows;
mod scan;
mod sink;
mod zstd_part;

pub use cut::{can_cut, first_cut};
pub use options::{ScanOptions, Table};
pub use scan::{Scan, scan_pgn};
pub use zstd_part::{can_split_zstd, zstd_part};
