//! Boards and setups as the JSON that cases are matched against.

use movetext::{Board, Color, Move, Outcome, Piece, Setup, Square, SquareSet};
use serde_json::{Map, Value, json};

pub fn ucis(moves: impl Iterator<Item = Move>) -> String {
    moves.map(|mv| mv.uci()).collect::<Vec<_>>().join(" ")
}

fn pieces(pieces: impl Iterator<Item = (Square, Piece)>) -> Map<String, Value> {
    let entry = |(square, piece): (Square, Piece)| (square.to_string(), json!(piece.symbol()));
    pieces.map(entry).collect()
}

pub fn outcome(outcome: Outcome) -> Value {
    json!({
        "winner": outcome.winner,
        "result": outcome.result(),
        "termination": outcome.termination,
    })
}

pub fn board(board: &Board) -> Value {
    let colors = [Color::White, Color::Black];
    json!({
        "fen": board.fen(),
        "epd": board.epd(),
        "turn": board.turn(),
        "chess960": board.is_chess960(),
        "moves": ucis(board.moves()),
        "hash": format!("{:016x}", board.polyglot_hash()),
        "pieces": pieces(board.pieces()),
        "kings": colors.map(|color| board.find_king(color).ok()),
        "check": board.is_check(),
        "checkmate": board.is_checkmate(),
        "stalemate": board.is_stalemate(),
        "insufficient": colors.map(|color| board.has_insufficient_material(color)),
        "outcome": board.outcome(false).map(outcome),
        "claimed": board.outcome(true).map(outcome),
    })
}

pub fn mv(mv: Move) -> Value {
    json!({
        "uci": mv,
        "from_square": mv.from_square(),
        "to_square": mv.to_square(),
        "promotion": mv.promotion(),
        "drop": mv.dropped(),
    })
}

pub fn names(squares: SquareSet) -> String {
    squares.map(Square::as_str).collect::<Vec<_>>().join(" ")
}

pub fn facts(board: &Board) -> Value {
    let destinations = board.destinations().into_iter().map(|(from, to)| json!([from, names(to)]));
    json!({
        "checkers": names(board.checkers()),
        "castling_rights": names(board.castling_rights()),
        "en_passant": board.legal_en_passant(),
        "chess960_number": board.chess960_number(),
        "destinations": destinations.collect::<Value>(),
    })
}

pub fn setup(setup: &Setup) -> Value {
    let problems = setup.problems().into_iter();
    let problems = problems.map(|it| json!({"kind": it.kind, "message": it.message}));
    json!({
        "fen": setup.fen(),
        "placement": setup.placement(),
        "turn": setup.turn(),
        "castling": setup.castling(),
        "en_passant": setup.en_passant().map(|square| square.as_str()),
        "halfmove_clock": setup.halfmove_clock(),
        "fullmove_number": setup.fullmove_number(),
        "pieces": pieces(setup.pieces()),
        "problems": problems.collect::<Value>(),
    })
}
