//! Checking EPD and lists of FENs.

use super::CheckOptions;
use crate::epd::{is_remark, is_space};
use crate::pgn::{Decoder, Findings};
use crate::{
    Board, BoardOptions, Diagnostic, Encoding, EpdReader, EpdRecord, Error, Excerpt, Kind, OnError,
    ReadOptions, Report, Result, Source,
};

/// How much of a line is shown on either side of a token.
const CONTEXT_CHARS: usize = 120;
const RECORDS_BETWEEN_CALLS: u64 = 1024;

/// Goes by the look of the lines, since any of them may be broken. A position can also stand in
/// the text before a game, so one line of PGN decides against.
pub(super) fn is_list(head: &[u8], encoding: Encoding) -> bool {
    let mut decoded = Vec::new();
    Decoder::new(encoding).decode(head, true, &mut decoded);
    let text = String::from_utf8_lossy(&decoded);
    let (mut positions, mut others) = (0, 0);
    for line in text.split(['\n', '\r']).map(|line| line.trim_matches(is_space)) {
        let first_word = line.split(is_space).next().unwrap_or(line);
        let is_numbered = line.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('.');
        if line.is_empty() || is_remark(line) {
            continue;
        } else if line.starts_with(['[', '{']) || is_numbered {
            return false;
        } else if first_word.matches('/').count() >= 5 && !first_word.contains("://") {
            positions += 1;
        } else {
            others += 1;
        }
    }
    positions >= others.max(1)
}

pub(super) fn check(
    source: Source<'_>,
    options: &CheckOptions,
    go_on: &mut dyn FnMut(u64) -> bool,
) -> Result<Report> {
    let (mut report, limit) = (Report::default(), options.read.max_report_diagnostics);
    let mut records =
        EpdReader::new(source, &ReadOptions { on_error: OnError::Keep, ..options.read.clone() });
    while let Some(record) = records.next().transpose()? {
        report.games += 1;
        if !is_good_fen(&record, &options.read) {
            report.add(options.listed(findings(record.diagnostics(), record.source())), limit);
        }
        if report.games % RECORDS_BETWEEN_CALLS == 0 && !go_on(records.bytes_read()) {
            return Err(Error::cancelled());
        }
    }
    report.add(options.listed(findings(records.diagnostics(), None)), limit);
    Ok(report)
}

/// A FEN may have fewer fields than EPD, and a strict one has more.
fn is_good_fen(record: &EpdRecord, read: &ReadOptions) -> bool {
    let is_about_form = |found: &Diagnostic| matches!(found.kind, Kind::InvalidEpd | Kind::Nonstandard);
    let options = BoardOptions {
        strict: read.strict,
        chess960: read.chess960.then_some(true),
        variant: read.variant,
        ..BoardOptions::default()
    };
    record.diagnostics().iter().any(is_about_form)
        && record.source().is_some_and(|line| Board::from_fen_with(line, &options).is_ok())
}

fn findings(diagnostics: &[Diagnostic], line: Option<&str>) -> Findings {
    let errors = diagnostics.iter().filter(|found| found.is_error()).count() as u64;
    Findings {
        diagnostics: diagnostics.to_vec(),
        excerpts: diagnostics.iter().map(|found| excerpt(found, line.unwrap_or(&found.token))).collect(),
        errors,
        warnings: diagnostics.len() as u64 - errors,
    }
}

fn excerpt(found: &Diagnostic, line: &str) -> Excerpt {
    let before = (found.column as usize).saturating_sub(1);
    let cut = before.saturating_sub(CONTEXT_CHARS);
    let mut chars = line.chars().skip(cut);
    let mut text = String::from(if cut > 0 { "…" } else { "" });
    text.extend(chars.by_ref().take(before - cut));
    let start = text.len();
    text.extend(chars.by_ref().take(found.token.chars().count()));
    let token = start..text.len();
    text.extend(chars.by_ref().take(CONTEXT_CHARS));
    text.extend(chars.next().map(|_| '…'));
    Excerpt { text, token, game: None }
}
