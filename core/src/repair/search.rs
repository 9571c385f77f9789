//! Finding the edits under which a line is legal to its end.
//!
//! A slip may be legal itself, so every move up to the bad one is tried as every other, the nearest
//! first. Edits that get further and fail again are the starts for a second slip.

use std::collections::HashSet;

use super::attempt::{Attempt, Edit, Item, Track, ply_of};
use super::sheet::Sheet;
use super::slip::{Guess, LEAST, Slip, UNTRUE_MARK};
use crate::Move;
use crate::notation::descriptive::Stand;
use crate::pgn::Written;

/// How many of the attempts that fail again are taken further, for each further slip.
const BEAM: usize = 8;
/// One that is this much less promising than the best of them is dropped.
const BEAM_DEPTH: i64 = 30;
/// A line that needs more changes than this is not mistyped, but something else.
const MAX_SLIPS: usize = 8;
/// A repair that costs at most this much more than the best one leaves doubt.
const MARGIN: u32 = 5;
/// Comparing spellings takes about as long as playing this many moves.
const GUESS_STEPS: u64 = 20;

pub(super) struct Found {
    pub line: usize,
    pub start: Stand,
    /// The line as it is written.
    pub written: Attempt,
    /// The likeliest first.
    pub solutions: Vec<Attempt>,
    pub exhaustive: bool,
}

impl Found {
    /// Whether an edit is a single keystroke that the best solution and all its rivals make.
    pub fn is_certain(&self, edit: &Edit) -> bool {
        let [best, others @ ..] = &self.solutions[..] else { return false };
        let is_rival = |other: &&Attempt| {
            let is_as_near = other.edits.len() <= best.edits.len()
                && other.edits.iter().all(|edit| edit.guess.is_keystroke)
                && other.misfit < best.misfit + UNTRUE_MARK;
            is_as_near || other.cost() <= best.cost() + MARGIN
        };
        self.exhaustive
            && edit.guess.is_keystroke
            && best.has(edit)
            && others.iter().filter(is_rival).all(|other| other.has(edit))
    }
}

pub(super) struct Search<'a> {
    sheet: &'a Sheet<'a>,
    line: usize,
    track: Track<'a>,
    /// What is left of the game's budget.
    steps: &'a mut u64,
    /// The attempts that got further than the one that they were made from.
    further: Vec<Attempt>,
}

/// A place in an attempt at which edits are tried.
struct Site<'a> {
    attempt: &'a Attempt,
    stand: &'a Stand,
    /// From this place on. The first is an entry as it is written.
    items: &'a [Item],
    /// How many of them can be played.
    sound: usize,
}

impl<'a> Search<'a> {
    pub fn new(sheet: &'a Sheet<'a>, line: usize, start: &'a Stand, steps: &'a mut u64) -> Self {
        Self { sheet, line, track: sheet.track(line, start), steps, further: Vec::new() }
    }

    pub fn run(mut self) -> Found {
        let written = self.track.attempt(Vec::new(), self.steps);
        let (mut solutions, mut open) = (Vec::<Attempt>::new(), vec![written.clone()]);
        let unreadable =
            self.track.entries.iter().filter(|entry| matches!(entry.written, Written::Unreadable));
        for _ in 0..if unreadable.count() > MAX_SLIPS { 0 } else { MAX_SLIPS } {
            open.iter().for_each(|attempt| self.extend(attempt));
            let whole;
            (whole, open) = self.further.drain(..).partition::<Vec<_>, _>(|attempt| attempt.fault.is_none());
            solutions.extend(whole);
            solutions.sort_by_key(Attempt::cost);
            if let Some(best) = solutions.first() {
                open.retain(|attempt| {
                    attempt.slips() + LEAST + attempt.misfit.min(best.misfit) < best.cost()
                });
            }
            // Each move that plays is some evidence for the edits before it.
            let doubt = |attempt: &Attempt| i64::from(attempt.cost()) - 2 * attempt.fault.unwrap_or(0) as i64;
            open.sort_by_key(doubt);
            let least = open.first().map_or(0, doubt);
            open.retain(|attempt| doubt(attempt) <= least + BEAM_DEPTH);
            keep_distinct(&mut open);
            open.truncate(BEAM);
        }
        keep_distinct(&mut solutions);
        Found {
            line: self.line,
            start: self.track.start.clone(),
            written,
            solutions,
            exhaustive: *self.steps > 0,
        }
    }

    /// Tries one more edit at each place up to the fault.
    fn extend(&mut self, attempt: &Attempt) {
        let (items, fault) = (self.track.items(&attempt.edits), attempt.moves.len());
        let Some(bad) = items.get(fault).filter(|_| *self.steps > 0) else { return };
        // No earlier move can give sense to what is no move at all, unless it belongs to that word.
        let reach = if matches!(bad.written, Written::Unreadable) { 1 } else { *self.steps as usize };
        let (first, mut stand) = (fault.saturating_sub(reach), self.track.start.clone());
        let mut stands = Vec::new();
        for (index, &mv) in attempt.moves.iter().enumerate() {
            stands.extend((index >= first).then(|| stand.clone()));
            stand.play(mv);
        }
        stands.push(stand);
        for (index, stand) in (first..fault + 1).zip(&stands).rev() {
            let is_edited = attempt.edits.iter().any(|edit| edit.at == items[index].entry);
            if *self.steps == 0 {
                return;
            } else if !is_edited {
                self.try_site(&Site { attempt, stand, items: &items[index..], sound: fault - index });
            }
        }
    }

