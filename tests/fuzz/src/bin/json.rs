//! Any JSON or snapshot is refused, or is a game or a board that can be written and read back.
//!
//! The input is sixteen bytes of choices, then text. If that is PGN, the choices damage its games' JSON and
//! snapshots.

#![no_main]

use movetext::{Board, Game, WriteOptions};
use movetext_fuzz::dice::{Dice, FENS};
use movetext_fuzz::{games_of, lenient, round_trip, split};
use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((mut dice, text)) = split(input) else { return };
    open(&String::from_utf8_lossy(text));
    let Some(game) = games_of(text, &lenient()).into_iter().next() else { return };
    match dice.below(4) {
        0 | 1 => open(&damaged(&game.to_json(), &mut dice)),
        2 => game.end().board().iter().for_each(|board| open(&damaged(&board.to_json(), &mut dice))),
        _ => {
            let mut snapshot = game.to_bytes();
            for _ in 0..=dice.below(3) {
                let at = (dice.below(256) << 8 | dice.below(256)) % snapshot.len();
                snapshot[at] = dice.byte();
            }
            if let Ok(game) = Game::from_bytes(&snapshot) {
                assert_eq!(Game::from_bytes(&game.to_bytes()).unwrap(), game);
                assert_eq!(games_of(game.pgn(), &lenient()).len(), 1, "{}", game.pgn());
                assert!(serde_json::from_str::<Value>(&game.to_json()).is_ok());
            }
        }
    }
});

fn open(json: &str) {
    if let Ok(game) = Game::from_json(json) {
        assert_eq!(Game::from_json(&game.to_json()).unwrap(), game, "{json}");
        // In JSON, unread text or a missing start can come without its error.
        let is_read = game.walk().chain([game.root()]).all(|node| node.unread().is_empty());
        let copies = games_of(game.pgn(), &lenient());
        assert_eq!(copies.len(), 1, "{json}");
        // Once the tag that kept its moves from being played is gone, they are played.
        let gains_start = game.start().is_err() && copies[0].start().is_ok();
        if !gains_start && (game.has_errors() || is_read && game.start().is_ok()) {
            round_trip::assert_round_trip(&game, &WriteOptions::default());
        }
    }
    if let Ok(board) = Board::from_json(json) {
        assert_eq!(Board::from_json(&board.to_json()).unwrap(), board, "{json}");
    }
}

/// Replaces or removes one value, at any depth.
fn damaged(json: &str, dice: &mut Dice<'_>) -> String {
    let mut whole: Value = serde_json::from_str(json).unwrap();
    let mut place = &mut whole;
    loop {
        let len = place.as_array().map(Vec::len).or(place.as_object().map(|object| object.len()));
        let Some(at) = len.filter(|&len| len > 0).map(|len| dice.below(len)) else { break };
        match (dice.below(8), &mut *place) {
            (7, Value::Array(items)) => drop(items.remove(at)),
            (7, Value::Object(fields)) => drop(fields.remove(&fields.keys().nth(at).unwrap().clone())),
            _ => {
                place = match place {
                    Value::Array(items) => &mut items[at],
                    object => object.as_object_mut().unwrap().values_mut().nth(at).unwrap(),
                };
                continue;
            }
        }
        return whole.to_string();
    }
    *place = match dice.below(8) {
        0 => json!(dice.byte()),
        1 => json!(dice.pick(&[-1.0, 0.5, 1e9, 4e9, 1e300])),
        2 => json!(dice.pick(&[None, Some(true), Some(false)])),
        3 => json!(dice.pick(FENS)),
        4 => json!(
            dice.pick(&["e4", "e2e4", "0000", "--", "N@f3", "1-0", "*", "atomic", "Chess960", "red", ""])
        ),
        5 => json!([dice.text()]),
        _ => json!(dice.text()),
    };
    whole.to_string()
}
