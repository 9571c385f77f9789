//! Speed beside pgn-reader and shakmaty.

use std::hint::black_box;
use std::path::{Path, PathBuf};

use movetext::{Game, Position, ReadOptions, Style, check_pgn, read_pgn};
use shakmaty::fen::Fen;
use shakmaty::san::San;
use shakmaty::{Chess, EnPassantMode, Move, Position as _};

use crate::input::{MB, Repeated, name};
use crate::measure::{CPU, heading, race, row};
use crate::peer;

const SIDES: [&str; 2] = ["movetext", "peer"];

fn checked_plies(path: &Path) -> u64 {
    let report = check_pgn(path, &ReadOptions::default(), Some(1)).expect("a readable file");
    assert_eq!(report.errors, 0, "{:?}", report.diagnostics.first());
    report.plies
}

fn read(path: &Path) -> impl Iterator<Item = Game> {
    let games = read_pgn(path, &ReadOptions::default()).expect("a readable file");
    games.map(|game| game.expect("a game without errors"))
}

fn race_on_50_mb(files: &[PathBuf], ours: fn(&Path) -> u64, theirs: fn(&Path) -> u64) {
    for path in files {
        let file = Repeated::games(path, 50 * MB).into_file();
        let (plies, seconds) = race(CPU, [&|| ours(file.path()), &|| theirs(file.path())]);
        row(&name(path), plies, seconds);
    }
}

pub fn check(files: &[PathBuf]) {
    heading("check: 50 MB on one thread, every move checked (ns a ply)", SIDES);
    race_on_50_mb(files, checked_plies, |path| peer::read::<Chess, false>(path).map(|game| game.plies).sum());
}

pub fn games(files: &[PathBuf]) {
    heading("games: 50 MB read into tags, moves and comments (ns a ply)", SIDES);
    race_on_50_mb(
        files,
        |path| read(path).map(|game| black_box(game).ply_count() as u64).sum(),
        |path| peer::read::<Chess, true>(path).map(|game| black_box(game).plies).sum(),
    );
}

/// The bytes of text that `write` gives for every move of the games' main lines.
fn peer_text(games: &[peer::Game], write: impl Fn(&mut Chess, Move, &mut String)) -> usize {
    let (mut text, mut bytes) = (String::new(), 0);
    for game in games {
        let mut position = game.start.clone();
        for &(_, mv) in game.moves.iter().filter(|(depth, _)| *depth == 0) {
            text.clear();
            write(&mut position, mv, &mut text);
            bytes += black_box(&text).len();
        }
    }
    bytes
}

pub fn text(files: &[PathBuf]) {
    heading("text: SAN and FEN for every ply of games in memory (ns a ply)", SIDES);
    for path in files {
        let file = Repeated::games(path, 10 * MB).into_file();
        let ours: Vec<Game> = read(file.path()).collect();
        let theirs: Vec<peer::Game> = peer::read::<Chess, true>(file.path()).collect();
        let plies = theirs.iter().map(|game| game.plies).sum();

        let our_sans = || {
            let mut bytes = 0;
            for game in &ours {
                game.for_each_san(Style::default(), |san| bytes += black_box(san).len());
            }
            bytes
        };
        let their_sans = || {
            peer_text(&theirs, |position, mv, text| {
                // Quicker than shakmaty's own `SanPlus`, which lists the replies to every move.
                San::from_move(position, mv).append_to_string(text);
                position.play_unchecked(mv);
                if position.is_check() {
                    text.push(if position.is_checkmate() { '#' } else { '+' });
                }
            })
        };
        row(&format!("SAN, {}", name(path)), plies, race(CPU, [&our_sans, &their_sans]).1);

        let our_fens = || {
            let mut bytes = 0;
            for game in &ours {
                // The first is the start, which follows no move.
                let mut counts = false;
                game.for_each_fen(|fen| {
                    bytes += black_box(fen).len() * usize::from(counts);
                    counts = true;
                });
            }
            bytes
        };
        let their_fens = || {
            peer_text(&theirs, |position, mv, text| {
                position.play_unchecked(mv);
                Fen::from_position(position, EnPassantMode::Always).append_to_string(text);
            })
        };
        row(&format!("FEN, {}", name(path)), plies, race(CPU, [&our_fens, &their_fens]).1);
    }
}

pub fn perft(_: &[PathBuf]) {
    heading("perft (ns a thousand nodes)", SIDES);
    for (name, depth, fen) in [
        ("the start", 6, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
        ("a middlegame", 5, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
        ("an ending", 6, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"),
    ] {
        let ours = Position::from_fen(fen).expect("a playable position");
        let theirs: Chess = peer::position(fen.as_bytes());
        let (nodes, seconds) = race(
            CPU,
            [&|| ours.perft(depth).expect("a depth within the limit"), &|| shakmaty::perft(&theirs, depth)],
        );
        row(&format!("{name}, depth {depth}"), nodes / 1000, seconds);
    }
}
