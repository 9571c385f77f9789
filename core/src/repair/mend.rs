//! Making every certain repair in a game, and listing the choices for the rest.

use super::sheet::{Sheet, is_bad_move, options_of};
use super::survey::Survey;
use super::{Change, Repair, RepairOptions};
use crate::{Diagnostic, Game, Result, WriteOptions};

/// What [`Game::mend`] made of a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mending {
    /// The game with the certain changes, each followed by a comment that says what was written.
    pub game: Game,
    /// Those changes, in the order of the text.
    pub applied: Vec<Change>,
    /// The errors and warnings that are left.
    pub faults: Vec<Fault>,
    lacks_result: bool,
}

/// An error or a warning that mending has left.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fault {
    /// Its place is that in the input, before any change.
    pub diagnostic: Diagnostic,
    /// For a bad move, the ways out, best first. They include the changes that were applied in its line.
    pub choices: Vec<Repair>,
    /// False if the search stopped at `max_steps`.
    pub exhaustive: bool,
}

impl Game {
    /// Makes the [`repairs`](Self::repairs) that are certain, in every line. It fails if the game has
    /// been edited, or if some of its text is lost to a wrong encoding or to `max_game_bytes`.
    pub fn mend(self, options: &RepairOptions) -> Result<Mending> {
        let unsearched = |diagnostic| Fault { diagnostic, choices: Vec::new(), exhaustive: true };
        if self.has_errors() {
            options_of(&self)?;
        }
        let Some(sheet) = Sheet::of(&self)? else {
            let faults = self.diagnostics().iter().cloned().map(unsearched).collect();
            let lacks_result = self.has_errors() && !has_result(&self)?;
            return Ok(Mending { game: self, applied: Vec::new(), faults, lacks_result });
        };
        let Survey { mut patch, mut applied, mut lines } = sheet.survey(options);
        let game = sheet.read(&patch.apply(sheet.source)).unwrap_or_else(|| {
            (patch, applied) = Default::default();
            self.clone()
        });
        applied.sort_by_key(|change| change.offset);
        let fault = |diagnostic: &Diagnostic| {
            let at = patch.source_offset(diagnostic.offset.saturating_sub(game.offset()) as usize);
            let (line, column, offset) = sheet.places.of(at);
            let mut fault = unsearched(Diagnostic { line, column, offset, ..diagnostic.clone() });
            if let Some(line) =
                lines.iter_mut().find(|line| is_bad_move(diagnostic) && line.holds(&sheet, at))
            {
                (fault.choices, fault.exhaustive) = (std::mem::take(&mut line.repairs), line.exhaustive);
            }
            fault
        };
        let faults = game.diagnostics().iter().map(fault).collect();
        Ok(Mending { game, applied, faults, lacks_result: !sheet.script.has_result })
    }
}

fn has_result(game: &Game) -> Result<bool> {
    let source = game.source().unwrap_or_default();
    Ok(crate::pgn::Script::of_source(source, crate::Style::default(), &options_of(game)?).has_result)
}

impl Mending {
    /// Gives it its number and lines in the whole input, after it was made from a piece of that.
    #[cfg(feature = "files")]
    pub(crate) fn shift(&mut self, game: u64, lines: u64) {
        let place = |diagnostic: &mut Diagnostic| {
            (diagnostic.game, diagnostic.line) = (game, diagnostic.line + lines)
        };
        self.game.origin_mut().diagnostics.iter_mut().for_each(place);
        self.applied.iter_mut().for_each(|change| change.line += lines);
        for fault in &mut self.faults {
            place(&mut fault.diagnostic);
            for choice in &mut fault.choices {
                choice.game.origin_mut().diagnostics.iter_mut().for_each(place);
                choice.changes.iter_mut().for_each(|change| change.line += lines);
            }
        }
    }

    /// The game as PGN. One that still has an error is given as its text stands, so that nothing is
    /// lost and it can be corrected and repaired again.
    pub fn pgn_bytes(&self, options: &WriteOptions) -> Result<Vec<u8>> {
        let Some(source) = self.game.source().filter(|_| self.game.has_errors()) else {
            return self.game.pgn_bytes(options);
        };
        let mut text = source.replace("\r\n", "\n");
        // Or the moves of a next game that has no tags would go on this one.
        if self.lacks_result {
            text.extend(["\n", self.game.result().as_str()]);
        }
        options.encoding.encode(text + "\n\n")
    }
}
