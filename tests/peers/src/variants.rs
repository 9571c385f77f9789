//! Checking each variant's games beside pgn-reader and shakmaty, which also writes them.

use std::path::PathBuf;

use fastrand::Rng;
use movetext::{ReadOptions, Variant, check_pgn};
use shakmaty::san::SanPlus;
use shakmaty::variant::{Antichess, Atomic, Crazyhouse, Horde, KingOfTheHill, RacingKings, ThreeCheck};

use crate::input::{MB, Repeated};
use crate::measure::{CPU, heading, race, row};
use crate::peer::{self, Rules};

const GAMES: usize = 2_000;
/// About the length of a game between people.
const MAX_PLIES: usize = 80;

/// Seeded random games, under the tags of the standard's roster.
fn games<P: Rules>(variant: Variant) -> String {
    let (mut rng, mut text) = (Rng::with_seed(1), String::new());
    for round in 1..=GAMES {
        let (mut position, mut movetext) = (P::default(), String::new());
        for _ in 0..MAX_PLIES {
            // Choosing among captures half of the time trades pieces, as people do.
            let mut moves = position.legal_moves();
            if rng.bool() && moves.iter().any(|mv| mv.is_capture()) {
                moves.retain(|mv| mv.is_capture());
            }
            let Some(&mv) = rng.choice(&moves[..]) else { break };
            if position.turn().is_white() {
                movetext += &format!("{}. ", position.fullmoves());
            }
            movetext += &format!("{} ", SanPlus::from_move_and_play_unchecked(&mut position, mv));
        }
        let (result, title) = (position.outcome(), variant.title());
        text += &format!(
            "[Event \"Random play\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"{round}\"]\n[White \"?\"]\n\
             [Black \"?\"]\n[Result \"{result}\"]\n[Variant \"{title}\"]\n\n{movetext}{result}\n\n"
        );
    }
    text
}

fn race_in<P: Rules>(variant: Variant) {
    let file = Repeated::new(games::<P>(variant).as_bytes(), 10 * MB).into_file();
    let mut options = ReadOptions::default();
    options.variants = true;
    let ours = || {
        let report = check_pgn(file.path(), &options, Some(1)).expect("a readable file");
        assert_eq!(report.errors + report.warnings, 0, "{:?}", report.diagnostics.first());
        report.plies
    };
    let theirs = || peer::read::<P, false>(file.path()).map(|game| game.plies).sum();
    let (plies, seconds) = race(CPU, [&ours, &theirs]);
    row(variant.title(), plies, seconds);
}

pub fn check(_: &[PathBuf]) {
    heading(
        "variants: 10 MB of random games on one thread, every move checked (ns a ply)",
        ["movetext", "peer"],
    );
    race_in::<Crazyhouse>(Variant::Crazyhouse);
    race_in::<Atomic>(Variant::Atomic);
    race_in::<Antichess>(Variant::Antichess);
    race_in::<KingOfTheHill>(Variant::KingOfTheHill);
    race_in::<ThreeCheck>(Variant::ThreeCheck);
    race_in::<Horde>(Variant::Horde);
    race_in::<RacingKings>(Variant::RacingKings);
}
