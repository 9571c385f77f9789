//! `Setup`. JavaScript keeps one as its fields, and passes its FEN and variant.

use movetext::{Color, DiagramOptions, Role, Setup, Square, SquareSet, Variant};

use crate::crossing::Data;
use crate::json::{Json, json};

arguments! {
    Setup = "json"(json: String) => {
        let (fen, variant): (String, _) = Data::from_wire(json)?.to("the setup")?;
        Setup::new(Some(&fen), variant)?
    };
}

answers! {
    Setup = "json"(setup) -> String => object! {
        "fen": setup.fen(),
        "placement": setup.placement(),
        "turn": setup.turn(),
        "castling": setup.castling(),
        "enPassant": setup.en_passant(),
        "halfmoveClock": setup.halfmove_clock(),
        "fullmoveNumber": setup.fullmove_number(),
    }.0;
}

exports! {
    fn setup_new(fen: Option<String>, variant: Variant) -> Setup { Setup::new(fen.as_deref(), variant)? }
    fn setup_empty(variant: Variant) -> String { Setup::empty_in(variant).fen() }

    fn setup_set_turn(setup: Setup, turn: Color) -> Setup { setup.set_turn(turn); setup }
    fn setup_set_castling(setup: Setup, castling: String) -> Setup { setup.set_castling(&castling)?; setup }
    fn setup_set_en_passant(setup: Setup, square: Option<Square>) -> Setup { setup.set_en_passant(square)?; setup }
    fn setup_set_halfmove_clock(setup: Setup, plies: u32) -> Setup { setup.set_halfmove_clock(plies); setup }
    fn setup_set_fullmove_number(setup: Setup, number: u32) -> Setup { setup.set_fullmove_number(number); setup }
    fn setup_set_piece_at(setup: Setup, square: Square, piece: Data) -> Setup {
        setup.set_piece_at(square, piece.to("the piece")?);
        setup
    }
    fn setup_set_pocket(setup: Setup, color: Color, role: Role, count: u32) -> Setup {
        setup.set_pocket(color, role, count)?;
        setup
    }
    fn setup_set_remaining_checks(setup: Setup, color: Color, count: u32) -> Setup {
        setup.set_remaining_checks(color, count)?;
        setup
    }

    fn setup_pocket(setup: Setup, color: Color) -> Json { json(&setup.pocket(color)) }
    fn setup_remaining_checks(setup: Setup, color: Color) -> Option<u32> { setup.remaining_checks(color).map(u32::from) }
    fn setup_promoted(setup: Setup) -> SquareSet { setup.promoted() }
    fn setup_piece_at(setup: Setup, square: Square) -> Json { json(&setup.piece_at(square)) }
    fn setup_pieces(setup: Setup) -> Json { crate::board::pieces(setup.pieces()) }
    fn setup_attacks(setup: Setup, square: Square) -> SquareSet { setup.attacks(square) }
    fn setup_attackers(setup: Setup, color: Color, square: Square) -> SquareSet { setup.attackers(color, square) }
    fn setup_is_attacked_by(setup: Setup, color: Color, square: Square) -> bool { setup.is_attacked_by(color, square) }
    fn setup_checkers(setup: Setup) -> SquareSet { setup.checkers() }
    fn setup_is_pinned(setup: Setup, square: Square) -> bool { setup.is_pinned(square) }
    fn setup_problems(setup: Setup) -> Json { json(&setup.problems()) }
    fn setup_describe(setup: Setup) -> String { setup.describe() }
    fn setup_svg(setup: Setup, options: DiagramOptions) -> String { setup.svg(&options)? }
    fn setup_text(setup: Setup, options: DiagramOptions) -> String { setup.text(&options) }
}
