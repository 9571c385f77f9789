//! The one error type.

mod diagnostic;
mod kind;
mod on_error;

use std::any::Any;
use std::{fmt, io};

pub(crate) use diagnostic::Shown;
pub use diagnostic::{Diagnostic, Severity};
pub use kind::Kind;
pub(crate) use on_error::Fate;
pub use on_error::OnError;

/// The result of any call that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed. Match on [`Error::kind`]; the message is for people and may change.
pub struct Error(Box<Inner>);

struct Inner {
    kind: Kind,
    message: String,
    diagnostic: Option<Diagnostic>,
    /// An I/O error, or what had been read so far, whose types live in higher layers.
    payload: Option<Box<dyn Any + Send + Sync>>,
}

impl Error {
    /// An error with no place in any input.
    #[cold]
    pub fn new(kind: Kind, message: impl Into<String>) -> Self {
        Self(Box::new(Inner { kind, message: message.into(), diagnostic: None, payload: None }))
    }

    #[cold]
    pub(crate) fn unknown_name(what: &str, given: &str, known: &[&str]) -> Self {
        let message = format!("unknown {what} \"{}\"; use one of: {}", Shown(given), known.join(", "));
        Self::new(Kind::InvalidArgument, message)
    }

    #[cold]
    pub(crate) fn cancelled() -> Self {
        Self::new(Kind::Cancelled, "the call was cancelled")
    }

    /// What went wrong.
    pub fn kind(&self) -> Kind {
        self.0.kind
    }

    /// The cause in words, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The fault and its place, when the error comes from reading PGN or EPD.
    pub fn diagnostic(&self) -> Option<&Diagnostic> {
        self.0.diagnostic.as_ref()
    }

    /// The underlying error, when the kind is [`Kind::Io`].
    pub fn io_error(&self) -> Option<&io::Error> {
        self.payload()
    }

    /// Gives up the underlying I/O error, or returns `self` if there is none.
    pub fn into_io_error(self) -> Result<io::Error> {
        self.into_payload()
    }

    pub(crate) fn with_payload(mut self, payload: impl Any + Send + Sync) -> Self {
        self.0.payload = Some(Box::new(payload));
        self
    }

    pub(crate) fn payload<T: Any>(&self) -> Option<&T> {
        self.0.payload.as_ref()?.downcast_ref()
    }

    pub(crate) fn into_payload<T: Any>(mut self) -> Result<T> {
        match self.0.payload.take().map(|payload| payload.downcast()) {
            Some(Ok(payload)) => Ok(*payload),
            other => {
                self.0.payload = other.and_then(Result::err);
                Err(self)
            }
        }
    }
}

impl From<io::Error> for Error {
    #[cold]
    fn from(error: io::Error) -> Self {
        Self::new(Kind::Io, error.to_string()).with_payload(error)
    }
}

impl From<Diagnostic> for Error {
    #[cold]
    fn from(diagnostic: Diagnostic) -> Self {
        let mut error = Self::new(diagnostic.kind, diagnostic.message.clone());
        error.0.diagnostic = Some(diagnostic);
        error
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.diagnostic() {
            Some(diagnostic) => diagnostic.fmt(f),
            None => f.write_str(self.message()),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {self}", self.kind())
    }
}

impl std::error::Error for Error {}
