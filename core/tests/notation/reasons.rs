use movetext::{Board, Kind, Square};
use proptest::prelude::*;

use crate::{boards_of_any_variant, seeded};

/// Each piece that a message names stands there, and each move that it offers is legal.
fn assert_true_of(board: &Board, message: &str) {
    let (_, why) = message.split_once(": ").unwrap_or_else(|| panic!("{message} gives no cause"));
    assert!(
        !why.contains("  ") && !why.contains(" ,") && !why.contains(" ;") && !why.ends_with(' '),
        "{message}"
    );
    let words: Vec<_> = why.split([' ', ',', ';']).collect();
    for phrase in words.windows(4) {
        if let ["the", role, "on", square] = phrase {
            let piece = board.piece_at(square.parse().unwrap());
            assert_eq!(piece.map(|piece| piece.role.as_str()), Some(role.trim_end_matches('s')), "{message}");
        }
    }
    for opening in ["did you mean ", "write ", "legal move is ", "legal moves are "] {
        let offered = why.split_once(opening).map_or("", |(_, offered)| offered);
        for san in offered.split([' ', ',', '?']).filter(|word| !["", "or", "and"].contains(word)) {
            assert!(board.parse_san(san).is_ok(), "{message}");
        }
    }
    assert!(!why.contains("en passant would") || board.en_passant().is_some(), "{message}");
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn every_failed_move_gets_a_true_cause(board in boards_of_any_variant()) {
        let mut texts = vec!["O-O".to_owned(), "O-O-O".to_owned()];
        for to in Square::all() {
            texts.extend(["", "Px", "cx", "N", "B", "R", "R1", "Q", "K", "P@", "N@"].map(|start| format!("{start}{to}")));
            let own = board.pieces().filter(|&(from, piece)| piece.color == board.turn() && from != to);
            texts.extend(own.map(|(from, _)| format!("{from}{to}")));
        }
        for error in texts.iter().filter_map(|text| board.parse_san(text).err()) {
            if error.kind() != Kind::InvalidMove {
                assert_true_of(&board, error.message());
            }
        }
    }
}
