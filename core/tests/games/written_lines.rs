//! The writer's shortcuts give the tokens of a game's nodes, on lines filled one token at a time.

use movetext::{Color, ConvertOptions, Eval, Game, NodeId, Source, WriteOptions, convert};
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
const EVALS: &[Option<(i32, &str)>] = &[
    None,
    None,
    None,
    Some((0, "0.00")),
    Some((-7, "-0.07")),
    Some((999, "9.99")),
    Some((-9999, "-99.99")),
    Some((10_000, "100.00")),
];
const NAGS: &[&[u8]] = &[&[], &[], &[], &[], &[6], &[10], &[1, 2]];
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
        plies in vec((any::<Index>(), select(CLOCKS), select(COMMENTS), select(EVALS), select(NAGS)), 0..300),
        (has_clocks, annotated_plies) in (any::<bool>(), select(&[0, 5, 300][..])),
        first_number in select(&[1, 950][..]),
        width in select(&[Some(1), Some(9), Some(24), Some(79), None][..]),
    ) {
        let fen = format!("r3k2r/pPppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPpP/R3K2R b KQkq - 0 {first_number}");
        let mut game = Game::new(Some(&fen), None).unwrap();
        let (mut node, mut tokens, mut needs_number) = (NodeId::ROOT, Vec::new(), true);
        for (ply, (choice, clock, comment, eval, nags)) in plies.into_iter().enumerate() {
            let is_annotated = ply < annotated_plies;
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
            if is_annotated {
                game.set_nags(node, nags).unwrap();
                tokens.extend(nags.iter().map(|nag| format!("${nag}")));
            }
            let commands = tokens.len();
            if let Some((cp, written)) = eval.filter(|_| is_annotated) {
                game.set_eval(node, Some(Eval::new(Some(cp), None, None).unwrap())).unwrap();
                tokens.push(format!("[%eval {written}]"));
            }
            if let Some((seconds, written)) = clock.filter(|_| has_clocks) {
                game.set_clock(node, Some(seconds)).unwrap();
                tokens.push(format!("[%clk {written}]"));
            }
            if tokens.len() > commands {
                tokens[commands].insert(0, '{');
                tokens.last_mut().unwrap().push('}');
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
        let mut conversion = ConvertOptions::default();
        conversion.write = options;
        prop_assert_eq!(converted(&text, &conversion), text);
    }
}

fn converted(text: &str, options: &ConvertOptions) -> String {
    let mut out = Vec::new();
    convert(Source::new(text.as_bytes()), &mut out, options, &mut |_, _| true).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn a_conversion_writes_each_move_in_its_canonical_form() {
    for (fen, read, written) in [
        // The knight on c3 is pinned, unless what pins it is taken.
        ("4k3/8/8/8/1b6/2N5/8/4K1N1 w - -", "Nge2", "Ne2"),
        ("4k3/8/8/8/8/2N5/8/4K1N1 w - -", "Ng1e2", "Nge2"),
        ("4k3/8/8/8/4r3/8/4R2R/4K3 w - -", "Re2xe4", "Rxe4+"),
        ("k7/8/8/8/R3r3/8/4R3/4K3 b - -", "Kb8 Re2xe4", "Kb8 2. Rexe4"),
        ("6k1/8/8/Q2Q4/8/8/8/Q3K3 b - -", "Kh7 Qa5a2", "Kh7 2. Qa5a2"),
        ("6k1/8/8/Q2Q4/8/8/8/Q3K3 b - -", "Kh7 Qa1a3", "Kh7 2. Q1a3"),
        ("5k2/8/8/8/8/8/8/4K2R w K -", "0-0", "O-O+"),
        ("1n2k3/P7/8/8/8/8/8/4K3 w - -", "axb8Q", "axb8=Q+"),
        ("4k3/8/8/8/8/8/8/4K3 w - -", "--", "--"),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - -", "Ra8+", "Ra8#"),
        // Only taking en passant answers the check, and only at once.
        ("8/8/6pp/6pk/5p2/7K/6P1/8 w - -", "g4", "g4+"),
        ("8/8/6pp/6pk/5p2/7K/6P1/8 w - -", "g4 fxg3", "g4+ fxg3"),
        ("8/8/6pp/6pk/5p2/6PK/8/8 w - -", "g4", "g4#"),
        ("6k1/5ppp/8/8/3p4/8/4P3/R3K3 w - -", "Ra2 Kh8 2. e4 Kg8 3. Ra8", "Ra2 Kh8 2. e4 Kg8 3. Ra8#"),
    ] {
        // The shortcut for reading stops short of the end of the text.
        let text = format!("[FEN \"{fen} 0 1\"]\n\n{read} *{}", "\n".repeat(100));
        let out = converted(&text, &ConvertOptions::default());
        assert_eq!(out.trim_end().lines().last().unwrap().split_once(' ').unwrap().1, format!("{written} *"));
    }
}
