//! Making edits in a game's text, so that all else in it stays as it is.

use std::fmt::Write;
use std::ops::Range;

use super::Change;
use super::attempt::{Attempt, Edit, ply_of};
use super::search::Found;
use super::sheet::Sheet;
use crate::notation::descriptive::Stand;
use crate::pgn::Entry;
use crate::{Shown, Slip};

/// What stands in the place of some parts of a text.
#[derive(Clone, Default)]
pub(super) struct Patch {
    /// Whether a comment says what was written.
    records: bool,
    /// In the order of the text.
    splices: Vec<(Range<usize>, String)>,
}

impl Patch {
    pub fn recording() -> Self {
        Self { records: true, splices: Vec::new() }
    }

    /// Adds the `wanted` edits of a solution, whose line starts after `lead` plies.
    pub fn edit(
        &mut self,
        sheet: &Sheet<'_>,
        found: &Found,
        solution: &Attempt,
        lead: usize,
        wanted: impl Fn(&Edit) -> bool,
    ) -> Vec<Change> {
        let entries = &sheet.script.lines[found.line].entries;
        let (mut stand, mut played, mut next) = (found.start.clone(), 0, 0);
        let (mut changes, mut edits) = (Vec::new(), solution.edits.iter().peekable());
        let mut is_shifted = false;
        while let Some(entry) = entries.get(next) {
            let edit = edits.next_if(|edit| edit.at == next);
            let (removed, added) = edit.map_or((1, 1), |edit| (edit.removed, edit.added.len()));
            match edit.filter(|edit| wanted(edit)) {
                Some(edit) => {
                    changes.push(self.change(
                        sheet,
                        &entries[next..],
                        &stand,
                        edit,
                        lead + played + 1,
                        found.is_certain(edit),
                    ));
                    is_shifted |= removed != added && !edit.guess.is_keystroke;
                }
                None if is_shifted => self.renumber(entry, &stand),
                None => {}
            }
            solution.moves[played..played + added].iter().for_each(|&mv| stand.play(mv));
            (played, next) = (played + added, next + removed);
        }
        self.splices.sort_by_key(|(span, _)| (span.start, span.end));
        changes
    }

    fn change(
        &mut self,
        sheet: &Sheet<'_>,
        entries: &[Entry],
        stand: &Stand,
        edit: &Edit,
        ply: usize,
        certain: bool,
    ) -> Change {
        let (first, removed) = (&entries[0], &entries[..edit.removed]);
        let span = first.span.start..removed.last().map_or(first.span.start, |last| last.span.end);
        let words: Vec<_> = removed.iter().map(|entry| &sheet.source[entry.span.clone()]).collect();
        let written =
            if edit.added.is_empty() { words.join(" ") } else { sheet.source[span.clone()].to_owned() };
        let (mut after, mut spelled, mut sans) = (stand.clone(), Vec::new(), Vec::new());
        for &mv in &edit.added {
            spelled.push(sheet.habits.spell(&after, mv));
            sans.push(after.position.san(mv).unwrap_or_default());
            after.play(mv);
        }
        let mut text = spelled.join(" ");
        let meant = stand.position.numbered(&text);
        let message = match edit.guess.slip {
            Slip::MissingMove => format!("{meant} was left out"),
            Slip::RepeatedMove => format!("{} was written twice", Shown(&written)),
            Slip::ExtraMove => format!("{} is no move of the game", Shown(&written)),
            _ => format!("{meant} for {}", Shown(written.trim_end_matches(['!', '?', ' ']))),
        };
        if edit.added.is_empty() {
            let spans = removed
                .iter()
                .flat_map(|entry| [entry.number.as_ref().map(|number| &number.span), Some(&entry.span)]);
            self.splices.extend(spans.flatten().map(|span| (span.clone(), String::new())));
        } else if removed.is_empty() {
            // Before the number, which goes on to be that of the move that follows.
            let at = first.number.as_ref().map_or(span.start, |number| number.span.start);
            self.splices.push((at..at, format!(" {meant} ")));
        } else {
            for nag in sheet.habits.word(&written).nags {
                let _ = write!(text, " ${nag}");
            }
            if self.records {
                let _ = write!(text, " {{written as {}}}", Shown(&written.replace("[%", "[ %")));
            }
            // A mistyped move may have begun with a sign that set it off from the one before.
            let is_set_off = sheet.source[..span.start].ends_with(|c: char| !c.is_alphanumeric());
            self.splices.push((span.clone(), if is_set_off { text } else { format!(" {text}") }));
        }
        let (line, column, offset) = sheet.places.of(span.start);
        let (written, san) =
            ((!removed.is_empty()).then_some(written), (!sans.is_empty()).then(|| sans.join(" ")));
        Change { ply, written, san, slip: edit.guess.slip, message, certain, line, column, offset }
    }

    fn renumber(&mut self, entry: &Entry, stand: &Stand) {
        if let Some(number) = entry.number.as_ref().filter(|number| number.ply != ply_of(stand)) {
            self.splices.push((number.span.clone(), stand.position.numbered("").trim_end().to_owned()));
        }
    }

    pub fn apply(&self, source: &str) -> String {
        let (mut text, mut kept_to) = (String::with_capacity(source.len() + 32), 0);
        for (span, new) in &self.splices {
            text.extend([&source[kept_to..span.start], new]);
            kept_to = span.end;
        }
        text + &source[kept_to..]
    }

    /// The place in the source that a place in the patched text comes from.
    pub fn source_offset(&self, mut patched: usize) -> usize {
        for (span, new) in &self.splices {
            if patched < span.start + new.len() {
                return patched.min(span.start);
            }
            patched = patched - new.len() + span.len();
        }
        patched
    }
}
