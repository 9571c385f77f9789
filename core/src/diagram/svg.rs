//! The SVG document, layer by layer.
//!
//! It has no ids, styles or links, so any number of diagrams can stand in one HTML page.

use std::fmt::{self, Write};

use super::artwork::{self, DIGITS, FILE_LETTERS};
use super::view::{BOARD, MARGIN, SQUARE, View};
use super::{DiagramOptions, caption, marks, variants};
use crate::{Color, Error, Kind, Piece, Result, Setup, Square};

const INK: &str = "#1a1a1a";
const PAPER: &str = "#fff";
const LIGHT_SQUARE: &str = "#f3ecdb";
const DARK_SQUARE: &str = "#b7a485";

impl Setup {
    /// Draws the position, legal or not, as an SVG document.
    ///
    /// Fails with `invalid-argument` for a size out of range, and with `invalid-text` for a
    /// title or description that XML cannot hold.
    ///
    /// ```
    /// use movetext::{DiagramOptions, Setup};
    ///
    /// let svg = Setup::from_fen("8/8/8/3q4/8/8/8/8 b")?.svg(&DiagramOptions::default())?;
    /// assert!(svg.contains("<title>Chess position, Black to move</title>"));
    /// # Ok::<(), movetext::Error>(())
    /// ```
    pub fn svg(&self, options: &DiagramOptions) -> Result<String> {
        options.check_size()?;
        let title = match &options.title {
            Some(title) => escape("title", title)?,
            None => caption::title(self),
        };
        let description = match &options.description {
            Some(description) => escape("description", description)?,
            None => caption::description(self, options),
        };
        let mut document = String::new();
        open(&mut document, options.size, variants::margin(self), &title, &description)
            .and_then(|()| draw(&mut document, self, options))
            .expect("a string takes any text");
        Ok(document + "</svg>\n")
    }
}

fn escape(what: &str, text: &str) -> Result<String> {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&#39;"),
            // XML reads a bare CR as LF, and a blank line would end the element in Markdown.
            '\r' => escaped.push_str("&#13;"),
            '\n' => escaped.push_str("&#10;"),
            '\t' => escaped.push('\t'),
            _ if character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}') => {
                let code = u32::from(character);
                let message = format!("a diagram's {what} cannot hold the character U+{code:04X}");
                return Err(Error::new(Kind::InvalidText, message));
            }
            _ => escaped.push(character),
        }
    }
    Ok(escaped)
}

fn open(out: &mut impl Write, size: u32, margin: i32, title: &str, description: &str) -> fmt::Result {
    let side = BOARD + 2 * margin;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" viewBox="-{margin} -{margin} {side} {side}" role="img">"#
    )?;
    writeln!(out, "<title>{title}</title>\n<desc>{description}</desc>")?;
    writeln!(out, r#"<rect x="-{margin}" y="-{margin}" width="{side}" height="{side}" fill="{PAPER}"/>"#)
}

fn draw(out: &mut impl Write, setup: &Setup, options: &DiagramOptions) -> fmt::Result {
    let view = View(options.orientation);
    squares(out)?;
    if let Some(mv) = options.marked_move() {
        marks::last_move(out, view, mv)?;
    }
    for highlight in options.distinct_highlights() {
        marks::highlight(out, view, highlight)?;
    }
    for king in setup.checked_kings() {
        marks::check(out, view, king)?;
    }
    writeln!(out, r#"<g stroke="{INK}" stroke-width="3.4" stroke-linecap="round" stroke-linejoin="round">"#)?;
    frame(out)?;
    if options.coordinates {
        coordinates(out, view)?;
    }
    side_to_move(out, view, setup.turn())?;
    for square in Square::all() {
        if let Some(standing) = setup.piece_at(square) {
            piece(out, view.corner(square), standing)?;
        }
    }
    variants::draw(out, view, setup)?;
    writeln!(out, "</g>")?;
    for arrow in options.distinct_arrows() {
        marks::arrow(out, view, arrow)?;
    }
    Ok(())
}

fn squares(out: &mut impl Write) -> fmt::Result {
    writeln!(out, r#"<rect width="{BOARD}" height="{BOARD}" fill="{LIGHT_SQUARE}"/>"#)?;
    // Every other rank and every other file: where two stripes cross, even-odd leaves a hole.
    write!(out, r#"<path fill="{DARK_SQUARE}" fill-rule="evenodd" shape-rendering="crispEdges" d=""#)?;
    for at in [1, 3, 5, 7].map(|stripe| stripe * SQUARE) {
        write!(out, "M0 {at}h{BOARD}v{SQUARE}H0ZM{at} 0v{BOARD}h{SQUARE}V0Z")?;
    }
    writeln!(out, r#""/>"#)
}

fn frame(out: &mut impl Write) -> fmt::Result {
    let side = BOARD + 4;
    writeln!(
        out,
        r#"<rect x="-2" y="-2" width="{side}" height="{side}" fill="none" stroke-width="4" stroke-linejoin="miter"/>"#
    )
}

fn coordinates(out: &mut impl Write, view: View) -> fmt::Result {
    let middles = || (0..).map(|step| step * SQUARE + SQUARE / 2);
    let (left, below) = (-MARGIN / 2 - 2, BOARD + MARGIN / 2 + 3);
    write!(out, r#"<path class="coordinates" fill="none" stroke-width="2.8" d=""#)?;
    for (x, file) in middles().zip(view.files()) {
        write!(out, "M{x} {below}{}", FILE_LETTERS[usize::from(file)])?;
    }
    for (y, rank) in middles().zip(view.ranks()) {
        write!(out, "M{left} {y}{}", DIGITS[usize::from(rank) + 1])?;
    }
    writeln!(out, r#""/>"#)
}

/// A disc of the mover's colour, beside the mover's edge of the board.
fn side_to_move(out: &mut impl Write, view: View, turn: Color) -> fmt::Result {
    let x = BOARD + MARGIN / 2 + 2;
    let y = if turn == view.0 { BOARD - MARGIN / 2 } else { MARGIN / 2 };
    writeln!(out, r#"<circle class="turn {turn}" cx="{x}" cy="{y}" r="12" fill="{}"/>"#, fill(turn))
}

pub(super) fn piece(out: &mut impl Write, (x, y): (i32, i32), Piece { color, role }: Piece) -> fmt::Result {
    let drawing = artwork::drawing(role);
    write!(out, r#"<g class="{color} {role}" transform="translate({x} {y})" fill="{}">"#, fill(color))?;
    for shape in drawing.shapes {
        write!(out, r#"<path d="{shape}"/>"#)?;
    }
    match (color, drawing.dark_lines, drawing.light_lines) {
        (Color::White, "", _) | (Color::Black, _, "") => {}
        (Color::White, lines, _) => write!(out, r#"<path fill="none" d="{lines}"/>"#)?,
        (Color::Black, _, lines) => {
            write!(out, r#"<path fill="none" stroke="{PAPER}" stroke-width="2.8" d="{lines}"/>"#)?;
        }
    }
    writeln!(out, "</g>")
}

fn fill(color: Color) -> &'static str {
    match color {
        Color::White => PAPER,
        Color::Black => INK,
    }
}
