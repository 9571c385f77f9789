use movetext::{Board, BoardOptions, Kind, Language, Notation, Position, Role, Style};
use proptest::prelude::*;

use crate::{boards_of_any_variant, seeded};

fn played(fen: &str, sans: &str) -> Board {
    let mut board = Board::from_fen(fen).unwrap();
    sans.split(' ').for_each(|san| _ = board.push_san(san).unwrap());
    board
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_board_comes_back_from_its_json(board in boards_of_any_variant()) {
        let copy = Board::from_json(&board.to_json()).unwrap();
        prop_assert_eq!((&copy, copy.options()), (&board, board.options()));
    }

    #[test]
    fn a_board_comes_back_from_its_bytes(board in boards_of_any_variant()) {
        prop_assert_eq!(&Board::from_bytes(&board.to_bytes()).unwrap(), &board);
        prop_assert_eq!(&Position::from_bytes(&board.position().to_bytes()).unwrap(), board.position());
    }

    #[test]
    fn every_move_reads_back_in_any_style(
        board in boards_of_any_variant(),
        language in prop::sample::select(Language::all().collect::<Vec<_>>()),
        notation in prop::sample::select(&[Notation::San, Notation::Long, Notation::Figurine, Notation::Iccf]),
    ) {
        let style = Style::new(language, notation);
        for mv in board.legal_moves() {
            let text = board.san_with(mv, style).unwrap();
            prop_assert_eq!(board.parse_san_with(&text, style).ok(), Some(mv), "{}", text);
            prop_assert_eq!(movetext::Move::from_bits(mv.to_bits()), Some(mv));
        }
    }

    #[test]
    fn a_mirrored_board_is_playable_and_mirrors_back(board in boards_of_any_variant()) {
        let mirrored = board.mirror();
        let read_back = Board::from_fen_with(&mirrored.fen(), &board.options()).unwrap();
        prop_assert_eq!(&read_back, &mirrored);
        prop_assert_eq!(&mirrored.position().mirror(), board.position());
    }
}

#[test]
fn json_names_the_start_only_where_it_does_not_follow() {
    let board = played("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "O-O");
    let json = r#"{"fen":"4k3/8/8/8/8/8/8/5RK1 b - - 1 1","chess960":false,"moves":["e1g1"]}"#;
    assert_eq!((board.to_json().as_str(), Board::from_json(json).unwrap()), (json, board));
    // Nothing after the move shows whether White could castle before it.
    assert!(played("4k3/8/8/8/8/8/8/4K2R w - - 0 1", "Kf1").to_json().contains("start"));
}

#[test]
fn json_whose_start_is_lost_opens_at_its_position() {
    let json = r#"{"fen":"4k3/8/8/8/8/8/8/5K2 b - - 0 1","chess960":false,"moves":["e1f1"]}"#;
    assert_eq!(Board::from_json(json).unwrap(), Board::from_fen("4k3/8/8/8/8/8/8/5K2 b").unwrap());
}

#[test]
fn json_keeps_null_moves_and_options() {
    let mut options = BoardOptions::default();
    (options.strict, options.allow_null) = (true, true);
    let mut board = Board::new(None, &options).unwrap();
    board.push_uci("0000").unwrap();
    let copy = Board::from_json(&board.to_json()).unwrap();
    assert_eq!((&copy, copy.options()), (&board, board.options()));
}

#[test]
fn bad_json_names_its_fault() {
    for (json, cause) in [
        ("", "EOF"),
        ("[]", "expected a map"),
        ("{}", "missing field `fen`"),
        (r#"{"fen": "8/8"}"#, "2 ranks"),
        (r#"{"fen": "KINGS", "move": []}"#, "unknown field `move`"),
        (r#"{"fen": "KINGS", "moves": ["e4"]}"#, "\"e4\" is not a UCI move"),
        (r#"{"fen": "KINGS", "moves": ["e2e4"]}"#, "do not lead to its fen"),
        (r#"{"fen": "KINGS", "start": "KINGS", "moves": ["a1a2"]}"#, "not to its fen"),
        (r#"{"fen": "KINGS", "start": "KINGS", "moves": ["a1a3"]}"#, "a1a3 is illegal"),
    ] {
        let error = Board::from_json(&json.replace("KINGS", "k7/8/8/8/8/8/8/K7")).unwrap_err();
        assert!(error.kind() == Kind::InvalidData && error.message().contains(cause), "{json}: {error}");
    }
}

#[test]
fn every_chess960_number_has_a_start_of_its_own() {
    for number in 0..960 {
        let board = Board::from_chess960(number, &BoardOptions::default()).unwrap();
        let read_back = Board::from_fen(&board.fen()).unwrap();
        assert_eq!((read_back.chess960_number(), read_back.is_chess960()), (Some(number), number != 518));
    }
}

#[test]
fn a_dragged_piece_promotes_only_where_it_can() {
    let mut board = Board::from_fen("7k/P7/8/8/8/8/8/K7").unwrap();
    let queen = Role::from_name_or_letter("q").ok();
    let mut drag = |from: &str, to: &str, promotion| {
        let details = board.play_squares(from.parse().unwrap(), to.parse().unwrap(), promotion);
        details.map(|details| details.san).map_err(|error| error.kind())
    };
    assert_eq!(drag("a7", "a8", None), Err(Kind::PromotionRequired));
    assert_eq!(drag("a7", "a8", queen), Ok("a8=Q+".into()));
    assert_eq!(drag("h8", "h7", queen), Ok("Kh7".into()));
}

#[test]
fn the_ten_words_of_a_chess_position_open() {
    let (kings, white, fullmove, black_to_move) = (1 << 60 | 1 << 4, 1 << 4, 9, 1 << 40);
    let words: [u64; 10] = [0, 0, 0, 0, 0, kings, white, 0, fullmove, black_to_move];
    let position = Position::from_bytes(words.map(u64::to_le_bytes).as_flattened()).unwrap();
    assert_eq!(position.fen(), "4k3/8/8/8/8/8/8/4K3 b - - 0 9");
}
