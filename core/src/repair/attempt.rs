//! A line with some edits made, and how well it then plays.

use super::slip::{Guess, MISSING_MARK, UNTRUE_MARK, WILD, WRONG_NUMBER};
use crate::notation::descriptive::Stand;
use crate::pgn::{Entry, Script, Written, settle};
use crate::{Color, Move};

/// Finding a descriptive move's readings takes about as long as playing this many others.
const DESCRIPTIVE_STEPS: u64 = 8;

/// Puts moves in the place of some entries.
#[derive(Clone, Debug)]
pub(super) struct Edit {
    pub at: usize,
    pub removed: usize,
    pub added: Vec<Move>,
    pub guess: Guess,
}

impl Edit {
    pub fn is_same(&self, other: &Self) -> bool {
        (self.at, self.removed, &self.added) == (other.at, other.removed, &other.added)
    }
}

/// A move of an edited line.
#[derive(Clone, Copy)]
pub(super) struct Item {
    pub written: Written,
    /// The entry that it is, replaces or is added before.
    pub entry: usize,
    /// The ply that its number says.
    number: Option<i64>,
    pub is_added: bool,
}

#[derive(Clone, Default)]
pub(super) struct Attempt {
    /// In the order of the text.
    pub edits: Vec<Edit>,
    /// As far as they can be played.
    pub moves: Vec<Move>,
    /// The entry that cannot be played, if there is one.
    pub fault: Option<usize>,
    /// The cost of the marks and numbers that do not fit.
    pub misfit: u32,
}

impl Attempt {
    pub fn slips(&self) -> u32 {
        self.edits.iter().map(|edit| edit.guess.cost).sum()
    }

    pub fn cost(&self) -> u32 {
        self.slips() + self.misfit
    }

    pub fn wild_slips(&self) -> usize {
        self.edits.iter().filter(|edit| edit.guess.cost >= WILD).count()
    }

    pub fn has(&self, edit: &Edit) -> bool {
        self.edits.iter().any(|own| own.is_same(edit))
    }
}

/// One line of a script, from its start.
#[derive(Clone, Copy)]
pub(super) struct Track<'a> {
    pub script: &'a Script,
    pub entries: &'a [Entry],
    pub start: &'a Stand,
    pub is_descriptive: bool,
}

impl Track<'_> {
    pub fn items(&self, edits: &[Edit]) -> Vec<Item> {
        let (mut items, mut next) = (Vec::with_capacity(self.entries.len() + 2), 0);
        let number = |entry: usize| self.entries[entry].number.as_ref().map(|number| number.ply);
        let own = |entry: usize| Item {
            written: self.entries[entry].written,
            entry,
            number: number(entry),
            is_added: false,
        };
        for edit in edits {
            items.extend((next..edit.at).map(own));
            items.extend(edit.added.iter().enumerate().map(|(index, &mv)| Item {
                written: Written::Chosen(mv),
                entry: edit.at,
                number: number(edit.at).filter(|_| index == 0 && edit.removed > 0),
                is_added: edit.removed == 0,
            }));
            next = edit.at + edit.removed;
        }
        items.extend((next..self.entries.len()).map(own));
        items
    }

    /// How many of the items can be played from `stand`. This is where the search spends its time.
    pub fn reach(&self, mut stand: Stand, items: &[Item], steps: &mut u64) -> usize {
        if self.is_descriptive {
            return self.settled(&stand, items, steps).0.len();
        }
        let play = |item: &&Item| item.written.resolve(&stand).map(|mv| stand.position.make(mv)).is_some();
        let reach = items.iter().take_while(play).count();
        *steps = steps.saturating_sub(reach as u64 + 1);
        reach
    }

    fn settled(&self, stand: &Stand, items: &[Item], steps: &mut u64) -> (Vec<Move>, Option<usize>) {
        let settled = settle(stand, items.iter().map(|item| &item.written), self.script.marks_checks);
        *steps = steps.saturating_sub(DESCRIPTIVE_STEPS * settled.steps + 1);
        (settled.moves, settled.unsettled)
    }

    pub fn attempt(&self, edits: Vec<Edit>, steps: &mut u64) -> Attempt {
        let (items, mut stand) = (self.items(&edits), self.start.clone());
        let known = self.is_descriptive.then(|| {
            let (mut moves, unsettled) = self.settled(&stand, &items, steps);
            // Mending a later misprint may settle an earlier doubt, so that comes first.
            moves.truncate(unsettled.filter(|_| moves.len() == items.len()).unwrap_or(moves.len()));
            moves
        });
        let mut attempt = Attempt { edits, moves: Vec::with_capacity(items.len()), ..Attempt::default() };
        let (mut lag, mut added) = (0, 0);
        for (index, item) in items.iter().enumerate() {
            let mv = known
                .as_ref()
                .map_or_else(|| item.written.resolve(&stand), |moves| moves.get(index).copied());
            let Some(mv) = mv else {
                attempt.fault = Some(item.entry);
                break;
            };
            if let Some(number) = item.number {
                // The number may be that of a move which was left out.
                let own = number - ply_of(&stand);
                if own != lag && own + added != lag {
                    (lag, attempt.misfit) = (own, attempt.misfit + WRONG_NUMBER);
                }
            }
            added = if item.is_added { added + 1 } else { 0 };
            attempt.misfit += self.play_marked(&mut stand, &item.written, mv);
            attempt.moves.push(mv);
        }
        *steps = steps.saturating_sub(items.len() as u64);
        attempt
    }

    /// Plays a move, and gives the cost of the marks that do not fit it.
    fn play_marked(&self, stand: &mut Stand, written: &Written, mv: Move) -> u32 {
        let position = &mut stand.position;
        let takes = position.is_capture(mv);
        let played = position.make(mv);
        let check = match written.check() {
            _ if matches!(written, Written::Chosen(_)) => 0,
            Some(sign) => UNTRUE_MARK * u32::from(position.untrue_mark(&played, sign).is_some()),
            None => MISSING_MARK * u32::from(self.script.marks_checks && position.is_check()),
        };
        let capture = match written {
            Written::Algebraic(pattern, _) if pattern.takes => UNTRUE_MARK * u32::from(!takes),
            Written::Algebraic(..) => MISSING_MARK * u32::from(takes && self.script.marks_captures),
            _ => 0,
        };
        check + capture
    }
}

/// As a move number counts it.
pub(super) fn ply_of(stand: &Stand) -> i64 {
    2 * i64::from(stand.position.fullmove_number()) + i64::from(stand.position.turn() == Color::Black)
}
