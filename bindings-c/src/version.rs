//! The library's version.

use std::ffi::c_char;

/// The first part of this header's version.
pub const MT_VERSION_MAJOR: u32 = 0;
/// The second part of this header's version.
pub const MT_VERSION_MINOR: u32 = 1;
/// The third part of this header's version.
pub const MT_VERSION_PATCH: u32 = 0;

/// ==== VERSION =============================================================================
///
/// The version of the library that is running, such as "1.2.3". `MT_VERSION` is the header's.
/// The text is static.
pub fn mt_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
