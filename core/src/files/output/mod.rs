//! Writing files so that nothing is lost: replacing one whole, or appending whole games.

mod appender;
mod compress;
mod epd_writer;
mod frames;
mod links;
mod owned;
mod permissions;
mod pgn_writer;
mod safe_file;
mod tail;

pub use compress::compress_for;
pub use epd_writer::write_epd;
pub(super) use permissions::copy as copy_permissions;
pub use pgn_writer::{PgnWriter, write_pgn};
pub use safe_file::SafeFile;
