//! The sink that passes only some games on to another.

use std::sync::Arc;

use super::{Ending, Head, Sifted, Sink};
use crate::game::commands::Command;
use crate::{Kind, Move, Position};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Wanted,
    /// Wanted, though its tags have only an initial for a part of the player's name.
    WantedByInitial,
    Unwanted,
    /// Not wanted, by the part of it that could be read.
    Unsearched,
}

/// Decides on a game by its head, from which it may rehearse the moves.
pub(crate) trait Gate: Send + Sync {
    fn judge(&self, head: &Head<'_>) -> Verdict;

    /// The tags that it tests.
    fn tags(&self) -> Vec<&str>;
}

/// `inner` is told only of the games that every gate wants. Their numbers still count all games.
pub(crate) struct Filtered<S> {
    pub inner: S,
    gates: Vec<Arc<dyn Gate>>,
    verdict: Verdict,
    is_by_initial: bool,
    sifted: Sifted,
}

impl<S> Filtered<S> {
    pub fn new(gates: impl IntoIterator<Item = Arc<dyn Gate>>, inner: S) -> Self {
        let (verdict, sifted) = (Verdict::Wanted, Sifted::default());
        let mut filtered = Self { inner, gates: Vec::new(), verdict, is_by_initial: false, sifted };
        gates.into_iter().for_each(|gate| filtered.add_gate(gate));
        filtered
    }

    pub fn add_gate(&mut self, gate: Arc<dyn Gate>) {
        self.sifted.missing.look_for(gate.tags());
        self.gates.push(gate);
    }

    pub fn sifted(&self) -> &Sifted {
        &self.sifted
    }
}

// A method that was left to its default would never reach `inner`.
#[deny(clippy::missing_trait_methods)]
impl<S: Sink> Sink for Filtered<S> {
    type Batch = (S::Batch, Sifted);

    #[inline(always)]
    fn wants_text(&self) -> bool {
        self.inner.wants_text()
    }

    #[inline(always)]
    fn wants_comments(&self) -> bool {
        self.inner.wants_comments()
    }

    #[inline(always)]
    fn wants_moves(&self) -> bool {
        self.inner.wants_moves()
    }

    #[inline(always)]
    fn wants_winner(&self) -> bool {
        self.inner.wants_winner()
    }

    fn begin(&mut self, head: &Head<'_>) -> bool {
        (self.verdict, self.is_by_initial) = (Verdict::Wanted, false);
        for gate in &self.gates {
            match gate.judge(head) {
                Verdict::Wanted => {}
                Verdict::WantedByInitial => self.is_by_initial = true,
                refusal => {
                    self.verdict = refusal;
                    return false;
                }
            }
        }
        self.inner.begin(head)
    }

    #[inline(always)]
    fn play(&mut self, mv: Move, reached: &Position) {
        self.inner.play(mv, reached);
    }

    #[inline(always)]
    fn has_enough(&self) -> bool {
        self.inner.has_enough()
    }

    fn open_variation(&mut self) {
        self.inner.open_variation();
    }

    fn close_variation(&mut self) {
        self.inner.close_variation();
    }

    #[inline(always)]
    fn command(&mut self, command: Command) {
        self.inner.command(command);
    }

    fn nag(&mut self, nag: u8) {
        self.inner.nag(nag);
    }

    fn comment(&mut self, text: &[u8]) {
        self.inner.comment(text);
    }

    fn starting_comment(&mut self, text: &str) {
        self.inner.starting_comment(text);
    }

    fn unread(&mut self, text: &str) {
        self.inner.unread(text);
    }

    fn raw_movetext(&mut self, text: &str) {
        self.inner.raw_movetext(text);
    }

    #[inline]
    fn end(&mut self, ending: Ending<'_>) {
        self.sifted.games += 1;
        self.sifted.missing.see_head(&ending.head);
        self.sifted.is_last_left_out = self.verdict != Verdict::Wanted;
        if self.verdict == Verdict::Wanted {
            self.sifted.abbreviated += u64::from(self.is_by_initial);
            return self.inner.end(ending);
        }
        let hides_text = |kind| matches!(kind, Kind::BadEncoding | Kind::InvalidTag | Kind::LimitExceeded);
        let may_be_misread =
            ending.findings.diagnostics.iter().any(|found| found.is_error() && hides_text(found.kind));
        self.sifted.left_out += 1;
        self.sifted.unsearched += u64::from(self.verdict == Verdict::Unsearched || may_be_misread);
    }

    fn abandon(&mut self) {
        if self.verdict == Verdict::Wanted {
            self.inner.abandon();
        }
    }

    fn take(&mut self) -> Self::Batch {
        (self.inner.take(), self.sifted.take())
    }
}
