//! Writing a move in the shortest descriptive form that fits no other.

use std::cell::LazyCell;
use std::fmt::Write;

use super::Stand;
use super::phrase::{Action, Files, Man, Marks, Phrase, Place};
use crate::notation::Sign;
use crate::rules::Wing;
use crate::{Move, Role, Square, Style};

impl Stand {
    /// Writes a legal move in its canonical form. A null move and a drop have only their SAN.
    pub fn push_descriptive(&self, mv: Move, out: &mut String) {
        let legal = self.position.legal_moves();
        let is_plain = |form: &Phrase, stand: &Self| matches!(form.readings_among(stand, &legal)[..], [only] if only.mv == mv && !only.is_loose);
        // A reader who has not seen the earlier moves must agree.
        let fresh = LazyCell::new(|| Self::new(&self.position));
        let mut forms = self.forms(mv);
        forms.sort_by_cached_key(|form| form.to_string().len());
        match forms.iter().find(|form| is_plain(form, self) && (!form.names_side() || is_plain(form, &fresh)))
        {
            Some(form) => drop(write!(out, "{form}")),
            None => drop(self.position.clone().push_san_and_make(mv, Style::default(), out)),
        }
    }

    pub fn descriptive(&self, mv: Move) -> String {
        let mut text = String::new();
        self.push_descriptive(mv, &mut text);
        text
    }

    /// Every way to write a move, ambiguous or not. Of two as short, books prefer the first.
    pub fn forms(&self, mv: Move) -> Vec<Phrase> {
        let (position, from, to) = (&self.position, mv.from_square(), mv.to_square());
        if from == to {
            return Vec::new();
        }
        let mut after = position.clone();
        after.make(mv);
        let marks = Marks {
            check: after.is_check().then(|| if after.winner().is_some() { Sign::Mate } else { Sign::Check }),
            en_passant: position.is_en_passant(mv),
            promotion: mv.promotion(),
            nag: None,
        };
        let mut actions = Vec::new();
        if position.is_castling(mv) {
            actions.push(Action::Castles(Some(Wing::towards(from, to))));
        } else {
            let victims = self.victim(mv).map(|square| self.names(square, false));
            for man in self.names(from, true) {
                match &victims {
                    Some(victims) => actions.extend(victims.iter().map(|&victim| Action::Takes(man, victim))),
                    None => actions.extend(self.places(to).map(|place| Action::Goes(man, place))),
                }
            }
        }
        actions.into_iter().map(|action| Phrase { action, marks }).collect()
    }

    fn places(&self, square: Square) -> impl Iterator<Item = Place> {
        let rank = Some(Place::rank_of(square, self.position.turn()));
        Files::names_of(square.file()).map(move |files| Place { files, rank })
    }

    /// The names of the man on a square. Only the mover is told by its rank alone.
    fn names(&self, square: Square, is_mover: bool) -> Vec<Man> {
        let Some(any) = self.position.role_at(square).map(Man::any) else { return Vec::new() };
        let mut names = vec![any];
        match any.role {
            Role::Pawn => names.extend(Files::names_of(square.file()).map(|files| Man { files, ..any })),
            Role::King | Role::Queen => {}
            _ => {
                let is_side = |&wing: &Wing| self.began_on(wing, square);
                names.extend(
                    Wing::BOTH.into_iter().filter(is_side).map(|wing| Man { side: Some(wing), ..any }),
                );
            }
        }
        let rank = Place { rank: Some(Place::rank_of(square, self.position.turn())), ..Place::ANY };
        let places = is_mover.then_some(rank).into_iter().chain(self.places(square));
        names.extend(places.map(|place| Man { place, ..any }));
        names
    }
}

impl Phrase {
    fn names_side(&self) -> bool {
        match self.action {
            Action::Takes(man, victim) => man.side.or(victim.side).is_some(),
            Action::Goes(man, _) | Action::Moves(man) => man.side.is_some(),
            Action::Castles(_) => false,
        }
    }
}
