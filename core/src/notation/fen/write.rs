//! Writing FEN.

use std::fmt;

use super::buffer::Fen;
use crate::rules::Rights;
use crate::{Board, CastlingStyle, Color, EnPassantMode, FenOptions, Piece, Position, Setup};

impl Position {
    /// The FEN, with all six fields.
    #[inline]
    pub fn fen(&self) -> String {
        self.fen_with(FenOptions::default())
    }

    /// The FEN, with a choice of how en passant and castling are named.
    #[inline]
    pub fn fen_with(&self, options: FenOptions) -> String {
        let mut text = String::new();
        self.write_fen(&mut text, options);
        text
    }

    /// Appends the FEN to `out`, which saves an allocation in a loop.
    pub fn write_fen(&self, out: &mut String, options: FenOptions) {
        let mut fen = self.four_fields(options);
        fen.push_count(self.halfmove_clock());
        fen.push_count(self.fullmove_number());
        self.push_fields(&fen, out);
    }

    #[inline(always)]
    fn push_fields(&self, fields: &Fen, out: &mut String) {
        let fields = fields.as_str();
        if self.variant().extends_fen() { self.push_extended(fields, out) } else { out.push_str(fields) }
    }

    #[cold]
    #[inline(never)]
    fn push_extended(&self, fields: &str, out: &mut String) {
        self.setup().extend_fen(fields, out);
    }

    /// The first four fields, with the en passant square only where the capture is legal. Two
    /// positions have the same one exactly when they count as a repetition. Three-check's counts
    /// are a fifth field.
    pub fn epd(&self) -> String {
        let (options, mut text) =
            (FenOptions { en_passant: EnPassantMode::Legal, ..FenOptions::default() }, String::new());
        self.push_fields(&self.four_fields(options), &mut text);
        text
    }

    #[inline(always)]
    fn four_fields(&self, options: FenOptions) -> Fen {
        let black = self.side(Color::Black);
        let mut fen = Fen::placement(self.occupied(), |square| {
            b"PNBRQK??"[usize::from(self.code_at(square) & 7)] | ((black >> square.slot()) as u8 & 1) << 5
        });
        let en_passant = match options.en_passant {
            EnPassantMode::Always => self.en_passant(),
            EnPassantMode::Legal => self.legal_en_passant(),
        };
        fen.push_state(
            self.turn(),
            Rights::of(self, options.castling == CastlingStyle::Shredder),
            en_passant,
        );
        fen
    }
}

impl Setup {
    /// The FEN, with all six fields.
    pub fn fen(&self) -> String {
        let mut fen = self.first_field();
        fen.push_state(self.turn(), self.rights, self.en_passant());
        fen.push_count(self.halfmove_clock());
        fen.push_count(self.fullmove_number());
        if !self.variant().extends_fen() {
            return fen.as_str().into();
        }
        let mut text = String::new();
        self.extend_fen(fen.as_str(), &mut text);
        text
    }

    /// The FEN's first field, without Crazyhouse's pockets and marks.
    pub fn placement(&self) -> String {
        self.first_field().as_str().into()
    }

    /// The FEN's castling field, such as `KQkq` or `-`.
    pub fn castling(&self) -> String {
        let mut field = Fen::EMPTY;
        field.push_rights(self.rights);
        field.as_str().into()
    }

    fn first_field(&self) -> Fen {
        let occupied = self.pieces().fold(0, |set, (square, _)| set | square.bit());
        Fen::placement(occupied, |square| self.piece_at(square).map_or('?', Piece::symbol) as u8)
    }
}

macro_rules! debug_as_fen {
    ($($name:ident),+) => {$(
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_tuple(stringify!($name)).field(&self.fen()).finish()
            }
        }
    )+};
}

debug_as_fen!(Setup, Position, Board);
