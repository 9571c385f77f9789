//! Published node counts. A line is a FEN and its counts: `… ;D1 20 ;D2 400`.

use std::fs;

use movetext::{BoardOptions, Position, Variant};

use crate::data;

fn compare_counts(file: &str, is_wanted: fn(u32, u64) -> bool) {
    let Some(path) = data(file) else { return };
    let (mut counts, mut total) = (0, 0);
    for line in fs::read_to_string(path).unwrap().lines() {
        let mut fields = line.split(';');
        let position = Position::from_fen(fields.next().unwrap()).unwrap();
        for field in fields {
            let (depth, nodes) = field.trim().strip_prefix('D').unwrap().split_once(' ').unwrap();
            let (depth, nodes) = (depth.parse().unwrap(), nodes.parse().unwrap());
            if is_wanted(depth, nodes) {
                assert_eq!(position.perft(depth).unwrap(), nodes, "depth {depth} of {line}");
                (counts, total) = (counts + 1, total + nodes);
            }
        }
    }
    assert!(counts > 0);
    println!("{file}: {counts} counts agree, {total} nodes in all");
}

#[test]
fn chess_counts_hold_to_depth_4() {
    compare_counts("perft/standard.epd", |depth, _| depth <= 4);
}

#[test]
fn chess960_counts_hold_to_depth_4() {
    compare_counts("perft/chess960.epd", |depth, _| depth <= 4);
}

/// These files have an `epd` line for a position, and then a `perft DEPTH NODES` line for each count.
#[test]
fn every_count_of_the_variants_holds() {
    for (file, variant) in [
        ("3check", Variant::ThreeCheck),
        ("antichess", Variant::Antichess),
        ("atomic", Variant::Atomic),
        ("crazyhouse", Variant::Crazyhouse),
        ("horde", Variant::Horde),
        ("racingkings", Variant::RacingKings),
    ] {
        let Some(path) = data(&format!("variants/{file}.perft")) else { return };
        let mut options = BoardOptions::default();
        (options.variant, options.chess960) = (Some(variant), Some(true));
        let (mut position, mut counts) = (None, 0);
        for line in fs::read_to_string(path).unwrap().lines() {
            if let Some(fen) = line.strip_prefix("epd ") {
                position = Some(Position::from_fen_with(fen, &options).unwrap());
            } else if let Some(count) = line.strip_prefix("perft ") {
                let ((depth, nodes), position) = (count.split_once(' ').unwrap(), position.as_ref().unwrap());
                assert_eq!(
                    position.perft(depth.parse().unwrap()).ok(),
                    nodes.parse().ok(),
                    "{line} of {position:?}"
                );
                counts += 1;
            }
        }
        assert!(counts > 0);
        println!("{file}: {counts} counts agree");
    }
}

#[test]
#[ignore = "takes minutes; `make test-long` runs it"]
fn every_count_holds_to_200_million_nodes() {
    for file in ["perft/standard.epd", "perft/chess960.epd"] {
        compare_counts(file, |_, nodes| nodes <= 200_000_000);
    }
}
