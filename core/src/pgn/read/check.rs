//! Checking: the sink that only counts.

use serde::Serialize;

use super::{Ending, Excerpt, Findings, Machine, Shift, Sink};
use crate::pgn::Decoder;
use crate::{Diagnostic, ReadOptions};

/// What a check found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Report {
    /// The games, good and bad.
    pub games: u64,
    /// The moves of their main lines.
    pub plies: u64,
    /// The errors, of which a game may have several.
    pub errors: u64,
    /// The warnings.
    pub warnings: u64,
    /// The first errors and warnings, up to the limit.
    pub diagnostics: Vec<Diagnostic>,
    #[serde(skip)]
    excerpts: Vec<Excerpt>,
}

impl Report {
    /// The text around each of the diagnostics.
    pub fn excerpts(&self) -> &[Excerpt] {
        &self.excerpts
    }

    /// Adds the report of the next piece of the input.
    pub(crate) fn append(&mut self, piece: Self, shift: Shift, limit: usize) {
        let Self { games, plies, errors, warnings, mut diagnostics, excerpts } = piece;
        self.games += games;
        self.plies += plies;
        shift.apply(&mut diagnostics);
        self.add(Findings { diagnostics, excerpts, errors, warnings }, limit);
    }

    #[inline]
    pub(crate) fn add(&mut self, findings: Findings, limit: usize) {
        self.errors += findings.errors;
        self.warnings += findings.warnings;
        if !findings.diagnostics.is_empty() {
            let room = limit - self.diagnostics.len();
            self.diagnostics.extend(findings.diagnostics.into_iter().take(room));
            self.excerpts.extend(findings.excerpts.into_iter().take(room));
        }
    }
}

#[derive(Clone)]
pub(crate) struct Count {
    report: Report,
    limit: usize,
}

impl Count {
    pub fn new(options: &ReadOptions) -> Self {
        Self { report: Report::default(), limit: options.max_report_diagnostics }
    }
}

impl Sink for Count {
    type Batch = Report;

    #[inline]
    fn end(&mut self, mut ending: Ending<'_>) {
        if ending.findings.errors > 0 && self.report.diagnostics.len() < self.limit {
            keep_text(&mut ending);
        }
        self.report.games += 1;
        self.report.plies += ending.plies;
        self.report.add(ending.findings, self.limit);
    }

    fn take(&mut self) -> Report {
        std::mem::take(&mut self.report)
    }
}

/// Keeps the text that hints are found from. A report holds only so much of it.
#[cold]
fn keep_text(ending: &mut Ending<'_>) {
    const MAX_BYTES: usize = 32 * 1024;
    if ending.source.len() <= MAX_BYTES {
        let game = Some((ending.source().into(), ending.offset));
        ending.findings.excerpts.iter_mut().for_each(|excerpt| excerpt.game.clone_from(&game));
    }
}

/// Checks PGN that is fed to it in pieces, and builds no games. It does no I/O.
///
/// ```
/// let mut checker = movetext::Checker::new(&Default::default());
/// checker.feed(b"1. e4 e5 2. K");
/// checker.feed(b"e3 *");
/// let report = checker.finish();
/// assert_eq!((report.games, report.plies, report.errors), (1, 2, 1));
/// ```
pub struct Checker {
    decoder: Decoder,
    machine: Machine<Count>,
}

impl Checker {
    /// A checker that has been fed nothing.
    pub fn new(options: &ReadOptions) -> Self {
        Self { decoder: Decoder::new(options.encoding), machine: Machine::new(options, Count::new(options)) }
    }

    /// Checks more bytes, cut anywhere.
    pub fn feed(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(super::parser::CHUNK_BYTES) {
            self.machine.feed_bytes(&mut self.decoder, chunk);
            self.machine.run();
        }
    }

    /// Checks more text, to which the option `encoding` does not apply.
    pub fn feed_str(&mut self, text: &str) {
        self.machine.feed_str(&mut self.decoder, text);
        self.machine.run();
    }

    /// Ends the input.
    pub fn finish(mut self) -> Report {
        self.machine.finish(&mut self.decoder);
        self.machine.run();
        let Count { mut report, limit } = self.machine.sink;
        report.add(self.machine.leftover, limit);
        report
    }
}
