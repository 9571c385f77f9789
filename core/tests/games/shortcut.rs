//! The reader's shortcuts answer as its lexer does. A tab means what a space does, and no shortcut
//! takes one, so the same text with tabs is read the slow way.

use movetext::{Board, Game, OnError, Position, ReadOptions, Variant, parse_pgn};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const SUFFIXES: &[&str] =
    &["+", "#", "!", "?!", "?", "??", "++", "+-", "+!", "N", ".", ",", "=Q", ")", "x", "\0"];
const INSERTS: &[&str] = &[
    "(",
    ")",
    "$1",
    "7.",
    "3...",
    "O-O",
    "O-O-O+",
    "Nd2",
    "Rd1",
    "Kxe2",
    "exd6",
    "N@f3",
    "@e4",
    "e8",
    "--",
    "1-0",
    "{text}",
    "{ [%clk 0:05:00] }",
    "{ [%clk 1:59:07] }",
    "{ [%clk 0:0;:00] }",
    "{ [%clk 1:60:00] }",
    "{ [%clk 0:75:00] }",
    "(?)",
    "(=)",
    "1 - 0",
    "{[%emt 12:00:35]}",
    "{[%emt 1x:00:35]}",
    "{ [%eval -0.5] [%clk 0:02:51] }",
    "{[%eval 25,18] [%emt 00:01:40]}",
    "{ [%eval 1.5][%clk 0:02:51] good }",
    "{ [%clk 0:02:52] } { [%eval 0.1] [%clk 0:02:51] }",
    "{ [%eval 0.1] [%emt 0:00:01] } { [%eval 0.1] [%emt 0:00:02] }",
    "{[%eval 12.34]}",
    "{[%eval 0.125]}",
    "{[%eval 1234.5]}",
    "{(Rb8) [%eval -77,23]}",
    "{[%eval 8,1000]}",
    "{[%eval -.5]}",
    "{[%eval #3]}",
    "{ [%eval #-12] [%clk 0:00:09] }",
    "{(Rb8) [%eval -77,23] [%emt 00:02:50]}",
    "{a comment that runs on for longer than one block, and than two of them, before its [%clk 0:00:01]}",
    "{a comment that runs on for longer than one block, and than two of them, before its end}",
    "{two\nlines}",
    "(1. d4 d5)",
    "(9... Kd7)",
    "{[%eval 1.]}",
    "{[%x \"[%clk 0:00:01]\"]}",
    "\n% escaped\n",
    "\r\n",
];

/// Legal play, with now and then a sign or a token that may be wrong.
fn movetext(plies: &[(Index, Option<&str>, Option<&str>)], number_gap: &str, variant: Variant) -> String {
    let (mut board, mut text) =
        (Board::from_position(Position::start(variant), &Default::default()), String::new());
    for (ply, (choice, suffix, insert)) in plies.iter().enumerate() {
        let moves = board.legal_moves();
        if moves.is_empty() {
            break;
        }
        let mv = *choice.get(&moves);
        if ply % 2 == 0 || text.ends_with("} ") {
            text += &format!("{}{}{number_gap}", ply / 2 + 1, if ply % 2 == 0 { "." } else { "..." });
        }
        text += &format!("{}{} ", board.san(mv).unwrap(), suffix.unwrap_or(""));
        text.extend(insert.map(|insert| format!("{insert} ")));
        board.push(mv).unwrap();
    }
    text + "*\n"
}

fn read(text: &str) -> Vec<String> {
    let mut options = ReadOptions::default();
    (options.on_error, options.variants) = (OnError::Keep, true);
    let view = |game: &Game| {
        let places = game.diagnostics().iter().map(|found| (found.kind, found.offset));
        let mut whole = movetext::WriteOptions::default();
        whole.width = None;
        format!("{} {:?}", game.pgn_with(&whole).unwrap().replace('\t', " "), places.collect::<Vec<_>>())
    };
    parse_pgn(text, &options).unwrap().iter().map(view).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 800,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn tabs_for_spaces_change_nothing(
        plies in prop::collection::vec(
            (any::<Index>(), prop::option::weighted(0.03, select(SUFFIXES)), prop::option::weighted(0.1, select(INSERTS))),
            0..160,
        ),
        number_gap in select(&["", " ", "\n"][..]),
        variant in prop_oneof![Just(Variant::Chess), select(Variant::ALL)],
    ) {
        let text = format!("[White \"A\"]\n[Result \"*\"]\n[ECO \"\"]\n[Variant \"{variant}\"]\n\n{}", movetext(&plies, number_gap, variant));
        let slow = text.replace(' ', "\t");
        prop_assert_eq!(read(&text), read(&slow));
    }
}
