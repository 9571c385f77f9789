//! How the input is cut into chunks changes nothing, and checking agrees with reading.

use movetext::{Checker, Diagnostic, Game, Kind, OnError, Parser, ReadOptions, Report};

/// Games are held as snapshots, which include their source, place and diagnostics.
#[derive(Debug, PartialEq)]
struct Reading {
    items: Vec<(Option<Diagnostic>, Option<Game>, Vec<u8>)>,
    skipped: u64,
    diagnostics: Vec<Diagnostic>,
}

/// Cuts `input` into chunks of these sizes, over and over. One at least must be above zero.
pub fn assert_chunking_is_invisible(input: &[u8], sizes: &[usize], options: &ReadOptions) {
    let mut rest = input;
    let cut = |&size: &usize| rest.split_off(..size.min(rest.len())).filter(|c| size == 0 || !c.is_empty());
    let chunks: Vec<&[u8]> = sizes.iter().cycle().map_while(cut).collect();
    let text = String::from_utf8_lossy(input);

    let (whole, report) = (read(&[input], options), check(&[input], options));
    assert_eq!(read(&chunks, options), whole, "{text:?}");
    assert_eq!(check(&chunks, options), report, "{text:?}");

    if options.on_error != OnError::Skip {
        let games = || whole.items.iter().filter_map(|(_, game, _)| game.as_ref());
        assert_eq!(report.games, games().count() as u64, "{text:?}");
        assert_eq!(report.plies, games().map(|game| game.ply_count() as u64).sum::<u64>(), "{text:?}");
        if options.max_diagnostics == ReadOptions::default().max_diagnostics {
            let all = || games().flat_map(Game::diagnostics).chain(&whole.diagnostics);
            let (errors, count) =
                (all().filter(|found| found.is_error()).count() as u64, all().count() as u64);
            let is_cut = all().any(|found| found.kind == Kind::LimitExceeded);
            assert!(
                is_cut || (report.errors, report.warnings) == (errors, count - errors),
                "{text:?}\n{report:?}"
            );
        }
        let told = games().flat_map(Game::diagnostics).take(report.diagnostics.len());
        assert!(told.zip(&report.diagnostics).all(|(a, b)| a == b), "{text:?}\n{whole:?}\n{report:?}");
    }
}

fn read(chunks: &[&[u8]], options: &ReadOptions) -> Reading {
    let mut parser = Parser::new(options);
    let mut results = Vec::new();
    for chunk in chunks {
        parser.feed(chunk);
        results.extend(&mut parser);
    }
    parser.finish();
    results.extend(&mut parser);
    let items = results.into_iter().map(|result| {
        let (raised, game) = match result {
            Ok(game) => (None, Some(game)),
            Err(error) => (error.diagnostic().cloned(), error.into_game()),
        };
        let snapshot = game.as_ref().map(Game::to_bytes).unwrap_or_default();
        (raised, game, snapshot)
    });
    Reading { items: items.collect(), skipped: parser.skipped(), diagnostics: parser.diagnostics().to_vec() }
}

fn check(chunks: &[&[u8]], options: &ReadOptions) -> Report {
    let mut checker = Checker::new(options);
    chunks.iter().for_each(|chunk| checker.feed(chunk));
    checker.finish()
}
