//! Filters, order and openings, beyond the conformance cases.

mod brute_force;
#[cfg(feature = "files")]
#[path = "../laws/counting.rs"]
mod counting;
#[path = "../laws/dice.rs"]
#[expect(dead_code, reason = "it also serves the laws")]
mod dice;
#[path = "../laws/filtering.rs"]
mod filtering;
mod left_out;
mod ordering;
mod random_games;
mod tallies;

use movetext::{Filter, FilterOptions, Game, OnError, Options, ReadOptions, Spelling, parse_pgn};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// `PROPTEST_CASES` asks for a longer run.
fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn rolls(count: usize) -> impl Strategy<Value = Vec<u8>> {
    vec(any::<u8>(), count).no_shrink()
}

fn lenient() -> ReadOptions {
    let mut options = ReadOptions::default();
    (options.on_error, options.variants) = (OnError::Keep, true);
    options
}

fn games(text: &str) -> Vec<Game> {
    parse_pgn(text, &lenient()).unwrap()
}

fn filter(json: &str) -> Filter {
    Filter::new(&FilterOptions::from_json(json, Spelling::SnakeCase).unwrap()).unwrap()
}
