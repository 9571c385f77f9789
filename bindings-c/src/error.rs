//! Statuses and errors.

use std::ffi::{CString, c_char};
use std::path::Path;
use std::{io, ptr};

use movetext::{Diagnostic, Kind};

use crate::abi::convert::ToC;
use crate::abi::output::Failure;
use crate::diagnostic::mt_diagnostic;
use crate::game::mt_game;

/// How a call ended: `MT_OK` or one of the broad classes `MT_ERROR_...`, of which there may be
/// more later. `mt_error_kind` gives the exact cause.
pub type mt_status = i32;
/// The call succeeded.
pub const MT_OK: mt_status = 0;
/// The chess or the text is wrong: an illegal move, a bad FEN, a game with an error.
pub const MT_ERROR_INPUT: mt_status = 1;
/// The call is wrong: a null pointer, a constant out of range, a removed or another game's node.
pub const MT_ERROR_ARGUMENT: mt_status = 2;
/// The buffer or array is too short. The size that is needed has been written; nothing else has.
pub const MT_ERROR_SHORT_BUFFER: mt_status = 3;
/// A file could not be read, decompressed or written.
pub const MT_ERROR_IO: mt_status = 4;
/// The progress function returned false.
pub const MT_ERROR_CANCELLED: mt_status = 5;
/// A bug in this library. The objects of the call can be freed, but should not be used again.
pub const MT_ERROR_INTERNAL: mt_status = 6;

/// Why a call failed. Free it with `mt_error_free`.
#[derive(Default)]
pub struct mt_error {
    kind: CString,
    message: CString,
    summary: CString,
    os_code: i32,
    diagnostic: Option<Diagnostic>,
    game: Option<Box<mt_game>>,
}

pub(crate) fn status(failure: &Failure) -> mt_status {
    match failure {
        Failure::Core(error) => match error.kind() {
            Kind::InvalidArgument | Kind::StaleNode => MT_ERROR_ARGUMENT,
            Kind::Io => MT_ERROR_IO,
            Kind::Cancelled => MT_ERROR_CANCELLED,
            _ => MT_ERROR_INPUT,
        },
        Failure::ShortBuffer { .. } => MT_ERROR_SHORT_BUFFER,
        Failure::Panic(_) => MT_ERROR_INTERNAL,
    }
}

/// A message may quote a NUL from the input, which would cut a C string short.
fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\\0")).unwrap_or_default()
}

impl mt_error {
    fn plain(kind: &str, message: &str) -> Self {
        Self {
            kind: c_string(kind),
            message: c_string(message),
            summary: c_string(message),
            ..Self::default()
        }
    }

    pub(crate) fn new(failure: Failure, path: Option<&Path>) -> Self {
        let error = match failure {
            Failure::Core(error) => error,
            Failure::ShortBuffer { needed, capacity } => {
                let message =
                    format!("the result needs a capacity of {needed}, but there is only {capacity}");
                return Self::plain("short-buffer", &message);
            }
            Failure::Panic(cause) => return Self::plain("internal", &format!("a bug in movetext: {cause}")),
        };
        let path =
            path.filter(|_| error.kind() == Kind::Io).map(|path| format!("{path:?}: ")).unwrap_or_default();
        Self {
            kind: c_string(error.kind().as_str()),
            message: c_string(&format!("{path}{}", error.message())),
            summary: c_string(&format!("{path}{error}")),
            os_code: error.io_error().and_then(io::Error::raw_os_error).unwrap_or(0),
            diagnostic: error.diagnostic().cloned(),
            game: error.into_game().map(|game| Box::new(game.into())),
        }
    }
}

/// ==== ERRORS ==============================================================================
///
/// The stable name of the cause, such as "illegal-move"; "" for a null error. The kinds are those
/// of every language, and also "short-buffer" and "internal". Borrowed from the error.
pub fn mt_error_kind(error: Option<&mt_error>) -> *const c_char {
    error.map_or(c"", |error| &error.kind).as_ptr()
}

/// The cause in words; "" for a null error. Borrowed from the error.
pub fn mt_error_message(error: Option<&mt_error>) -> *const c_char {
    error.map_or(c"", |error| &error.message).as_ptr()
}

/// The message, after its place if it has one: "game 2, line 7, column 13: ...". Borrowed from the
/// error.
pub fn mt_error_summary(error: Option<&mt_error>) -> *const c_char {
    error.map_or(c"", |error| &error.summary).as_ptr()
}

/// The place in a file that the error is about, borrowed from the error. If it is about none, all
/// is zero, `line` included.
pub fn mt_error_diagnostic(error: &mt_error) -> mt_diagnostic {
    error.diagnostic.as_ref().map(ToC::to_c).unwrap_or_default()
}

/// The game as far as it was read, or null. Borrowed from the error: `mt_game_copy` keeps it.
pub fn mt_error_game(error: &mt_error) -> *const mt_game {
    error.game.as_deref().map_or(ptr::null(), ptr::from_ref)
}

/// The `errno` (on Windows, the system error code) behind an "io" error, or 0.
pub fn mt_error_os_code(error: &mt_error) -> i32 {
    error.os_code
}

/// Frees an error and all that was borrowed from it.
pub fn mt_error_free(error: Option<Box<mt_error>>) {
    drop(error);
}
