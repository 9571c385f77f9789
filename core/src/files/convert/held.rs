//! The games of a sort or a split, which cannot be written until all have been read.
//!
//! A split is a sort by file, so it has one file open at a time however many there are.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::file_names::FileNames;
use super::folder::{NewFiles, nearest_existing};
use super::sorter::{Sorted, Sorter};
use super::{ConvertOptions, Split};
use crate::files::CHUNK_BYTES;
use crate::{Error, Result};

const GAMES_BETWEEN_CALLS: u64 = 256;
const FEWEST_DIGITS: usize = 4;

pub(super) struct Held {
    sorter: Sorter,
    /// The values of the tag to split by, numbered as they came.
    groups: HashMap<Option<String>, u64>,
}

impl Held {
    pub fn new(options: &ConvertOptions) -> Result<Option<Self>> {
        let mut spool_folder = options.spool_folder.clone();
        if let Some((_, folder)) = &options.split {
            let existing = nearest_existing(folder);
            // This fails now, and not after hours of reading, where no file can be made.
            tempfile::tempfile_in(existing).map_err(|error| failure("write into", folder, &error))?;
            spool_folder.get_or_insert_with(|| existing.to_owned());
        } else if options.sort.is_none() {
            return Ok(None);
        }
        let sorter = Sorter::new(spool_folder.unwrap_or_else(std::env::temp_dir));
        Ok(Some(Self { sorter, groups: HashMap::new() }))
    }

    pub fn add(&mut self, group: Option<String>, sort_key: &[u8], text: &[u8]) -> io::Result<()> {
        let next = self.groups.len() as u64;
        self.sorter.add(*self.groups.entry(group).or_insert(next), sort_key, text)
    }

    /// Writes the first `count` games, and says how many files that made.
    pub fn write(
        self,
        count: u64,
        options: &ConvertOptions,
        out: &mut dyn Write,
        go_on: &mut dyn FnMut() -> bool,
    ) -> Result<u64> {
        let sorted = self.sorter.finish()?;
        let Some((split, folder)) = &options.split else {
            let mut out = BufWriter::with_capacity(CHUNK_BYTES, out);
            for_each(sorted, count, go_on, |_, _, text| out.write_all(text))?;
            return Ok(out.flush().map(|()| 0)?);
        };
        let stems = match split {
            Split::By(_) => {
                let mut groups: Vec<_> = self.groups.into_iter().collect();
                groups.sort_unstable_by_key(|&(_, number)| number);
                let mut names = FileNames::default();
                groups.iter().map(|(value, _)| names.stem_for(value.as_deref())).collect()
            }
            Split::Every(games) => numbered(count.div_ceil(games.get())),
        };
        let mut files = NewFiles::create(folder)?;
        let mut open = None;
        for_each(sorted, count, go_on, |index, group, text| {
            let file = if let Split::Every(games) = split { index / games.get() } else { group };
            if open.replace(file) != Some(file) {
                files.start(format!("{}.{}", stems[file as usize], options.to))?;
                files.write(options.mark())?;
            }
            files.write(text)
        })?;
        files.commit(go_on)
    }
}

/// Visits the index, the group and the text of each of the first `count` games.
fn for_each(
    mut sorted: Sorted,
    count: u64,
    go_on: &mut dyn FnMut() -> bool,
    mut visit: impl FnMut(u64, u64, &[u8]) -> io::Result<()>,
) -> Result<()> {
    for index in 0..count {
        if index % GAMES_BETWEEN_CALLS == 0 && !go_on() {
            return Err(Error::cancelled());
        }
        let (group, text) = sorted.next_game()?;
        visit(index, group, text)?;
    }
    Ok(())
}

/// Of one width, so that they list in order.
fn numbered(count: u64) -> Vec<String> {
    let width = count.to_string().len().max(FEWEST_DIGITS);
    (1..=count).map(|number| format!("{number:0width$}")).collect()
}

/// An I/O error that names its place, which the caller cannot know. `doing` completes "cannot …".
pub(super) fn failure(doing: &str, path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot {doing} {}: {error}", path.display()))
}
