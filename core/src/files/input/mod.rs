//! From a path or a reader to uncompressed bytes.

mod decoded;
mod file_at;
mod foreign;
mod gzip;
mod shared;
mod side_by_side;
mod source;
mod stretch;
mod units;
mod window;
mod zip;

pub(super) use file_at::FileAt;
pub(super) use foreign::Foreign;
pub(super) use shared::Shared;
pub(super) use side_by_side::Unpacking;
pub(super) use source::Meter;
pub use source::{Source, needs_path};
pub(super) use stretch::Stretch;
pub(crate) use window::Window;
