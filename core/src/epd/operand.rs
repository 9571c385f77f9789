//! What follows an opcode: its value, the shape that the standard gives it, and its text.

use serde::Serialize;

use crate::{Error, Kind, Move, Position, Result};

/// The value of one EPD operation.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Operand {
    /// No operand, as in `resign;`.
    None,
    /// One string or word, as in `id "WAC.001";`.
    Text(String),
    /// Several strings or words, as in `tcri "a@example.org" "Ann";`.
    Texts(Vec<String>),
    /// A whole number, as in `ce -35;`.
    Integer(i64),
    /// A number with a point, as in `acs 0.25;`.
    Float(f64),
    /// The legal move of `pm` or `sm`.
    Move(Move),
    /// The legal moves of `am` or `bm`, or the line of `pv`.
    Moves(Vec<Move>),
}

/// Moves are written as UCI.
impl Serialize for Operand {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::None => serializer.serialize_none(),
            Self::Text(text) => text.serialize(serializer),
            Self::Texts(texts) => texts.serialize(serializer),
            Self::Integer(number) => number.serialize(serializer),
            Self::Float(number) => number.serialize(serializer),
            Self::Move(mv) => mv.uci().serialize(serializer),
            Self::Moves(moves) => serializer.collect_seq(moves.iter().map(|mv| mv.uci())),
        }
    }
}

/// What an opcode takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Nothing,
    Text,
    Texts,
    Integer { min: i64, max: i64 },
    Seconds,
    Move,
    MoveSet,
    Line,
    Unknown,
}

impl Shape {
    pub fn of(opcode: &str) -> Self {
        match opcode {
            "am" | "bm" => Self::MoveSet,
            "pm" | "sm" => Self::Move,
            "pv" => Self::Line,
            "acd" | "acn" | "rc" | "tcgs" => Self::Integer { min: 0, max: i64::MAX },
            "ce" | "dm" => Self::Integer { min: i64::MIN, max: i64::MAX },
            "fmvn" | "hmvc" => Self::Integer { min: 0, max: u32::MAX.into() },
            "acs" => Self::Seconds,
            "draw_accept" | "draw_claim" | "draw_offer" | "draw_reject" | "resign" => Self::Nothing,
            "eco" | "id" | "nic" => Self::Text,
            "tcri" | "tcsi" => Self::Texts,
            _ if matches!(opcode.as_bytes(), [b'c' | b'v', b'0'..=b'9']) => Self::Text,
            _ => Self::Unknown,
        }
    }

    /// Completes "`opcode` takes …".
    pub fn in_words(self) -> String {
        match self {
            Self::Nothing => "no operand".into(),
            Self::Text => "one string".into(),
            Self::Texts => "strings".into(),
            Self::Integer { min: i64::MIN, .. } => "one whole number".into(),
            Self::Integer { min, max: i64::MAX } => format!("one whole number, {min} or more"),
            Self::Integer { min, max } => format!("one whole number from {min} to {max}"),
            Self::Seconds => "one number of seconds".into(),
            Self::Move => "one move".into(),
            Self::MoveSet | Self::Line => "moves".into(),
            Self::Unknown => "text or a number".into(),
        }
    }

    pub fn takes_moves(self) -> bool {
        matches!(self, Self::Move | Self::MoveSet | Self::Line)
    }
}

/// An integer or a float in the standard's spelling.
pub(super) fn number(text: &str) -> Option<Operand> {
    if let Ok(integer) = text.parse() {
        return Some(Operand::Integer(integer));
    }
    let (whole, fraction) = text.strip_prefix(['+', '-']).unwrap_or(text).split_once('.')?;
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    crate::decimal::parse_decimal(text)
        .filter(|_| is_digits(whole) && is_digits(fraction))
        .map(Operand::Float)
}

/// The text between an opcode and its `;`. Moves are checked, and written as canonical SAN.
pub(super) fn write(operand: &Operand, shape: Shape, position: Result<&Position>) -> Result<String> {
    Ok(match operand {
        Operand::None => String::new(),
        Operand::Text(text) => quote(text),
        Operand::Texts(texts) => texts.iter().map(|text| quote(text)).collect::<Vec<_>>().join(" "),
        Operand::Integer(integer) => integer.to_string(),
        Operand::Float(float) if !float.is_finite() => {
            return Err(Error::new(Kind::InvalidEpd, format!("EPD cannot hold the number {float}")));
        }
        Operand::Float(float) if float.fract() == 0.0 => format!("{float:.1}"),
        Operand::Float(float) => float.to_string(),
        Operand::Move(mv) => position?.san(*mv)?,
        Operand::Moves(moves) => {
            let mut position = position?.clone();
            let mut sans = Vec::with_capacity(moves.len());
            for &mv in moves {
                sans.push(position.san(mv)?);
                if shape == Shape::Line {
                    position.play(mv)?;
                }
            }
            sans.join(" ")
        }
    })
}

fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
