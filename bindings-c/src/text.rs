//! Borrowed text.

use std::ffi::c_char;
use std::path::Path;

use crate::abi::convert::ToC;
use crate::abi::input::{self, MT_NUL_TERMINATED};

/// Borrowed UTF-8 text with no NUL at its end: print it with `"%.*s", (int)s.len, s.data`.
/// `data` is null where the text is absent.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct mt_str {
    /// The first byte.
    pub data: *const c_char,
    /// The number of bytes.
    pub len: usize,
}

from_c!(&'a str, |raw: mt_str, name| input::text(raw.data, raw.len, name));
from_c!(&'a Path, |raw: mt_str, name| input::path(raw.data, raw.len, name));
from_c!(String, |raw: mt_str, name| <&str>::from_c(raw, name).map(str::to_owned));
from_c!(Option<&'a str>, |raw: mt_str, name| (!raw.data.is_null())
    .then(|| <&str>::from_c(raw, name))
    .transpose());
// The contents of a file, in any encoding.
from_c!(&'a [u8], |raw: mt_str, name| if raw.len == 0 {
    Ok(&[])
} else {
    input::bytes(raw.data, raw.len, name)
});

to_c!(mt_str, |text: &str| {
    // Rust's empty text may point nowhere, which C's library does not allow.
    mt_str { data: if text.is_empty() { c"".as_ptr() } else { text.as_ptr().cast() }, len: text.len() }
});
to_c!(mt_str, |text: &String| text.as_str().to_c());
to_c!(mt_str, |text: Option<&str>| text.map(ToC::to_c).unwrap_or_default());

/// ==== TEXTS, SQUARES, PIECES AND MOVES ====================================================
///
/// Whether `text` is present and the same as the NUL-terminated `other`.
pub unsafe fn mt_str_equals(text: mt_str, other: *const c_char) -> bool {
    let other = input::text(other, MT_NUL_TERMINATED, "other");
    input::text(text.data, text.len, "text").is_ok_and(|text| other.is_ok_and(|other| text == other))
}
