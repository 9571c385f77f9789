//! The legal moves that a phrase fits.

use super::Stand;
use super::phrase::{Action, Man, Phrase};
use crate::notation::Sign;
use crate::rules::Wing;
use crate::{Move, Role, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub mv: Move,
    /// A man is named in the less usual way: a piece by where it stands, or a pawn by where it began.
    pub is_loose: bool,
    /// Each `ch`, `mate` and `e.p.` is true of it.
    pub fits_marks: bool,
}

impl Phrase {
    /// Where the marks are true of some readings, the others are left out.
    pub fn readings(&self, stand: &Stand) -> Vec<Reading> {
        self.readings_among(stand, &stand.position.legal_moves())
    }

    pub(super) fn readings_among(&self, stand: &Stand, legal: &[Move]) -> Vec<Reading> {
        let find = |pawns_by_origin| {
            let fitting = legal.iter().filter_map(|&mv| Some((mv, self.fit(stand, mv, pawns_by_origin)?)));
            let reading = |(mv, is_loose)| Reading { mv, is_loose, fits_marks: self.fits_marks(stand, mv) };
            fitting.map(reading).collect::<Vec<_>>()
        };
        let mut readings = find(false);
        if readings.is_empty() {
            readings = find(true);
        }
        if matches!(self.action, Action::Moves(_)) || readings.iter().any(|reading| reading.fits_marks) {
            readings.retain(|reading| reading.fits_marks);
        }
        readings
    }

    /// Whether the move fits only loosely, if it fits.
    fn fit(&self, stand: &Stand, mv: Move, pawns_by_origin: bool) -> Option<bool> {
        let (position, from, to) = (&stand.position, mv.from_square(), mv.to_square());
        let names = |man: Man, square| man.fit(stand, square, pawns_by_origin);
        let promotes = self.marks.promotion.is_none_or(|role| mv.promotion() == Some(role));
        // A drop has no start, and no descriptive form.
        (promotes && from != to).then_some(())?;
        match self.action {
            Action::Castles(wing) => (position.is_castling(mv)
                && wing.is_none_or(|wing| wing == Wing::towards(from, to)))
            .then_some(false),
            Action::Goes(man, place) => place
                .has(to, position.turn())
                .then(|| names(man, from))?
                .filter(|_| !position.is_capture(mv) && !position.is_castling(mv)),
            Action::Takes(man, victim) => Some(names(man, from)? | names(victim, stand.victim(mv)?)?),
            Action::Moves(man) => names(man, from),
        }
    }

    fn fits_marks(&self, stand: &Stand, mv: Move) -> bool {
        let mut facts = self.marks.signs().filter(|sign| !matches!(sign, Sign::Nag(_))).peekable();
        facts.peek().is_none() || {
            let mut after = stand.position.clone();
            let played = after.make(mv);
            facts.all(|sign| after.untrue_mark(&played, sign).is_none())
        }
    }
}

impl Stand {
    /// The square of what a legal move takes.
    pub(super) fn victim(&self, mv: Move) -> Option<Square> {
        let (from, to) = (mv.from_square(), mv.to_square());
        let passed = self.position.is_en_passant(mv).then(|| Square::at(to.file(), from.rank()));
        self.position.is_capture(mv).then(|| passed.unwrap_or(to))
    }
}

impl Man {
    /// Whether this names what is on the square only loosely, if it names it.
    fn fit(self, stand: &Stand, square: Square, pawns_by_origin: bool) -> Option<bool> {
        let position = &stand.position;
        (position.role_at(square) == Some(self.role) && self.place.has(square, position.turn()))
            .then_some(())?;
        match self.side {
            Some(wing) if stand.began_on(wing, square) => Some(false),
            // A bishop's colour tells its side, wherever it stands.
            Some(wing) => (self.role != Role::Bishop && stand.stands_on(wing, square)).then_some(true),
            None if self.files.has(square.file()) => Some(false),
            None => (pawns_by_origin && self.files.has(stand.first_file(square)?)).then_some(true),
        }
    }
}
