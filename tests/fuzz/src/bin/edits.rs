//! Any sequence of edits matches a plain model of the tree, and the game survives the round trip.

#![no_main]

use movetext_fuzz::{dice, edits, round_trip};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut dice = dice::Dice(input);
    let options = dice.write_options();
    round_trip::assert_round_trip(&edits::edited_game(&mut dice), &options);
});
