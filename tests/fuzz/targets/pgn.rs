//! Any bytes read the same in any chunks and on any threads, and good games survive the round trip.
//!
//! The input is sixteen bytes that choose the options and the chunks, then the file.

#![no_main]

#[path = "../../../core/tests/laws/chunking.rs"]
mod chunking;
#[expect(dead_code)]
#[path = "../../../core/tests/laws/dice.rs"]
mod dice;
#[path = "../../../core/tests/laws/round_trip.rs"]
mod round_trip;
#[path = "../../../core/tests/laws/threads.rs"]
mod threads;

use dice::Dice;
use movetext::{Game, OnError, OutputFormat, parse_pgn};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((rolls, file)) = input.split_at_checked(16) else { return };
    let mut dice = Dice(rolls);
    let sizes = [1 + dice.below(64), dice.below(64)];
    let (mut reading, writing) = (dice.read_options(), dice.write_options());
    reading.variants = dice.below(2) == 0;
    chunking::assert_chunking_is_invisible(file, &sizes, &reading);
    // Threads are slow to start. A file that starts with a tag is not taken for an archive.
    if dice.below(8) == 1 && file.starts_with(b"[E") {
        threads::assert_threads_are_invisible(file, &sizes, dice.pick(OutputFormat::ALL), &reading);
    }

    reading.on_error = OnError::Keep;
    for game in parse_pgn(file, &reading).unwrap() {
        assert_eq!(Game::from_bytes(&game.to_bytes()).unwrap(), game);
        round_trip::assert_round_trip(&game, &writing);
    }
});
