//! `Board`.

use movetext::{
    Board, BoardOptions, Color, DiagramOptions, FenOptions, Move, MoveDetails, Piece, Role, Square,
    SquareSet, Style, Variant,
};

use crate::backend::Bytes;
use crate::crossing::{Data, Saved, Whole, to_move};
use crate::fault::Result;
use crate::json::{Json, camel_case_json, json};
use crate::slots::{Edit, Read};

answers! {
    MoveDetails = "json"(it) -> String => camel_case_json(&it).0;
}

pub fn pieces(all: impl Iterator<Item = (Square, Piece)>) -> Json {
    all.fold(Json::object(), |object, (square, piece)| object.with(square.as_str(), json(&piece)))
}

#[cfg_attr(movetext_web, inline(never), optimize(speed))]
fn push_packed_san(board: &mut Board, packed: u64) -> movetext::Result<Move> {
    let bytes = (packed & 0x7f7f_7f7f_7f7f_7f7f).to_le_bytes();
    let length = bytes.len() - packed.leading_zeros() as usize / 8;
    // SAFETY: the mask has left only ASCII.
    board.push_san(unsafe { str::from_utf8_unchecked(&bytes[..length]) })
}

exports! {
    fn board_new(fen: Option<String>, options: BoardOptions) -> Board { Board::new(fen.as_deref(), &options)? }
    fn board_from_chess960(number: u32, options: BoardOptions) -> Board { Board::from_chess960(number, &options)? }
    fn board_from_json(text: Whole) -> Board { Board::from_json(&text.0)? }
    fn board_json(board: Read<Board>) -> Json { Json(board.to_json()) }
    fn board_mirror(board: Read<Board>) -> Board { board.mirror() }
    fn board_copy(board: Read<Board>) -> Board { board.clone() }
    fn board_save(board: Read<Board>) -> Saved { Saved(board.to_bytes()) }
    fn board_load(bytes: Bytes) -> Board { Board::from_bytes(&bytes)? }

    /// Plays SAN of up to eight ASCII characters, packed into two numbers.
    fn board_push_short_san(board: Edit<Board>, low: u32, high: u32) -> Move {
        push_packed_san(&mut board, u64::from(high) << 32 | u64::from(low))?
    }
    fn board_push_san(board: Edit<Board>, san: String, style: Style) -> Move { board.push_san_with(&san, style)? }
    fn board_push_uci(board: Edit<Board>, uci: String) -> Move { board.push_uci(&uci)? }
    fn board_push(board: Edit<Board>, mv: Move) -> () { board.push(mv)? }
    fn board_play(board: Edit<Board>, text: String, style: Style) -> MoveDetails { board.play_with(&text, style)? }
    fn board_play_move(board: Edit<Board>, mv: Move) -> MoveDetails { board.play_move(mv)? }
    fn board_play_squares(board: Edit<Board>, from: Square, to: Square, promotion: Option<String>) -> MoveDetails {
        board.play_squares(from, to, promotion.as_deref().map(Role::from_name_or_letter).transpose()?)?
    }
    fn board_pop(board: Edit<Board>) -> Move { board.pop()? }

    fn board_parse_san(board: Read<Board>, san: String, style: Style) -> Move { board.parse_san_with(&san, style)? }
    fn board_parse_uci(board: Read<Board>, uci: String) -> Move { board.parse_uci(&uci)? }
    fn board_find_move(board: Read<Board>, from_square: Square, to_square: Square, promotion: Option<Role>) -> Move {
        board.find_move(from_square, to_square, promotion)?
    }
    fn board_san(board: Read<Board>, mv: Move, style: Style) -> String { board.san_with(mv, style)? }
    fn board_uci(board: Read<Board>, mv: Move, chess960: Option<bool>) -> String { board.uci(mv, chess960)? }
    fn board_variation_san(board: Read<Board>, moves: Data, style: Style) -> String {
        let moves: Result<Vec<Move>> = moves.to::<Vec<u32>>("moves")?.into_iter().map(to_move).collect();
        board.variation_san_with(&moves?, style)?
    }
    fn board_describe(board: Read<Board>, mv: Move) -> String { board.describe(mv)? }

    fn board_legal_moves(board: Read<Board>, from_square: Option<Square>) -> Vec<Move> {
        from_square.map_or_else(|| board.legal_moves(), |from| board.legal_moves_from(from)).into_iter().collect()
    }
    fn board_moves(board: Read<Board>) -> Vec<Move> { board.moves().collect() }
    fn board_last_move(board: Read<Board>) -> Option<Move> { board.last_move() }
    fn board_is_legal(board: Read<Board>, mv: Move) -> bool { board.is_legal(mv) }
    fn board_is_capture(board: Read<Board>, mv: Move) -> bool { board.is_capture(mv) }
    fn board_is_castling(board: Read<Board>, mv: Move) -> bool { board.is_castling(mv) }
    fn board_is_en_passant(board: Read<Board>, mv: Move) -> bool { board.is_en_passant(mv) }
    fn board_gives_check(board: Read<Board>, mv: Move) -> bool { board.gives_check(mv)? }
    fn board_details(board: Read<Board>, mv: Move) -> MoveDetails { board.details(mv)? }
    fn board_destinations(board: Read<Board>) -> Json { json(&board.destinations()) }

    fn board_attacks(board: Read<Board>, square: Square) -> SquareSet { board.attacks(square) }
    fn board_attackers(board: Read<Board>, color: Color, square: Square) -> SquareSet { board.attackers(color, square) }
    fn board_is_attacked_by(board: Read<Board>, color: Color, square: Square) -> bool {
        board.is_attacked_by(color, square)
    }
    fn board_checkers(board: Read<Board>) -> SquareSet { board.checkers() }
    fn board_is_pinned(board: Read<Board>, square: Square) -> bool { board.is_pinned(square) }
    fn board_squares(board: Read<Board>, color: Option<Color>, role: Option<Role>) -> SquareSet {
        board.squares(color, role)
    }
    fn board_bitboard(board: Read<Board>, color: Option<Color>, role: Option<Role>) -> u64 {
        board.bitboard(color, role)
    }
    fn board_castling_rights(board: Read<Board>) -> SquareSet { board.castling_rights() }
    fn board_en_passant(board: Read<Board>) -> Option<Square> { board.legal_en_passant() }
    fn board_chess960_number(board: Read<Board>) -> Option<u32> { board.chess960_number() }

    fn board_is_check(board: Read<Board>) -> bool { board.is_check() }
    fn board_is_checkmate(board: Read<Board>) -> bool { board.is_checkmate() }
    fn board_is_stalemate(board: Read<Board>) -> bool { board.is_stalemate() }
    fn board_is_repetition(board: Read<Board>, count: u32) -> bool { board.is_repetition(count) }
    fn board_has_insufficient_material(board: Read<Board>, color: Color) -> bool {
        board.has_insufficient_material(color)
    }
    fn board_outcome(board: Read<Board>, claim_draw: bool) -> Json { json(&board.outcome(claim_draw)) }
    fn board_timeout_outcome(board: Read<Board>, color: Color) -> Json { json(&board.timeout_outcome(color)) }

    fn board_is_chess960(board: Read<Board>) -> bool { board.is_chess960() }
    fn board_piece_at(board: Read<Board>, square: Square) -> Json { json(&board.piece_at(square)) }
    fn board_pieces(board: Read<Board>) -> Json { pieces(board.pieces()) }
    fn board_king(board: Read<Board>, color: Color) -> Square { board.find_king(color)? }
    fn board_variant(board: Read<Board>) -> Variant { board.variant() }
    fn board_pocket(board: Read<Board>, color: Color) -> Json { json(&board.pocket(color)) }
    fn board_remaining_checks(board: Read<Board>, color: Color) -> Option<u32> {
        board.remaining_checks(color).map(u32::from)
    }
    fn board_promoted(board: Read<Board>) -> SquareSet { board.promoted() }
    fn board_turn(board: Read<Board>) -> Color { board.turn() }
    fn board_halfmove_clock(board: Read<Board>) -> u32 { board.halfmove_clock() }
    fn board_fullmove_number(board: Read<Board>) -> u32 { board.fullmove_number() }
    fn board_polyglot_hash(board: Read<Board>) -> u64 { board.polyglot_hash() }
    fn board_perft(board: Read<Board>, depth: u32) -> f64 { board.perft(depth)? as f64 }

    fn board_fen(board: Read<Board>, options: FenOptions) -> String { board.fen_with(options) }
    fn board_epd(board: Read<Board>) -> String { board.epd() }
    fn board_svg(board: Read<Board>, options: DiagramOptions) -> String { board.svg(&options)? }
    fn board_text(board: Read<Board>, options: DiagramOptions) -> String { board.text(&options) }
}
