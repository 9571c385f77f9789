//! The sink that fills a table. It notes a game's main line, and makes rows once the game has ended.

use std::sync::Arc;

use super::column::Column;
use super::layout::Layout;
use super::main_line::{MainLine, Ply};
use super::rows::{Rows, Weighed};
use crate::game::commands::Command;
use crate::pgn::{Ending, Head, Sink};
use crate::{Diagnostic, Fate, Kind, Move, OnError, Position};

/// What the games of one piece came to.
pub(super) struct Filled {
    pub batches: Vec<Weighed>,
    pub doubts: Vec<Diagnostic>,
    pub raised: Option<Diagnostic>,
}

pub(super) struct TableSink {
    on_error: OnError,
    wants_comments: bool,
    rows: Rows,
    line: MainLine,
    /// How many variations are open.
    depth: usize,
    /// How many were open at the first move of any of them. Before that, annotations go to the main line.
    left_main_line_at: Option<usize>,
    /// The kinds of warning that put one of the table's columns in doubt, until the first of each is found.
    doubted: Vec<Kind>,
    doubts: Vec<Diagnostic>,
    /// Under [`OnError::Raise`], the first error. No row follows it.
    raised: Option<Diagnostic>,
}

impl TableSink {
    pub fn new(layout: Arc<Layout>) -> Self {
        let doubted = [
            layout.has_any(&[Column::EvalCp, Column::EvalMate]).then_some(Kind::SwingingEval),
            layout.has_any(&[Column::Clock, Column::Emt]).then_some(Kind::AmbiguousClock),
        ];
        Self {
            doubted: doubted.into_iter().flatten().collect(),
            doubts: Vec::new(),
            on_error: layout.on_error,
            wants_comments: layout.has_any(&[Column::Comments]),
            rows: Rows::new(layout),
            line: MainLine::default(),
            depth: 0,
            left_main_line_at: None,
            raised: None,
        }
    }

    fn note_doubts(&mut self, diagnostics: &[Diagnostic]) {
        for found in diagnostics {
            if let Some(index) = self.doubted.iter().position(|&kind| kind == found.kind) {
                self.doubted.swap_remove(index);
                self.doubts.push(found.clone());
            }
        }
    }

    /// The number of the main line's move that annotations now belong to.
    fn annotated_ply(&self) -> Option<usize> {
        self.left_main_line_at.is_none().then_some(self.line.plies.len())
    }
}

impl Sink for TableSink {
    type Batch = Filled;

    #[inline(always)]
    fn wants_text(&self) -> bool {
        self.wants_comments
    }

    fn begin(&mut self, _: &Head<'_>) -> bool {
        self.line.clear();
        (self.depth, self.left_main_line_at) = (0, None);
        self.raised.is_none()
    }

    #[inline(always)]
    fn play(&mut self, mv: Move, _: &Position) {
        if self.depth == 0 {
            self.line.plies.push(Ply { mv, clock: None, emt: None, eval: None });
        } else {
            self.left_main_line_at.get_or_insert(self.depth);
        }
    }

    fn open_variation(&mut self) {
        self.depth += 1;
    }

    fn close_variation(&mut self) {
        self.left_main_line_at.take_if(|depth| *depth == self.depth);
        self.depth -= 1;
    }

    #[inline(always)]
    fn command(&mut self, command: Command) {
        let Some(ply) = self.line.plies.last_mut().filter(|_| self.left_main_line_at.is_none()) else {
            return;
        };
        match command {
            Command::Clock(micros) => ply.clock = Some(micros),
            Command::Emt(micros) => ply.emt = Some(micros),
            Command::Eval(eval) => ply.eval = Some(eval),
            Command::Arrow(_) | Command::Highlight(_) => {}
        }
    }

    fn nag(&mut self, nag: u8) {
        if let Some(ply) = self.annotated_ply() {
            self.line.nags.push(ply, nag);
        }
    }

    fn comment(&mut self, text: &[u8]) {
        if let Some(ply) = self.annotated_ply() {
            self.line.comments.push(ply, String::from_utf8_lossy(text).into());
        }
    }

    fn end(&mut self, ending: Ending<'_>) {
        match self.on_error.fate(&ending.findings.diagnostics) {
            _ if self.raised.is_some() => {}
            Fate::Give => {
                self.note_doubts(&ending.findings.diagnostics);
                self.rows.add(&ending, &self.line);
            }
            Fate::Skip => {}
            Fate::Raise(error) => self.raised = error.diagnostic().cloned(),
        }
    }

    fn take(&mut self) -> Self::Batch {
        Filled {
            batches: self.rows.take(),
            doubts: std::mem::take(&mut self.doubts),
            raised: self.raised.take(),
        }
    }
}
