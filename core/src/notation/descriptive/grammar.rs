//! From text to a phrase.
//!
//! Books space a move's letters out (`K R - Kt 1`), so the next move may seem to go on this one. A
//! word is left to the next move if a verb follows it, or if a wide gap comes first.

use std::cell::Cell;

use super::cursor::{Cursor, Gap};
use super::phrase::{Action, Files, Man, Marks, Phrase, Place};
use crate::Role;
use crate::notation::{Sign, is_dash};
use crate::rules::Wing;

const NAMES: [(&str, &str, Role); 7] = [
    ("Knight", "Kt", Role::Knight),
    ("Knight", "N", Role::Knight),
    ("King", "K", Role::King),
    ("Queen", "Q", Role::Queen),
    ("Rook", "R", Role::Rook),
    ("Bishop", "B", Role::Bishop),
    ("Pawn", "P", Role::Pawn),
];

/// What may follow a name with no space between, as in `BxKtch`.
const ATTACHED: [&str; 9] = ["x", "ch", "sq", "mate", "ep", "e.", "dis", "dbl", "double"];

const ORDINALS: [&str; 8] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

#[derive(Clone, Copy)]
enum Verb {
    Goes,
    Takes,
    Gives(Sign),
    Queens,
}

impl Phrase {
    /// The move that `text` starts with, and the rest.
    pub fn parse(text: &str) -> Option<(Self, &str)> {
        let saw_end = Cell::new(false);
        let mut cursor = Cursor::new(text.as_bytes(), 0, &saw_end);
        cursor.phrase().map(|phrase| (phrase, &text[cursor.at..]))
    }
}

