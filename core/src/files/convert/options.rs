//! What a conversion reads, chooses, changes and writes.

use std::num::NonZeroU64;
use std::path::PathBuf;
use std::sync::Arc;

use super::OutputFormat;
use crate::game::is_tag_name;
use crate::pgn::{Gate, Head, Verdict};
use crate::select::check_tag;
use crate::{
    Error, Filter, Game, Kind, Openings, ReadOptions, Result, Shown, SortOrder, UniqueBy, WriteOptions,
};

/// What [`convert`](crate::convert) reads and writes.
///
/// `filter` and `unique` see a game as it was read. Then come `openings` and `set_tags`, whose tags
/// `sort` and `split` see, and last `drop_tags`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConvertOptions {
    /// The form of the output.
    pub to: OutputFormat,
    /// How the input is read, and what happens to a game with an error.
    pub read: ReadOptions,
    /// How PGN is written. The other forms are always UTF-8 and English.
    pub write: WriteOptions,
    /// All cores if `None`. The output and the diagnostics do not depend on it.
    pub threads: Option<usize>,
    /// Writes only the games that match.
    pub filter: Option<Filter>,
    /// Writes only the first of each set of duplicates.
    pub unique: Option<UniqueBy>,
    /// Writes only this many games: the first in the order of `sort`, or else the first that are read.
    pub limit: Option<u64>,
    /// Fills in the tags `ECO` and `Opening`.
    pub openings: Option<Openings>,
    /// Names and values to set in every game.
    pub set_tags: Vec<(String, String)>,
    /// Tags to remove from every game.
    pub drop_tags: Vec<String>,
    /// Sorts the games, and keeps equal ones in the order of the input.
    pub sort: Option<SortOrder>,
    /// Writes files into this folder, in place of the one output.
    pub split: Option<(Split, PathBuf)>,
    /// Where games wait to be sorted when they outgrow memory. The default is the folder of `split`, or
    /// the system's for temporary files.
    pub spool_folder: Option<PathBuf>,
}

/// How games are shared out among files.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Split {
    /// A file for each value of this tag, named after it.
    By(String),
    /// Numbered files of this many games.
    Every(NonZeroU64),
}

impl ConvertOptions {
    pub(super) fn check(&self) -> Result<()> {
        let invalid = |message: String| Err(Error::new(Kind::InvalidArgument, message));
        self.write.check()?;
        crate::files::check_threads(self.threads)?;
        self.split_tag().map_or(Ok(()), check_tag)?;
        if let Err(error) = Game::default().update_tags(self.new_tags()) {
            return invalid(format!("a tag cannot be set: {error}"));
        }
        for name in &self.drop_tags {
            if !is_tag_name(name) {
                return invalid(format!("\"{}\" cannot be the name of a tag", Shown(name)));
            } else if self.new_tags().any(|(set, _)| set == name) {
                return invalid(format!("the tag {name} cannot be both set and dropped"));
            }
        }
        if self.limit.is_some() && self.sort.is_some() && self.split_tag().is_some() {
            return invalid(
                "a limit, a sort and a split by tag take two conversions: split in the second".into(),
            );
        }
        Ok(())
    }

    pub(super) fn new_tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.set_tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub(super) fn split_tag(&self) -> Option<&str> {
        match &self.split {
            Some((Split::By(tag), _)) => Some(tag),
            _ => None,
        }
    }

    /// What is written before the first game of a file.
    pub(super) fn mark(&self) -> &'static [u8] {
        if self.to == OutputFormat::Pgn { self.write.encoding.mark() } else { b"" }
    }

    pub(super) fn gates(&self) -> Vec<Arc<dyn Gate>> {
        let is_added = |tag: &str| {
            self.openings.is_some() && matches!(tag, "ECO" | "Opening")
                || self.new_tags().any(|(set, _)| set == tag)
        };
        let used =
            self.sort.iter().flat_map(SortOrder::tags).chain(self.split_tag()).filter(|tag| !is_added(tag));
        let watched: Vec<_> = used.map(str::to_owned).chain(self.drop_tags.iter().cloned()).collect();
        let watch = (!watched.is_empty()).then(|| Arc::new(Watch(watched)) as Arc<dyn Gate>);
        self.filter.iter().map(Filter::gate).chain(watch).collect()
    }
}

/// Wants every game, so that it only brings a note on those of its tags that no game has.
struct Watch(Vec<String>);

impl Gate for Watch {
    fn judge(&self, _head: &Head<'_>) -> Verdict {
        Verdict::Wanted
    }

    fn tags(&self) -> Vec<&str> {
        self.0.iter().map(String::as_str).collect()
    }
}
