//! Any condition is refused or picks the same games while reading as after it, and the ways to widen one
//! lose no game. Duplicates and openings do not depend on how a game is written.
//!
//! The input is sixteen bytes of choices, a line such as `pieces:Nf3;where:WhiteElo>2400`, then the file.

#![no_main]

use movetext::{Comparison, Condition, Filter, FilterOptions, Game, Openings, Options, SortOrder, UniqueBy};
use movetext_fuzz::counting::assert_counting_is_as_listing;
use movetext_fuzz::filtering::assert_filter_loses_nothing;
use movetext_fuzz::{games_of, lenient, split};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((mut dice, text)) = split(input) else { return };
    let text = String::from_utf8_lossy(text);
    let (line, file) = text.split_once('\n').unwrap_or((&text, ""));
    let games = games_of(file, &lenient());

    let options = conditions(line);
    if let Ok(filter) = Filter::new(&options) {
        assert_filter_loses_nothing(&filter, file.as_bytes(), &lenient());
        assert_counting_is_as_listing(&filter, file.as_bytes(), &lenient());
        games.iter().for_each(|game| assert_widening_loses_nothing(&options, game));
    }
    if let [first, .., last] = &games[..] {
        assert_sorting_compares_as_where(dice.pick(&["Date", "WhiteElo", "Round", "Result"]), first, last);
    }
    let mut catalogue = Openings::default();
    let is_catalogue = catalogue.add(file).is_ok();
    let mut copy = Openings::default();
    if is_catalogue {
        copy.add(catalogue.to_tsv()).unwrap();
        assert_eq!(copy.to_tsv(), catalogue.to_tsv());
    }
    for game in games.iter().filter(|game| !game.has_errors()) {
        assert_is_found_by_its_own_facts(game);
        let rewritten = games_of(game.pgn(), &lenient()).remove(0);
        assert_eq!(UniqueBy::Moves.key(&rewritten), UniqueBy::Moves.key(game));
        assert_eq!(catalogue.classify(game), catalogue.classify_board(&game.end().board().unwrap()));
        assert!(!is_catalogue || copy.classify(&rewritten) == catalogue.classify(game));
    }
});

/// Those that cannot be set are left out.
fn conditions(line: &str) -> FilterOptions {
    let mut options = FilterOptions::default();
    for (name, value) in line.split(';').filter_map(|part| part.split_once(':')) {
        let _ = match name {
            "where" if !value.starts_with('[') => options.set(name, &json!([value])),
            _ => options.set_text(name, value),
        };
    }
    options
}

fn holds(game: &Game, mut options: FilterOptions, change: impl FnOnce(&mut FilterOptions)) -> bool {
    change(&mut options);
    Filter::new(&options).unwrap().matches(game)
}

fn assert_widening_loses_nothing(options: &FilterOptions, game: &Game) {
    let mut plain = options.clone();
    plain.invert = false;
    let is_match = holds(game, plain.clone(), |_| {});
    assert_ne!(holds(game, plain.clone(), |options| options.invert = true), is_match);
    if is_match && (plain.position.is_some() || plain.pieces.is_some() || plain.material.is_some()) {
        assert!(holds(game, plain.clone(), |options| options.either_color = true));
        assert!(holds(game, plain.clone(), |options| options.variations = true));
        assert!(holds(game, plain, |options| options.lasting = 1));
    }
}

fn assert_is_found_by_its_own_facts(game: &Game) {
    let mut own = FilterOptions::default();
    own.position = Some(game.end().board().unwrap().fen());
    (own.min_plies, own.max_plies) = (Some(game.ply_count()), Some(game.ply_count()));
    let filter = Filter::new(&own).unwrap();
    assert_eq!(filter.parse_pgn(game.pgn(), &lenient()).unwrap().len(), 1);

    let mut named = FilterOptions::default();
    named.white = game.tags().get("White").map(str::to_owned);
    assert!(Filter::new(&named).is_ok_and(|filter| filter.matches(game)) || Filter::new(&named).is_err());
}

/// A tag that `<` puts below another game's sorts before it, if both are dates, numbers or neither.
fn assert_sorting_compares_as_where(tag: &str, game: &Game, other: &Game) {
    let is = |game, comparison, value: &str| {
        let condition = Condition::new(tag, comparison, [value]);
        condition.is_ok_and(|it| holds(game, FilterOptions::default(), |options| options.conditions.push(it)))
    };
    let (Some(own), Some(value)) = (game.tags().get(tag), other.tags().get(tag)) else { return };
    assert!(!(is(game, Comparison::In, value) && is(game, Comparison::NotIn, value)));
    if is(game, Comparison::Less, value) && is(other, Comparison::Greater, own) {
        let [up, down] = [tag.to_owned(), format!("-{tag}")].map(|text| text.parse::<SortOrder>().unwrap());
        assert!(up.key(game) < up.key(other) && down.key(game) > down.key(other));
    }
}
