//! One pass of `find` or `convert` over the inputs, with its progress and its diagnostics.

use std::io::{self, IsTerminal};
use std::path::Path;

use crate::{Diagnostic, Error, Kind, Source};
use indicatif::ProgressDrawTarget;

use super::input::Input;
use super::messages;
use super::repeats::Repeats;
use super::status::{Status, Stop};

pub type GoOn<'a> = &'a mut dyn FnMut(u64, &[Diagnostic]) -> bool;

#[derive(Default)]
pub struct Pass<'a> {
    /// Results go to standard output as they come.
    prints: bool,
    /// What stays as it was when an error stops the pass.
    unwritten: Option<&'a Path>,
    errors: u64,
    warnings: u64,
}

/// Why reading an input ended early.
pub enum Failure {
    Reading(Error),
    Other(Stop),
}

impl<'a> Pass<'a> {
    pub fn new(prints: bool, unwritten: Option<&'a Path>) -> Self {
        Self { prints, unwritten, ..Self::default() }
    }

    /// Opens the input for `read`, and tells what that finds wrong.
    pub fn over(
        &mut self,
        input: &Input,
        read: impl FnOnce(Source<'static>, GoOn<'_>) -> Result<(), Failure>,
    ) -> Result<(), Stop> {
        let name = input.name();
        let (source, progress) = input.open()?;
        if self.prints && io::stdout().is_terminal() {
            progress.set_draw_target(ProgressDrawTarget::hidden());
        }
        let tell = |diagnostic: &Diagnostic| {
            progress.suspend(|| messages::tell(&messages::brief(&name, diagnostic)))
        };
        let (mut has_no_game, mut repeats) = (false, Repeats::default());
        let outcome = read(source, &mut |bytes_read, diagnostics| {
            progress.set_position(bytes_read);
            for diagnostic in diagnostics {
                *(if diagnostic.is_error() { &mut self.errors } else { &mut self.warnings }) += 1;
                has_no_game |= diagnostic.kind == Kind::NoGame;
                if repeats.is_news(diagnostic) {
                    tell(diagnostic);
                }
            }
            true
        });
        repeats.lines(&name).for_each(|line| progress.suspend(|| messages::tell(&line)));
        match outcome {
            // There is no game to keep or skip: this is the wrong file.
            Ok(()) if has_no_game => Err(self.stopped(Kind::NoGame)),
            Ok(()) => Ok(()),
            Err(Failure::Other(stop)) => Err(stop),
            Err(Failure::Reading(error)) => Err(match error.diagnostic() {
                Some(diagnostic) => {
                    tell(diagnostic);
                    self.stopped(diagnostic.kind)
                }
                None => input.failure(error),
            }),
        }
    }

    /// `1 skipped, 1 error, 2 warnings`, if there was any fault.
    pub fn faults(&self, skipped: u64) -> Option<String> {
        let faults = messages::faults(self.errors, self.warnings);
        (self.errors + self.warnings > 0).then(|| format!("{skipped} skipped, {faults}"))
    }

    fn stopped(&self, cause: Kind) -> Stop {
        let mut message = "stopped at the first error".to_owned();
        if let Some(path) = self.unwritten {
            message += &format!(", and did not write {}", path.display());
        }
        if cause != Kind::NoGame {
            message += "; to go on, pass --on-error keep or --on-error skip";
        }
        Stop::Failed(Status::Errors, message)
    }
}
