//! Properties of notation that no list of cases can cover.

mod boards;
mod epd;
mod reasons;

use movetext::{Board, BoardOptions, Variant};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn boards() -> impl Strategy<Value = Board> {
    boards_of(Just(Variant::Chess))
}

/// Half of them are chess.
fn boards_of_any_variant() -> impl Strategy<Value = Board> {
    boards_of(prop_oneof![Just(Variant::Chess), prop::sample::select(&Variant::ALL[1..])])
}

/// A board after random play from the start, or from a position rich in castling and promotion.
fn boards_of(variants: impl Strategy<Value = Variant>) -> impl Strategy<Value = Board> {
    let starts = [
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "r3k2r/1P1p2p1/1q3n2/2P1p3/3p1P2/2N2Q2/1p2P1P1/R3K2R w KQkq - 0 1",
        "1r3kr1/2pp4/1q6/4P3/2p5/4Q3/1P1P4/1R3KR1 w GBgb - 0 1",
    ];
    let picks = prop::collection::vec(any::<Index>(), 0..60);
    (variants, prop::sample::select(starts.to_vec()), picks).prop_map(|(variant, fen, picks)| {
        let mut options = BoardOptions::default();
        options.variant = Some(variant);
        let has_own_start = matches!(variant, Variant::Horde | Variant::RacingKings);
        let mut board = Board::new((!has_own_start).then_some(fen), &options).unwrap();
        for pick in picks {
            let moves = board.legal_moves();
            if !moves.is_empty() {
                board.push(*pick.get(&moves)).unwrap();
            }
        }
        board
    })
}
