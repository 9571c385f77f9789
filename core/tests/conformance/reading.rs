//! The operations that read bytes. PGN is read twice: whole, and one byte at a time.

use std::io::Cursor;

use movetext::{
    EpdReader, EpdRecord, EpdStreamReader, Error, Game, NodeId, ReadOptions, Reader, Report, Result, Source,
    StreamChecker, StreamReader, check_source, identify_bytes, parse_pgn,
};
use serde_json::{Value, json};

use crate::step::Step;
use crate::{State, views};

fn raised(error: &Error) -> Value {
    let Some(diagnostic) = error.diagnostic() else {
        return json!({"kind": error.kind()});
    };
    let mut view = json!(diagnostic);
    view["partial"] = json!(error.game().map(views::game));
    view
}

fn reading(results: &[Result<Game>], skipped: u64, diagnostics: Value) -> Value {
    let errors = results.iter().filter_map(|result| result.as_ref().err());
    json!({
        "games": results.iter().flatten().map(views::game).collect::<Value>(),
        "raised": errors.map(raised).collect::<Value>(),
        "skipped": skipped,
        "diagnostics": diagnostics,
    })
}

fn records(results: Vec<Result<EpdRecord>>) -> Value {
    let view = |record: &EpdRecord| {
        let operations = record.operations().iter().map(|(opcode, operand)| (opcode.clone(), json!(operand)));
        json!({
            "fen": record.board().ok().map(|board| board.fen()),
            "epd": record.epd(),
            "diagnostics": record.diagnostics(),
            "operations": Value::Object(operations.collect()),
        })
    };
    let errors = results.iter().filter_map(|result| result.as_ref().err());
    json!({
        "records": results.iter().flatten().map(view).collect::<Value>(),
        "raised": errors.map(raised).collect::<Value>(),
    })
}

fn read_by_byte(bytes: &[u8], options: &ReadOptions) -> Value {
    let mut reader = StreamReader::new(options);
    let mut results = Vec::new();
    for byte in bytes.chunks(1) {
        reader.feed(byte);
        results.extend(reader.by_ref());
    }
    reader.finish();
    results.extend(reader.by_ref());
    reading(&results, reader.skipped(), json!(reader.diagnostics()))
}

fn check_by_byte(bytes: &[u8], options: &ReadOptions) -> Result<Report> {
    let mut checker = StreamChecker::new(options);
    bytes.chunks(1).try_for_each(|byte| checker.feed(byte))?;
    checker.finish()
}

/// A report, or the kind of the error, in a form that compares.
fn checked(report: &Result<Report>) -> Value {
    report.as_ref().map_or_else(raised, |report| json!(report))
}

pub fn perform(state: &mut State, op: &str, step: &mut Step) -> Result<Value> {
    let bytes = step.bytes();
    let source = || Source::new(Cursor::new(bytes.clone()));
    match op {
        "read" => {
            let options: ReadOptions = step.options()?;
            let mut reader = Reader::new(source(), &options);
            let results: Vec<_> = reader.by_ref().collect();
            let whole = reading(&results, reader.skipped(), json!(reader.diagnostics()));
            assert_eq!(whole, read_by_byte(&bytes, &options), "whole and by byte");
            if reader.skipped() == 0 && results.iter().all(Result::is_ok) {
                assert_check_agrees(&whole, &check_by_byte(&bytes, &options)?);
            }
            state.games_read = results.into_iter().flatten().collect();
            state.game = (state.games_read.first()).map(|game| (game.clone(), NodeId::ROOT));
            Ok(whole)
        }
        "check" => {
            let options: ReadOptions = step.options()?;
            let report = check_source(source(), &options, step.take("threads"), &mut |_| true);
            let by_byte = check_by_byte(&bytes, &options);
            assert_eq!(checked(&report), checked(&by_byte), "whole and by byte");
            Ok(json!(report?))
        }
        "read_epd" => {
            let options: ReadOptions = step.options()?;
            let whole = records(EpdReader::new(source(), &options).collect());
            let (mut reader, mut results) = (EpdStreamReader::new(&options), Vec::new());
            for byte in bytes.chunks(1) {
                reader.feed(byte);
                results.extend(reader.by_ref());
            }
            reader.finish();
            results.extend(reader);
            assert_eq!(whole, records(results), "whole and by byte");
            Ok(whole)
        }
        "parse" => Ok(parse_pgn(&bytes, &step.options()?)?.iter().map(views::game).collect()),
        "identify" => Ok(json!(identify_bytes(&bytes)?)),
        _ => panic!("unknown operation {op}"),
    }
}

/// Checking finds what reading finds, so each `read` case tests both.
fn assert_check_agrees(read: &Value, report: &Report) {
    let games = read["games"].as_array().expect("a list of games");
    let lists = games.iter().chain([read]).map(|it| it["diagnostics"].as_array());
    let diagnostics: Vec<&Value> = lists.flatten().flatten().collect();
    assert_eq!(
        json!([games.len(), diagnostics]),
        json!([report.games, report.diagnostics]),
        "read and check"
    );
}
