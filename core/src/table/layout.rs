//! The columns and filters that follow from a scan's options.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use arrow_schema::{Field, Schema, SchemaRef};

use super::column::Column;
use crate::files::check_threads;
use crate::select::check_tag;
use crate::{Error, Filter, FilterOptions, Kind, OnError, Openings, Result, ScanOptions, Shown, Table};

/// All that the sinks of one scan share.
pub(super) struct Layout {
    pub table: Table,
    pub columns: Vec<Column>,
    pub schema: SchemaRef,
    /// A game must match them all.
    pub filters: Vec<Filter>,
    pub openings: Option<Openings>,
    pub on_error: OnError,
    pub file: Option<String>,
}

impl Layout {
    pub fn of(options: &ScanOptions, file: Option<&str>) -> Result<Self> {
        check_threads(options.threads)?;
        let (names, columns): (Vec<_>, Vec<_>) = named_columns(options)?.into_iter().unzip();
        let fields =
            names.into_iter().zip(&columns).map(|(name, column)| Field::new(name, column.data_type(), true));
        let by_tags = FilterOptions { conditions: options.conditions.clone(), ..FilterOptions::default() };
        Ok(Self {
            table: options.table,
            schema: Arc::new(Schema::new(fields.collect::<Vec<_>>())),
            columns,
            filters: [Filter::new(&by_tags)?].into_iter().chain(options.filter.clone()).collect(),
            openings: options.openings.clone(),
            on_error: options.read.on_error,
            file: file.map(str::to_owned),
        })
    }

    pub fn has_any(&self, columns: &[Column]) -> bool {
        self.columns.iter().any(|column| columns.contains(column))
    }
}

fn named_columns(options: &ScanOptions) -> Result<Vec<(String, Column)>> {
    let mut known = Column::defaults(options.table);
    let mut names: Vec<&str> = match &options.columns {
        Some(names) => names.iter().map(String::as_str).collect(),
        None => known.iter().map(|&(name, _)| name).collect(),
    };
    let placed = distinct(names.iter().copied())?;
    let tag_names: Vec<_> = options.tags.iter().map(|tag| format!("{}{tag}", options.tag_prefix)).collect();
    distinct(known.iter().map(|&(name, _)| name).chain(tag_names.iter().map(String::as_str))).map_err(
        |twice| {
            // That a column's name is no tag's says more.
            options.tags.iter().find_map(|tag| check_tag(tag).err()).unwrap_or(twice)
        },
    )?;
    // A tag comes later, and so takes the name of a column that is not a default one.
    known.extend(Column::extras(options.table));
    for (tag, name) in options.tags.iter().zip(&tag_names) {
        check_tag(tag)?;
        known.push((name, Column::Text(tag.clone())));
        names.extend((!placed.contains(name.as_str())).then_some(name.as_str()));
    }

    let by_name: HashMap<_, _> = known.iter().cloned().collect();
    let column = |name: &str| match by_name.get(name) {
        Some(column) => Ok((name.to_owned(), column.clone())),
        None => {
            Err(Error::unknown_name("column", name, &known.iter().map(|&(name, _)| name).collect::<Vec<_>>()))
        }
    };
    names.into_iter().map(column).collect()
}

fn distinct<'a>(mut names: impl Iterator<Item = &'a str>) -> Result<HashSet<&'a str>> {
    let mut seen = HashSet::new();
    match names.find(|&name| !seen.insert(name)) {
        Some(name) => {
            Err(Error::new(Kind::InvalidArgument, format!("\"{}\" is asked for twice", Shown(name))))
        }
        None => Ok(seen),
    }
}
