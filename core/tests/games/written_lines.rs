//! The writer's shortcuts give the tokens of a game's nodes, on lines filled one token at a time.

use movetext::{Color, Game, NodeId, WriteOptions};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const CLOCKS: &[Option<(f64, &str)>] = &[
    None,
    None,
    Some((0.0, "0:00:00")),
    Some((3599.0, "0:59:59")),
    Some((35_999.0, "9:59:59")),
    Some((36_000.0, "10:00:00")),
    Some((61.5, "0:01:01.5")),
];
const COMMENTS: &[&str] =
    &["", "", "", "", "", "", "a", "Two words", "A remark of several words, and one incomprehensibly long"];

fn filled(tokens: &[String], width: usize) -> String {
    let mut lines = vec![tokens[0].clone()];
    for token in &tokens[1..] {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + token.len() <= width => *line += &format!(" {token}"),
            _ => lines.push(token.clone()),
        }
    }
    lines.join("\n")
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn lines_hold_as_many_tokens_as_fit(
        plies in vec((any::<Index>(), select(CLOCKS), select(COMMENTS)), 0..300),
        is_annotated: bool,
        first_number in select(&[1, 950][..]),
        width in select(&[Some(1), Some(9), Some(24), Some(79), None][..]),
    ) {
        let fen = format!("r3k2r/pPppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPpP/R3K2R b KQkq - 0 {first_number}");
        let mut game = Game::new(Some(&fen), None).unwrap();
        let (mut node, mut tokens, mut needs_number) = (NodeId::ROOT, Vec::new(), true);
        for (choice, clock, comment) in plies {
            let position = game.end().position().unwrap();
            let moves = position.legal_moves();
            if moves.is_empty() {
                break;
            }
            node = game.add(node, *choice.get(&moves)).unwrap();
            match position.turn() {
                Color::White => tokens.push(format!("{}.", position.fullmove_number())),
                Color::Black => tokens.extend(needs_number.then(|| format!("{}...", position.fullmove_number()))),
            }
            tokens.extend(game.end().san());
            let bare = tokens.len();
            if let Some((seconds, written)) = clock.filter(|_| is_annotated) {
                game.set_clock(node, Some(seconds)).unwrap();
                tokens.push(format!("{{[%clk {written}]}}"));
            }
            if is_annotated && !comment.is_empty() {
                game.set_comments(node, &[comment]).unwrap();
                tokens.extend(format!("{{{comment}}}").split(' ').map(str::to_owned));
            }
            needs_number = tokens.len() > bare;
        }
        tokens.push("*".into());
        let mut options = WriteOptions::default();
        options.width = width;
        let text = game.pgn_with(&options).unwrap();
        prop_assert_eq!(text.split_once("\n\n").unwrap().1.trim_end(), filled(&tokens, width.unwrap_or(usize::MAX)));
    }
}
