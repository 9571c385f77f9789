//! Sorting by tags.

use movetext::{Game, MissingTags, SortOrder};

use crate::games;

/// Sorts games that each have one value, where `None` is no tag.
fn sorted(order: &str, values: &[Option<&str>]) -> Vec<Option<String>> {
    let (tag, order) = (order.trim_start_matches('-'), order.parse::<SortOrder>().unwrap());
    let game = |value: &Option<&str>| {
        let mut game = Game::default();
        game.update_tags(value.map(|value| (tag, value))).unwrap();
        game
    };
    let mut games: Vec<_> = values.iter().map(game).collect();
    games.sort_by_cached_key(|game| order.key(game));
    games.iter().map(|game| game.tags().get(tag).map(str::to_owned)).collect()
}

/// The first `known` values are in order, and the others unknown.
fn assert_order(tag: &str, values: &[&str], known: usize) {
    let owned =
        |values: Vec<Option<&str>>| Vec::from_iter(values.into_iter().map(|value| value.map(str::to_owned)));
    let (known, unknown) = values.split_at(known);
    let rising: Vec<_> = known.iter().copied().map(Some).collect();
    let falling: Vec<_> = rising.iter().rev().copied().collect();
    let unknown: Vec<_> = unknown.iter().copied().map(Some).chain([None]).collect();
    assert_eq!(sorted(tag, &[&unknown[..], &falling].concat()), owned([&rising[..], &unknown].concat()));
    assert_eq!(
        sorted(&format!("-{tag}"), &[&unknown[..], &rising].concat()),
        owned([falling, unknown].concat())
    );
}

#[test]
fn values_sort_as_what_they_are_and_unknown_ones_last_either_way() {
    assert_order("WhiteElo", &["-20", "-3", "0", "0.5", " 900", "2400", "?", ""], 6);
    assert_order("White", &["Tal", "Tal, M", "Talbot", "Žižek", "?"], 4);
    assert_order(
        "Date",
        &["1851.??.??", "1851.06.??", "1851-6-9", "1851.06.21", "1852.01.01", "????.??.??", "soon"],
        5,
    );
}

#[test]
fn numbers_come_before_text_either_way() {
    let values = [Some("unrated"), Some("1"), Some("2")];
    assert_eq!(sorted("-WhiteElo", &values), ["2", "1", "unrated"].map(|value| Some(value.to_owned())));
}

#[test]
fn a_later_tag_settles_ties_only() {
    let order: SortOrder = "White, -Round".parse().unwrap();
    let mut games =
        games("[White \"ab\"] [Round \"3\"] *\n[White \"a\"] [Round \"1\"] *\n[White \"a\"] [Round \"2\"] *");
    games.sort_by_cached_key(|game| order.key(game));
    assert_eq!(games.iter().map(|game| game.tags().get("Round").unwrap()).collect::<String>(), "213");
}

#[test]
fn an_order_that_cannot_be_read_is_refused() {
    for (text, cause) in [
        ("", "lacks a tag"),
        ("Date,", "lacks a tag"),
        ("-white_elo", "write WhiteElo"),
        ("a b", "name of a tag"),
    ] {
        assert!(text.parse::<SortOrder>().unwrap_err().message().contains(cause), "{text}");
    }
}

#[test]
fn a_tag_is_missing_only_if_no_part_of_the_input_has_it() {
    let mut whole = MissingTags::default();
    for part in ["", "[Date \"1\"] *", "", "[Site \"1\"] [ROUND2 \"1\"] *"] {
        let mut missing = MissingTags::new(["Date", "Site", "Round2"]);
        games(part).iter().for_each(|game| missing.see(game));
        whole.merge(missing);
    }
    assert_eq!(whole.notes(), ["no game has the tag Round2; did you mean ROUND2?"]);
}