impl Cursor<'_> {
    pub fn phrase(&mut self) -> Option<Phrase> {
        self.attempt(|ahead| {
            let mut marks = Marks::default();
            let action = ahead.castles().or_else(|| ahead.action(&mut marks))?;
            let is_pawn = match action {
                Action::Goes(man, _) | Action::Takes(man, _) | Action::Moves(man) => man.role == Role::Pawn,
                Action::Castles(_) => false,
            };
            ahead.marks(&mut marks, is_pawn);
            ahead.is_at_boundary().then_some(Phrase { action, marks })
        })
    }

    /// Whether a word can end here.
    pub(super) fn is_at_boundary(self) -> bool {
        !self.is_before(char::is_alphanumeric)
    }

    fn action(&mut self, marks: &mut Marks) -> Option<Action> {
        let man = self.mover()?;
        Some(match self.verb()? {
            Verb::Goes => Action::Goes(man, self.destination(man)?),
            Verb::Takes => {
                self.gap();
                let victim = Man::named(&self.names(|names| Man::named(names).is_some(), true)?)?;
                let promotes = man.role == Role::Pawn && self.sees(Self::promotion_nearby);
                let place = if promotes { None } else { self.whereabouts() };
                Action::Takes(man, Man { place: place.unwrap_or(Place::ANY), ..victim })
            }
            Verb::Gives(sign) => {
                marks.check = Some(sign);
                Action::Moves(man)
            }
            Verb::Queens => {
                marks.promotion = Some(Role::Queen);
                Action::Moves(man)
            }
        })
    }

    fn mover(&mut self) -> Option<Man> {
        let man = Man::named(&self.names(|names| Man::named(names).is_some(), false)?)?;
        Some(Man { place: self.whereabouts().unwrap_or(Place::ANY), ..man })
    }

    fn verb(&mut self) -> Option<Verb> {
        self.gap();
        let verbs = [
            (&["to"][..], Verb::Goes),
            (&["takes", "take"], Verb::Takes),
            (&["checks"], Verb::Gives(Sign::Check)),
            (&["mates", "checkmates"], Verb::Gives(Sign::Mate)),
            (&["queens"], Verb::Queens),
        ];
        if self.char(is_dash).is_some() {
            // Plain text has two hyphens for a long dash.
            self.char(is_dash);
            return Some(Verb::Goes);
        }
        let sign = self.char(|c| matches!(c, 'x' | 'X' | '×')).map(|_| Verb::Takes);
        sign.or_else(|| verbs.into_iter().find_map(|(words, verb)| self.word(words).map(|_| verb)))
    }

    pub(super) fn name(&mut self) -> Option<Role> {
        let role = NAMES.iter().find_map(|&(word, _, role)| self.word(&[word]).map(|_| role));
        let role =
            role.or_else(|| NAMES.iter().find_map(|&(_, letter, role)| self.eat(letter).map(|()| role)))?;
        self.full_stop();
        self.word(&["'s", "’s"]);
        Some(role)
    }

    /// Adds the names that one word is made of.
    fn word_of_names(&mut self, names: &mut Vec<Role>) -> Option<()> {
        names.push(self.name()?);
        while names.len() < 3
            && !self.is_before_attached()
            && let Some(role) = self.name()
        {
            names.push(role);
        }
        // In `P@e4` the letter starts a drop.
        (!self.is_before(|c| c.is_alphabetic() || c == '@') || self.is_before_attached()).then_some(())
    }

    fn is_before_attached(self) -> bool {
        ATTACHED.iter().any(|text| self.sees(|ahead| ahead.eat(text)))
    }

    /// As many words of names as `fit`. Those that `end_move` leave the next move its own.
    fn names(&mut self, fit: impl Fn(&[Role]) -> bool, end_move: bool) -> Option<Vec<Role>> {
        let mut names = Vec::new();
        self.attempt(|ahead| ahead.word_of_names(&mut names).filter(|()| fit(&names)))?;
        while let Some(more) = self.nearby(|ahead, gap| {
            let mut more = names.clone();
            (!end_move || !ahead.starts_move(gap == Gap::Line)).then_some(())?;
            ahead.word_of_names(&mut more)?;
            fit(&more).then_some(more)
        }) {
            names = more;
        }
        Some(names)
    }

    /// Whether a verb follows the next word or, with `several_words`, the next man.
    pub(super) fn starts_move(self, several_words: bool) -> bool {
        self.sees(|ahead| {
            if several_words {
                ahead.mover()?;
            } else {
                ahead.word_of_names(&mut Vec::new())?;
                ahead.whereabouts();
            }
            ahead.verb()
        })
    }

    /// Where a man stands: `(Q2)`, `/Q2`, `(1)` or `at Q2`.
    fn whereabouts(&mut self) -> Option<Place> {
        self.nearby(|ahead, gap| {
            let is_bracketed = ahead.eat("(").is_some();
            if ahead.word(&["at", "on"]).is_some() {
                ahead.gap();
            } else if !is_bracketed {
                ahead.eat("/").filter(|()| gap == Gap::None)?;
            }
            let names = ahead.names(|names| Files::named(names).is_some(), false);
            let files = names.as_deref().and_then(Files::named).unwrap_or(Files::ALL);
            let place = Place { files, rank: ahead.rank(false) };
            (place != Place::ANY && (!is_bracketed || ahead.eat(")").is_some())).then_some(place)
        })
    }

    fn destination(&mut self, man: Man) -> Option<Place> {
        let is_compact = self.gap() == Gap::None;
        let is_own = self.word(&["his", "her"]).is_some();
        let fit = |names: &[Role]| Files::named(names).is_some();
        let names =
            self.nearby(|ahead, _| ahead.names(fit, true).filter(|_| !is_own || !ahead.sees(Self::verb)));
        let side = man.side.map(|wing| wing.pick(Role::King, Role::Queen));
        let files = match (names.as_deref(), is_own) {
            // `Q. to her Kt's 2d`, and `K. Kt. to his 5th`.
            (Some(&[file]), true) => {
                Files::named(&[side.unwrap_or(man.role), file]).or(Files::named(&[file]))
            }
            (None, true) => Files::named(&side.into_iter().chain([man.role]).collect::<Vec<_>>()),
            (names, _) => Files::named(names?),
        }?;
        // `R-K` is the king's square.
        Some(Place { files, rank: self.rank(is_compact).or(Some(0)) })
    }

    /// In a compact move such as `R-K`, a digit that stands apart with a dot numbers the next move.
    fn rank(&mut self, is_compact: bool) -> Option<u8> {
        let square = |ahead: &mut Self, _| ahead.word(&["sq", "square"]);
        let rank = self.nearby(|ahead, gap| {
            if let Some(rank) = ahead.word(&ORDINALS) {
                return Some(rank as u8);
            }
            let digit = ahead.char(|c| ('1'..='8').contains(&c))?;
            let is_ordinal = ahead.word(&["st", "nd", "rd", "th", "d"]).is_some();
            let is_score =
                ahead.sees(|score| score.char(|c| c == '/' || is_dash(c)).and(score.char(char::is_numeric)));
            let is_number = gap == Gap::Line || is_score || is_compact && ahead.is_before(|c| c == '.');
            let is_rank =
                is_ordinal || !ahead.is_before(char::is_numeric) && (gap == Gap::None || !is_number);
            is_rank.then_some(digit as u8 - b'1')
        });
        let is_square = self.nearby(square).is_some();
        rank.or(is_square.then_some(0))
    }

    fn castles(&mut self) -> Option<Action> {
        let ring = |ahead: &mut Self| ahead.char(|c| matches!(c, 'O' | 'o' | '0'));
        let another_ring =
            |ahead: &mut Self, _| ahead.char(is_dash).and(ahead.nearby(|ahead, _| ring(ahead)));
        let in_rings = self.attempt(|ahead| {
            ring(ahead)?;
            ahead.nearby(another_ring)?;
            Some(if ahead.nearby(another_ring).is_some() { Wing::Queen } else { Wing::King })
        });
        if in_rings.is_none() {
            self.word(&["Castles", "Castle"])?;
        }
        Some(Action::Castles(in_rings.or_else(|| self.nearby(|ahead, _| ahead.wing()))))
    }

    /// `KR`, `on Q's side` or `(with K. R.)`.
    fn wing(&mut self) -> Option<Wing> {
        let is_bracketed = self.eat("(").is_some();
        if self.word(&["on the", "on", "with"]).is_some() {
            self.gap();
        }
        let words = ["kingside", "queenside", "K-side", "Q-side", "king-side", "queen-side", "short", "long"];
        let wing = self.word(&words).map(|index| Wing::BOTH[index % 2]).or_else(|| {
            (!self.starts_move(true)).then_some(())?;
            let names =
                self.names(|names| matches!(names, [Role::King | Role::Queen] | [_, Role::Rook]), true)?;
            self.nearby(|ahead, _| ahead.word(&["side"]));
            Some(if names[0] == Role::King { Wing::King } else { Wing::Queen })
        })?;
        (!is_bracketed || self.eat(")").is_some()).then_some(wing)
    }
}
