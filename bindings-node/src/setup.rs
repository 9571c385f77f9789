//! `Setup`. JavaScript keeps one as its fields, of which the FEN holds everything that a setup has.

use std::collections::BTreeMap;

use movetext::{Color, DiagramOptions, Setup, Square};
use serde_json::json;

use crate::crossing::{Data, Json, json};

arguments! { Setup = ""(fen: String) => Setup::from_fen(&fen)?; }

answers! {
    Setup = "json"(setup) -> String => json!({
        "fen": setup.fen(),
        "placement": setup.placement(),
        "turn": setup.turn(),
        "castling": setup.castling(),
        "enPassant": setup.en_passant(),
        "halfmoveClock": setup.halfmove_clock(),
        "fullmoveNumber": setup.fullmove_number(),
    }).to_string();
}

exports! {
    fn setup_new(fen: Option<String>) -> Setup { fen.map_or(Ok(Setup::default()), |fen| Setup::from_fen(&fen))? }
    fn setup_empty() -> String { Setup::empty().fen() }

    fn setup_set_turn(setup: Setup, turn: Color) -> Setup { setup.set_turn(turn); setup }
    fn setup_set_castling(setup: Setup, castling: String) -> Setup { setup.set_castling(&castling)?; setup }
    fn setup_set_en_passant(setup: Setup, square: Option<Square>) -> Setup { setup.set_en_passant(square)?; setup }
    fn setup_set_halfmove_clock(setup: Setup, plies: u32) -> Setup { setup.set_halfmove_clock(plies); setup }
    fn setup_set_fullmove_number(setup: Setup, number: u32) -> Setup { setup.set_fullmove_number(number); setup }
    fn setup_set_piece_at(setup: Setup, square: Square, piece: Data) -> Setup {
        setup.set_piece_at(square, piece.to("the piece")?);
        setup
    }

    fn setup_piece_at(setup: Setup, square: Square) -> Json { json(setup.piece_at(square)) }
    fn setup_pieces(setup: Setup) -> Json { json(BTreeMap::from_iter(setup.pieces())) }
    fn setup_problems(setup: Setup) -> Json { json(setup.problems()) }
    fn setup_describe(setup: Setup) -> String { setup.describe() }
    fn setup_svg(setup: Setup, options: DiagramOptions) -> String { setup.svg(&options)? }
    fn setup_text(setup: Setup, options: DiagramOptions) -> String { setup.text(&options) }
}
