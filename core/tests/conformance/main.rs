//! Runs every case in `tests/conformance`, whose README defines the format.

#![cfg(feature = "files")]

mod board_views;
mod boards;
mod finding;
mod games;
mod matching;
mod reading;
mod repair;
mod step;
mod views;

use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::{env, fs};

use movetext::{Board, Game, Kind, NodeId, ProblemKind, Result, Setup};
use serde_json::{Value, json};

use step::Step;

/// What the steps of one case share.
#[derive(Default)]
struct State {
    board: Option<Board>,
    setup: Option<Setup>,
    game: Option<(Game, NodeId)>,
    games_read: Vec<Game>,
    finding: finding::State,
}

fn perform(state: &mut State, step: &mut Step) -> Result<Value> {
    if let Some(path) = &step.node {
        let (game, node) = state.game.as_mut().expect("a current game");
        *node = game.node_at(path)?.id();
    }
    let op = step.op.clone();
    match op.split_once('.').map_or(op.as_str(), |(subject, _)| subject) {
        "board" => boards::board(state, &op, step),
        "setup" => boards::setup(state, &op, step),
        "game" if op == "game.repairs" => repair::repairs(state, step),
        "game" | "write" => games::game(state, &op, step),
        "node" => games::node(state, &op, step),
        "filter" | "openings" | "unique" => finding::perform(state, &op, step),
        _ => reading::perform(state, &op, step),
    }
}

/// The shortcut is taken only where enough text follows.
fn is_padded(step: &Value) -> bool {
    (step["op"] == "read" || step["op"] == "check") && step["input"].is_string()
}

fn run_step(state: &mut State, mut step: Value, folder: &Path, padding: &str) -> Result<(), String> {
    if is_padded(&step) {
        step["input"] = json!(step["input"].as_str().map(|text| text.to_owned() + padding));
    }
    let mut step: Step = serde_json::from_value(step).map_err(|error| error.to_string())?;
    let outcome = perform(state, &mut step);
    if let Some(option) = step.options.keys().next() {
        return Err(format!("unknown option {option}; the step gave {outcome:?}"));
    }
    match (outcome, step.expect, step.error) {
        (Ok(_), None, None) => Ok(()),
        (Ok(value), Some(expected), None) => matching::compare(&value, &expected, folder),
        (Ok(value), _, Some(error)) => Err(format!("expected the error {error}, got {value}")),
        (Err(error), None, Some(expected)) => {
            let value = json!({"kind": error.kind().as_str(), "message": error.message()});
            matching::compare(&value, &expected, folder)
        }
        (Err(error), ..) => Err(format!("unexpected {}: {error}", error.kind())),
    }
}

fn run_case(mut case: Value, folder: &Path) -> Result<(), String> {
    let fields = case.as_object_mut().expect("a case is an object");
    fields.remove("name").expect("a case has a name");
    fields.remove("why");
    let then = fields.remove("then").unwrap_or(json!([]));
    let then: Vec<Value> = serde_json::from_value(then).expect("a list of steps");
    let steps = [vec![case], then].concat();
    let paddings = [0].into_iter().chain(steps.iter().any(is_padded).then_some(100));
    for padding in paddings {
        let mut state = State::default();
        for (index, step) in steps.iter().enumerate() {
            run_step(&mut state, step.clone(), folder, &" ".repeat(padding))
                .map_err(|why| format!("step {index} {}, padded by {padding}: {why}", step["op"]))?;
        }
    }
    Ok(())
}

fn folder() -> PathBuf {
    let own = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/conformance");
    env::var_os("MOVETEXT_CONFORMANCE").map_or_else(own, PathBuf::from)
}

fn case_files() -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = fs::read_dir(folder())
        .expect("the folder of cases")
        .map(|entry| entry.expect("a readable folder").path())
        .filter(|path| path.extension().is_some_and(|end| end == "json"))
        .collect();
    files.sort();
    files
}

#[test]
fn every_conformance_case_passes() {
    let folder = folder();
    let (mut passed, mut failed) = (0, 0);
    for file in case_files() {
        let text = fs::read_to_string(&file).expect("a readable file");
        let cases: Vec<Value> = serde_json::from_str(&text).expect("a list of cases");
        for case in cases {
            let name = case["name"].clone();
            let outcome = catch_unwind(AssertUnwindSafe(|| run_case(case, &folder)));
            match outcome.unwrap_or_else(|_| Err("panicked".into())) {
                Ok(()) => passed += 1,
                Err(why) => {
                    failed += 1;
                    let topic = file.file_stem().unwrap_or_default().display();
                    println!("FAILED {topic} {name}, {why}");
                }
            }
        }
    }
    // The test harness would swallow `println!`.
    writeln!(io::stdout(), "conformance: {passed} passed, {failed} failed").expect("standard output");
    assert!(passed > 0 && failed == 0);
}

#[test]
fn every_kind_of_error_and_problem_has_a_case() {
    // Each language cancels a call in its own way, and tests that itself.
    let elsewhere = [Kind::Cancelled];
    let read =
        |file| serde_json::from_slice::<Value>(&fs::read(file).expect("a readable file")).expect("JSON");
    let cases = case_files().into_iter().map(read).collect::<Value>().to_string();
    let errors = Kind::ALL.iter().filter(|kind| !elsewhere.contains(kind)).map(|kind| kind.as_str());
    let kinds = errors.chain(ProblemKind::ALL.iter().map(|kind| kind.as_str()));
    let missing: Vec<_> = kinds.filter(|kind| !cases.contains(&format!(r#""kind":"{kind}""#))).collect();
    assert!(missing.is_empty(), "no case expects {missing:?}");
}
