//! Files that are mostly PGN, with the damage that tests a reader's recovery.

use crate::dice::Dice;

const TAGS: &[&str] = &[
    "[White \"Réti\"]",
    "[White \"a \"b\" \\\"]",
    "[Result \"1-0\"]",
    "[Result \"0-0\"]",
    "[Result \"+/-\"]",
    "[Round 3]",
    "[fen \"4k3/8/8/8/8/8/8/4K2R w K\"]",
    "[Site \"open",
    "[SetUp \"1\"]",
    "[FEN \"4k3/P7/8/3pP3/8/8/8/R3K2R w KQ d6\"]",
    "[Variant \"Atomic\"]",
    "[Variant \"Chess960\"]",
];
const LINES: &[&str] = &[
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. O-O",
    "1.e4 { [%eval 0.2] [%clk 0:03:00] } 1...d5 { [%clk 0:02:59] } 2.e5 f5 3.exf6 e.p. Nxf6",
    "{Start} 1. d4 $1 (1. c4!? {a} ({b} 1. Nf3 --) 1... e5) {late} 1... d5 += ; rest }\n2. c4",
    "1. f3 e5 2. g4 Qh4 mate",
    "1. e4 e5 2. Sf3 Sc6 3. Lb5",
    "1. 5254 5755 2. 7163",
    "1. exd6ep Kd7 2. a8(Q) Kxd6 3. 0–0–0 +",
    "1… ♘f6 ½–½",
    "[pgn] 1. e4(!) (=) e5 [?] 2. Ke3 1 - 0 [/pgn]",
    "1. e4 {-0.2/9 5} e5 {[%clk 1:30] +M3/9 1s} 2. d41/2 +/-",
];
const SPACES: &[&str] = &["\n", "\n", "\n\n", "\r\n", "\r", " ", ""];

pub fn damaged_file(dice: &mut Dice) -> Vec<u8> {
    let mut file = Vec::new();
    while !dice.0.is_empty() {
        let mut parts = vec![dice.pick(&["[Event \"x\"]", "[Event \"x\"]", "[Event \"x\"]", ""])];
        parts.extend(dice.list(2, |dice| dice.pick(TAGS)));
        parts.extend([dice.pick(LINES), dice.pick(&["*", "1-0", "0-1", "1/2-1/2", "1-0 {last}", ""])]);
        let mut game: Vec<u8> =
            parts.iter().flat_map(|part| part.bytes().chain(dice.pick(SPACES).bytes())).collect();
        for _ in 0..dice.pick(&[0, 0, 1, 1, 3]) {
            let at = dice.below(game.len() + 1);
            let end = game.len().min(at + dice.pick(&[0, 0, 1, 8]));
            let text = dice.text();
            let new = dice.pick(&[text.as_bytes(), b"", b"{", b"(", b")", b"\xff", b"\n%", b"\xef\xbb\xbf"]);
            game.splice(at..end, new.iter().copied());
        }
        file.extend(game);
    }
    file
}
