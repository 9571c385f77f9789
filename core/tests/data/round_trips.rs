//! Real games read back as they are written.

#[path = "../laws/round_trip.rs"]
mod law;

use std::fs;
use std::path::Path;

use movetext::{Game, Language, Notation, OnError, ReadOptions, TagOrder, WriteOptions, parse_pgn};

use crate::data;

fn games_without_errors(path: &Path) -> Vec<Game> {
    let (bytes, mut options) = (fs::read(path).unwrap(), ReadOptions::default());
    (options.on_error, options.variants) = (OnError::Skip, true);
    if str::from_utf8(&bytes).is_err() {
        options.encoding = "latin-1".parse().unwrap();
    }
    parse_pgn(bytes, &options).unwrap()
}

fn assert_folder_round_trips(name: &str, at_least: usize) {
    let Some(folder) = data(name) else { return };
    let mut as_it_came = WriteOptions::default();
    (as_it_came.tag_order, as_it_came.width) = (TagOrder::Source, None);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| path.extension().is_some_and(|extension| extension == "pgn"));
    let mut count = 0;
    for game in files.flat_map(|path| games_without_errors(&path)) {
        law::assert_round_trip(&game, &WriteOptions::default());
        law::assert_round_trip(&game, &as_it_came);
        count += 1;
    }
    println!("{count} games of {name}");
    assert!(count >= at_least, "only {count} games were read without errors");
}

#[test]
fn every_wild_game_without_errors_round_trips() {
    assert_folder_round_trips("wild", 562);
}

#[test]
fn every_game_of_a_variant_round_trips() {
    assert_folder_round_trips("variants", 100);
}

#[test]
fn every_bench_game_without_errors_round_trips() {
    assert_folder_round_trips("bench", 2000);
}

#[test]
fn master_games_round_trip_through_every_notation_and_language() {
    assert_masters_round_trip(20);
}

#[test]
#[ignore = "slow: make test-long"]
fn every_master_game_round_trips_through_every_notation_and_language() {
    assert_masters_round_trip(1);
}

/// Each style gets one game in `step`, and the styles take turns, so that every game is used.
fn assert_masters_round_trip(step: usize) {
    let Some(path) = data("bench/masters.pgn") else { return };
    let games = games_without_errors(&path);
    assert_eq!(games.len(), String::from_utf8_lossy(&fs::read(path).unwrap()).matches("[Event ").count());
    let styles = Language::all().flat_map(|language| std::iter::repeat(language).zip(Notation::ALL));
    for (turn, (language, &notation)) in styles.enumerate() {
        let (mut writing, mut reading) = (WriteOptions::default(), ReadOptions::default());
        (writing.language, writing.notation) = (language, notation);
        (reading.language, reading.notation) = (language.into(), notation);
        for game in games.iter().skip(turn % step).step_by(step) {
            let text = game.pgn_with(&writing).unwrap();
            let copy = parse_pgn(&text, &reading).unwrap().remove(0);
            assert!(copy.moves().eq(game.moves()) && copy.result() == game.result(), "{language}: {text}");
            assert!(copy.diagnostics().len() <= game.diagnostics().len(), "{language}: {text}");
        }
    }
    println!("{} games, {} languages", games.len(), Language::all().len());
}
