//! The positions that random games start from.

use fastrand::Rng;
use shakmaty::fen::Fen;
use shakmaty::variant::{Variant, VariantPosition};
use shakmaty::{CastlingMode, Color, EnPassantMode, Piece, Position, PositionError, Setup, Square};

pub type Start = fn(&mut Rng, Variant, CastlingMode) -> VariantPosition;

fn playable(variant: Variant, setup: Setup, mode: CastlingMode) -> Option<VariantPosition> {
    VariantPosition::from_setup(variant, setup, mode)
        .or_else(PositionError::ignore_too_much_material)
        .or_else(PositionError::ignore_invalid_castling_rights)
        .ok()
}

pub fn fen(position: &VariantPosition) -> String {
    Fen::from_position(position, EnPassantMode::Always).to_string()
}

pub fn opening(rng: &mut Rng, variant: Variant, mode: CastlingMode) -> VariantPosition {
    if matches!(variant, Variant::Horde | Variant::RacingKings) {
        return VariantPosition::new(variant);
    }
    let fen: Fen = shuffled(rng, mode).parse().expect("a FEN");
    playable(variant, fen.into_setup(), mode).expect("a start")
}

/// Many pieces of a kind, so pins and ambiguity are far commoner than in play.
pub fn crowded(rng: &mut Rng, variant: Variant, mode: CastlingMode) -> VariantPosition {
    thrown(rng, variant, mode, 40)
}

/// So few pieces that they may be too few to win with.
pub fn sparse(rng: &mut Rng, variant: Variant, mode: CastlingMode) -> VariantPosition {
    thrown(rng, variant, mode, 8)
}

/// Some games start without minor pieces and queens, so that castling is common.
fn shuffled(rng: &mut Rng, mode: CastlingMode) -> String {
    let mut rank = *b"rnbqkbnr";
    if mode.is_chess960() {
        rng.shuffle(&mut rank);
        let places = rank.iter_mut().filter(|piece| b"rk".contains(piece));
        places.zip(b"rkr").for_each(|(place, piece)| *place = *piece);
    }
    let bare = rng.u8(..4) == 0;
    let mut black = String::new();
    for run in rank.chunk_by(|a, b| bare && !b"rk".contains(a) && !b"rk".contains(b)) {
        let empty = bare && !b"rk".contains(&run[0]);
        black.push(char::from(if empty { b'0' + run.len() as u8 } else { run[0] }));
    }
    format!("{black}/pppppppp/8/8/8/8/PPPPPPPP/{} w KQkq - 0 1", black.to_uppercase())
}

fn thrown(rng: &mut Rng, variant: Variant, mode: CastlingMode, most: usize) -> VariantPosition {
    loop {
        let mut setup = Setup::empty();
        setup.turn = Color::from_white(rng.bool());
        setup.halfmoves = rng.u32(90..150);
        let common = rng.choice(*b"PNBRQ").expect("a letter");
        let mut letters = match variant {
            Variant::Horde => vec!['k'],
            Variant::Antichess if rng.bool() => vec![],
            _ => vec!['K', 'k'],
        };
        for _ in 0..rng.usize(..most) {
            let letter = char::from(rng.choice(*b"PPNBRQ").filter(|_| rng.bool()).unwrap_or(common));
            letters.push(if rng.bool() { letter } else { letter.to_ascii_lowercase() });
        }
        for letter in letters {
            let square = Square::new(rng.u32(if "Pp".contains(letter) { 8..56 } else { 0..64 }));
            setup.board.set_piece_at(square, Piece::from_char(letter).expect("a piece"));
        }
        // shakmaty's list of moves has a fixed size, which many queens could overflow.
        let is_usable = |it: &VariantPosition| it.board().queens().count() < 12 && !it.is_variant_end();
        if let Some(position) = playable(variant, setup, mode).filter(is_usable) {
            return position;
        }
    }
}
