//! Times and evaluations, in every spelling.

use super::read::trim;
use super::{MAX_MICROS, MICROS};
use crate::Eval;

/// ChessBase's score for a mate, less one for each ply until then.
const CHESSBASE_MATE: u64 = 32_767;

/// Splits off up to 12 leading digits.
#[inline]
pub(super) fn read_digits(text: &[u8]) -> Option<(u64, &[u8])> {
    let (mut value, mut len) = (0, 0);
    while let Some(digit @ b'0'..=b'9') = text.get(len).filter(|_| len < 12) {
        (value, len) = (value * 10 + u64::from(digit - b'0'), len + 1);
    }
    (len > 0).then(|| (value, &text[len..]))
}

/// A whole text of the form `.25` or nothing, in units of `1 / scale`, rounded half up.
#[inline]
fn read_fraction(text: &[u8], scale: u64) -> Option<u64> {
    let digits = match text {
        [] => return Some(0),
        [b'.', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) => digits,
        _ => return None,
    };
    let (mut tenths, mut place) = (0, scale);
    for digit in digits.iter().take(scale.ilog10() as usize + 1) {
        (tenths, place) = (tenths + u64::from(digit - b'0') * place, place / 10);
    }
    Some((tenths + 5) / 10)
}

/// `[[h:]m:]s[.f]`. Only the first part that is not 0 may be 60 or more.
#[inline]
pub(super) fn read_time(text: &[u8]) -> Option<u64> {
    let (mut seconds, mut rest) = read_digits(text)?;
    for _ in 0..2 {
        let Some(next) = rest.strip_prefix(b":") else { break };
        let (part, after) = read_digits(next).filter(|&(part, _)| part < 60 || seconds == 0)?;
        (seconds, rest) = (seconds * 60 + part, after);
    }
    let micros = seconds.checked_mul(MICROS)?.checked_add(read_fraction(rest, MICROS)?)?;
    (micros <= MAX_MICROS).then_some(micros)
}

#[inline]
fn read_sign(text: &[u8]) -> (Option<i64>, &[u8]) {
    match text {
        [b'-', rest @ ..] | [0xe2, 0x88, 0x92, rest @ ..] => (Some(-1), rest),
        [b'+', rest @ ..] => (Some(1), rest),
        _ => (None, text),
    }
}

/// A score, and perhaps a depth after `,` or `/`. Before a comma a whole number is in centipawns.
#[inline]
pub(super) fn read_eval(text: &[u8]) -> Option<Eval> {
    let Some(at) = text.iter().position(|&byte| matches!(byte, b',' | b'/')) else {
        return read_score(text);
    };
    let (depth, []) = read_digits(trim(&text[at + 1..]))? else { return None };
    let (sign, size) = read_sign(trim(&text[..at]));
    let score = match read_digits(size) {
        Some((size @ 1.., [])) if text[at] == b',' => match CHESSBASE_MATE.checked_sub(size) {
            Some(plies @ ..=1000) => {
                Eval { cp: None, mate: Some(signed(sign, plies.div_ceil(2))?), depth: None }
            }
            _ => Eval { cp: Some(signed(sign, size)?), mate: None, depth: None },
        },
        // Before a slash it could be either.
        Some((1.., [])) => return None,
        _ => read_score(trim(&text[..at]))?,
    };
    Some(Eval { depth: Some(depth.try_into().ok()?), ..score })
}

/// Pawns, or `#` or `M` and the moves to mate.
#[inline]
pub(super) fn read_score(text: &[u8]) -> Option<Eval> {
    let (sign, score) = read_sign(text);
    if let [b'#' | b'M' | b'm', score @ ..] = score {
        let (sign, score) = if sign.is_some() { (sign, score) } else { read_sign(score) };
        let (moves, []) = read_digits(score)? else { return None };
        return Some(Eval { cp: None, mate: Some(signed(sign, moves)?), depth: None });
    }
    let (whole, fraction) = if score.starts_with(b".") { (0, score) } else { read_digits(score)? };
    Some(Eval {
        cp: Some(signed(sign, whole * 100 + read_fraction(fraction, 100)?)?),
        mate: None,
        depth: None,
    })
}

fn signed(sign: Option<i64>, size: u64) -> Option<i32> {
    i32::try_from(sign.unwrap_or(1) * size as i64).ok()
}
