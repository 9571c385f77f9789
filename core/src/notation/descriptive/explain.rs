//! Why a phrase means no single move.

use super::phrase::{Action, Files, Man, Place};
use super::{Phrase, Reading, Stand};
use crate::notation::explain::{failure, list};
use crate::notation::{Body, Pattern};
use crate::{Color, Error, Kind, Notation, Role, Square, Style};

pub(crate) const NEEDS_OPTION: &str =
    "descriptive notation is read only with notation=\"descriptive\" (--notation descriptive)";

/// `B-KN5 (Bg5) or B-QN5 (Bb5)`.
pub(crate) fn choices(stand: &Stand, readings: &[Reading]) -> String {
    let both = |&Reading { mv, .. }| {
        format!("{} ({})", stand.descriptive(mv), stand.position.san(mv).unwrap_or_default())
    };
    let mut spelled: Vec<_> = readings.iter().map(both).collect();
    spelled.sort();
    list(spelled, "or")
}

impl Phrase {
    /// Why none of the readings, if there are any, can be chosen. `after` ends the message if there are.
    #[cold]
    pub fn failure(&self, stand: &Stand, written: &str, after: &str) -> Error {
        let (position, readings) = (&stand.position, self.readings(stand));
        let named = position.numbered(written);
        let squares = |reading: &Reading| (reading.mv.from_square(), reading.mv.to_square());
        if let [first, ..] = &readings[..] {
            let (kind, fault) = if readings.iter().all(|other| squares(other) == squares(first)) {
                (Kind::PromotionRequired, "does not say what the pawn becomes")
            } else {
                (Kind::AmbiguousMove, "is ambiguous")
            };
            return Error::new(
                kind,
                format!("{named} {fault}: it may be {}{after}", choices(stand, &readings)),
            );
        }
        let us = position.turn();
        let squares = |place: Place| Square::all().filter(move |&square| place.has(square, us));
        let explained = |body| {
            let style = Style { notation: Notation::Descriptive, ..Style::default() };
            Some(Pattern::plain(body))
                .filter(|pattern| pattern.resolve(position).is_none())
                .filter(|pattern| pattern.origins(position).is_none_or(|(_, origins)| origins == 0))
                .map(|pattern| failure(position, &pattern, written, style))
        };
        let (body, why) = match self.action {
            Action::Castles(wing) => (wing.map(Body::Castle), format!("{} cannot castle", us.title())),
            Action::Goes(man, place) => {
                let only = squares(place).next().filter(|_| squares(place).count() == 1);
                let (role, promotion) = (Some(man.role), self.marks.promotion);
                let body = only.map(|to| Body::Piece { role, file: None, rank: None, to, promotion });
                let taking = if squares(place).any(|to| position.side(!us) & to.bit() != 0) {
                    " without taking"
                } else {
                    ""
                };
                (body, format!("no {} can go to {}{taking}", man.in_words(us), list(squares(place), "or")))
            }
            Action::Takes(man, victim) => {
                (None, format!("no {} can take a {}", man.in_words(us), victim.in_words(us)))
            }
            Action::Moves(man) => (None, format!("no {} can do that", man.in_words(us))),
        };
        body.and_then(explained).unwrap_or_else(|| {
            let check = if position.is_check() { ", with the king in check" } else { "" };
            let promotion =
                self.marks.promotion.map(|role| format!(" and become a {role}")).unwrap_or_default();
            Error::new(Kind::IllegalMove, format!("{named} is illegal: {why}{promotion}{check}"))
        })
    }
}

impl Man {
    /// `king's rook`, or `pawn on the c-file or the f-file`.
    fn in_words(self, mover: Color) -> String {
        let side = self.side.map_or("", |wing| wing.pick("king's ", "queen's "));
        let files = Files(self.files.0 & self.place.files.0);
        let on = match self.place.rank {
            Some(rank) if files == Files::ALL => format!(" on rank {}", (rank ^ mover.back_rank()) + 1),
            Some(_) => {
                format!(" on {}", list(Square::all().filter(|&square| self.place.has(square, mover)), "or"))
            }
            None if files == Files::ALL => String::new(),
            None => {
                let named = (0..8).filter(|&file| files.has(file));
                format!(
                    " on {}",
                    list(named.map(|file| format!("the {}-file", Square::at(file, 0).file_letter())), "or")
                )
            }
        };
        format!("{side}{}{on}", Role::as_str(self.role))
    }
}
