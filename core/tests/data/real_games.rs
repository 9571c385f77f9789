//! Real PGN files, beside counts that other programs took from them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use movetext::{Game, OnError, ReadOptions, check_pgn, parse_pgn, read_pgn};

use crate::data;

const BENCH: [(&str, u64, u64); 5] = [
    ("masters.pgn", 2_100, 189_141),
    ("lichess.pgn", 438, 28_538),
    ("lichess-analysed.pgn", 1_000, 74_721),
    ("engines.pgn", 270, 35_040),
    ("chess960.pgn", 50, 7_123),
];

/// A game's main-line plies, the moves in its whole tree, and its final placement.
type Summary = (usize, usize, String);

fn summary(game: &Game) -> Summary {
    (game.ply_count(), game.walk().count(), game.end().position().unwrap().setup().placement())
}

fn options_for(path: &Path) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.on_error = OnError::Keep;
    if path.ends_with("pgn-extract--odds.pgn") || path.ends_with("scid--res-gamelatin1.pgn") {
        options.encoding = "latin-1".parse().unwrap();
    }
    options
}

fn games_in(path: &Path) -> Vec<Game> {
    read_pgn(path, &options_for(path)).unwrap().map(Result::unwrap).collect()
}

fn agreed_games(folder: &Path) -> BTreeMap<String, Vec<Summary>> {
    serde_json::from_slice(&fs::read(folder.join("agreed.json")).unwrap()).unwrap()
}

#[test]
fn the_bench_files_have_their_known_games_and_plies() {
    let Some(folder) = data("bench") else { return };
    for (name, games, plies) in BENCH {
        let path = folder.join(name);
        for threads in [1, 2] {
            let report = check_pgn(&path, &ReadOptions::default(), Some(threads)).unwrap();
            assert_eq!((report.games, report.plies, report.errors), (games, plies, 0), "{name}");
        }
        let read: Vec<u64> = games_in(&path).iter().map(|game| game.ply_count() as u64).collect();
        assert_eq!((read.len() as u64, read.iter().sum()), (games, plies), "{name}");
    }
}

#[test]
fn the_games_that_two_other_readers_agree_on_are_read_alike() {
    let Some(folder) = data("wild") else { return };
    let (mut found, mut missing) = (0, Vec::new());
    for (name, agreed) in agreed_games(&folder) {
        let games = games_in(&folder.join(&name));
        // The list leaves out the games that they differ on, and keeps the order of the rest.
        let mut rest = &games[..];
        for wanted in agreed {
            match rest.iter().position(|game| !game.has_errors() && summary(game) == wanted) {
                Some(at) => (rest, found) = (&rest[at + 1..], found + 1),
                None => missing.push((name.clone(), wanted)),
            }
        }
    }
    assert_eq!((found, missing), (562, vec![]));
}

#[test]
fn checking_finds_in_the_wild_files_what_reading_finds() {
    let Some(folder) = data("wild") else { return };
    for name in agreed_games(&folder).keys() {
        let path = folder.join(name);
        let mut reader = read_pgn(&path, &options_for(&path)).unwrap();
        let games: Vec<Game> = reader.by_ref().map(Result::unwrap).collect();
        let plies: usize = games.iter().map(Game::ply_count).sum();
        let diagnostics = games.iter().flat_map(Game::diagnostics).chain(reader.diagnostics());
        let report = check_pgn(&path, &options_for(&path), Some(1)).unwrap();
        assert_eq!(
            (report.games, report.plies, report.diagnostics),
            (games.len() as u64, plies as u64, diagnostics.cloned().collect()),
            "{name}"
        );
    }
}

#[test]
fn every_real_game_of_a_variant_is_read() {
    let Some(folder) = data("") else { return };
    let mut options = ReadOptions::default();
    options.variants = true;
    let paths = ["variants", "wild"].into_iter().flat_map(|name| fs::read_dir(folder.join(name)).unwrap());
    let mut counts = BTreeMap::new();
    for path in paths.map(|entry| entry.unwrap().path()).filter(|path| path.extension().unwrap() == "pgn") {
        let unsupported = games_in(&path).into_iter().filter(|game| game.variant().is_none());
        for text in unsupported.map(|game| game.source().unwrap().to_owned()) {
            let games = parse_pgn(&text, &options).unwrap_or_else(|error| panic!("{path:?}: {error}"));
            assert_eq!(games[0].diagnostics(), [], "{path:?}");
            *counts.entry(games[0].variant().unwrap().as_str()).or_insert(0) += 1;
        }
    }
    assert_eq!(
        Vec::from_iter(counts),
        [("antichess", 7), ("atomic", 12), ("crazyhouse", 105), ("horde", 12)]
    );
}
