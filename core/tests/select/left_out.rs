//! Leaving games out changes nothing about the others, and is told where it may mislead.

use movetext::Parser;
use proptest::prelude::*;

use crate::dice::Dice;
use crate::filtering::{FILTERS, assert_filter_loses_nothing, read};
use crate::{filter, lenient, rolls, seeded};

#[rustfmt::skip]
const PARTS: &[&str] = &[
    "\n[Event \"a\"]\n", "\n\n[Event \"b\"]\n[White \"w\"]\n\n", "[Event \"b\"] ", "[Result \"0-0\"]", "[Variant \"Shogi\"]", "[FEN \"8\"]",
    "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6 5. d3 O-O ", "1. d4 d5 2. c4 dxc4 3. Qa4+ Nc6 4. Qxc4?! e5!\r\n", "1.e4 ", "1... c5 ",
    "1. e4 { [%clk 0:01:00] } 1... e5 { [%clk 0:01:00] } 2. Nf3 { [%eval 0.2] [%clk 0:00:59] } ", "(1. d4 d5) ", "O-O-O ", "0-0 ", "e8=Q# ",
    "{a comment that is longer than a block, with 1-0 and ( in it} ", "{two\nlines} ", "exd6 e.p. ", "N*e5 ", "$14 ", "+- ", "=", "+", "O-",
    "1-0\n", "0-1 ", "1/2-1/2", "½–½ ", "1 - 0 ", "1:0 ", "1/2 ", "+/- ", " * ", "(", ")", "{", "}", "; 1-0\n", "\n% 0-1\n", "\n", "                                 ",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 8 * seeded().cases, ..seeded() })]

    #[test]
    fn a_filter_gives_the_matches_of_a_damaged_file_as_they_are_without_it(rolls in rolls(400)) {
        let dice = &mut Dice(&rolls);
        let text = dice.list(60, |dice| if dice.below(30) == 0 { dice.text() } else { dice.pick(PARTS).into() }).concat();
        let options = dice.read_options();
        let filter = filter(dice.pick(FILTERS));
        assert_filter_loses_nothing(&filter, text.as_bytes(), &options);
        #[cfg(feature = "files")]
        crate::counting::assert_counting_is_as_listing(&filter, text.as_bytes(), &options);
    }
}

fn notes(conditions: &str, text: &[u8]) -> Vec<String> {
    read(Parser::new(&lenient()).with_filter(&filter(conditions)), text).1.sifted().notes()
}

#[test]
fn a_tag_that_no_game_has_gets_a_note() {
    let text = b"[White \"a\"] 1. e4 *\n\n[Black \"b\"] [WhiteElo \"900\"] 1. d4 *";
    assert_eq!(
        notes(r#"{"where": ["WhiteELO>2400"], "eco": "B", "player": "a"}"#, text),
        ["no game has the tag ECO", "no game has the tag WhiteELO; did you mean WhiteElo?"]
    );
    assert_eq!(notes(r#"{"where": ["Black=c", "WhiteElo>2400"]}"#, text), [""; 0]);
    assert_eq!(notes(r#"{"eco": "B"}"#, b""), [""; 0]);
}

#[test]
fn a_game_that_an_error_may_have_kept_from_matching_gets_a_note() {
    let one = ["1 game that was left out has an error, and was matched on what could be read"];
    assert_eq!(notes(r#"{"pieces": "Nf3"}"#, b"1. e4 e4 2. Nf3 *"), one);
    assert_eq!(notes(r#"{"pieces": "Nf3"}"#, b"[Variant \"Shogi\"] 1. Nf3 *"), one);
    assert_eq!(notes(r#"{"white": "polgar"}"#, b"[White \"Polg\xe1r\"] 1. e4 *"), one);
    assert_eq!(notes(r#"{"moves": "1. d4"}"#, b"1. e4 e4 *"), [""; 0]);
}

#[test]
fn a_name_that_matches_by_an_initial_gets_a_note() {
    let text = ["Carlsen,M", "Carlsen, M.", "Carlsen,H", "Magnus Carlsen", "Caruana,M", "M,C"]
        .map(|name| format!("[White \"?\"] [Black \"{name}\"] *\n"));
    let [note] = &notes(r#"{"player": "magnus carlsen"}"#, text.concat().as_bytes())[..] else {
        panic!("one note")
    };
    assert!(note.contains("only an initial") && note.contains(" 2 of the games"), "{note}");
    assert_eq!(notes(r#"{"player": "carlsen m"}"#, text.concat().as_bytes()), [""; 0]);
}

#[test]
fn text_after_the_last_game_goes_to_no_other_match() {
    let text = "[Event \"a\"] 1. e4 *\n\n[Event \"b\"] 1. d4 *\n\nSent from my phone\n";
    let faults = |conditions| {
        let games = filter(conditions).parse_pgn(text, &lenient()).unwrap();
        Vec::from_iter(games.iter().map(|game| game.diagnostics().len()))
    };
    assert_eq!(faults(r#"{"where": ["Event=a"]}"#), [0]);
    assert_eq!(faults(r#"{"where": ["Event=b"]}"#), [1]);
}
