//! Rows on their way to batches, and the cells that both tables have.

use std::borrow::Cow;
use std::mem;
use std::sync::Arc;

use arrow_array::{ArrayRef, RecordBatch, RecordBatchOptions};
use arrow_schema::SchemaRef;

use super::Table;
use super::cells::{Cells, Value};
use super::column::Column;
use super::layout::Layout;
use super::main_line::MainLine;
use crate::pgn::{Ending, Head};
use crate::select::known;
use crate::{Move, Position, Style};

/// Where a batch ends, even inside a game. Arrow's text columns hold no more than 2 GiB.
pub(super) const BATCH_BYTES: usize = 8 << 20;

/// A batch, with about how many bytes it holds.
pub(super) struct Weighed {
    pub batch: RecordBatch,
    pub bytes: usize,
}

pub(super) fn batch(schema: &SchemaRef, columns: Vec<ArrayRef>, rows: usize) -> RecordBatch {
    // The count is for a table with no columns.
    let options = RecordBatchOptions::new().with_row_count(Some(rows));
    RecordBatch::try_new_with_options(schema.clone(), columns, &options)
        .expect("the columns fit their schema")
}

pub(super) struct Rows {
    layout: Arc<Layout>,
    pub cells: Vec<Cells>,
    count: usize,
    pub bytes: usize,
    full: Vec<Weighed>,
    pub wants_san: bool,
    pub wants_uci: bool,
    pub wants_fen: bool,
    /// Buffers for the texts of a move.
    texts: [String; 4],
}

impl Rows {
    pub fn new(layout: Arc<Layout>) -> Self {
        Self {
            cells: layout.columns.iter().map(|column| Cells::new(&column.data_type())).collect(),
            count: 0,
            bytes: 0,
            full: Vec::new(),
            wants_san: layout.has_any(&[Column::San, Column::Sans]),
            wants_uci: layout.has_any(&[Column::Uci]),
            wants_fen: layout.has_any(&[Column::FenBefore, Column::FenAfter, Column::FinalFen]),
            texts: Default::default(),
            layout,
        }
    }

    pub fn add(&mut self, game: &Ending<'_>, line: &MainLine) {
        let (layout, mut texts) = (Arc::clone(&self.layout), mem::take(&mut self.texts));
        match (layout.table, game.head.start) {
            (Table::Games, _) => self.add_game(&layout, game, line, &mut texts),
            (Table::Moves, Ok(start)) => self.add_moves(&layout, game, line, start.clone(), &mut texts),
            (Table::Moves, Err(_)) => {}
        }
        self.texts = texts;
    }

    pub fn take(&mut self) -> Vec<Weighed> {
        self.flush();
        mem::take(&mut self.full)
    }

    #[inline]
    pub fn play(&self, position: &mut Position, mv: Move, san: &mut String) {
        if self.wants_san {
            position.push_san_and_make(mv, Style::default(), san);
        } else {
            position.make(mv);
        }
    }

    #[inline]
    pub fn end_row(&mut self) {
        self.count += 1;
        if self.bytes >= BATCH_BYTES {
            self.flush();
        }
    }

    fn flush(&mut self) {
        if self.count > 0 {
            let columns = self.cells.iter_mut().map(Cells::finish).collect();
            let batch = batch(&self.layout.schema, columns, mem::take(&mut self.count));
            self.full.push(Weighed { batch, bytes: mem::take(&mut self.bytes) });
        }
    }
}

/// The value of a column that both tables can have.
#[inline]
pub(super) fn shared_value<'a>(
    layout: &'a Layout,
    game: &Ending<'_>,
    column: &Column,
    tag: Option<&'a str>,
) -> Value<'a> {
    match column {
        Column::File => Value::Text(layout.file.as_deref()),
        Column::Offset => Value::Int64(game.offset.cast_signed()),
        Column::Game => Value::Int64(game.number.cast_signed()),
        _ => Value::Text(tag),
    }
}

pub(super) fn tag_text<'a>(head: &Head<'a>, column: &Column) -> Option<Cow<'a, str>> {
    head.tag(column.tag()?).filter(|text| known(text).is_some())
}
