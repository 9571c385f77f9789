//! Any text is a FEN or an error in each variant, and every position that is accepted can be played and written.

#![no_main]

use movetext::{Board, BoardOptions, CastlingStyle, FenOptions, Game, Position, Setup, Termination, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    Variant::ALL.iter().for_each(|&variant| read(text, variant));
});

fn read(text: &str, variant: Variant) {
    let mut options = BoardOptions::default();
    options.variant = Some(variant);
    let Ok(setup) = Setup::new(Some(text), variant) else {
        assert!(Position::from_fen_with(text, &options).is_err());
        return;
    };
    assert_eq!(Setup::new(Some(&setup.fen()), variant).unwrap(), setup);
    let is_fatal = setup.problems().iter().any(|problem| problem.kind.is_fatal());
    for chess960 in [None, Some(false), Some(true)] {
        options.chess960 = chess960;
        let board = Board::from_fen_with(text, &options);
        assert_eq!(board.is_err(), is_fatal);
        if let Ok(board) = board {
            play_every_move(board);
        }
    }
}

fn play_every_move(mut board: Board) {
    let before = board.position().clone();
    assert_reads_back(&before);
    assert_reads_back(&before.mirror());
    for mv in before.legal_moves() {
        assert_eq!(board.parse_uci(&mv.uci()).unwrap(), mv);
        assert_eq!(board.push_san(&before.san(mv).unwrap()).unwrap(), mv);
        assert_eq!(Game::from_board(&board).fens(), [before.fen(), board.fen()]);
        let is_stuck = board.legal_moves().is_empty();
        let ending = board.outcome(false).map(|outcome| outcome.termination);
        assert_eq!(
            board.is_checkmate(),
            board.is_check() && is_stuck && ending != Some(Termination::VariantEnd)
        );
        assert!(!is_stuck || ending.is_some());
        assert_reads_back(&board);
        board.pop().unwrap();
        assert_eq!(*board, before);
    }
}

fn assert_reads_back(position: &Position) {
    let (mut writing, mut reading) = (FenOptions::default(), BoardOptions::default());
    (reading.chess960, reading.strict) = (Some(position.is_chess960()), true);
    reading.variant = Some(position.variant());
    for &castling in CastlingStyle::ALL {
        writing.castling = castling;
        let fen = position.fen_with(writing);
        assert_eq!(Position::from_fen_with(&fen, &reading).expect(&fen).fen_with(writing), fen);
    }
}
