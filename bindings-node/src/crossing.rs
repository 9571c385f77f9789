//! The form in which each of the core's types crosses.

use movetext::{
    Board, BoardOptions, Color, DiagramOptions, FenOptions, FromOption, Game, GameOptions, GameResult, Move,
    NodeId, Options, ReadOptions, RepairOptions, Role, Spelling, Square, SquareSet, Style, Variant,
    WriteOptions,
};
use serde_json::Value;

use crate::backend::{BigInt, Bytes, Copied, Either, Parked, Units};
use crate::fault::{Fault, Result};
use crate::json::{Json, json};
use crate::slots::put;

/// Bytes, or else text or a path.
pub type Input = Either<String, Bytes>;

/// Text that will be kept, which therefore may not hold half a surrogate pair.
pub struct Whole(pub String);

arguments! {
    bool = "flag"(flag: bool) => flag;
    u32 = "count"(count: u32) => count;
    String = "text"(text: String) => text;
    Whole = "wholeText"(text: String) => Whole(text);
    Square, Color, Role, GameResult, Variant = "text"(name: String) => name.parse()?;
    Move = ""(bits: u32) => to_move(bits)?;
    NodeId = ""(index: u32) => NodeId::from_index(index);
    Data = "json"(json: String) => Data(json.parse().map_err(|_| Fault::argument("the value is nested too deeply"))?);
    Input, Bytes = ""(value: Self) => value;
    BoardOptions, DiagramOptions, FenOptions, GameOptions, ReadOptions, RepairOptions, Style, WriteOptions =
        "options"(json: Option<String>) => options(json)?;
}

answers! {
    () = "void"(()) -> () => ();
    bool = "boolean"(flag) -> bool => flag;
    u32 = "number"(number) -> u32 => number;
    f64 = "number"(number) -> f64 => number;
    usize = "number"(number) -> u32 => number as u32;
    u64 = "bigint"(bits) -> BigInt => bits.into();
    String, &'static str = "string"(text) -> Self => text;
    Square = "types.Square"(square) -> &'static str => square.as_str();
    Color = "types.Color"(color) -> &'static str => color.as_str();
    GameResult = "types.GameResult"(result) -> &'static str => result.as_str();
    Variant = "types.Variant"(variant) -> &'static str => variant.as_str();
    Move = "number"(mv) -> u16 => mv.to_bits();
    NodeId = "number"(id) -> u32 => id.index();
    Board, Game = "number"(value) -> u32 => put(value);
    // One UTF-16 unit each, which JavaScript reads with `charCodeAt`.
    Vec<Move> = "string"(moves) -> Units => moves.iter().map(|mv| mv.to_bits()).collect::<Vec<_>>().into();
    Vec<u8> = "Uint8Array"(bytes) -> Copied => Copied(bytes);
    SquareSet = "json"(squares) -> String => json(&squares).0;
    Saved = "Uint8Array"(saved) -> Parked => Parked(saved.0);
    Json = "json"(json) -> String => json.0;
}

#[cfg(not(target_family = "wasm"))]
answers! { Lines = "lines"(lines) -> String => lines.0; }
#[cfg(target_family = "wasm")]
answers! { Lines = "lines"(lines) -> crate::backend::Joined => crate::backend::Joined(lines.0); }

pub fn to_move(bits: u32) -> Result<Move> {
    bits.try_into().ok().and_then(Move::from_bits).ok_or_else(|| Fault::argument("not a move"))
}

pub fn options<T: Options>(json: Option<String>) -> Result<T> {
    Ok(json.map_or_else(|| Ok(T::default()), |json| T::from_json(&json, Spelling::CamelCase))?)
}

/// Plain data from a caller, which the core converts as it does an option's value.
pub struct Data(pub Value);

impl Data {
    pub fn to<T: FromOption>(&self, name: &str) -> movetext::Result<T> {
        T::from_option(&self.0).map_err(|error| error.into_error(name, Vec::new))
    }
}

/// A board or a game while it has no slot.
pub struct Saved(pub Vec<u8>);

/// Texts that hold no line feed, each ended by one.
#[derive(Default)]
pub struct Lines(pub String);

impl Lines {
    #[inline(always)]
    pub fn push(&mut self, line: &str) {
        if cfg!(movetext_web) && line.len() < 8 {
            // There a copy is a call out of the module.
            line.chars().for_each(|letter| self.0.push(letter));
        } else {
            self.0.push_str(line);
        }
        self.0.push('\n');
    }
}
