//! In every variant, the move generator, the board's questions, SAN, UCI and the reader agree on what is legal.
//!
//! The input is sixteen bytes of choices, perhaps a line with a FEN, then a byte for each move.

#![no_main]

use movetext::{Board, Checker, Game, Move, Square, Variant};
use movetext_fuzz::dice::Dice;
use movetext_fuzz::{games_of, lenient, play, round_trip, split, start};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((mut dice, rest)) = split(input) else { return };
    let variant = dice.pick(Variant::ALL);
    let (line, choices) = rest.split_at(rest.iter().position(|&byte| byte == b'\n').unwrap_or(0));
    let usual = start(&mut dice, variant);
    let first = Board::new(str::from_utf8(line).ok(), &usual.options()).unwrap_or(usual);
    let mut board = play(first.clone(), &choices[..choices.len().min(200)]);

    assert_moves_agree(&board);
    assert_only_legal_moves_are_read(&board, &mut dice);
    assert_eq!(Board::from_json(&board.to_json()).unwrap(), board);
    let game = Game::from_board(&board);
    assert_eq!(game.fens().last(), Some(&board.fen()));
    round_trip::assert_round_trip(&game, &dice.write_options());
    while board.pop().is_ok() {}
    assert_eq!(board, first);
});

fn assert_moves_agree(board: &Board) {
    let moves = board.legal_moves();
    let afresh = Board::new(Some(&board.fen()), &board.options()).unwrap();
    assert_eq!(afresh.legal_moves().len(), moves.len(), "{}", board.fen());
    assert_eq!(board.is_check(), !board.checkers().is_empty());
    assert!(!moves.is_empty() || board.outcome(false).is_some());
    if board.variant() != Variant::RacingKings {
        assert_eq!(board.mirror().legal_moves().len(), moves.len(), "{}", board.fen());
    }
    for mv in moves {
        let (details, mut after) = (board.details(mv).unwrap(), board.clone());
        assert_eq!(after.push_san(&details.san).unwrap(), mv);
        assert_eq!(board.parse_uci(&details.uci).unwrap(), mv);
        assert_eq!((details.is_check, details.is_checkmate), (after.is_check(), after.is_checkmate()));
        assert_eq!(board.gives_check(mv).unwrap(), after.is_check());
    }
}

/// Tries every move to one square: in UCI on the board, and in short SAN on the board and in a file.
fn assert_only_legal_moves_are_read(board: &Board, dice: &mut Dice<'_>) {
    let square = |index| Square::from_index(index).unwrap();
    let (to, legal) = (square(dice.below(64) as _), board.legal_moves());
    for from in (0..64).map(square).filter(|&from| from != to) {
        let mv: Move = format!("{from}{to}").parse().unwrap();
        match board.parse_uci(&mv.uci()) {
            Ok(read) => assert!(legal.contains(&read) && (read == mv || board.is_castling(read))),
            Err(_) => assert!(!legal.contains(&mv)),
        }
    }
    let head = format!("[Variant \"{}\"]\n[FEN \"{}\"]\n\n", board.variant().title(), board.fen());
    let mut reading = lenient();
    reading.chess960 = board.is_chess960();
    let piece = dice.pick(&["", "N", "B", "R", "Q", "K", "P@", "N@", "Kx", "Qx", "exd", "Ra"]);
    for san in [format!("{piece}{to}"), dice.pick(&["O-O", "O-O-O"]).to_owned()] {
        // The spaces let the reader take its shortcut.
        let text = format!("{head}{san} *{:100}", "");
        let game = games_of(&text, &reading).remove(0);
        assert_eq!(game.moves().next(), board.parse_san(&san).ok(), "{text}");
        assert!(game.moves().all(|mv| legal.contains(&mv)), "{text}");
        let mut checker = Checker::new(&reading);
        checker.feed_str(&text);
        assert_eq!(checker.finish().diagnostics, game.diagnostics(), "{text}");
    }
}
