//! What books print among their moves that is no move.

use std::cell::Cell;

use super::cursor::{Cursor, Gap};
use super::phrase::Marks;
use crate::notation::is_dash;
use crate::{Color, GameResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aside {
    /// A `ch` or `e.p.` that stands far from its move.
    Marks(Marks),
    /// `and wins`, or a footnote's `[A]`.
    Remark,
    /// `Black resigns` or `Drawn`. For a bare `Resigns` the result is unknown: the side to move loses.
    Ending(GameResult),
}

impl Aside {
    /// What all of `text` is.
    pub fn parse(text: &str) -> Option<Self> {
        let saw_end = Cell::new(false);
        let mut cursor = Cursor::new(text.as_bytes(), 0, &saw_end);
        cursor.aside().filter(|_| cursor.at == text.len())
    }
}

impl Cursor<'_> {
    pub fn aside(&mut self) -> Option<Aside> {
        // Signs such as `!` and `+` are read as in any notation.
        let in_words = |marks: &Marks| marks.nag.is_none();
        let is_sign = self.is_before(|c| !c.is_alphabetic() && c != '(');
        let marks =
            self.attempt(|ahead| ahead.mark(Marks::default()).filter(|marks| !is_sign && in_words(marks)));
        marks
            .map(Aside::Marks)
            .or_else(|| self.attempt(Self::footnote))
            .or_else(|| self.attempt(Self::verdict))
    }

    /// Takes what stands where a move should, up to the next column, number or move.
    pub fn misprint(&mut self) {
        const LONGEST: usize = 24;
        let (start, mut is_bracketed) = (self.at, false);
        let starts_next = |ahead: Self| {
            let number = |ahead: &mut Self| {
                ahead.char(char::is_numeric).and(ahead.char(|c| c.is_numeric() || ".-/".contains(c)))
            };
            ahead.is_before(|c| c == '(')
                || ahead.sees(number)
                || ahead.sees(Self::phrase)
                || ahead.sees(Self::aside)
        };
        while self.at < start + LONGEST
            && let Some(c) = self.nearby(|ahead, gap| {
                (gap == Gap::None || gap == Gap::Space && !starts_next(*ahead)).then_some(())?;
                ahead.char(|c| {
                    c.is_alphanumeric() || is_dash(c) || "(.'’/=!?+".contains(c) || is_bracketed && c == ')'
                })
            })
        {
            is_bracketed = c == '(' || is_bracketed && c != ')';
        }
    }

    fn footnote(&mut self) -> Option<Aside> {
        self.eat("[")?;
        let len = (0..3).take_while(|_| self.char(|c| c.is_ascii_alphanumeric()).is_some()).count();
        self.eat("]").filter(|()| len > 0).map(|()| Aside::Remark)
    }

    fn verdict(&mut self) -> Option<Aside> {
        if self.eat(",").is_some() {
            self.gap();
        }
        let goes_on = self.eat("and ").is_some();
        let side = [("White ", Color::White), ("Black ", Color::Black)]
            .into_iter()
            .find_map(|(name, color)| self.eat(name).map(|()| color));
        if self.word(&["resigns", "resigned"]).is_some() {
            // In `Q-R5 and resigns` it may be either player.
            let result = side.map_or(GameResult::Unknown, |loser| GameResult::win_for(!loser));
            return (side.is_some() || !goes_on).then_some(Aside::Ending(result));
        }
        if !goes_on && self.word(&["drawn game", "draw agreed", "drawn", "draw"]).is_some() {
            return Some(Aside::Ending(GameResult::Draw));
        }
        self.word(&["wins", "draws"]).filter(|_| goes_on || side.is_some()).map(|_| Aside::Remark)
    }
}
