//! Squares, pieces and moves: the values that C copies freely.

use std::ffi::c_char;

use movetext::{Color, Move, Piece, Result, Role, Square};

use crate::abi::convert::{ToC, invalid};

/// `MT_A1` (0), `MT_B1` (1) and so on to `MT_H8` (63), or where a function says so `MT_NO_SQUARE`.
pub type mt_square = i32;
/// No square.
pub const MT_NO_SQUARE: mt_square = -1;

from_c!(Square, |raw: mt_square, _| {
    let found = u8::try_from(raw).ok().and_then(Square::from_index);
    found.ok_or_else(|| invalid(format!("{raw} is not an mt_square: those go from 0 to 63")))
});
to_c!(mt_square, |square: Square| square.index() as mt_square);
optional!(Square, MT_NO_SQUARE);

/// `MT_WHITE` or `MT_BLACK`.
pub type mt_color = i32;
/// Neither side: the winner of a draw, or the colour on an empty square.
pub const MT_NO_COLOR: mt_color = -1;
/// White.
pub const MT_WHITE: mt_color = 0;
/// Black.
pub const MT_BLACK: mt_color = 1;
constants!(mt_color, Color, [MT_WHITE = White, MT_BLACK = Black]);
optional!(Color, MT_NO_COLOR);

/// `MT_PAWN` to `MT_KING`, or `MT_NO_ROLE`.
pub type mt_role = i32;
/// No promotion, or an empty square.
pub const MT_NO_ROLE: mt_role = 0;
/// A pawn.
pub const MT_PAWN: mt_role = 1;
/// A knight.
pub const MT_KNIGHT: mt_role = 2;
/// A bishop.
pub const MT_BISHOP: mt_role = 3;
/// A rook.
pub const MT_ROOK: mt_role = 4;
/// A queen.
pub const MT_QUEEN: mt_role = 5;
/// A king.
pub const MT_KING: mt_role = 6;
constants!(
    mt_role,
    Role,
    [
        MT_PAWN = Pawn,
        MT_KNIGHT = Knight,
        MT_BISHOP = Bishop,
        MT_ROOK = Rook,
        MT_QUEEN = Queen,
        MT_KING = King
    ]
);
optional!(Role, MT_NO_ROLE);

/// What stands on a square. An empty square has the role `MT_NO_ROLE`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mt_piece {
    /// Whose it is.
    pub color: mt_color,
    /// What it is.
    pub role: mt_role,
}

from_c!(Option<Piece>, |raw: mt_piece, name| {
    let Some(role) = Option::<Role>::from_c(raw.role, name)? else { return Ok(None) };
    Ok(Some(Piece { color: Color::from_c(raw.color, name)?, role }))
});
to_c!(mt_piece, |piece: Option<Piece>| mt_piece {
    color: piece.map(|piece| piece.color).to_c(),
    role: piece.map(|piece| piece.role).to_c(),
});

/// A move, which you may fill in yourself: `{MT_G8, MT_F6, MT_NO_ROLE}`. It is checked wherever it
/// is used. All zero is the null move. Castling goes to the king's destination in chess, and to
/// the rook's square in Chess960. A drop has its square twice, and its piece in `promotion`:
/// `{MT_F3, MT_F3, MT_KNIGHT}`.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq)]
pub struct mt_move {
    /// Where the piece stands.
    pub from_square: mt_square,
    /// Where it goes.
    pub to_square: mt_square,
    /// What a pawn becomes or what is dropped, or `MT_NO_ROLE`.
    pub promotion: mt_role,
}

from_c!(Move, |raw: mt_move, name| {
    if raw == mt_move::default() {
        return Ok(Move::NULL);
    }
    let (from, to) = (Square::from_c(raw.from_square, name)?, Square::from_c(raw.to_square, name)?);
    match Option::<Role>::from_c(raw.promotion, name)? {
        Some(dropped) if from == to => Move::new_drop(dropped, to),
        promotion => Move::new(from, to, promotion),
    }
});
to_c!(mt_move, |mv: Move| {
    if mv.is_null() {
        return mt_move::default();
    }
    mt_move {
        from_square: mv.from_square().to_c(),
        to_square: mv.to_square().to_c(),
        promotion: mv.promotion().or(mv.dropped()).to_c(),
    }
});

/// Reads the name of a square, such as "e4".
pub fn mt_square_parse(name: &str) -> Result<Square> {
    name.parse()
}

/// The name of a square, which is static; absent if it is no square.
pub fn mt_square_name(square: Square) -> &'static str {
    square.as_str()
}

/// Reads a piece's FEN letter: 'N' is a white knight and 'n' a black one.
pub fn mt_piece_from_symbol(symbol: c_char) -> Result<Option<Piece>> {
    char::from(symbol.to_ne_bytes()[0]).to_string().parse().map(Some)
}

/// A piece's FEN letter; 0 if it is no piece.
pub fn mt_piece_symbol(piece: Option<Piece>) -> c_char {
    piece.map_or(0, |piece| piece.symbol() as c_char)
}

/// Reads UCI, such as "e7e8q", with no board to check it against.
pub fn mt_move_from_uci(uci: &str) -> Result<Move> {
    uci.parse()
}

/// Writes a move as UCI. A capacity of 6 is enough.
pub fn mt_move_uci(r#move: Move) -> Result<String> {
    Ok(r#move.uci())
}
