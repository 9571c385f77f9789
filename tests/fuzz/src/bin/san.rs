//! In every variant, language and notation, any text is a legal move or an error, on a board and in PGN alike.
//!
//! The input is sixteen bytes that choose the style, the variant and the position, then the text.

#![no_main]

use movetext::{Board, Notation, Style, Variant, parse_pgn};
use movetext_fuzz::{lenient, split, start};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((mut dice, text)) = split(input) else { return };
    let text = String::from_utf8_lossy(text);
    let style = Style::new(dice.language(), dice.pick(Notation::ALL));
    let variant = dice.pick(Variant::ALL);
    let mut board = start(&mut dice, variant);
    for _ in 0..dice.below(8) {
        let moves = board.legal_moves();
        if moves.is_empty() {
            break;
        }
        let mv = dice.pick(&moves);
        assert_eq!(board.push_san_with(&board.san_with(mv, style).unwrap(), style).unwrap(), mv);
    }

    // The PGN below has no history, which descriptive notation would draw on.
    let board = Board::from_position(board.position().clone(), &board.options());
    let parsed = board.parse_san_with(&text, style);
    for &mv in parsed.iter().chain(&board.parse_uci(&text)) {
        assert!(board.legal_moves().contains(&mv));
        assert_eq!(board.parse_san_with(&board.san_with(mv, style).unwrap(), style).unwrap(), mv);
        board.describe(mv).unwrap();
    }

    let mut options = lenient();
    (options.language, options.notation, options.chess960) =
        (style.language.into(), style.notation, board.is_chess960());
    let pgn = format!("[Variant \"{}\"]\n[FEN \"{}\"]\n\n{text} *", variant.title(), board.fen());
    let games = parse_pgn(pgn, &options).unwrap();
    let first = games[0].moves().next().filter(|mv| !mv.is_null());
    assert!(first.is_none_or(|mv| board.legal_moves().contains(&mv)));
    if let Ok(mv) = parsed {
        assert_eq!(first, Some(mv), "{text:?} in {board:?}: {:?}", games[0].diagnostics());
    }
});
