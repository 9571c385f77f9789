//! How a command ends.

use std::fmt::Display;

use crate::{Error, Kind};

use super::messages;

/// The exit status. Of two, the greater is the worse.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Clean = 0,
    Errors = 1,
    CouldNotRun = 2,
}

/// Why a command ends early.
pub enum Stop {
    /// Nobody reads standard output any more, as after `| head`. That is no fault.
    ClosedPipe,
    Failed(Status, String),
}

impl Stop {
    pub fn could_not_run(message: impl Into<String>) -> Self {
        Self::Failed(Status::CouldNotRun, message.into())
    }

    /// `doing` completes "cannot …", as in `read games.pgn`.
    pub fn cannot(doing: impl Display, cause: impl Display) -> Self {
        Self::could_not_run(format!("cannot {doing}: {cause}"))
    }

    /// Says why on standard error.
    pub fn report(self) -> Status {
        match self {
            Self::ClosedPipe => Status::Clean,
            Self::Failed(status, message) => {
                messages::error(&message);
                status
            }
        }
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            Kind::Io | Kind::InvalidArgument => Status::CouldNotRun,
            _ => Status::Errors,
        };
        Self::Failed(status, error.to_string())
    }
}
