//! Reading a FEN's first field.

use super::read::{invalid, is_gap};
use crate::{Piece, Result, Setup, Shown, Square, Variant};

/// More than the longest placement with a gap after each character.
const MAX_BROKEN_CHARS: usize = 256;

pub(super) fn is_slash(c: char) -> bool {
    matches!(c, '/' | '\\')
}

impl Setup {
    /// Reads the placement that `fen` starts with, and gives the text after it.
    pub(super) fn read_placement<'a>(&mut self, fen: &'a str) -> Result<&'a str> {
        let (field, rest) = fen.split_at(fen.find(is_gap).unwrap_or(fen.len()));
        match self.read_pockets(field).and_then(|ranks| self.read_ranks(ranks)) {
            Ok(()) => Ok(rest),
            Err(_) if goes_on(field, rest, self.variant()) => {
                let gap = rest.chars().take_while(|&c| is_gap(c));
                let gap = match gap.max_by_key(|c| matches!(c, '\n' | '\r')) {
                    Some('\n' | '\r') => "a line break",
                    Some('_') => "an underscore",
                    _ => "a space",
                };
                let why = format!("there is {gap} inside it, after \"{}\"; remove that", Shown(field));
                Err(invalid("piece placement", why))
            }
            Err(error) => Err(error),
        }
    }

    fn read_ranks(&mut self, field: &str) -> Result<()> {
        let fault = |why: String| invalid("piece placement", why);
        match field.split(is_slash).count() {
            8 => {}
            1 => return Err(fault("it has 1 rank, not 8; ranks are separated by /".into())),
            9 if self.variant() != Variant::Crazyhouse => {
                return Err(fault(
                    "it has 9 ranks, not 8; if the last is a pocket, set variant=\"crazyhouse\"".into(),
                ));
            }
            ranks => return Err(fault(format!("it has {ranks} ranks, not 8"))),
        }
        for (row, number) in field.split(is_slash).zip((1..=8).rev()) {
            let mut filled = 0usize;
            let mut symbols = row.chars().peekable();
            while let Some(symbol) = symbols.next() {
                if let Some(gap @ 1..) = symbol.to_digit(10) {
                    filled += gap as usize;
                    continue;
                }
                let piece = Piece::from_symbol(symbol).ok_or_else(|| {
                    let symbol = symbol.to_string();
                    fault(format!(
                        "rank {number} has \"{}\", which is neither a piece nor 1 to 8",
                        Shown(&symbol)
                    ))
                })?;
                if filled < 8 {
                    let square = Square::at(filled as u8, number - 1);
                    self.set_piece_at(square, Some(piece));
                    if symbols.next_if_eq(&'~').is_some() {
                        self.mark_promoted(square, piece)?;
                    }
                }
                filled += 1;
            }
            if filled != 8 {
                return Err(fault(format!(
                    "rank {number} has {filled} square{}, not 8",
                    if filled == 1 { "" } else { "s" }
                )));
            }
            if row.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit)) {
                return Err(fault(format!("rank {number} has two digits in a row")));
            }
        }
        Ok(())
    }
}

/// Whether the text after a gap is more of the placement: it has slashes, or makes it whole.
fn goes_on(field: &str, rest: &str, variant: Variant) -> bool {
    let rest: String = rest.chars().take(MAX_BROKEN_CHARS).collect();
    let mut joined = field.to_owned();
    // A side to move of `b` would make a short last rank whole.
    let mut parts = rest.split(is_gap).filter(|part| !part.is_empty()).take_while(|&part| part != "b");
    let is_ranks =
        field.chars().all(|c| is_slash(c) || c.is_ascii_digit() || Piece::from_symbol(c).is_some());
    let is_short = field.split(is_slash).count() < 8 && (is_ranks || field.contains(is_slash));
    is_short && rest.contains(is_slash)
        || parts.any(|part| {
            joined += part;
            let mut setup = Setup::empty_in(variant);
            setup.read_pockets(&joined).and_then(|ranks| setup.read_ranks(ranks)).is_ok()
        })
}
