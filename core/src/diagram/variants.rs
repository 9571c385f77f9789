//! What variants draw around the board: Crazyhouse's pockets and Three-check's checks.

use std::fmt::{self, Write};

use super::artwork::DIGITS;
use super::marks::CHECK;
use super::svg::piece;
use super::view::{BOARD, MARGIN, SQUARE, View};
use crate::rules::CHECKS_TO_WIN;
use crate::{Color, Piece, Setup, Variant};

const NOT_YET: &str = "#c9c9c9";

/// The room around the board. A pocket takes a row of its own, and the picture stays square.
pub(super) fn margin(setup: &Setup) -> i32 {
    if setup.variant() == Variant::Crazyhouse { MARGIN + SQUARE } else { MARGIN }
}

pub(super) fn draw(out: &mut impl Write, view: View, setup: &Setup) -> fmt::Result {
    for &color in Color::ALL {
        let is_below = color == view.0;
        if setup.variant() == Variant::Crazyhouse {
            pocket(out, setup, color, if is_below { BOARD + MARGIN - 2 } else { -SQUARE - MARGIN / 4 })?;
        }
        if let Some(remaining) = setup.remaining_checks(color) {
            checks(out, color, CHECKS_TO_WIN - remaining, is_below)?;
        }
    }
    Ok(())
}

/// Each role once, with its count beside it if there are several.
fn pocket(out: &mut impl Write, setup: &Setup, color: Color, y: i32) -> fmt::Result {
    const DIGIT_WIDTH: usize = 19;
    writeln!(out, r#"<g class="pocket {color}">"#)?;
    for (x, (role, count)) in (0..).map(|place| place * BOARD / 5).zip(setup.pocket(color).iter()) {
        piece(out, (x, y), Piece { color, role })?;
        if count > 1 {
            let foot = format!("translate({} {}) scale(1.6)", x + SQUARE + 2, y + 70);
            write!(out, r#"<path class="count" fill="none" stroke-width="2.8" transform="{foot}" d=""#)?;
            for (place, digit) in count.to_string().bytes().enumerate() {
                write!(out, "M{} 0{}", place * DIGIT_WIDTH, DIGITS[usize::from(digit - b'0')])?;
            }
            writeln!(out, r#""/>"#)?;
        }
    }
    writeln!(out, "</g>")
}

/// Three crosses beside a side's edge of the board, one of them red for each check that it has given.
fn checks(out: &mut impl Write, color: Color, given: u8, is_below: bool) -> fmt::Result {
    let x = BOARD + MARGIN / 2 + 2;
    for check in 0..CHECKS_TO_WIN {
        let from_edge = MARGIN / 2 + MARGIN * (i32::from(check) + 1);
        let y = if is_below { BOARD - from_edge } else { from_edge };
        let (class, paint) = if check < given { ("given", CHECK) } else { ("remaining", NOT_YET) };
        writeln!(
            out,
            r#"<path class="checks {color} {class}" stroke="{paint}" stroke-width="7" d="M{x} {y}m-10 0h20m-10-10v20"/>"#
        )?;
    }
    Ok(())
}
