//! The form in which each of the core's types crosses.

use movetext::{
    Board, BoardOptions, Color, DiagramOptions, FenOptions, FromOption, Game, GameOptions, GameResult, Move,
    NodeId, Options, ReadOptions, Role, Spelling, Square, Style, WriteOptions,
};
use napi::bindgen_prelude::{BigInt, BufferSlice, Either, ToNapiValue, Uint8Array, Utf16String};
use napi::{Env, JsValue, sys};
use serde::Serialize;
use serde_json::Value;

use crate::fault::{Fault, Result};
use crate::slots::put;

/// Bytes, or else text or a path.
pub type Input = Either<String, Uint8Array>;

/// Text that will be kept, which therefore may not hold half a surrogate pair.
pub struct Whole(pub String);

arguments! {
    bool = "flag"(flag: bool) => flag;
    u32 = "count"(count: u32) => count;
    String = "text"(text: String) => text;
    Whole = "wholeText"(text: String) => Whole(text);
    Square, Color, Role, GameResult = "text"(name: String) => name.parse()?;
    Move = ""(bits: u32) => to_move(bits)?;
    NodeId = ""(index: u32) => NodeId::from_index(index);
    Data = "json"(json: String) => Data(json.parse().map_err(|_| Fault::argument("the value is nested too deeply"))?);
    Input, Uint8Array = ""(value: Self) => value;
    BoardOptions, DiagramOptions, FenOptions, GameOptions, ReadOptions, Style, WriteOptions =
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
    Move = "number"(mv) -> u16 => mv.to_bits();
    NodeId = "number"(id) -> u32 => id.index();
    Board, Game = "number"(value) -> u32 => put(value);
    // One UTF-16 unit each, which JavaScript reads with `charCodeAt`.
    Vec<Move> = "string"(moves) -> Utf16String => moves.iter().map(|mv| mv.to_bits()).collect::<Vec<_>>().into();
    Vec<u8> = "Uint8Array"(bytes) -> Copied => Copied(bytes);
    Json = "json"(json) -> String => json.0;
    Lines = "lines"(lines) -> String => lines.0;
}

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

pub struct Json(pub String);

pub fn json(value: impl Serialize) -> Json {
    Json(serde_json::to_string(&value).expect("the core's values have only text for keys"))
}

/// Texts that hold no line feed, each ended by one.
#[derive(Default)]
pub struct Lines(pub String);

impl Lines {
    pub fn push(&mut self, line: &str) {
        self.0.push_str(line);
        self.0.push('\n');
    }
}

/// Bytes that JavaScript will own. A buffer that it only borrowed would wait for a finaliser.
pub struct Copied(Vec<u8>);

impl ToNapiValue for Copied {
    unsafe fn to_napi_value(env: sys::napi_env, bytes: Self) -> napi::Result<sys::napi_value> {
        Ok(BufferSlice::copy_from(&Env::from_raw(env), bytes.0)?.raw())
    }
}
