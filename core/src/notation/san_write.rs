//! Writing moves in SAN and the other notations.

use std::fmt::Write;

use super::descriptive::Stand;
use crate::rules::attacks::reach;
use crate::rules::{Undo, Wing, file_mask, rank_mask};
use crate::{Color, Language, Move, Notation, Position, Result, Role, Square, Style, Variant};

impl Position {
    /// A legal move in canonical SAN; a null move out of check is `--`.
    pub fn san(&self, mv: Move) -> Result<String> {
        self.san_with(mv, Style::default())
    }

    /// A legal move in a given language and notation.
    pub fn san_with(&self, mv: Move, style: Style) -> Result<String> {
        let mut text = String::with_capacity(8);
        self.clone().push_san_and_make(self.checked(mv)?, style, &mut text);
        Ok(text)
    }

    /// A line of play with its move numbers, such as `1... e5 2. Nf3`.
    pub fn variation_san(&self, moves: &[Move]) -> Result<String> {
        self.variation_san_with(moves, Style::default())
    }

    /// A line of play in a given language and notation.
    pub fn variation_san_with(&self, moves: &[Move], style: Style) -> Result<String> {
        self.numbered_line(moves, style, (style.notation == Notation::Descriptive).then(|| Stand::new(self)))
    }

    /// Descriptive notation needs the `stand`, which is this position with its history.
    pub(super) fn numbered_line(
        &self,
        moves: &[Move],
        style: Style,
        mut stand: Option<Stand>,
    ) -> Result<String> {
        let mut position = self.clone();
        let mut text = String::new();
        for &mv in moves {
            let is_first = text.is_empty();
            if !is_first {
                text.push(' ');
            }
            if is_first || position.turn() == Color::White {
                let _ = write!(text, "{}{} ", position.fullmove_number(), position.turn().pick(".", "..."));
            }
            let mv = position.checked(mv)?;
            if let Some(stand) = &mut stand {
                stand.push_descriptive(mv, &mut text);
                stand.play(mv);
                position.make(mv);
            } else {
                position.push_san_and_make(mv, style, &mut text);
            }
        }
        Ok(text)
    }

    /// Writes and plays a legal move in its canonical form. The check mark needs the move played,
    /// so along a line this saves a copy of the position.
    #[inline]
    pub(crate) fn push_san_and_make(&mut self, mv: Move, style: Style, out: &mut String) -> Undo {
        if !self.is_chess() || style.notation == Notation::Descriptive {
            return self.push_rarer_san_and_make(mv, style, out);
        }
        let undo = if let Some(san) = self.shortcut_san(mv).filter(|_| style == Style::default()) {
            san.push(out);
            self.make_ordinary(mv.from_square(), mv.to_square(), self.code_at(mv.from_square()))
        } else {
            self.push_body(mv, style, out);
            self.make(mv)
        };
        if style.notation != Notation::Iccf && self.is_check_as_in_chess() {
            out.push(if self.has_legal_move() { '+' } else { '#' });
        }
        undo
    }

    /// Plays a move of chess that the shortcut can write, but for the halfmove clock, and gives its
    /// English SAN. A check needs `room`.
    #[inline(always)]
    pub(crate) fn make_with_shortcut_san<'a>(&mut self, mv: Move, room: &'a mut String) -> Option<&'a str> {
        let (us, from, san) = (self.turn(), mv.from_square(), self.shortcut_san(mv)?.as_str());
        self.make_ordinary_without_clock(us, from, mv.to_square(), self.code_at(from));
        if !self.is_in_check(!us) {
            return Some(san);
        }
        room.clear();
        room.extend([san, if self.has_legal_move() { "+" } else { "#" }]);
        Some(room)
    }

    #[inline(never)]
    pub(crate) fn make_with_any_san<'a>(&mut self, mv: Move, style: Style, room: &'a mut String) -> &'a str {
        room.clear();
        self.push_san_and_make(mv, style, room);
        room
    }

    /// Descriptive notation, or a variant's move. As on Lichess, `#` marks any move after which a side has won.
    #[inline(never)]
    fn push_rarer_san_and_make(&mut self, mv: Move, style: Style, out: &mut String) -> Undo {
        if style.notation == Notation::Descriptive {
            Stand::new(self).push_descriptive(mv, out);
            return self.make(mv);
        }
        match mv.dropped() {
            Some(role) => push_drop(role, mv.to_square(), style, out),
            None => self.push_body(mv, style, out),
        }
        let undo = self.make(mv);
        if style.notation != Notation::Iccf {
            out.extend(self.winner().map(|_| '#').or_else(|| self.is_check().then_some('+')));
        }
        undo
    }

    #[inline(never)]
    fn push_body(&self, mv: Move, style: Style, out: &mut String) {
        let (from, to) = (mv.from_square(), mv.to_square());
        let Some(role) = self.role_at(from).filter(|_| !mv.is_null()) else { return out.push_str("--") };
        if style.notation == Notation::Iccf {
            return push_iccf(mv, out);
        }
        if role == Role::King && self.king_castles(from, to) {
            return out.push_str(Wing::towards(from, to).pick("O-O", "O-O-O"));
        }
        let takes = self.is_capture(mv);
        let (needs_file, needs_rank) = match role {
            _ if style.notation == Notation::Long => (true, true),
            Role::Pawn => (takes, false),
            _ => self.disambiguation(role, from, to),
        };
        push_role(role, style, out);
        if needs_file {
            out.push(from.file_letter());
        }
        if needs_rank {
            out.push(from.rank_digit());
        }
        if takes {
            out.push('x');
        } else if style.notation == Notation::Long {
            out.push('-');
        }
        out.push(to.file_letter());
        out.push(to.rank_digit());
        if let Some(role) = mv.promotion() {
            out.push('=');
            push_role(role, style, out);
        }
    }

    /// Whether the file, and the rank, must be named. A pinned rival does not count.
    #[inline]
    fn disambiguation(&self, role: Role, from: Square, to: Square) -> (bool, bool) {
        let lined_up = reach(role, to) & self.set_of(self.turn(), role) & !from.bit();
        let rivals = if lined_up == 0 { 0 } else { self.legal_origins(role, to, lined_up) };
        let shares_file = rivals & file_mask(from.file()) != 0;
        let shares_rank = rivals & rank_mask(from.rank()) != 0;
        (rivals != 0 && (shares_rank || !shares_file), shares_file)
    }
}

#[inline]
fn push_role(role: Role, style: Style, out: &mut String) {
    match role {
        Role::Pawn => {}
        _ if style == Style::default() => out.push(role.letter()),
        _ if style.notation == Notation::Figurine => out.push(['♙', '♘', '♗', '♖', '♕', '♔'][role as usize]),
        _ => out.push_str(style.language.letter(role)),
    }
}

fn push_drop(role: Role, to: Square, style: Style, out: &mut String) {
    // Elsewhere a pawn goes unnamed, since Dutch has `P` for its knight.
    if role == Role::Pawn && style.language == Language::ENGLISH && style.notation != Notation::Figurine {
        out.push('P');
    }
    push_role(role, style, out);
    out.extend(["@", to.as_str()]);
}

fn push_iccf(mv: Move, out: &mut String) {
    let (from, to) = (mv.from_square(), mv.to_square());
    let promotion = (0..5).find(|&i| mv.promotion() == Some(Variant::Antichess.promotions()[usize::from(i)]));
    let digits = [from.file(), from.rank(), to.file(), to.rank()].into_iter().chain(promotion);
    out.extend(digits.map(|digit| char::from(b'1' + digit)));
}
