//! Laws of repair, on random games with random damage. Its answers are the conformance set's to test.

use movetext::{Board, Game, Kind, Notation, OnError, ReadOptions, RepairOptions, WriteOptions, parse_pgn};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[rustfmt::skip]
const DAMAGE: &[&str] = &[
    "", "", " ", ".", "x", "N", "K", "b", "3", "8", "+", "-", "é", "♘", "\n", "(", ")", "{a}", "}", "$1", "[%", " e4 ", " 7. ",
];

fn read(text: &str, notation: Notation) -> Vec<Game> {
    let mut options = ReadOptions::default();
    (options.on_error, options.notation) = (OnError::Keep, notation);
    parse_pgn(text, &options).unwrap()
}

fn played(choices: &[usize]) -> Game {
    let mut board = Board::default();
    for choice in choices {
        let moves = board.legal_moves();
        if !moves.is_empty() {
            board.push(moves[choice % moves.len()]).unwrap();
        }
    }
    Game::from_board(&board)
}

fn bounded(max_steps: u64) -> RepairOptions {
    let mut options = RepairOptions::default();
    options.max_steps = max_steps;
    options
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn each_repair_is_a_game_with_its_changes_and_mending_makes_the_certain_one(
        choices in prop::collection::vec(0..1000usize, 2..24),
        damage in prop::collection::vec((0..1000usize, 0..2usize, prop::sample::select(DAMAGE)), 1..3),
        notation in prop::sample::select(&[Notation::San, Notation::San, Notation::Long, Notation::Descriptive]),
    ) {
        let mut options = WriteOptions::default();
        options.notation = notation;
        let pgn = played(&choices).pgn_with(&options).unwrap();
        let (tags, moves) = pgn.split_once("\n\n").unwrap();
        let mut moves: Vec<char> = moves.chars().collect();
        for (at, removed, added) in damage {
            let at = at % moves.len();
            moves.splice(at..at + removed, added.chars());
        }
        let text = format!("{tags}\n\n{}", String::from_iter(moves));
        let game = read(&text, notation).swap_remove(0);
        let repairs = match game.repairs(&bounded(30_000)) {
            Err(error) if error.kind() == Kind::LimitExceeded => Vec::new(),
            repairs => repairs.unwrap(),
        };
        for (rank, repair) in repairs.iter().enumerate() {
            let node = repair.game.node_at(&repair.path).unwrap();
            if let Some(san) = &repair.san {
                let own = node.san();
                prop_assert_eq!((node.ply(), own.as_deref()), (repair.ply, san.split(' ').next()));
            }
            for change in repair.changes.iter().filter(|change| change.san.is_some()) {
                let written = change.written.as_deref().unwrap_or("");
                prop_assert!(text[change.offset as usize..].starts_with(written));
            }
            prop_assert!(repair.game.tags() == game.tags() && (!repair.certain || rank == 0));
        }
        let mending = game.clone().mend(&bounded(30_000)).unwrap();
        match repairs.first().filter(|best| best.certain) {
            Some(best) => prop_assert_eq!(mending.game.sans(), best.game.sans()),
            None => prop_assert!(!mending.applied.is_empty() || mending.game == game),
        }
    }
}

#[test]
fn a_game_is_repaired_after_a_snapshot_as_it_was_read() {
    let game = read("1. P-K4 P-K4 2. N-KB4 N-QB3 3. NxP NxN *", Notation::Descriptive).remove(0);
    let [own, restored] = [game.clone(), Game::from_bytes(&game.to_bytes()).unwrap()]
        .map(|game| game.repairs(&RepairOptions::default()).unwrap());
    assert_eq!((own[0].san.as_deref(), &own), (Some("Nf3"), &restored));
}

#[test]
fn a_search_that_stops_early_is_never_certain() {
    let text = format!("{} e4 e5 Nf6 Nc6 Nxe5 *", "Nf3 Nf6 Ng1 Ng8 ".repeat(100));
    let repairs = read(&text, Notation::San)[0].repairs(&bounded(20_000)).unwrap();
    assert_eq!(
        (repairs[0].san.as_deref(), repairs[0].certain, repairs[0].exhaustive),
        (Some("Nf3"), false, false)
    );
}

#[test]
fn a_sound_variation_speaks_against_an_earlier_change() {
    let is_certain = |variation| {
        let text = format!("1. e4 e5 2. Nc3 Nc6 3. Bc4 {variation} Bc5 4. Nxe5 Nxe5 *");
        read(&text, Notation::San)[0].repairs(&RepairOptions::default()).unwrap()[0].certain
    };
    assert!(is_certain("(3. Bb5)") && !is_certain("(3. Nd5)"));
}
