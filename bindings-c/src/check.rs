//! Checking and identifying whole files.

use std::path::Path;

use movetext::{Diagnostic, Format, Report, Result, Source, StreamChecker};

use crate::abi::convert::invalid;
use crate::abi::worker;
use crate::diagnostic::item;
use crate::options::mt_options;

/// What a check found. Free it with `mt_report_free`.
pub struct mt_report(Report);
owner!(mt_report, Report);

/// Checks PGN that comes in pieces, on the calling thread. Free it with `mt_checker_free`.
pub struct mt_checker(Option<StreamChecker>);

fn check(source: Source<'_>, options: &mt_options) -> Result<mt_report> {
    let (reading, threads) = (options.read.get()?, options.threads);
    let check = |go_on: &mut dyn FnMut(u64) -> bool| movetext::check_source(source, reading, threads, go_on);
    worker::run_watched(options.go_on(), check).map(mt_report)
}

fn unfinished<T>(checker: Option<T>) -> Result<T> {
    checker.ok_or_else(|| invalid("the checker has finished"))
}

/// ==== CHECKING AND IDENTIFYING FILES ======================================================
///
/// Checks every move of a PGN file without building its games. Errors in the file are no failure:
/// they are in the report, which the caller frees.
/// Options: those for reading and for checks, language, notation, encoding.
pub fn mt_check_pgn(path: &Path, options: &mt_options) -> Result<mt_report> {
    check(Source::open(path)?, options)
}

/// As `mt_check_pgn`, for a file's contents.
pub fn mt_check_pgn_memory(data: &[u8], options: &mt_options) -> Result<mt_report> {
    check(Source::new(data), options)
}

/// Starts a check of bytes that come through `mt_checker_feed`. The caller frees the checker.
/// Options: as for `mt_check_pgn`, except threads and progress.
pub fn mt_checker_new(options: &mt_options) -> Result<mt_checker> {
    Ok(mt_checker(Some(StreamChecker::new(options.read.get()?))))
}

/// Checks more bytes, cut anywhere. No pointer to them is kept.
pub fn mt_checker_feed(checker: &mut mt_checker, data: &[u8]) -> Result<()> {
    unfinished(checker.0.as_mut())?.feed(data)
}

/// Ends the input and makes the report. The caller frees both it and the checker.
pub fn mt_checker_finish(checker: &mut mt_checker) -> Result<mt_report> {
    unfinished(checker.0.take())?.finish().map(mt_report)
}

/// Frees a checker.
pub fn mt_checker_free(checker: Option<Box<mt_checker>>) {
    drop(checker);
}

/// The number of games, good and bad.
pub fn mt_report_games(report: &Report) -> u64 {
    report.games
}

/// The number of moves in the games' main lines.
pub fn mt_report_plies(report: &Report) -> u64 {
    report.plies
}

/// The number of errors. A game may have several.
pub fn mt_report_errors(report: &Report) -> u64 {
    report.errors
}

/// The number of warnings.
pub fn mt_report_warnings(report: &Report) -> u64 {
    report.warnings
}

/// The number of errors and warnings that the report keeps: the first, up to its limit.
pub fn mt_report_diagnostic_count(report: &Report) -> usize {
    report.diagnostics.len()
}

/// Gives a diagnostic, counted from 0. It is borrowed from the report.
pub fn mt_report_diagnostic(report: &Report, index: usize) -> Result<&Diagnostic> {
    item(&report.diagnostics, index)
}

/// Frees a report and all that was borrowed from it.
pub fn mt_report_free(report: Option<Box<mt_report>>) {
    drop(report);
}

/// Names a file's format from its first bytes: "pgn-export", "pgn", "fen" or "epd", which are
/// static, or absent for anything else.
pub fn mt_identify(path: &Path) -> Result<Option<&'static str>> {
    Ok(movetext::identify_path(path)?.map(Format::as_str))
}

/// As `mt_identify`, for a file's contents or just their start.
pub fn mt_identify_memory(data: &[u8]) -> Result<Option<&'static str>> {
    Ok(movetext::identify_bytes(data)?.map(Format::as_str))
}
