//! Seeded random play in chess, Chess960 and each variant, compared with shakmaty at every position.
//!
//! `MOVETEXT_POSITIONS` sets how many positions each variant gets, and chess six times as many, and `MOVETEXT_SEED` the seed.

mod compare;
mod starts;

use std::env;

use fastrand::Rng;
use movetext::{Board, BoardOptions, ReadOptions, Variant, parse_pgn};
use shakmaty::fen::Epd;
use shakmaty::san::SanPlus;
use shakmaty::variant::{Variant as PeerVariant, VariantPosition};
use shakmaty::{CastlingMode, EnPassantMode, Position};

use compare::{compare_guesses, compare_moves, compare_position, expected_ending};
use starts::{Start, crowded, opening, sparse};

/// Nothing but a mate ends Crazyhouse, and few pieces would only wander.
const MAX_PLIES: usize = 400;
const MAX_SPARSE_PLIES: usize = 10;

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |text| text.parse().expect("a number"))
}

/// The PGN reader has a shortcut of its own, so it reads each game too.
fn compare_game(movetext: &str, ours: &Board) {
    let mut options = ReadOptions::default();
    (options.chess960, options.variants) = (ours.is_chess960(), true);
    let pgn =
        format!("[Variant \"{}\"]\n[FEN \"{}\"]\n\n{movetext}*", ours.variant().title(), ours.start().fen());
    let games = parse_pgn(&pgn, &options).expect(&pgn);
    assert!(games[0].diagnostics().is_empty() && games[0].moves().eq(ours.moves()), "{pgn}");
}

/// Plays one game, and gives the number of positions compared.
fn play(rng: &mut Rng, variant: Variant, mut theirs: VariantPosition, max_plies: usize) -> u64 {
    let (fen, mode) = (starts::fen(&theirs), theirs.castles().mode());
    let mut options = BoardOptions::default();
    (options.variant, options.chess960) = (Some(variant), Some(mode.is_chess960()));
    let mut ours = Board::from_fen_with(&fen, &options).expect(&fen);
    let (mut history, mut positions, mut movetext) = (Vec::new(), Vec::new(), String::new());
    loop {
        compare_position(&ours, &theirs);
        compare_moves(&ours, &theirs, mode);
        compare_guesses(&ours, &theirs, rng);
        history.push(Epd::from_position(&theirs, EnPassantMode::Legal));
        let seen = history.iter().filter(|&epd| Some(epd) == history.last()).count();
        let ending = ours.outcome(true).map(|outcome| outcome.termination);
        assert_eq!(ending, expected_ending(&ours, &theirs, seen), "{}", ours.fen());
        let (moves, outcome) = (theirs.legal_moves(), ours.outcome(false));
        if moves.is_empty() {
            let result = outcome.map(|outcome| outcome.result().to_string());
            assert_eq!(result, Some(theirs.outcome().to_string()), "{}", ours.fen());
        }
        if outcome.is_some() || history.len() > max_plies {
            break;
        }
        let rare = moves.iter().find(|mv| mv.is_castle() || mv.is_en_passant());
        let mv = *rare.filter(|_| rng.bool()).unwrap_or(&moves[rng.usize(..moves.len())]);
        positions.push(ours.position().clone());
        ours.push_uci(&mv.to_uci(mode).to_string()).expect("a legal move");
        if theirs.turn().is_white() {
            movetext += &format!("{}. ", theirs.fullmoves());
        }
        movetext += &format!("{} ", SanPlus::from_move_and_play_unchecked(&mut theirs, mv));
    }
    compare_game(&movetext, &ours);
    for before in positions.iter().rev() {
        ours.pop().expect("a move");
        assert_eq!(ours.position(), before);
    }
    history.len() as u64
}

/// Each kind of start gets an equal share of the positions.
fn compare_random_play(variant: Variant, peer: PeerVariant) {
    let kinds: [(Start, _, _); 4] = [
        (opening, CastlingMode::Standard, MAX_PLIES),
        (opening, CastlingMode::Chess960, MAX_PLIES),
        (crowded, CastlingMode::Standard, MAX_PLIES),
        (sparse, CastlingMode::Standard, MAX_SPARSE_PLIES),
    ];
    let mut rng = Rng::with_seed(setting("MOVETEXT_SEED", 1));
    let wanted = setting("MOVETEXT_POSITIONS", 2_500) * if variant == Variant::Chess { 6 } else { 1 };
    let mut compared = 0;
    for (share, (start, mode, max_plies)) in (1..).zip(kinds) {
        while compared < wanted * share / 4 {
            let start = start(&mut rng, peer, mode);
            compared += play(&mut rng, variant, start, max_plies);
        }
    }
    println!("{variant}: {compared} positions agree");
}

macro_rules! agrees_with_shakmaty {
    ($($test:ident: $variant:ident),+) => {$(
        #[test]
        fn $test() {
            compare_random_play(Variant::$variant, PeerVariant::$variant);
        }
    )+};
}

agrees_with_shakmaty!(
    chess_agrees: Chess,
    crazyhouse_agrees: Crazyhouse,
    atomic_agrees: Atomic,
    antichess_agrees: Antichess,
    king_of_the_hill_agrees: KingOfTheHill,
    three_check_agrees: ThreeCheck,
    horde_agrees: Horde,
    racing_kings_agrees: RacingKings
);
