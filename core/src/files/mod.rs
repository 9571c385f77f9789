//! Paths, compression, threads and safe writes: the only I/O.

mod appender;
mod check;
mod compress;
mod convert;
mod epd_writer;
mod identify;
mod packing;
mod parallel;
mod pgn_writer;
mod pulled;
mod pushed;
mod reader;
mod safe_file;
mod source;

pub use check::{StreamChecker, check_pgn, check_source};
pub use convert::{ConvertOptions, Converted, OutputFormat, convert};
pub use epd_writer::write_epd;
pub use identify::{identify_bytes, identify_path, identify_source};
pub(crate) use packing::Packing;
pub(crate) use parallel::{Pieces, check_threads};
pub use pgn_writer::{PgnWriter, write_pgn};
pub(crate) use pulled::{Pulled, Push};
pub(crate) use pushed::Pushed;
pub use reader::{EpdReader, EpdStreamReader, Reader, StreamReader, read_epd, read_pgn};
pub use safe_file::SafeFile;
pub use source::Source;

pub(crate) use crate::pgn::CHUNK_BYTES;
