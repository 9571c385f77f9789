//! Descriptive moves. A later move may settle an earlier one, so the whole game is worked out first.

use std::collections::HashMap;

use super::Replay;
use crate::notation::descriptive::{Aside, NEEDS_OPTION, Phrase, Stand, choices};
use crate::pgn::read::Sink;
use crate::pgn::read::lex::{Span, Text};
use crate::pgn::read::script::{Entry, Script, Written, settle};
use crate::{Error, GameResult, Kind, Move, Result, Shown};

/// For the place of each descriptive move, what it means and any doubt about that.
pub(super) struct Plan(HashMap<usize, Result<(Move, Option<String>)>>);

impl<S: Sink> Replay<'_, '_, S> {
    #[cold]
    pub(super) fn make_plan(&mut self) {
        let script = Script::transcribe(self.lexer.clone(), self.style, self.options.max_depth, false);
        let mut plan = HashMap::new();
        script.walk(Stand::new(&self.line.position), |index, start, _| {
            let entries = &script.lines[index].entries;
            let settled = settle(start, entries.iter().map(|entry| &entry.written), script.marks_checks);
            let known = &settled.moves[..settled.unsettled.unwrap_or(settled.moves.len())];
            let mut stand = start.clone();
            for (at, entry) in entries.iter().enumerate().take(known.len() + 1) {
                if let Written::Descriptive(phrase) = &entry.written {
                    let written = self.text.str(entry.span.clone());
                    let meaning = match known.get(at) {
                        Some(&mv) => meaning(phrase, &stand, mv, &written, self.options.strict),
                        None => Err(phrase.failure(
                            &stand,
                            &written,
                            &unsettled(self.text, entries.get(settled.moves.len())),
                        )),
                    };
                    plan.insert(entry.span.start, meaning);
                }
                known.get(at).into_iter().for_each(|&mv| stand.play(mv));
            }
            known.iter().copied().enumerate().collect()
        });
        self.plan = Some(Box::new(Plan(plan)));
    }

    /// Reads a descriptive move, or what books print beside one. False if the word is neither.
    #[cold]
    pub(super) fn descriptive_word(&mut self, span: Span) -> bool {
        let written = self.text.str(span.clone());
        let marks = match self.plan.as_mut().and_then(|plan| plan.0.remove(&span.start)) {
            Some(Ok((mv, doubt))) => {
                if let Some(doubt) = doubt {
                    self.log.doubt(Kind::SettledMove, span.clone(), || doubt);
                }
                self.play(mv);
                Phrase::parse(&written).map(|(phrase, _)| phrase.marks).unwrap_or_default()
            }
            Some(Err(error)) => {
                self.log.failure(span.clone(), || error);
                self.played.bad_moves += 1;
                self.cut_line(span);
                return true;
            }
            None => match Aside::parse(&written) {
                Some(Aside::Marks(marks)) if self.line.lead.is_none() && self.line.plies > 0 => marks,
                Some(Aside::Marks(_)) | None => return false,
                Some(Aside::Remark | Aside::Ending(_)) => {
                    self.log.nonstandard(span, "words in a comment");
                    let words: Vec<_> = written.trim_start_matches(',').split_whitespace().collect();
                    self.sink.comment(words.join(" ").as_bytes());
                    return true;
                }
            },
        };
        marks.signs().for_each(|sign| self.apply_sign(sign, span.clone()));
        true
    }

    /// After a bare `Resigns` the side to move has lost.
    #[cold]
    pub(super) fn resigned(&self, result: GameResult, marker: Span) -> GameResult {
        let is_bare = Aside::parse(&self.text.str(marker)) == Some(Aside::Ending(GameResult::Unknown));
        if is_bare && !self.line.is_cut { GameResult::win_for(!self.line.position.turn()) } else { result }
    }
}

/// The error for a descriptive move at `at`, where that notation was not asked for.
#[cold]
pub(super) fn unasked(text: &Text<'_>, at: usize) -> Option<Error> {
    let written = text.str(at..text.descriptive_move(at)?);
    Some(Error::new(Kind::InvalidMove, format!("\"{}\" is not a move: {NEEDS_OPTION}", Shown(&written))))
}

fn meaning(
    phrase: &Phrase,
    stand: &Stand,
    mv: Move,
    written: &str,
    strict: bool,
) -> Result<(Move, Option<String>)> {
    if let Some(error) = strict.then(|| stand.not_canonical(mv, written)).flatten() {
        return Err(error);
    }
    let (named, readings) = (|| stand.position.numbered(written), phrase.readings(stand));
    let chosen: Vec<_> = readings.iter().copied().filter(|reading| reading.mv == mv).collect();
    let doubt = match readings[..] {
        [only] if !only.is_loose => None,
        [_] => Some(format!(
            "{} does not name its men as is usual; only {} fits",
            named(),
            choices(stand, &chosen)
        )),
        _ => Some(format!(
            "{} may be {}; by the rest of the game it is {}",
            named(),
            choices(stand, &readings),
            stand.position.san(mv)?
        )),
    };
    Ok((mv, doubt))
}

/// How the message for a move with several readings ends. No reading gets past `obstacle`.
fn unsettled(text: &Text<'_>, obstacle: Option<&Entry>) -> String {
    let before = obstacle.map(|entry| {
        format!(" before {}, which cannot be played in any case", Shown(&text.str(entry.span.clone())))
    });
    format!(", and no later move settles it{}", before.unwrap_or_default())
}
