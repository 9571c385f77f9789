//! The operands of commands, as they are written.

use std::fmt::Write;

use super::MICROS;
use crate::decimal::push_decimal;
use crate::{Arrow, Eval, Highlight, MarkColor, Square};

/// `h:mm:ss`, with a fraction only where there is one.
pub(crate) fn write_time(micros: u64, out: &mut String) {
    let (seconds, fraction) = (micros / MICROS, micros % MICROS);
    push_decimal(seconds / 3600, 1, out);
    for part in [seconds / 60 % 60, seconds % 60] {
        out.push(':');
        push_decimal(part, 2, out);
    }
    if fraction != 0 {
        out.push('.');
        push_decimal(fraction, 6, out);
        out.truncate(out.trim_end_matches('0').len());
    }
}

/// Pawns with two decimals, or `#` and the moves to mate; then any depth.
pub(crate) fn write_eval(eval: Eval, out: &mut String) {
    if let Some(cp) = eval.cp {
        let size = u64::from(cp.unsigned_abs());
        out.extend((cp < 0).then_some('-'));
        push_decimal(size / 100, 1, out);
        out.push('.');
        push_decimal(size % 100, 2, out);
    }
    if let Some(mate) = eval.mate {
        let _ = write!(out, "#{mate}");
    }
    if let Some(depth) = eval.depth {
        out.push(',');
        push_decimal(depth.into(), 1, out);
    }
}

pub(crate) fn write_arrows(arrows: &[Arrow], out: &mut String) {
    write_marks(arrows.iter().map(|arrow| (arrow.color, arrow.from_square, Some(arrow.to_square))), out);
}

pub(crate) fn write_highlights(highlights: &[Highlight], out: &mut String) {
    write_marks(highlights.iter().map(|highlight| (highlight.color, highlight.square, None)), out);
}

fn write_marks(marks: impl Iterator<Item = (MarkColor, Square, Option<Square>)>, out: &mut String) {
    for (i, (color, first, second)) in marks.enumerate() {
        let (comma, second) = (if i == 0 { "" } else { "," }, second.map_or("", Square::as_str));
        let _ = write!(out, "{comma}{}{first}{second}", char::from(color.letter()));
    }
}
