//! The laws in `../laws`, on random input with a fixed seed. `PROPTEST_CASES` asks for a longer run.

#[path = "../laws/chunking.rs"]
mod chunking;
#[path = "../laws/dice.rs"]
mod dice;
#[path = "../laws/edits.rs"]
mod edits;
mod inputs;
#[path = "../laws/round_trip.rs"]
mod round_trip;
mod shortcut;
#[cfg(feature = "files")]
#[path = "../laws/threads.rs"]
mod threads;

use dice::Dice;
use movetext::{OnError, ReadOptions, parse_pgn};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn rolls(most: usize) -> impl Strategy<Value = Vec<u8>> {
    vec(any::<u8>(), 0..most)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn edited_games_with_hostile_text_survive_the_round_trip(options in rolls(8), edits in rolls(1200)) {
        let game = edits::edited_game(&mut Dice(&edits));
        round_trip::assert_round_trip(&game, &Dice(&options).write_options());
    }

    #[test]
    fn games_of_damaged_files_survive_the_round_trip(options in rolls(8), file in rolls(600)) {
        let mut reading = ReadOptions::default();
        reading.on_error = OnError::Keep;
        for game in parse_pgn(inputs::damaged_file(&mut Dice(&file)), &reading).unwrap() {
            round_trip::assert_round_trip(&game, &Dice(&options).write_options());
        }
    }

    #[test]
    fn the_shortcut_reads_random_games_as_the_lexer_does(game in vec(any::<u8>(), 400)) {
        shortcut::assert_shortcut_is_invisible(&mut Dice(&game));
    }

    #[test]
    fn any_chunking_gives_the_same_games_and_diagnostics(
        options in rolls(12),
        file in rolls(400),
        sizes in vec(0..40_usize, 0..4),
    ) {
        let (file, sizes) = (inputs::damaged_file(&mut Dice(&file)), [&sizes[..], &[1]].concat());
        chunking::assert_chunking_is_invisible(&file, &sizes, &Dice(&options).read_options());
    }

    #[cfg(feature = "files")]
    #[test]
    fn threads_give_the_output_and_diagnostics_of_one(
        options in rolls(12),
        file in rolls(1200),
        sizes in vec(1..300_usize, 1..4),
    ) {
        let (file, mut dice) = (inputs::damaged_file(&mut Dice(&file)), Dice(&options));
        let to = dice.pick(movetext::OutputFormat::ALL);
        threads::assert_threads_are_invisible(&file, &sizes, to, &dice.read_options());
    }
}
