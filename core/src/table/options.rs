//! What a scan is asked for.

use arrow_schema::SchemaRef;
use serde_json::Value;

use super::layout::Layout;
use crate::{Condition, Filter, FromOption, OnError, Openings, OptionError, Options, ReadOptions, Result};

named_enum! {
    /// What a row of a [`Scan`](crate::Scan) stands for.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Table as "table" {
        /// A game.
        #[default]
        Games = "games",
        /// A move of a main line.
        Moves = "moves",
    }
}

/// Which table a [`Scan`](crate::Scan) gives, and how its games are read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ScanOptions {
    /// Games or moves.
    pub table: Table,
    /// The columns, in order; `None` for the table's default ones. Only these are computed.
    pub columns: Option<Vec<String>>,
    /// Tags that each get a text column. They come last, unless `columns` places them.
    pub tags: Vec<String>,
    /// What the names of the tags' columns start with, for a consumer that takes `Date` for `date`.
    pub tag_prefix: String,
    /// What must all hold of a game's tags. A game that fails one is never replayed.
    pub conditions: Vec<Condition>,
    /// What a game must match besides.
    pub filter: Option<Filter>,
    /// The catalogue for the columns `opening` and `opening_eco`, which without one hold the game's tags.
    pub openings: Option<Openings>,
    /// All cores if `None`. The rows do not depend on it.
    pub threads: Option<usize>,
    /// How games are read. Here `on_error` starts as [`OnError::Keep`].
    pub read: ReadOptions,
}

impl Default for ScanOptions {
    fn default() -> Self {
        let (table, columns, tags, tag_prefix, conditions, filter, openings, threads) = Default::default();
        let read = ReadOptions { on_error: OnError::Keep, ..ReadOptions::default() };
        Self { table, columns, tags, tag_prefix, conditions, filter, openings, threads, read }
    }
}

impl ScanOptions {
    /// The table's schema, or what is wrong with these options.
    pub fn schema(&self) -> Result<SchemaRef> {
        Ok(Layout::of(self, None)?.schema)
    }
}

/// The reading options are a scan's too. `filter` and `openings` are values, which cannot be given by name.
impl Options for ScanOptions {
    fn names() -> Vec<&'static str> {
        [vec!["table", "columns", "tags", "tag_prefix", "where", "threads"], ReadOptions::names()].concat()
    }

    fn set(&mut self, name: &str, value: &Value) -> Result<(), OptionError> {
        match name {
            "table" => self.table.assign(value),
            "columns" => self.columns.assign(value),
            "tags" => self.tags.assign(value),
            "tag_prefix" => self.tag_prefix.assign(value),
            "where" => self.conditions.assign(value),
            "threads" => self.threads.assign(value),
            _ => self.read.set(name, value),
        }
    }
}
