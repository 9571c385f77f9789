//! Games as text: PGN in and out, and JSON.

mod encoding;
mod json;
mod read;
mod write;

pub use encoding::Encoding;
pub(crate) use encoding::{BAD_BYTE, BAD_ENCODING, BYTE_ORDER_MARK, Decoder, mark_bad_bytes};
pub use json::to_json;
pub use read::*;
pub use write::{TagOrder, WriteEncoding, WriteOptions};