    fn try_site(&mut self, site: &Site<'_>) {
        let (sheet, entries, at) = (self.sheet, self.track.entries, site.items[0].entry);
        let (habits, stand) = (&sheet.habits, site.stand);
        let text = |entry: usize| &sheet.source[entries[entry].span.clone()];
        let follows = site.items.get(1).is_some_and(|next| {
            next.entry == at + 1 && !site.attempt.edits.iter().any(|edit| edit.at == next.entry)
        });
        // A space or a dot may have split a move in two.
        let is_close = |gap: &str| matches!(gap, " " | "." | "," | "");
        let joined = (follows && is_close(&sheet.source[entries[at].span.end..entries[at + 1].span.start]))
            .then(|| &sheet.source[entries[at].span.start..entries[at + 1].span.end]);
        // The numbers jump if a whole row of the score sheet is left out.
        let lacks_row = entries[at].number.as_ref().is_some_and(|number| number.ply == ply_of(stand) + 2)
            && entries[..at]
                .iter()
                .rev()
                .take(2)
                .filter_map(|entry| entry.number.as_ref())
                .all(|number| number.ply < ply_of(stand));
        let mut word = None;
        for mv in stand.position.legal_moves() {
            self.try_edit(site, 1, &[mv], || {
                Some(habits.guess(word.get_or_insert_with(|| habits.word(text(at))), stand, mv))
            });
            self.try_edit(site, 0, &[mv], || Some(Guess::of(Slip::MissingMove)));
            if let Some(joined) = joined.filter(|_| site.sound < 2) {
                self.try_edit(site, 2, &[mv], || {
                    Some(habits.guess(&habits.word(joined), stand, mv)).filter(|guess| guess.is_keystroke)
                });
            }
            if lacks_row {
                let mut after = stand.position.clone();
                after.make(mv);
                for reply in after.legal_moves() {
                    self.try_edit(site, 0, &[mv, reply], || Some(Guess::of(Slip::MissingMove)));
                }
            }
        }
        let repeats = |len: usize| at >= len && (at..at + len).all(|entry| text(entry) == text(entry - len));
        self.try_edit(site, 1, &[], || {
            Some(Guess::of(if repeats(1) { Slip::RepeatedMove } else { Slip::ExtraMove }))
        });
        if follows && repeats(2) {
            self.try_edit(site, 2, &[], || Some(Guess::of(Slip::RepeatedMove)));
        }
        if site.sound == 0 {
            for moves in self.split(text(at), stand) {
                self.try_edit(site, 1, &moves, || Some(Guess::keystroke(Slip::MissingCharacter, 7)));
            }
        }
    }

    /// The two moves that a word is, if the space between them is left out.
    fn split(&self, text: &str, stand: &Stand) -> Vec<[Move; 2]> {
        const LONGEST: usize = 20;
        let read = |text, stand: &Stand| Written::parse(text, self.sheet.habits.style)?.resolve(stand);
        let at_cut = |(cut, _)| {
            let (first, mut after) = (read(&text[..cut], stand)?, stand.clone());
            after.play(first);
            Some([first, read(&text[cut..], &after)?]).filter(|moves| !moves.contains(&Move::NULL))
        };
        text.char_indices().take(LONGEST).filter_map(at_cut).collect()
    }

    /// Keeps an edit that gets past the fault. Only then is its likelihood worked out.
    fn try_edit(
        &mut self,
        site: &Site<'_>,
        removed: usize,
        added: &[Move],
        guess: impl FnOnce() -> Option<Guess>,
    ) {
        if *self.steps == 0 {
            return;
        }
        let mut stand = site.stand.clone();
        added.iter().for_each(|&mv| stand.play(mv));
        if removed + self.track.reach(stand, &site.items[removed..], self.steps) <= site.sound {
            return;
        }
        *self.steps = self.steps.saturating_sub(GUESS_STEPS);
        let Some(guess) = guess() else { return };
        let (at, mut edits) = (site.items[0].entry, site.attempt.edits.clone());
        edits.insert(
            edits.partition_point(|edit| edit.at < at),
            Edit { at, removed, added: added.to_vec(), guess },
        );
        let mut attempt = Attempt { edits, ..Attempt::default() };
        if attempt.wild_slips() < 2 {
            attempt = self.track.attempt(attempt.edits, self.steps);
            if attempt.fault != site.attempt.fault {
                self.further.push(attempt);
            }
        }
    }
}

/// Of the attempts that play the same moves, keeps the first.
fn keep_distinct(attempts: &mut Vec<Attempt>) {
    let mut seen = HashSet::new();
    attempts.retain(|attempt| seen.insert((attempt.fault, attempt.moves.clone())));
}
