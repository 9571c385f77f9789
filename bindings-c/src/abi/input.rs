//! The texts and arrays that C passes in.

use std::ffi::{CStr, c_char};
use std::path::Path;
use std::slice;

use movetext::{Error, Kind, Result};

use super::convert::{FromC, invalid, required};

/// As the length of a text: it ends at its first NUL.
pub(crate) const MT_NUL_TERMINATED: usize = usize::MAX;

/// An empty array may be null.
unsafe fn array<'a, T>(items: *const T, count: usize, name: &str) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    required((!items.is_null()).then_some(()), name)?;
    if count > isize::MAX.unsigned_abs() / size_of::<T>() {
        return Err(invalid(format!("`{name}` cannot be {count} long")));
    }
    Ok(slice::from_raw_parts(items, count))
}

pub(crate) unsafe fn list<C: Copy, T: FromC<C>>(items: *const C, count: usize, name: &str) -> Result<Vec<T>> {
    array(items, count, name)?.iter().map(|&item| T::from_c(item, name)).collect()
}

pub(crate) unsafe fn bytes<'a>(data: *const c_char, len: usize, name: &str) -> Result<&'a [u8]> {
    required((!data.is_null()).then_some(()), name)?;
    if len == MT_NUL_TERMINATED { Ok(CStr::from_ptr(data).to_bytes()) } else { array(data.cast(), len, name) }
}

pub(crate) unsafe fn text<'a>(data: *const c_char, len: usize, name: &str) -> Result<&'a str> {
    str::from_utf8(bytes(data, len, name)?).map_err(|error| {
        Error::new(Kind::BadEncoding, format!("`{name}` is not UTF-8 from byte {}", error.valid_up_to()))
    })
}

pub(crate) unsafe fn path<'a>(data: *const c_char, len: usize, name: &str) -> Result<&'a Path> {
    #[cfg(unix)]
    return bytes(data, len, name)
        .map(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes)
        .map(Path::new);
    #[cfg(not(unix))]
    return text(data, len, name).map(Path::new);
}
