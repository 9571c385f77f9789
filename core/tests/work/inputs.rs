//! Texts that end in one fragment, many times over.

use std::env;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

const POSITION: &str = "4k3/8/8/8/8/8/8/R3K3 w - - ";

#[rustfmt::skip]
const PGN_HEADS: &[&str] = &[
    "", "title\n", "1. e4 ", "1. Ke3 ", "1. e4 (", "1. e4 {", "1. e4 {[%clk ", "[Event \"", "[Event \"x\"]\n",
    "[Result \"0-0\"] 1. e4 ", "[Variant \"Duck\"] ", "[FEN \"x\"] ",
];
#[rustfmt::skip]
const PARTS: &[&str] = &[
    "a", "e4", "1", ".", " ", " ", "\n", "\n", "{", "}", "(", ")", "[", "]", "\"", "\\", ";", "%", "[%", "[%cal", "[%clk",
    "$", "+", "-", "!", "/", ",", ":", "0-0", "*", "“", "`", "[A ", "[pgn", "1.", "d4", "c0 ", "bm ",
];
/// Each of these was quadratic once.
const KNOWN: [(bool, &str, &str); 4] = [
    (false, "1. Ke3 ", "a."),
    (false, "", "1 {\n"),
    (false, "1. e4 {", "[%cala"),
    (true, "c0 ", "\\\"a\\\" "),
];

#[derive(Debug)]
pub struct Input {
    pub is_epd: bool,
    head: &'static str,
    fragment: String,
}

impl Input {
    pub fn text(&self, count: usize) -> String {
        [if self.is_epd { POSITION } else { "" }, self.head, &self.fragment.repeat(count)].concat()
    }
}

/// `MOVETEXT_FRAGMENTS` asks for a longer search.
pub fn inputs() -> Vec<Input> {
    let pgn = select(PGN_HEADS).prop_map(|head| (false, head));
    let epd = select(&["", "c0 ", "pv ", "x \""][..]).prop_map(|head| (true, head));
    let random = (prop_oneof![3 => pgn, 1 => epd], prop::collection::vec(select(PARTS), 1..5))
        .prop_map(|((is_epd, head), parts)| Input { is_epd, head, fragment: parts.concat() });
    let count = env::var("MOVETEXT_FRAGMENTS").map_or(100, |count| count.parse().unwrap());
    let mut runner = TestRunner::deterministic();
    let known = KNOWN.map(|(is_epd, head, fragment)| Input { is_epd, head, fragment: fragment.into() });
    known.into_iter().chain((0..count).map(|_| random.new_tree(&mut runner).unwrap().current())).collect()
}
