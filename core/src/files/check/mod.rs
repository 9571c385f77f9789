//! Checking files and streams.

mod positions;
mod stream;

use std::path::Path;

pub use stream::StreamChecker;

use super::{Part, Pieces, Source};
use crate::identify::HEAD_BYTES;
use crate::pgn::{Count, Ending, Findings, Sink};
use crate::{Error, ReadOptions, Report, Result};

/// How [`check_any`] checks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CheckOptions {
    /// How the input is read.
    pub read: ReadOptions,
    /// All cores if `None`. The report does not depend on it.
    pub threads: Option<usize>,
    /// Counts warnings without listing them, so that they take no room from the errors.
    pub errors_only: bool,
}

/// What [`check_any`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// The counts and the diagnostics.
    pub report: Report,
    /// The input is EPD or a list of FENs, so each of the report's games is a position.
    pub is_positions: bool,
}

/// Checks every move of a file. Mistakes in it are in the report, and are no `Err`.
///
/// `threads` is all cores if `None`. The report does not depend on it.
///
/// ```no_run
/// let report = movetext::check_pgn("games.pgn.zst", &Default::default(), None)?;
/// println!("{} games, {} errors", report.games, report.errors);
/// # Ok::<(), movetext::Error>(())
/// ```
pub fn check_pgn(path: impl AsRef<Path>, options: &ReadOptions, threads: Option<usize>) -> Result<Report> {
    check_source(Source::open(path)?, options, threads, &mut |_| true)
}

/// Like [`check_pgn`], for any source. Now and then it tells `go_on` the bytes read so far, on the
/// calling thread, and is cancelled when that says no.
pub fn check_source(
    source: Source<'_>,
    options: &ReadOptions,
    threads: Option<usize>,
    go_on: &mut dyn FnMut(u64) -> bool,
) -> Result<Report> {
    check_games(source, &CheckOptions { read: options.clone(), threads, errors_only: false }, go_on)
}

/// Like [`check_source`], for PGN, EPD or a list of FENs, whichever the first 64 KiB show it to be.
///
/// ```
/// let source = movetext::Source::new("4k3/8/8/8/8/8/8/R3K3 w - - bm Rb8;".as_bytes());
/// let checked = movetext::check_any(source, &Default::default(), &mut |_| true)?;
/// assert!(checked.is_positions && checked.report.errors == 1);
/// # Ok::<(), movetext::Error>(())
/// ```
pub fn check_any(
    mut source: Source<'_>,
    options: &CheckOptions,
    go_on: &mut dyn FnMut(u64) -> bool,
) -> Result<Checked> {
    let is_positions = positions::is_list(source.peek(HEAD_BYTES), options.read.encoding);
    let check = if is_positions { positions::check } else { check_games };
    Ok(Checked { report: check(source, options, go_on)?, is_positions })
}

fn check_games(
    source: Source<'_>,
    options: &CheckOptions,
    go_on: &mut dyn FnMut(u64) -> bool,
) -> Result<Report> {
    let (mut report, limit) = (Report::default(), options.read.max_report_diagnostics);
    let new_sink = || Listing { count: Count::new(&options.read), options };
    let mut pieces = Pieces::new(source, &options.read, options.threads, new_sink)?;
    let leftover = pieces.run(|Part { batch, shift, bytes_read }| {
        report.append(batch, shift, limit);
        Ok(go_on(bytes_read))
    })?;
    report.add(options.listed(leftover.ok_or_else(Error::cancelled)?), limit);
    Ok(report)
}

impl CheckOptions {
    #[inline]
    fn listed(&self, mut findings: Findings) -> Findings {
        if self.errors_only {
            let all = findings.diagnostics.into_iter().zip(findings.excerpts);
            (findings.diagnostics, findings.excerpts) = all.filter(|(found, _)| found.is_error()).unzip();
        }
        findings
    }
}

struct Listing<'a> {
    count: Count,
    options: &'a CheckOptions,
}

impl Sink for Listing<'_> {
    type Batch = Report;

    #[inline]
    fn end(&mut self, mut ending: Ending<'_>) {
        ending.findings = self.options.listed(ending.findings);
        self.count.end(ending);
    }

    fn take(&mut self) -> Report {
        self.count.take()
    }
}
