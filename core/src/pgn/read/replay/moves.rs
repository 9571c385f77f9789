//! Moves in any spelling, their numbers, and the signs after them.

use super::{Early, Replay, descriptive};
use crate::notation::{Pattern, Sign, signs};
use crate::pgn::read::Sink;
use crate::pgn::read::lex::Span;
use crate::{Error, Kind, Move, Position, Shown};

impl<S: Sink> Replay<'_, '_, S> {
    pub(super) fn number(&mut self, value: u64, dotted: bool, span: Span) {
        let expected = self.line.position.fullmove_number();
        let is_wrong = value != u64::from(expected);
        // Four digits with no dot are more likely an ICCF move.
        if is_wrong && !dotted && span.len() > 3 {
            return self.word(span);
        }
        self.line.lead.get_or_insert(span.start);
        if is_wrong && !std::mem::replace(&mut self.line.has_wrong_number, true) {
            let written = self.text.str(span.clone());
            let hint = match (self.outer.is_empty(), self.line.plies) {
                (true, 1..) if value == 1 => "; if a new game starts here, the one before it needs a result",
                (false, 0) if value > expected.into() => {
                    "; a variation replaces the move just before its bracket"
                }
                _ => "",
            };
            self.log.doubt(Kind::WrongMoveNumber, span, || {
                let written = Shown(written.trim_end_matches(|c: char| !c.is_ascii_digit()));
                format!("this is move {expected}, but it is numbered {written}{hint}")
            });
        }
    }

    /// A move, or signs that stand apart from one.
    pub(super) fn word(&mut self, span: Span) {
        let written = self.text.str(span.clone());
        let Some((pattern, tail)) = Pattern::parse(&written, self.style) else {
            if !are_signs(&written, self.line.lead.is_some() || self.line.plies == 0) {
                return self.bad_move(span);
            }
            self.log.nonstandard(span.clone(), "a NAG such as $1, or a mark attached to its move");
            return self.apply_signs(&written, span);
        };
        let position = &self.line.position;
        let is_refused = |mv: &Move| {
            self.options.strict && (mv.is_null() || position.read_move(&written, self.style, true).is_err())
        };
        let Some(mv) = pattern.resolve(position).filter(|mv| !is_refused(mv)) else {
            return self.bad_move(span);
        };
        // When the language is sought, `Bc4` is a German pawn's move only as a last resort.
        self.played.wrong_case_moves += u64::from(pattern.has_foreign_pawn_letter);
        if pattern.wrong_case {
            self.played.wrong_case_moves += 1;
            self.log.doubt(Kind::WrongCase, span.clone(), || {
                let meant = position.san_with(mv, self.style).unwrap_or_default();
                format!(
                    "{} has a letter in the wrong case; it is read as {meant}",
                    position.numbered(&written)
                )
            });
        }
        if pattern.takes && !position.is_capture(mv) {
            self.log.doubt(Kind::UntrueMark, span.clone(), || {
                format!("{} is marked as a capture, but takes nothing", position.numbered(&written))
            });
        }
        self.play(mv);
        self.apply_signs(tail, span);
    }

    pub(super) fn play(&mut self, mv: Move) {
        let played = self.line.position.make(mv);
        self.note_move(played);
        for early in std::mem::take(&mut self.early) {
            match early {
                Early::Comment(comment) => self.starting_comment(comment),
                Early::Nag(nag) => self.sink.nag(nag),
            }
        }
    }

    /// `span` is the word that `written` ends.
    pub(super) fn apply_signs(&mut self, written: &str, span: Span) {
        signs(written).flatten().for_each(|sign| self.apply_sign(sign, span.clone()));
    }

    pub(super) fn apply_sign(&mut self, sign: Sign, span: Span) {
        if let Sign::Nag(nag) = sign {
            self.nag(nag);
        } else if let Some(why) = self.line.position.untrue_mark(&self.line.last, sign) {
            let (line, style) = (&self.line, self.style);
            self.log.doubt(Kind::UntrueMark, span, || {
                let mut before = line.position.clone();
                before.unmake(line.last);
                let name = before.san_with(line.last.mv, style).unwrap_or_default();
                format!("{} {why}", before.numbered(name.trim_end_matches(['+', '#'])))
            });
        }
    }

    #[cold]
    fn bad_move(&mut self, span: Span) {
        let (position, written) = (&self.line.position, self.text.str(span.clone()));
        let unasked = self.plan.is_none().then(|| descriptive::unasked(self.text, span.start)).flatten();
        self.log.failure(span.clone(), || {
            let error = position.read_move(&written, self.style, self.options.strict).err();
            let error =
                error.map(|error| unasked.filter(|_| error.kind() == Kind::InvalidMove).unwrap_or(error));
            error.unwrap_or_else(|| null_move_when_strict(position, &written))
        });
        self.played.bad_moves += 1;
        self.cut_line(span);
    }
}

/// A mark needs a move before it. After a move number, `N f3` is no novelty and a pawn move.
pub(in crate::pgn::read) fn are_signs(written: &str, awaits_move: bool) -> bool {
    let fits = |sign| matches!(sign, Some(Sign::Nag(_))) || sign.is_some() && !awaits_move;
    signs(written).all(fits) && !(awaits_move && matches!(written, "N" | "D"))
}

fn null_move_when_strict(position: &Position, written: &str) -> Error {
    let message =
        format!("{} is a null move, which strict reading does not allow", position.numbered(written));
    Error::new(Kind::InvalidMove, message)
}
