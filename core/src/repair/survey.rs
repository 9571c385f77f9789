//! Searching all the bad lines of a game, each from the repaired moves that lead to it.

use super::attempt::Attempt;
use super::offer::Approach;
use super::patch::Patch;
use super::search::Search;
use super::sheet::Sheet;
use super::{Change, Repair, RepairOptions};

pub(super) struct Survey {
    /// Makes the certain changes, and records what was written.
    pub patch: Patch,
    pub applied: Vec<Change>,
    pub lines: Vec<Surveyed>,
}

/// What was found for one bad line.
pub(super) struct Surveyed {
    line: usize,
    pub repairs: Vec<Repair>,
    /// How many are as likely as the best.
    pub equals: usize,
    pub exhaustive: bool,
}

impl Surveyed {
    /// Whether one of the line's moves stands at this place of the source.
    pub fn holds(&self, sheet: &Sheet<'_>, at: usize) -> bool {
        let entries = &sheet.script.lines[self.line].entries;
        entries
            .get(entries.partition_point(|entry| entry.span.end <= at))
            .is_some_and(|entry| entry.span.start <= at)
    }
}

impl Sheet<'_> {
    pub fn survey(&self, options: &RepairOptions) -> Survey {
        let mut survey = Survey { patch: Patch::recording(), applied: Vec::new(), lines: Vec::new() };
        let (mut steps, limit) = (options.max_steps, options.limit.max(1));
        self.script.walk(self.start.clone(), |line, start, lead| {
            let track = self.track(line, start);
            let mut known = track.attempt(Vec::new(), &mut 0);
            if known.fault.is_some() {
                let found = Search::new(self, line, start, &mut steps).run();
                let mut repairs =
                    self.offer(&found, &Approach { lead, patch: &survey.patch }, limit, &mut steps);
                let certain = |repair: &Repair| repair.changes.iter().filter(|change| change.certain).count();
                let made = repairs.first().map_or(0, certain);
                if made > 0 {
                    let best = &found.solutions[0];
                    survey.applied.extend(
                        survey.patch.edit(self, &found, best, lead.len(), |edit| found.is_certain(edit)),
                    );
                }
                if repairs.first().is_some_and(|best| best.certain) {
                    known = found.solutions[0].clone();
                } else {
                    // A variation is searched only if it starts before anything that may change.
                    let likely = found.solutions.iter().take(limit).map(|solution| solution.edits[0].at);
                    known.moves.truncate(likely.min().unwrap_or(usize::MAX));
                }
                repairs.retain(|repair| certain(repair) >= made);
                repairs.truncate(options.limit);
                let costs = found.solutions.iter().map(Attempt::cost);
                let equals = costs.take_while(|&cost| cost == found.solutions[0].cost()).count();
                survey.lines.push(Surveyed { line, repairs, equals, exhaustive: found.exhaustive });
            }
            track.items(&known.edits).iter().map(|item| item.entry).zip(known.moves).collect()
        });
        survey
    }
}
