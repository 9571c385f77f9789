//! What match tools write after an engine's move.
//!
//! | Tool | Comment |
//! |---|---|
//! | cutechess, fastchess | `+0.31/14 0.89s` |
//! | Arena | `(e2e4 e7e5) +0.15/9 5` |
//! | XBoard | `+1,38/2 0,1` |
//! | Fritz | `0.40/28 327 (Bd4)` |
//! | TCEC | `d=8, mt=19450, wv=0.02,` |

use super::numbers::{read_digits, read_score, read_time};
use super::read::{mended, with_plain_spaces};
use crate::Eval;

/// XBoard's centipawns for a mate, plus one for each move until then.
const XBOARD_MATE: i32 = 100_000;

/// What a comment's form says of the side that its score counts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    White,
    Mover,
    /// An advantage with no plus sign: the tool is none of those that count from the mover.
    Unsigned,
    /// XBoard and Fritz both write it so.
    Unknown,
}

#[derive(Debug)]
pub(crate) struct EngineReport {
    pub eval: Option<Eval>,
    pub side: Side,
    pub micros: Option<u64>,
}

impl EngineReport {
    pub fn read(comment: &[u8]) -> Option<Self> {
        let comment = with_plain_spaces(comment);
        let comment = comment.trim_ascii();
        Self::with_slash(comment).or_else(|| Self::with_keys(comment)).or_else(|| {
            let micros = with_unit(comment.split(|&byte| byte == b',').next()?)?;
            Some(Self { eval: None, side: Side::Unknown, micros: Some(micros) })
        })
    }

    fn with_slash(comment: &[u8]) -> Option<Self> {
        let has_line = comment.starts_with(b"(");
        let start = if has_line { memchr::memchr(b')', comment)? + 1 } else { 0 };
        let text = mended(&comment[start..]);
        let mut words = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).map(with_point);
        let first = words.next()?;
        let (score, depth) = first.split_at(memchr::memchr(b'/', &first)?);
        // `1/2` and `3/4` are prose.
        score.iter().find(|byte| matches!(byte, b'.' | b'M' | b'#'))?;
        let (depth, []) = read_digits(&depth[1..])? else { return None };
        let mut eval = Eval { depth: Some(depth.try_into().ok()?), ..read_score(score)? };

        let time = words.next().unwrap_or_default();
        let in_units = with_unit(&time);
        if let Some(mate) = &mut eval.mate
            // cutechess counts plies, which are odd for the side that mates and else even.
            && in_units.is_some() && (*mate > 0) == (*mate % 2 != 0)
        {
            *mate = moves_of(*mate);
        } else if let Some(cp) = eval.cp.filter(|cp| (1..1000).contains(&(cp.abs() - XBOARD_MATE))) {
            (eval.cp, eval.mate) = (None, Some(cp % XBOARD_MATE));
        }
        let side = match score[0] {
            _ if has_line || in_units.is_some() => Side::Mover,
            b'+' => Side::Mover,
            b'0'..=b'9' if eval.cp != Some(0) => Side::Unsigned,
            _ => Side::Unknown,
        };
        Some(Self { eval: Some(eval), side, micros: in_units.or_else(|| read_time(&time)) })
    }

    fn with_keys(comment: &[u8]) -> Option<Self> {
        let value = |key: &[u8]| {
            comment.split(|&byte| byte == b',').find_map(|pair| pair.trim_ascii().strip_prefix(key))
        };
        let whole = |text| read_digits(text).filter(|(_, rest)| rest.is_empty()).map(|(number, _)| number);
        let depth = value(b"d=").and_then(whole).and_then(|depth| depth.try_into().ok());
        let eval = value(b"wv=").and_then(read_score).map(|eval| Eval {
            mate: eval.mate.map(moves_of),
            depth,
            ..eval
        });
        // Early seasons have `00:01:23`, and later ones milliseconds.
        let micros = value(b"mt=")
            .and_then(|time| whole(time).map(|millis| millis * 1000).or_else(|| read_time(time)));
        let micros = micros.filter(|&micros| micros <= super::MAX_MICROS);
        (eval.is_some() || micros.is_some()).then_some(Self { eval, side: Side::White, micros })
    }
}

fn moves_of(plies: i32) -> i32 {
    plies / 2 + plies % 2
}

/// A decimal comma becomes a point, and a last comma goes.
fn with_point(word: &[u8]) -> Vec<u8> {
    word.strip_suffix(b",")
        .unwrap_or(word)
        .iter()
        .map(|&byte| if byte == b',' { b'.' } else { byte })
        .collect()
}

/// The microseconds of `0.89s` or `890ms`.
fn with_unit(time: &[u8]) -> Option<u64> {
    match time {
        [millis @ .., b'm', b's'] => read_time(millis).map(|micros| micros / 1000),
        [seconds @ .., b's'] => read_time(seconds),
        _ => None,
    }
}
