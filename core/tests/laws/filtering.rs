//! A reader with a filter gives the games that match, as they are without it.

use movetext::{Filter, Game, OnError, Parser, ReadOptions};

/// Filters that decide by the tags, early, late, and in a variation.
pub const FILTERS: &[&str] = &[
    r#"{"where": ["Event=b"]}"#,
    r#"{"player": "w", "invert": true}"#,
    r#"{"moves": "1. e4 e5"}"#,
    r#"{"pieces": "Pd4", "variations": true}"#,
    r#"{"pieces": "Pe2 pd5"}"#,
    r#"{"min_plies": 1, "max_plies": 3}"#,
    r#"{"ending": "checkmate"}"#,
    r#"{"material": "KQ*R*B*N*PPPPPPPvKQ*R*B*N*P*", "either_color": true, "lasting": 2}"#,
];

/// The games, and the parser that has read them.
pub fn read(mut parser: Parser, text: &[u8]) -> (Vec<Game>, Parser) {
    parser.feed(text);
    parser.finish();
    (parser.by_ref().map(Result::unwrap).collect(), parser)
}

pub fn assert_filter_loses_nothing(filter: &Filter, text: &[u8], options: &ReadOptions) {
    let mut options = options.clone();
    // Where reading goes on after a game that is past a limit depends on whether it is played.
    (options.on_error, options.max_depth, options.max_game_bytes) = (OnError::Keep, 1000, 1 << 20);
    let case = || format!("{:?} {options:?} {:?}", String::from_utf8_lossy(text), filter.options());

    let (mut all, unfiltered) = read(Parser::new(&options), text);
    let (matches, filtered) = read(Parser::new(&options).with_filter(filter), text);
    assert_eq!(filtered.sifted().games, all.len() as u64, "{}", case());
    all.retain(|game| filter.matches(game));
    let view = |games: &[Game]| {
        Vec::from_iter(games.iter().map(|game| (game.offset(), game.pgn(), game.diagnostics().to_vec())))
    };
    assert_eq!(view(&matches), view(&all), "{}", case());
    assert_eq!(filtered.diagnostics(), unfiltered.diagnostics(), "{}", case());
}
