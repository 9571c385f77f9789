//! Errors on their way to JavaScript: JSON in the message, which `lib/errors.ts` turns into classes.

use std::io::ErrorKind;

use movetext::{Error, Kind};
use serde::Serialize;

use crate::json::{Json, json};

/// A failure, described for `lib/errors.ts`.
pub struct Fault(Box<Json>);

pub type Result<T> = std::result::Result<T, Fault>;

impl Fault {
    #[inline(never)]
    pub fn argument(message: &str) -> Self {
        Error::new(Kind::InvalidArgument, message).into()
    }

    pub fn into_json(self) -> String {
        self.0.0
    }

    /// Adds the `path` that the call was about, or the `slot` of a game as far as it was read.
    pub fn with(self, key: &str, value: &(impl Serialize + ?Sized)) -> Self {
        Self(Box::new(self.0.with(key, json(value))))
    }
}

/// For `map_err`: names the file in an I/O error.
pub fn at<E: Into<Error>>(path: &str) -> impl FnOnce(E) -> Fault {
    move |error| Fault::from(error.into()).with("path", path)
}

fn code(kind: ErrorKind) -> &'static str {
    match kind {
        ErrorKind::NotFound => "ENOENT",
        ErrorKind::PermissionDenied => "EACCES",
        ErrorKind::AlreadyExists => "EEXIST",
        ErrorKind::IsADirectory => "EISDIR",
        ErrorKind::NotADirectory => "ENOTDIR",
        ErrorKind::StorageFull => "ENOSPC",
        ErrorKind::BrokenPipe => "EPIPE",
        _ => "EIO",
    }
}

impl From<&Error> for Fault {
    fn from(error: &Error) -> Self {
        // Only on Unix is the system's number also libuv's.
        let io = error.io_error().map_or_else(Json::null, |io| {
            object! { "errno": io.raw_os_error().filter(|_| cfg!(unix)), "code": code(io.kind()) }
        });
        let (kind, message) = (error.kind().as_str(), error.to_string());
        let fault = object! { "kind": kind, "message": message, "diagnostic": error.diagnostic() };
        Self(Box::new(fault.with("io", io)))
    }
}

impl From<Error> for Fault {
    #[inline(never)]
    fn from(error: Error) -> Self {
        Self::from(&error)
    }
}
