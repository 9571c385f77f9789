//! A move as written, before any position gives it a meaning.
//!
//! Beyond canonical SAN this forgives: zeros, lower case and any dash in castling; a promotion with
//! no `=`, in brackets or after a slash; `P` or its language's letter for a pawn; a missing `x`, or `:` or `×` for it; more
//! disambiguation than needed; long and coordinate forms; figurines; and, flagged, the wrong case.
//! A drop and a promotion to a king are patterns in every variant, and fail where they do not belong.

use super::{is_dash, signs};
use crate::rules::Wing;
use crate::{Language, Notation, Role, Square, Style, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    Null,
    Castle(Wing),
    Drop {
        role: Role,
        to: Square,
    },
    Piece {
        /// `None` for coordinates, which name the start and so any piece on it.
        role: Option<Role>,
        file: Option<u8>,
        rank: Option<u8>,
        to: Square,
        promotion: Option<Role>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    pub body: Body,
    /// It has a capture sign.
    pub takes: bool,
    /// It is notation only once the case of its letters is changed.
    pub wrong_case: bool,
    /// It names a pawn by a letter other than `P`, which in English may be a piece's.
    pub has_foreign_pawn_letter: bool,
}

impl Pattern {
    /// The move that `text` spells, and the signs that follow it.
    pub fn parse(text: &str, style: Style) -> Option<(Self, &str)> {
        let only_signs_follow = |(_, rest): &(Self, &str)| signs(rest).all(|sign| sign.is_some());
        // Descriptive notation writes a drop as English SAN does, whatever the language.
        let is_english = style.notation == Notation::Descriptive && text.contains('@');
        let language = if is_english { Language::ENGLISH } else { style.language };
        let piece = |any_case| Cursor(text).piece_move(language, any_case).filter(only_signs_follow);
        let numeric =
            || (style.notation == Notation::Iccf).then(|| iccf(text)).flatten().filter(only_signs_follow);
        piece(false)
            .or_else(|| Cursor(text).castle_or_null().filter(only_signs_follow))
            .or_else(numeric)
            .or_else(|| piece(true))
    }

    /// Why no position of this variant has such a move, if none has.
    pub fn foreign_to(&self, variant: Variant) -> Option<&'static str> {
        match self.body {
            Body::Drop { .. } if variant != Variant::Crazyhouse => {
                Some("pieces are dropped only in the variant crazyhouse")
            }
            Body::Piece { promotion: Some(Role::King), .. } if variant != Variant::Antichess => {
                Some("a pawn promotes to a queen, rook, bishop or knight")
            }
            _ => None,
        }
    }

    pub fn plain(body: Body) -> Self {
        Self { body, takes: false, wrong_case: false, has_foreign_pawn_letter: false }
    }

    pub fn coordinates(from: Square, to: Square, promotion: Option<Role>) -> Self {
        Self::plain(Body::Piece {
            role: None,
            file: Some(from.file()),
            rank: Some(from.rank()),
            to,
            promotion,
        })
    }
}

fn iccf(text: &str) -> Option<(Pattern, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let square = |file: u8, rank: u8| Square::new(file.wrapping_sub(b'1'), rank.wrapping_sub(b'1'));
    let (&[a, b, c, d], piece) = digits.as_bytes().split_first_chunk()?;
    let promotion = match *piece {
        [] => None,
        [digit @ b'1'..=b'5'] => Some(Variant::Antichess.promotions()[usize::from(digit - b'1')]),
        _ => return None,
    };
    Some((Pattern::coordinates(square(a, b)?, square(c, d)?, promotion), rest))
}

#[derive(Clone, Copy)]
struct Cursor<'a>(&'a str);

