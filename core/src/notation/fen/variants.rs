//! What variants add to a FEN: Crazyhouse's pockets and promoted pieces, and Three-check's counts.

use std::fmt::Write;

use super::placement::is_slash;
use super::read::invalid;
use crate::rules::CHECKS_TO_WIN;
use crate::{Color, Error, Piece, Position, Result, Role, Setup, Shown, Square, Variant};

impl Variant {
    /// The FEN of the position that its games start from.
    pub fn start_fen(self) -> String {
        Position::start(self).fen()
    }

    #[inline(always)]
    pub(super) fn extends_fen(self) -> bool {
        matches!(self, Self::Crazyhouse | Self::ThreeCheck)
    }
}

/// Whether a field has the shape `3+3` or `+0+0`.
pub(super) fn is_checks(field: &str) -> bool {
    matches!(field.strip_prefix('+').unwrap_or(field).as_bytes(), [b'0'..=b'9', b'+', b'0'..=b'9'])
}

fn only_in(variant: Variant, field: &str, what: &str) -> Error {
    invalid(
        field,
        format_args!("only {} has {what}; set variant=\"{variant}\" (--variant {variant})", variant.title()),
    )
}

impl Setup {
    /// Reads the pockets, `[Qn]` or `/Qn`, off the end of the first field, and gives its ranks.
    pub(super) fn read_pockets<'a>(&mut self, field: &'a str) -> Result<&'a str> {
        let is_crazyhouse = self.variant() == Variant::Crazyhouse;
        let (ranks, pockets) = match field.strip_suffix(']').and_then(|field| field.split_once('[')) {
            Some((ranks, _)) if !is_crazyhouse && ranks.contains(is_slash) => {
                return Err(only_in(Variant::Crazyhouse, "piece placement", "pockets"));
            }
            _ if !is_crazyhouse => return Ok(field),
            Some(parts) => parts,
            None if field.split(is_slash).count() == 9 => field.rsplit_once(is_slash).unwrap_or((field, "")),
            None => return Ok(field),
        };
        for symbol in pockets.chars().filter(|_| pockets != "-") {
            let Some(Piece { color, role }) = Piece::from_symbol(symbol) else {
                return Err(invalid(
                    "pocket",
                    format_args!("\"{}\" is not a piece", Shown(&symbol.to_string())),
                ));
            };
            let count = u32::from(self.pocket(color).count(role)) + 1;
            self.set_pocket(color, role, count).map_err(|error| invalid("pocket", error))?;
        }
        Ok(ranks)
    }

    pub(super) fn mark_promoted(&mut self, square: Square, piece: Piece) -> Result<()> {
        if self.variant() != Variant::Crazyhouse {
            return Err(only_in(Variant::Crazyhouse, "piece placement", "the mark ~ for a promoted piece"));
        }
        if !Role::PROMOTIONS.contains(&piece.role) {
            let why = format!("the {piece} on {square} has the mark ~, but no pawn becomes one");
            return Err(invalid("piece placement", why));
        }
        self.promoted |= square.bit();
        Ok(())
    }

    /// Reads the checks that remain, `3+3`, or in Lichess's form those that were given, `+0+0`.
    pub(super) fn read_checks(&mut self, field: &str) -> Result<()> {
        const NAME: &str = "count of checks";
        if self.variant() != Variant::ThreeCheck {
            return Err(only_in(Variant::ThreeCheck, NAME, "one"));
        }
        for (&color, count) in Color::ALL.iter().zip(field.chars().filter_map(|c| c.to_digit(10))) {
            let Some(rest) = u32::from(CHECKS_TO_WIN).checked_sub(count) else {
                return Err(invalid(NAME, format_args!("\"{field}\" counts past {CHECKS_TO_WIN}")));
            };
            self.set_remaining_checks(color, if field.starts_with('+') { rest } else { count })?;
        }
        Ok(())
    }

    /// Appends `plain`, which is the first four fields or all six as chess spells them, with the
    /// variant's additions.
    pub(super) fn extend_fen(&self, plain: &str, out: &mut String) {
        let mut fields = plain.split(' ');
        self.push_marked(fields.next().unwrap_or_default(), out);
        if self.variant() == Variant::Crazyhouse {
            out.push('[');
            for &color in Color::ALL {
                for (role, count) in self.pocket(color).iter() {
                    out.extend(std::iter::repeat_n(Piece { color, role }.symbol(), count.into()));
                }
            }
            out.push(']');
        }
        fields.by_ref().take(3).for_each(|field| out.extend([" ", field]));
        if let [Some(white), Some(black)] =
            [Color::White, Color::Black].map(|color| self.remaining_checks(color))
        {
            let _ = write!(out, " {white}+{black}");
        }
        fields.for_each(|field| out.extend([" ", field]));
    }

    /// Appends the placement with `~` after each promoted piece.
    fn push_marked(&self, placement: &str, out: &mut String) {
        let mut passed = 0;
        for symbol in placement.chars() {
            out.push(symbol);
            // A FEN runs from the eighth rank down.
            if symbol.is_ascii_alphabetic() && self.promoted().contains(Square::wrapping(passed ^ 56)) {
                out.push('~');
            }
            passed += symbol.to_digit(10).unwrap_or((symbol != '/').into()) as u8;
        }
    }
}
