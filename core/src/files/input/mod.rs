//! From a path or a reader to uncompressed bytes.

mod file_at;
mod foreign;
mod members;
mod source;
mod zip;

pub(super) use file_at::FileAt;
pub(super) use foreign::Foreign;
pub use source::{Source, needs_path};
