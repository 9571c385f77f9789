//! What is drawn on the board besides the pieces: the last move, check, highlights and arrows.

use std::fmt::{self, Write};

use super::view::{SQUARE, View};
use crate::{Arrow, Highlight, MarkColor, Move, Square};

const LAST_MOVE: &str = "#f2d13d";
pub(super) const CHECK: &str = "#e0241b";

fn paint(color: MarkColor) -> &'static str {
    match color {
        MarkColor::Green => "#1b7f3b",
        MarkColor::Red => "#c62828",
        MarkColor::Yellow => "#e6b000",
        MarkColor::Blue => "#1c5fc4",
        MarkColor::Orange => "#ec6c00",
        MarkColor::Cyan => "#00a0b4",
    }
}

pub(super) fn last_move(out: &mut impl Write, view: View, mv: Move) -> fmt::Result {
    // A drop has one square.
    for square in [mv.from_square(), mv.to_square()].into_iter().skip(mv.dropped().is_some().into()) {
        let (x, y) = view.corner(square);
        writeln!(
            out,
            r#"<rect class="last-move" x="{x}" y="{y}" width="{SQUARE}" height="{SQUARE}" fill="{LAST_MOVE}" fill-opacity=".5"/>"#
        )?;
    }
    Ok(())
}

pub(super) fn check(out: &mut impl Write, view: View, king: Square) -> fmt::Result {
    let (x, y) = view.centre(king);
    writeln!(out, r#"<circle class="check" cx="{x}" cy="{y}" r="48" fill="{CHECK}" fill-opacity=".7"/>"#)
}

/// A tint with a border, which tells a yellow highlight from the last move.
pub(super) fn highlight(out: &mut impl Write, view: View, highlight: Highlight) -> fmt::Result {
    const BORDER: i32 = 6;
    let (x, y) = view.corner(highlight.square);
    let (x, y, side) = (x + BORDER / 2, y + BORDER / 2, SQUARE - BORDER);
    let paint = paint(highlight.color);
    writeln!(
        out,
        r#"<rect class="highlight" x="{x}" y="{y}" width="{side}" height="{side}" fill="{paint}" fill-opacity=".35" stroke="{paint}" stroke-width="{BORDER}"/>"#
    )
}

pub(super) fn arrow(out: &mut impl Write, view: View, arrow: Arrow) -> fmt::Result {
    let (from, to) = (view.centre(arrow.from_square), view.centre(arrow.to_square));
    let paint = paint(arrow.color);
    if from == to {
        let (x, y) = to;
        return writeln!(
            out,
            r#"<circle class="arrow" cx="{x}" cy="{y}" r="45" fill="none" stroke="{paint}" stroke-width="8" stroke-opacity=".8"/>"#
        );
    }
    let points = arrow_outline(from, to).map(|(x, y)| format!("{x},{y}")).join(" ");
    writeln!(out, r#"<polygon class="arrow" points="{points}" fill="{paint}" fill-opacity=".8"/>"#)
}

/// Only `sqrt` and arithmetic are used: IEEE 754 fixes their results, so the bytes are the same
/// on every platform.
fn arrow_outline(from: (i32, i32), to: (i32, i32)) -> [(i32, i32); 7] {
    const HALF_SHAFT: f64 = 8.0;
    const HALF_HEAD: f64 = 23.0;
    const HEAD_LENGTH: f64 = 38.0;
    // Both ends stop short of the centres, so that the pieces there can still be seen.
    const TAIL_GAP: f64 = 30.0;
    const TIP_GAP: f64 = 10.0;

    let (dx, dy) = (f64::from(to.0 - from.0), f64::from(to.1 - from.1));
    let length = (dx * dx + dy * dy).sqrt();
    let tip = length - TIP_GAP;
    let neck = tip - HEAD_LENGTH;
    [
        (TAIL_GAP, HALF_SHAFT),
        (neck, HALF_SHAFT),
        (neck, HALF_HEAD),
        (tip, 0.0),
        (neck, -HALF_HEAD),
        (neck, -HALF_SHAFT),
        (TAIL_GAP, -HALF_SHAFT),
    ]
    .map(|(along, across)| {
        let x = (along * dx - across * dy) / length;
        let y = (along * dy + across * dx) / length;
        (from.0 + x.round() as i32, from.1 + y.round() as i32)
    })
}
