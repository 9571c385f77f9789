//! From a path or a reader to uncompressed bytes.

mod decoded;
mod file_at;
mod foreign;
mod gzip;
mod side_by_side;
mod source;
mod units;
mod window;
mod zip;

pub(super) use file_at::FileAt;
pub(super) use foreign::Foreign;
pub use source::{Source, needs_path};
pub(crate) use window::Window;
