//! What follows a descriptive move: `ch`, `(dis. ch.)`, `e.p.`, `(Q)` and `!`.

use super::cursor::{Cursor, Gap};
use super::phrase::Marks;
use crate::Role;
use crate::notation::{Sign, is_dash};

/// With their NAGs, longest first.
const JUDGEMENTS: [(&str, u8); 6] = [("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2)];

impl Cursor<'_> {
    /// Adds the marks that stand here, in any order.
    pub(super) fn marks(&mut self, marks: &mut Marks, may_promote: bool) {
        loop {
            if may_promote
                && marks.promotion.is_none()
                && let Some(role) = self.promotion_nearby()
            {
                marks.promotion = Some(role);
            } else if let Some(more) = self.nearby(|ahead, _| ahead.mark(*marks)) {
                *marks = more;
            } else {
                return self.full_stop();
            }
        }
    }

    /// `marks` with one that it lacks, which may follow a comma or stand in brackets.
    pub(super) fn mark(&mut self, marks: Marks) -> Option<Marks> {
        if self.eat(",").is_some() {
            self.gap();
        }
        let is_bracketed = self.eat("(").is_some();
        let passing = ["e.p", "e. p", "ep", "i.p", "in passing", "en passant"];
        let more = if let Some(sign) = self.attempt(Self::check) {
            marks.check.is_none().then_some(Marks { check: Some(sign), ..marks })
        } else if self.word(&passing).is_some() {
            (!marks.en_passant).then_some(Marks { en_passant: true, ..marks })
        } else {
            let nag = JUDGEMENTS.iter().find_map(|&(text, nag)| self.eat(text).map(|()| nag))?;
            marks.nag.is_none().then_some(Marks { nag: Some(nag), ..marks })
        };
        more.filter(|_| !is_bracketed || self.eat(")").is_some())
    }

    fn check(&mut self) -> Option<Sign> {
        if self.eat("++").is_some() {
            return Some(Sign::DoubleCheck);
        }
        if let Some(sign) = self.char(|c| matches!(c, '+' | '†' | '#' | '‡')) {
            // `+-` and `+=` are evaluations.
            let judges = self.is_before(|c| is_dash(c) || matches!(c, '=' | '/'));
            return (!judges).then_some(if matches!(sign, '+' | '†') { Sign::Check } else { Sign::Mate });
        }
        if self.word(&["mate", "checkmate"]).is_some() {
            return Some(Sign::Mate);
        }
        let is_double = self.word(&["double", "dble", "dbl"]).is_some();
        if is_double || self.word(&["discovered", "disc", "dis"]).is_some() {
            self.gap();
        }
        self.word(&["check", "chk", "ch"])?;
        Some(if is_double { Sign::DoubleCheck } else { Sign::Check })
    }

    /// `(Q)`, `=Q`, `/Q`, an attached `Q`, `Queens` or `(becoming a Q.)`.
    pub(super) fn promotion_nearby(&mut self) -> Option<Role> {
        self.nearby(|ahead, gap| {
            let is_bracketed = ahead.eat("(").is_some();
            let role = ahead.word(&["queens", "queening"]).map(|_| Role::Queen).or_else(|| {
                let words = ["becoming a", "becomes a", "becomes", "2d", "2nd"];
                let is_announced =
                    ahead.char(|c| c == '=' || c == '/').is_some() || ahead.word(&words).is_some();
                if is_announced {
                    ahead.gap();
                }
                ((is_announced || is_bracketed || gap == Gap::None) && !ahead.starts_move(true))
                    .then_some(())?;
                ahead.name().filter(|&role| role != Role::Pawn && !ahead.is_before(char::is_numeric))
            })?;
            (!is_bracketed || ahead.eat(")").is_some()).then_some(role)
        })
    }
}
