//! Any bytes read the same in any chunks, on any threads, with or without the shortcuts, and whether they
//! are checked, built into games or filtered. Good games survive the round trip.
//!
//! The input is sixteen bytes that choose the options and the chunks, then the file.

#![no_main]

use movetext::{EvalPov, Filter, FilterOptions, Game, OnError, Options, OutputFormat, ReadOptions, Spelling};
use movetext_fuzz::filtering::{FILTERS, assert_filter_loses_nothing};
use movetext_fuzz::{chunking, games_of, round_trip, split, threads};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((mut dice, file)) = split(input) else { return };
    let (sizes, flags) = ([1 + dice.below(64), dice.below(64)], dice.byte());
    let filter = FilterOptions::from_json(dice.pick(FILTERS), Spelling::SnakeCase).unwrap();
    let (mut reading, writing) = (dice.read_options(), dice.write_options());
    reading.variants |= flags & 1 != 0;
    reading.engine_comments |= flags & 2 != 0;
    if flags & 4 != 0 {
        reading.eval_pov = EvalPov::Mover;
    }

    chunking::assert_chunking_is_invisible(file, &sizes, &reading);
    assert_filter_loses_nothing(&Filter::new(&filter).unwrap(), file, &reading);
    // Threads are slow to start. A file that starts with a tag is not taken for an archive.
    if flags >> 5 == 1 && file.starts_with(b"[E") {
        threads::assert_threads_are_invisible(file, &sizes, dice.pick(OutputFormat::ALL), &reading);
    }

    reading.on_error = OnError::Keep;
    let games = games_of(file, &reading);
    games.iter().for_each(|game| round_trip::assert_round_trip(game, &writing));
    assert_shortcuts_are_invisible(file, &games, &reading);
});

/// A shortcut is taken only where enough text follows, and never at a tab.
fn assert_shortcuts_are_invisible(file: &[u8], games: &[Game], options: &ReadOptions) {
    let usual = ReadOptions::default();
    let Ok(text) = str::from_utf8(file) else { return };
    if options.encoding != usual.encoding || options.max_game_bytes != usual.max_game_bytes {
        return;
    }
    // A comment that the input ends in takes the padding in, and so moves the place of a missing result.
    let end = text.trim_end().len() as u64;
    let view = |games: &[Game]| {
        Vec::from_iter(games.iter().map(|game| {
            let places =
                Vec::from_iter(game.diagnostics().iter().map(|found| (found.kind, found.offset.min(end))));
            let values = game.walk().map(|node| (node.mv(), node.nags().to_vec(), node.clock(), node.eval()));
            (Vec::from_iter(values), places, game.tags().clone(), game.result())
        }))
    };
    // A space after one of these would make it the start of a tag.
    let padding = if text.ends_with("[Event") || text.ends_with("[FEN") { "\t" } else { " " }.repeat(100);
    assert_eq!(view(&games_of(format!("{text}{padding}"), options)), view(games));
    let tabbed: String = text.split_inclusive('\n').map(tabs_before_moves).collect();
    assert_eq!(view(&games_of(format!("{tabbed}{padding}"), options)), view(games), "{tabbed:?}");
}

/// Only on a line of plain movetext, where a tab means what a space does.
fn tabs_before_moves(line: &str) -> String {
    let is_plain = line.starts_with("1.") && !line.contains('"');
    if is_plain { line.replace(". ", ".\t").replace(" {", "\t{") } else { line.to_owned() }
}
