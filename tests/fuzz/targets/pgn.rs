//! Any bytes read the same in any chunks and on any threads, and good games survive the round trip.
//! A repaired game does too.
//!
//! The input is sixteen bytes that choose the options and the chunks, then the file. Its first line
//! is also read as a filter's options, and all of it as the JSON of a game.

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
use movetext::{
    Diagnostic, Filter, FilterOptions, Game, Kind, OnError, Options, OutputFormat, ReadOptions,
    RepairOptions, Spelling, parse_pgn,
};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((rolls, file)) = input.split_at_checked(16) else { return };
    let mut dice = Dice(rolls);
    let sizes = [1 + dice.below(64), dice.below(64)];
    let (mut reading, writing) = (dice.read_options(), dice.write_options());
    chunking::assert_chunking_is_invisible(file, &sizes, &reading);
    // Threads are slow to start. A file that starts with a tag is not taken for an archive.
    if dice.below(8) == 1 && file.starts_with(b"[E") {
        threads::assert_threads_are_invisible(file, &sizes, dice.pick(OutputFormat::ALL), &reading);
    }

    reading.on_error = OnError::Keep;
    let text = String::from_utf8_lossy(file);
    for game in games_of(file, &reading).into_iter().chain(Game::from_json(&text)) {
        assert_eq!(Game::from_bytes(&game.to_bytes()).unwrap(), game);
        round_trip::assert_round_trip(&game, &writing);
        let mut repairing = RepairOptions::default();
        (repairing.limit, repairing.max_steps) = (2, 2_000);
        for repair in game.repairs(&repairing).unwrap_or_default() {
            round_trip::assert_round_trip(&repair.game, &writing);
        }
        // It may refuse a game whose text is lost, but never panic.
        let _ = game.mend(&repairing);
    }
    if let Some((first_line, games)) = text.split_once('\n')
        && let Ok(filter) =
            FilterOptions::from_json(first_line, Spelling::SnakeCase).and_then(|it| Filter::new(&it))
    {
        assert_filter_loses_nothing(&filter, games, &reading);
    }
});

fn games_of(file: &[u8], options: &ReadOptions) -> Vec<Game> {
    parse_pgn(file, options).inspect_err(|error| assert_eq!(error.kind(), Kind::NoGame)).unwrap_or_default()
}

fn is_sound(game: &Game) -> bool {
    !game.diagnostics().iter().any(Diagnostic::is_error)
}

/// A reader gives up on a game early, and must still find what a search of the whole game finds.
fn assert_filter_loses_nothing(filter: &Filter, text: &str, options: &ReadOptions) {
    let mut games = games_of(text.as_bytes(), options);
    if !games.is_empty() && games.iter().all(is_sound) {
        games.retain(|game| filter.matches(game));
        assert_eq!(filter.parse_pgn(text, options).unwrap(), games);
    }
}
