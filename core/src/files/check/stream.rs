//! Checking bytes that are pushed, and may be compressed.

use std::convert::Infallible;

use crate::files::{CHUNK_BYTES, Foreign, Push, Pushed};
use crate::pgn::Findings;
use crate::{Checker, ReadOptions, Report, Result};

impl Push for Checker {
    type Item = Infallible;

    fn feed(&mut self, bytes: &[u8]) {
        self.feed(bytes);
    }

    fn feed_str(&mut self, text: &str) {
        self.feed_str(text);
    }

    fn finish(&mut self) {}

    fn next(&mut self) -> Option<Result<Infallible>> {
        None
    }
}

/// A [`Checker`] whose input may be compressed. A broken archive is an error.
pub struct StreamChecker {
    pushed: Pushed<Checker>,
    /// The message of the error that broke the input off.
    failure: Option<(std::io::ErrorKind, String)>,
    /// What is said of input in a format that is not read.
    foreign: Findings,
    limit: usize,
}

impl StreamChecker {
    /// A checker that has been fed nothing.
    pub fn new(options: &ReadOptions) -> Self {
        let (pushed, limit) = (Pushed::new(Checker::new(options)), options.max_report_diagnostics);
        Self { pushed, failure: None, foreign: Findings::default(), limit }
    }

    /// Checks more bytes, cut anywhere.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<()> {
        for chunk in bytes.chunks(CHUNK_BYTES) {
            self.pushed.feed(chunk);
            self.catch_up()?;
        }
        Ok(())
    }

    /// Checks more text, to which the option `encoding` does not apply. An input is all text or all bytes.
    pub fn feed_str(&mut self, text: &str) -> Result<()> {
        self.pushed.feed_str(text);
        self.catch_up()
    }

    /// Ends the input.
    pub fn finish(mut self) -> Result<Report> {
        self.pushed.finish();
        self.catch_up()?;
        let mut report = self.pushed.into_parser().finish();
        report.add(self.foreign, self.limit);
        Ok(report)
    }

    /// Once the input has broken off every call fails, so that no report passes for whole.
    fn catch_up(&mut self) -> Result<()> {
        if let Some(Err(error)) = self.pushed.next() {
            self.failure = error.io_error().map(|error| (error.kind(), error.to_string()));
            self.foreign = error.diagnostic().cloned().map(Foreign::findings).unwrap_or_default();
        }
        self.failure.clone().map_or(Ok(()), |(kind, message)| Err(std::io::Error::new(kind, message).into()))
    }
}
