//! Laws of descriptive notation, on random games. Its spellings are the conformance set's to test.

use movetext::{
    Board, BoardOptions, Game, Language, NodeId, Notation, OnError, Parser, Position, ReadOptions, Style,
    Variant, WriteOptions, parse_pgn,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Like pieces, promotions, en passant, and Chess960's castling.
const FENS: [&str; 3] = [
    "1n2k1n1/PPP3PP/8/2pP4/8/1Q1Q4/ppp3pp/1N1QK1N1 w - c6 0 1",
    "r3k2r/1b1n1n1b/8/8/8/8/B2N1N1B/R3K2R w KQkq - 0 1",
    "1rk3r1/pppppppp/8/8/8/8/PPPPPPPP/1RK3R1 w GBgb - 0 1",
];

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "P", "K", "Q", "Kt", "B.", "R's", "-", "–", "x", " to ", " takes ", "4", "3d.", "sq", " ", " ", "  ", "\n", "(", ")", "/", "ch", "!",
    "1. P-K4 ", "P-K4", "N-B3", "Castles", "O", "Resigns", "[A]", "e.p.", ", and wins", "2.", "1-0", "{a}", "é",
];

fn reading() -> ReadOptions {
    let mut options = ReadOptions::default();
    (options.notation, options.on_error, options.variants) = (Notation::Descriptive, OnError::Keep, true);
    options
}

fn starts() -> Vec<Board> {
    let of_variant = |&variant| Board::from_position(Position::start(variant), &BoardOptions::default());
    Variant::ALL.iter().map(of_variant).chain(FENS.map(|fen| Board::from_fen(fen).unwrap())).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
 max_shrink_iters: 50, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back_with_or_without_the_history(
        start in 0..starts().len(),
        choices in prop::collection::vec(0..1000usize, 0..80),
    ) {
        let (mut board, style) = (starts().swap_remove(start), Style::new(Language::ENGLISH, Notation::Descriptive));
        let mut written = Vec::new();
        for choice in choices {
            let moves = board.legal_moves();
            let Some(&mv) = moves.get(choice % moves.len().max(1)) else { break };
            let text = board.san_with(mv, style).unwrap();
            prop_assert_eq!(board.parse_san_with(&text, style).unwrap(), mv);
            prop_assert_eq!(board.position().parse_san_with(&text, style).unwrap(), mv);
            prop_assert!(mv.dropped().is_some() || !text.contains(|c| ('a'..='h').contains(&c)) || text.contains(' '));
            board.push(mv).unwrap();
            written.push(text);
        }
        let mut game = Game::from_board(&board);
        prop_assert_eq!(&game.sans_with(style), &written);
        prop_assert_eq!(game.end().san_with(style), written.pop());
        game.add(NodeId::ROOT, board.start().legal_moves()[0]).unwrap();
        let mut options = WriteOptions::default();
        options.notation = Notation::Descriptive;
        let again = parse_pgn(game.pgn_with(&options).unwrap(), &reading()).unwrap().remove(0);
        prop_assert_eq!((again.diagnostics(), again.pgn()), (&[][..], game.pgn()));
    }

    #[test]
    fn any_text_reads_alike_whole_and_a_byte_at_a_time(
        words in prop::collection::vec(prop::sample::select(WORDS), 0..40),
    ) {
        let text = format!("1. P-Q4 {}", words.concat());
        let in_chunks = |len: usize| {
            let (mut parser, mut games) = (Parser::new(&reading()), Vec::new());
            for chunk in text.as_bytes().chunks(len) {
                parser.feed(chunk);
                games.extend(&mut parser);
            }
            parser.finish();
            games.into_iter().chain(parser).map(|game| game.unwrap().to_json()).collect::<Vec<_>>()
        };
        prop_assert_eq!(in_chunks(text.len()), in_chunks(1));
    }
}

#[test]
fn readings_that_multiply_end_in_an_ambiguity() {
    let text = "N-B3 N-B3 P-R3 P-R3 P-N3 P-N3 P-R4 P-R4 B-N2 B-N2 ".repeat(1000);
    let game = parse_pgn(text, &reading()).unwrap().remove(0);
    assert_eq!(game.diagnostics()[0].kind, movetext::Kind::AmbiguousMove);
}
