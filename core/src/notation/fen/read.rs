//! Reading FEN, X-FEN and Shredder-FEN.
//!
//! Unless strict, this forgives: missing fields after the first, `_` or any run of white space
//! between fields, `\` between ranks, any dash for `-`, castling letters in any order, move number 0,
//! the `;` that ends a line of EPD, and Lichess's forms of pockets and checks.

use std::str::FromStr;

use super::variants::is_checks;
use crate::notation::is_dash;
use crate::rules::{Right, Rights, Wing};
use crate::{Board, BoardOptions, Color, Error, Kind, Position, Result, Setup, Shown, Variant};

pub(super) fn invalid(field: &str, why: impl std::fmt::Display) -> Error {
    Error::new(Kind::InvalidFen, format!("the FEN's {field} is wrong: {why}"))
}

pub(super) fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, '_' | '\u{feff}')
}

fn is_none(field: &str) -> bool {
    field.strip_prefix(is_dash) == Some("")
}

impl Setup {
    /// Reads any well-formed FEN of one to six fields. Missing fields are `w - - 0 1`.
    ///
    /// It may be as it was pasted: in quotes or backticks, as `[FEN "…"]` or `[fen]…[/fen]`, after
    /// `FEN:`, with a last full stop, or with characters of no width.
    pub fn from_fen(fen: &str) -> Result<Self> {
        Self::read_pasted(fen, Variant::Chess)
    }

    /// Like [`from_fen`](Self::from_fen) in any variant. Without a FEN it is the variant's start.
    pub fn new(fen: Option<&str>, variant: Variant) -> Result<Self> {
        fen.map_or_else(|| Ok(Position::start(variant).setup()), |fen| Self::read_pasted(fen, variant))
    }

    fn read_fields(fen: &str, variant: Variant) -> Result<Self> {
        let fen = fen.trim_start_matches(is_gap).trim_end_matches(|c| is_gap(c) || c == ';');
        if fen.is_empty() {
            return Err(Error::new(Kind::InvalidFen, "the FEN is empty"));
        }
        let mut setup = Self::empty_in(variant);
        let mut fields = setup.read_placement(fen)?.split(is_gap).filter(|field| !field.is_empty());
        setup.turn = match fields.next() {
            None | Some("w") => Color::White,
            Some("b") => Color::Black,
            Some(other) => {
                return Err(invalid("side to move", format_args!("\"{}\" is neither w nor b", Shown(other))));
            }
        };
        setup.set_castling(fields.next().unwrap_or("-"))?;
        if let Some(field) = fields.next().filter(|field| !is_none(field)) {
            let fault = |_| {
                invalid("en passant square", format_args!("\"{}\" is neither a square nor -", Shown(field)))
            };
            setup.en_passant = Some(field.parse().map_err(fault)?);
        }
        let mut checks = None;
        let mut fields = fields.filter(|&field| {
            let is_checks = checks.is_none() && is_checks(field);
            checks = checks.or(is_checks.then_some(field));
            !is_checks
        });
        setup.set_halfmove_clock(read_count(fields.next(), "halfmove clock")?);
        setup.set_fullmove_number(read_count(fields.next(), "move number")?);
        match fields.next() {
            None => checks.map_or(Ok(()), |field| setup.read_checks(field)).map(|()| setup),
            Some(extra) => {
                let message =
                    format!("the FEN has more than six fields: \"{}\" follows the move number", Shown(extra));
                Err(Error::new(Kind::InvalidFen, message))
            }
        }
    }

    /// Reads a FEN with nothing around it, and when `strict` only one that is spelled as the standard says.
    pub(crate) fn read(fen: &str, variant: Variant, strict: bool) -> Result<Self> {
        let setup = Self::read_fields(fen, variant)?;
        if strict && setup.fen() != fen {
            let message = format!("strict reading wants all six fields of the FEN, spelled {}", setup.fen());
            return Err(Error::new(Kind::InvalidFen, message));
        }
        Ok(setup)
    }

    /// Sets the castling rights from a FEN's field, such as `KQkq`, `HAha` or `-`.
    pub fn set_castling(&mut self, field: &str) -> Result<()> {
        let mut rights = Rights::default();
        for letter in field.chars().filter(|_| !is_none(field)) {
            let fault =
                |why| invalid("castling field", format_args!("\"{}\" {why}", Shown(&letter.to_string())));
            let right = match letter.to_ascii_lowercase() {
                'k' => Right::Wing(Wing::King),
                'q' => Right::Wing(Wing::Queen),
                file @ 'a'..='h' => Right::File(file as u8 - b'a'),
                _ => return Err(fault("is not K, Q, k, q or a rook's file")),
            };
            if !rights.insert(if letter.is_ascii_uppercase() { Color::White } else { Color::Black }, right) {
                return Err(fault("stands twice"));
            }
        }
        self.rights = rights;
        Ok(())
    }
}

fn read_count(field: Option<&str>, name: &str) -> Result<u32> {
    let field = field.unwrap_or("0");
    let count = field.parse().ok().filter(|_| !field.starts_with('+'));
    count.ok_or_else(|| {
        invalid(name, format_args!("\"{}\" is not a whole number from 0 to {}", Shown(field), u32::MAX))
    })
}

impl FromStr for Setup {
    type Err = Error;

    fn from_str(fen: &str) -> Result<Self> {
        Self::from_fen(fen)
    }
}

impl Position {
    /// Reads a FEN that can be played from. Rights that cannot be true are dropped.
    pub fn from_fen(fen: &str) -> Result<Self> {
        Self::from_fen_with(fen, &BoardOptions::default())
    }

    /// Reads a FEN under the options `chess960`, `variant` and `strict`.
    pub fn from_fen_with(fen: &str, options: &BoardOptions) -> Result<Self> {
        let variant = options.variant.unwrap_or_default();
        let setup =
            if options.strict { Setup::read(fen, variant, true) } else { Setup::read_pasted(fen, variant) };
        Self::from_setup(&setup?, options)
    }
}

impl Board {
    /// A board that starts at a FEN, or at its variant's start without one.
    pub fn new(fen: Option<&str>, options: &BoardOptions) -> Result<Self> {
        match fen {
            Some(fen) => Self::from_fen_with(fen, options),
            None => Ok(Self::from_position(Position::start_with(options), options)),
        }
    }

    /// A board that starts at a FEN.
    pub fn from_fen(fen: &str) -> Result<Self> {
        Self::from_fen_with(fen, &BoardOptions::default())
    }

    /// A board that starts at a FEN, with options.
    pub fn from_fen_with(fen: &str, options: &BoardOptions) -> Result<Self> {
        Ok(Self::from_position(Position::from_fen_with(fen, options)?, options))
    }
}
