//! The choices in writing a FEN.

named_enum! {
    /// When a FEN names the en passant square.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum EnPassantMode as "en_passant" {
        /// After every double step, as the standard says.
        #[default]
        Always = "always",
        /// Only where the capture is legal.
        Legal = "legal",
    }
}

named_enum! {
    /// How a FEN names castling rights.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum CastlingStyle as "castling" {
        /// `KQkq`, with a file letter only for a rook that is not the outermost.
        #[default]
        XFen = "x-fen",
        /// Always the rooks' files: `HAha`.
        Shredder = "shredder",
    }
}

options! {
    /// How a FEN is written.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub struct FenOptions {
        /// When the en passant square is named.
        pub en_passant: EnPassantMode = EnPassantMode::Always,
        /// How castling rights are named.
        pub castling: CastlingStyle = CastlingStyle::XFen,
    }
}
