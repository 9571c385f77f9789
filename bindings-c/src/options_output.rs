//! The typed setters for writing FEN, PGN and diagrams.

use movetext::{Arrow, CastlingStyle, Color, EnPassantMode, Highlight, Move, Result, TagOrder};

use crate::options::{mt_options, put};

/// When a FEN names the en passant square: one of `MT_EN_PASSANT_...`.
pub type mt_en_passant_mode = i32;
/// After every double step, as the standard says. The default.
pub const MT_EN_PASSANT_ALWAYS: mt_en_passant_mode = 0;
/// Only where the capture is legal.
pub const MT_EN_PASSANT_LEGAL: mt_en_passant_mode = 1;
constants!(mt_en_passant_mode, EnPassantMode, [MT_EN_PASSANT_ALWAYS = Always, MT_EN_PASSANT_LEGAL = Legal]);

/// How a FEN spells castling rights: one of `MT_CASTLING_...`.
pub type mt_castling_style = i32;
/// `KQkq`, with a file's letter only where one is needed. The default.
pub const MT_CASTLING_X_FEN: mt_castling_style = 0;
/// Always the rooks' files: `HAha`.
pub const MT_CASTLING_SHREDDER: mt_castling_style = 1;
constants!(mt_castling_style, CastlingStyle, [MT_CASTLING_X_FEN = XFen, MT_CASTLING_SHREDDER = Shredder]);

/// The order of tags in written PGN: one of `MT_TAG_ORDER_...`.
pub type mt_tag_order = i32;
/// The Seven Tag Roster, then the rest in ASCII order. The default.
pub const MT_TAG_ORDER_EXPORT: mt_tag_order = 0;
/// As they were read or set.
pub const MT_TAG_ORDER_SOURCE: mt_tag_order = 1;
constants!(mt_tag_order, TagOrder, [MT_TAG_ORDER_EXPORT = Export, MT_TAG_ORDER_SOURCE = Source]);

/// As the width of written PGN: do not wrap.
/// cbindgen:ignore
pub const MT_NO_WRAP: usize = usize::MAX;

/// ==== OPTIONS FOR WRITING AND DIAGRAMS ====================================================
///
/// For `mt_board_fen`: when to name the en passant square.
pub fn mt_options_set_en_passant(options: &mut mt_options, mode: EnPassantMode) -> Result<()> {
    options.set("en_passant", mode)
}

/// For `mt_board_fen`: how to spell castling rights.
pub fn mt_options_set_castling(options: &mut mt_options, style: CastlingStyle) -> Result<()> {
    options.set("castling", style)
}

/// For writing PGN: the order of the tags.
pub fn mt_options_set_tag_order(options: &mut mt_options, order: TagOrder) -> Result<()> {
    options.set("tag_order", order)
}

/// For writing PGN: the longest line, or `MT_NO_WRAP`. The default is 79.
pub fn mt_options_set_width(options: &mut mt_options, width: usize) -> Result<()> {
    put(&mut options.write.value.width, (width != MT_NO_WRAP).then_some(width))
}

/// For writing PGN: whether to write comments. The default is true.
pub fn mt_options_set_comments(options: &mut mt_options, comments: bool) -> Result<()> {
    options.set("comments", comments)
}

/// For writing PGN: whether to write NAGs. The default is true.
pub fn mt_options_set_nags(options: &mut mt_options, nags: bool) -> Result<()> {
    options.set("nags", nags)
}

/// For writing PGN: whether to write variations. The default is true.
pub fn mt_options_set_variations(options: &mut mt_options, variations: bool) -> Result<()> {
    options.set("variations", variations)
}

/// For writing PGN: use the standard's reduced export format. The default is false.
pub fn mt_options_set_reduced(options: &mut mt_options, reduced: bool) -> Result<()> {
    options.set("reduced", reduced)
}

/// For diagrams: the side at the bottom. The default is White.
pub fn mt_options_set_orientation(options: &mut mt_options, bottom: Color) -> Result<()> {
    options.set("orientation", bottom)
}

/// For diagrams: the move to mark. By default a board and a node mark their own.
pub fn mt_options_set_last_move(options: &mut mt_options, r#move: Move) -> Result<()> {
    put(&mut options.diagram.value.last_move, Some(r#move))
}

/// For diagrams: the arrows to draw. They are copied.
pub fn mt_options_set_arrows(options: &mut mt_options, arrows: Vec<Arrow>) -> Result<()> {
    put(&mut options.diagram.value.arrows, arrows)
}

/// For diagrams: the squares to mark. They are copied.
pub fn mt_options_set_highlights(options: &mut mt_options, highlights: Vec<Highlight>) -> Result<()> {
    put(&mut options.diagram.value.highlights, highlights)
}

/// For diagrams: the width of the image in pixels.
pub fn mt_options_set_size(options: &mut mt_options, size: u32) -> Result<()> {
    put(&mut options.diagram.value.size, size)
}

/// For diagrams: whether to label the files and ranks. The default is true.
pub fn mt_options_set_coordinates(options: &mut mt_options, coordinates: bool) -> Result<()> {
    options.set("coordinates", coordinates)
}

/// For diagrams: the title that a screen reader speaks. It is copied.
pub fn mt_options_set_title(options: &mut mt_options, title: String) -> Result<()> {
    put(&mut options.diagram.value.title, Some(title))
}

/// For diagrams: the description that a screen reader speaks. It is copied.
pub fn mt_options_set_description(options: &mut mt_options, description: String) -> Result<()> {
    put(&mut options.diagram.value.description, Some(description))
}
