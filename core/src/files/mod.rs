//! Paths, compression, threads and safe writes: the only I/O.

mod check;
mod convert;
mod decompressor;
mod find;
mod identify;
mod input;
mod mend;
mod openings;
mod output;
mod packing;
mod parallel;
mod pulled;
mod pushed;
mod reader;
mod sieve;
mod system;

pub use check::{CheckOptions, Checked, StreamChecker, check_any, check_pgn, check_source};
pub use convert::{Conversion, ConvertOptions, Converted, OutputFormat, Split, convert};
pub use decompressor::Decompressor;
pub use find::{FindOptions, Finder, Found};
pub use identify::{identify_bytes, identify_path, identify_source};
pub(crate) use input::Window;
use input::{FileAt, Foreign};
pub use input::{Source, needs_path};
pub use mend::{MendOptions, mend_source};
pub use output::{PgnWriter, SafeFile, compress_for, write_epd, write_pgn};
pub(crate) use packing::Packing;
pub(crate) use parallel::{Part, Pieces, check_threads};
pub(crate) use pulled::{Pulled, Push};
pub(crate) use pushed::Pushed;
pub use reader::{EpdReader, EpdStreamReader, Reader, Stepwise, StreamReader, read_epd, read_pgn};

pub(crate) use crate::pgn::CHUNK_BYTES;
