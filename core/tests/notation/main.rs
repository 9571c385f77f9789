//! Properties of notation that no list of cases can cover.

mod boards;
mod epd;
mod reasons;

use movetext::Board;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A board after random play from the start, or from a position rich in castling and promotion.
fn boards() -> impl Strategy<Value = Board> {
    let starts = [
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "r3k2r/1P1p2p1/1q3n2/2P1p3/3p1P2/2N2Q2/1p2P1P1/R3K2R w KQkq - 0 1",
        "1r3kr1/2pp4/1q6/4P3/2p5/4Q3/1P1P4/1R3KR1 w GBgb - 0 1",
    ];
    (prop::sample::select(starts.to_vec()), prop::collection::vec(any::<Index>(), 0..60)).prop_map(
        |(fen, picks)| {
            let mut board = Board::from_fen(fen).unwrap();
            for pick in picks {
                let moves = board.legal_moves();
                if !moves.is_empty() {
                    board.push(*pick.get(&moves)).unwrap();
                }
            }
            board
        },
    )
}
