//! What is told of the games that were found: their next moves and their openings.

use movetext::{CastlingStyle, FenOptions, NextMoves, Openings, Position, Variant};
use proptest::prelude::*;

use crate::dice::Dice;
use crate::{filter, games, random_games, rolls, seeded};

#[test]
fn next_moves_count_for_the_side_that_plays_them_and_mirrored_ones_for_their_image() {
    let filter = filter(r#"{"pieces": "Pe4 pc5", "either_color": true}"#);
    let mut tally = NextMoves::default();
    for game in games(
        "[WhiteElo \"2000\"] [BlackElo \"1\"] 1. e4 c5 2. Nf3 1-0\n[BlackElo \"2101\"] 1. c4 e5 2. Nc3 0-1\n\
         [BlackElo \"2101\"] 1. h3 e5 2. c4 Nf6 1/2-1/2\n[WhiteElo \"0\"] 1. e4 c5 2. Nf3 *\n1. e4 c5 0-1\n1. d4 *",
    ) {
        let mut part = NextMoves::default();
        part.add(&filter, &game);
        tally.merge(part);
    }
    let rows = tally.rows();
    let rows = rows.iter().map(|row| (row.san.as_deref(), row.games, row.score(), row.mean_rating()));
    assert_eq!(
        Vec::from_iter(rows),
        [
            (Some("Nf3"), 3, Some(0.75), Some(2050.5)),
            (Some("Nc6"), 1, Some(0.0), None),
            (None, 1, Some(0.0), None)
        ]
    );
}

fn catalogue() -> Openings {
    let mut openings = Openings::default();
    openings
        .add("[ECO \"C02\"] [Opening \"\\\"Advance\\\"\"] 1. e4 e6 2. e5 d5 *\n[ECO \"A40\"] 1. d4 *")
        .unwrap();
    openings
}

#[test]
fn a_catalogue_reads_back_from_its_table() {
    let mut copy = Openings::default();
    copy.add(catalogue().to_tsv()).unwrap();
    assert_eq!((copy.len(), copy), (2, catalogue()));
}

#[test]
fn odd_names_read_back_from_a_catalogue_s_table() {
    let [mut openings, mut copy] = [(); 2].map(|()| Openings::default());
    openings.add("pgn\teco\tname\n1. e4\t\u{feff}B\0\t\" King \"\n1. d4\tA40\tEco\n").unwrap();
    let table = openings.to_tsv();
    assert!(table.contains("\nB\tKing\t") && table.contains("\nA40\tEco\t"), "{table}");
    copy.add(table).unwrap();
    assert_eq!(copy, openings);
    assert!(copy.add("eco\tname\tpgn\n\0\t\t1. c4").is_err());
}

#[test]
fn labelling_sets_only_the_tags_that_the_catalogue_knows() {
    let labels = |mut game| {
        (
            catalogue().label(&mut game),
            ["ECO", "Opening"].map(|tag| game.tags().get(tag).unwrap().to_owned()).join(" "),
        )
    };
    let games = games(
        &["1. e4 e6 2. e5 d5", "1. d4", "1. c4"]
            .map(|moves| format!("[ECO \"x\"] [Opening \"y\"] {moves} *\n"))
            .concat(),
    );
    assert_eq!(
        Vec::from_iter(games.into_iter().map(labels)),
        [(true, "C02 \"Advance\"".to_owned()), (true, "A40 y".into()), (false, "x y".into())]
    );
}

#[cfg(feature = "files")]
#[test]
fn a_catalogue_s_fault_names_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.tsv");
    std::fs::write(&path, "eco\tname\tpgn\nA00\tNone\t1. e5\n").unwrap();
    assert!(Openings::open([&path]).unwrap_err().message().contains("a.tsv: line 2: 1. e5"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases / 4, ..seeded() })]

    #[test]
    fn an_opening_is_the_last_position_that_a_catalogue_lists(rolls in rolls(2000)) {
        let dice = &mut Dice(&rolls);
        let game = random_games::game(dice);
        prop_assume!(game.variant() == Some(Variant::Chess));
        let mut naming_rooks = FenOptions::default();
        naming_rooks.castling = if game.is_chess960() { CastlingStyle::Shredder } else { naming_rooks.castling };
        let positions: Vec<_> = [game.root()].into_iter().chain(game.mainline()).map(|node| node.position().unwrap()).collect();
        let listed = dice.list(40, |dice| &positions[dice.below(positions.len())]);
        let mut openings = Openings::default();
        openings.add(listed.iter().fold("eco\tepd\n".to_owned(), |text, position| text + "A00\t" + &position.fen_with(naming_rooks) + "\n")).unwrap();
        let is_listed = |position: &Position| listed.iter().any(|other| other.polyglot_hash() == position.polyglot_hash());
        prop_assert_eq!(openings.classify(&game).map(|opening| opening.ply), positions.iter().rposition(is_listed));
    }
}
