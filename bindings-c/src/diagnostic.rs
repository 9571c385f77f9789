//! Errors and warnings about a place in the input.

use movetext::{Diagnostic, Result};

use crate::abi::convert::invalid;
use crate::text::mt_str;

/// An error or a warning about a place in the input. Its texts are borrowed from the object that
/// gave it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct mt_diagnostic {
    /// A stable name such as "illegal-move".
    pub kind: mt_str,
    /// True if something could not be read; false for a warning.
    pub is_error: bool,
    /// The cause, in a chess player's words.
    pub message: mt_str,
    /// The text that it is about.
    pub token: mt_str,
    /// The number of the game or EPD record, from 1.
    pub game: u64,
    /// From 1.
    pub line: u64,
    /// From 1, in characters.
    pub column: u64,
    /// In bytes of the uncompressed input, as UTF-8.
    pub offset: u64,
}

to_c!(mt_diagnostic, |found: &Diagnostic| mt_diagnostic {
    kind: found.kind.as_str().to_c(),
    is_error: found.is_error(),
    message: found.message.as_str().to_c(),
    token: found.token.as_str().to_c(),
    game: found.game,
    line: found.line,
    column: found.column,
    offset: found.offset,
});

pub(crate) fn item<T>(items: &[T], index: usize) -> Result<&T> {
    items.get(index).ok_or_else(|| invalid(format!("there is no item {index} among {}", items.len())))
}
