//! `Move`, and what belongs to no class.

use movetext::{Language, Move, Role, Square, WriteOptions};

use crate::json::{Json, json};

exports! {
    fn move_new(from_square: Square, to_square: Square, promotion: Option<Role>) -> Move {
        Move::new(from_square, to_square, promotion)?
    }
    fn move_from_uci(uci: String) -> Move { uci.parse()? }
    fn move_fields(mv: Move) -> Json {
        json(&(mv.from_square(), mv.to_square(), mv.promotion(), mv.dropped(), mv.uci()))
    }

    fn languages() -> Json {
        Json::list(Language::all().map(|it| object! { "code": it.code(), "name": it.name() }))
    }
    /// The byte order mark, if any, with which a file in the chosen encoding starts.
    fn file_start(options: WriteOptions) -> Vec<u8> { options.encoding.mark().to_vec() }
    fn version() -> &'static str { movetext::VERSION }
    fn release(slot: u32) -> () { crate::slots::free(slot) }
}