impl<'a> Cursor<'a> {
    /// Runs `read`, and consumes its text only if it succeeds.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let value = read(&mut ahead)?;
        *self = ahead;
        Some(value)
    }

    fn take<T>(&mut self, read: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut chars = self.0.chars();
        let value = read(chars.next()?)?;
        self.0 = chars.as_str();
        Some(value)
    }

    fn eat(&mut self, wanted: impl FnOnce(char) -> bool) -> bool {
        self.take(|c| wanted(c).then_some(())).is_some()
    }

    fn castle_or_null(mut self) -> Option<(Pattern, &'a str)> {
        let mut dashes = self;
        let two_dashes = dashes.eat(is_dash) && dashes.eat(is_dash);
        let after_null = if two_dashes {
            Some(dashes.0)
        } else {
            self.0.strip_prefix("Z0").or(self.0.strip_prefix("0000"))
        };
        if let Some(rest) = after_null {
            // `--+` is an evaluation.
            return (!rest.starts_with('+')).then_some((Pattern::plain(Body::Null), rest));
        }
        let is_ring = |c| matches!(c, 'O' | 'o' | '0' | 'О');
        let another_ring = |ahead: &mut Self| {
            ahead.eat(is_dash);
            ahead.eat(is_ring).then_some(())
        };
        self.eat(is_ring).then_some(())?;
        self.attempt(another_ring)?;
        let wing = if self.attempt(another_ring).is_some() { Wing::Queen } else { Wing::King };
        Some((Pattern::plain(Body::Castle(wing)), self.0))
    }

    fn piece_move(self, language: Language, any_case: bool) -> Option<(Pattern, &'a str)> {
        let with_letter = || {
            let mut rest = self;
            let role = rest.role(language, any_case)?;
            rest.squares(Some(role), language, any_case)
        };
        let with_pawn_letter = || {
            let rest = Self(self.0.strip_prefix(language.pawn_letter())?);
            let (pattern, tail) = rest.squares(Some(Role::Pawn), language, any_case)?;
            Some((Pattern { has_foreign_pawn_letter: true, ..pattern }, tail))
        };
        // `B2B4` is a pair of squares, as `E2E4` is.
        self.squares(None, language, any_case).or_else(with_letter).or_else(with_pawn_letter)
    }

    fn role(&mut self, language: Language, any_case: bool) -> Option<Role> {
        // From the king down, since Russian's king starts with its knight's letter.
        let lettered = Role::ALL[1..]
            .iter()
            .rev()
            .copied()
            .find(|&role| self.eat_letters(language.letter(role), any_case));
        lettered.or_else(|| self.figurine()).or_else(|| self.eat_letters("P", any_case).then_some(Role::Pawn))
    }

    fn eat_letters(&mut self, letters: &str, any_case: bool) -> bool {
        let same = |want: char, c: char| want == c || any_case && want.to_lowercase().eq(c.to_lowercase());
        self.attempt(|ahead| letters.chars().all(|want| ahead.eat(|c| same(want, c))).then_some(())).is_some()
    }

    fn figurine(&mut self) -> Option<Role> {
        // Unicode has king, queen, rook, bishop, knight and pawn in white, then in black.
        let role =
            self.take(|c| ('♔'..='♟').contains(&c).then(|| Role::ALL[5 - (c as usize - '♔' as usize) % 6]))?;
        self.eat(|c| matches!(c, '\u{fe0e}' | '\u{fe0f}'));
        Some(role)
    }

    fn file(&mut self, any_case: bool) -> Option<u8> {
        self.take(|c| {
            let c = if any_case { c.to_ascii_lowercase() } else { c };
            ('a'..='h').contains(&c).then(|| c as u8 - b'a')
        })
    }

    fn rank(&mut self) -> Option<u8> {
        self.take(|c| ('1'..='8').contains(&c).then(|| c as u8 - b'1'))
    }

    fn square(&mut self, any_case: bool) -> Option<Square> {
        self.attempt(|ahead| Some(Square::at(ahead.file(any_case)?, ahead.rank()?)))
    }

    /// Everything after the piece's letter.
    fn squares(
        mut self,
        named: Option<Role>,
        language: Language,
        any_case: bool,
    ) -> Option<(Pattern, &'a str)> {
        if self.eat(|c| c == '@') {
            let body = Body::Drop { role: named.unwrap_or(Role::Pawn), to: self.square(any_case)? };
            return Some((Pattern { wrong_case: any_case, ..Pattern::plain(body) }, self.0));
        }
        let spelled_out = self.attempt(|ahead| {
            // With no piece named, a capital is a file only directly before its rank: `Cxd4` is no pawn.
            let (file, rank) = match ahead.square(any_case) {
                Some(from) => (Some(from.file()), Some(from.rank())),
                None => (ahead.file(any_case && named.is_some()), ahead.rank()),
            };
            let takes = ahead.eat(|c| matches!(c, 'x' | ':' | '×') || any_case && c == 'X');
            if !takes && (named.is_some() || rank.is_some()) {
                ahead.eat(is_dash);
            }
            Some((file, rank, takes, ahead.square(any_case)?))
        });
        let (file, rank, takes, to) =
            spelled_out.or_else(|| Some((None, None, false, self.square(any_case)?)))?;
        let role = match (named, file, rank) {
            (Some(_), ..) => named,
            (None, Some(_), Some(_)) => None,
            // `xd5` has lost its first letter, which may have been any piece's.
            (None, None, None) if !takes => Some(Role::Pawn),
            // A lone file is a capturing pawn's. `bb5` and `bxf7` can only be a bishop in lower case.
            (None, Some(file), None) if file.abs_diff(to.file()) == 1 => Some(Role::Pawn),
            (None, Some(file), None) if file != to.file() && !is_lower_case_piece(file, language) => {
                Some(Role::Pawn)
            }
            (None, ..) => return None,
        };
        let promotion =
            if matches!(role, None | Some(Role::Pawn)) { self.promotion(to, language) } else { None };
        let takes = takes | self.eat(|c| c == ':');
        Some((
            Pattern {
                takes,
                wrong_case: any_case,
                ..Pattern::plain(Body::Piece { role, file, rank, to, promotion })
            },
            self.0,
        ))
    }

    fn promotion(&mut self, to: Square, language: Language) -> Option<Role> {
        self.attempt(|ahead| {
            // Off the last rank a bare letter is a glyph: `e5N` is a novelty.
            let announced = ahead.eat(|c| matches!(c, '=' | '/'));
            (announced || matches!(to.rank(), 0 | 7)).then_some(())?;
            let bracketed = ahead.eat(|c| c == '(');
            let role = ahead.role(language, true).filter(|&role| role != Role::Pawn)?;
            (!bracketed || ahead.eat(|c| c == ')')).then_some(role)
        })
    }
}

fn is_lower_case_piece(file: u8, language: Language) -> bool {
    Role::ALL.iter().any(|&role| language.letter(role).as_bytes() == [b'A' + file])
}
